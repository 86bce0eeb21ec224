//! Checking someone's route, with the maze's plain moves and the reference search alone.

mod claim;
mod file;
mod headings;
mod json;
mod verify;

pub use claim::{Claim, ClaimedRoute, RouteFault, Unreadable};
pub use file::claims;
pub use verify::{Finding, Illegal, IllegalMove, verify};
