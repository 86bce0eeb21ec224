//! Testing programs that solve a contest problem: valid inputs, the mistakes that people make,
//! and finding the first to show the second.
//!
//! Each module uses only those before it in this order: `problem` and `progress`, `inputs`,
//! `mistakes`, `test_set` and `audit`, `diagnosis`, `stress`.

pub mod audit;
pub mod diagnosis;
pub mod inputs;
pub mod mistakes;
pub mod problem;
pub mod progress;
pub mod stress;
pub mod test_set;
