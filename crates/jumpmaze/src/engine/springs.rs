//! The search for single steps among springs, linear however the springs chain.
//!
//! A spring throws once in each heading: a later flight that meets it would end on a cell that is
//! already reached. Whether a cell is new, or a spring, is a coin toss to the processor, so
//! nothing here branches on it. Each level takes one heading at a time, and sorts the cells that
//! it touches into two lists, the next level and the springs still to throw.

use super::reset;
use crate::maze::{Numbers, SPRING};
use crate::{Edge, Finish, Headings, Maze, Movement, Position};

/// A cell's byte: whether one could newly come to rest there, and in bits 1 to 4 the headings in
/// which its spring has still to throw.
const RESTING_PLACE: u8 = 1;
const LOADED_SPRING: u8 = 0b1_1110;
/// One rests on a spring only at the start, or when the edge stops a move there.
const NOT_RESTED_ON: u8 = 0b10_0000;

#[derive(Default)]
pub(super) struct Springs {
    /// The grid inside a ring of zeros, so that a step needs no test for the edge.
    cells: Vec<u8>,
    level: Vec<u32>,
    next: Vec<u32>,
    flying: Vec<u32>,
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
        let mut board =
            Board { rows: maze.grid().rows(), cols: maze.grid().cols(), powers, cells: &mut self.cells };
        reset(board.cells, (board.rows + 2) * (board.cols + 1));
        board.lay(maze);
        let (start, goal) = (board.index(maze.start()), board.index(goal));
        board.rest(start);
        self.level.resize(self.level.len().max(1), 0);
        self.level[0] = start as u32;
        let mut width = 1;

        let mut moves = 0;
        while board.cells[goal] == RESTING_PLACE {
            if width == 0 {
                return None;
            }
            // Each cell of the level has at most one flight under way and four landings.
            for (list, needed) in [(&mut self.next, 4 * width + 1), (&mut self.flying, width + 1)] {
                list.resize(list.len().max(needed), 0);
            }
            let (level, next, flying) = (&self.level[..width], &mut self.next[..], &mut self.flying[..]);
            width = board.spread::<1, -1, 0>(level, flying, next, 0);
            width = board.spread::<2, 0, 1>(level, flying, next, width);
            width = board.spread::<3, 1, 0>(level, flying, next, width);
            width = board.spread::<4, 0, -1>(level, flying, next, width);
            std::mem::swap(&mut self.level, &mut self.next);
            moves += 1;
        }
        Some(moves)
    }
}

struct Board<'a, N> {
    rows: usize,
    cols: usize,
    powers: &'a [N],
    cells: &'a mut Vec<u8>,
}

impl<N: Copy + Into<u32>> Board<'_, N> {
    /// One column of zeros serves as both the left and the right side of the ring.
    fn index(&self, at: Position) -> usize {
        (at.row + 1) * (self.cols + 1) + at.col
    }

    fn lay(&mut self, maze: &Maze) {
        let mut kinds = maze.grid().kinds().chunks_exact(self.cols);
        for row in self.cells.chunks_exact_mut(self.cols + 1).skip(1).take(self.rows) {
            match kinds.next() {
                None => row[..self.cols].fill(RESTING_PLACE),
                Some(kinds) => {
                    for (cell, &kind) in row.iter_mut().zip(kinds) {
                        *cell = if kind == SPRING { LOADED_SPRING | NOT_RESTED_ON } else { RESTING_PLACE };
                    }
                }
            }
        }
    }

    /// Comes to rest on a cell of either kind, and says whether that is new.
    fn rest(&mut self, at: usize) -> bool {
        let before = self.cells[at];
        self.cells[at] &= !(RESTING_PLACE | NOT_RESTED_ON);
        before != self.cells[at]
    }

    /// Makes every move of a level in one heading, whose bit in a cell is `BIT`.
    /// Adds the new resting places to the `found` that `next` holds, and returns their total.
    fn spread<const BIT: u8, const DOWN: isize, const RIGHT: isize>(
        &mut self,
        level: &[u32],
        flying: &mut [u32],
        next: &mut [u32],
        mut found: usize,
    ) -> usize {
        let (rows, cols) = (self.rows, self.cols);
        let step = DOWN * (cols as isize + 1) + RIGHT;
        let mut in_flight = 0;
        let cells = self.cells.as_mut_slice();
        for &from in level {
            touch::<BIT>(
                cells,
                (from as usize).wrapping_add_signed(step),
                next,
                &mut found,
                flying,
                &mut in_flight,
            );
        }
        while in_flight > 0 {
            for place in 0..std::mem::take(&mut in_flight) {
                let spring = flying[place];
                let (row, col) =
                    ((spring / (cols as u32 + 1) - 1) as usize, (spring % (cols as u32 + 1)) as usize);
                let power = self.powers[row * cols + col].into() as usize;
                let room = match (DOWN, RIGHT) {
                    (-1, _) => row,
                    (1, _) => rows - 1 - row,
                    (_, -1) => col,
                    _ => cols - 1 - col,
                };
                let to = (spring as usize).wrapping_add_signed(step * power.min(room) as isize);
                if power <= room {
                    touch::<BIT>(self.cells, to, next, &mut found, flying, &mut in_flight);
                } else if self.rest(to) {
                    next[found] = to as u32;
                    found += 1;
                }
            }
        }
        found
    }
}

/// Lands on a cell: writes it to both lists, and keeps it in the one it belongs to, if any.
#[inline(always)]
fn touch<const BIT: u8>(
    cells: &mut [u8],
    at: usize,
    next: &mut [u32],
    found: &mut usize,
    flying: &mut [u32],
    in_flight: &mut usize,
) {
    let cell = cells[at];
    cells[at] = cell & !(RESTING_PLACE | 1 << BIT);
    next[*found] = at as u32;
    *found += usize::from(cell & RESTING_PLACE);
    flying[*in_flight] = at as u32;
    *in_flight += usize::from(cell >> BIT & 1);
}
