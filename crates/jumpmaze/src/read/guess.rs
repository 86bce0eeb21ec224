//! Whether a case casts doubt on the rules that were guessed from its shape.

use super::plan::Plan;
use crate::error::Error;
use crate::error::cause::{Cause, Doubt, Evidence};
use crate::maze::Maze;
use crate::statement::layout::Line;

/// What the case holds that its problem does not. A grid or a count of cases above the limits is
/// no evidence: that is how people try the problem on harder inputs.
pub(super) fn evidence_against(plan: &Plan, maze: &Maze, warnings: &[Error]) -> Option<Evidence> {
    let bounds = &plan.statement.bounds;
    let size = maze.grid().size();
    if size.rows < *bounds.rows.start() || size.cols < *bounds.cols.start() {
        return Some(Evidence::Size(size));
    }
    if matches!(plan.block(), Line::Springs) {
        let is_ruled_out =
            |warning: &Error| matches!(warning.facts(), Cause::Doubt(Doubt::RuledOut { .. }));
        return warnings
            .iter()
            .any(is_ruled_out)
            .then_some(Evidence::Spring);
    }
    let allowed = plan.statement.numbers(size.rows, size.cols);
    let found = maze.grid().numbers().range();
    let extremes = [*found.start(), *found.end()];
    extremes
        .into_iter()
        .find(|number| !allowed.contains(number))
        .map(Evidence::Number)
}
