//! The names of the formats in which mazes are written.

use std::fmt;

/// A way of writing mazes as text. A contest format is the input of the built-in of the same name.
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
