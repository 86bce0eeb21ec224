//! Why there is no puzzle, or no picture.

use std::fmt;

use jumpmaze::{Language, say};

fn not_classic(language: Language) -> String {
    say!(
        language,
        "puzzles, play, editing and the quiz need one start, one goal, and straight moves that \
         each count as one, with no count, teleport or other special cell",
        "谜题、游戏、编辑和找错只支持一个起点、一个终点、走直线且每步都算一步的迷宫，\
         不能有计数、传送点等特殊格子"
    )
}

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
    /// The problem's board is blank and has one size, which is not the one asked for.
    #[non_exhaustive]
    Board {
        /// The rows that it has.
        rows: usize,
        /// The columns.
        cols: usize,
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
    /// The rules are not of the [classic](jumpmaze::Classic) kind.
    NotClassic,
    /// The search used up its effort. Another seed may do better, or there may be no such puzzle.
    NotFound,
    /// The maze is too large to measure.
    #[non_exhaustive]
    TooLargeToMeasure {
        /// The most cells that are measured.
        most: usize,
    },
}

impl PuzzleError {
    /// What it displays, in any language.
    pub fn in_words(&self, language: Language) -> String {
        match self {
            Self::Size { fewest, most } => say!(
                language,
                "a puzzle has from {fewest} to {most} cells",
                "谜题要有 {fewest} 到 {most} 个格子"
            ),
            Self::Board { rows, cols } => say!(
                language,
                "this problem's board is always {rows}x{cols}",
                "这道题的棋盘固定是 {rows}x{cols}"
            ),
            Self::Moves { most } => say!(
                language,
                "a puzzle's route has from 1 to {most} moves",
                "谜题的路线要有 1 到 {most} 步"
            ),
            Self::Count {
                most_puzzles,
                most_cells,
            } => say!(
                language,
                "the limit is {most_puzzles} puzzles at once, and {most_cells} cells in all",
                "一次最多生成 {most_puzzles} 个谜题，总共最多 {most_cells} 个格子"
            ),
            Self::NotClassic => not_classic(language),
            Self::NotFound => say!(
                language,
                "the search did not find such puzzles; ask for less, or try another size or seed",
                "没有搜到这样的谜题；请降低要求，或者换个大小或种子"
            ),
            Self::TooLargeToMeasure { most } => say!(
                language,
                "the maze is past the limit of {most} cells for measuring",
                "迷宫太大，最多只能评估 {most} 个格子"
            ),
        }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Language::English))
    }
}

impl std::error::Error for PuzzleError {}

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
    /// Only a [classic](jumpmaze::Classic) maze can be played on a page.
    NotClassic,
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

impl PictureError {
    /// What it displays, in any language.
    pub fn in_words(&self, language: Language) -> String {
        match self {
            Self::MazeTooLarge { cells, most } => say!(
                language,
                "a maze of {cells} cells is past the limit of {most} for SVG, PDF, HTML and \
                sheets; draw it alone as a .png",
                "这个迷宫有 {cells} 个格子，而 SVG、PDF、HTML 和练习纸最多只能有 {most} 个；\
                请单独画成 .png"
            ),
            Self::SheetTooLarge {
                most_mazes,
                most_cells,
            } => say!(
                language,
                "a sheet holds at most {most_mazes} mazes and {most_cells} cells; draw several \
                sheets",
                "一份练习纸最多放 {most_mazes} 个迷宫、{most_cells} 个格子；请分成几份"
            ),
            Self::NotClassic => say!(
                language,
                "{}; draw a still picture or the search instead of a page to play",
                "{}；请改画静态图片或搜索过程，而不是可以玩的网页",
                not_classic(language)
            ),
            Self::EmptySheet => say!(
                language,
                "the sheet has no mazes; give at least one",
                "练习纸上没有迷宫；请至少给出一个"
            ),
            Self::MixedRules { index } => say!(
                language,
                "maze {} has other rules than the first; draw one sheet for each set of rules",
                "第 {} 个迷宫的规则与第一个不同；每套规则请单独画一份",
                index + 1
            ),
            Self::Encoding => say!(
                language,
                "the picture cannot be encoded; try another kind",
                "图片无法编码；请换一种格式"
            ),
        }
    }
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Language::English))
    }
}

impl std::error::Error for PictureError {}
