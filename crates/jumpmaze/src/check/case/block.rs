//! Holding the block of a case to the statement: its rows, or its springs.

use std::ops::RangeInclusive;

use super::Case;
use crate::cell::Cell;
use crate::error::Result;
use crate::error::cause::{BadInput, Part, Quantity, Thing, Unit, Violation};
use crate::position::{Position, Size};
use crate::statement::{Layout, Line, Role, Statement};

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
            let unit = Unit::of(&self.statement.layout);
            let words = if block.is_spaced() {
                words
            } else {
                if words.len() > 1 {
                    self.lines.violation(Violation::Separated(unit));
                }
                words.concat().chars().map(String::from).collect()
            };
            self.lines.expect_count(&part, words.len(), size.cols, unit);
            self.row(row, &words, size);
        }
        if let Some(at) = self.only_mark(Thing::Start, Role::Start, &self.start_marks.clone()) {
            self.place_start(at, self.row_lines[at.row]);
        }
        if let Some(at) = self.only_mark(self.goal_thing, Role::Goal, &self.goal_marks.clone()) {
            self.place_goal(at, self.row_lines[at.row]);
        }
        Ok(true)
    }

    /// The cell that has the sign of this role, if there is a sign, and exactly one cell has it.
    fn only_mark(&mut self, thing: Thing, role: Role, marks: &[Position]) -> Option<Position> {
        let sign = self.statement.layout.legend.of(role)?.text.clone();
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

    fn row(&mut self, row: usize, words: &[String], size: Size) {
        let Statement { layout, bounds, .. } = self.statement;
        let goal_text = bounds.goal_holds.map(|number| number.to_string());
        let range = self.number_range(size);
        let mut has_told = false;
        for (col, word) in words.iter().enumerate() {
            let at = Position::new(row, col);
            let mut cell = Cell::Number(0);
            if let Some(place) = layout.legend.place_of(word) {
                match layout.legend.signs()[place].terrain.role {
                    Role::Start => self.start_marks.push(at),
                    Role::Goal => self.goal_marks.push(at),
                    _ => cell = layout.legend.cell(place),
                }
            } else if goal_text.as_ref() == Some(word) {
                self.goal_marks.push(at);
                cell = Cell::Number(self.statement.goal_number().unwrap_or(0));
            } else if let Some(violation) = misspelling(layout, word) {
                if !std::mem::replace(&mut has_told, true) {
                    self.lines.violation(violation);
                }
            } else {
                let read =
                    self.lines
                        .number_in(Some(word), Quantity::InColumn(col + 1), range.clone());
                cell = Cell::Number(read.unwrap_or(0) as u32);
            }
            self.cells.push(cell);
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
                Err(_) => self.lines.violation_on(
                    line,
                    Violation::Input(BadInput::GoalWordElsewhere(written.to_string())),
                ),
            }
        }
        if size.contains(goal) && !self.goal_marks.contains(&goal) {
            self.lines
                .violation_on(self.row_lines[goal.row], Violation::GoalHolds(written));
        }
    }
}

/// What is wrong with a cell that is no sign, unless it is to be read as a number.
fn misspelling(layout: &Layout, word: &str) -> Option<Violation> {
    match layout.block() {
        Line::Numbers => None,
        Line::Digits => word
            .chars()
            .find(|c| !c.is_ascii_digit())
            .map(|found| Violation::Input(BadInput::NotADigit(found))),
        _ => Some(Violation::Input(BadInput::NotASign {
            found: word.to_owned(),
            signs: layout.legend.shown(),
        })),
    }
}
