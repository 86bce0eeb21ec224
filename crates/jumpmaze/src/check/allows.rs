//! Whether a maze would pass the check once it is written, without writing it.

use crate::maze::Maze;
use crate::maze::grid::Cell;
use crate::position::Position;
use crate::statement::Statement;
use crate::statement::layout::{Field, Line};
use crate::write::contest::unwritable;

impl Statement {
    /// Whether the maze can be written as a case, and that would pass the check. The bound on the
    /// answer and the count of cases are left aside. It takes one or two passes over the cells.
    pub fn allows(&self, maze: &Maze) -> bool {
        let size = maze.grid().size();
        let Some(goal) = maze.goal() else {
            return false;
        };
        let is_in_bounds = self.range_of(Field::Rows, size).contains(&size.rows)
            && self.range_of(Field::Columns, size).contains(&size.cols)
            && self.bounds.cells.contains(&size.cells())
            && !(self.bounds.positions_differ && maze.start() == goal);
        if !is_in_bounds || unwritable(&self.layout, maze).is_some() {
            return false;
        }
        match self.layout.block() {
            Line::Numbers | Line::Digits => self.allows_numbers(maze, goal),
            Line::Springs => self.allows_springs(maze, goal),
            Line::Letters | Line::Fields(_) => true,
        }
    }

    fn allows_numbers(&self, maze: &Maze, goal: Position) -> bool {
        let grid = maze.grid();
        let allowed = self.numbers(grid.rows(), grid.cols());
        let Some(goal_number) = self.goal_number() else {
            let found = grid.numbers().range();
            return allowed.contains(found.start()) && allowed.contains(found.end());
        };
        let goal_index = grid.index(goal);
        let is_allowed =
            |index| index == goal_index || allowed.contains(&grid.numbers().get(index));
        grid.cell(goal) == Cell::Number(goal_number) && (0..grid.cell_count()).all(is_allowed)
    }

    fn allows_springs(&self, maze: &Maze, goal: Position) -> bool {
        let size = maze.grid().size();
        let powers = self.numbers(size.rows, size.cols);
        let mut count = 0;
        for (at, power) in maze.grid().springs() {
            let is_on_an_end = at == maze.start() || at == goal;
            if !powers.contains(&power)
                || !size.has_inside(at, self.spring_margin())
                || self.bounds.positions_differ && is_on_an_end
            {
                return false;
            }
            count += 1;
        }
        self.range_of(Field::SpringCount, size).contains(&count)
    }
}
