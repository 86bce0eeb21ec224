//! Making valid inputs: at random, by search, at the extremes, and by shrinking.

mod aims;

mod hunt;
mod many_routes;
mod plant;
mod sample;
mod shapes;
mod shrink;
mod smaller;

pub use aims::{Aim, Purpose};
pub use hunt::{Climb, TINY};
pub use shrink::{BatchResult, shrink, shrink_while};
pub use smaller::{Step, cropped};
