//! A block of rows: numbers, digits or letters.
//!
//! A row may be wrapped over several lines, but it begins and ends with one. Where the lines
//! could as well mean another maze, that is an error and not a guess.

mod cells;
mod what_follows;

use self::cells::Cells;
pub(super) use self::cells::{Mark, Marks};
use super::header::{Header, Lines};
use crate::error::cause::{Advice, BadInput, Doubt, Missing, Unit};
use crate::error::{Error, Fault, Result};
use crate::format::Format;
use crate::maze::builder::GridBuilder;
use crate::maze::grid::Grid;
use crate::maze::numbers::Numbers;
use crate::position::Size;
use crate::statement::layout::{Field, Line};
use crate::text::bulk::{Parsed, line_of_small_numbers};
use crate::text::parallel::Batch;
use crate::text::shape::Shape;
use crate::text::{Next, Scanner};

/// Room taken on the header's word alone; the rest grows with what is really there.
const TRUSTED_CELLS: usize = 1 << 20;

pub(super) fn read(scanner: &mut Scanner, header: &mut Header, marks: &mut Marks) -> Result<Grid> {
    let size = header.size;
    let cells = Cells {
        plan: header.plan,
        unit: header.plan.unit(has_digits_run_together(scanner, header)),
        grid: GridBuilder::with_capacity(size.cells().min(TRUSTED_CELLS)),
        marks,
    };
    let mut table = Table {
        scanner,
        header,
        cells,
    };
    match header.lines {
        Lines::Meaningful | Lines::OneNumberEach => {
            table.read_rows().map_err(|error| table.with_hint(error))?
        }
        Lines::One => table.read_one_line()?,
        Lines::Ignored => table.read_ignoring_lines()?,
    }
    let grid = table.cells.grid.finish(size);
    header.numbers_taken += size.cells();
    Ok(grid)
}

fn has_digits_run_together(scanner: &mut Scanner, header: &Header) -> bool {
    let cols = header.size.cols;
    if !matches!(header.plan.block(), Line::Digits) || cols == 1 {
        return false;
    }
    let row = scanner.coming_line();
    row.first_word_len > 1
        && (row.words == 1 || header.lines != Lines::Meaningful && row.first_word_len == cols)
}

struct Table<'t, 'a> {
    scanner: &'t mut Scanner<'a>,
    header: &'t Header<'t>,
    cells: Cells<'t>,
}

/// A line, and how many of a row's cells it held.
#[derive(Clone, Copy, PartialEq)]
struct Piece {
    line: u64,
    len: usize,
}

impl Table<'_, '_> {
    #[inline(always)]
    fn take(&mut self, most: usize) -> Result<usize> {
        self.cells.take(self.scanner, most)
    }

    /// How many cells a line of this shape would hold.
    fn cells_in(&self, line: Shape) -> usize {
        match self.cells.unit {
            Unit::Number | Unit::Code => line.words,
            Unit::Digit | Unit::Letter => line.characters,
        }
    }

    /// A first number that is as long as a row was meant as digits.
    fn with_hint(&self, error: Error) -> Error {
        if self.cells.unit != Unit::Number || self.cells.grid.numbers.len() == 0 {
            return error;
        }
        let Size { rows, cols } = self.header.size;
        let digits = self.cells.grid.numbers.get(0).to_string().len();
        if digits <= 2 || digits != rows && digits != cols {
            return error;
        }
        let error = error.with(Advice::SpaceTheDigits);
        if self.header.plan.format == Some(Format::City) {
            error.with(Advice::UseGridRules)
        } else {
            error
        }
    }

    fn read_ignoring_lines(&mut self) -> Result<()> {
        let cells = self.header.size.cells();
        let mut found = 0;
        while found < cells {
            let line = self.scanner.line();
            if !self.scanner.next_word()? {
                return Err(self.header.truncated(
                    line,
                    Missing::Cells {
                        found,
                        cells,
                        unit: self.cells.unit,
                    },
                ));
            }
            found += self.take(cells - found)?;
        }
        Ok(())
    }

    fn read_one_line(&mut self) -> Result<()> {
        let plan = self.header.plan;
        let cells = self.header.size.cells();
        let found = self.take(cells)?;
        // A 1x1 case with a stray number, followed by its row, is not a case on one line.
        let has_own_row = cells == 1
            && plan.is_plain_table
            && plan.layout().header().len() == 2
            && self.scanner.coming_line().words == 1
            && !plan.closing_line_comes(self.scanner);
        if found < cells || has_own_row {
            return Err(self.header.stray(found));
        }
        Ok(())
    }

    fn read_rows(&mut self) -> Result<()> {
        let Size { rows, cols } = self.header.size;
        let plan = self.header.plan;
        let mut first_wrapped: Option<Piece> = None;
        let mut last = Piece {
            line: self.scanner.line(),
            len: 0,
        };
        let mut fits_swapped =
            rows != cols && !plan.has_one_row && self.header.lines == Lines::Meaningful;
        let mut row = 0;
        while row < rows {
            let mut opening = None;
            let mut filled = 0;
            while filled < cols {
                if !self.scanner.next_word()?
                    || plan.closing_is_unlike_a_row && plan.closing_line_comes(self.scanner)
                {
                    return Err(match opening.or(first_wrapped) {
                        Some(piece) if !self.is_wrapped_throughout(first_wrapped, row) => {
                            self.wrong_length(piece, fits_swapped)
                        }
                        _ => self
                            .header
                            .truncated(last.line, Missing::Rows { found: row, rows }),
                    });
                }
                last = Piece {
                    line: self.scanner.line(),
                    len: self.take(cols - filled)?,
                };
                if self.scanner.skip_gap()? == Next::Word {
                    let Some(short) = opening else {
                        return self.read_long_line(last, row == 0);
                    };
                    let rest = self.scanner.take_line()?;
                    let is_like_the_rest = last.len + self.cells_in(rest) == rows;
                    return Err(self.wrong_length(short, fits_swapped && is_like_the_rest));
                }
                fits_swapped &= last.len == rows;
                filled += last.len;
                if filled < cols {
                    opening.get_or_insert(last);
                    first_wrapped.get_or_insert(last);
                }
            }
            if let Some(short) =
                opening.filter(|short| row + 1 == rows && Some(*short) == first_wrapped)
            {
                self.doubt_lone_number(short, last);
            }
            row += 1;
            if row == 1 && first_wrapped.is_none() {
                row += self.read_rows_in_parallel(rows - 1);
                last.line = self.scanner.line();
            }
        }
        match first_wrapped {
            Some(piece) if fits_swapped => Err(self.wrong_length(piece, true)),
            _ => self.check_what_follows(first_wrapped, last),
        }
    }

    /// The last row, which opens with `short`, is the only one that is wrapped. Warns if a lone
    /// number at the very end is what fills it up.
    fn doubt_lone_number(&mut self, short: Piece, last: Piece) {
        // A longer row with one number on each line is written so on purpose.
        let is_lone = match self.cells.unit {
            Unit::Number | Unit::Code => {
                last.len == 1 && (short.len > 1 || self.header.size.cols == 2)
            }
            Unit::Digit | Unit::Letter => true,
        };
        let ends_case =
            self.header.plan.after_block().is_empty() && self.header.lines == Lines::Meaningful;
        if is_lone && ends_case && self.scanner.coming_line().words == 0 {
            let cols = self.header.size.cols;
            let doubt = Doubt::OutputOrEndOfRow {
                found: cols - last.len,
                cols,
                last_line: last.line,
            };
            self.scanner.warn(doubt.on_line(short.line));
        }
    }

    /// Takes up to `most` plain rows of a huge grid, and says how many.
    fn read_rows_in_parallel(&mut self, most: usize) -> usize {
        let Numbers::Narrow(numbers) = &mut self.cells.grid.numbers else {
            return 0;
        };
        let plan = self.header.plan;
        if self.cells.unit != Unit::Number || plan.has_words || plan.closing_is_unlike_a_row {
            return 0;
        }
        let cols = self.header.size.cols;
        let level = self.scanner.level;
        let run = Batch {
            lines: most,
            shortest: 2 * cols,
        };
        let parse = |bytes: &[u8], most, numbers: &mut Vec<u8>| {
            let row = |bytes: &[u8]| line_of_small_numbers(level, bytes, numbers, cols);
            Parsed::default().and_each_line(bytes, most, row)
        };
        self.scanner
            .plain_lines_in_parallel(run, parse, |parsed, rows| {
                numbers.extend_from_slice(&parsed[..rows * cols]);
                rows
            })
    }

    fn is_wrapped_throughout(&self, first_wrapped: Option<Piece>, rows_read: usize) -> bool {
        let header_lines = self.header.plan.before_block().len() as u64;
        let is_in_first_row = |piece: Piece| piece.line <= self.header.line + header_lines + 1;
        rows_read > 0
            && first_wrapped
                .is_some_and(|piece| is_in_first_row(piece) && piece.len != self.header.size.rows)
    }

    /// A line runs on past its row. That is right only if it is the first and holds every row.
    fn read_long_line(&mut self, mut piece: Piece, is_first: bool) -> Result<()> {
        let size = self.header.size;
        if is_first && size.cols > 1 {
            piece.len += self.take(size.cells() - piece.len)?;
            if piece.len == size.cells() && self.scanner.skip_gap()? != Next::Word {
                return Ok(());
            }
        }
        let rest = self.scanner.take_line()?;
        if rest.words > 0 && rest.numbers[0].is_none() && self.cells.unit == Unit::Number {
            return Err(self.scanner.error(BadInput::TextAfterRow));
        }
        piece.len += self.cells_in(rest);
        Err(self.wrong_length(piece, is_first && piece.len == size.rows))
    }

    /// The size that these numbers would give as the header of a plain table.
    fn size_of_header(&self, first: usize, last: usize) -> Size {
        if self.header.plan.layout().header()[0] == Field::Columns {
            Size {
                rows: last,
                cols: first,
            }
        } else {
            Size {
                rows: first,
                cols: last,
            }
        }
    }

    fn wrong_length(&self, piece: Piece, looks_swapped: bool) -> Error {
        let Header {
            size, line, plan, ..
        } = *self.header;
        let unit = self.cells.unit;
        let found = piece.len;
        let error = if looks_swapped {
            BadInput::SwappedSize {
                size,
                fields: plan.size_fields(),
                row_line: piece.line,
                found,
                unit,
            }
            .on_line(line)
        } else {
            BadInput::RowLength {
                found,
                unit,
                cols: size.cols,
                header_line: line,
            }
            .on_line(piece.line)
        };
        error.with(Advice::IgnoreLines)
    }
}
