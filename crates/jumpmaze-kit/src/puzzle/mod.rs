//! Making puzzles, and measuring how good a puzzle any maze is.
//!
//! ```
//! use jumpmaze::Rules;
//! use jumpmaze_kit::puzzle::{self, Difficulty, Request};
//!
//! let mut request = Request::new(Rules::city(), 5, 5);
//! request.difficulty = Some(Difficulty::Easy);
//! let mazes = puzzle::generate(&request)?;
//!
//! let measures = puzzle::measure(&mazes[0])?;
//! assert_eq!(measures.difficulty, Some(Difficulty::Easy));
//! assert_eq!((measures.shortest_routes, measures.traps), (1, 0));
//! # Ok::<(), puzzle::Error>(())
//! ```
//!
//! Effort is counted in steps, never in seconds, so a seed gives the same puzzles on any machine
//! and any number of threads. The work runs on rayon's pool of threads.

#![warn(missing_docs)]

mod clusters;
mod design;
mod difficulty;
mod draft;
mod exploration;
mod generate;
mod longest;
mod measures;
mod move_grid;
mod pencil;
mod planting;
mod request;
mod review;
mod route_length;
mod schedule;
mod spots;
mod survey;
mod wishes;

pub use difficulty::Difficulty;
#[doc(hidden)]
pub use generate::generate_or_say_why;
pub use generate::{Progress, generate, generate_with_progress};
pub use measures::{Measures, measure};
pub use request::Request;
#[doc(hidden)]
pub use request::Unmet;
#[doc(hidden)]
pub use review::Findings;
#[doc(hidden)]
pub use review::Review;
#[doc(hidden)]
pub use spots::Spots;
#[doc(hidden)]
pub use survey::Survey;

pub use crate::error::PuzzleError as Error;
