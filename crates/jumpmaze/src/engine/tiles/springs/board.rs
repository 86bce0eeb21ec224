//! The tiles of a castle, and one level of steps on them.
//!
//! A tile sleeps until a step or a throw enters it, and is laid when it first wakes.

use crate::engine::castle::{Castle, Power};
use crate::engine::tiles::backend::Backend;
use crate::engine::tiles::block::{Block, columns_on_grid, first_row};
use crate::engine::tiles::tiling::{COLS, ROWS, Tiling};
use crate::position::Position;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// By turns, where the last level's moves ended, and where the next one's throws land. Neither
    /// is ever cleared: cells that were reached earlier lead to nothing new.
    pub frontiers: [Block; 2],
    /// Floor on which no move has ended.
    pub open: Block,
    /// The cells that are a step from a spring.
    pub beside_springs: Block,
}

const UNLAID: Tile = Tile {
    frontiers: [Block::EMPTY; 2],
    open: Block::EMPTY,
    beside_springs: Block::EMPTY,
};

/// What a board keeps from one castle to the next.
#[derive(Default)]
pub(super) struct Memory {
    tiles: Vec<Tile>,
    is_laid: Vec<bool>,
    needs_no_call: Vec<bool>,
    awake: Vec<u32>,
}

pub(super) struct Board<'a> {
    pub tiling: Tiling,
    pub tiles: &'a mut [Tile],
    is_laid: &'a mut [bool],
    /// For each tile: it is awake, or has no open floor to wake up for.
    needs_no_call: &'a mut [bool],
    awake: &'a mut Vec<u32>,
    /// The tiles of `awake` from here on have only just woken.
    first_woken: usize,
    /// Which of a tile's `frontiers` is the last level's.
    turn: usize,
}

/// A tile in which some moves of the last level ended.
#[derive(Clone, Copy, Default)]
pub(super) struct Live {
    pub tile: u32,
    /// A bit for each row in which they did.
    pub rows: u32,
}

impl<'a> Board<'a> {
    /// Level 0 is about to land on the start, which counts as floor even if it is a spring.
    #[inline(always)]
    pub fn new<B: Backend, N: Power>(
        backend: B,
        memory: &'a mut Memory,
        castle: Castle<N>,
        tiling: Tiling,
        start: Position,
    ) -> Self {
        memory.tiles.clear();
        memory.tiles.resize(tiling.tile_count(), UNLAID);
        tiling.flag_ring(&mut memory.is_laid);
        tiling.flag_ring(&mut memory.needs_no_call);
        memory.awake.clear();
        let mut board = Self {
            tiling,
            tiles: &mut memory.tiles,
            is_laid: &mut memory.is_laid,
            needs_no_call: &mut memory.needs_no_call[..tiling.tile_count()],
            awake: &mut memory.awake,
            first_woken: 0,
            turn: 0,
        };
        board.land(tiling.bit(start));
        board.lay_the_woken(backend, castle);
        board.tiles[tiling.tile(start)].open.add(start);
        board
    }

    /// Where the last level's moves ended in a tile that is live.
    #[inline(always)]
    pub fn frontier(&self, tile: usize) -> &Block {
        &self.tiles[tile].frontiers[self.turn % 2]
    }

    /// Notes that a throw of the next level ends on this [bit](Tiling::bit), which is floor.
    #[inline(always)]
    pub fn land(&mut self, bit: u32) {
        let tile = bit as usize / (ROWS * COLS);
        let landings = &mut self.tiles[tile].frontiers[(self.turn + 1) % 2];
        landings.0[bit as usize / COLS % ROWS] |= 1 << (bit % COLS as u32);
        self.wake(tile);
    }

    #[inline(always)]
    fn wake(&mut self, tile: usize) {
        if !self.needs_no_call[tile] {
            self.needs_no_call[tile] = true;
            self.awake.push(tile as u32);
        }
    }

    /// Wakes the tiles into which a tile's frontier will step.
    #[inline(always)]
    pub fn wake_around<B: Backend>(&mut self, backend: B, live: Live) {
        let tile = live.tile as usize;
        let frontier = self.frontier(tile).load(backend);
        let around = [
            (-1, 0, live.rows & 1 != 0),
            (1, 0, live.rows >> (ROWS - 1) != 0),
            (0, -1, B::any(frontier << (COLS as u32 - 1))),
            (0, 1, B::any(frontier >> (COLS as u32 - 1))),
        ];
        // One branch, which is seldom taken, in place of four that are hard to guess.
        let mut any_sleeps = false;
        for (down, right, is_entered) in around {
            any_sleeps |= is_entered & !self.needs_no_call[self.tiling.beside(tile, down, right)];
        }
        if any_sleeps {
            for (down, right, is_entered) in around {
                if is_entered {
                    self.wake(self.tiling.beside(tile, down, right));
                }
            }
        }
    }

    /// Makes the next level, and lists its tiles in `live`. Tells `thrown_onto` of each tile's
    /// cells that a throw has reached first. Returns the number of tiles visited.
    #[inline(always)]
    pub fn step<B: Backend, N: Power>(
        &mut self,
        backend: B,
        castle: Castle<N>,
        live: &mut Vec<Live>,
        mut thrown_onto: impl FnMut(usize, B::Bits),
    ) -> usize {
        self.lay_the_woken(backend, castle);
        let last = self.turn % 2;
        self.turn += 1;
        let visits = self.awake.len();
        live.resize(visits, Live::default());
        let mut live_count = 0;
        let mut still_awake = 0;
        for place in 0..visits {
            let number = self.awake[place];
            let index = number as usize;
            let beside =
                |down, right| &self.tiles[self.tiling.beside(index, down, right)].frontiers[last];
            let own = beside(0, 0).load(backend);
            let steps = backend.slide::<1>(own, beside(1, 0).load(backend))
                | backend.slide::<{ ROWS - 1 }>(beside(-1, 0).load(backend), own)
                | own << 1
                | own >> 1
                | beside(0, -1).load(backend) >> (COLS as u32 - 1)
                | beside(0, 1).load(backend) << (COLS as u32 - 1);
            let tile = &mut self.tiles[index];
            let landings = tile.frontiers[1 - last].load(backend);
            let open = tile.open.load(backend);
            let new = (steps | landings) & open;
            thrown_onto(index, landings & open);
            tile.frontiers[1 - last].0 = B::store(new);
            tile.open.0 = B::store(open & !new);

            // Always written and only sometimes kept: branches here are coin tosses.
            let rows = B::rows_in_use(new) as u32;
            let is_full = !B::any(open & !new);
            live[live_count] = Live { tile: number, rows };
            live_count += usize::from(rows != 0);
            self.awake[still_awake] = number;
            still_awake += usize::from((rows != 0) & !is_full);
            self.needs_no_call[index] = (rows != 0) | is_full;
        }
        live.truncate(live_count);
        self.awake.truncate(still_awake);
        self.first_woken = still_awake;
        visits
    }

    /// This also brings the tiles' powers into the cache, just before the throws need them.
    #[inline(always)]
    fn lay_the_woken<B: Backend, N: Power>(&mut self, backend: B, castle: Castle<N>) {
        let cols = castle.size.cols;
        for &tile in &self.awake[self.first_woken..] {
            if std::mem::replace(&mut self.is_laid[tile as usize], true) {
                continue;
            }
            let corner = self.tiling.corner(tile as usize);
            let on_grid = columns_on_grid(cols, corner);
            let tile = &mut self.tiles[tile as usize];
            let mut first = castle.index(corner);
            let mut above = springs_from(backend, castle, first.wrapping_sub(cols));
            let mut springs = springs_from(backend, castle, first);
            for lane in 0..ROWS.min(castle.size.rows - corner.row) {
                let below = springs_from(backend, castle, first + cols);
                let left = springs_from(backend, castle, first.wrapping_sub(1));
                let right = springs_from(backend, castle, first + 1);
                tile.open.0[lane] = !springs & on_grid;
                tile.beside_springs.0[lane] = above | below | left | right;
                (above, springs) = (springs, below);
                first += cols;
            }
        }
    }
}

/// A bit for each spring among a tile's width of cells from this index on. They may run into the
/// next row or off the grid, and the first row may be left out: the border has no springs.
#[inline(always)]
fn springs_from<B: Backend, N: Power>(backend: B, castle: Castle<N>, first: usize) -> u32 {
    let powers = first_row(castle.powers.get(first..).unwrap_or_default());
    let mut is_spring = [0; COLS];
    for (is_spring, power) in is_spring.iter_mut().zip(powers) {
        *is_spring = u8::from(power != N::default());
    }
    backend.gather_bit(&is_spring, 0)
}
