//! The bit-parallel search for single steps among springs.
//!
//! A level steps a tile's whole frontier at once, by four shifts. The springs that this meets go on
//! a list, and each throws only once in a heading, as in [the queue](crate::engine::springs).

mod board;
mod throws;

use fearless_simd::Level;

use self::board::{Board, RING, Tile};
use self::throws::Throws;
use super::backend::{Backend, PlainWords, Vectors};
use super::block::{Block, columns_on_grid};
use super::budget::Budget;
use super::tiling::{ROWS, Tiling};
use crate::engine::outcome::Outcome;
use crate::maze::Maze;
use crate::maze::grid::Grid;
use crate::maze::grid::SPRING;
use crate::maze::numbers::Numbers;
use crate::position::Position;
use crate::vectors::with_vectors;

#[derive(Default)]
pub(in crate::engine) struct SpringTiles {
    tiles: Vec<Tile>,
    is_active: Vec<bool>,
    active: Vec<u32>,
    settling: Vec<u32>,
    throws: Vec<u32>,
}

/// Moves end only on floor here, so the border, where the edge can end one, must have no spring.
pub(in crate::engine) fn suits(grid: &Grid) -> bool {
    /// A long narrow grid would be mostly ring. So a grid may have this many tiles, and one more
    /// for every so many cells, which is a quarter of what a tile holds.
    const FREE_TILES: usize = 64;
    const CELLS_A_TILE: usize = 128;
    if grid.rows().min(grid.cols()) < ROWS
        || Tiling::of(grid).tile_count() > FREE_TILES + grid.cell_count() / CELLS_A_TILE
    {
        return false;
    }
    let mut rows = grid.kinds().chunks_exact(grid.cols());
    let top_and_bottom = [rows.next(), rows.next_back()];
    top_and_bottom
        .into_iter()
        .flatten()
        .all(|row| !row.contains(&SPRING))
        && rows.all(|row| row[0] != SPRING && row[row.len() - 1] != SPRING)
}

impl SpringTiles {
    /// Gives up if the frontier is too thin to pay for whole tiles.
    pub(in crate::engine) fn search(
        &mut self,
        vectors: Option<Level>,
        maze: &Maze,
        goal: Position,
    ) -> Outcome<u64> {
        match maze.grid().numbers() {
            Numbers::Narrow(powers) => self.search_with(vectors, maze, goal, powers),
            Numbers::Wide(powers) => self.search_with(vectors, maze, goal, powers),
        }
    }

    fn search_with<N: Copy + Into<u32>>(
        &mut self,
        vectors: Option<Level>,
        maze: &Maze,
        goal: Position,
        powers: &[N],
    ) -> Outcome<u64> {
        with_vectors!(vectors, simd => self.run(Vectors(simd), maze, goal, powers), else self.run(PlainWords, maze, goal, powers))
    }

    #[inline(always)]
    fn run<B: Backend, N: Copy + Into<u32>>(
        &mut self,
        backend: B,
        maze: &Maze,
        goal: Position,
        powers: &[N],
    ) -> Outcome<u64> {
        let tiling = Tiling::of(maze.grid());
        self.lay(backend, maze.grid(), tiling);
        let Self {
            tiles,
            is_active,
            active,
            settling,
            throws,
        } = self;
        let mut board = Board {
            tiling,
            tiles,
            is_active,
            active,
        };
        let mut throws = Throws::new(maze.grid(), powers, throws);
        // Level 0 lands on the start, which counts as floor even if it is a spring.
        board.activate(tiling.tile(maze.start()));
        let start = &mut board.tiles[tiling.tile(maze.start())];
        start.landed = Block::only(maze.start());
        start.open.0 = B::store(start.open.load(backend) | start.landed.load(backend));

        let mut budget = Budget::OPENING;
        let mut thrown = 0;
        for moves in 0.. {
            let cells = board.settle(backend, settling);
            if board.tiles[tiling.tile(goal)].frontier.has(goal) {
                return Outcome::Found(moves);
            }
            let stepping = board.active.len();
            if stepping == 0 {
                break;
            }
            if !budget.covers(cells + std::mem::take(&mut thrown), stepping) {
                return Outcome::GaveUp;
            }
            for place in 0..stepping {
                let tile = board.active[place] as usize;
                let (met, lanes) = board.step(backend, tile);
                throws.add(tile, met, lanes);
                if throws.fill_a_group() || place + 1 == stepping {
                    thrown += throws.throw_all(&mut board);
                }
            }
        }
        Outcome::NoRoute
    }

    #[inline(always)]
    fn lay<B: Backend>(&mut self, backend: B, grid: &Grid, tiling: Tiling) {
        // The ring counts as active for ever, so that it is never visited.
        tiling.flag_ring(&mut self.is_active);
        self.active.clear();
        self.tiles.clear();
        self.tiles.reserve_exact(tiling.tile_count());
        for (tile, &is_ring) in self.is_active.iter().enumerate() {
            if is_ring {
                self.tiles.push(RING);
                continue;
            }
            let corner = tiling.corner(tile);
            let [springs] = Block::of_bytes(backend, grid.kinds(), grid.cols(), corner);
            let mut open = Block::EMPTY;
            for (open, springs) in open
                .0
                .iter_mut()
                .zip(springs.0)
                .take(grid.rows() - corner.row)
            {
                *open = columns_on_grid(grid.cols(), corner) & !springs;
            }
            self.tiles.push(Tile {
                open,
                loaded: [springs; 4],
                ..RING
            });
        }
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;
    use crate::maze::grid::Cell;
    use crate::rules::Rules;
    use crate::search;

    /// The property tests cannot see whether the tiles answered, or gave up and left it to the queue.
    #[test]
    fn tiles_themselves_solve_open_castles_on_every_backend() {
        for (percent, strongest) in [(0, 1), (5, 10), (40, 10), (40, 1000), (70, 3)] {
            let mut grid = Grid::new(150, 170).unwrap();
            for at in grid
                .positions()
                .filter(|at| at.row % 149 != 0 && at.col % 169 != 0)
            {
                let hash = (grid.index(at) as u32)
                    .pow(2)
                    .wrapping_mul(2_654_435_761)
                    .rotate_left(11);
                if hash % 100 < percent {
                    grid.set(at, Cell::Spring(1 + hash / 100 % strongest));
                }
            }
            assert!(suits(&grid));
            let is_floor = |&at: &Position| grid.cell(at) == Cell::Number(0);
            let ends: Vec<Position> = grid.positions().filter(is_floor).step_by(997).collect();
            for (&start, &goal) in ends.iter().zip(ends.iter().rev()) {
                let maze = Maze::with_ends(Rules::gourd(), grid.clone(), start, goal).unwrap();
                let expected = search::fewest_moves(&maze);
                for vectors in [None, crate::vectors::avx2_at_most(), Some(Level::new())] {
                    match SpringTiles::default().search(vectors, &maze, goal) {
                        Outcome::Found(moves) => assert_eq!(Some(moves), expected),
                        Outcome::NoRoute => assert_eq!(None, expected),
                        Outcome::GaveUp => panic!("gave up at {percent}% on {vectors:?}"),
                    }
                }
            }
        }
    }
}
