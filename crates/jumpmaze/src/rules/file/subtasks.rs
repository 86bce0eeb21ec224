//! The `[[subtasks]]` of a problem file.

use std::ops::RangeInclusive;

use super::document::{Entry, Table};
use super::limits;
use super::words::{SCORINGS, SUBTASK_KEYS};
use crate::error::Result;
use crate::error::cause::{BadProblem, Form};
use crate::statement::bounds::Largest;
use crate::statement::{FULL_POINTS, Scoring, Statement, Subtask};

/// Each table of the list, with the entry that holds it.
pub(super) fn tables(top: Table) -> Result<Vec<(Entry, Table)>> {
    let Some(list) = top.get("subtasks") else {
        return Ok(Vec::new());
    };
    let items = list.items().ok_or_else(|| list.wrong_form(Form::Tables))?;
    let mut tables = Vec::new();
    for item in items {
        let table = item.table(&SUBTASK_KEYS)?;
        tables.push((item, table.ok_or_else(|| item.wrong_form(Form::Tables))?));
    }
    Ok(tables)
}

pub(super) fn read(top: Table, statement: &Statement) -> Result<Vec<Subtask>> {
    let tables = tables(top)?;
    let mut subtasks = Vec::new();
    for &(item, table) in &tables {
        let points = table.get("points");
        let points = points.ok_or_else(|| item.error(BadProblem::SubtaskWithoutPoints))?;
        let mut narrowed = statement.clone();
        limits::read(table, &mut narrowed)?;
        if let Some(keys) = wider(&narrowed, statement) {
            let entry = keys.iter().find_map(|key| table.get(key)).unwrap_or(item);
            let side = match statement.bounds.largest_number {
                Largest::Number(_) => None,
                Largest::Rows => Some("rows"),
                Largest::Columns => Some("columns"),
            };
            return Err(entry.error(match side.filter(|_| keys == ["numbers"]) {
                Some(side) => BadProblem::SubtaskNumbersPassSide { side },
                None => BadProblem::SubtaskIsWider { key: entry.key },
            }));
        }
        subtasks.push(Subtask {
            points: match points.integer().map(u32::try_from) {
                Some(Ok(whole @ 1..=FULL_POINTS)) => whole,
                _ => return Err(points.wrong_form(Form::Points)),
            },
            scoring: match table.get("scoring") {
                Some(entry) => entry.word(SCORINGS)?,
                None => Scoring::All,
            },
            bounds: narrowed.bounds,
        });
    }
    let total = subtasks.iter().map(|subtask| subtask.points).sum();
    match tables.last() {
        Some(&(last, table)) if total != FULL_POINTS => {
            let entry = table.get("points").unwrap_or(last);
            Err(entry.error(BadProblem::PointsDoNotAddUp(total)))
        }
        _ => Ok(subtasks),
    }
}

/// The keys by which a subtask allows what its problem does not, if it does.
fn wider(subtask: &Statement, problem: &Statement) -> Option<&'static [&'static str]> {
    let inner = &subtask.bounds;
    let outer = &problem.bounds;
    let ranges: [(&[&str], _, _); 5] = [
        (&["rows", "sides"], &inner.rows, &outer.rows),
        (&["columns", "sides"], &inner.cols, &outer.cols),
        (&["cells"], &inner.cells, &outer.cells),
        (&["cases"], &inner.cases, &outer.cases),
        (&["springs"], &inner.springs, &outer.springs),
    ];
    for (keys, inner, outer) in ranges {
        if !is_within(inner, outer) {
            return Some(keys);
        }
    }
    // The largest number may be a side, so every corner of the sizes is tried.
    for &rows in [inner.rows.start(), inner.rows.end()] {
        for &cols in [inner.cols.start(), inner.cols.end()] {
            if !is_within(&subtask.numbers(rows, cols), &problem.numbers(rows, cols)) {
                return Some(&["numbers"]);
            }
        }
    }
    None
}

fn is_within<T: PartialOrd>(inner: &RangeInclusive<T>, outer: &RangeInclusive<T>) -> bool {
    inner.start() >= outer.start() && inner.end() <= outer.end()
}
