//! A maze: rules, a grid, a start and a goal; and the moves that it allows.

mod grid;
mod move_table;
mod moves;
mod numbers;
mod route;

use std::sync::Arc;

pub(crate) use grid::SPRING;
pub use grid::{Cell, Grid, Position};
pub use move_table::MoveTable;
pub(crate) use numbers::Numbers;
pub use route::{Flight, Move, Route, State};

use crate::error::{Error, Result};
use crate::{Finish, Place, Rules};

/// Rules, a grid, a start and a goal.
///
/// As a [`StateSpace`](crate::search::StateSpace) it makes each move cell by cell, which is the
/// definition that every engine is held to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    rules: Arc<Rules>,
    grid: Grid,
    start: Position,
    goal: Option<Position>,
    /// States a cell: one for each heading if the rules remember it, else one.
    pub(crate) layers: usize,
}

impl Maze {
    /// A maze with the start and goal where the rules put them. Fails if either is on a wall.
    pub fn new(rules: impl Into<Arc<Rules>>, grid: Grid) -> Result<Self> {
        Self::placed(rules.into(), grid, None, None)
    }

    /// A maze with its own start and goal. Fails if either is on a wall or off the grid.
    /// Rules that finish on an exit ignore `goal`.
    pub fn with_ends(
        rules: impl Into<Arc<Rules>>,
        grid: Grid,
        start: Position,
        goal: Position,
    ) -> Result<Self> {
        Self::placed(rules.into(), grid, Some(start), Some(goal))
    }

    pub(crate) fn placed(
        rules: Arc<Rules>,
        grid: Grid,
        start: Option<Position>,
        goal: Option<Position>,
    ) -> Result<Self> {
        let start = start.unwrap_or_else(|| locate(rules.start, &grid));
        let goal = (rules.finish != Finish::Exit)
            .then(|| goal.unwrap_or_else(|| locate(rules.goal, &grid)));
        for (name, mark, at) in [("start", 'S', Some(start)), ("goal", 'G', goal)] {
            let Some(at) = at else { continue };
            if !grid.contains(at) {
                return Err(Error::new(
                    format!("the {name}, {at}, is off the grid"),
                    "move it inside",
                ));
            }
            if matches!(grid.cell(at), Cell::Wall | Cell::Exit) {
                let cause = format!("the {name}, {at}, is on a wall");
                return Err(Error::new(cause, format!("mark an open cell with {mark}")));
            }
        }
        let layers = if rules.remembers_heading() { 8 } else { 1 };
        Ok(Self {
            rules,
            grid,
            start,
            goal,
            layers,
        })
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The grid.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Replaces a cell. Panics if it is off the grid, or would wall up the start or the goal.
    #[inline]
    pub fn set(&mut self, at: Position, cell: Cell) {
        let is_end = at == self.start || Some(at) == self.goal;
        assert!(
            !(is_end && matches!(cell, Cell::Wall | Cell::Exit)),
            "the start and the goal stay open"
        );
        self.grid.set(at, cell);
    }

    /// Where routes start.
    #[inline]
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where routes finish; `None` under rules that finish on any exit.
    #[inline]
    pub fn goal(&self) -> Option<Position> {
        self.goal
    }

    /// Whether resting here finishes a route. A goal on a spring never does.
    #[inline]
    pub fn finishes_at(&self, at: Position) -> bool {
        match self.goal {
            Some(goal) => at == goal && !matches!(self.grid.cell(at), Cell::Spring(_)),
            None => self.grid.cell(at) == Cell::Exit,
        }
    }

    /// Whether the start, and the goal, are where the rules would put them.
    pub(crate) fn has_usual_ends(&self) -> bool {
        self.start == locate(self.rules.start, &self.grid)
            && self
                .goal
                .is_none_or(|goal| goal == locate(self.rules.goal, &self.grid))
    }
}

fn locate(place: Place, grid: &Grid) -> Position {
    let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);
    match place {
        Place::TopLeft => Position::new(0, 0),
        Place::TopRight => Position::new(0, right),
        Place::BottomLeft => Position::new(bottom, 0),
        Place::BottomRight => Position::new(bottom, right),
        Place::Centre => Position::new(grid.rows() / 2, grid.cols() / 2),
    }
}
