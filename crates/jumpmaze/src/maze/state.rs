//! All that decides what can happen next: a cell, and a small memory.

use super::direction::Direction;
use crate::heading::Heading;
use crate::position::Position;
use crate::rules::Rules;

/// Where one rests, and what is remembered of the route that led there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    row: u32,
    col: u32,
    last: Option<Direction>,
}

impl State {
    /// Resting on `at` after a move in `heading`, or before any move, with nothing else remembered.
    #[inline]
    pub fn new(at: Position, heading: Option<Heading>) -> Self {
        let narrow = |n| u32::try_from(n).unwrap_or(u32::MAX);
        Self {
            row: narrow(at.row),
            col: narrow(at.col),
            last: heading.map(Direction::from),
        }
    }

    /// The state after a move from this one. A graph makes its states only so, and so loses no
    /// part of the memory.
    #[inline]
    pub fn after(self, direction: Direction, to: Position) -> Self {
        Self {
            last: Some(direction),
            ..self.moved_to(to)
        }
    }

    /// The same memory on another cell.
    #[inline]
    pub fn moved_to(self, at: Position) -> Self {
        let Self { row, col, .. } = Self::new(at, None);
        Self { row, col, ..self }
    }

    /// The cell.
    #[inline]
    pub fn position(self) -> Position {
        Position::new(self.row as usize, self.col as usize)
    }

    /// The direction of the last move; `None` at the start.
    #[inline]
    pub fn direction(self) -> Option<Direction> {
        self.last
    }

    /// The same, as a heading.
    #[inline]
    pub fn heading(self) -> Option<Heading> {
        self.last.map(Direction::heading)
    }
}

/// The part of a state's memory that some rules use. A maze has a layer of states for each value
/// that it can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Memory {
    Nothing,
    /// Whether a move has been made, since the first has fewer choices.
    HasMoved,
    LastDirection,
}

impl Memory {
    pub fn of(rules: &Rules) -> Self {
        if rules.remembers_heading() {
            Self::LastDirection
        } else if rules.opens_freely() {
            Self::Nothing
        } else {
            Self::HasMoved
        }
    }

    #[inline]
    pub fn layers(self) -> usize {
        match self {
            Self::Nothing | Self::HasMoved => 1,
            Self::LastDirection => Heading::ALL.len(),
        }
    }

    /// `None` for a start that is unlike any later state on its cell.
    #[inline]
    pub fn layer(self, state: State) -> Option<usize> {
        let State {
            row: _,
            col: _,
            last,
        } = state;
        match self {
            Self::Nothing => Some(0),
            Self::HasMoved => last.map(|_| 0),
            Self::LastDirection => last.map(|last| last.heading() as usize),
        }
    }
}
