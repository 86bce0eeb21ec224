//! Results in English.

pub mod audit;
pub mod cause;
pub mod design;
pub mod error;
pub mod marks;
pub mod mistakes;
pub mod picture;
pub mod problem;
pub mod program;
pub mod replay;
pub mod rules;
pub mod solution;
pub mod statement;
pub mod test_set;
pub mod verdict;

use jumpmaze::Rules;

pub use super::layout::{one_line, wrapped};

/// "1 move", "2 moves".
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "a, b or c".
pub fn listed(items: &[impl ToString], comma: &str, conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            let others = others.join(&format!("{comma} "));
            format!("{others} {conjunction} {last}")
        }
        _ => items.concat(),
    }
}

pub fn title(rules: &Rules) -> &str {
    if rules.name.is_empty() {
        "Jump maze"
    } else {
        &rules.name
    }
}

/// "row 2, column 3", counted from `first`.
pub fn place(at: jumpmaze::Position, first: usize) -> String {
    format!("row {}, column {}", at.row + first, at.col + first)
}
