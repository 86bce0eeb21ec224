//! Rows of cells as a person types them, alone in a file or inside a maze file.

mod cell;
mod rows;
mod spacing;

use std::sync::Arc;

use self::rows::Rows;
use super::titles::skip_titles;
use crate::error::cause::{BadInput, Doubt};
use crate::error::{Fault, Result};
use crate::maze::Maze;
use crate::rules::Rules;
use crate::text::Scanner;

/// Reads a grid that fills a file or a sample, perhaps under a title.
pub(super) fn read_file(scanner: &mut Scanner, rules: &Arc<Rules>) -> Result<Option<Maze>> {
    if !skip_titles(scanner, false, |scanner| is_row(scanner, rules))? {
        return Ok(None);
    }
    read(scanner, rules).map(Some)
}

/// Whether the coming line is a row, though it looks like a title. A row with a fault or a label
/// is still a row, and is refused rather than passed over.
fn is_row(scanner: &mut Scanner, rules: &Arc<Rules>) -> bool {
    let (row, _) = scanner.look_ahead(|scanner| Rows::new(scanner, rules).read_row(scanner, None));
    let [line, next] = scanner.coming_lines();
    let is_sentence =
        line.cell_words == 0 && line.digit_runs == 0 && line.characters > 2 * line.words;
    let is_as_wide = match line.words {
        1 => next.words == 1 && line.characters == next.characters,
        words => words == next.words && !is_sentence,
    };
    let has_as_many_cells =
        next.words > 1 && next.cell_words == next.words && line.cell_words >= next.words;
    let is_cells = |word: String| {
        word != "#"
            && word.contains(['S', '.', '#', '_'])
            && word
                .chars()
                .all(|c| c.is_ascii_digit() || "SG.#_x^*".contains(c))
    };
    if row.is_ok()
        || is_as_wide
        || has_as_many_cells
        || scanner.look_ahead(Scanner::word).0.is_ok_and(is_cells)
    {
        return true;
    }
    // `Puzzle 2024` is a title, but `row 2024` above `1111` is not.
    if next.words == 1 && next.characters > 1 && line.longest_cells == next.characters {
        scanner.warn(scanner.error(Doubt::TitleOrData));
    }
    false
}

/// Reads rows to the end of the input or the sample.
pub(super) fn read(scanner: &mut Scanner, rules: &Arc<Rules>) -> Result<Maze> {
    if !scanner.next_word()? {
        return Err(scanner.error(BadInput::EmptyGrid));
    }
    let first_line = scanner.line();
    let mut rows = Rows::new(scanner, rules);
    let cols = rows.read_row(scanner, None)?;
    let mut last_line = scanner.line_without_wrappings();
    let mut usual_step = None;
    let mut has_warned = false;
    while scanner.next_word()? {
        let step = scanner.line_without_wrappings().saturating_sub(last_line);
        last_line += step;
        if *usual_step.get_or_insert(step) != step && !has_warned {
            has_warned = true;
            scanner.warn(scanner.error(Doubt::BlankLineInGrid));
        }
        let found = rows.read_row(scanner, Some(cols))?;
        if found != cols {
            return Err(scanner.error(BadInput::UnevenRow {
                found,
                cols,
                first_line,
            }));
        }
    }
    if let Some(line) = scanner.line_of_empty_cell() {
        return Err(BadInput::EmptyCell.on_line(line));
    }
    rows.warn_of_doubts(scanner);
    rows.finish(cols).map_err(|error| error.on_line(first_line))
}
