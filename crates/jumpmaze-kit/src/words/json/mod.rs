//! Results as JSON. The fields are a promise: later releases only add to them.

mod solved;
mod verdict;

pub use solved::write_case;
pub use verdict::verdict;
