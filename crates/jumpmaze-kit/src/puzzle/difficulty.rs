//! The levels of difficulty, as ranges of wasted tries.

use std::ops::RangeInclusive;

use jumpmaze::{Maze, Movement};

use crate::lines::is_one_way;

/// A person's patience grows with the side of the grid, not with its area.
const MAX_CELLS_COUNTED_A_SIDE: usize = 14;

/// How many [tries are wasted](super::Measures::wasted_tries) on the way to the answer.
///
/// They are counted against the maze's *room*: its cells, up to 14 times their square root. Walls and springs leave fewer
/// cells to stop on, so the room is 7/10 of that under rules that step and 4/10 under rules that
/// slide. Fractions are rounded down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Fewer than medium. A corridor is easy, however long it is.
    Easy,
    /// At least an eighth of the room, and at least 1.
    Medium,
    /// At least a third of the room, and at least 2.
    Hard,
}

impl Difficulty {
    /// Every level, easiest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The wasted tries that make this level, in a maze of this one's rules and size.
    pub(super) fn wasted_tries(self, maze: &Maze) -> RangeInclusive<usize> {
        let medium = (room(maze) / 8).max(1);
        let hard = (room(maze) / 3).max(2);
        match self {
            Self::Easy => 0..=medium - 1,
            Self::Medium => medium..=hard - 1,
            Self::Hard => hard..=usize::MAX,
        }
    }

    pub(super) fn of(maze: &Maze, wasted_tries: usize) -> Self {
        let mut levels = Self::ALL.iter().copied();
        let level = levels.find(|level| level.wasted_tries(maze).contains(&wasted_tries));
        level.expect("the levels leave no gap")
    }
}

/// About as many cells as anyone could try in a maze of this one's rules and size.
pub(super) fn room(maze: &Maze) -> usize {
    let tenths_to_stop_on = match maze.rules().movement {
        Movement::Number => 10,
        Movement::Step => 7,
        Movement::Slide => 4,
    };
    let cells = maze.grid().cell_count();
    // Where no move leads back, even the fewest routes fan out over the whole area.
    let counted = if is_one_way(maze.rules()) {
        cells
    } else {
        cells.min(MAX_CELLS_COUNTED_A_SIDE * cells.isqrt())
    };
    counted * tenths_to_stop_on / 10
}
