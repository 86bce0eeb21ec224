//! One bit for each cell of a tile.

use super::backend::Backend;
use super::tiling::{COLS, ROWS};
use crate::position::Position;

/// One bit for each cell of a tile: lane `r`, bit `c` is its row `r`, column `c`.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block(pub [u32; ROWS]);

impl Block {
    pub const EMPTY: Self = Self([0; ROWS]);
    pub const FULL: Self = Self([u32::MAX; ROWS]);

    pub fn only(at: Position) -> Self {
        let mut block = Self::EMPTY;
        block.add(at);
        block
    }

    pub fn add(&mut self, at: Position) {
        self.0[at.row % ROWS] |= 1 << (at.col % COLS);
    }

    /// The cells whose bits are set, in the tile whose top left cell is `corner`.
    pub fn cells(mut self, corner: Position) -> impl Iterator<Item = Position> {
        let mut lane = 0;
        std::iter::from_fn(move || {
            lane += self.0[lane..].iter().position(|&row| row != 0)?;
            let row = &mut self.0[lane];
            let col = row.trailing_zeros() as usize;
            *row &= *row - 1;
            Some(Position::new(corner.row + lane, corner.col + col))
        })
    }

    #[inline(always)]
    pub fn has(&self, at: Position) -> bool {
        self.0[at.row % ROWS] >> (at.col % COLS) & 1 == 1
    }

    #[inline(always)]
    pub fn load<B: Backend>(&self, backend: B) -> B::Bits {
        backend.load(&self.0)
    }

    /// The low bits of a byte a cell, for the tile whose top left cell is `corner`. Off the grid, 0.
    #[inline(always)]
    pub fn of_bytes<B: Backend, const BITS: usize>(
        backend: B,
        bytes: &[u8],
        cols: usize,
        corner: Position,
    ) -> [Self; BITS] {
        // Copied first, so that the sixteen cache misses overlap.
        let mut rows = [[0; COLS]; ROWS];
        for (lane, row) in rows.iter_mut().enumerate() {
            let Some(rest) = bytes.get((corner.row + lane) * cols + corner.col..) else {
                break;
            };
            *row = first_row(rest);
        }
        let mut bits = [Self::EMPTY; BITS];
        for (lane, row) in rows.iter().enumerate() {
            for (bit, block) in bits.iter_mut().enumerate() {
                block.0[lane] = backend.gather_bit(row, bit) & columns_on_grid(cols, corner);
            }
        }
        bits
    }
}

/// A tile's width of numbers, with zeros for any that are missing.
#[inline(always)]
pub(super) fn first_row<N: Copy + Default>(numbers: &[N]) -> [N; COLS] {
    // Apart, or the compiler joins both copies into one call of unknown length.
    #[cold]
    #[inline(never)]
    fn padded<N: Copy + Default>(numbers: &[N]) -> [N; COLS] {
        std::array::from_fn(|col| numbers.get(col).copied().unwrap_or_default())
    }
    match numbers.first_chunk() {
        Some(&whole) => whole,
        None => padded(numbers),
    }
}

#[inline(always)]
pub(super) fn columns_on_grid(cols: usize, corner: Position) -> u32 {
    u32::MAX >> COLS.saturating_sub(cols - corner.col)
}
