//! The search for moves by fixed offsets, such as steps, a knight's leaps and straight lines, among
//! walls and cells that cost or spend a little. It finds distances, and no route.
//!
//! The grid is copied into a frame of walls, so a move is one addition to an index. What a move
//! costs depends only on the cell that it enters, so arrivals are offered to a cell in order of
//! distance, and one is kept only if it has more of the count left than all before it.

use super::general::strides;
use super::outcome::Outcome;
use crate::graph::Graph;
use crate::maze::Maze;
use crate::maze::direction::Direction;
use crate::maze::grid::sort_of;
use crate::maze::numbers::Numbers;
use crate::maze::strides::Stride;
use crate::position::Position;
use crate::rules::moves::Reach;
use crate::rules::{Edge, Finish, Walls};
use crate::statement::Role;

/// One more than the greatest cost.
const BUCKETS: usize = 16;
const MAX_SPENDS: u8 = 7;
const REFILLS: u8 = 0x80;
/// A reserve that no arrival has.
const CLOSED: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Spot {
    /// From the low bits up: the cost of entering in four, what that spends in three, and `REFILLS`.
    effect: u8,
    /// An arrival needs more reserve than this: at first what entering spends, and then that with
    /// which the last one came.
    best: u8,
}

impl Spot {
    const WALL: Self = Self {
        effect: 0,
        best: CLOSED,
    };

    fn cost(self) -> usize {
        usize::from(self.effect) % BUCKETS
    }

    /// The arrival once it has entered.
    #[inline(always)]
    fn entered(self, arrival: Arrival, full: u8) -> Arrival {
        let left = arrival.reserve - (self.effect >> 4 & MAX_SPENDS);
        Arrival {
            reserve: if self.effect >= REFILLS { full } else { left },
            ..arrival
        }
    }

    /// What this cell does to such a move; `None` if that does not fit.
    fn of(maze: &Maze, at: Position, stride: &Stride) -> Option<Self> {
        let terrain = maze.terrain(at);
        let (spends, refills) = match terrain.role {
            _ if maze.grid().cell(at).is_closed() => return Some(Self::WALL),
            Role::Floor | Role::Wall | Role::Start | Role::Goal | Role::Starts => (0, 0),
            Role::Spends(more) => (more, 0),
            Role::Refills => (0, REFILLS),
            Role::ForcedTeleport(_) | Role::Teleport(_) => return None,
        };
        let cost = terrain.cost.unwrap_or(stride.cost);
        let spends: u32 = maze.rules().counter.map_or(0, |counter| {
            [spends, stride.spends, counter.each_move]
                .map(u32::from)
                .iter()
                .sum()
        });
        (cost < BUCKETS as u32 && spends <= MAX_SPENDS.into()).then_some(Self {
            effect: cost as u8 | (spends << 4) as u8 | refills,
            best: spends as u8,
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Arrival {
    spot: u32,
    /// One more than it may still spend.
    reserve: u8,
}

/// Where the cells lie among the spots. One row's right margin is the next one's left.
#[derive(Clone, Copy, Default)]
struct Frame {
    first: usize,
    width: usize,
}

impl Frame {
    fn spot(self, at: Position) -> usize {
        self.first + at.row * self.width + at.col
    }
}

#[derive(Default)]
pub(super) struct Offsets {
    frame: Frame,
    spots: Vec<Spot>,
    /// What each move adds to an index, and how many times at most.
    moves: Vec<(isize, u64)>,
    /// Of the moves that multiply the column.
    factors: Vec<usize>,
    has_lines: bool,
    full: u8,
    /// The waiting arrivals, by their distance modulo `BUCKETS`.
    buckets: [Vec<Arrival>; BUCKETS],
    level: Vec<Arrival>,
    found: Vec<Arrival>,
}

impl Offsets {
    /// Gives up unless it suits the maze.
    pub fn least_cost(&mut self, maze: &Maze) -> Outcome<u64> {
        let Some(goal) = maze.goal().filter(|_| self.lay(maze).is_some()) else {
            return Outcome::GaveUp;
        };
        let goal = self.frame.spot(goal) as u32;
        let mut outcome = Outcome::NoRoute;
        let untouched = self.spots[goal as usize].best;
        self.run(maze, |spots, level, distance| {
            // A start may be a wall, which is closed already.
            let has_goal = (distance == 0 || spots[goal as usize].best != untouched)
                && level.iter().any(|it| it.spot == goal);
            if has_goal {
                outcome = Outcome::Found(distance);
            }
            !has_goal
        });
        outcome
    }

    /// The least cost of each cell, row by row; `None` unless it suits the maze, which has no goal.
    pub fn costs(&mut self, maze: &Maze) -> Option<Vec<Option<u64>>> {
        if maze.goal().is_some() {
            return None;
        }
        self.lay(maze)?;
        let frame = self.frame;
        // One more than the cost, so that fresh memory serves for the cells that are not reached.
        let mut costs = vec![0u32; self.spots.len()];
        self.run(maze, |_, level, distance| {
            for arrival in level {
                let cost = &mut costs[arrival.spot as usize];
                if *cost == 0 {
                    *cost = distance as u32 + 1;
                }
            }
            true
        });
        let rows = costs[frame.first..]
            .chunks(frame.width)
            .take(maze.grid().rows());
        let mut all = Vec::with_capacity(maze.grid().cell_count());
        for row in rows {
            all.extend(
                row[..maze.grid().cols()]
                    .iter()
                    .map(|&cost| u64::from(cost).checked_sub(1)),
            );
        }
        Some(all)
    }

    /// `None` unless it suits the maze. Then no distance is above 15 times `Maze::MAX_STATES`.
    fn lay(&mut self, maze: &Maze) -> Option<()> {
        let (rules, grid) = (maze.rules(), maze.grid());
        let (rows, cols) = (grid.rows(), grid.cols());
        let strides = strides(maze);
        let first = strides.first()?;
        let Numbers::Narrow(numbers) = grid.numbers() else {
            return None;
        };
        let is_simple = |stride: &Stride| {
            let reaches_simply = match stride.reach {
                Reach::One => true,
                Reach::UpTo(_) | Reach::Any => {
                    rules.counter.is_none() && rules.walls != Walls::Jump
                }
                Reach::Number | Reach::UpToNumber | Reach::Slide => false,
            };
            reaches_simply && (stride.cost, stride.spends) == (first.cost, first.spends)
        };
        self.has_lines = strides.iter().any(|stride| stride.reach != Reach::One);
        self.factors.clear();
        self.factors
            .extend(strides.iter().filter_map(|stride| match stride.direction {
                Direction::Times(factor) => Some(usize::from(factor)),
                _ => None,
            }));
        if self
            .factors
            .iter()
            .any(|&factor| factor == 0 || self.has_lines)
            || rules.edge == Edge::Wrap
            || grid.may_have_springs_or_arrows()
            || rules.finish == Finish::Exit
            || !strides.iter().all(is_simple)
        {
            return None;
        }
        self.full = u8::try_from(maze.states() / maze.slots())
            .ok()
            .filter(|&full| full < CLOSED)?;

        let fits = |stride: &&Stride| {
            stride.offset != [0, 0]
                && stride.offset[0].unsigned_abs() < rows as u64
                && stride.offset[1].unsigned_abs() < cols as u64
        };
        let margin = |axis: usize| {
            strides
                .iter()
                .filter(fits)
                .map(|it| it.offset[axis].unsigned_abs() as usize)
                .max()
                .unwrap_or(0)
        };
        let width = cols + margin(1);
        self.frame = Frame {
            first: margin(0) * width + margin(1),
            width,
        };
        self.moves.clear();
        self.moves.extend(strides.iter().filter(fits).map(|stride| {
            let [down, right] = stride.offset.map(|steps| steps as isize);
            let most = if stride.reach == Reach::One {
                1
            } else {
                maze.most_steps(maze.start(), stride)
            };
            (down * width as isize + right, most)
        }));
        self.fill(maze, numbers, first)
    }

    /// Copies the grid into the frame; `None` if a cell does not fit a spot.
    fn fill(&mut self, maze: &Maze, numbers: &[u8], stride: &Stride) -> Option<()> {
        let (grid, Frame { first, width }) = (maze.grid(), self.frame);
        let ends = [Some(maze.start()), maze.goal()];
        // Cells of one sort and number are alike, but for the two ends.
        let mut known = [[None; 256]; 3];
        let (rows, cols) = (grid.rows(), grid.cols());
        self.spots.clear();
        self.spots.resize(2 * first + rows * width, Spot::WALL);
        for row in 0..rows {
            let spots = &mut self.spots[first + row * width..][..cols];
            let kinds = grid.kinds().get(row * cols..).unwrap_or_default();
            for (col, (spot, &number)) in spots.iter_mut().zip(&numbers[row * cols..]).enumerate() {
                let known = &mut known[sort_of(kinds.get(col).copied())][usize::from(number)];
                *spot = match *known {
                    Some(spot) => spot,
                    None if ends.contains(&Some(Position::new(row, col))) => continue,
                    None => *known.insert(Spot::of(maze, Position::new(row, col), stride)?),
                };
            }
        }
        for at in ends.into_iter().flatten() {
            self.spots[self.frame.spot(at)] = Spot::of(maze, at, stride)?;
        }
        Some(())
    }

    /// Shows `visit` the arrivals at each distance in turn, until it says false.
    fn run(&mut self, maze: &Maze, mut visit: impl FnMut(&[Spot], &[Arrival], u64) -> bool) {
        self.buckets.iter_mut().for_each(Vec::clear);
        for start in maze.starts() {
            let spot = self.frame.spot(start.position());
            self.spots[spot].best = CLOSED;
            self.buckets[0].push(Arrival {
                spot: spot as u32,
                reserve: self.full,
            });
        }
        let has_one_cost = !maze.rules().legend().has_costs();
        let bucket = |distance: u64| distance as usize % BUCKETS;
        let mut distance = 0;
        while let Some(nearest) = (distance..)
            .take(BUCKETS)
            .find(|&it| !self.buckets[bucket(it)].is_empty())
        {
            distance = nearest;
            self.level.clear();
            std::mem::swap(&mut self.level, &mut self.buckets[bucket(distance)]);
            if !visit(&self.spots, &self.level, distance) {
                return;
            }
            let Self {
                spots,
                level,
                found,
                ..
            } = self;
            let count = match self.moves[..] {
                _ if self.has_lines => self.follow_lines(),
                // So that the commonest loop is unrolled.
                [a, b, c, d] => step(spots, level, &[a, b, c, d], found),
                ref moves => step(spots, level, moves, found),
            };
            let count = self.multiply(maze, count);
            let (found, spots, full) = (&self.found[..count], &self.spots[..], self.full);
            let bucket_of =
                |arrival: &Arrival| bucket(distance + spots[arrival.spot as usize].cost() as u64);
            let entered = |&arrival: &Arrival| spots[arrival.spot as usize].entered(arrival, full);
            match found.first() {
                Some(first) if has_one_cost => {
                    self.buckets[bucket_of(first)].extend(found.iter().map(entered))
                }
                _ => found
                    .iter()
                    .for_each(|arrival| self.buckets[bucket_of(arrival)].push(entered(arrival))),
            }
        }
    }

    /// As [`step`], for the moves that multiply the column. `found` has `count` moves already.
    fn multiply(&mut self, maze: &Maze, mut count: usize) -> usize {
        let (cols, count_from) = (maze.grid().cols(), maze.rules().count_from());
        for &factor in &self.factors {
            self.found.truncate(count);
            for from in &self.level {
                let col = (from.spot as usize - self.frame.first) % self.frame.width;
                let steps = (col + count_from).saturating_mul(factor - 1);
                let to = (from.spot as usize).saturating_add(steps);
                if (1..cols - col).contains(&steps) && from.reserve > self.spots[to].best {
                    self.spots[to].best = from.reserve;
                    self.found.push(Arrival {
                        spot: to as u32,
                        ..*from
                    });
                }
            }
            count = self.found.len();
        }
        count
    }

    /// As [`step`], for lines. One ends at a cell that is no farther than its own start, since the line
    /// from there covers the rest.
    fn follow_lines(&mut self) -> usize {
        for from in &self.level {
            self.spots[from.spot as usize].best = CLOSED;
        }
        self.found.clear();
        for from in &self.level {
            for &(offset, most) in &self.moves {
                let mut to = from.spot as usize;
                for _ in 0..most {
                    to = to.wrapping_add_signed(offset);
                    match self.spots[to].best {
                        CLOSED => break,
                        0 => self.found.push(Arrival {
                            spot: to as u32,
                            ..*from
                        }),
                        _ => continue,
                    }
                    self.spots[to].best = from.reserve;
                }
            }
        }
        self.found.len()
    }
}

/// Lists in `found` the moves from a level that are worth making, and says how many there are.
#[inline(always)]
fn step(
    spots: &mut [Spot],
    level: &[Arrival],
    moves: &[(isize, u64)],
    found: &mut Vec<Arrival>,
) -> usize {
    let room = level.len() * moves.len();
    if found.len() < room {
        found.resize(room, Arrival::default());
    }
    let found = &mut found[..];
    let mut count = 0;
    for &Arrival {
        spot: from,
        reserve,
    } in level
    {
        for &(offset, _) in moves {
            let to = (from as usize).wrapping_add_signed(offset);
            let best = spots[to].best;
            // Always written and only sometimes kept: a branch here is a coin toss.
            found[count] = Arrival {
                spot: to as u32,
                reserve,
            };
            count += usize::from(reserve > best);
            spots[to].best = best.max(reserve);
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    /// The property tests cannot see whether this search answered, or left it to another.
    #[test]
    fn it_answers_for_counts_costs_leaps_and_lines_itself() {
        let maze = |name, text| Maze::parse(text, Rules::builtin(name).unwrap()).unwrap();
        for (name, text, cost) in [
            ("boj2206", "1 4\n0100\n", 3),
            ("p2802", "1 9\n2 1 1 1 4 1 1 1 3\n", 8),
            ("boj1261", "4 1\n0110\n", 2),
            ("ybt1257", "1\n8\n0 0\n1 1\n", 4),
            ("ybt1253", "5 17\n", 4),
            ("minigolf", "1 6 2\nS....G\n", 3),
        ] {
            let outcome = Offsets::default().least_cost(&maze(name, text));
            assert!(
                matches!(outcome, Outcome::Found(found) if found == cost),
                "{name}"
            );
        }
        let costs = Offsets::default().costs(&maze("boj7576", "2 2\n1 0\n-1 0\n"));
        assert_eq!(costs, Some(vec![Some(0), Some(1), None, Some(2)]));
    }
}
