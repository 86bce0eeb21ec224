//! A table for a terminal.

use super::layout::{left_aligned, right_aligned, width};

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Right,
}

/// Each column is as wide as its widest cell, two spaces from the next.
pub fn columns(rows: &[Vec<String>], aligns: &[Align]) -> String {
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

pub fn row(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|&cell| cell.to_owned()).collect()
}
