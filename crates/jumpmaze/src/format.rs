//! The names of the formats in which mazes are written.

use std::fmt;
use std::ops::RangeInclusive;

/// A way of writing mazes as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Devil's City: `columns rows`, then the rows of numbers.
    City,
    /// Magic Gourd: `rows columns`, the number of springs, `row column power` for each, the
    /// start, and the gourd.
    Gourd,
    /// Grid: `rows columns`, then the rows of digits.
    Grid,
    /// Pascal's Travels: the side of a square, then its rows of digits; `-1` ends the file.
    Pascal,
    /// Rows of cells and nothing else.
    Bare,
    /// A maze file: TOML that holds rules and grids.
    Maze,
}

/// What a contest's statement allows in an input. [`Reader`](crate::Reader) takes far more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The number of rows, and of columns.
    pub sides: RangeInclusive<usize>,
    /// A cell's number or a spring's power.
    pub numbers: RangeInclusive<u32>,
    /// The most cases in one input.
    pub cases: usize,
}

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        [
            Self::City,
            Self::Gourd,
            Self::Grid,
            Self::Pascal,
            Self::Bare,
            Self::Maze,
        ]
        .into_iter()
    }

    /// Its name in rules files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::City => "city",
            Self::Gourd => "gourd",
            Self::Grid => "grid",
            Self::Pascal => "pascal",
            Self::Bare => "bare",
            Self::Maze => "maze",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
