//! The one layer that turns results into words. Nothing else in this crate writes a sentence.
//!
//! `english` and `chinese` hold the same functions under the same names, and callers reach them
//! through [`in_language!`](crate::in_language), so words that one of them lacks fail the build.

pub mod audit;
pub mod chinese;
pub(crate) mod columns;
mod document;
pub mod english;
pub(crate) mod failure;
mod grid;
pub mod json;
mod language;
pub mod layout;
mod listing;
pub mod markup;
mod maths;
pub mod phrases;
pub mod report;
pub mod search;
pub mod statement;
pub mod test_set;

pub use document::document;
pub use grid::Screen;
pub use language::Language;
pub use listing::Listing;

/// Words in a [`Language`]: `in_language!(language, rules::for_players(&mazes))`.
#[doc(hidden)]
#[macro_export]
macro_rules! in_language {
    ($language:expr, $($words:tt)+) => {
        match $language {
            $crate::words::Language::English => $crate::words::english::$($words)+,
            $crate::words::Language::Chinese => $crate::words::chinese::$($words)+,
        }
    };
}

/// What this maze's problem calls its first row and column.
pub fn count_from(maze: &jumpmaze::Maze) -> usize {
    jumpmaze::unstable::statement::Statement::of(maze.rules()).map_or(1, |it| it.layout.count_from)
}
