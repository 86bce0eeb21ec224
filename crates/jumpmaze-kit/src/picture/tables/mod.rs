//! What a page's script follows, so that it need know no rule. Cells count row by row, and headings
//! clockwise from north. `page/tables.js` describes each field.

mod board;
mod play;
mod route;
mod search;

pub use board::BoardTable;
pub use play::PlayTable;
pub use route::{MoveRow, route_table};
pub use search::SearchTable;

/// Where there is no cell, number or distance.
const NONE: i64 = -1;
/// The last heading of one who has not moved yet.
const NO_HEADING: usize = 8;
