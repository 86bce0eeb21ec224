//! Why there is no puzzle, or no picture. These are only the facts: `words` gives them `Display`.

/// Why puzzles were not made, or a maze was not measured.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The grid asked for has too few cells, or too many.
    #[non_exhaustive]
    Size {
        /// The fewest cells that a puzzle may have.
        fewest: usize,
        /// The most.
        most: usize,
    },
    /// The route asked for has no moves, or too many.
    #[non_exhaustive]
    Moves {
        /// The most that may be asked for.
        most: usize,
    },
    /// Too many puzzles were asked for at once.
    #[non_exhaustive]
    Count {
        /// The most puzzles.
        most_puzzles: usize,
        /// The most cells of all of them together.
        most_cells: usize,
    },
    /// The search used up its effort. Another seed may do better, or there may be no such puzzle.
    NotFound,
    /// The maze is too large to measure.
    #[non_exhaustive]
    TooLargeToMeasure {
        /// The most cells that are measured.
        most: usize,
    },
}

/// Why a picture was not drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// A maze has too many cells to draw one by one. On its own, it can be drawn as a PNG.
    #[non_exhaustive]
    MazeTooLarge {
        /// The cells that it has.
        cells: usize,
        /// The most that it may have.
        most: usize,
    },
    /// A sheet has too many mazes, or too many cells in all.
    #[non_exhaustive]
    SheetTooLarge {
        /// The most mazes on a sheet.
        most_mazes: usize,
        /// The most cells of all its mazes together.
        most_cells: usize,
    },
    /// A sheet has no mazes.
    EmptySheet,
    /// A sheet states the rules once, but its mazes differ in them.
    #[non_exhaustive]
    MixedRules {
        /// The first maze, counted from 0, whose rules are not those of the ones before.
        index: usize,
    },
    /// The encoder of PNG or of fonts failed. No maze is known to cause this.
    Encoding,
}
