//! A table for a terminal.

use super::layout::left_aligned;
use super::layout::right_aligned;
use super::layout::width;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Left,
    Right,
}

/// Each column is as wide as its widest cell, two spaces from the next.
pub(crate) fn columns(rows: &[Vec<String>], aligns: &[Align]) -> String {
    let widest = |column: usize| {
        rows.iter()
            .map(|row| width(&row[column]))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..aligns.len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let cell = |column: usize| match aligns[column] {
            Align::Left => left_aligned(&row[column], widths[column]),
            Align::Right => right_aligned(&row[column], widths[column]),
        };
        let cells: Vec<String> = (0..aligns.len()).map(cell).collect();
        format!("{}\n", cells.join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

pub(crate) fn row(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|&cell| cell.to_owned()).collect()
}
