//! The search for single steps among springs, linear however the springs chain.
//!
//! A spring throws once in each heading: a later flight that meets it would end on a cell that is
//! already reached. So a level is a series of landings, each of which finds new floor, a spring
//! that has still to throw, or nothing.
//!
//! Which it finds is a coin toss to the processor, and often a cache miss. So landings go in
//! groups: first all are looked at, with no branch to guess and no store to wait for, and then
//! only the new ones are acted on.

use super::{gather_bit, reset};
use crate::maze::{Numbers, SPRING};
use crate::{Edge, Finish, Headings, Maze, Movement, Position};

/// A cell's byte: bit 0 for floor on which no move has ended yet, and bits 1 to 4 for the headings
/// (north, east, south, west) in which a spring has still to throw.
const OPEN: u8 = 1;
const LOADED_SPRING: u8 = 0b1_1110;
/// A move ends on a spring only when the edge stops it there.
const OPEN_SPRING: u8 = 0b10_0000;
const GROUP: usize = 64;
/// Fewer landings than this are quicker one by one.
const FEW: usize = 6;

#[derive(Default)]
pub(super) struct Springs {
    /// The grid inside a ring of zeros, so that a step needs no test for the edge.
    cells: Vec<u8>,
    level: List,
    next: List,
    /// For each heading, the springs that are to throw in this level.
    loaded: [List; 4],
}

/// Cells by index. Unlike a `Vec` it keeps room for a group, which is written without checks of capacity.
#[derive(Default)]
struct List {
    items: Vec<u32>,
    len: usize,
}

impl List {
    #[inline(always)]
    fn room(&mut self) -> &mut [u32; GROUP] {
        if self.items.len() < self.len + GROUP {
            self.items.resize(self.len + 16 * GROUP, 0);
        }
        self.items[self.len..].first_chunk_mut().expect("room was just made")
    }
}

pub(super) fn suits(maze: &Maze) -> bool {
    let rules = maze.rules();
    (rules.movement, rules.edge, rules.finish) == (Movement::Step, Edge::Stop, Finish::Land)
        && rules.headings == Headings::ROOK
        && rules.open_freely()
        && !rules.remember_heading()
        && maze.grid().has_only_numbers_and_springs()
}

impl Springs {
    pub(super) fn search(&mut self, maze: &Maze) -> Option<u64> {
        match maze.grid().numbers() {
            Numbers::Narrow(powers) => self.run(maze, powers),
            Numbers::Wide(powers) => self.run(maze, powers),
        }
    }

    fn run<N: Copy + Into<u32>>(&mut self, maze: &Maze, powers: &[N]) -> Option<u64> {
        let goal = maze.goal().filter(|&goal| maze.finishes_at(goal))?;
        let Self { cells, level, next, loaded: [north, east, south, west] } = self;
        let (rows, cols) = (maze.grid().rows() as u32, maze.grid().cols() as u32);
        reset(cells, (rows as usize + 2) * (cols as usize + 1));
        next.len = 0;
        let mut board = Board { rows, cols, powers, cells, next };
        board.lay(maze.grid().kinds());
        board.rest(board.index(maze.start()));

        let (goal, mut moves) = (board.index(goal) as usize, 0);
        while board.cells[goal] == OPEN {
            std::mem::swap(level, board.next);
            board.next.len = 0;
            if level.len == 0 {
                return None;
            }
            // All four headings for one group before the next, while its cells are in the cache.
            for group in level.items[..level.len].chunks(GROUP) {
                board.step::<1>(group, north);
                board.step::<2>(group, east);
                board.step::<3>(group, south);
                board.step::<4>(group, west);
            }
            board.throw_all::<1>(north);
            board.throw_all::<2>(east);
            board.throw_all::<3>(south);
            board.throw_all::<4>(west);
            moves += 1;
        }
        Some(moves)
    }
}

/// Its methods take a heading as `BIT`, the place of that heading in a cell's byte.
struct Board<'a, N> {
    rows: u32,
    cols: u32,
    powers: &'a [N],
    cells: &'a mut [u8],
    next: &'a mut List,
}

impl<N: Copy + Into<u32>> Board<'_, N> {
    /// One column of zeros serves as both the left and the right side of the ring.
    fn index(&self, at: Position) -> u32 {
        (at.row as u32 + 1) * (self.cols + 1) + at.col as u32
    }

    #[inline(always)]
    fn stride<const BIT: usize>(&self) -> u32 {
        [(self.cols + 1).wrapping_neg(), 1, self.cols + 1, u32::MAX][BIT - 1]
    }

    fn lay(&mut self, kinds: &[u8]) {
        let cols = self.cols as usize;
        let mut kinds = kinds.chunks_exact(cols);
        for row in self.cells.chunks_exact_mut(cols + 1).skip(1).take(self.rows as usize) {
            match kinds.next() {
                None => row[..cols].fill(OPEN),
                Some(kinds) => {
                    for (cell, &kind) in row.iter_mut().zip(kinds) {
                        *cell = if kind == SPRING { LOADED_SPRING | OPEN_SPRING } else { OPEN };
                    }
                }
            }
        }
    }

    /// Ends a move on a cell of either kind, and puts it on the next level if that is new.
    #[inline]
    fn rest(&mut self, at: u32) {
        let cell = &mut self.cells[at as usize];
        if *cell & (OPEN | OPEN_SPRING) != 0 {
            *cell &= !(OPEN | OPEN_SPRING);
            self.next.room()[0] = at;
            self.next.len += 1;
        }
    }

    #[inline(always)]
    fn step<const BIT: usize>(&mut self, group: &[u32], loaded: &mut List) {
        let stride = self.stride::<BIT>();
        if group.len() < FEW {
            group.iter().for_each(|from| self.follow::<BIT>(from.wrapping_add(stride)));
        } else {
            self.land::<BIT, false>(group, stride, loaded);
        }
    }

    /// Lands on a cell, and on each one that springs throw to from there.
    #[inline(always)]
    fn follow<const BIT: usize>(&mut self, mut at: u32) {
        while self.cells[at as usize] >> BIT & 1 == 1 {
            self.cells[at as usize] ^= 1 << BIT;
            at = self.throw::<BIT>(at);
        }
        if self.cells[at as usize] == OPEN {
            self.rest(at);
        }
    }

    /// Where a spring throws to. If the edge stops the flight, it ends here, and the landing
    /// returned is on the ring, where nothing happens.
    #[inline(always)]
    fn throw<const BIT: usize>(&mut self, spring: u32) -> u32 {
        let (row, col) = (spring / (self.cols + 1) - 1, spring % (self.cols + 1));
        let power = self.powers[(row * self.cols + col) as usize].into();
        let room = [row, self.cols - 1 - col, self.rows - 1 - row, col][BIT - 1];
        let stride = self.stride::<BIT>();
        if power > room {
            self.rest(spring.wrapping_add(stride.wrapping_mul(room)));
            return 0;
        }
        spring.wrapping_add(stride.wrapping_mul(power))
    }

    /// Throws from every loaded spring, and from those that these land on.
    #[inline(always)]
    fn throw_all<const BIT: usize>(&mut self, loaded: &mut List) {
        while loaded.len > 0 {
            let count = loaded.len.min(GROUP);
            loaded.len -= count;
            let springs = &loaded.items[loaded.len..][..count];
            if count < FEW {
                for &spring in springs {
                    let landing = self.throw::<BIT>(spring);
                    self.follow::<BIT>(landing);
                }
            } else {
                let mut landings = [0; GROUP];
                landings
                    .iter_mut()
                    .zip(springs)
                    .for_each(|(landing, &spring)| *landing = self.throw::<BIT>(spring));
                self.land::<BIT, true>(&landings[..count], 0, loaded);
            }
        }
    }

    /// Lands `stride` beyond each cell of a group. Steps never share a landing, but flights may.
    #[inline(always)]
    fn land<const BIT: usize, const MAY_SHARE: bool>(
        &mut self,
        group: &[u32],
        stride: u32,
        loaded: &mut List,
    ) {
        let cells = &mut *self.cells;
        let mut seen = [0; GROUP];
        seen.iter_mut().zip(group).for_each(|(seen, from)| *seen = cells[from.wrapping_add(stride) as usize]);
        for (bit, list) in [(0, &mut *self.next), (BIT, loaded)] {
            let (mut new, room, mut count) = (gather_bit(&seen, bit), list.room(), 0);
            while new != 0 {
                let at = group[new.trailing_zeros() as usize].wrapping_add(stride);
                new &= new - 1;
                if !MAY_SHARE || cells[at as usize] >> bit & 1 == 1 {
                    cells[at as usize] &= !(1 << bit);
                    room[count % GROUP] = at;
                    count += 1;
                }
            }
            list.len += count;
        }
    }
}
