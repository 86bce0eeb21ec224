//! A maze's moves in constant time each, however long its slides and chains are.

use std::cell::RefCell;

use super::Maze;
use super::moves::{Leg, Reach};
use crate::heading::Heading;
use crate::position::Position;

const UNKNOWN: u32 = 0;
/// Also marks the cells of a walk under way, so that a walk that meets itself gives up.
const NOTHING: u32 = u32::MAX;

/// The same [`StateSpace`](crate::search::StateSpace) as its maze, but it remembers every stretch and chain that it has
/// walked, so that a whole search takes time linear in the number of states.
#[derive(Debug)]
pub struct MoveTable<'a> {
    pub(crate) maze: &'a Maze,
    /// By sliding or not, heading and cell: the steps to the first cell that interrupts a leg.
    steps_ahead: [[Memo; 8]; 2],
    /// By heading and spring: one more than the index of the cell on which its chain ends.
    chain_ends: [Memo; 8],
}

/// One entry a cell, allocated on first use.
#[derive(Debug, Default)]
struct Memo(RefCell<Vec<u32>>);

impl Memo {
    fn entries(&self, maze: &Maze) -> std::cell::RefMut<'_, Vec<u32>> {
        let mut entries = self.0.borrow_mut();
        if entries.is_empty() {
            *entries = vec![UNKNOWN; maze.grid().cell_count()];
        }
        entries
    }
}

impl<'a> MoveTable<'a> {
    /// An empty table, which fills as it is asked.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            steps_ahead: Default::default(),
            chain_ends: Default::default(),
        }
    }

    /// The same as [`Maze::landing`].
    #[inline]
    pub fn landing(&self, from: Position, heading: Heading) -> Option<Position> {
        let leg = self.maze.first_leg(from, heading, |from, heading, reach| {
            self.look(from, heading, reach)
        })?;
        if self.maze.spring_under(leg).is_some() {
            self.chain_end(leg, heading)
        } else {
            Some(leg.to)
        }
    }

    fn look(&self, from: Position, heading: Heading, reach: Reach) -> Option<u32> {
        let maze = self.maze;
        let grid = maze.grid();
        let mut ahead =
            self.steps_ahead[usize::from(reach == Reach::Slide)][heading as usize].entries(maze);
        // Walk to a cell whose answer is known, then give each cell on the way its own.
        let mut at = from;
        let mut walked = 0;
        let beyond = loop {
            if ahead[grid.index(at)] != UNKNOWN {
                break ahead[grid.index(at)];
            }
            ahead[grid.index(at)] = NOTHING;
            walked += 1;
            match maze.neighbour(at, heading) {
                None => break NOTHING,
                Some(next) if maze.interrupts(next, reach) => break 0,
                Some(next) => at = next,
            }
        };
        if beyond == NOTHING {
            return None;
        }
        let cells = std::iter::successors(Some(from), |&at| maze.neighbour(at, heading));
        for (left, at) in (1..=walked).rev().zip(cells) {
            ahead[grid.index(at)] = beyond + left;
        }
        Some(beyond + walked)
    }

    fn chain_end(&self, first: Leg, heading: Heading) -> Option<Position> {
        let maze = self.maze;
        let grid = maze.grid();
        let mut ends = self.chain_ends[heading as usize].entries(maze);
        let throw = |leg: &Leg| {
            let reach = Reach::Exactly(maze.spring_under(*leg)?);
            maze.leg(leg.to, heading, reach, |from, heading, reach| {
                self.look(from, heading, reach)
            })
        };
        let mut leg = first;
        let mut walked = 0;
        let end = loop {
            let index = grid.index(leg.to);
            if maze.spring_under(leg).is_none() {
                break index as u32 + 1;
            }
            if ends[index] != UNKNOWN {
                break ends[index];
            }
            ends[index] = NOTHING;
            walked += 1;
            leg = throw(&leg)?;
        };
        for leg in std::iter::successors(Some(first), throw).take(walked) {
            ends[grid.index(leg.to)] = end;
        }
        if end == NOTHING {
            return None;
        }
        Some(grid.size().position(end as usize - 1))
    }
}
