//! The bit-parallel search, for plain jumps of at most 15 cells.
//!
//! It works backwards from the goal. After `k` levels, plane `h` has a cell's bit set if whoever
//! enters that cell in heading `h` can finish within `k` moves. Backwards, each cell has exactly
//! one cell to ask in each heading, so a level only reads its neighbours' planes, an area fills
//! without stragglers, and a goal that nothing reaches ends the search at once.
//!
//! A tile gets memory when the search first reaches it, and gives it back when it is full, so the
//! working set is the frontier and stays in the cache.

mod history;
mod kernel;

use fearless_simd::Level;

use self::history::History;
use self::kernel::LONGEST_JUMP;
use super::backend::{Backend, PlainWords, Vectors};
use super::block::Block;
use super::budget::Budget;
use super::tiling::Tiling;
use crate::engine::guide::Guide;
use crate::engine::memory::reset;
use crate::engine::outcome::Outcome;
use crate::engine::queue;
use crate::heading::{Heading, Headings};
use crate::maze::Maze;
use crate::maze::numbers::Numbers;
use crate::vectors::with_vectors;

/// Slots that tiles share: every bit clear, and every bit set.
const EMPTY: u32 = 0;
const FULL: u32 = 1;
/// The blocks that hold a tile's numbers, a bit each.
const NUMBER_BITS: usize = 4;
/// On a narrower or smaller grid, a tile is mostly empty and the queue is quicker.
const SHORTEST_SIDE: usize = 8;
const MIN_CELLS: usize = 256;

#[derive(Default)]
pub(in crate::engine) struct JumpTiles {
    /// For each tile, and a ring around them, its slot.
    slots: Vec<u32>,
    /// For each slot, a block for each plane, then the four bits of the cells' numbers.
    blocks: Vec<Block>,
    free_slots: Vec<u32>,
    /// For each tile, whether it is on the frontier.
    stale: Vec<bool>,
    frontier: Vec<u32>,
    /// What this level has found, held back until every tile has read the level before.
    changed: Vec<u32>,
    changes: Vec<Block>,
    history: History,
}

pub(in crate::engine) fn suits(maze: &Maze) -> bool {
    // `jumps_plainly` considers every rule but those about headings.
    let rules = maze.rules();
    let grid = maze.grid();
    let never_repeats =
        |last: Heading| rules.headings_after(Some(last)).0 == rules.headings.0 & !(1 << last as u8);
    grid.rows().min(grid.cols()) >= SHORTEST_SIDE
        && grid.cell_count() >= MIN_CELLS
        && queue::jumps_plainly(maze)
        && rules.opens_freely()
        && (!rules.remembers_heading() || rules.headings.iter().all(never_repeats))
}

impl JumpTiles {
    /// Gives up if a jump is too long, or the frontier too thin to pay for whole tiles.
    /// With `record`, a search that finds a route leaves a [guide](Self::guide).
    pub(in crate::engine) fn search(
        &mut self,
        vectors: Option<Level>,
        maze: &Maze,
        record: bool,
    ) -> Outcome<u32> {
        let Numbers::Narrow(numbers) = maze.grid().numbers() else {
            return Outcome::GaveUp;
        };
        if maze.layers() == 1 {
            with_vectors!(vectors, simd => self.run::<_, 1>(Vectors(simd), maze, numbers, record), else self.run::<_, 1>(PlainWords, maze, numbers, record))
        } else {
            with_vectors!(vectors, simd => self.run::<_, 8>(Vectors(simd), maze, numbers, record), else self.run::<_, 8>(PlainWords, maze, numbers, record))
        }
    }

    pub(in crate::engine) fn guide(&self) -> &dyn Guide {
        &self.history
    }

    #[inline(always)]
    fn run<B: Backend, const PLANES: usize>(
        &mut self,
        backend: B,
        maze: &Maze,
        numbers: &[u8],
        record: bool,
    ) -> Outcome<u32> {
        let longest = numbers
            .iter()
            .fold(1, |longest, &number| longest.max(number));
        let Some(goal) = maze.goal().filter(|_| longest <= LONGEST_JUMP) else {
            return Outcome::GaveUp;
        };
        let tiling = Tiling::of(maze.grid());
        self.clear(tiling, PLANES, record);

        // The goal is the change that level 0 makes.
        let goal_tile = tiling.tile(goal);
        self.slot_for::<B, PLANES>(backend, maze, numbers, tiling, goal_tile);
        self.changed.push(goal_tile as u32);
        self.changes.extend([Block::only(goal); PLANES]);

        let start = maze.start();
        let start_tile = tiling.tile(start);
        let mut budget = Budget::OPENING;
        for level in 0.. {
            if record {
                self.history.record(level, &self.changed, &self.changes);
            }
            let cells = self.commit::<B, PLANES>(backend, tiling, longest);
            // A cell with one way out is in every plane but that heading's, so two planes tell.
            let planes = &self.blocks[self.slots[start_tile] as usize * (PLANES + NUMBER_BITS)..]
                [..PLANES.min(2)];
            if planes.iter().any(|plane| plane.has(start)) {
                return Outcome::Found(level);
            }
            if self.frontier.is_empty() {
                break;
            }
            if !budget.covers(cells, self.frontier.len()) {
                return Outcome::GaveUp;
            }
            for place in 0..self.frontier.len() {
                let tile = self.frontier[place] as usize;
                self.stale[tile] = false;
                if self.slots[tile] != FULL {
                    self.slot_for::<B, PLANES>(backend, maze, numbers, tiling, tile);
                    self.visit::<B, PLANES>(backend, tiling, tile, maze.rules().headings, longest);
                }
            }
            self.frontier.clear();
        }
        Outcome::NoRoute
    }

    fn clear(&mut self, tiling: Tiling, planes: usize, record: bool) {
        let tiles = tiling.tile_count();
        reset(&mut self.slots, tiles);
        // The ring counts as stale for ever, so that it is never put on the frontier.
        tiling.flag_ring(&mut self.stale);
        self.blocks.clear();
        self.blocks.resize(planes + NUMBER_BITS, Block::EMPTY);
        self.blocks.resize(2 * (planes + NUMBER_BITS), Block::FULL);
        self.free_slots.clear();
        self.frontier.clear();
        self.changed.clear();
        self.changes.clear();
        self.history.clear(if record { tiles } else { 0 });
    }

    /// Gives a tile a slot of its own, with its numbers, if it has none.
    #[inline(always)]
    fn slot_for<B: Backend, const PLANES: usize>(
        &mut self,
        backend: B,
        maze: &Maze,
        numbers: &[u8],
        tiling: Tiling,
        tile: usize,
    ) {
        if self.slots[tile] != EMPTY {
            return;
        }
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.blocks
                .resize(self.blocks.len() + PLANES + NUMBER_BITS, Block::EMPTY);
            (self.blocks.len() / (PLANES + NUMBER_BITS) - 1) as u32
        });
        self.slots[tile] = slot;
        let (planes, bits) = self.blocks[slot as usize * (PLANES + NUMBER_BITS)..]
            [..PLANES + NUMBER_BITS]
            .split_at_mut(PLANES);
        planes.fill(Block::EMPTY);
        bits.copy_from_slice(&Block::of_bytes::<B, NUMBER_BITS>(
            backend,
            numbers,
            maze.grid().cols(),
            tiling.corner(tile),
        ));
    }

    /// Works out a tile's planes for the next level, and holds them back if they differ.
    #[inline(always)]
    fn visit<B: Backend, const PLANES: usize>(
        &mut self,
        backend: B,
        tiling: Tiling,
        tile: usize,
        headings: Headings,
        longest: u8,
    ) {
        let blocks_of = |down, right| {
            &self.blocks
                [self.slots[tiling.beside(tile, down, right)] as usize * (PLANES + NUMBER_BITS)..]
                [..PLANES + NUMBER_BITS]
        };
        let around = [
            [blocks_of(-1, -1), blocks_of(-1, 0), blocks_of(-1, 1)],
            [blocks_of(0, -1), blocks_of(0, 0), blocks_of(0, 1)],
            [blocks_of(1, -1), blocks_of(1, 0), blocks_of(1, 1)],
        ];
        if let Some(planes) = kernel::next_planes::<B, PLANES>(backend, &around, headings, longest)
        {
            self.changed.push(tile as u32);
            self.changes.extend_from_slice(&planes);
        }
    }

    /// Stores what a level found, and puts the tiles that can jump onto it on the frontier.
    /// Returns the number of cells that changed.
    #[inline(always)]
    fn commit<B: Backend, const PLANES: usize>(
        &mut self,
        backend: B,
        tiling: Tiling,
        longest: u8,
    ) -> usize {
        let mut cells = 0;
        for (&tile, new_planes) in self
            .changed
            .iter()
            .zip(self.changes.as_chunks::<PLANES>().0)
        {
            let slot = self.slots[tile as usize];
            let planes = &mut self.blocks[slot as usize * (PLANES + NUMBER_BITS)..][..PLANES];
            let mut news = Block::EMPTY.load(backend);
            let mut everywhere = Block::FULL.load(backend);
            for (old, new) in planes.iter_mut().zip(new_planes) {
                news = news | new.load(backend) & !old.load(backend);
                everywhere = everywhere & new.load(backend);
                *old = *new;
            }
            cells += B::count(news) as usize;
            if B::rows_in_use(!everywhere) == 0 {
                self.slots[tile as usize] = FULL;
                self.free_slots.push(slot);
            }
            for (down, row) in (-1..).zip(kernel::within_reach::<B>(news, longest)) {
                for (right, is_near) in (-1..).zip(row) {
                    let neighbour = tiling.beside(tile as usize, down, right);
                    if is_near && !std::mem::replace(&mut self.stale[neighbour], true) {
                        self.frontier.push(neighbour as u32);
                    }
                }
            }
        }
        self.changed.clear();
        self.changes.clear();
        cells
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;
    use crate::engine::guide::first_route;
    use crate::maze::grid::Grid;
    use crate::rules::Rules;
    use crate::search;

    /// The property tests cannot see whether the tiles answered, or gave up and left it to the queue.
    #[test]
    fn tiles_themselves_solve_open_grids_on_every_backend() {
        for (seed, (name, longest)) in [
            ("city", 2),
            ("city", 13),
            ("city", 15),
            ("rook", 1),
            ("rook", 9),
        ]
        .into_iter()
        .enumerate()
        {
            let number = |cell: u32| {
                1 + (cell + seed as u32)
                    .pow(2)
                    .wrapping_mul(2_654_435_761)
                    .rotate_left(11)
                    % longest
            };
            let grid =
                Grid::from_numbers(150, 170, &(0..150 * 170).map(number).collect::<Vec<_>>())
                    .unwrap();
            let maze = Maze::new(Rules::builtin(name).unwrap(), grid).unwrap();
            let expected: Vec<Heading> = search::shortest_route(&maze)
                .unwrap()
                .iter()
                .filter_map(|state| state.heading())
                .collect();
            assert!(suits(&maze));
            for vectors in [None, crate::vectors::avx2_at_most(), Some(Level::new())] {
                let mut tiles = JumpTiles::default();
                let found = tiles
                    .search(vectors, &maze, true)
                    .map(|moves| first_route(&maze, tiles.guide(), moves));
                assert!(
                    matches!(found, Outcome::Found(route) if route == expected),
                    "{name} up to {longest} on {vectors:?}"
                );
            }
        }
    }
}
