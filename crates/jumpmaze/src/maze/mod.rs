//! A maze: rules, a grid, a start and a goal; and the moves that it allows.

pub(crate) mod classic;
pub(crate) mod direction;
pub(crate) mod grid;
pub(crate) mod move_table;
pub(crate) mod moves;
pub(crate) mod numbers;
pub(crate) mod route;
pub(crate) mod state;

use std::sync::Arc;

use self::grid::{Cell, Grid};
use self::state::{Memory, State};
use crate::error::cause::{BadMaze, Thing};
use crate::error::{Fault, Result};
use crate::position::Position;
use crate::rules::{Finish, Rules};

/// Rules, a grid, a start and a goal.
///
/// As a [`StateSpace`](crate::search::StateSpace) it makes each move cell by cell, which is the
/// definition that every engine is held to.
///
/// It displays as a maze file, and `str::parse` reads one with its own rules:
///
/// ```
/// use jumpmaze::{Maze, Movement};
///
/// let maze: Maze = "version = 1\nrules = 'ice'\ngrid = 'S . G'".parse()?;
/// assert_eq!(maze.rules().movement, Movement::Slide);
/// assert_eq!(maze.to_string().parse(), Ok(maze));
/// # Ok::<(), jumpmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    rules: Arc<Rules>,
    grid: Grid,
    start: Position,
    goal: Option<Position>,
    memory: Memory,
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

    #[inline]
    pub(crate) fn placed(
        rules: Arc<Rules>,
        grid: Grid,
        start: Option<Position>,
        goal: Option<Position>,
    ) -> Result<Self> {
        let start = start.unwrap_or_else(|| rules.start.locate(grid.size()));
        let goal = match rules.finish {
            Finish::Land | Finish::Pass => goal.or_else(|| Some(rules.goal.locate(grid.size()))),
            Finish::Exit => None,
        };
        for (thing, at) in [(Thing::Start, Some(start)), (Thing::Goal, goal)] {
            let Some(at) = at else { continue };
            if !grid.contains(at) {
                return Err(BadMaze::OffGrid(thing, at).error());
            }
            if grid.may_have_walls() && grid.cell(at).is_closed() {
                return Err(BadMaze::OnWall(thing, at).error());
            }
        }
        let memory = Memory::of(&rules);
        Ok(Self {
            rules,
            grid,
            start,
            goal,
            memory,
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
            !(is_end && cell.is_closed()),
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

    /// How many states a cell has.
    #[inline]
    pub(crate) fn layers(&self) -> usize {
        self.memory.layers()
    }

    /// A number above that of every state.
    #[inline]
    pub fn states(&self) -> usize {
        self.grid.cell_count() * self.layers() + 1
    }

    /// A state's own number, which states share if the rules cannot tell them apart.
    /// Panics if it is off the grid.
    #[inline]
    pub fn number_of(&self, state: State) -> usize {
        match self.memory.layer(state) {
            Some(layer) => self.grid.index(state.position()) * self.layers() + layer,
            None => self.states() - 1,
        }
    }

    /// Whether the start is where the rules would put it.
    pub(crate) fn has_usual_start(&self) -> bool {
        self.start == self.rules.start.locate(self.grid.size())
    }

    /// Whether the goal, if there is one, is where the rules would put it.
    pub(crate) fn has_usual_goal(&self) -> bool {
        self.goal
            .is_none_or(|goal| goal == self.rules.goal.locate(self.grid.size()))
    }
}
