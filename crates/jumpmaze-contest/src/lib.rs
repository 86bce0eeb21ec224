//! Contest problems: their inputs, the mistakes that people make, and tests that catch those.
//!
//! It serves the `jumpmaze` command and the app, and may change in any release. Nothing here touches
//! a file, a terminal or a process.
//!
//! Each module uses only those before it in this order: `problem` and `progress`, `inputs`,
//! `mistakes` and `scoring`, `test_set` and `points`, `audit` and `caution`, `words`, `package`.

pub mod audit;
pub mod caution;
pub mod inputs;
pub mod lists;
pub mod mistakes;
pub mod package;
pub mod points;
pub mod problem;
pub mod progress;
pub mod scoring;
pub mod test_set;
mod titles;
pub mod words;
