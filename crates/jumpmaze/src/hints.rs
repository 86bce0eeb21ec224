//! How far the goal is from every state, for a game that shows it or gives hints.

use std::collections::VecDeque;
use std::fmt;

use crate::heading::Heading;
use crate::maze::Maze;
use crate::maze::move_table::MoveTable;
use crate::maze::moves::Move;
use crate::maze::state::State;

const HEADINGS: usize = Heading::ALL.len();
/// No distance, or no move. A grid has at most 2^31 moves, so every real one is smaller.
const NONE: u32 = u32::MAX;

/// The best way on from every state of a maze, whether or not a route can reach it.
///
/// It is made in time linear in the maze's size, and keeps 32 bytes a cell and a copy of the maze.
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

/// The moves that lead to each state, as linked lists. A move is numbered by its cell and heading,
/// and a state by its cell and, if the rules remember it, the heading that entered it.
struct Arrivals {
    first: Vec<u32>,
    next: Vec<u32>,
}

fn state_number(maze: &Maze, cell: usize, entered: Heading) -> usize {
    cell * maze.layers + entered as usize % maze.layers
}

impl Arrivals {
    fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let table = MoveTable::new(maze);
        let mut first = vec![NONE; grid.cell_count() * maze.layers];
        let mut next = vec![NONE; grid.cell_count() * HEADINGS];
        for from in grid.positions().filter(|&from| !maze.finishes_at(from)) {
            for heading in maze.rules().headings.iter() {
                if let Some(to) = table.landing(from, heading) {
                    let number = grid.index(from) * HEADINGS + heading as usize;
                    let state = state_number(maze, grid.index(to), heading);
                    next[number] = first[state];
                    first[state] = number as u32;
                }
            }
        }
        Self { first, next }
    }
}

impl Hints {
    /// Searches the whole maze once, backwards from the goal.
    pub fn new(maze: &Maze) -> Self {
        let rules = maze.rules();
        let grid = maze.grid();
        let Arrivals { mut first, next } = Arrivals::of(maze);
        let mut by_move = vec![NONE; next.len()];
        // The first of a state's arrivals, and its distance. Taking the list marks the state as seen.
        let mut queue = VecDeque::new();
        let mut reach = |queue: &mut VecDeque<_>, cell, entered, moves_left: u32| {
            let arrival = std::mem::replace(&mut first[state_number(maze, cell, entered)], NONE);
            if arrival != NONE {
                queue.push_back((arrival, moves_left));
            }
        };
        for goal in grid.positions().filter(|&at| maze.finishes_at(at)) {
            for entered in rules.headings.iter() {
                reach(&mut queue, grid.index(goal), entered, 0);
            }
        }
        while let Some((mut arrival, moves_left)) = queue.pop_front() {
            while arrival != NONE {
                let number = arrival as usize;
                by_move[number] = moves_left + 1;
                let heading = Heading::ALL[number % HEADINGS];
                for entered in rules.headings.iter() {
                    if rules.headings_after(Some(entered)).contains(heading) {
                        reach(&mut queue, number / HEADINGS, entered, moves_left + 1);
                    }
                }
                arrival = next[number];
            }
        }
        Self {
            maze: maze.clone(),
            by_move,
        }
    }

    /// The fewest moves from `state` to the goal, which is 0 once it has finished.
    /// `None` if there is no route from there, or it is off the grid.
    pub fn moves_left(&self, state: State) -> Option<u64> {
        let at = state.position();
        if self.maze.grid().contains(at) && self.maze.finishes_at(at) {
            return Some(0);
        }
        let (moves, _) = self.best(state)?;
        Some(moves.into())
    }

    /// The first move of a shortest route from `state`; `None` if it has finished or cannot.
    /// Ties are broken as [`Solver::route`](crate::Solver::route) breaks them.
    pub fn hint(&self, state: State) -> Option<Move> {
        let (_, heading) = self.best(state)?;
        self.maze.make_move(state.position(), heading)
    }

    /// The fewest moves left, and the first heading that finishes in so many.
    fn best(&self, state: State) -> Option<(u32, Heading)> {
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
