//! States, moves and routes: what a search walks over and what it returns.

use crate::{Heading, Maze, Position};

/// Where one rests, and the heading of the move that led there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    row: u32,
    col: u32,
    heading: Option<Heading>,
}

impl State {
    /// Resting on `at` after a move in `heading`, or before any move.
    #[inline]
    pub fn new(at: Position, heading: Option<Heading>) -> Self {
        let narrow = |n| u32::try_from(n).unwrap_or(u32::MAX);
        Self {
            row: narrow(at.row),
            col: narrow(at.col),
            heading,
        }
    }

    /// The cell.
    #[inline]
    pub fn position(self) -> Position {
        Position::new(self.row as usize, self.col as usize)
    }

    /// The heading of the last move; `None` at the start.
    #[inline]
    pub fn heading(self) -> Option<Heading> {
        self.heading
    }
}

/// One move, from rest to rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Where it begins.
    pub from: Position,
    /// Which way it goes.
    pub heading: Heading,
    /// The cells covered before any spring takes over.
    pub length: u32,
    /// A flight for each spring that it meets, in order.
    pub flights: Vec<Flight>,
    /// Whether a wall or the edge ended it.
    pub stopped: bool,
    /// Where it comes to rest.
    pub to: Position,
}

/// From a spring to where that spring throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flight {
    /// The spring.
    pub from: Position,
    /// The cells covered: the spring's power, unless something was in the way.
    pub length: u32,
    /// Where the flight ends.
    pub to: Position,
}

/// The moves from a maze's start to its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Position,
    moves: Vec<Move>,
}

impl Route {
    /// Spells out the route that a search found as headings.
    pub(crate) fn follow(maze: &Maze, headings: impl IntoIterator<Item = Heading>) -> Self {
        let mut at = maze.start();
        let make = |heading| {
            let made = maze
                .make_move(at, heading)
                .expect("engines return legal moves");
            at = made.to;
            made
        };
        Self {
            start: maze.start(),
            moves: headings.into_iter().map(make).collect(),
        }
    }

    /// The moves in order; none if the start is the goal.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The cells rested on, from the start to the goal.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        std::iter::once(self.start).chain(self.moves.iter().map(|made| made.to))
    }
}
