//! Results in Chinese.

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

use jumpmaze::{Heading, Position, Rules};

pub use super::layout::{one_line, wrapped};

/// "右上"; a sentence puts 向 before it.
pub fn direction(heading: Heading) -> &'static str {
    const NAMES: [&str; 8] = ["上", "右上", "右", "右下", "下", "左下", "左", "左上"];
    NAMES[heading as usize]
}

/// "第 2 行第 3 列", counted from `first`.
pub fn place(at: Position, first: usize) -> String {
    format!("第 {} 行第 {} 列", at.row + first, at.col + first)
}

/// "甲、乙或丙".
pub fn listed(items: &[impl ToString], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{}{conjunction}{last}", others.join("、"))
        }
        _ => items.concat(),
    }
}

/// A built-in goes by its Chinese name, and users' rules by the name that they gave.
pub fn title(rules: &Rules) -> &str {
    match rules.name.as_str() {
        "" => "跳跃迷宫",
        "Devil's City" => "魔鬼之城",
        "Magic Gourd" => "宝葫芦",
        "Grid" => "数字网格",
        "Rook jumping maze" => "四向跳跃迷宫",
        "Pascal's Travels" => "帕斯卡的旅行",
        "Back from the Klondike" => "走出克朗代克",
        "Ice maze" => "冰面迷宫",
        "Strange lift" => "奇怪的电梯",
        "Jump the Board" => "跳棋盘",
        name => name,
    }
}
