//! Lines of text above a case.

use crate::error::cause::{BadInput, Doubt, TooLarge};
use crate::error::{Fault, Result};
use crate::text::Scanner;

const MOST_TITLE_LINES: usize = 100;

/// Passes over titles, to the first word of data. False at the end of the input.
pub(super) fn skip_titles(
    scanner: &mut Scanner,
    is_data: impl Fn(&mut Scanner) -> bool,
) -> Result<bool> {
    let mut first_title = None;
    for _ in 0..=MOST_TITLE_LINES {
        if !scanner.next_word()? {
            return match first_title {
                Some(line) => Err(BadInput::NoMazeAfterText.on_line(line)),
                None => Ok(false),
            };
        }
        if scanner.two_numbers_come() || !scanner.coming_line().is_title || is_data(scanner) {
            return Ok(true);
        }
        first_title.get_or_insert(scanner.line());
        if scanner.take_line()?.digit_runs == 2 {
            scanner.warn(scanner.error(Doubt::TitleWithNumbers));
        }
    }
    Err(scanner.error(TooLarge::Titles {
        lines: MOST_TITLE_LINES,
    }))
}
