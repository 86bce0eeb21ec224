//! The bit-parallel searches, and the tiling that they share.
//!
//! The grid is cut into tiles of 16 rows by 32 columns, so that one bit of each cell makes a
//! 512-bit block. A level visits only the tiles beside a change.

pub(super) mod jumps;
mod machine;
pub(super) mod springs;

use self::machine::Machine;
use super::reset;
use crate::maze::grid::Grid;
use crate::position::Position;

const ROWS: usize = 16;
const COLS: usize = 32;

/// One bit for each cell of a tile: lane `r`, bit `c` is its row `r`, column `c`.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([u32; ROWS]);

impl Block {
    const EMPTY: Self = Self([0; ROWS]);
    const FULL: Self = Self([u32::MAX; ROWS]);

    fn only(at: Position) -> Self {
        let mut block = Self::EMPTY;
        block.0[at.row % ROWS] = 1 << (at.col % COLS);
        block
    }

    #[inline(always)]
    fn has(&self, at: Position) -> bool {
        self.0[at.row % ROWS] >> (at.col % COLS) & 1 == 1
    }

    #[inline(always)]
    fn load<M: Machine>(&self, machine: M) -> M::Bits {
        machine.load(&self.0)
    }

    /// The low bits of a byte a cell, for the tile whose top left cell is `corner`. Off the grid, 0.
    #[inline(always)]
    fn of_bytes<M: Machine, const BITS: usize>(
        machine: M,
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
            match rest.first_chunk() {
                Some(whole) => *row = *whole,
                None => row[..rest.len()].copy_from_slice(rest),
            }
        }
        let mut bits = [Self::EMPTY; BITS];
        for (lane, row) in rows.iter().enumerate() {
            for (bit, block) in bits.iter_mut().enumerate() {
                block.0[lane] = machine.gather_bit(row, bit) & columns_on_grid(cols, corner);
            }
        }
        bits
    }
}

#[inline(always)]
fn columns_on_grid(cols: usize, corner: Position) -> u32 {
    u32::MAX >> COLS.saturating_sub(cols - corner.col)
}

/// Where tiles lie, with a ring of empty ones around the grid.
#[derive(Clone, Copy)]
struct Layout {
    down: usize,
    across: usize,
}

impl Layout {
    fn of(grid: &Grid) -> Self {
        Self {
            down: grid.rows().div_ceil(ROWS) + 2,
            across: grid.cols().div_ceil(COLS) + 2,
        }
    }

    fn tile_count(self) -> usize {
        self.down * self.across
    }

    #[inline(always)]
    fn tile(self, at: Position) -> usize {
        (at.row / ROWS + 1) * self.across + at.col / COLS + 1
    }

    #[inline(always)]
    fn corner(self, tile: usize) -> Position {
        Position::new(
            (tile / self.across - 1) * ROWS,
            (tile % self.across - 1) * COLS,
        )
    }

    #[inline(always)]
    fn beside(self, tile: usize, down: isize, right: isize) -> usize {
        tile.wrapping_add_signed(down * self.across as isize + right)
    }

    /// Makes a flag for each tile, and sets those of the ring.
    fn flag_ring(self, flags: &mut Vec<bool>) {
        reset(flags, self.tile_count());
        flags[..self.across].fill(true);
        flags[self.tile_count() - self.across..].fill(true);
        for row in flags.chunks_exact_mut(self.across) {
            (row[0], row[self.across - 1]) = (true, true);
        }
    }
}

/// What a search may still spend before the queue would have been quicker, counted in cells.
struct Credit(usize);

impl Credit {
    /// A visit to a tile costs about as much as a queue spends on this many cells.
    const CELLS_A_VISIT: usize = 3;
    /// Enough for 400 visits, so that the frontier has time to widen.
    const OPENING: Self = Self(400 * Self::CELLS_A_VISIT);

    /// Earns what the last level did, and says whether that pays for the next one's visits.
    #[inline(always)]
    fn covers(&mut self, cells: usize, visits: usize) -> bool {
        (self.0 + cells)
            .checked_sub(visits * Self::CELLS_A_VISIT)
            .map(|left| self.0 = left)
            .is_some()
    }
}
