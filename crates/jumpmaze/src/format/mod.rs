//! The formats in which mazes are written: reading generously, checking strictly, and writing.

mod bare;
mod detect;
mod gourd;
mod header;
mod maze_file;
mod reader;
mod strict;
mod table;
mod text;
mod write;

use std::fmt;
use std::ops::RangeInclusive;

pub use reader::Reader;
pub use text::read_text;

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

/// What a contest's statement allows in an input. [`Reader`] takes far more.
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
    const ALL: [Self; 6] = [
        Self::City,
        Self::Gourd,
        Self::Grid,
        Self::Pascal,
        Self::Bare,
        Self::Maze,
    ];

    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    /// Its name in rules files and on the command line.
    pub fn name(self) -> &'static str {
        ["city", "gourd", "grid", "pascal", "bare", "maze"][self as usize]
    }

    /// The statement's limits, if this is a contest format.
    pub fn limits(self) -> Option<Limits> {
        let (sides, numbers, cases) = match self {
            Self::City => (1..=100, 1..=13, 1),
            Self::Gourd => (3..=100, 1..=u32::MAX, usize::MAX),
            Self::Grid => (1..=500, 0..=9, 1),
            Self::Pascal => (4..=34, 0..=9, 30),
            Self::Bare | Self::Maze => return None,
        };
        Some(Limits {
            sides,
            numbers,
            cases,
        })
    }

    /// The numbers that open a case of this size.
    fn header(self, rows: usize, cols: usize) -> Vec<usize> {
        match self {
            Self::City => vec![cols, rows],
            Self::Pascal => vec![rows],
            _ => vec![rows, cols],
        }
    }

    fn header_in_words(self) -> &'static str {
        match self {
            Self::City => "columns, then rows",
            Self::Pascal => "the side of the square",
            _ => "rows, then columns",
        }
    }

    fn header_len(self) -> usize {
        if self == Self::Pascal { 1 } else { 2 }
    }

    /// The rows and columns that a header stands for.
    fn size(self, first: usize, last: usize) -> (usize, usize) {
        if self == Self::City {
            (last, first)
        } else {
            (first, last)
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
