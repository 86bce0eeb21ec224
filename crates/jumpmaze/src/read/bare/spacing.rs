//! Whether the spaces between the cells of a bare grid hide cells that were left blank.

/// Only a grid that a person might type is measured, so that a large one can be read in bulk.
const MAX_CELLS: usize = 10_000;

#[derive(Default)]
pub(super) struct Spacing {
    cells: usize,
    widths: Option<Extremes>,
    gaps: Option<Extremes>,
    /// The widest gap of each row, and its line.
    widest_gaps: Vec<RowGap>,
}

#[derive(Clone, Copy)]
struct Extremes {
    least: usize,
    most: usize,
}

#[derive(Clone, Copy)]
struct RowGap {
    line: u64,
    width: usize,
}

fn widen(extremes: &mut Option<Extremes>, value: usize) {
    let extremes = extremes.get_or_insert(Extremes {
        least: value,
        most: value,
    });
    extremes.least = extremes.least.min(value);
    extremes.most = extremes.most.max(value);
}

impl Spacing {
    pub fn is_measuring(&self) -> bool {
        self.cells <= MAX_CELLS
    }

    /// Notes a cell of `width` characters, and the gap before it unless it is its row's first.
    pub fn add(&mut self, line: u64, gap: Option<usize>, width: usize) {
        self.cells += 1;
        widen(&mut self.widths, width);
        let Some(gap) = gap else { return };
        widen(&mut self.gaps, gap);
        match self.widest_gaps.last_mut() {
            Some(row) if row.line == line => row.width = row.width.max(gap),
            _ => self.widest_gaps.push(RowGap { line, width: gap }),
        }
    }

    /// The first line with a gap that lining up the columns does not explain.
    /// `lacks_floor` says that the rules need floor and no cell is written as floor.
    pub fn line_with_a_hole(&self, lacks_floor: bool) -> Option<u64> {
        let widths = self.widths.filter(|_| self.is_measuring())?;
        let usual = self.gaps?.least;
        let padding = widths.most - widths.least;
        // Rows of equal length have equally many holes, while a slip of the thumb is in one row.
        let all_rows_have_one =
            padding == 0 && self.widest_gaps.iter().all(|row| row.width >= 2 * usual);
        let is_hole = |gap: usize| {
            gap > 2 * usual + 2 * padding
                || gap > usual && all_rows_have_one
                || gap > 1 + padding && lacks_floor
        };
        let row = self.widest_gaps.iter().find(|row| is_hole(row.width))?;
        Some(row.line)
    }
}
