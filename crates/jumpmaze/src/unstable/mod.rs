//! What this project's other crates need of the library and no one else is promised.
//! It may change in any release, so those crates depend on this exact version.

mod exhaustive;

pub use exhaustive::{
    CellKind, EdgeKind, FinishKind, MovementKind, PlaceKind, QuestionKind, RuleParts, WallsKind,
};
