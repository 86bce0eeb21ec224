//! The bit-parallel search for single steps among springs.
//!
//! A level steps a tile's whole frontier at once, by four shifts. The springs that this meets go on
//! a list, and each throws only once in a heading, as in [the queue](crate::engine::springs).

mod throws;

use fearless_simd::Level;

use self::throws::Throws;
use super::machine::{Machine, PlainWords, Vectors};
use super::{Block, COLS, Credit, Layout, ROWS, columns_on_grid};
use crate::engine::Outcome;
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

#[derive(Clone, Copy)]
struct Tile {
    /// Where the moves of the last level ended.
    frontier: Block,
    /// Where this level has landed, on floor or not.
    landed: Block,
    /// Floor on which no move has ended.
    open: Block,
    /// For north, east, south and west, the springs that have still to throw that way.
    loaded: [Block; 4],
}

const RING: Tile = Tile {
    frontier: Block::EMPTY,
    landed: Block::EMPTY,
    open: Block::EMPTY,
    loaded: [Block::EMPTY; 4],
};

/// Moves end only on floor here, so the border, where the edge can end one, must have no spring.
pub(in crate::engine) fn suits(grid: &Grid) -> bool {
    let mut rows = grid.kinds().chunks_exact(grid.cols());
    grid.rows().min(grid.cols()) >= ROWS
        // A long narrow grid would be mostly ring.
        && Layout::of(grid).tile_count() <= 64 + grid.cell_count() / 128
        && [rows.next(), rows.next_back()].into_iter().flatten().all(|row| !row.contains(&SPRING))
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
    fn run<M: Machine, N: Copy + Into<u32>>(
        &mut self,
        machine: M,
        maze: &Maze,
        goal: Position,
        powers: &[N],
    ) -> Outcome<u64> {
        let layout = Layout::of(maze.grid());
        self.lay(machine, maze.grid(), layout);
        let Self {
            tiles,
            is_active,
            active,
            settling,
            throws,
        } = self;
        let (mut board, mut throws) = (
            Board {
                layout,
                tiles,
                is_active,
                active,
            },
            Throws::new(maze.grid(), powers, throws),
        );
        // Level 0 lands on the start, which counts as floor even if it is a spring.
        board.activate(layout.tile(maze.start()));
        let start = &mut board.tiles[layout.tile(maze.start())];
        start.landed = Block::only(maze.start());
        start.open.0 = M::store(start.open.load(machine) | start.landed.load(machine));

        let (mut credit, mut thrown) = (Credit::OPENING, 0);
        for moves in 0.. {
            let cells = board.settle(machine, settling);
            if board.tiles[layout.tile(goal)].frontier.has(goal) {
                return Outcome::Found(moves);
            }
            let stepping = board.active.len();
            if stepping == 0 {
                break;
            }
            if !credit.covers(cells + std::mem::take(&mut thrown), stepping) {
                return Outcome::GaveUp;
            }
            for place in 0..stepping {
                let tile = board.active[place] as usize;
                let (met, lanes) = board.step(machine, tile);
                throws.add(tile, met, lanes);
                if throws.fill_a_group() || place + 1 == stepping {
                    thrown += throws.throw_all(&mut board);
                }
            }
        }
        Outcome::NoRoute
    }

    #[inline(always)]
    fn lay<M: Machine>(&mut self, machine: M, grid: &Grid, layout: Layout) {
        // The ring counts as active for ever, so that it is never visited.
        layout.flag_ring(&mut self.is_active);
        self.active.clear();
        self.tiles.clear();
        self.tiles.reserve_exact(layout.tile_count());
        for (tile, &is_ring) in self.is_active.iter().enumerate() {
            if is_ring {
                self.tiles.push(RING);
                continue;
            }
            let corner = layout.corner(tile);
            let [springs] = Block::of_bytes(machine, grid.kinds(), grid.cols(), corner);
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

struct Board<'a> {
    layout: Layout,
    tiles: &'a mut [Tile],
    /// For each tile, whether it is on `active`.
    is_active: &'a mut [bool],
    /// The tiles in which this level steps or lands.
    active: &'a mut Vec<u32>,
}

impl Board<'_> {
    #[inline(always)]
    fn activate(&mut self, tile: usize) {
        if !self.is_active[tile] {
            self.is_active[tile] = true;
            self.active.push(tile as u32);
        }
    }

    /// Steps into a tile from the frontier. Returns the springs met each way, and a bit for each
    /// of their rows that has any.
    #[inline(always)]
    fn step<M: Machine>(&mut self, machine: M, tile: usize) -> ([[u32; ROWS]; 4], u64) {
        let frontier = |down, right| &self.tiles[self.layout.beside(tile, down, right)].frontier;
        let own = frontier(0, 0).load(machine);
        let steps = [
            machine.slide::<1>(own, frontier(1, 0).load(machine)),
            own << 1 | frontier(0, -1).load(machine) >> (COLS as u32 - 1),
            machine.slide::<{ ROWS - 1 }>(frontier(-1, 0).load(machine), own),
            own >> 1 | frontier(0, 1).load(machine) << (COLS as u32 - 1),
        ];
        let Tile { landed, loaded, .. } = &mut self.tiles[tile];
        landed.0 = M::store(landed.load(machine) | steps[0] | steps[1] | steps[2] | steps[3]);
        let (mut met, mut lanes) = ([[0; ROWS]; 4], 0);
        for way in 0..4 {
            let springs = loaded[way].load(machine);
            loaded[way].0 = M::store(springs & !steps[way]);
            met[way] = M::store(springs & steps[way]);
            lanes |= M::rows_in_use(springs & steps[way]) << (ROWS * way);
        }
        (met, lanes)
    }

    /// Makes the landings on open floor the frontier, and the tiles within a step of it active.
    /// Returns at most the number of its cells: each row of a tile counts once.
    #[inline(always)]
    fn settle<M: Machine>(&mut self, machine: M, settling: &mut Vec<u32>) -> usize {
        std::mem::swap(self.active, settling);
        settling
            .iter()
            .for_each(|&tile| self.is_active[tile as usize] = false);
        self.active.clear();
        let mut cells = 0;
        for &tile in &*settling {
            let Tile {
                frontier,
                landed,
                open,
                ..
            } = &mut self.tiles[tile as usize];
            let new = std::mem::replace(landed, Block::EMPTY).load(machine) & open.load(machine);
            (frontier.0, open.0) = (M::store(new), M::store(open.load(machine) & !new));
            let rows = M::rows_in_use(new);
            cells += rows.count_ones() as usize;
            let near = [
                (0, 0, rows),
                (-1, 0, rows & 1),
                (1, 0, rows >> (ROWS - 1)),
                (0, -1, M::rows_in_use(new << (COLS as u32 - 1))),
                (0, 1, M::rows_in_use(new >> (COLS as u32 - 1))),
            ];
            for (down, right, reaching) in near {
                if reaching != 0 {
                    self.activate(self.layout.beside(tile as usize, down, right));
                }
            }
        }
        cells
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
    fn tiles_themselves_solve_open_castles_on_every_kind_of_machine() {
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
