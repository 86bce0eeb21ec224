//! What a finished search can tell of the shortest routes, and following the first of them.

use crate::heading::Heading;
use crate::maze::Maze;
use crate::maze::state::State;
use crate::position::Position;

pub(super) trait Guide {
    /// Where a move from a stop of a shortest route ends, if the goal is then `moves_left` away.
    fn landing(
        &self,
        maze: &Maze,
        from: Position,
        heading: Heading,
        moves_left: u32,
    ) -> Option<Position>;
}

/// Where the moves lead that keep to a shortest route, clockwise from north.
pub(super) fn best_moves(
    maze: &Maze,
    guide: &dyn Guide,
    from: State,
    moves_left: u32,
) -> impl Iterator<Item = (Heading, Position)> {
    let allowed = maze.rules().headings_after(from.heading());
    allowed.iter().filter_map(move |heading| {
        let to = guide.landing(maze, from.position(), heading, moves_left)?;
        Some((heading, to))
    })
}

/// Walks from the start, each time in the first heading that still finishes in time.
pub(super) fn first_route(maze: &Maze, guide: &dyn Guide, moves: u32) -> Vec<Heading> {
    let mut state = State::new(maze.start(), None);
    let make = |moves_left| {
        let (heading, to) = best_moves(maze, guide, state, moves_left)
            .next()
            .expect("a stop of a shortest route has a move to the next");
        state = State::new(to, Some(heading));
        heading
    };
    (0..moves).rev().map(make).collect()
}

/// A key for the move from the cell of this index.
pub(super) fn move_key(cell: usize, heading: Heading) -> u32 {
    (cell * Heading::ALL.len() + heading as usize) as u32
}

/// For each distance from the goal, things to be found by their keys.
#[derive(Default)]
pub(super) struct Levels<T> {
    entries: Vec<(u32, T)>,
    /// Where each level's entries end.
    ends: Vec<u32>,
}

impl<T> Levels<T> {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.ends.clear();
    }

    pub fn push(&mut self, key: u32, value: T) {
        self.entries.push((key, value));
    }

    /// What is pushed from now on is a move further from the goal.
    pub fn end_level(&mut self) {
        let start = self.start_of(self.ends.len());
        self.entries[start..].sort_unstable_by_key(|&(key, _)| key);
        self.ends.push(self.entries.len() as u32);
    }

    pub fn get(&self, moves_left: u32, key: u32) -> Option<&T> {
        let level = moves_left as usize;
        let entries = &self.entries[self.start_of(level)..self.ends[level] as usize];
        let place = entries.binary_search_by_key(&key, |&(key, _)| key).ok()?;
        Some(&entries[place].1)
    }

    fn start_of(&self, level: usize) -> usize {
        self.ends[..level].last().map_or(0, |&end| end as usize)
    }
}
