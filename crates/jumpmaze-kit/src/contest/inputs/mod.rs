//! Making valid inputs: at random, by search, at the extremes, and by shrinking.

mod aims;
mod hunt;
mod many_routes;
mod plant;
mod sample;
mod shapes;
mod shrink;
mod smaller;

pub use aims::Aim;
pub use aims::Purpose;
pub use hunt::Climb;
pub use hunt::TINY;
pub use shrink::Search;
pub use shrink::shrink;
pub use smaller::Step;
pub use smaller::cropped;
