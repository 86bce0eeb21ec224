//! Pupils' programs: reading their source, trying them on inputs, saying why they fail, and scoring
//! a class.
//!
//! It serves the `jumpmaze` command, and may change in any release. The command runs the compilers
//! and the programs, through [`program::Program`].
//!
//! Each module uses only those before it in this order: `source`, `program`, `diagnosis`, `stress`,
//! `grading`, `names` and `words`, `class`.

pub mod class;
pub mod diagnosis;
pub mod grading;
pub mod names;
pub mod program;
pub mod source;
pub mod stress;
pub mod words;
