//! Long chains of springs, followed one by one so that no spring throws twice the same way.

use super::board::Board;
use crate::engine::castle::{Castle, Power, WAYS};
use crate::engine::memory::reset;
use crate::position::Position;

/// For each cell and way, a bit: a chain has been followed from here. Empty until one is.
pub(super) type Followed = Vec<u8>;

pub(super) struct Chains<'a, N> {
    castle: Castle<'a, N>,
    followed: &'a mut [u8],
    /// The flights that have met a spring, and those of them that have gone on to their end.
    pub met: usize,
    pub landed: usize,
}

impl<'a, N: Power> Chains<'a, N> {
    pub fn new(castle: Castle<'a, N>, followed: &'a mut Followed) -> Self {
        if followed.is_empty() {
            reset(followed, castle.powers.len().div_ceil(2));
        }
        Self {
            castle,
            followed,
            met: 0,
            landed: 0,
        }
    }

    /// Makes each move from a cell that meets a spring.
    #[inline(always)]
    pub fn step_from(&mut self, board: &mut Board, cell: Position) {
        // Written out, so that each way has its own code and its own branches.
        self.follow(board, cell, 0, 1);
        self.follow(board, cell, 1, 1);
        self.follow(board, cell, 2, 1);
        self.follow(board, cell, 3, 1);
    }

    /// Goes `steps` cells, and on along any chain there: to its end, or to where an earlier flight
    /// has gone before.
    #[inline(always)]
    pub fn follow(&mut self, board: &mut Board, from: Position, way: usize, steps: usize) {
        let mut has_met = false;
        let landing = self.castle.landing(from, WAYS[way], steps, |spring| {
            has_met = true;
            let bit = 1 << (spring % 2 * WAYS.len() + way);
            let is_new = self.followed[spring / 2] & bit == 0;
            self.followed[spring / 2] |= bit;
            is_new
        });
        self.met += usize::from(has_met);
        if has_met && let Some(to) = landing {
            board.land(board.tiling.bit(to));
            self.landed += 1;
        }
    }
}
