//! Making a grid from its cells in order, as they are read.

use fearless_simd::Level;

use super::grid::{Grid, OPEN, kind_and_number};
use super::numbers::Numbers;
use crate::cell::Cell;
use crate::position::Size;
use crate::vectors::with_vectors;

/// The bytes that are translated at a time.
const CHUNK: usize = 64;
/// No cell's kind.
const UNKNOWN: u8 = u8::MAX;

#[derive(Default)]
pub(crate) struct GridBuilder {
    /// One for each cell so far. A cell that is only a number may be added here directly.
    pub numbers: Numbers,
    /// It may end early, if the rest are open.
    kinds: Vec<u8>,
}

impl GridBuilder {
    /// With room for the whole vector that a bulk path writes past the last cell.
    pub fn with_capacity(cells: usize) -> Self {
        Self {
            numbers: Numbers::Narrow(Vec::with_capacity(cells + CHUNK)),
            kinds: Vec::new(),
        }
    }

    /// Adds a cell that is no arrow.
    #[inline]
    pub fn push(&mut self, cell: Cell) {
        let (kind, number) = kind_and_number(cell);
        if self.kinds.len() < self.numbers.len() {
            self.kinds.resize(self.numbers.len(), OPEN);
        }
        self.kinds.push(kind);
        self.numbers.push(number);
    }

    /// Adds a cell for each byte, up to the first that is none of `signs`, and says how many.
    /// Their cells hold no number above 255.
    pub fn extend(&mut self, level: Option<Level>, bytes: &[u8], signs: &[(u8, Cell)]) -> usize {
        let Self {
            numbers: Numbers::Narrow(numbers),
            kinds,
        } = self
        else {
            return 0;
        };
        kinds.resize(numbers.len(), OPEN);
        with_vectors!(level, _simd => translate(bytes, signs, kinds, numbers), else translate(bytes, signs, kinds, numbers))
    }

    pub fn finish(mut self, size: Size) -> Grid {
        if !self.kinds.is_empty() {
            self.kinds.resize(size.cells(), OPEN);
        }
        Grid::of_numbers(size.rows, size.cols, self.numbers).with_kinds(self.kinds)
    }
}

/// Each loop is over an array of a fixed length, which the compiler turns into vectors.
#[inline(always)]
fn translate(
    bytes: &[u8],
    signs: &[(u8, Cell)],
    kinds: &mut Vec<u8>,
    numbers: &mut Vec<u8>,
) -> usize {
    let before = kinds.len();
    let (whole, rest) = bytes.as_chunks::<CHUNK>();
    // No sign is a zero byte, so the last chunk always ends the loop.
    let mut last = [0; CHUNK];
    last[..rest.len()].copy_from_slice(rest);
    for chunk in whole.iter().chain([&last]) {
        let (mut new_kinds, mut new_numbers) = ([UNKNOWN; CHUNK], [0; CHUNK]);
        for &(sign, cell) in signs {
            let (kind, number) = kind_and_number(cell);
            for place in 0..CHUNK {
                let mask = u8::from(chunk[place] == sign).wrapping_neg();
                new_kinds[place] &= kind | !mask;
                new_numbers[place] |= number as u8 & mask;
            }
        }
        kinds.extend_from_slice(&new_kinds);
        numbers.extend_from_slice(&new_numbers);
        if new_kinds.iter().fold(0, |most, &kind| most.max(kind)) == UNKNOWN {
            let known = new_kinds
                .iter()
                .take_while(|&&kind| kind != UNKNOWN)
                .count();
            kinds.truncate(kinds.len() - CHUNK + known);
            numbers.truncate(kinds.len());
            break;
        }
    }
    kinds.len() - before
}
