//! Routes as people publish them: JSON, cells or headings, perhaps under a title.

use super::claim::{Claim, ClaimedRoute, RouteFault, Unreadable};
use super::{headings, json};

/// At least one claim. Only JSON can hold more.
pub fn claims(text: &str) -> Result<Vec<Claim>, Unreadable> {
    if json::is_meant(text) {
        return json::claims(text);
    }
    let lines: Vec<(u64, String)> = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, content(line)))
        .filter(|(_, line)| line.chars().any(|c| !is_punctuation(c) || c == '→'))
        .collect();
    let has_cells = |(_, line): &(u64, String)| numbers(line).is_some_and(|all| all.len() > 1);
    let route = if lines.iter().any(has_cells) {
        cells(&lines)?
    } else {
        headings::read(&lines)?
    };
    Ok(vec![Claim {
        case: None,
        moves: None,
        route,
    }])
}

/// The line in ASCII where that has a twin, less a comment, a code fence or a label such as `Route:`.
fn content(line: &str) -> String {
    let narrowed = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '、' => ',',
        _ => c,
    };
    let line: String = line.chars().map(narrowed).collect();
    if line.trim_start().starts_with("```") {
        return String::new();
    }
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

fn cells(lines: &[(u64, String)]) -> Result<ClaimedRoute, Unreadable> {
    let mut cells = Vec::new();
    for (number, line) in lines {
        let is_title = line
            .trim_start_matches(is_punctuation)
            .starts_with(char::is_alphabetic);
        if is_title && cells.is_empty() {
            continue;
        }
        let pairs = numbers(line).filter(|numbers| numbers.len() % 2 == 0);
        let pairs = pairs.ok_or(RouteFault::NotPairs.on_line(*number))?;
        cells.extend(pairs.chunks(2).map(|pair| (pair[0], pair[1])));
    }
    Ok(ClaimedRoute::Cells(cells))
}
