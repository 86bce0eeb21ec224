//! The springs that a level has met, and their flights.

use super::board::{Board, Tile};
use crate::engine::tiles::tiling::{COLS, ROWS, Tiling};
use crate::maze::grid::Grid;

/// Springs wait until there are this many, so that their cache misses overlap.
const GROUP: usize = 64;
/// Fewer than this are quicker one by one.
const FEW: usize = 9;
/// A group is rounded up to whole vectors of this many.
const LANES: usize = 8;
/// Less than a group, all that one tile can add, and room to round up.
const MOST_WAITING: usize = GROUP + 4 * ROWS * COLS + LANES;

/// The ways, in the order of a tile's planes of springs.
const NORTH: u32 = 0;
const EAST: u32 = 1;
const SOUTH: u32 = 2;
const WEST: u32 = 3;

/// A cell, and a way through it: north, east, south or west.
#[derive(Clone, Copy)]
struct Throw {
    way: u32,
    row: u32,
    col: u32,
}

impl Throw {
    /// Marks this as a landing in its tile, and says whether it is on a spring that throws in turn.
    #[inline(always)]
    fn land(self, tile: &mut Tile) -> bool {
        let lane = self.row as usize % ROWS;
        let bit = 1 << (self.col % COLS as u32);
        tile.landed.0[lane] |= bit;
        let springs = &mut tile.loaded[self.way as usize].0[lane];
        let is_loaded = *springs & bit != 0;
        *springs &= !bit;
        is_loaded
    }
}

/// The grid's, in 32 bits so that a vector holds many.
#[derive(Clone, Copy)]
struct Sizes {
    rows: u32,
    cols: u32,
    col_bits: u32,
    tiling: Tiling,
}

impl Sizes {
    /// The way in the top two bits, then the row, then the column.
    #[inline(always)]
    fn pack(self, Throw { way, row, col }: Throw) -> u32 {
        way << 30 | row << self.col_bits | col
    }

    #[inline(always)]
    fn unpack(self, packed: u32) -> Throw {
        let row = (packed & u32::MAX >> 2) >> self.col_bits;
        let col = packed & ((1 << self.col_bits) - 1);
        Throw {
            way: packed >> 30,
            row,
            col,
        }
    }

    #[inline(always)]
    fn cell(self, at: Throw) -> u32 {
        at.row * self.cols + at.col
    }

    #[inline(always)]
    fn tile(self, at: Throw) -> u32 {
        (at.row / ROWS as u32 + 1) * self.tiling.across as u32 + at.col / COLS as u32 + 1
    }

    #[inline(always)]
    fn fly(self, Throw { way, row, col }: Throw, power: u32) -> Throw {
        // The power if this is the way wanted, and else 0, without a branch.
        let going =
            |wanted| power.min(Grid::MAX_CELLS as u32) & u32::from(way == wanted).wrapping_neg();
        let row = (row + going(SOUTH))
            .saturating_sub(going(NORTH))
            .min(self.rows - 1);
        let col = (col + going(EAST))
            .saturating_sub(going(WEST))
            .min(self.cols - 1);
        Throw { way, row, col }
    }
}

pub(super) struct Throws<'a, N> {
    sizes: Sizes,
    powers: &'a [N],
    list: &'a mut [u32; MOST_WAITING],
    waiting: usize,
    /// The throw from the first cell of each of a tile's rows, each way, less the tile's corner.
    lane_starts: [u32; 4 * ROWS],
}

impl<'a, N: Copy + Into<u32>> Throws<'a, N> {
    #[inline(always)]
    pub fn new(grid: &Grid, powers: &'a [N], list: &'a mut Vec<u32>) -> Self {
        let rows = grid.rows() as u32;
        let cols = grid.cols() as u32;
        let sizes = Sizes {
            rows,
            cols,
            col_bits: cols.next_power_of_two().ilog2(),
            tiling: Tiling::of(grid),
        };
        let lane_starts = std::array::from_fn(|lane| {
            sizes.pack(Throw {
                way: (lane / ROWS) as u32,
                row: (lane % ROWS) as u32,
                col: 0,
            })
        });
        // Cleared, since rounding up takes in old throws, which must be on this grid.
        list.clear();
        list.resize(MOST_WAITING, 0);
        Self {
            sizes,
            powers,
            list: list.first_chunk_mut().expect("it was just sized"),
            waiting: 0,
            lane_starts,
        }
    }

    #[inline(always)]
    pub fn fill_a_group(&self) -> bool {
        self.waiting >= GROUP
    }

    /// Adds the springs of a tile that were `met` each way. `lanes` has a bit for each row with any.
    #[inline(always)]
    pub fn add(&mut self, tile: usize, mut met: [[u32; ROWS]; 4], mut lanes: u64) {
        let met = met.as_flattened_mut();
        let mut waiting = self.waiting;
        let corner = self.sizes.tiling.corner(tile);
        let corner = self.sizes.pack(Throw {
            way: 0,
            row: corner.row as u32,
            col: corner.col as u32,
        });
        // One spring from each lane in a round: a loop for each lane would be a branch to guess.
        while lanes != 0 {
            let mut round = std::mem::take(&mut lanes);
            while round != 0 {
                let lane = round.trailing_zeros() as usize;
                self.list[waiting] = corner + self.lane_starts[lane] + met[lane].trailing_zeros();
                met[lane] &= met[lane] - 1;
                lanes |= u64::from(met[lane] != 0) << lane;
                round &= round - 1;
                waiting += 1;
            }
        }
        self.waiting = waiting;
    }

    /// Throws from the springs that wait, and from those that these land on. Returns how many threw.
    #[inline(always)]
    pub fn throw_all(&mut self, board: &mut Board) -> usize {
        let sizes = self.sizes;
        let powers = self.powers;
        let mut waiting = self.waiting;
        let mut thrown = 0;
        let [mut cells, mut lengths, mut landings, mut tiles] = [[0; GROUP]; 4];
        while waiting >= FEW {
            let count = waiting.min(GROUP);
            waiting -= count;
            thrown += count;
            // Each stage is a loop of its own, so that the arithmetic is done on vectors.
            let padded = count.next_multiple_of(LANES).min(GROUP);
            let group = &self.list[waiting..][..padded];
            for place in 0..padded {
                cells[place] = sizes.cell(sizes.unpack(group[place]));
            }
            for place in 0..count {
                lengths[place] = powers[cells[place] as usize].into();
            }
            for place in 0..padded {
                let landing = sizes.fly(sizes.unpack(group[place]), lengths[place]);
                landings[place] = sizes.pack(landing);
                tiles[place] = sizes.tile(landing);
            }
            let mut again = 0u64;
            for place in (0..count).rev() {
                let tile = &mut board.tiles[tiles[place] as usize];
                again = again << 1 | u64::from(sizes.unpack(landings[place]).land(tile));
            }
            for &tile in &tiles[..count] {
                board.activate(tile as usize);
            }
            while again != 0 {
                self.list[waiting] = landings[again.trailing_zeros() as usize];
                waiting += 1;
                again &= again - 1;
            }
        }
        for &packed in &self.list[..waiting] {
            let Throw { way, row, col } = sizes.unpack(packed);
            // With the way a constant, a chain waits only for the sum that changes.
            thrown += match way {
                NORTH => self.follow(
                    board,
                    Throw {
                        way: NORTH,
                        row,
                        col,
                    },
                ),
                EAST => self.follow(
                    board,
                    Throw {
                        way: EAST,
                        row,
                        col,
                    },
                ),
                SOUTH => self.follow(
                    board,
                    Throw {
                        way: SOUTH,
                        row,
                        col,
                    },
                ),
                _ => self.follow(
                    board,
                    Throw {
                        way: WEST,
                        row,
                        col,
                    },
                ),
            };
        }
        self.waiting = 0;
        thrown
    }

    /// Throws along one chain, and returns its length.
    #[inline(always)]
    fn follow(&self, board: &mut Board, mut throw: Throw) -> usize {
        let sizes = self.sizes;
        let powers = self.powers;
        let mut thrown = 0;
        loop {
            throw = sizes.fly(throw, powers[sizes.cell(throw) as usize].into());
            thrown += 1;
            board.activate(sizes.tile(throw) as usize);
            if !throw.land(&mut board.tiles[sizes.tile(throw) as usize]) {
                return thrown;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_room_for_every_spring_of_a_tile_after_less_than_a_group() {
        let grid = Grid::new(ROWS, COLS).unwrap();
        let mut list = Vec::new();
        let mut throws = Throws::<u8>::new(&grid, &[], &mut list);
        while !throws.fill_a_group() {
            throws.waiting += 1;
            assert!(throws.waiting <= GROUP);
        }
        throws.add(
            Tiling::of(&grid).tile(Default::default()),
            [[u32::MAX; ROWS]; 4],
            u64::MAX,
        );
        assert!(throws.waiting + LANES <= throws.list.len());
    }
}
