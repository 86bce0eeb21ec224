//! An input of the user's own.

use std::sync::Arc;

use jumpmaze::{Error, Maze, Reader};
use jumpmaze_contest::problem::{Input, MAX_CELLS, Problem, single_spaced};

use crate::diagnosis::tidied;

pub struct Given {
    pub input: Input,
    /// The file itself, if it is valid but for its whitespace.
    pub text: Option<String>,
}

/// Why a program cannot be blamed for failing it.
#[derive(Clone, Debug, PartialEq)]
pub enum Unusable {
    Unreadable(Error),
    TooLarge,
    /// It is outside the statement, even with its spaces and line ends put right.
    Invalid(Error),
}

/// `text` is what `bytes` say, read generously. If more than whitespace is amiss, the program is
/// given the same mazes, written as the statement has them.
pub fn given_input(problem: &Problem, text: &str, bytes: &[u8]) -> Result<Given, Unusable> {
    let reader = || Reader::new(text.as_bytes()).rules(Arc::clone(&problem.rules));
    let has_same_words = |input: &Input| single_spaced(text) == single_spaced(&problem.text(input));
    let input = valid_input(problem, reader()).or_else(|reason| {
        let on_other_lines =
            valid_input(problem, problem.reader(text.as_bytes()).ignore_lines(true));
        on_other_lines.ok().filter(has_same_words).ok_or(reason)
    })?;
    let raw = std::str::from_utf8(bytes).ok().filter(|raw| raw.is_ascii());
    let is_valid = |raw: &&str| {
        let tidy = tidied(raw);
        single_spaced(raw) == single_spaced(&problem.text(&input))
            || problem.reader(tidy.as_bytes()).first_violation().is_none()
    };
    let text = raw.filter(is_valid).map(String::from);
    Ok(Given { input, text })
}

fn valid_input(problem: &Problem, reader: Reader) -> Result<Input, Unusable> {
    let mut cases: Vec<Maze> = Vec::new();
    let mut cells = 0;
    for maze in reader {
        let maze = maze.map_err(Unusable::Unreadable)?;
        cells += maze.grid().cell_count();
        if cells > MAX_CELLS {
            return Err(Unusable::TooLarge);
        }
        cases.push(maze);
    }
    if let Some(violation) = problem.statement.first_violation(&cases) {
        return Err(Unusable::Invalid(violation));
    }
    Ok(Input::new(cases))
}
