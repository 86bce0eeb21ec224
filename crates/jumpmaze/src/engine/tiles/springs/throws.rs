//! The throws of a level: from the frontier's cells beside springs to where they land.
//!
//! Each stage is a short loop over a list. Looking up powers is the only work done one by one, in
//! loops that do nothing else, so that the cache misses overlap.

use super::board::{Board, Live};
use super::chains::{Chains, Followed};
use super::list::{LANES, List, ROOM, each_lane, nonzero, vectors};
use crate::engine::castle::{Castle, Power, WAYS};
use crate::engine::tiles::backend::Backend;
use crate::engine::tiles::tiling::{ROWS, Tiling};
use crate::position::{MAX_CELLS, Position};

/// Each list waits until it has this much, so that its loop is worth starting.
const TILES_A_GROUP: usize = 8;
const CELLS_A_GROUP: usize = 64;
const SPRINGS_A_GROUP: usize = 128;
const _: () =
    assert!(SPRINGS_A_GROUP + WAYS.len() * (CELLS_A_GROUP + TILES_A_GROUP * ROWS) <= ROOM);

/// Groups throw from a spring as often as it is met. That stays linear, since each flight that
/// ends pays for only so many throws, and only so many can be saved up. With none left,
/// [chains](Chains) are followed one by one, until their landings pay for groups again.
const THROWS_A_LANDING: usize = 4;
const MAX_THROWS_SAVED: usize = 256;

const NORTH: u32 = 0;
const EAST: u32 = 1;
const SOUTH: u32 = 2;
const WEST: u32 = 3;

/// Packs a way and a cell into 32 bits: the way in the top two, then the row, then the column.
#[derive(Clone, Copy)]
struct Packing {
    col_bits: u32,
}

impl Packing {
    #[inline(always)]
    fn pack(self, way: u32, row: u32, col: u32) -> u32 {
        way << 30 | row << self.col_bits | col
    }

    #[inline(always)]
    fn unpack(self, packed: u32) -> (u32, u32, u32) {
        let row = (packed & u32::MAX >> 2) >> self.col_bits;
        (packed >> 30, row, packed & ((1 << self.col_bits) - 1))
    }

    #[inline(always)]
    fn position(self, packed: u32) -> (usize, Position) {
        let (way, row, col) = self.unpack(packed);
        (way as usize, Position::new(row as usize, col as usize))
    }

    /// What turns a cell into its neighbour, facing the way that led there.
    #[inline(always)]
    fn step(self, way: usize) -> u32 {
        let (down, right) = WAYS[way].step();
        let offset = (down << self.col_bits) + right;
        self.pack(way as u32, 0, 0)
            .wrapping_add_signed(offset as i32)
    }
}

/// What throwing keeps from one castle to the next.
#[derive(Default)]
pub(super) struct Memory {
    /// Rows of tiles: their frontier's cells beside springs, as bits, and their first cells.
    row_bits: List,
    row_starts: List,
    /// Those cells, and each way from them the neighbour's power.
    cells: List,
    powers_around: [List; 4],
    /// The springs that are about to throw.
    springs: List,
    powers: List,
    /// Where they throw to.
    targets: List,
    target_bits: List,
    target_powers: List,
    /// The indices of the cells or targets whose powers are looked up.
    indices: List,
    /// The bits of the targets that are floor.
    landings: List,
    followed: Followed,
}

pub(super) struct Throws<'a, N> {
    castle: Castle<'a, N>,
    tiling: Tiling,
    packing: Packing,
    /// Each way's [step](Packing::step).
    steps: [u32; 4],
    lists: &'a mut Memory,
    throws_saved: usize,
}

impl<'a, N: Power> Throws<'a, N> {
    #[inline(always)]
    pub fn new(castle: Castle<'a, N>, tiling: Tiling, lists: &'a mut Memory) -> Self {
        lists.followed.clear();
        let packing = Packing {
            col_bits: castle.size.cols.next_power_of_two().ilog2(),
        };
        Self {
            castle,
            tiling,
            packing,
            steps: std::array::from_fn(|way| packing.step(way)),
            lists,
            throws_saved: MAX_THROWS_SAVED,
        }
    }

    /// Lands every move of the next level that meets a spring. Returns how many do.
    #[inline(always)]
    pub fn throw_from<B: Backend>(
        &mut self,
        backend: B,
        board: &mut Board,
        live: &[Live],
    ) -> usize {
        let mut groups = live.chunks(TILES_A_GROUP);
        let mut rows = 0;
        let mut springs = 0;
        let mut met = 0;
        loop {
            let mut cells = 0;
            while cells < CELLS_A_GROUP {
                if rows == 0 {
                    let Some(group) = groups.next() else { break };
                    rows = self.list_rows(backend, board, group);
                }
                let rows_left = self.take_a_cell_of_each_row(backend, rows, cells);
                cells += rows;
                rows = rows_left;
            }
            let is_last = cells < CELLS_A_GROUP;
            if self.throws_saved == 0 {
                met += self.follow_from_cells(board, cells);
            } else {
                let added = self.meet_springs(backend, cells, springs);
                met += added;
                springs += added;
            }
            while springs >= SPRINGS_A_GROUP || is_last && springs > 0 {
                springs = self.throw(backend, board, springs);
            }
            if is_last {
                return met;
            }
        }
    }

    /// Lists the rows of these tiles in which the frontier is beside a spring, and says how many.
    #[inline(always)]
    fn list_rows<B: Backend>(&mut self, backend: B, board: &Board, group: &[Live]) -> usize {
        let lists = &mut *self.lists;
        let packing = self.packing;
        let row_offsets = each_lane(|lane| packing.pack(0, lane as u32, 0));
        let mut count = 0;
        for live in group {
            let tile = live.tile as usize;
            let beside_springs = board.tiles[tile].beside_springs.load(backend);
            let bits = B::store(board.frontier(tile).load(backend) & beside_springs);
            let corner = self.tiling.corner(tile);
            let corner = packing.pack(0, corner.row as u32, corner.col as u32);
            let starts = each_lane(|lane| corner + row_offsets[lane]);
            let chosen = nonzero(backend, bits);
            lists.row_bits.set_chosen(backend, count, bits, chosen);
            lists.row_starts.set_chosen(backend, count, starts, chosen);
            count += chosen.count_ones() as usize;
        }
        count
    }

    /// Adds to the cells listed, and says how many rows have more.
    #[inline(always)]
    fn take_a_cell_of_each_row<B: Backend>(
        &mut self,
        backend: B,
        rows: usize,
        listed: usize,
    ) -> usize {
        let lists = &mut *self.lists;
        let mut rows_left = 0;
        for (first, in_use) in vectors(rows) {
            let bits = lists.row_bits.lanes(first);
            let starts = lists.row_starts.lanes(first);
            let rest = each_lane(|lane| bits[lane] & bits[lane].wrapping_sub(1));
            let cells =
                each_lane(|lane| starts[lane].wrapping_add(place_of_bit(bits[lane] ^ rest[lane])));
            lists.cells.set_lanes(listed + first, cells);
            let chosen = nonzero(backend, rest) & in_use;
            lists.row_bits.set_chosen(backend, rows_left, rest, chosen);
            lists
                .row_starts
                .set_chosen(backend, rows_left, starts, chosen);
            rows_left += chosen.count_ones() as usize;
        }
        rows_left
    }

    /// Adds the springs beside the cells to those listed, and says how many there are.
    #[inline(always)]
    fn meet_springs<B: Backend>(&mut self, backend: B, cells: usize, listed: usize) -> usize {
        let lists = &mut *self.lists;
        let packing = self.packing;
        let Castle { size, powers, .. } = self.castle;
        for (first, _) in vectors(cells) {
            let packed = lists.cells.lanes(first);
            let indices = each_lane(|lane| {
                let (_, row, col) = packing.unpack(packed[lane]);
                row.wrapping_mul(size.cols as u32).wrapping_add(col)
            });
            lists.indices.set_lanes(first, indices);
        }
        for (place, &index) in lists.indices.0[..cells].iter().enumerate() {
            let (index, cols) = (index as usize, size.cols);
            // Beside the border, another row's border stands for what is off the grid.
            let around = match powers.get(index.wrapping_sub(cols)..index + cols + 1) {
                Some(rows) => [rows[0], rows[cols + 1], rows[2 * cols], rows[cols - 1]],
                None => [
                    index.wrapping_sub(cols),
                    index + 1,
                    index + cols,
                    index.wrapping_sub(1),
                ]
                .map(|index| powers.get(index).copied().unwrap_or_default()),
            };
            for (list, power) in lists.powers_around.iter_mut().zip(around) {
                list.0[place] = power.into();
            }
        }
        let mut count = listed;
        for (first, in_use) in vectors(cells) {
            let packed = lists.cells.lanes(first);
            for (step, powers) in self.steps.into_iter().zip(&lists.powers_around) {
                let springs = each_lane(|lane| packed[lane].wrapping_add(step));
                let powers = powers.lanes(first);
                let chosen = nonzero(backend, powers) & in_use;
                lists.springs.set_chosen(backend, count, springs, chosen);
                lists.powers.set_chosen(backend, count, powers, chosen);
                count += chosen.count_ones() as usize;
            }
        }
        count - listed
    }

    /// Throws once from each spring listed. Lists the springs that this meets, and says how many.
    #[inline(always)]
    fn throw<B: Backend>(&mut self, backend: B, board: &mut Board, springs: usize) -> usize {
        self.aim(springs);
        let lists = &mut *self.lists;
        for (power, &index) in lists
            .target_powers
            .0
            .iter_mut()
            .zip(&lists.indices.0[..springs])
        {
            *power = self.castle.powers[index as usize].into();
        }
        let mut met = 0;
        let mut landed = 0;
        for (first, in_use) in vectors(springs) {
            let powers = lists.target_powers.lanes(first);
            let on_spring = nonzero(backend, powers) & in_use;
            let on_floor = !on_spring & in_use;
            lists
                .springs
                .set_chosen(backend, met, lists.targets.lanes(first), on_spring);
            lists.powers.set_chosen(backend, met, powers, on_spring);
            lists
                .landings
                .set_chosen(backend, landed, lists.target_bits.lanes(first), on_floor);
            met += on_spring.count_ones() as usize;
            landed += on_floor.count_ones() as usize;
        }
        for &bit in &lists.landings.0[..landed] {
            board.land(bit);
        }
        match (self.throws_saved + THROWS_A_LANDING * landed).checked_sub(springs) {
            Some(saved) => {
                self.throws_saved = saved.min(MAX_THROWS_SAVED);
                met
            }
            None => {
                self.follow_springs(board, met);
                0
            }
        }
    }

    /// Works out the targets of the springs listed.
    #[inline(always)]
    fn aim(&mut self, springs: usize) {
        let lists = &mut *self.lists;
        let rows = self.castle.size.rows as u32;
        let cols = self.castle.size.cols as u32;
        for (first, _) in vectors(springs) {
            let packed = lists.springs.lanes(first);
            let powers = lists.powers.lanes(first);
            let [mut targets, mut indices, mut bits] = [[0; LANES]; 3];
            for lane in 0..LANES {
                let (way, row, col) = self.packing.unpack(packed[lane]);
                let power = powers[lane].min(MAX_CELLS as u32);
                // The power if this is the way wanted, and else 0, without a branch.
                let going = |wanted| power & u32::from(way == wanted).wrapping_neg();
                let row = (row + going(SOUTH))
                    .saturating_sub(going(NORTH))
                    .min(rows - 1);
                let col = (col + going(EAST))
                    .saturating_sub(going(WEST))
                    .min(cols - 1);
                targets[lane] = self.packing.pack(way, row, col);
                indices[lane] = row * cols + col;
                bits[lane] = self.tiling.bit_at(row, col);
            }
            lists.targets.set_lanes(first, targets);
            lists.indices.set_lanes(first, indices);
            lists.target_bits.set_lanes(first, bits);
        }
    }

    /// Takes over from groups that have run out of throws, for the springs listed.
    fn follow_springs(&mut self, board: &mut Board, springs: usize) {
        let mut chains = Chains::new(self.castle, &mut self.lists.followed);
        for &packed in &self.lists.springs.0[..springs] {
            let (way, spring) = self.packing.position(packed);
            chains.follow(board, spring, way, 0);
        }
        self.throws_saved = 0;
    }

    /// Does without groups for the cells listed, and says how many springs they meet.
    fn follow_from_cells(&mut self, board: &mut Board, cells: usize) -> usize {
        let mut chains = Chains::new(self.castle, &mut self.lists.followed);
        for &packed in &self.lists.cells.0[..cells] {
            chains.step_from(board, self.packing.position(packed).1);
        }
        let saved = (THROWS_A_LANDING * chains.landed).saturating_sub(chains.met);
        self.throws_saved = saved.min(MAX_THROWS_SAVED);
        chains.met
    }
}

/// For a word with one bit set. Not all vectors can count zeros, but all convert to floats, whose
/// exponent tells.
#[inline(always)]
fn place_of_bit(bit: u32) -> u32 {
    ((bit as i32 as f32).to_bits() >> 23 & 0xff).wrapping_sub(127)
}
