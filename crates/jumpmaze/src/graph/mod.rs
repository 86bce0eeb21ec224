//! One graph and one search, on which everything but the tuned engines is built.
//!
//! A [`State`] is a cell and a small memory. A move has a [`Direction`] and a cost. A [`Graph`]
//! lists the moves from a state, and [`search`] walks it:
//!
//! | For | Give it |
//! |---|---|
//! | the right search | [`Policy::RIGHT`] and [`Distances`] |
//! | a wrong search | another [`Policy`], or other [`Marks`] |
//! | a wrong move, or hints | an adapted [`Graph`] |
//! | a route, or every step | an [`Observer`], such as [`Trace`] |
//!
//! The [reference search](crate::search) shares no loop with this one, so that it can judge it.
//!
//! ```
//! use jumpmaze::{Maze, graph};
//!
//! let maze: Maze = "3 2\n2 1 1\n1 1 1\n".parse()?;
//! assert_eq!(graph::least_cost(&maze), Some(2));
//! # Ok::<(), jumpmaze::Error>(())
//! ```

mod marks;
mod queries;
mod search;
mod trace;

pub use self::marks::{Distances, Marks, Seen};
pub use self::queries::{cheapest_route, least_cost, nearest_first};
pub use self::search::{Action, Arrival, End, Fate, Found, Frontier, Observer, Policy, search};
pub use self::trace::{Step, Trace};
use crate::heading::Heading;
use crate::maze::Maze;
pub use crate::maze::direction::Direction;
use crate::maze::move_table::MoveTable;
use crate::maze::state::State;
use crate::position::Position;

/// What comes of trying one direction from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// A move.
    To {
        /// Where it leads.
        state: State,
        /// What it adds to a route's cost.
        cost: u32,
    },
    /// What the state remembers rules it out.
    Forbidden,
    /// The grid has no such move.
    Blocked,
}

/// States and the moves between them. A [`Maze`] is one, and a [`MoveTable`] is the same one with
/// every move in constant time.
pub trait Graph {
    /// The maze on which the states lie, and which numbers them.
    fn maze(&self) -> &Maze;

    /// Calls `visit` for each direction, in the order that breaks ties.
    fn links(&self, from: State, visit: impl FnMut(Direction, Link));

    /// Where routes begin.
    fn starts(&self) -> impl Iterator<Item = State> {
        std::iter::once(State::new(self.maze().start(), None))
    }

    /// Whether a route ends here.
    #[inline]
    fn ends_at(&self, state: State) -> bool {
        self.maze().finishes_at(state.position())
    }
}

impl Graph for Maze {
    #[inline]
    fn maze(&self) -> &Maze {
        self
    }

    #[inline]
    fn links(&self, from: State, visit: impl FnMut(Direction, Link)) {
        links(self, from, |at, heading| self.landing(at, heading), visit);
    }
}

impl Graph for MoveTable<'_> {
    #[inline]
    fn maze(&self) -> &Maze {
        self.maze
    }

    #[inline]
    fn links(&self, from: State, visit: impl FnMut(Direction, Link)) {
        links(
            self.maze,
            from,
            |at, heading| self.landing(at, heading),
            visit,
        );
    }
}

/// The moves of a maze from a state, given where each lands.
#[inline]
fn links(
    maze: &Maze,
    from: State,
    landing: impl Fn(Position, Heading) -> Option<Position>,
    mut visit: impl FnMut(Direction, Link),
) {
    let allowed = maze.rules().headings_after(from.heading());
    for heading in maze.rules().headings.iter() {
        let direction = Direction::from(heading);
        let link = if !allowed.contains(heading) {
            Link::Forbidden
        } else if let Some(to) = landing(from.position(), heading) {
            let state = from.after(direction, to);
            Link::To { state, cost: 1 }
        } else {
            Link::Blocked
        };
        visit(direction, link);
    }
}
