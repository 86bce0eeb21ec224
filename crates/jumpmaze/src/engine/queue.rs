//! The search for any rules: a queue of cells, with one byte of state a cell.
//!
//! Where a move from a cell leads does not depend on how the cell was reached; only whether the
//! move is allowed does. So a cell records the headings in which it has been left, and an arrival
//! is queued only if it releases more. Under the no-repeat rule the first arrival releases seven,
//! one more in another heading releases the eighth, and no third matters.
//!
//! Arrivals keep the order that the reference search gives them, and so does its tie-break.

use super::guide::{Guide, Levels, move_key};
use super::memory::{MAX_SPENT, reset};
use super::outcome::{Finding, Outcome};
use crate::heading::{Heading, Headings};
use crate::maze::Maze;
use crate::maze::move_table::MoveTable;
use crate::maze::numbers::Numbers;
use crate::position::{Position, Size};

#[derive(Default)]
pub(super) struct Queue {
    /// For each cell, the headings that an arrival has released.
    released: Vec<u8>,
    /// The current level and the next; all levels if a route is wanted.
    arrivals: Vec<Arrival>,
    /// For each arrival, the place of the one before it. Kept only if a route is wanted.
    parents: Vec<u32>,
    /// Where each level's arrivals end. Kept only if a route is wanted.
    level_ends: Vec<u32>,
}

/// For each move of a shortest route, by its cell and heading, the cell on which it ends.
pub(super) struct BestMoves(Levels<u32>);

impl Guide for BestMoves {
    fn landing(
        &self,
        maze: &Maze,
        from: Position,
        heading: Heading,
        moves_left: u32,
    ) -> Option<Position> {
        let key = move_key(maze.grid().index(from), heading);
        let &to = self.0.get(moves_left, key)?;
        Some(maze.grid().size().position(to as usize))
    }
}

#[derive(Clone, Copy)]
struct Arrival {
    row: u32,
    col: u32,
    by: Heading,
    releases: Headings,
}

/// What the search does with a landing.
enum Landed {
    GoOn,
    Stay,
    Finish,
}

/// How many arrivals the list makes room for at a time.
const GROWTH: usize = 1024;

const UNUSED: Arrival = Arrival {
    row: 0,
    col: 0,
    by: Heading::North,
    releases: Headings(0),
};

/// Whether every move is just the cell's number, and nothing but the edge can forbid it.
pub(super) fn jumps_plainly(maze: &Maze) -> bool {
    maze.rules().jumps_plainly() && maze.grid().has_only_numbers()
}

impl Queue {
    /// Gives up before the level that would take it past `budget` arrivals.
    pub(super) fn search<T: Finding>(&mut self, maze: &Maze, budget: usize) -> Outcome<T> {
        let goal = maze.goal().filter(|&goal| maze.finishes_at(goal));
        let has_exits = maze.goal().is_none();
        self.spread(maze, budget, |at, _| {
            if Some(at) == goal || has_exits && maze.finishes_at(at) {
                Landed::Finish
            } else {
                Landed::GoOn
            }
        })
    }

    /// After a search that found a route, goes back over its levels. A shortest route makes each
    /// move as early as it can be made, which is when an arrival releases it.
    pub(super) fn guide(&mut self, maze: &Maze) -> BestMoves {
        let grid = maze.grid();
        let table = MoveTable::new(maze);
        let mut levels = Levels::default();
        // For each cell, the headings of the best moves from it in the level after this one.
        let onward = &mut self.released;
        reset(onward, grid.cell_count());
        let mut found = Vec::new();
        let mut found_before: Vec<(usize, Heading)> = Vec::new();
        for (level, &end) in self.level_ends.iter().enumerate().rev() {
            let start = self.level_ends[..level].last().copied().unwrap_or(0);
            for arrival in &self.arrivals[start as usize..end as usize] {
                let from = Position::new(arrival.row as usize, arrival.col as usize);
                for heading in arrival.releases.iter() {
                    let Some(to) = table.landing(from, heading) else {
                        continue;
                    };
                    let allowed = maze.rules().headings_after(Some(heading));
                    if onward[grid.index(to)] & allowed.0 != 0 || maze.finishes_at(to) {
                        levels.push(move_key(grid.index(from), heading), grid.index(to) as u32);
                        found.push((grid.index(from), heading));
                    }
                }
            }
            levels.end_level();
            for (cell, _) in found_before.drain(..) {
                onward[cell] = 0;
            }
            for &(cell, heading) in &found {
                onward[cell] |= 1 << heading as u8;
            }
            std::mem::swap(&mut found, &mut found_before);
        }
        BestMoves(levels)
    }

    pub(super) fn distances(&mut self, maze: &Maze) -> Vec<Option<u32>> {
        let mut distances = vec![None; maze.grid().cell_count()];
        distances[maze.grid().index(maze.start())] = Some(0);
        if !maze.finishes_at(maze.start()) {
            self.spread::<u64>(maze, usize::MAX, |at, moves| {
                distances[maze.grid().index(at)].get_or_insert(moves as u32);
                if maze.finishes_at(at) {
                    Landed::Stay
                } else {
                    Landed::GoOn
                }
            });
        }
        distances
    }

    /// Tells `landed` of every landing, and after how many moves.
    fn spread<T: Finding>(
        &mut self,
        maze: &Maze,
        budget: usize,
        landed: impl FnMut(Position, u64) -> Landed,
    ) -> Outcome<T> {
        match maze.grid().numbers() {
            Numbers::Narrow(numbers) if jumps_plainly(maze) => self.run(
                maze,
                budget,
                with_room(maze, numbers),
                plain_jump(maze, numbers),
                landed,
            ),
            Numbers::Wide(numbers) if jumps_plainly(maze) => self.run(
                maze,
                budget,
                with_room(maze, numbers),
                plain_jump(maze, numbers),
                landed,
            ),
            _ => {
                let table = MoveTable::new(maze);
                self.run(
                    maze,
                    budget,
                    |_| Headings::QUEEN,
                    |at, heading| table.landing(at, heading),
                    landed,
                )
            }
        }
    }

    fn run<T: Finding>(
        &mut self,
        maze: &Maze,
        mut budget: usize,
        worth_trying: impl Fn(Position) -> Headings,
        landing: impl Fn(Position, Heading) -> Option<Position>,
        mut landed: impl FnMut(Position, u64) -> Landed,
    ) -> Outcome<T> {
        let Self {
            released,
            arrivals,
            parents,
            level_ends,
        } = self;
        let rules = maze.rules();
        let cols = maze.grid().cols();
        let start = maze.start();
        let after = Heading::ALL.map(|heading| rules.headings_after(Some(heading)).0);
        reset(released, maze.grid().cell_count());
        let released = released.as_mut_slice();
        let opening = rules.headings_after(None);
        released[start.row * cols + start.col] = opening.0;
        arrivals.resize(arrivals.len().max(2 * Heading::ALL.len()), UNUSED);
        arrivals[0] = Arrival {
            row: start.row as u32,
            col: start.col as u32,
            releases: opening,
            ..UNUSED
        };
        level_ends.clear();
        let mut head = 0;
        let mut tail = 1;

        for moves in 1.. {
            let level = head..tail;
            if level.is_empty() {
                break;
            }
            let Some(left) = budget.checked_sub(level.len()) else {
                return Outcome::GaveUp;
            };
            head = tail;
            budget = left;
            if T::NEEDS_ROUTE {
                level_ends.push(tail as u32);
            }
            for place in level {
                if arrivals.len() < tail + Heading::ALL.len() {
                    arrivals.resize(tail + GROWTH, UNUSED);
                }
                if T::NEEDS_ROUTE {
                    parents.resize(arrivals.len(), 0);
                }
                let Arrival {
                    row, col, releases, ..
                } = arrivals[place];
                let from = Position::new(row as usize, col as usize);
                for by in Headings(releases.0 & worth_trying(from).0).iter() {
                    let Some(to) = landing(from, by) else {
                        continue;
                    };
                    match landed(to, moves) {
                        Landed::GoOn => {}
                        Landed::Stay => continue,
                        Landed::Finish => {
                            return Outcome::Found(T::new(moves, || {
                                trace(arrivals, parents, place, by)
                            }));
                        }
                    }
                    // Always written and only sometimes kept: a branch here is a coin toss.
                    let cell = &mut released[to.row * cols + to.col];
                    let releases = Headings(after[by as usize] & !*cell);
                    *cell |= releases.0;
                    arrivals[tail] = Arrival {
                        row: to.row as u32,
                        col: to.col as u32,
                        by,
                        releases,
                    };
                    if T::NEEDS_ROUTE {
                        parents[tail] = place as u32;
                    }
                    tail += usize::from(releases.0 != 0);
                }
            }
            if !T::NEEDS_ROUTE && head > MAX_SPENT {
                arrivals.copy_within(head..tail, 0);
                tail -= head;
                head = 0;
            }
        }
        Outcome::NoRoute
    }
}

/// The headings in which a plain jump stays on the grid. On a small or thin one most do not, and to
/// try each would be a coin toss for the processor.
fn with_room<N: Copy + Into<u32>>(maze: &Maze, numbers: &[N]) -> impl Fn(Position) -> Headings {
    const UP: u8 = 0b1000_0011;
    let Size { rows, cols } = maze.grid().size();
    move |Position { row, col }| {
        let length = numbers[row * cols + col].into() as usize;
        // Clockwise, like the headings.
        let rooms = [row, cols - 1 - col, rows - 1 - row, col];
        let barred = |(room, turn): (usize, u32)| u8::from(room < length) * UP.rotate_left(turn);
        Headings(
            !rooms
                .into_iter()
                .zip([0, 2, 4, 6])
                .map(barred)
                .fold(0, |all, it| all | it),
        )
    }
}

fn plain_jump<N: Copy + Into<u32>>(
    maze: &Maze,
    numbers: &[N],
) -> impl Fn(Position, Heading) -> Option<Position> {
    let Size { rows, cols } = maze.grid().size();
    move |from, heading| {
        let length = i64::from(numbers[from.row * cols + from.col].into());
        let (down, right) = heading.step();
        let row = (from.row as i64 + down as i64 * length) as u64;
        let col = (from.col as i64 + right as i64 * length) as u64;
        (length > 0 && row < rows as u64 && col < cols as u64)
            .then(|| Position::new(row as usize, col as usize))
    }
}

/// The headings that lead to the arrival at `place`, and then `last`.
fn trace(arrivals: &[Arrival], parents: &[u32], mut place: usize, last: Heading) -> Vec<Heading> {
    let mut headings = vec![last];
    while place > 0 {
        headings.push(arrivals[place].by);
        place = parents[place] as usize;
    }
    headings.reverse();
    headings
}
