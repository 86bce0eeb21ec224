//! Which of its moves a state makes.

use crate::heading::Heading;
use crate::language::Language;

/// Tells the moves from a state apart. Searches, traces, reports and pictures know a move only by
/// this, so that a move which is no heading, such as a knight's, need be named and drawn only here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Direction(Heading);

impl From<Heading> for Direction {
    #[inline]
    fn from(heading: Heading) -> Self {
        Self(heading)
    }
}

impl Direction {
    /// What it is in a [classic](crate::Classic) maze.
    #[inline]
    pub fn heading(self) -> Heading {
        self.0
    }

    /// Which way it points, in rows down and columns right.
    pub fn offset(self) -> (isize, isize) {
        self.0.step()
    }

    /// The sign that stands for it beside a cell.
    pub fn arrow(self) -> char {
        self.0.arrow()
    }

    /// Its name in a sentence.
    pub fn name(self, language: Language) -> &'static str {
        self.0.name(language)
    }
}
