//! Holding one case to the statement.

mod block;

use std::collections::HashMap;
use std::sync::Arc;

use super::lines::Lines;
use crate::cell::Cell;
use crate::engine::Solver;
use crate::error::Result;
use crate::error::cause::{Part, Quantity, Thing, Unit, Violation};
use crate::maze::Maze;
use crate::maze::builder::GridBuilder;
use crate::maze::grid::Grid;
use crate::position::{Position, Size};
use crate::rules::Rules;
use crate::statement::layout::{Field, Line};
use crate::statement::values::Values;
use crate::statement::{EndOn, Statement};

/// Checks the case that begins with the words of `header`. False if it is so broken that nothing
/// after it can be placed.
pub(super) fn check(
    lines: &mut Lines,
    statement: &Statement,
    rules: &Arc<Rules>,
    header: Vec<String>,
) -> Result<bool> {
    let mut case = Case {
        violations_before: lines.violations,
        first_line: lines.line,
        lines,
        statement,
        rules,
        goal_thing: statement.layout.goal_name.into(),
        values: Values::default(),
        unchecked: Vec::new(),
        size: None,
        start: None,
        goal: None,
        taken: HashMap::new(),
        cells: GridBuilder::default(),
        springs: Vec::new(),
        row_lines: Vec::new(),
        start_marks: Vec::new(),
        goal_marks: Vec::new(),
    };
    let fields = statement.layout.header();
    let words = if fields.is_empty() {
        case.lines.pending = Some(header);
        Vec::new()
    } else {
        header
    };
    if !case.fields(fields, &Part::Header, &words) {
        return Ok(false);
    }
    for line in &statement.layout.lines[usize::from(!fields.is_empty())..] {
        if !case.line(line)? {
            return Ok(false);
        }
    }
    case.check_goal_cell();
    case.check_as_a_maze()?;
    Ok(true)
}

struct Case<'c, 's, 'a> {
    lines: &'c mut Lines<'s, 'a>,
    statement: &'c Statement,
    rules: &'c Arc<Rules>,
    goal_thing: Thing,
    violations_before: usize,
    first_line: u64,

    values: Values,
    /// The fields whose range waits for the size.
    unchecked: Vec<Field>,
    size: Option<Size>,
    start: Option<Position>,
    goal: Option<Position>,
    /// What is on each cell that has something, and the line that put it there.
    taken: HashMap<Position, (Thing, u64)>,

    cells: GridBuilder,
    springs: Vec<(Position, u32)>,
    row_lines: Vec<u64>,
    start_marks: Vec<Position>,
    /// The cells that hold the goal's sign, or what the goal's cell must hold.
    goal_marks: Vec<Position>,
}

impl Case<'_, '_, '_> {
    fn line(&mut self, line: &Line) -> Result<bool> {
        match (line, self.size) {
            (Line::Fields(fields), _) => {
                let part = Part::Fields {
                    fields: fields.clone(),
                    goal: self.goal_thing,
                };
                let words = self.lines.expect(&part)?;
                Ok(words.is_some_and(|words| self.fields(fields, &part, &words)))
            }
            (Line::Numbers | Line::Digits | Line::Letters | Line::Codes, Some(size)) => {
                self.rows(line, size)
            }
            (Line::Springs, Some(size)) => self.springs(size),
            (Line::NoCells, _) | (_, None) => Ok(false),
        }
    }

    /// False if a number is missing that later lines depend on.
    fn fields(&mut self, fields: &[Field], part: &Part, words: &[String]) -> bool {
        self.lines
            .expect_count(part, words.len(), fields.len(), Unit::Number);
        let mut can_go_on = true;
        for (place, &field) in fields.iter().enumerate() {
            match self
                .lines
                .number(words.get(place), Quantity::of(field, self.goal_thing))
            {
                Some(number) => {
                    self.values.set(field, number as u32, self.lines.line);
                    if field.is_size() {
                        self.check_range(field, Size { rows: 0, cols: 0 });
                    } else {
                        self.unchecked.push(field);
                    }
                }
                None if field.is_size() || field == Field::SpringCount => can_go_on = false,
                None => {}
            }
        }
        if self.size.is_none() {
            self.size = self
                .values
                .size(&self.statement.layout, self.statement.layout.has_one_row());
            if let Some(size) = self.size {
                self.check_size(size);
            }
        }
        if let Some(size) = self.size {
            for field in std::mem::take(&mut self.unchecked) {
                self.check_range(field, size);
            }
            self.place_ends_by_coordinates();
        }
        can_go_on
    }

    fn check_range(&mut self, field: Field, size: Size) {
        if let Some(value) = self.values.get(field) {
            let range = self.statement.range_of(field, size);
            let quantity = Quantity::of(field, self.goal_thing);
            self.lines
                .hold_to(range, value.number as usize, quantity, value.line);
        }
    }

    fn check_size(&mut self, size: Size) {
        let Statement { layout, bounds, .. } = self.statement;
        if !bounds.rows.contains(&size.rows) || !bounds.cols.contains(&size.cols) {
            return;
        }
        if !bounds.cells.contains(&size.cells()) {
            self.lines.violation(Violation::Cells {
                cells: size.cells(),
                range: bounds.cells.clone(),
            });
        }
        if !layout.gives_start() {
            self.place_start(self.rules.start.locate(size), self.lines.line);
        }
        if !layout.gives_goal() && self.rules.has_goal() {
            self.place_goal(self.rules.goal.locate(size), self.lines.line);
        }
    }

    fn place_ends_by_coordinates(&mut self) {
        let layout = &self.statement.layout;
        if self.start.is_none()
            && let Some(start) = self.values.start(layout)
        {
            self.place_start(layout.position(start.row, start.col), start.line);
        }
        if self.goal.is_none()
            && let Some(goal) = self.values.goal(layout)
        {
            self.place_goal(layout.position(goal.row, goal.col), goal.line);
        }
    }

    fn place_start(&mut self, at: Position, line: u64) {
        self.start = Some(at);
        if self.statement.bounds.positions_differ {
            self.take_cell(Thing::Start, at, line);
        }
    }

    fn place_goal(&mut self, at: Position, line: u64) {
        self.goal = Some(at);
        if self.statement.bounds.positions_differ {
            self.take_cell(self.goal_thing, at, line);
        }
    }

    fn take_cell(&mut self, thing: Thing, at: Position, line: u64) {
        if let Some((other, other_line)) = self.taken.insert(at, (thing, line)) {
            self.lines.violation_on(
                line,
                Violation::SameCell {
                    thing,
                    other,
                    other_line,
                },
            );
        }
    }

    /// What only the whole maze shows, if the case is otherwise right.
    fn check_as_a_maze(mut self) -> Result<()> {
        let Statement { layout, bounds, .. } = self.statement;
        let has_more_to_check =
            self.statement.limits_answers() || !layout.legend.signs().is_empty();
        let is_right_so_far = self.lines.violations == self.violations_before;
        let Some(size) = self.size.filter(|_| has_more_to_check && is_right_so_far) else {
            return Ok(());
        };
        let mut grid = match layout.block() {
            Line::Springs | Line::NoCells => Grid::new(size.rows, size.cols)?,
            _ => std::mem::take(&mut self.cells).finish(size),
        };
        for &(at, power) in &self.springs {
            grid.set(at, Cell::Spring(power));
        }
        let ends = [
            (Thing::Start, self.start, bounds.start_on),
            (self.goal_thing, self.goal, bounds.goal_on),
        ];
        for (thing, at, may_be_on) in ends {
            if let Some(at) = at.filter(|&at| grid.cell(at).is_closed() && may_be_on != EndOn::Any)
            {
                self.lines
                    .violation_on(self.row_lines[at.row], Violation::OnWall(thing));
                return Ok(());
            }
        }
        let maze = Maze::with_parts(
            Arc::clone(self.rules),
            grid,
            self.start,
            self.goal,
            self.values.parameters,
        )?;
        if let Some((violation, at)) = self.statement.broken_promise(&maze) {
            let line = at.map_or(self.first_line, |at| self.row_lines[at.row]);
            self.lines.violation_on(line, violation);
        } else if self.statement.limits_answers()
            && let Some(violation) = self
                .statement
                .wrong_with(&maze, &Solver::new().answer(&maze))
        {
            self.lines.violation_on(self.first_line, violation);
        }
        Ok(())
    }
}
