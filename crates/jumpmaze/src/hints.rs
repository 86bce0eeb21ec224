//! How far the goal is from every state, for a game that shows it or gives hints.

use std::fmt;

use crate::engine::general::Search;
use crate::graph::{Action, Direction, Graph, Link, Observer, Policy, Seen, search};
use crate::heading::Heading;
use crate::maze::Maze;
use crate::maze::move_table::MoveTable;
use crate::maze::moves::Move;
use crate::maze::route::Route;
use crate::maze::state::State;
use crate::position::Position;

const HEADINGS: usize = Heading::ALL.len();
/// No distance, or no move. A grid has at most 2^31 moves, so every real one is smaller.
const NONE: u32 = u32::MAX;

/// The best way on from every state of a maze, whether or not a route can reach it.
///
/// It is made in time linear in the maze's size, and keeps 32 bytes a cell and a copy of the maze.
/// Unless the maze is [classic](crate::Classic): then each question is a search of its own.
///
/// ```
/// use jumpmaze::{Hints, Maze, State};
///
/// let maze: Maze = "3 2\n2 1 1\n1 1 1\n".parse()?;
/// let hints = Hints::new(&maze);
/// let mut state = State::new(maze.start(), None);
/// assert_eq!(hints.moves_left(state), Some(2));
/// while let Some(hint) = hints.hint(state) {
///     assert!(maze.legal_moves(state).any(|legal| legal == hint));
///     state = hint.state_after();
/// }
/// assert!(maze.finishes_at(state.position()));
/// # Ok::<(), jumpmaze::Error>(())
/// ```
#[derive(Clone)]
pub struct Hints {
    maze: Maze,
    /// For each cell and heading: the fewest moves to finish, if that move is the first.
    by_move: Vec<u32>,
}

/// A maze with every move turned round, from its goals. A move is numbered by its cell and heading.
struct Reversed<'m> {
    maze: &'m Maze,
    /// The moves that lead to each state, as linked lists.
    first: Vec<u32>,
    next: Vec<u32>,
}

impl<'m> Reversed<'m> {
    fn of(maze: &'m Maze) -> Self {
        let grid = maze.grid();
        let table = MoveTable::new(maze);
        let mut first = vec![NONE; maze.states()];
        let mut next = vec![NONE; grid.cell_count() * HEADINGS];
        for from in grid.positions().filter(|&from| !maze.finishes_at(from)) {
            for heading in maze.rules().headings.iter() {
                if let Some(to) = table.landing(from, heading) {
                    let number = grid.index(from) * HEADINGS + heading as usize;
                    let state = maze.number_of(State::new(to, Some(heading)));
                    next[number] = std::mem::replace(&mut first[state], number as u32);
                }
            }
        }
        Self { maze, first, next }
    }

    fn moves_into(&self, state: State) -> impl Iterator<Item = usize> {
        let listed = |number: u32| (number != NONE).then_some(number as usize);
        let first = listed(self.first[self.maze.number_of(state)]);
        std::iter::successors(first, move |&number| listed(self.next[number]))
    }

    /// One state of a cell for each heading that may have entered it.
    fn states_on(&self, at: Position) -> impl Iterator<Item = State> {
        let headings = self.maze.rules().headings.iter();
        headings.map(move |entered| State::new(at, Some(entered)))
    }
}

impl Graph for Reversed<'_> {
    fn maze(&self) -> &Maze {
        self.maze
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        let cells = self.maze.grid().positions();
        let goals = cells.filter(|&at| self.maze.finishes_at(at));
        goals.flat_map(|goal| self.states_on(goal))
    }

    fn ends_at(&self, _: State) -> bool {
        false
    }

    fn links(&self, after: State, mut visit: impl FnMut(Direction, Link)) {
        for number in self.moves_into(after) {
            let heading = Heading::ALL[number % HEADINGS];
            let from = self.maze.grid().size().position(number / HEADINGS);
            for state in self.states_on(from) {
                if self
                    .maze
                    .rules()
                    .headings_after(state.heading())
                    .contains(heading)
                {
                    visit(heading.into(), Link::To { state, cost: 1 });
                }
            }
        }
    }
}

/// Writes down how many moves are left by each move into the state that is taken.
struct MovesLeft<'r> {
    reversed: &'r Reversed<'r>,
    by_move: Vec<u32>,
}

impl Observer for MovesLeft<'_> {
    fn taken(&mut self, _: usize, state: State, distance: u64, _: Action) {
        for number in self.reversed.moves_into(state) {
            self.by_move[number] = distance as u32 + 1;
        }
    }
}

impl Hints {
    /// Searches the whole maze once, backwards from the goal.
    pub fn new(maze: &Maze) -> Self {
        if maze.as_classic().is_none() {
            return Self {
                maze: maze.clone(),
                by_move: Vec::new(),
            };
        }
        let reversed = &Reversed::of(maze);
        let by_move = vec![NONE; reversed.next.len()];
        let mut left = MovesLeft { reversed, by_move };
        search(
            reversed,
            Policy::EXHAUSTIVE,
            &mut Seen::new(maze),
            &mut left,
        );
        Self {
            maze: maze.clone(),
            by_move: left.by_move,
        }
    }

    /// The fewest moves from `state` to the goal, which is 0 once it has finished.
    /// `None` if there is no route from there, or it is off the grid.
    pub fn moves_left(&self, state: State) -> Option<u64> {
        let at = state.position();
        if self.maze.grid().contains(at) && self.maze.finishes_at(at) {
            return Some(0);
        }
        if self.by_move.is_empty() {
            return Some(self.searched(state)?.cost());
        }
        let (moves, _) = self.best(state)?;
        Some(moves.into())
    }

    /// The first move of a shortest route from `state`; `None` if it has finished or cannot.
    /// Ties are broken as [`Solver::route`](crate::Solver::route) breaks them.
    pub fn hint(&self, state: State) -> Option<Move> {
        if self.by_move.is_empty() {
            return self.searched(state)?.moves().first().cloned();
        }
        let (_, heading) = self.best(state)?;
        self.maze.make_move(state.position(), heading)
    }

    fn searched(&self, state: State) -> Option<Route> {
        let grid = self.maze.grid();
        let can_stand = grid.contains(state.position()) && !grid.cell(state.position()).is_closed();
        let states = Search::route(&self.maze, can_stand.then_some(state).into_iter())?;
        Some(Route::through(&self.maze, &states))
    }

    /// The fewest moves left, and the first heading that finishes in so many.
    #[doc(hidden)]
    pub fn best(&self, state: State) -> Option<(u32, Heading)> {
        let grid = self.maze.grid();
        if !grid.contains(state.position()) {
            return None;
        }
        let moves = &self.by_move[grid.index(state.position()) * HEADINGS..];
        let allowed = self.maze.rules().headings_after(state.heading());
        let best = allowed
            .iter()
            .map(|heading| (moves[heading as usize], heading))
            .min();
        best.filter(|&(moves, _)| moves != NONE)
    }
}

impl fmt::Debug for Hints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hints")
            .field("maze", &self.maze)
            .finish_non_exhaustive()
    }
}
