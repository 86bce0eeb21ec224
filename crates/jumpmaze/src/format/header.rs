//! The start of a case in any contest format: titles, the header, and how the lines are laid out.

use super::text::{Next, Scanner};
use crate::error::{Error, Result, counted};
use crate::{Format, Grid};

const MOST_TITLE_LINES: usize = 100;
pub(super) const OR_IGNORE_LINES: &str =
    "or, if line breaks mean nothing in this file, pass --ignore-lines";

/// What line breaks mean in a case.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lines {
    /// The header has a line to itself, as in the statement.
    Meaningful,
    /// Even the header is broken over lines.
    OneNumberEach,
    /// The case goes on beside its header, so it must end on that line.
    One,
    Ignored,
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub format: Format,
    pub rows: usize,
    pub cols: usize,
    pub line: u64,
    pub lines: Lines,
}

/// Passes over titles, to the first word of data. False at the end of the input.
pub(super) fn skip_titles(
    scanner: &mut Scanner,
    is_data: impl Fn(&mut Scanner) -> bool,
) -> Result<bool> {
    let mut first_title = None;
    for _ in 0..=MOST_TITLE_LINES {
        if !scanner.next_word()? {
            let no_maze = |line| {
                Err(Error::new(
                    "no maze follows this text",
                    "remove the text, or add the maze",
                )
                .on_line(line))
            };
            return first_title.map_or(Ok(false), no_maze);
        }
        if scanner.two_numbers_come()
            || !scanner.coming_lines::<1>()[0].is_title
            || is_data(scanner)
        {
            return Ok(true);
        }
        first_title.get_or_insert(scanner.line());
        if scanner.take_line()?.digit_runs == 2 {
            scanner.warn(scanner.error(
                "this line was passed over as a title",
                "if it is the header, keep only its numbers",
            ));
        }
    }
    Err(scanner.error(
        "there are over 100 lines of text and still no maze",
        "give a file that holds a maze",
    ))
}

impl Header {
    /// The next case's header; `None` if the input ends instead.
    pub fn read(scanner: &mut Scanner, format: Format, ignore_lines: bool) -> Result<Option<Self>> {
        if !skip_titles(scanner, |_| false)? {
            return Ok(None);
        }
        if format == Format::Pascal && scanner.look_ahead(Scanner::word).0? == "-1" {
            scanner.word()?;
            let more = scanner.next_word()?;
            return if more {
                Err(scanner.error(
                    "there is more after the closing -1",
                    "remove one or the other",
                ))
            } else {
                Ok(None)
            };
        }
        let line = scanner.line();
        let mut lines = if ignore_lines {
            Lines::Ignored
        } else {
            Lines::Meaningful
        };
        let first = scanner.number()? as usize;
        let mut last = first;
        if format.header_len() == 2 {
            if scanner.skip_gap()? != Next::Word && !ignore_lines {
                lines = Lines::OneNumberEach;
            }
            if lines == Lines::OneNumberEach && scanner.coming_lines::<1>()[0].words != 1
                || !scanner.next_word()?
            {
                let remedy = format!(
                    "write {}; no count of cases comes before them",
                    format.header_in_words()
                );
                return Err(
                    Error::new("the header has 1 number instead of 2", remedy).on_line(line)
                );
            }
            last = scanner.number()? as usize;
        }
        if !ignore_lines && scanner.skip_gap()? == Next::Word {
            lines = Lines::One;
        }
        let (rows, cols) = format.size(first, last);
        Grid::check_size(rows, cols).map_err(|error| error.on_line(line))?;
        Ok(Some(Self {
            format,
            rows,
            cols,
            line,
            lines,
        }))
    }

    /// The case went on beside the header, but stopped after `count` numbers.
    pub fn stray(&self, count: usize) -> Error {
        let cause = match count {
            1 => "there is a stray number beside the header".to_owned(),
            _ => format!(
                "the {} beside the header are stray, or are a truncated case",
                counted(count, "number")
            ),
        };
        let remedy = format!(
            "keep only the header ({}) on this line",
            self.format.header_in_words()
        );
        Error::new(cause, remedy)
            .also(OR_IGNORE_LINES)
            .on_line(self.line)
    }

    /// Fails if a case on one line is followed by more on that line.
    pub fn end_one_line(&self, scanner: &mut Scanner) -> Result<()> {
        if self.lines == Lines::One && scanner.skip_gap()? == Next::Word {
            let cause = "this line holds more numbers than its case needs";
            return Err(scanner
                .error(cause, "begin each case on a new line")
                .also(OR_IGNORE_LINES));
        }
        Ok(())
    }

    /// The input ended on `line`, inside the case.
    pub fn truncated(&self, line: u64, missing: &str) -> Error {
        let cause = format!(
            "the case that begins on line {} is truncated: {missing}",
            self.line
        );
        Error::new(cause, "add the rest, or correct the header").on_line(line)
    }
}
