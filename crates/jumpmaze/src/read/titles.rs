//! Lines of text above a case.

use crate::error::cause::{BadInput, Doubt, TooLarge};
use crate::error::{Fault, Result};
use crate::text::Scanner;

const MAX_TITLE_LINES: usize = 100;

/// Passes over titles and the ends of samples, to the first word of data. False at the end of the input.
pub(super) fn skip_titles(
    scanner: &mut Scanner,
    has_headers: bool,
    is_data: impl Fn(&mut Scanner) -> bool,
) -> Result<bool> {
    let mut first_title = None;
    for _ in 0..=MAX_TITLE_LINES {
        while !scanner.next_word()? {
            if scanner.leave_sample()? {
                first_title = None;
                continue;
            }
            return match first_title {
                Some(line) => Err(BadInput::NoMazeAfterText.on_line(line)),
                None => Ok(false),
            };
        }
        if scanner.two_numbers_come() || !scanner.coming_line().is_title || is_data(scanner) {
            return Ok(true);
        }
        first_title.get_or_insert(scanner.line());
        let title = scanner.take_line()?;
        let could_be_header = title.digit_runs == 2;
        let could_be_row = title.cell_words > 2 && 2 * title.cell_words > title.words;
        let [next, after] = scanner.coming_lines();
        let rows_follow = !next.is_title && next.words > 0 && next.words == after.words;
        if could_be_header && has_headers && rows_follow {
            scanner.warn(scanner.error(Doubt::TitleOrData));
        } else if (could_be_header || could_be_row)
            && scanner
                .warnings()
                .last()
                .is_none_or(|last| last.line() != Some(scanner.line()))
        {
            scanner.warn(scanner.error(Doubt::TitleWithNumbers));
        }
    }
    Err(scanner.error(TooLarge::Titles {
        lines: MAX_TITLE_LINES,
    }))
}
