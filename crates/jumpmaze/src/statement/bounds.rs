//! The limits of a contest problem.

use std::ops::RangeInclusive;

/// What an input may hold. A range without a stated top ends at `usize::MAX`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// `1..=1` if the layout has one row; the same as `cols` if it has a side.
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    pub cells: RangeInclusive<usize>,
    /// `1..=1` if the layout has one case.
    pub cases: RangeInclusive<usize>,
    pub springs: RangeInclusive<usize>,
    /// Of a cell, or of a spring's power.
    pub smallest_number: u32,
    pub largest_number: Largest,
    /// How the goal's cell is written, whatever the other numbers may be. A negative one is 0 in
    /// the maze.
    pub goal_holds: Option<i64>,
    /// A bound on an answer that is a number.
    pub answer_below: Option<u64>,
    pub springs_off_border: bool,
    /// Whether the start and the goal keep off each other and off the springs. Two springs never
    /// share a cell.
    pub positions_differ: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Largest {
    Number(u32),
    Rows,
    Columns,
}
