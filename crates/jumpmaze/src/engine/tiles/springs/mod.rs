//! The bit-parallel search for single steps among springs, or among walls.
//!
//! A level steps a tile's whole frontier at once, by four shifts. Its cells that are beside a spring
//! go on a list, from which the throws are made. A wall is laid as a spring, and never throws.

mod board;
mod chains;
mod list;
mod throws;
mod trail;

use fearless_simd::Level;

use self::board::{Board, Live};
use self::throws::Throws;
use self::trail::Trail;
use super::backend::{Backend, PlainWords, Vectors};
use super::budget::Budget;
use super::tiling::{ROWS, Tiling};
use crate::engine::castle::{Castle, Power, is_castle, is_wall_maze};
use crate::engine::guide::Guide;
use crate::engine::outcome::Outcome;
use crate::maze::Maze;
use crate::maze::numbers::Numbers;
use crate::position::Position;
use crate::vectors::with_vectors;

#[derive(Default)]
pub(in crate::engine) struct SpringTiles {
    board: board::Memory,
    /// Made when it is first needed, since it is large beside a small maze.
    throws: Option<Box<throws::Memory>>,
    live: Vec<Live>,
    trail: Trail,
}

/// Moves end only on floor here, so the border, where the edge can end one, must have no spring.
pub(in crate::engine) fn suits(maze: &Maze) -> bool {
    /// A long narrow grid would be mostly ring. So a grid may have this many tiles, and one more
    /// for every so many cells, which is a quarter of what a tile holds.
    const FREE_TILES: usize = 64;
    const CELLS_A_TILE: usize = 128;
    let grid = maze.grid();
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_floor = |index| grid.numbers().get(index) == 0;
    let has_bare_border = || {
        (0..cols).all(|col| is_floor(col) && is_floor((rows - 1) * cols + col))
            && (0..rows).all(|row| is_floor(row * cols) && is_floor(row * cols + cols - 1))
    };
    rows.min(cols) >= ROWS
        && Tiling::of(grid).tile_count() <= FREE_TILES + grid.cell_count() / CELLS_A_TILE
        && (is_wall_maze(maze) || is_castle(maze) && has_bare_border())
}

impl SpringTiles {
    /// Gives up if the frontier is too thin to pay for whole tiles.
    /// With `record`, a search that finds a route leaves a [guide](Self::guide).
    pub(in crate::engine) fn search(
        &mut self,
        vectors: Option<Level>,
        maze: &Maze,
        goal: Position,
        record: bool,
    ) -> Outcome<u32> {
        match maze.grid().numbers() {
            _ if is_wall_maze(maze) => {
                self.search_with(vectors, maze, goal, record, maze.grid().kinds())
            }
            Numbers::Narrow(powers) => self.search_with(vectors, maze, goal, record, powers),
            Numbers::Wide(powers) => self.search_with(vectors, maze, goal, record, powers),
        }
    }

    pub(in crate::engine) fn guide(&self) -> &dyn Guide {
        &self.trail
    }

    fn search_with<N: Power>(
        &mut self,
        vectors: Option<Level>,
        maze: &Maze,
        goal: Position,
        record: bool,
        powers: &[N],
    ) -> Outcome<u32> {
        let castle = Castle::new(maze, powers);
        let tiling = Tiling::of(maze.grid());
        if record {
            self.trail.clear(tiling);
        }
        let ends = [maze.start(), goal];
        let outcome = with_vectors!(vectors, simd => self.run(Vectors(simd), castle, tiling, ends, record), else self.run(PlainWords, castle, tiling, ends, record));
        match outcome {
            Outcome::Found(_) if record && self.trail.trace(castle, tiling, goal).is_none() => {
                Outcome::GaveUp
            }
            outcome => outcome,
        }
    }

    #[inline(always)]
    fn run<B: Backend, N: Power>(
        &mut self,
        backend: B,
        castle: Castle<N>,
        tiling: Tiling,
        [start, goal]: [Position; 2],
        record: bool,
    ) -> Outcome<u32> {
        let Self { live, trail, .. } = self;
        let mut board = Board::new(backend, &mut self.board, castle, tiling, start);
        let mut throws = Throws::new(castle, tiling, self.throws.get_or_insert_default());
        let mut budget = Budget::OPENING;
        for moves in 0.. {
            let visits = board.step(
                backend,
                castle,
                live,
                #[inline(always)]
                |tile, cells| {
                    if record {
                        trail.note_throws(backend, tile, cells);
                    }
                },
            );
            if record {
                trail.note_level(&board, live);
            }
            if board.frontier(tiling.tile(goal)).has(goal) {
                return Outcome::Found(moves);
            }
            if live.is_empty() {
                break;
            }
            // At most the frontier's cells: each row of a tile counts once.
            let mut cells = 0;
            for &live in live.iter() {
                board.wake_around(backend, live);
                cells += live.rows.count_ones() as usize;
            }
            let thrown = if castle.throws {
                throws.throw_from(backend, &mut board, live)
            } else {
                0
            };
            if !budget.covers(cells + thrown, visits) {
                return Outcome::GaveUp;
            }
        }
        Outcome::NoRoute
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;
    use crate::cell::Cell;
    use crate::engine::guide::first_route;
    use crate::maze::grid::Grid;
    use crate::rules::Rules;
    use crate::search;

    /// The property tests cannot see whether the tiles answered, or gave up and left it to the queue.
    #[test]
    fn tiles_themselves_solve_open_castles_on_every_backend() {
        // A strongest power of 0 stands for walls.
        for (percent, strongest) in [(25, 0), (0, 1), (5, 10), (40, 10), (40, 1000), (70, 3)] {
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
                    let power = (hash / 100).checked_rem(strongest);
                    grid.set(
                        at,
                        power.map_or(Cell::Wall, |power| Cell::Spring(1 + power)),
                    );
                }
            }
            let is_floor = |&at: &Position| grid.cell(at) == Cell::Number(0);
            let ends: Vec<Position> = grid.positions().filter(is_floor).step_by(997).collect();
            for (&start, &goal) in ends.iter().zip(ends.iter().rev()) {
                let maze = Maze::with_ends(Rules::gourd(), grid.clone(), start, goal).unwrap();
                assert!(suits(&maze));
                let expected = search::shortest_route(&maze)
                    .map(|states| states.iter().filter_map(|state| state.heading()).collect());
                for vectors in [None, crate::vectors::avx2_at_most(), Some(Level::new())] {
                    let mut tiles = SpringTiles::default();
                    match tiles.search(vectors, &maze, goal, true) {
                        Outcome::Found(moves) => {
                            assert_eq!(Some(first_route(&maze, tiles.guide(), moves)), expected)
                        }
                        Outcome::NoRoute => assert_eq!(None, expected),
                        Outcome::GaveUp => panic!("gave up at {percent}% on {vectors:?}"),
                    }
                }
            }
        }
    }
}
