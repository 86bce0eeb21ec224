//! An input of the user's own.

use jumpmaze::{Error, Maze, Reader};
use std::sync::Arc;

use crate::contest::problem::{Input, MOST_CELLS, Problem};

/// Why a program cannot be blamed for failing it.
#[derive(Clone, Debug, PartialEq)]
pub enum Unusable {
    Unreadable(Error),
    TooLarge,
    /// It is outside the statement, even with its spaces and line ends put right.
    Invalid(Error),
    /// It is a case on which statements are silent, such as a start that is the goal.
    Undefined,
}

/// Reads generously. The program is given the same mazes, written as the statement has them.
pub fn given_input(problem: &Problem, text: &str) -> Result<Input, Unusable> {
    let mut cases: Vec<Maze> = Vec::new();
    let mut cells = 0;
    for maze in Reader::new(text.as_bytes()).rules(Arc::clone(&problem.rules)) {
        let maze = maze.map_err(Unusable::Unreadable)?;
        cells += maze.grid().cell_count();
        if cells > MOST_CELLS {
            return Err(Unusable::TooLarge);
        }
        cases.push(maze);
    }
    let clean = problem.statement.write(&cases).map_err(Unusable::Invalid)?;
    let mut violations = Vec::new();
    let checked = problem
        .reader(clean.as_bytes())
        .check(|found| violations.push(found));
    if let Some(violation) = violations.into_iter().next().or(checked.err()) {
        return Err(Unusable::Invalid(violation));
    }
    let input = Input::new(cases);
    if problem.accepts(&input) {
        Ok(input)
    } else {
        Err(Unusable::Undefined)
    }
}
