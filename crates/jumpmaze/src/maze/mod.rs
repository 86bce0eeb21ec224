//! A maze: rules, a grid, a start and a goal; and the moves that it allows.

pub(crate) mod builder;
pub(crate) mod classic;
pub(crate) mod direction;
pub(crate) mod grid;
pub(crate) mod move_table;
pub(crate) mod moves;
pub(crate) mod numbers;
pub(crate) mod route;
pub(crate) mod state;
pub(crate) mod strides;
pub(crate) mod terrain;

use std::sync::Arc;

use self::grid::Grid;
use self::state::{Memory, State};
use self::terrain::Derived;
use crate::cell::Cell;
use crate::error::cause::{BadMaze, Thing, TooLarge};
use crate::error::{Fault, Result};
use crate::parameters::Parameters;
use crate::position::Position;
use crate::rules::Rules;
use crate::statement::{EndOn, Role};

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
    parameters: Parameters,
    memory: Memory,
    /// Of the count.
    most_spent: u16,
    is_classic: bool,
    derived: Derived,
}

impl Maze {
    /// The most states that a maze may have, unless it is [classic](crate::Classic).
    pub const MAX_STATES: usize = 1 << 28;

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
        Self::with_parts(rules, grid, start, goal, Parameters::default())
    }

    /// A maze with parameters. An end that is `None` is where the rules put it, and one that they
    /// have no use for is ignored. Fails as [`Self::with_ends`] does, or past [`Self::MAX_STATES`].
    #[inline]
    pub fn with_parts(
        rules: Arc<Rules>,
        grid: Grid,
        start: Option<Position>,
        goal: Option<Position>,
        parameters: Parameters,
    ) -> Result<Self> {
        let has_one_start = !rules.has_many_starts();
        let start = start
            .filter(|_| has_one_start)
            .unwrap_or_else(|| rules.start.locate(grid.size()));
        let goal = rules
            .has_goal()
            .then(|| goal.unwrap_or_else(|| rules.goal.locate(grid.size())));
        let [start_on, goal_on] = rules.ends_on();
        for (thing, at, may_be_on) in [
            (Thing::Start, has_one_start.then_some(start), start_on),
            (Thing::Goal, goal, goal_on),
        ] {
            let Some(at) = at else { continue };
            if !grid.contains(at) {
                return Err(BadMaze::OffGrid(thing, at).error());
            }
            if grid.may_have_walls() && grid.cell(at).is_closed() && may_be_on != EndOn::Any {
                return Err(BadMaze::OnWall(thing, at).error());
            }
        }
        let is_classic = rules.is_classic();
        let most_spent = rules.most_spent(|amount| parameters.value(amount));
        if !is_classic && !rules.has_room_for(grid.cell_count(), most_spent) {
            return Err(TooLarge::States.error());
        }
        Ok(Self {
            memory: Memory::of(&rules),
            most_spent: most_spent as u16,
            is_classic,
            derived: Derived::default(),
            rules,
            grid,
            start,
            goal,
            parameters,
        })
    }

    /// The same grid, ends and parameters under other rules.
    pub fn with_rules(&self, rules: impl Into<Arc<Rules>>) -> Result<Self> {
        Self::with_parts(
            rules.into(),
            self.grid.clone(),
            Some(self.start),
            self.goal,
            self.parameters,
        )
    }

    /// The same rules and parameters, on another grid.
    pub fn with_grid(&self, grid: Grid, start: Position, goal: Option<Position>) -> Result<Self> {
        Self::with_parts(
            Arc::clone(&self.rules),
            grid,
            Some(start),
            goal,
            self.parameters,
        )
    }

    /// The same, with other parameters.
    pub fn with_parameters(&self, parameters: Parameters) -> Result<Self> {
        Self::with_parts(
            Arc::clone(&self.rules),
            self.grid.clone(),
            Some(self.start),
            self.goal,
            parameters,
        )
    }

    /// The numbers that the case gives its rules.
    pub fn parameters(&self) -> Parameters {
        self.parameters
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
        assert!(
            !cell.is_closed() || self.may_be_wall(at),
            "the start and the goal stay open"
        );
        self.grid.set(at, cell);
        self.derived.places.take();
    }

    /// False of the start and the goal, unless the problem lets them be walls.
    #[inline]
    pub fn may_be_wall(&self, at: Position) -> bool {
        let [start_on, goal_on] = self.rules.ends_on();
        (self.only_start() != Some(at) || start_on == EndOn::Any)
            && (self.goal != Some(at) || goal_on == EndOn::Any)
    }

    /// Where routes start, unless a sign marks [several starts](Self::start_cells).
    #[inline]
    pub fn start(&self) -> Position {
        self.start
    }

    /// The same, or `None` if it does.
    #[inline]
    pub fn only_start(&self) -> Option<Position> {
        (self.is_classic || !self.rules.has_many_starts()).then_some(self.start)
    }

    /// Every start, row by row.
    pub fn start_cells(&self) -> &[Position] {
        let is_for_starts = |sign: &crate::statement::Sign| sign.terrain.role == Role::Starts;
        match self.rules.legend().signs().iter().position(is_for_starts) {
            Some(sign) => self.places_of(sign),
            None => std::slice::from_ref(&self.start),
        }
    }

    /// Where routes finish; `None` under rules that finish on any exit, or ask about every cell.
    #[inline]
    pub fn goal(&self) -> Option<Position> {
        self.goal
    }

    /// Whether resting here finishes a route. A goal on a spring or a wall never does.
    #[inline]
    pub fn finishes_at(&self, at: Position) -> bool {
        match self.goal {
            Some(goal) => {
                at == goal
                    && !matches!(
                        self.grid.cell(at),
                        Cell::Spring(_) | Cell::Wall | Cell::WallSign(_)
                    )
            }
            None => self.grid.cell(at) == Cell::Exit,
        }
    }

    /// How many states a cell has, apart from the count.
    #[inline]
    pub(crate) fn layers(&self) -> usize {
        self.memory.layers()
    }

    /// A number above that of every state.
    #[inline]
    pub fn states(&self) -> usize {
        self.slots() * (usize::from(self.most_spent) + 1)
    }

    /// A state's own number, which states share if the rules cannot tell them apart.
    /// Panics if it is off the grid.
    #[inline]
    pub fn number_of(&self, state: State) -> usize {
        let spent = state.spent().min(self.most_spent);
        self.slot_of(state) * (usize::from(self.most_spent) + 1) + usize::from(spent)
    }

    /// [`Self::states`], as if there were no count.
    #[inline]
    pub(crate) fn slots(&self) -> usize {
        // Teleports and several starts let a state with no last heading be on any cell.
        let is_alone = self.is_classic || self.memory == Memory::Nothing;
        self.grid.cell_count() * self.layers() + if is_alone { 1 } else { self.grid.cell_count() }
    }

    /// [`Self::number_of`], as if there were no count.
    #[inline]
    pub(crate) fn slot_of(&self, state: State) -> usize {
        let cell = self.grid.index(state.position());
        match self.memory.layer(state) {
            Some(layer) => cell * self.layers() + layer,
            None => self.grid.cell_count() * self.layers() + if self.is_classic { 0 } else { cell },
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
