//! Testing programs that solve a contest problem: valid inputs, the mistakes that people make,
//! and finding the first to show the second.
//!
//! Each module uses only those before it in this order: `problem` and `progress`, `inputs`,
//! `mistakes` and `scoring`, `test_set` and `audit`, `diagnosis`, `stress`, `marking`.

pub mod audit;
pub mod caution;
pub mod diagnosis;
pub mod inputs;
pub mod marking;
pub mod mistakes;
pub mod names;
pub mod points;
pub mod problem;
pub mod progress;
pub mod scoring;
pub mod stress;
pub mod test_set;
