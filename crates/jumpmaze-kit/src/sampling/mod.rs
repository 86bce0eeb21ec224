//! Drawing mazes at random, for puzzles and for tests alike.

mod palette;
mod random;
pub mod trail;

pub use palette::Filling;
pub use palette::Palette;
pub use palette::is_border;
pub use random::Random;
