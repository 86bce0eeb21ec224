//! Checking someone's route, with the maze's plain moves and the reference search alone.

mod claim;
mod file;
mod headings;
mod json;
mod judge;

pub use claim::Claim;
pub use claim::ClaimedRoute;
pub use claim::RouteFault;
pub use claim::Unreadable;
pub use file::claims;
pub use judge::Finding;
pub use judge::Illegal;
pub use judge::IllegalMove;
pub use judge::judge;
