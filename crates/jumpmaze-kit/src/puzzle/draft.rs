//! A maze under construction: changing one thing in it, and changing it back.

use jumpmaze::{Cell, Edge, Heading, Maze, Position};

use super::move_grid::MoveGrid;
use crate::lines::{cell_along, is_one_way};
use crate::sampling::{Palette, Random};

/// Where the start and the goal may move, one change in so many moves one of them.
const CHANGES_PER_MOVED_END: usize = 30;
/// A dead end gets this many draws for each number that it may hold, so that few are missed.
const DRAWS_A_NUMBER: usize = 4;

/// A maze and its graph, kept in step.
pub struct Draft<'p> {
    pub palette: &'p Palette,
    pub numbers_are_local: bool,
    is_one_way: bool,
    pub maze: Maze,
    pub graph: MoveGrid,
}

pub enum Change {
    Cell(Position, Cell),
    /// The same grid, with the start or the goal elsewhere.
    Ends(Box<Maze>),
}

impl<'p> Draft<'p> {
    pub fn new(palette: &'p Palette, maze: Maze) -> Self {
        Self {
            palette,
            numbers_are_local: maze.rules().moves_by_numbers(),
            is_one_way: is_one_way(maze.rules()),
            graph: MoveGrid::new(&maze),
            maze,
        }
    }

    /// Makes one random change, and returns the change that undoes it; `None` if it came to nothing.
    pub fn change(&mut self, random: &mut Random) -> Option<Change> {
        if self.palette.moves_ends() && random.one_in(CHANGES_PER_MOVED_END) {
            let moved = self.palette.with_an_end_moved(&self.maze, random)?;
            return Some(self.apply(Change::Ends(Box::new(moved))));
        }
        let at = self.palette.position(random);
        self.change_at(at, random)
    }

    /// The same, but half of the changes are to a cell of `focus` or one in line with it: on a large
    /// grid, few others would make any difference.
    pub fn change_near(&mut self, focus: &[u32], random: &mut Random) -> Option<Change> {
        let undo = if focus.is_empty() || random.one_in(2) {
            self.change(random)?
        } else {
            let cell = random.pick(focus) as usize;
            let near = Position::new(cell / self.palette.cols, cell % self.palette.cols);
            let furthest = random.pick(&[0, 1, *self.palette.numbers.end()]);
            let steps = random.within(0..=furthest) as isize;
            let at = cell_along(&self.maze, near, random.pick(&Heading::ALL), steps)?;
            self.change_at(at, random)?
        };
        // Where no move leads back, every trap comes of a dead end, and is hard to get rid of later.
        let changed = self.only_cell_affected(&undo);
        if self.is_one_way && changed.is_some_and(|at| self.is_dead_end(at)) {
            self.apply(undo);
            return None;
        }
        Some(undo)
    }

    /// Draws again each number that leads nowhere. A large grid has too many to anneal away.
    pub fn redraw_dead_ends(&mut self, random: &mut Random) {
        if !self.numbers_are_local {
            return;
        }
        let draws = DRAWS_A_NUMBER * self.palette.numbers.clone().count();
        for at in self.maze.grid().positions() {
            for _ in 0..draws {
                if !self.is_dead_end(at) {
                    break;
                }
                self.change_at(at, random);
            }
        }
    }

    /// Lowers each number that leads nowhere, no further than it must.
    pub fn shorten_dead_ends(&mut self) {
        if !self.numbers_are_local {
            return;
        }
        for at in self.maze.grid().positions() {
            while let Cell::Number(number) = self.maze.grid().cell(at)
                && number as usize > *self.palette.numbers.start()
                && self.is_dead_end(at)
            {
                self.apply(Change::Cell(at, Cell::Number(number - 1)));
            }
        }
    }

    fn is_dead_end(&self, at: Position) -> bool {
        let exits = &self.graph.exits[self.maze.grid().index(at)];
        exits.is_floor && !exits.is_goal && exits.headings == 0
    }

    fn change_at(&mut self, at: Position, random: &mut Random) -> Option<Change> {
        let cell = self.palette.cell(&self.maze, at, random)?;
        if cell == self.maze.grid().cell(at) {
            return None;
        }
        Some(self.apply(Change::Cell(at, cell)))
    }

    /// Makes a change, and returns the change that undoes it.
    pub fn apply(&mut self, change: Change) -> Change {
        let undo = match change {
            Change::Ends(mut maze) => {
                std::mem::swap(&mut self.maze, &mut maze);
                Change::Ends(maze)
            }
            Change::Cell(at, cell) => {
                let old = self.maze.grid().cell(at);
                self.maze.set(at, cell);
                Change::Cell(at, old)
            }
        };
        if let Some(at) = self.only_cell_affected(&undo) {
            self.graph.reload_cell(&self.maze, at);
        } else if let Change::Cell(at, _) = undo
            && self.maze.rules().edge != Edge::Wrap
        {
            self.graph.reload_lines(&self.maze, at);
        } else {
            self.graph.reload(&self.maze);
        }
        undo
    }

    /// The cell that the last change was to, if no move from any other cell is different for it.
    pub fn only_cell_affected(&self, undo: &Change) -> Option<Position> {
        let &Change::Cell(at, Cell::Number(_)) = undo else {
            return None;
        };
        if self.numbers_are_local && matches!(self.maze.grid().cell(at), Cell::Number(_)) {
            Some(at)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use jumpmaze::{Edge, Finish, Headings, Movement, Rules, Turns, Walls, search};

    use super::super::measures::Measurer;
    use super::super::route_length::RouteLength;
    use super::*;

    fn any_rules(random: &mut Random) -> Rules {
        Rules {
            headings: random.pick(&[Headings::ROOK, Headings::QUEEN]),
            opening: random.pick(&[Headings::ROOK, Headings::QUEEN]),
            turns: random.pick(&[Turns::ANY, Turns::NO_REPEAT, Turns::ALTERNATE]),
            movement: random.pick(&[Movement::Number, Movement::Step, Movement::Slide]),
            edge: random.pick(&[Edge::Forbid, Edge::Stop, Edge::Wrap]),
            walls: random.pick(&[Walls::Forbid, Walls::Stop, Walls::Jump]),
            finish: random.pick(&[Finish::Land, Finish::Pass, Finish::Exit]),
            ..Rules::default()
        }
    }

    #[test]
    fn a_changed_draft_is_searched_and_measured_as_a_new_one_would_be() {
        for seed in 0..300 {
            let random = &mut Random::new(seed, 0);
            let rules = Arc::new(any_rules(random));
            let palette = Palette::new(&rules, random.within(1..=6), random.within(2..=6));
            let mut draft = Draft::new(&palette, palette.maze(random));
            let mut route_length = RouteLength::new(draft.maze.grid().cell_count());
            let mut measurer = Measurer::new(&draft.maze);
            for _ in 0..40 {
                let before = draft.maze.clone();
                if let Some(undo) = draft.change(random)
                    && random.one_in(3)
                {
                    draft.apply(undo);
                    assert_eq!(draft.maze, before, "seed {seed}");
                }
                let maze = &draft.maze;
                let moves = route_length.fewest_moves(&draft.graph).map(u64::from);
                assert_eq!(moves, search::fewest_moves(maze), "seed {seed}");
                let afresh = Measurer::new(maze).measure(maze, &MoveGrid::new(maze));
                assert_eq!(measurer.measure(maze, &draft.graph), afresh, "seed {seed}");
            }
        }
    }
}
