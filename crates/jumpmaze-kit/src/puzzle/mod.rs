//! Measuring puzzles, and searching for good ones. Effort is counted in steps, never in seconds,
//! so that a seed gives the same puzzles on any machine.

pub mod design;
mod draft;
mod graph;
pub mod longest;
mod measures;

pub use graph::Graph;
pub use measures::{Difficulty, Measures};
