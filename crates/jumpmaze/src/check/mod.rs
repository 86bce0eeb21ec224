//! Holding a contest file to its statement, byte for byte, as a judge's validator would.

mod allows;
mod case;
mod lines;

use std::sync::Arc;

use self::lines::Lines;
use crate::error::cause::{BadInput, Part, Quantity, Unit, Violation};
use crate::error::{Error, Result};
use crate::maze::Maze;
use crate::rules::Rules;
use crate::statement::Statement;
use crate::statement::layout::{Cases, Line};
use crate::text::words::parse_number;
use crate::text::{Alphabet, Scanner};

/// A line is held in memory, so it may be only this long, unless the statement's rows need more.
const LONGEST_LINE: usize = 1 << 20;
const LONGEST_NUMBER: usize = "-2147483648 ".len();

pub(crate) fn check(
    scanner: &mut Scanner,
    statement: &Statement,
    rules: &Arc<Rules>,
    report: &mut dyn FnMut(Error),
) -> Result<()> {
    let longest_row = statement.bounds.cols.end().saturating_mul(LONGEST_NUMBER);
    let mut lines = Lines::new(scanner, LONGEST_LINE.max(longest_row), report);
    let allowed = &statement.bounds.cases;
    let closing = statement.layout.closing_line();
    let mut stated = None;
    let mut cases = 0;
    let mut is_closed = false;
    while let Some(words) = lines.next()? {
        if closing == Some(&words.join(" ")) {
            is_closed = true;
            break;
        }
        if is_text(&words) && !statement.layout.header().is_empty() {
            lines.violation(Violation::TextForHeader);
            continue;
        }
        if statement.layout.cases == Cases::Counted && stated.is_none() {
            lines.expect_count(&Part::CaseCount, words.len(), 1, Unit::Number);
            stated = lines.number_in(words.first(), Quantity::Cases, allowed.clone());
            if stated.is_none() {
                return Ok(());
            }
            continue;
        }
        if stated == Some(cases) {
            lines.violation(Violation::Input(BadInput::MoreCases { stated: cases }));
        } else if stated.is_none() && cases == *allowed.end() {
            lines.violation(Violation::MoreCases { allowed: cases });
        }
        cases += 1;
        if !case::check(&mut lines, statement, rules, words)? {
            return Ok(());
        }
    }

    let needed = stated.unwrap_or(*allowed.start());
    let closing_line = || closing.unwrap_or_default().to_owned();
    if cases == 0 && is_closed {
        lines.violation(Violation::NoCaseBeforeClosing(closing_line()));
    } else if cases == 0 && stated.is_none() {
        lines.violation(Violation::Empty);
        return Ok(());
    } else if cases < needed {
        lines.violation(Violation::FewerCases {
            found: cases,
            needed,
        });
    }
    if is_closed && lines.next()?.is_some() {
        lines.violation(Violation::Input(BadInput::MoreAfterClosing(closing_line())));
    } else if !is_closed && closing.is_some() {
        lines.violation(Violation::NoClosing(closing_line()));
    }
    Ok(())
}

fn is_text(words: &[String]) -> bool {
    let is_prose = |word: &String| word.starts_with(|c: char| c.is_alphabetic() || c == '#');
    words.iter().any(is_prose) && parse_number(&words[0]).is_err()
}

impl Statement {
    /// The first violation that a check would find in these mazes, as one input.
    pub fn first_violation(&self, mazes: &[Maze]) -> Option<Error> {
        let is_plainly_valid = self.bounds.cases.contains(&mazes.len())
            && !self.limits_answers()
            && mazes.iter().all(|maze| self.allows(maze));
        if is_plainly_valid {
            return None;
        }
        first(|report| written(self, mazes, report))
    }
}

impl Maze {
    /// The first violation that a check would find in this, as a grid of a maze file.
    pub fn first_violation(&self) -> Option<Error> {
        first(|report| limits(self, 1, report))
    }
}

/// The first violation that `check` reports, or else its failure.
pub(crate) fn first(check: impl FnOnce(&mut dyn FnMut(Error)) -> Result<()>) -> Option<Error> {
    let mut first = None;
    let checked = check(&mut |violation| {
        first.get_or_insert(violation);
    });
    first.or(checked.err())
}

/// Holds these mazes to a statement, as they would be written in it.
fn written(statement: &Statement, mazes: &[Maze], report: &mut dyn FnMut(Error)) -> Result<()> {
    let text = match statement.write(mazes) {
        Ok(text) => text,
        Err(unwritable) => {
            report(unwritable);
            return Ok(());
        }
    };
    let alphabet = Alphabet::of(&statement.layout);
    let mut scanner = Scanner::open(Box::new(text.as_bytes()), None, alphabet, None)?;
    let rules = Arc::new(mazes[0].rules().clone());
    check(&mut scanner, statement, &rules, report)
}

/// Holds a grid that begins on `first_line` of its file to the limits of one case of its problem.
pub(crate) fn limits(maze: &Maze, first_line: u64, report: &mut dyn FnMut(Error)) -> Result<()> {
    let Some(statement) = maze.rules().contest.statement() else {
        return Ok(());
    };
    if statement.allows(maze) && !statement.limits_answers() {
        return Ok(());
    }
    let mut one_case = Statement::clone(statement);
    (one_case.layout.cases, one_case.bounds.cases) = (Cases::One, 1..=1);
    let layout = &one_case.layout;
    let rows = match layout.block() {
        Line::Springs | Line::NoCells => 0,
        _ => maze.grid().rows() as u64,
    };
    // Such a grid is the whole case, line for line.
    let (first_row, rows) = if maze.rules().needs_own_layout() {
        (1, u64::MAX)
    } else {
        (layout.block_place() as u64 + 1, rows)
    };
    written(&one_case, std::slice::from_ref(maze), &mut |violation| {
        let row = violation.line().and_then(|it| it.checked_sub(first_row));
        report(violation.on_line(first_line + row.filter(|&row| row < rows).unwrap_or(0)));
    })
}
