//! The Magic Gourd format: a count of springs, the springs, the start and the gourd.

use std::sync::Arc;

use super::header::{Header, Lines, OR_IGNORE_LINES};
use super::text::bulk::line_of_three;
use super::text::{Next, Scanner};
use crate::error::{Error, Result, counted};
use crate::{Cell, Grid, Maze, Position, Rules};

/// Whatever stops the bulk path tends to come again, so this many lines are read without it.
const CAREFUL_LINES: usize = 8;

pub(super) fn read(scanner: &mut Scanner, header: Header, rules: &Arc<Rules>) -> Result<Maze> {
    let mut case = Case {
        scanner,
        header,
        numbers_read: 0,
    };
    let [springs] = case.record("the count of springs")?;
    let mut grid = Grid::new(header.rows, header.cols)?;
    case.read_springs(springs as usize, &mut grid)?;

    let [row, col] = case.record("the start (row, column)")?;
    let start = case.position("the start", row, col)?;
    if grid.cell(start) != Cell::Number(0) {
        case.warn("the start", start, "is on a spring", "you step off it");
    }
    let [row, col] = case.record("the gourd (row, column)")?;
    let goal = case.position("the gourd", row, col)?;
    if grid.cell(goal) != Cell::Number(0) {
        case.warn("the gourd", goal, "is on a spring", "it cannot be reached");
    } else if goal == start {
        case.warn("the gourd", goal, "is on the start", "that takes 0 moves");
    }
    case.check_what_follows()?;
    Maze::with_ends(Arc::clone(rules), grid, start, goal)
}

fn position(row: u32, col: u32) -> Position {
    Position::new(
        (row as usize).wrapping_sub(1),
        (col as usize).wrapping_sub(1),
    )
}

fn is_inside_border(rows: usize, cols: usize, at: Position) -> bool {
    (1..rows - 1).contains(&at.row) && (1..cols - 1).contains(&at.col)
}

/// Adds springs up to the first that calls for a warning or an error, and says how many.
fn add_usual_springs(grid: &mut Grid, springs: &[[u32; 3]]) -> usize {
    let (rows, cols) = (grid.rows(), grid.cols());
    grid.add_springs(springs.iter().map_while(|&[row, col, power]| {
        let at = position(row, col);
        is_inside_border(rows, cols, at).then(|| (at.row * cols + at.col, power))
    }))
}

struct Case<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    header: Header,
    numbers_read: usize,
}

impl Case<'_, '_> {
    fn read_springs(&mut self, mut left: usize, grid: &mut Grid) -> Result<()> {
        let by_lines = self.header.lines != Lines::One;
        while left > 0 {
            if by_lines && left > CAREFUL_LINES {
                let accept = |springs: &[_]| add_usual_springs(grid, springs);
                left -= self.scanner.plain_lines(left, line_of_three, accept);
            }
            for _ in 0..left.min(CAREFUL_LINES) {
                self.read_spring(grid)?;
                left -= 1;
            }
        }
        Ok(())
    }

    fn read_spring(&mut self, grid: &mut Grid) -> Result<()> {
        let [row, col, power] = self.record("a spring (row, column, power)")?;
        let at = self.position("the spring", row, col)?;
        if !is_inside_border(grid.rows(), grid.cols(), at) {
            self.warn(
                "the spring",
                at,
                "is on the border",
                "the wall ends a chain even on a spring",
            );
        }
        if power == 0 {
            self.warn("the spring", at, "has power 0", "it counts as floor");
        }
        if grid.cell(at) != Cell::Number(0) {
            self.warn("the spring", at, "is given twice", "the later one counts");
        }
        grid.set(at, Cell::Spring(power));
        Ok(())
    }

    /// Takes the `N` numbers that the statement puts on one line.
    #[inline]
    fn record<const N: usize>(&mut self, what: &str) -> Result<[u32; N]> {
        let lines = self.header.lines;
        let mut numbers = [0; N];
        for (count, number) in numbers.iter_mut().enumerate() {
            let line = self.scanner.line();
            if lines == Lines::One || lines == Lines::Meaningful && count > 0 {
                if self.scanner.skip_gap()? != Next::Word {
                    return Err(if lines == Lines::One {
                        self.header.stray(self.numbers_read + count)
                    } else {
                        self.wrong_length(what, count, N)
                    });
                }
            } else if !self.scanner.next_word()? {
                return Err(self.header.truncated(line, &format!("{what} is missing")));
            }
            *number = self.scanner.number()?;
        }
        if lines == Lines::Meaningful && self.scanner.skip_gap()? == Next::Word {
            let count = N + self.scanner.take_line()?.words;
            return Err(self.wrong_length(what, count, N));
        }
        self.numbers_read += N;
        Ok(numbers)
    }

    #[cold]
    fn wrong_length(&self, what: &str, found: usize, expected: usize) -> Error {
        let fault = if found < expected { "short" } else { "long" };
        let cause = format!(
            "this line is too {fault}: it has {}, but {what} takes {expected}",
            counted(found, "number")
        );
        self.scanner
            .error(cause, "correct the line or the count of springs")
            .also(OR_IGNORE_LINES)
    }

    #[inline]
    fn position(&self, what: &str, row: u32, col: u32) -> Result<Position> {
        let at = position(row, col);
        if at.row < self.header.rows && at.col < self.header.cols {
            Ok(at)
        } else {
            Err(self.off_grid(what, row, col))
        }
    }

    #[cold]
    fn off_grid(&self, what: &str, row: u32, col: u32) -> Error {
        let Header {
            rows, cols, line, ..
        } = self.header;
        let cause = format!(
            "{what} at row {row}, column {col} is off the grid of {rows} rows and {cols} columns"
        );
        let fits_swapped =
            (1..=cols).contains(&(row as usize)) && (1..=rows).contains(&(col as usize));
        let swapped = if fits_swapped {
            format!(", and see whether line {line} has rows and columns swapped")
        } else {
            String::new()
        };
        self.scanner
            .error(cause, format!("count from 1, the row first{swapped}"))
    }

    #[cold]
    fn warn(&mut self, what: &str, at: Position, fault: &str, outcome: &str) {
        let cause = format!("{what} at {at} {fault}, which the statement rules out");
        self.scanner.warn(self.scanner.error(cause, outcome));
    }

    /// A case without its last line takes the next header for the gourd; a count of springs follows.
    fn check_what_follows(&mut self) -> Result<()> {
        if self.header.lines == Lines::Meaningful && !self.scanner.two_numbers_come() {
            let [next, after, third] = self.scanner.coming_lines();
            let springs_or_start = if next.numbers[0] == Some(0) { 2 } else { 3 };
            if next.words == 1
                && next.numbers[0].is_some()
                && after.words == springs_or_start
                && third.words > 1
            {
                return Err(self.header.truncated(
                    self.scanner.line(),
                    "a line is missing, and this one begins the next case",
                ));
            }
        }
        self.header.end_one_line(self.scanner)
    }
}
