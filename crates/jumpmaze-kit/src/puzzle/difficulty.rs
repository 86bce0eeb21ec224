//! The levels of difficulty, as ranges of wrong choices.

use std::ops::RangeInclusive;

use jumpmaze::Maze;

/// How many [wrong choices](super::Measures::wrong_choices) lie along the shortest route.
///
/// They are counted in units of `(rows + columns) * (headings allowed after a move - 1) / 6`, and
/// at least 2, so that every level can be met at any size and under any rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// From half a unit to one unit.
    Easy,
    /// From one and a half units to two.
    Medium,
    /// Three units or more.
    Hard,
}

impl Difficulty {
    /// Every level, easiest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The wrong choices that make this level, in a maze of this one's rules and size.
    pub(super) fn wrong_choices(self, maze: &Maze) -> RangeInclusive<usize> {
        let unit = unit(maze);
        match self {
            Self::Easy => unit / 2..=unit,
            Self::Medium => unit * 3 / 2..=unit * 2,
            Self::Hard => unit * 3..=usize::MAX,
        }
    }

    /// The level that so many wrong choices make; `None` between levels.
    pub(super) fn of(maze: &Maze, wrong_choices: usize) -> Option<Self> {
        let mut levels = Self::ALL.iter().copied();
        levels.find(|level| level.wrong_choices(maze).contains(&wrong_choices))
    }
}

fn unit(maze: &Maze) -> usize {
    let rules = maze.rules();
    let choices_after = |last| rules.headings_after(Some(last)).iter().count();
    let most_choices = rules.headings.iter().map(choices_after).max().unwrap_or(0);
    let sides = maze.grid().rows() + maze.grid().cols();
    (sides * most_choices.saturating_sub(1) / 6).max(2)
}
