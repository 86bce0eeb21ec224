//! A cell's place, and the size of a grid.

use std::fmt;

use crate::language::{Language, say};

/// A cell's place, counted from 0. It displays counted from 1, as `row 1, column 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Position {
    /// The position in this row and column.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// "row 2, column 3", where the first row and column are called `first`.
    pub fn in_words(self, first: usize, language: Language) -> String {
        let [row, col] = [self.row, self.col].map(|index| index as u128 + first as u128);
        say!(
            language,
            "row {row}, column {col}",
            "第 {row} 行第 {col} 列"
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(1, Language::English))
    }
}

/// The most cells that a grid may have.
pub(crate) const MAX_CELLS: usize = 1 << 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    #[inline]
    pub fn cells(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    #[inline]
    pub fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// The position of the cell that has `index` cells before it, row by row.
    pub fn position(self, index: usize) -> Position {
        Position::new(index / self.cols, index % self.cols)
    }

    /// Whether the position is on the grid, with at least `margin` cells between it and the edge.
    #[inline]
    pub fn has_inside(self, at: Position, margin: usize) -> bool {
        (margin..self.rows.saturating_sub(margin)).contains(&at.row)
            && (margin..self.cols.saturating_sub(margin)).contains(&at.col)
    }
}
