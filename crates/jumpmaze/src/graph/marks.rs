//! What a search remembers of the states that it has met.

use std::mem::replace;

use super::Direction;
use crate::maze::Maze;
use crate::maze::state::State;

/// Decides which arrivals a search keeps.
#[allow(unused_variables)]
pub trait Marks {
    /// Whether this start is put in the frontier.
    fn admit_start(&mut self, state: State) -> bool {
        self.admit(state, state, 0)
    }

    /// Whether an arrival at `to` is put in the frontier.
    fn admit(&mut self, from: State, to: State, distance: u64) -> bool;

    /// The distance with which an arrival leaves the frontier, or `None` if it is to be skipped.
    fn take(&mut self, state: State, distance: u64) -> Option<u64> {
        Some(distance)
    }

    /// A direction was ruled out.
    fn forbidden(&mut self, from: State, direction: Direction) {}
}

/// Keeps the first arrival at each state, which is right if all moves cost the same.
#[derive(Debug)]
pub struct Seen<'m> {
    maze: &'m Maze,
    by_state: Vec<bool>,
}

impl<'m> Seen<'m> {
    /// With nothing seen.
    pub fn new(maze: &'m Maze) -> Self {
        let by_state = vec![false; maze.states()];
        Self { maze, by_state }
    }
}

impl Marks for Seen<'_> {
    #[inline]
    fn admit(&mut self, _: State, to: State, _: u64) -> bool {
        !replace(&mut self.by_state[self.maze.number_of(to)], true)
    }
}

/// Keeps each arrival that is nearer than any before it, which is right for any costs.
#[derive(Debug)]
pub struct Distances<'m> {
    maze: &'m Maze,
    /// One more than the distance, so that a new table is all zeros and costs no time.
    by_state: Vec<u64>,
}

impl<'m> Distances<'m> {
    /// With nothing reached.
    pub fn new(maze: &'m Maze) -> Self {
        let by_state = vec![0; maze.states()];
        Self { maze, by_state }
    }

    /// The least distance at which the state has been reached.
    #[inline]
    pub fn get(&self, state: State) -> Option<u64> {
        self.by_state[self.maze.number_of(state)].checked_sub(1)
    }
}

impl Marks for Distances<'_> {
    #[inline]
    fn admit(&mut self, _: State, to: State, distance: u64) -> bool {
        let entry = &mut self.by_state[self.maze.number_of(to)];
        let is_nearer = entry.checked_sub(1).is_none_or(|known| distance < known);
        if is_nearer {
            *entry = distance + 1;
        }
        is_nearer
    }

    #[inline]
    fn take(&mut self, state: State, distance: u64) -> Option<u64> {
        self.get(state).filter(|&known| known == distance)
    }
}
