//! Checking someone's route, move by move.

mod claim;
mod file;
mod headings;
mod json;
mod verify;

pub use claim::{Claim, ClaimedRoute, RouteFault, Unreadable};
pub use file::claims;
pub use verify::{Finding, Illegal, IllegalMove, verify};
