//! The fields that have been read of one case.

use super::layout::{Field, Layout};
use crate::position::Size;

#[derive(Clone, Copy, Default)]
pub(crate) struct Values {
    numbers: [u32; Field::ALL.len()],
    /// 0 for a field that has not been read.
    lines: [u64; Field::ALL.len()],
}

#[derive(Clone, Copy)]
pub(crate) struct Value {
    pub number: u32,
    pub line: u64,
}

/// A position as it is written, and the line that completes it.
#[derive(Clone, Copy)]
pub(crate) struct Coordinates {
    pub row: u32,
    pub col: u32,
    pub line: u64,
}

impl Values {
    #[inline]
    pub fn set(&mut self, field: Field, number: u32, line: u64) {
        self.numbers[field as usize] = number;
        self.lines[field as usize] = line;
    }

    #[inline]
    pub fn get(&self, field: Field) -> Option<Value> {
        let number = self.numbers[field as usize];
        let line = self.lines[field as usize];
        (line > 0).then_some(Value { number, line })
    }

    /// `None` until all of the size has been read.
    #[inline]
    pub fn size(&self, has_one_row: bool) -> Option<Size> {
        let length = |field| Some(self.get(field).or(self.get(Field::Side))?.number as usize);
        let rows = if has_one_row { 1 } else { length(Field::Rows)? };
        Some(Size {
            rows,
            cols: length(Field::Columns)?,
        })
    }

    pub fn spring_count(&self) -> usize {
        self.get(Field::SpringCount)
            .map_or(0, |value| value.number as usize)
    }

    #[inline]
    pub fn start(&self, layout: &Layout) -> Option<Coordinates> {
        self.coordinates(Field::StartRow, Field::StartColumn, layout)
    }

    #[inline]
    pub fn goal(&self, layout: &Layout) -> Option<Coordinates> {
        self.coordinates(Field::GoalRow, Field::GoalColumn, layout)
    }

    /// `None` until both have been read. A layout of one row may leave the row out.
    #[inline]
    fn coordinates(&self, row: Field, col: Field, layout: &Layout) -> Option<Coordinates> {
        let col = self.get(col)?;
        let row = match self.get(row) {
            Some(row) => row,
            None if layout.has(row) => return None,
            None => Value {
                number: layout.count_from as u32,
                line: col.line,
            },
        };
        Some(Coordinates {
            row: row.number,
            col: col.number,
            line: row.line.max(col.line),
        })
    }
}
