//! Routes as people publish them: JSON, cells or headings, perhaps under a title.

use std::borrow::Cow;

use super::claim::{Claim, ClaimedRoute, RouteFault, Unreadable};
use super::{headings, json};

/// At least one claim. Only JSON can hold more. On a maze of one row, as a lift's floors are,
/// a cell may be given by its column alone.
pub fn claims(text: &str, has_one_row: bool, count_from: usize) -> Result<Vec<Claim>, Unreadable> {
    let text = &without_remarks(text);
    if json::is_meant(text) {
        return json::claims(text);
    }
    let lines: Vec<(u64, String)> = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, content(line)))
        .filter(|(_, line)| line.chars().any(|c| !is_punctuation(c) || c == '→'))
        .collect();
    let has_cells = |(_, line): &(u64, String)| numbers(line).is_some_and(|all| all.len() > 1);
    let first = count_from as i64;
    let route = if has_one_row && let Some(columns) = columns(&lines, first) {
        ClaimedRoute::Cells(columns.into_iter().map(|col| (first, col)).collect())
    } else if lines.iter().any(has_cells) {
        cells(&lines)?
    } else {
        headings::read(&lines)?
    };
    Ok(vec![Claim {
        case: None,
        moves: None,
        route,
        count_from,
    }])
}

/// Empties each line that is a code fence or only a comment, so that the others keep their numbers.
fn without_remarks(text: &str) -> Cow<'_, str> {
    let is_remark = |line: &str| {
        let line = line.trim_start();
        ["```", "//", "#"].iter().any(|sign| line.starts_with(sign))
    };
    if !text.lines().any(is_remark) {
        return text.into();
    }
    let kept = |line| if is_remark(line) { "" } else { line };
    text.lines().map(kept).collect::<Vec<_>>().join("\n").into()
}

/// The line in ASCII where that has a twin, less a comment or a label such as `Route:`.
fn content(line: &str) -> String {
    let narrowed = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '、' => ',',
        _ => c,
    };
    let line: String = line.chars().map(narrowed).collect();
    let line = line.split('#').next().unwrap_or_default();
    let line = line.split("//").next().unwrap_or_default();
    match line.split_once([':', '=']) {
        Some((label, rest))
            if label.trim_start().starts_with(char::is_alphabetic) && !rest.starts_with('>') =>
        {
            rest.to_owned()
        }
        _ => line.to_owned(),
    }
}

fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || ",;|\"'()[]{}<>=→⇒–—".contains(c)
}

/// `None` unless the line is whole numbers and punctuation.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let line = line.trim_end().trim_end_matches('.');
    line.split(is_punctuation)
        // In `(1,1)-(1,4)`, `1,1-1,4` and `->` a dash joins; only before a number is it a sign.
        .flat_map(|word| match word.strip_prefix('-') {
            Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) => vec![word],
            _ => word.split('-').collect(),
        })
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

/// `None` unless the lines are numbers, and are not written as pairs.
fn columns(lines: &[(u64, String)], first: i64) -> Option<Vec<i64>> {
    let lines = || {
        lines
            .iter()
            .map(|(_, line)| line)
            .skip_while(|line| is_title(line))
    };
    let by_line: Vec<Vec<i64>> = lines().map(|line| numbers(line)).collect::<Option<_>>()?;
    let all = by_line.concat();
    let is_a_list = by_line.len() == 1 || by_line.iter().all(|numbers| numbers.len() == 1);
    let has_brackets = lines().any(|line| line.contains('('));
    let stays_in_row_one = all.len() % 2 == 0 && all.iter().step_by(2).all(|&row| row == first);
    // `1->4` is two floors, where `1 4` is one cell.
    let is_one_move = all.len() == 2 && lines().any(|line| line.contains(['>', '→']));
    let are_pairs =
        !is_a_list || has_brackets || stays_in_row_one && !is_one_move && by_line.len() < all.len();
    (!all.is_empty() && !are_pairs).then_some(all)
}

fn is_title(line: &str) -> bool {
    line.trim_start_matches(is_punctuation)
        .starts_with(char::is_alphabetic)
}

fn cells(lines: &[(u64, String)]) -> Result<ClaimedRoute, Unreadable> {
    let mut cells = Vec::new();
    for (number, line) in lines {
        if is_title(line) && cells.is_empty() {
            continue;
        }
        let pairs = numbers(line).filter(|numbers| numbers.len() % 2 == 0);
        let pairs = pairs.ok_or(RouteFault::NotPairs.on_line(*number))?;
        cells.extend(pairs.chunks(2).map(|pair| (pair[0], pair[1])));
    }
    Ok(ClaimedRoute::Cells(cells))
}
