//! What this project's other crates need of the library and no one else is promised.
//! It may change in any release, so those crates depend on this exact version.

mod exhaustive;

use crate::format::Format;
use crate::rules::Rules;

pub use crate::engine::{Parting, Tally, tally_shortest_routes};
pub use exhaustive::{
    CellKind, EdgeKind, FinishKind, MovementKind, PlaceKind, QuestionKind, RuleParts, WallsKind,
};

/// A contest problem's input and limits.
pub mod statement {
    pub use crate::statement::bounds::{Bounds, Largest};
    pub use crate::statement::layout::{Cases, Field, Layout, Line, Signs};
    pub use crate::statement::{FULL_POINTS, Scoring, Statement, Subtask};
}

/// Errors, warnings and violations in Chinese.
pub mod chinese {
    pub use crate::error::chinese::{message, system_error};
    pub use crate::error::message::Message;
}

/// Whether the maze just read came from a contest input, and not a maze file or a bare grid.
pub fn reads_contest_input(reader: &crate::Reader) -> bool {
    reader.is_contest_input()
}

/// What else a built-in is called.
pub fn other_names(builtin: &str) -> &'static [&'static str] {
    crate::rules::builtin::named(builtin).map_or(&[], |builtin| builtin.other_names)
}

/// The built-in that these rules are, or that their file starts from.
pub fn base_of(rules: &Rules) -> Option<&'static str> {
    rules.base
}

/// The named format that has the same layout as these rules, whatever their limits.
pub fn own_format(rules: &Rules) -> Option<Format> {
    let layout = &rules.statement()?.layout;
    Format::all().find(|format| {
        format
            .statement()
            .is_some_and(|named| named.layout == *layout)
    })
}
