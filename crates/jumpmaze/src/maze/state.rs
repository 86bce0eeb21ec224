//! All that decides what can happen next.

use crate::heading::Heading;
use crate::position::Position;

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
