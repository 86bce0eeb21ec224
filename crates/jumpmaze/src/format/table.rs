//! The formats that are a header and rows of numbers: Devil's City, Grid and Pascal's Travels.
//!
//! A row may be wrapped over several lines, but it begins and ends with one. Where the lines
//! could as well mean another maze, that is an error and not a guess.

use super::header::{Header, Lines, OR_IGNORE_LINES};

use super::text::{Next, Scanner};
use crate::error::{Error, Result, counted};
use crate::maze::Numbers;
use crate::{Format, Grid};

/// Room taken on the header's word alone; the rest grows with what is really there.
const TRUSTED_CELLS: usize = 1 << 20;

pub(super) fn read(scanner: &mut Scanner, header: Header) -> Result<Grid> {
    let cells = header.rows * header.cols;
    let numbers = Numbers::Narrow(Vec::with_capacity(cells.min(TRUSTED_CELLS) + 64));
    let run_together = has_digits_run_together(scanner, header);
    let mut table = Table {
        scanner,
        header,
        numbers,
        run_together,
    };
    match header.lines {
        Lines::Meaningful | Lines::OneNumberEach => {
            table.read_rows().map_err(|error| table.with_hint(error))?
        }
        Lines::One => table.read_one_line(cells)?,
        Lines::Ignored => table.read_ignoring_lines(cells)?,
    }
    Ok(Grid::of_numbers(header.rows, header.cols, table.numbers))
}

fn has_digits_run_together(scanner: &mut Scanner, header: Header) -> bool {
    if header.format == Format::City || header.cols == 1 {
        return false;
    }
    let [row] = scanner.coming_lines();
    row.first_word_len > 1
        && (row.words == 1
            || header.lines != Lines::Meaningful && row.first_word_len == header.cols)
}

struct Table<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    header: Header,
    numbers: Numbers,
    run_together: bool,
}

/// A line, and how many of a row's numbers it held.
#[derive(Clone, Copy)]
struct Piece {
    line: u64,
    len: usize,
}

impl Table<'_, '_> {
    #[inline]
    fn take(&mut self, most: usize) -> Result<usize> {
        if self.run_together {
            self.scanner.digits(&mut self.numbers, most)
        } else {
            self.scanner.numbers(&mut self.numbers, most)
        }
    }

    /// A city whose first number is as long as a row was meant as digits.
    fn with_hint(&self, error: Error) -> Error {
        let first =
            (!self.run_together && self.numbers.len() > 0).then(|| self.numbers.get(0).to_string());
        match first.is_some_and(|first| {
            first.len() > 2 && [self.header.rows, self.header.cols].contains(&first.len())
        }) {
            true => error.also(
                "if the digits are run together, put spaces between them or pass --rules grid",
            ),
            false => error,
        }
    }

    fn read_ignoring_lines(&mut self, cells: usize) -> Result<()> {
        while self.numbers.len() < cells {
            let line = self.scanner.line();
            if !self.scanner.next_word()? {
                return Err(self.header.truncated(
                    line,
                    &format!("it has {} of its {cells} numbers", self.numbers.len()),
                ));
            }
            self.take(cells - self.numbers.len())?;
        }
        Ok(())
    }

    fn read_one_line(&mut self, cells: usize) -> Result<()> {
        let count = self.take(cells)?;
        // A 1x1 case with a stray number, followed by its row, is not a case on one line.
        if count < cells
            || cells == 1
                && self.header.format != Format::Pascal
                && self.scanner.coming_lines::<1>()[0].words == 1
        {
            return Err(self.header.stray(count));
        }
        self.header.end_one_line(self.scanner)
    }

    fn read_rows(&mut self) -> Result<()> {
        let Header { rows, cols, .. } = self.header;
        let mut first_wrapped: Option<Piece> = None;
        let mut last = Piece {
            line: self.header.line,
            len: 0,
        };
        let mut fits_swapped = rows != cols && self.header.lines == Lines::Meaningful;
        let mut row = 0;
        while row < rows {
            let (mut opening, mut filled) = (None, 0);
            while filled < cols {
                if !self.scanner.next_word()? || self.is_at_closing_line() {
                    return Err(match opening.or(first_wrapped) {
                        Some(piece) if !self.is_wrapped_throughout(first_wrapped, row) => {
                            self.wrong_length(piece, fits_swapped)
                        }
                        _ => self
                            .header
                            .truncated(last.line, &format!("it has {row} of its {rows} rows")),
                    });
                }
                last = Piece {
                    line: self.scanner.line(),
                    len: self.take(cols - filled)?,
                };
                if self.scanner.skip_gap()? == Next::Word {
                    return match opening {
                        Some(short) => Err(self.wrong_length(short, fits_swapped)),
                        None => self.read_long_line(last, row == 0),
                    };
                }
                fits_swapped &= last.len == rows;
                filled += last.len;
                if filled < cols {
                    first_wrapped.get_or_insert(*opening.get_or_insert(last));
                }
            }
            row += 1;
        }
        match first_wrapped {
            Some(piece) if fits_swapped => Err(self.wrong_length(piece, true)),
            Some(piece) if self.last_row_is_a_case(piece, last) => Err(self.header.truncated(
                piece.line,
                "a row is missing, and this line begins the next case",
            )),
            _ => self.check_what_follows(first_wrapped, last),
        }
    }

    #[inline]
    fn is_at_closing_line(&mut self) -> bool {
        self.header.format == Format::Pascal
            && self
                .scanner
                .look_ahead(Scanner::word)
                .0
                .is_ok_and(|word| word == "-1")
    }

    /// Whether the only wrapped row is the last, and has the very shape of a small case.
    fn last_row_is_a_case(&self, first: Piece, last: Piece) -> bool {
        let Header {
            rows, cols, format, ..
        } = self.header;
        let number = |col| self.numbers.get((rows - 1) * cols + col) as usize;
        rows > 1 && first.len == 2 && format.header_len() == 2 && !self.run_together && {
            let (its_rows, its_cols) = format.size(number(0), number(1));
            last.len == its_cols
                && last.line - first.line == its_rows as u64
                && its_rows.checked_mul(its_cols) == Some(cols - 2)
        }
    }

    fn is_wrapped_throughout(&self, first_wrapped: Option<Piece>, rows_read: usize) -> bool {
        rows_read > 0
            && first_wrapped.is_some_and(|piece| {
                piece.line <= self.header.line + 2 && piece.len != self.header.rows
            })
    }

    /// A line runs on past its row. That is right only if it is the first and holds every row.
    fn read_long_line(&mut self, mut piece: Piece, is_first: bool) -> Result<()> {
        let Header { rows, cols, .. } = self.header;
        if is_first && cols > 1 {
            piece.len += self.take(rows * cols - piece.len)?;
            if piece.len == rows * cols && self.scanner.skip_gap()? != Next::Word {
                return Ok(());
            }
        }
        let rest = self.scanner.take_line()?;
        if rest.words > 0 && rest.numbers[0].is_none() && !self.run_together {
            return Err(self.scanner.error(
                "the row is followed by something that is not a number",
                "remove it",
            ));
        }
        piece.len += if self.run_together {
            rest.characters
        } else {
            rest.words
        };
        Err(self.wrong_length(piece, is_first && piece.len == rows))
    }

    /// A row too many shows only after the case; so does a case that has made up for missing
    /// numbers with the next one's header.
    fn check_what_follows(&mut self, first_wrapped: Option<Piece>, last: Piece) -> Result<()> {
        let Header {
            rows,
            cols,
            format,
            lines,
            ..
        } = self.header;
        let header_len = format.header_len();
        let only_last_row_is_wrapped = rows > 1
            && first_wrapped
                .is_some_and(|piece| piece.len + last.len == cols && piece.line + 1 == last.line);
        if lines == Lines::OneNumberEach
            || header_len == 2 && !only_last_row_is_wrapped && self.scanner.two_numbers_come()
        {
            return Ok(());
        }
        let [next, after] = self.scanner.coming_lines();
        if next.is_title
            || next.numbers[0].is_none() && (!self.run_together || next.first_word_len != cols)
        {
            return Ok(());
        }
        let len = |shape: super::text::Shape| {
            if self.run_together && shape.words == 1 {
                shape.characters
            } else {
                shape.words
            }
        };
        let last_could_be_header = !self.run_together && last.len == header_len && {
            let header = |back| self.numbers.get(rows * cols - back) as usize;
            format.size(header(header_len), header(1)).1 == next.words
                && (next.words != 2 || matches!(after.words, 0 | 2))
        };
        let could_be_header = next.words == header_len && len(next) <= 2.max(header_len);
        let could_be_one_line_case = !last_could_be_header
            && next.words != cols
            && matches!(next.numbers, [Some(a), Some(b), _] if a.saturating_mul(b) == next.words - 2);
        let could_be_header_with_stray = next.words == header_len + 1
            && after.words != header_len
            && next.numbers.contains(&Some(len(after)));

        if last_could_be_header && only_last_row_is_wrapped
            || !could_be_header && !could_be_one_line_case
        {
            if let Some(piece) = first_wrapped {
                return Err(self.wrong_length(piece, false));
            }
            if last_could_be_header {
                return Err(self.header.truncated(
                    last.line,
                    "a row is missing, and this line begins the next case",
                ));
            }
            if len(next) == cols && !could_be_header_with_stray {
                self.scanner.next_word()?;
                let cause = format!(
                    "this is row {}, but the header on line {} says {}",
                    rows + 1,
                    self.header.line,
                    counted(rows, "row")
                );
                return Err(self
                    .scanner
                    .error(cause, "remove the row, or correct the header"));
            }
        }
        Ok(())
    }

    fn wrong_length(&self, piece: Piece, looks_swapped: bool) -> Error {
        let Header {
            rows,
            cols,
            line,
            format,
            ..
        } = self.header;
        let found = counted(
            piece.len,
            if self.run_together { "digit" } else { "number" },
        );
        let error = if looks_swapped {
            let cause = format!(
                "the header seems to have rows and columns swapped: it says {} and {}, but line {} has {found}",
                counted(cols, "column"),
                counted(rows, "row"),
                piece.line,
            );
            Error::new(cause, format!("write {}", format.header_in_words())).on_line(line)
        } else {
            let fault = if piece.len < cols { "short" } else { "long" };
            let cause = format!(
                "this row is too {fault}: it has {found}, but the header on line {line} says {}",
                counted(cols, "column")
            );
            Error::new(cause, "correct the row or the header").on_line(piece.line)
        };
        error.also(OR_IGNORE_LINES)
    }
}
