//! The solver, and its choice of search from the properties of the rules and the grid.

mod answer;
mod castle;
pub(crate) mod general;
mod guide;
mod memory;
mod offsets;
mod outcome;
mod queue;
mod springs;
mod tally;
mod tiles;

use std::fmt;

use fearless_simd::Level;

pub use self::answer::Answer;
use self::castle::is_castle;
use self::guide::{Guide, first_route};
use self::outcome::{Finding, Outcome};
use self::tally::tally;
pub use self::tally::{Fork, Tally};
use crate::graph::Graph;
use crate::heading::Heading;
use crate::maze::Maze;
use crate::maze::classic::Classic;
use crate::maze::move_table::MoveTable;
use crate::maze::route::Route;
use crate::maze::state::State;
use crate::rules::Question;
use crate::search::{self, Count};

/// The queue's trial may expand this many cells, and one more for every so many of the grid: a
/// small share of what laying tiles would cost.
const TRIAL_CELLS: usize = 16;
const CELLS_FOR_ONE_MORE: usize = 4096;

/// Which code searches. All engines give the same answers and the same routes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The tuned searches, on the widest vectors that this processor has.
    #[default]
    Fast,
    /// The tuned searches, on plain words.
    Portable,
    /// The plain [breadth-first search](crate::search) over cells and headings.
    Reference,
}

impl Engine {
    pub(crate) fn vectors(self) -> Option<Level> {
        (self != Self::Portable).then(Level::new)
    }
}

/// Solves mazes exactly, and keeps its memory from one to the next. Except on [`Engine::Reference`],
/// it finds the fewest moves in time linear in a maze's size.
#[derive(Default)]
pub struct Solver {
    engine: Engine,
    queue: queue::Queue,
    offsets: offsets::Offsets,
    springs: springs::Springs,
    jump_tiles: tiles::jumps::JumpTiles,
    spring_tiles: tiles::springs::SpringTiles,
}

impl Solver {
    /// A solver on the default engine.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver on this engine.
    pub fn with_engine(engine: Engine) -> Self {
        Self {
            engine,
            ..Self::default()
        }
    }

    /// The fewest moves from the start to the goal, if there is a route; or the least cost, where
    /// moves have costs.
    pub fn fewest_moves(&mut self, maze: &Maze) -> Option<u64> {
        match (self.engine, maze.as_classic()) {
            (Engine::Reference, Some(_)) => search::fewest_moves(maze),
            (Engine::Reference, None) => Some(
                search::cheapest_first(maze)
                    .find(|&(state, _)| maze.ends_at(state))?
                    .1,
            ),
            (_, Some(classic)) => self.tuned(classic),
            (_, None) => match self.offsets.least_cost(maze) {
                Outcome::GaveUp => general::Search::least_cost(maze),
                outcome => outcome.found(),
            },
        }
    }

    /// A shortest route, if there is one. Of several, it is the one whose heading comes first,
    /// clockwise from north, at the move where they first part. Unless the maze is [`Classic`], it
    /// is any of them, and the same on every engine.
    pub fn route(&mut self, maze: &Maze) -> Option<Route> {
        let along = |states: Vec<State>| states.into_iter().filter_map(State::heading).collect();
        let headings: Vec<Heading> = match (self.engine, maze.as_classic()) {
            (_, None) => {
                return Some(Route::through(
                    maze,
                    &general::Search::route(maze, maze.starts())?,
                ));
            }
            (Engine::Reference, _) => along(search::shortest_route(maze)?),
            (_, Some(classic)) => self.tuned(classic)?,
        };
        Some(Route::follow(maze, headings))
    }

    /// For each cell, row by row, the fewest moves from the start to rest on it, if any do.
    /// Routes end at the goal, so nothing is reached by way of it. Where moves have costs it is the
    /// least cost, and `u32::MAX` if that is more.
    pub fn distances(&mut self, maze: &Maze) -> Vec<Option<u32>> {
        if let Some(classic) = maze.as_classic()
            && self.engine != Engine::Reference
        {
            return self.queue.distances(&classic);
        }
        let narrow = |distance: u64| distance.try_into().unwrap_or(u32::MAX);
        self.costs(maze)
            .into_iter()
            .map(|cost| cost.map(narrow))
            .collect()
    }

    fn costs(&mut self, maze: &Maze) -> Vec<Option<u64>> {
        if self.engine != Engine::Reference
            && let Some(costs) = self.offsets.costs(maze)
        {
            return costs;
        }
        let mut costs = vec![None; maze.grid().cell_count()];
        let mut reach = |state: State, cost: u64| {
            costs[maze.grid().index(state.position())].get_or_insert(cost);
        };
        match self.engine {
            Engine::Reference => {
                search::cheapest_first(maze).for_each(|(state, cost)| reach(state, cost))
            }
            Engine::Fast | Engine::Portable => general::Search::everywhere(maze, reach),
        }
        costs
    }

    /// The answer to the question that the maze's rules ask.
    pub fn answer(&mut self, maze: &Maze) -> Answer {
        let counted = |count: Option<Count>| count.map_or(Answer::InfiniteRoutes, Answer::Routes);
        match maze.rules().question {
            Question::FewestMoves | Question::HasRoute => {
                Answer::of_cost(maze, self.fewest_moves(maze))
            }
            Question::Table | Question::Farthest => Answer::of_distances(maze, &self.costs(maze)),
            Question::CountRoutes if self.engine == Engine::Reference => {
                counted(search::count_routes(maze))
            }
            Question::CountRoutes => counted(search::count_routes(&MoveTable::new(maze))),
        }
    }

    fn tuned<T: Finding>(&mut self, classic: Classic) -> Option<T> {
        let maze = &*classic;
        if maze.finishes_at(maze.start()) {
            return Some(T::new(0, Vec::new));
        }
        let mut outcome = Outcome::GaveUp;
        // A city's tiles take a while to lay, so a queue first sees whether a few moves settle it.
        if tiles::jumps::suits(maze) {
            let trial = TRIAL_CELLS + maze.grid().cell_count() / CELLS_FOR_ONE_MORE;
            outcome = self.queue.search(maze, trial);
        }
        let by_tiles = |(moves, guide): (u32, &dyn Guide)| {
            T::new(moves.into(), || first_route(maze, guide, moves))
        };
        let mut outcome = outcome.or(|| self.tiles(maze, T::NEEDS_ROUTE).map(by_tiles));
        if !T::NEEDS_ROUTE && !is_castle(maze) {
            outcome = outcome.or(|| {
                self.offsets
                    .least_cost(maze)
                    .map(|moves| T::new(moves, Vec::new))
            });
        }
        let by_a_queue = || match maze.goal() {
            Some(goal) if is_castle(maze) => self.springs.search(maze, goal),
            _ => self.queue.search(maze, usize::MAX),
        };
        outcome.or(by_a_queue).found()
    }

    /// Gives up unless some tiles suit the maze. The guide is of use only with `record`.
    fn tiles(&mut self, maze: &Maze, record: bool) -> Outcome<(u32, &dyn Guide)> {
        let vectors = self.engine.vectors();
        match maze.goal() {
            Some(goal) if !maze.finishes_at(goal) => Outcome::NoRoute,
            Some(goal) if tiles::springs::suits(maze) => {
                let outcome = self.spring_tiles.search(vectors, maze, goal, record);
                outcome.map(|moves| (moves, self.spring_tiles.guide()))
            }
            Some(_) if tiles::jumps::suits(maze) => {
                let outcome = self.jump_tiles.search(vectors, maze, record);
                outcome.map(|moves| (moves, self.jump_tiles.guide()))
            }
            _ => Outcome::GaveUp,
        }
    }
}

/// The number of [`search::count_shortest_routes`], by the tuned searches, and where routes part.
/// Like that, it takes no account of costs, or of any start but the first.
pub fn tally_shortest_routes(maze: &Maze) -> Tally {
    if maze.as_classic().is_none() {
        let routes = search::count_shortest_routes(&MoveTable::new(maze));
        return Tally { routes, fork: None };
    }
    if maze.finishes_at(maze.start()) {
        return Tally {
            routes: Count(1u8.into()),
            fork: None,
        };
    }
    let mut solver = Solver::new();
    let by_tiles = solver.tiles(maze, true);
    let outcome = by_tiles.map(|(moves, guide)| tally(maze, guide, moves));
    let by_the_queue = || {
        let route = solver.queue.search::<Vec<Heading>>(maze, usize::MAX);
        route.map(|route| tally(maze, &solver.queue.guide(maze), route.len() as u32))
    };
    outcome.or(by_the_queue).found().unwrap_or_default()
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("engine", &self.engine)
            .finish_non_exhaustive()
    }
}
