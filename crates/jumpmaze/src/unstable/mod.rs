//! What this project's other crates need of the library and no one else is promised.
//! It may change in any release, so those crates depend on this exact version.

mod exhaustive;

pub use exhaustive::{
    CellKind, EdgeKind, FinishKind, MovementKind, PlaceKind, QuestionKind, RuleParts, WallsKind,
};

pub use crate::engine::{Parting, Tally, tally_shortest_routes};
use crate::error::Error;
use crate::format::Format;
use crate::maze::Maze;
use crate::read::reader::Reader;
use crate::rules::Rules;

/// A contest problem's input and limits.
pub mod statement {
    pub use crate::statement::bounds::{Bounds, Largest};
    pub use crate::statement::layout::{Cases, Field, Layout, Line, Signs};
    pub use crate::statement::{FULL_POINTS, Scoring, Statement, Subtask};
}

/// Whether the maze just read came from a contest input, and not a maze file or a bare grid.
pub fn reads_contest_input(reader: &Reader) -> bool {
    reader.is_contest_input()
}

/// The built-in problem that a reader has assumed, since it was given no rules.
pub fn assumed_problem(reader: &Reader) -> Option<Rules> {
    Rules::builtin(reader.guess()?.name())
}

/// [`Reader::check`], after which the reader can still be asked what it assumed.
pub fn check(reader: &mut Reader, mut report: impl FnMut(Error)) -> Result<(), Error> {
    reader.check_in_place(&mut report)
}

/// The first violation that a check would find in these mazes, as one input of this statement.
pub fn violation_as_input(statement: &statement::Statement, mazes: &[Maze]) -> Option<Error> {
    let bounds = &statement.bounds;
    let is_plainly_valid = bounds.cases.contains(&mazes.len())
        && bounds.answer_below.is_none()
        && mazes.iter().all(|maze| statement.allows(maze));
    if is_plainly_valid {
        return None;
    }
    first_reported(|report| crate::check::written(statement, mazes, report))
}

/// The same, as the grids of a maze file.
pub fn violation_as_grids(mazes: &[Maze]) -> Option<Error> {
    let of_one = |maze| first_reported(|report| crate::check::limits(maze, 1, report));
    mazes.iter().find_map(of_one)
}

fn first_reported(check: impl FnOnce(&mut dyn FnMut(Error)) -> Result<(), Error>) -> Option<Error> {
    let mut first = None;
    let checked = check(&mut |violation| {
        first.get_or_insert(violation);
    });
    first.or(checked.err())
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
