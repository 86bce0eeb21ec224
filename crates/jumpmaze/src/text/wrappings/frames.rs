//! Tables, in Markdown or drawn as boxes: their borders, and their labels for rows and columns.

use super::alphabet::Alphabet;
use super::headings::{self, Kind};
use crate::text::characters::{is_gap, trace};

const BARS: [char; 9] = ['|', '│', '┃', '║', '｜', '┆', '┊', '╎', '¦'];
/// What heads a column of row numbers.
const ROW_WORDS: [&str; 8] = ["row", "r", "#", "no", "no.", "index", "行", "行号"];
/// A Markdown header that counts this far is labels. A shorter one could well be a row.
const SURELY_LABELS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece {
    Row,
    /// A line of a box.
    Border,
    /// The line of `|---|` under a Markdown header.
    Separator,
    /// Dashes alone, which need not belong to a table.
    Rule,
    Blank,
}

/// What a line would be in a table; `None` if it has no place in one.
pub(super) fn piece(line: &str) -> Option<Piece> {
    let line = line.trim_matches(|c: char| is_gap(c) && c != '|');
    let is_drawn = |c: char| ('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c);
    let is_stroke = |c: char| "-=—".contains(c) || is_drawn(c);
    let has_bar = line.contains(BARS);
    let is_all = |extra: &str| {
        line.contains(is_stroke)
            && line.chars().count() >= 3
            && line
                .chars()
                .all(|c| is_stroke(c) || BARS.contains(&c) || extra.contains(c))
    };
    // A border with a hole in it is a wall between cells, which is no wrapping.
    let has_hole = || {
        line.trim_matches(BARS)
            .split(BARS)
            .any(|cell| cell.trim().is_empty())
    };
    // A row whose cells are each a lone dash is no separator.
    let has_dashes_in_a_row = ["--", "==", "-|-", ":-", "-:"]
        .iter()
        .any(|dashes| line.contains(dashes));
    if line.is_empty() {
        Some(Piece::Blank)
    } else if line.chars().all(|c| "-=—─━═".contains(c)) && is_all("") {
        Some(Piece::Rule)
    } else if has_bar && is_all(":+ ") && !has_hole() && has_dashes_in_a_row {
        Some(Piece::Separator)
    } else if is_all("+") && !has_hole() && (!has_bar || line.contains(is_drawn)) {
        Some(Piece::Border)
    } else {
        has_bar.then_some(Piece::Row)
    }
}

/// Whether the line at `place` begins a second table, after a first that has rows.
pub(super) fn begins_another(pieces: &[Piece], place: usize) -> bool {
    let last_drawn = pieces[..place]
        .iter()
        .rfind(|&&piece| piece != Piece::Blank);
    match pieces[place..] {
        [Piece::Border | Piece::Rule, ..] => {
            matches!(last_drawn, Some(Piece::Border | Piece::Rule))
        }
        [Piece::Row, Piece::Separator, ..] => {
            last_drawn == Some(&Piece::Row) && pieces[place - 1] == Piece::Blank
        }
        _ => false,
    }
}

/// What is left of each row of one table. `has_separator` says that Markdown's follows the first.
pub(super) fn unframe(rows: &[&str], has_separator: bool, alphabet: &Alphabet) -> Vec<String> {
    let mut cells = split(rows);
    let labels = Labels::of(&cells, has_separator, alphabet);
    let output = cells
        .first()
        .filter(|_| labels.has_header)
        .and_then(|header| {
            header.iter().position(|label| {
                headings::parse(label).is_some_and(|heading| heading.kind == Kind::Output)
            })
        });
    let mut left = Vec::new();
    for (place, row) in cells.iter_mut().enumerate() {
        let mut line = String::new();
        if place == 0 {
            line.extend(labels.doubt);
        }
        if place == 0 && labels.has_header {
            line.push(trace::LINE);
        } else {
            if let Some(output) = output {
                row.truncate(output);
            }
            for cell in row.iter().skip(usize::from(labels.has_row_labels)) {
                line.push('|');
                line += cell;
                line.extend(cell.is_empty().then_some(trace::EMPTY_CELL));
            }
            line.push('|');
        }
        left.push(line);
    }
    left
}

/// The cells of each row. A bar at the side is the frame only if every row has it.
fn split<'r>(rows: &[&'r str]) -> Vec<Vec<&'r str>> {
    let mut table: Vec<Vec<&str>> = rows
        .iter()
        .map(|row| row.split(BARS).map(plain_cell).collect())
        .collect();
    if table.iter().all(|row| row[0].is_empty()) {
        for row in &mut table {
            row.remove(0);
        }
    }
    if table.iter().all(|row| row.last() == Some(&"")) {
        for row in &mut table {
            row.pop();
        }
    }
    table
}

/// A cell without its padding, or Markdown's bold type.
fn plain_cell(cell: &str) -> &str {
    let cell = cell.trim_matches(is_gap);
    let within = cell
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"));
    within.filter(|within| !within.is_empty()).unwrap_or(cell)
}

#[derive(Default)]
struct Labels {
    has_header: bool,
    has_row_labels: bool,
    /// The trace to leave, if the labels could be cells or the cells labels.
    doubt: Option<char>,
}

impl Labels {
    fn of(table: &[Vec<&str>], has_separator: bool, alphabet: &Alphabet) -> Self {
        let [top, _, ..] = table else {
            return Self::default();
        };
        let [corner, rest @ ..] = &top[..] else {
            return Self::default();
        };
        let first_column: Vec<&str> = table
            .iter()
            .map(|row| row.first().copied().unwrap_or(""))
            .collect();
        let side = &first_column[1..];
        let are_names = |cells: &[&str]| are_names(cells, alphabet);

        let names_rows = corner.is_empty()
            || corner.contains(['\\', '/'])
            || ROW_WORDS.contains(&corner.to_lowercase().as_str());
        let is_corner = names_rows || are_names(&[corner]) && !is_alphabetical(top);
        let side_is_labels = are_names(side) || is_counting(side);
        let is_own_series = is_alphabetical(rest) || is_counting(rest);
        if is_corner
            && side_is_labels
            && (is_own_series || are_names(rest) && (names_rows || !is_counting(side)))
        {
            return Self {
                has_header: true,
                has_row_labels: true,
                doubt: None,
            };
        }
        let is_blank = has_separator && top.iter().all(|cell| cell.is_empty());
        if is_blank || are_names(top) {
            let is_odd_corner = are_names(top)
                && !is_alphabetical(top)
                && rest.first().is_some_and(|next| stem(next) != stem(corner));
            let could_be_labels = is_odd_corner && side.len() > 2 && is_counting(side);
            return Self {
                has_header: true,
                has_row_labels: are_names(side),
                doubt: could_be_labels.then_some(trace::KEPT_LABELS),
            };
        }
        if has_separator && top.len() > 1 && is_counting(top) {
            let has_header = top.len() >= SURELY_LABELS;
            let doubt = if has_header {
                trace::DROPPED_CELLS
            } else {
                trace::KEPT_LABELS
            };
            return Self {
                has_header,
                has_row_labels: false,
                doubt: Some(doubt),
            };
        }
        Self {
            has_row_labels: are_names(&first_column),
            ..Self::default()
        }
    }
}

/// A label without its number.
fn stem(label: &str) -> &str {
    label.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// Whether these are words such as `col 1`, or letters in order, rather than mistyped cells.
fn are_names(cells: &[&str], alphabet: &Alphabet) -> bool {
    let is_name = |cell: &&str| {
        let tally = alphabet.tally(cell);
        let is_word = cell.len() > 1 && cell.contains(char::is_alphabetic);
        is_word && tally.cells < tally.words && tally.cells <= 1
    };
    let are_all_alike = cells.len() > 1 && cells.iter().all(|cell| *cell == cells[0]);
    is_alphabetical(cells) || !cells.is_empty() && !are_all_alike && cells.iter().all(is_name)
}

/// `A`, `B`, `C`, and on past `Z` as a spreadsheet goes.
fn is_alphabetical(cells: &[&str]) -> bool {
    let is_in_place =
        |(cell, letter): (&&str, char)| cell.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4]));
    cells.len() > 1 && cells.iter().zip('a'..='z').all(is_in_place)
}

/// From 0 or from 1.
fn is_counting(cells: &[&str]) -> bool {
    let counts_from = |first: usize| {
        cells
            .iter()
            .zip(first..)
            .all(|(cell, number)| cell.parse() == Ok(number))
    };
    !cells.is_empty() && (counts_from(0) || counts_from(1))
}
