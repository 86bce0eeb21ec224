//! The tiles of a castle, and one level of steps on them.

use crate::engine::tiles::backend::Backend;
use crate::engine::tiles::block::Block;
use crate::engine::tiles::tiling::{COLS, ROWS, Tiling};

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// Where the moves of the last level ended.
    pub frontier: Block,
    /// Where this level has landed, on floor or not.
    pub landed: Block,
    /// Floor on which no move has ended.
    pub open: Block,
    /// For north, east, south and west, the springs that have still to throw that way.
    pub loaded: [Block; 4],
}

pub(super) const RING: Tile = Tile {
    frontier: Block::EMPTY,
    landed: Block::EMPTY,
    open: Block::EMPTY,
    loaded: [Block::EMPTY; 4],
};

pub(super) struct Board<'a> {
    pub tiling: Tiling,
    pub tiles: &'a mut [Tile],
    /// For each tile, whether it is on `active`.
    pub is_active: &'a mut [bool],
    /// The tiles in which this level steps or lands.
    pub active: &'a mut Vec<u32>,
}

impl Board<'_> {
    #[inline(always)]
    pub fn activate(&mut self, tile: usize) {
        if !self.is_active[tile] {
            self.is_active[tile] = true;
            self.active.push(tile as u32);
        }
    }

    /// Steps into a tile from the frontier. Returns the springs met each way, and a bit for each
    /// of their rows that has any.
    #[inline(always)]
    pub fn step<B: Backend>(&mut self, backend: B, tile: usize) -> ([[u32; ROWS]; 4], u64) {
        let frontier = |down, right| &self.tiles[self.tiling.beside(tile, down, right)].frontier;
        let own = frontier(0, 0).load(backend);
        let steps = [
            backend.slide::<1>(own, frontier(1, 0).load(backend)),
            own << 1 | frontier(0, -1).load(backend) >> (COLS as u32 - 1),
            backend.slide::<{ ROWS - 1 }>(frontier(-1, 0).load(backend), own),
            own >> 1 | frontier(0, 1).load(backend) << (COLS as u32 - 1),
        ];
        let Tile { landed, loaded, .. } = &mut self.tiles[tile];
        landed.0 = B::store(landed.load(backend) | steps[0] | steps[1] | steps[2] | steps[3]);
        let mut met = [[0; ROWS]; 4];
        let mut lanes = 0;
        for way in 0..4 {
            let springs = loaded[way].load(backend);
            loaded[way].0 = B::store(springs & !steps[way]);
            met[way] = B::store(springs & steps[way]);
            lanes |= B::rows_in_use(springs & steps[way]) << (ROWS * way);
        }
        (met, lanes)
    }

    /// Makes the landings on open floor the frontier, and the tiles within a step of it active.
    /// Returns at most the number of its cells: each row of a tile counts once.
    #[inline(always)]
    pub fn settle<B: Backend>(&mut self, backend: B, settling: &mut Vec<u32>) -> usize {
        std::mem::swap(self.active, settling);
        for &tile in &*settling {
            self.is_active[tile as usize] = false;
        }
        self.active.clear();
        let mut cells = 0;
        for &tile in &*settling {
            let Tile {
                frontier,
                landed,
                open,
                ..
            } = &mut self.tiles[tile as usize];
            let new = std::mem::replace(landed, Block::EMPTY).load(backend) & open.load(backend);
            frontier.0 = B::store(new);
            open.0 = B::store(open.load(backend) & !new);
            let rows = B::rows_in_use(new);
            cells += rows.count_ones() as usize;
            let near = [
                (0, 0, rows),
                (-1, 0, rows & 1),
                (1, 0, rows >> (ROWS - 1)),
                (0, -1, B::rows_in_use(new << (COLS as u32 - 1))),
                (0, 1, B::rows_in_use(new >> (COLS as u32 - 1))),
            ];
            for (down, right, reaching) in near {
                if reaching != 0 {
                    self.activate(self.tiling.beside(tile as usize, down, right));
                }
            }
        }
        cells
    }
}
