//! What puzzles are wanted, and the limits on that.

use std::sync::Arc;

use jumpmaze::Rules;

use super::difficulty::Difficulty;
use crate::error::PuzzleError;
use crate::sampling::Palette;

/// One for the start and one for the goal.
const MIN_CELLS: usize = 2;
/// Each step of a search looks at every cell, so a larger grid gets too few steps to improve.
const MAX_CELLS: usize = 10_000;
const MAX_CELLS_IN_ALL: usize = 1_000_000;
const MAX_PUZZLES: usize = 10_000;
/// More than the largest puzzle has states.
const MAX_MOVES: usize = 100_000;

/// What puzzles to make. Start from [`Request::new`], and change fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The rules of every puzzle.
    pub rules: Arc<Rules>,
    /// The rows of the grid, which has from 2 to 10,000 cells.
    pub rows: usize,
    /// The columns of the grid.
    pub cols: usize,
    /// `None` means medium, or any difficulty at all if [`moves`](Self::moves) is set.
    pub difficulty: Option<Difficulty>,
    /// The exact length of the shortest route, from 1 to 100,000.
    pub moves: Option<usize>,
    /// Seek only the longest shortest route. There may then be traps and several shortest routes,
    /// and `difficulty` and `moves` have no effect.
    pub longest: bool,
    /// How many puzzles, all different: at most 10,000, with at most 1,000,000 cells in all.
    pub count: usize,
    /// The same seed gives the same puzzles.
    pub seed: u64,
}

/// The part of a request that the search could not meet.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmet {
    /// It found no maze of this size with one shortest route and no trap.
    Size,
    /// It found one, but not with a route of this length.
    Moves,
    /// It found all but the level.
    Difficulty,
    /// It found such puzzles, but too few.
    Count { found: usize },
}

impl Request {
    /// One puzzle of medium difficulty, from seed 1.
    pub fn new(rules: impl Into<Arc<Rules>>, rows: usize, cols: usize) -> Self {
        Self {
            rules: rules.into(),
            rows,
            cols,
            difficulty: None,
            moves: None,
            longest: false,
            count: 1,
            seed: 1,
        }
    }

    /// Fails at once if the request is past a limit, as [`generate`](super::generate()) would.
    pub fn check(&self) -> Result<(), PuzzleError> {
        if !self.rules.is_classic() {
            return Err(PuzzleError::NotClassic);
        }
        let cells = self.rows.saturating_mul(self.cols);
        if !(MIN_CELLS..=MAX_CELLS).contains(&cells) {
            return Err(PuzzleError::Size {
                fewest: MIN_CELLS,
                most: MAX_CELLS,
            });
        }
        if let Some((rows, cols)) = Palette::new(&self.rules, self.rows, self.cols).board
            && (rows, cols) != (self.rows, self.cols)
        {
            return Err(PuzzleError::Board { rows, cols });
        }
        if let Some(moves) = self.moves
            && !(1..=MAX_MOVES).contains(&moves)
        {
            return Err(PuzzleError::Moves { most: MAX_MOVES });
        }
        if self.count > MAX_PUZZLES || self.count * cells > MAX_CELLS_IN_ALL {
            return Err(PuzzleError::Count {
                most_puzzles: MAX_PUZZLES,
                most_cells: MAX_CELLS_IN_ALL,
            });
        }
        Ok(())
    }

    /// The difficulty that the puzzles must have, if any.
    pub(crate) fn required_difficulty(&self) -> Option<Difficulty> {
        if self.longest {
            None
        } else if self.moves.is_some() {
            self.difficulty
        } else {
            Some(self.difficulty.unwrap_or(Difficulty::Medium))
        }
    }
}
