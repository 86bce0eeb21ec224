//! Testing programs that solve a contest problem: valid inputs, the mistakes that people make,
//! and finding the first to show the second.

mod aims;
mod diagnosis;
mod hunt;
pub mod mistakes;
mod shrink;
pub mod stress;
pub mod test_set;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use jumpmaze::{Answer, Cell, Edge, Format, Limits, Maze, Question, Rules, Solver};

use crate::program::words;
use crate::system::input::load_rules;
use jumpmaze_kit::sampling::is_border;

/// Rules that have a contest format, and so a statement of which inputs are valid.
pub struct Problem {
    pub rules: Arc<Rules>,
    pub format: Format,
    pub limits: Limits,
}

impl Problem {
    pub fn load(name: &Path) -> Result<Self> {
        let rules = load_rules(name)?;
        let always_advances = |(down, right): (isize, isize)| {
            rules
                .headings
                .iter()
                .all(|heading| heading.step().0 * down + heading.step().1 * right > 0)
        };
        let cannot_loop = rules.edge != Edge::Wrap
            && (-2..=2).any(|down| (-2..=2).any(|right| always_advances((down, right))));
        ensure!(
            rules.question != Question::CountRoutes || cannot_loop,
            "{}: routes can loop under these rules, so most counts are infinite; allow only headings that lead one way, and no wrapping",
            name.display()
        );
        match rules
            .format
            .and_then(|format| Some((format, format.limits()?)))
        {
            Some((format, limits)) => Ok(Self {
                rules,
                format,
                limits,
            }),
            None => bail!(
                "{}: these rules have no contest format for a program to read; use city, gourd, grid or pascal, or add `format` to a rules file",
                name.display()
            ),
        }
    }

    pub fn has_many_cases(&self) -> bool {
        self.limits.cases > 1
    }

    /// Whether the statement allows this case. A single cell is left out, as the city leaves it open.
    pub fn allows(&self, maze: &Maze) -> bool {
        let grid = maze.grid();
        let (rows, cols) = (grid.rows(), grid.cols());
        let allows_cell = |at| match grid.cell(at) {
            Cell::Number(number) => {
                self.format == Format::Gourd || self.limits.numbers.contains(&number)
            }
            other => matches!(other, Cell::Spring(_)),
        };
        [rows, cols]
            .iter()
            .all(|side| self.limits.sides.contains(side))
            && (self.format != Format::Pascal || rows == cols)
            && Some(maze.start()) != maze.goal()
            && grid.positions().all(allows_cell)
            && !has_odd_spring(maze)
    }

    pub fn text(&self, input: &Input) -> String {
        self.format
            .write(&input.cases)
            .expect("valid cases can be written")
    }
}

/// The cases of one input file, with their answers.
#[derive(Clone, PartialEq)]
pub struct Input {
    pub cases: Vec<Maze>,
    pub answers: Vec<Answer>,
}

impl Input {
    pub fn new(cases: Vec<Maze>) -> Self {
        let mut solver = Solver::new();
        Self {
            answers: cases.iter().map(|maze| solver.answer(maze)).collect(),
            cases,
        }
    }

    pub fn cells(&self) -> usize {
        self.cases.iter().map(|maze| maze.grid().cell_count()).sum()
    }

    pub fn lacks_a_route(&self) -> bool {
        self.answers.iter().any(has_no_route)
    }

    /// The right output as a judge compares it: its words, with single spaces between.
    pub fn expected(&self) -> String {
        words(&self.answer_file())
    }

    pub fn answer_file(&self) -> String {
        self.answers
            .iter()
            .map(|answer| format!("{answer}\n"))
            .collect()
    }
}

/// Whether a spring is where the statement has none: on the border, the start or the goal.
fn has_odd_spring(maze: &Maze) -> bool {
    let is_odd = |at| is_border(maze.grid(), at) || at == maze.start() || Some(at) == maze.goal();
    maze.grid()
        .positions()
        .any(|at| matches!(maze.grid().cell(at), Cell::Spring(_)) && is_odd(at))
}

pub fn has_no_route(answer: &Answer) -> bool {
    match answer {
        Answer::Routes(count) => count.to_u64() == Some(0),
        other => matches!(other, Answer::NoRoute(_)),
    }
}
