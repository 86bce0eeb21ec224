//! What a search returns.

use super::Maze;
use super::moves::Move;
use crate::heading::Heading;
use crate::position::Position;

/// The moves from a maze's start to its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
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

    /// The answer that it gives. Every move costs 1 so far, so this is their number.
    pub fn cost(&self) -> usize {
        self.moves.len()
    }

    /// The cells rested on, from the start to the goal.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        std::iter::once(self.start).chain(self.moves.iter().map(|made| made.to))
    }
}
