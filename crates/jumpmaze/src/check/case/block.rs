//! Holding the block of a case to the statement: its rows, or its springs.

use std::ops::RangeInclusive;

use super::Case;
use crate::error::Result;
use crate::error::cause::{Part, Quantity, Thing, Unit, Violation};
use crate::position::{Position, Size};
use crate::statement::layout::Line;

impl Case<'_, '_, '_> {
    fn number_range(&self, size: Size) -> RangeInclusive<usize> {
        let range = self.statement.numbers(size.rows, size.cols);
        *range.start() as usize..=*range.end() as usize
    }

    pub(super) fn springs(&mut self, size: Size) -> Result<bool> {
        let statement = self.statement;
        let rows = statement.coordinates(size.rows, statement.spring_margin());
        let cols = statement.coordinates(size.cols, statement.spring_margin());
        let powers = self.number_range(size);
        for _ in 0..self.values.spring_count() {
            let Some(words) = self.lines.expect(&Part::Spring)? else {
                return Ok(false);
            };
            let lines = &mut *self.lines;
            lines.expect_count(&Part::Spring, words.len(), 3, Unit::Number);
            let row = lines.number_in(words.first(), Quantity::RowOf(Thing::Spring), rows.clone());
            let col = lines.number_in(
                words.get(1),
                Quantity::ColumnOf(Thing::Spring),
                cols.clone(),
            );
            let power = lines.number_in(words.get(2), Quantity::Power, powers.clone());
            if let (Some(row), Some(col)) = (row, col) {
                let at = statement.layout.position(row as u32, col as u32);
                self.take_cell(Thing::Spring, at, self.lines.line);
                self.springs.push((at, power.unwrap_or(0) as u32));
            }
        }
        Ok(true)
    }

    pub(super) fn rows(&mut self, block: &Line, size: Size) -> Result<bool> {
        for row in 0..size.rows {
            let part = Part::Row {
                row: row + 1,
                rows: size.rows,
            };
            let Some(words) = self.lines.expect(&part)? else {
                return Ok(false);
            };
            self.row_lines.push(self.lines.line);
            if *block == Line::Numbers {
                self.lines
                    .expect_count(&part, words.len(), size.cols, Unit::Number);
                self.numbers(row, &words, size);
                continue;
            }
            let unit = if *block == Line::Digits {
                Unit::Digit
            } else {
                Unit::Letter
            };
            if words.len() > 1 {
                self.lines.violation(Violation::Separated(unit));
            }
            let text = words.concat();
            self.lines
                .expect_count(&part, text.chars().count(), size.cols, unit);
            if unit == Unit::Digit {
                self.digits(row, &text, size);
            } else {
                self.letters(row, &text);
            }
        }
        let signs = &self.statement.layout.signs;
        if let Some(at) = self.only_mark(Thing::Start, signs.start, &self.start_marks.clone()) {
            self.place_start(at, self.row_lines[at.row]);
        }
        if let Some(at) = self.only_mark(self.goal_thing, signs.goal, &self.goal_marks.clone()) {
            self.place_goal(at, self.row_lines[at.row]);
        }
        Ok(true)
    }

    /// The cell that has this sign, if there is a sign, and exactly one cell has it.
    fn only_mark(
        &mut self,
        thing: Thing,
        sign: Option<char>,
        marks: &[Position],
    ) -> Option<Position> {
        let sign = sign?;
        if let [only] = marks {
            return Some(*only);
        }
        let line = marks
            .get(1)
            .map_or(self.first_line, |second| self.row_lines[second.row]);
        self.lines.violation_on(
            line,
            Violation::Marks {
                thing,
                sign,
                found: marks.len(),
            },
        );
        None
    }

    fn numbers(&mut self, row: usize, words: &[String], size: Size) {
        let goal_number = self.statement.goal_number();
        let goal_text = self
            .statement
            .goal_word()
            .or(goal_number.map(|number| number.to_string()));
        let range = self.number_range(size);
        for (col, word) in words.iter().enumerate() {
            let number = if goal_text.as_ref() == Some(word) {
                self.goal_marks.push(Position::new(row, col));
                goal_number
            } else {
                let number =
                    self.lines
                        .number_in(Some(word), Quantity::InColumn(col + 1), range.clone());
                number.map(|number| number as u32)
            };
            self.cells.push(number.unwrap_or(0));
        }
    }

    fn digits(&mut self, row: usize, text: &str, size: Size) {
        let goal_sign = self.statement.layout.signs.goal;
        match text
            .chars()
            .find(|&c| !c.is_ascii_digit() && Some(c) != goal_sign)
        {
            Some(c) => self.lines.violation(Violation::NotADigit(c)),
            None => {
                let words: Vec<String> = text.chars().map(String::from).collect();
                self.numbers(row, &words, size);
            }
        }
    }

    fn letters(&mut self, row: usize, text: &str) {
        let layout = &self.statement.layout;
        let signs = layout.signs_in_use();
        if let Some(found) = text.chars().find(|c| !signs.contains(c)) {
            self.lines.violation(Violation::NotASign { found, signs });
        }
        for (col, c) in text.chars().enumerate() {
            if Some(c) == layout.signs.start {
                self.start_marks.push(Position::new(row, col));
            } else if Some(c) == layout.signs.goal {
                self.goal_marks.push(Position::new(row, col));
            }
            self.cells.push(u32::from(c == layout.signs.wall));
        }
    }

    /// Which cell is exempt from the range of numbers is known only now: the goal may come last.
    pub(super) fn check_goal_cell(&mut self) {
        let (Some(written), Some(goal), Some(size)) =
            (self.statement.bounds.goal_holds, self.goal, self.size)
        else {
            return;
        };
        let range = self.number_range(size);
        for at in self.goal_marks.iter().filter(|&&at| at != goal) {
            let line = self.row_lines[at.row];
            match usize::try_from(written) {
                Ok(number) => {
                    self.lines
                        .hold_to(range.clone(), number, Quantity::InColumn(at.col + 1), line)
                }
                Err(_) => self
                    .lines
                    .violation_on(line, Violation::GoalWordElsewhere(written.to_string())),
            }
        }
        if size.contains(goal) && !self.goal_marks.contains(&goal) {
            self.lines
                .violation_on(self.row_lines[goal.row], Violation::GoalHolds(written));
        }
    }
}
