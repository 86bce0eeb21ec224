//! The faults of a table that show only in the lines after it: a row too many, or a table that
//! has made up for missing cells with the lines that follow.

use super::{Piece, Table};
use crate::error::Result;
use crate::error::cause::{BadInput, Missing, Unit};
use crate::position::Size;
use crate::read::header::Lines;
use crate::statement::Cases;
use crate::text::shape::Shape;

impl Table<'_, '_> {
    /// `first_wrapped` is the first line that did not finish its row, and `last` the last line.
    pub(super) fn check_what_follows(
        &mut self,
        first_wrapped: Option<Piece>,
        last: Piece,
    ) -> Result<()> {
        if self.has_taken_closing_line(last) {
            let rows = self.header.size.rows;
            return Err(match first_wrapped {
                Some(piece) => self.wrong_length(piece, false),
                None => self.header.truncated(
                    last.line,
                    Missing::Rows {
                        found: rows - 1,
                        rows,
                    },
                ),
            });
        }
        if self.header.plan.is_plain_table {
            self.check_after_plain_table(first_wrapped, last)
        } else {
            self.check_against_layout(first_wrapped, last)
        }
    }

    /// Whether the input's last line is the closing line, and was read as numbers of the table.
    fn has_taken_closing_line(&mut self, last: Piece) -> bool {
        let Some(closing) = self.header.plan.layout().closing_line() else {
            return false;
        };
        let numbers = &self.cells.grid.numbers;
        let taken = (numbers.len() - last.len..numbers.len()).map(|index| Ok(numbers.get(index)));
        self.cells.unit == Unit::Number
            && closing.split(' ').map(str::parse).eq(taken)
            && self.scanner.coming_line().words == 0
    }

    /// The next line must have as many numbers as the layout puts there.
    fn check_against_layout(&mut self, first_wrapped: Option<Piece>, last: Piece) -> Result<()> {
        let plan = self.header.plan;
        let after_block = plan.after_block();
        if self.header.lines == Lines::OneNumberEach
            || after_block.is_empty() && plan.closing_line_comes(self.scanner)
        {
            return Ok(());
        }
        let expected = after_block
            .first()
            .unwrap_or(&plan.layout().lines[0])
            .fields()
            .len();
        let next = self.scanner.coming_line();
        // A case of a fixed size may open with its rows.
        let is_expected = next.words == expected && next.numbers[0].is_some()
            || expected == 0 && plan.layout().cases != Cases::One;
        let could_end = after_block.is_empty() && (next.words == 0 || next.is_title);
        if let Some(piece) = first_wrapped {
            let took_next_line =
                last.len == expected && self.is_last_row_in_two(piece, last) && !could_end;
            if took_next_line || !is_expected && !could_end {
                return Err(self.wrong_length(piece, false));
            }
        }
        let could_be_row = matches!(self.cells.unit, Unit::Letter | Unit::Code) || !next.is_title;
        if !is_expected && could_be_row && self.cells_in(next) == self.header.size.cols {
            return self.refuse_surplus_row();
        }
        Ok(())
    }

    /// A row of a plain table can look just like a header, so more evidence is weighed.
    fn check_after_plain_table(&mut self, first_wrapped: Option<Piece>, last: Piece) -> Result<()> {
        let Size { rows, cols } = self.header.size;
        let plan = self.header.plan;
        let header_len = plan.layout().header().len();
        if let Some(piece) = first_wrapped.filter(|&piece| self.last_row_is_a_case(piece, last)) {
            return Err(self
                .header
                .truncated(piece.line, Missing::RowBeforeNextCase));
        }
        let only_last_row_is_wrapped =
            rows > 1 && first_wrapped.is_some_and(|piece| self.is_last_row_in_two(piece, last));
        let header_comes =
            header_len == 2 && !only_last_row_is_wrapped && self.scanner.two_numbers_come();
        if self.header.lines == Lines::OneNumberEach
            || header_comes
            || plan.closing_line_comes(self.scanner)
        {
            return Ok(());
        }
        let [next, after] = self.scanner.coming_lines();
        let is_long_row = self.cells.unit == Unit::Digit && next.first_word_len == cols;
        if next.is_title || next.numbers[0].is_none() && !is_long_row {
            return Ok(());
        }

        let last_could_be_header = self.could_be_header_of(last, next, after);
        let could_be_header = next.words == header_len
            && (self.row_len(next) <= 2 || next.numbers[0] == Some(self.row_len(after)));
        let could_be_one_line_case = !last_could_be_header
            && next.words != cols
            && matches!(next.numbers, [Some(a), Some(b), _] if a.saturating_mul(b) == next.words - 2);
        let could_be_next_case = could_be_header || could_be_one_line_case;
        if could_be_next_case && !(last_could_be_header && only_last_row_is_wrapped) {
            return Ok(());
        }

        if let Some(piece) = first_wrapped {
            return Err(self.wrong_length(piece, false));
        }
        if last_could_be_header {
            return Err(self.header.truncated(last.line, Missing::RowBeforeNextCase));
        }
        let could_be_header_with_stray = next.words == header_len + 1
            && after.words != header_len
            && next.numbers.contains(&Some(self.row_len(after)));
        if self.row_len(next) == cols && !could_be_header_with_stray {
            return self.refuse_surplus_row();
        }
        Ok(())
    }

    /// The length of a line as a row of this case or another, whose digits may be spaced.
    fn row_len(&self, line: Shape) -> usize {
        if line.words == 1 {
            self.cells_in(line)
        } else {
            line.words
        }
    }

    fn is_last_row_in_two(&self, first_wrapped: Piece, last: Piece) -> bool {
        first_wrapped.len + last.len == self.header.size.cols && first_wrapped.line + 1 == last.line
    }

    /// Whether the table's last line could be the header of a case that begins with `next`.
    fn could_be_header_of(&self, last: Piece, next: Shape, after: Shape) -> bool {
        let header_len = self.header.plan.layout().header().len();
        if self.cells.unit != Unit::Number || last.len != header_len {
            return false;
        }
        let from_end = |back| self.cells.grid.numbers.get(self.header.size.cells() - back) as usize;
        self.size_of_header(from_end(header_len), from_end(1)).cols == next.words
            && (next.words != 2 || matches!(after.words, 0 | 2))
    }

    /// Whether the only wrapped row is the last, and has the very shape of a small case.
    fn last_row_is_a_case(&self, first: Piece, last: Piece) -> bool {
        let Size { rows, cols } = self.header.size;
        let header_len = self.header.plan.layout().header().len();
        if rows == 1 || first.len != 2 || header_len != 2 || self.cells.unit != Unit::Number {
            return false;
        }
        let number = |col| self.cells.grid.numbers.get((rows - 1) * cols + col) as usize;
        let its_size = self.size_of_header(number(0), number(1));
        last.len == its_size.cols
            && last.line - first.line == its_size.rows as u64
            && its_size.cells() == cols - 2
    }

    fn refuse_surplus_row(&mut self) -> Result<()> {
        self.scanner.next_word()?;
        Err(self.scanner.error(BadInput::SurplusRow {
            rows: self.header.size.rows,
            header_line: self.header.line,
        }))
    }
}
