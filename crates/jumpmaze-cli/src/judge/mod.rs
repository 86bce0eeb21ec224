//! A test set in the layout of a judge.

mod chinese;
mod destination;
mod icpc;

use anyhow::Result;
use jumpmaze::Format;

pub use self::destination::Destination;
use crate::contest::test_set::TestSet;
use crate::contest::{Input, Problem};
use jumpmaze_kit::sampling::Random;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Layout {
    /// 01.in, 01.ans and so on
    Plain,
    /// A problem package in the legacy format that Kattis installs
    Icpc,
    /// Hydro, with config.yaml
    Hydro,
    /// Luogu, with config.yml
    Luogu,
    /// Lemon and LemonLime
    Lemon,
}

/// Files by their path, with `/` between folders.
type Files = Vec<(String, Vec<u8>)>;

pub struct Package {
    files: Files,
    /// Goes beside the data, and never into a zip.
    statement: Option<String>,
}

impl Layout {
    fn has_chinese_statement(self) -> bool {
        matches!(self, Self::Hydro | Self::Luogu | Self::Lemon)
    }

    pub fn package(self, problem: &Problem, set: &TestSet, seed: u64) -> Result<Package> {
        // What the program and its files are called.
        let name = if problem.format == Format::City {
            "pils"
        } else {
            problem.format.name()
        };
        let (prefix, ending) = match self {
            Self::Plain => (String::new(), "ans"),
            Self::Icpc => ("data/secret/".to_owned(), "ans"),
            Self::Hydro | Self::Luogu => (name.to_owned(), "out"),
            Self::Lemon => (format!("data/{name}/{name}"), "out"),
        };
        let count = set.tests.len();
        let stems: Vec<String> = (1..=count)
            .map(|number| {
                format!(
                    "{prefix}{number:0width$}",
                    width = count.to_string().len().max(2)
                )
            })
            .collect();
        let mut files: Files = stems
            .iter()
            .zip(&set.tests)
            .flat_map(|(stem, test)| pair(problem, stem, ending, &test.input))
            .collect();

        // The city's statement asks for files; Luogu has only standard streams, and Lemon only files.
        let file_name = (self == Self::Lemon
            || self == Self::Hydro && problem.format == Format::City)
            .then_some(name);
        // Whole points that add up to 100, the odd ones going to the last tests.
        let scored = stems.iter().enumerate().map(|(place, stem)| {
            (
                stem,
                100 / count + usize::from(count - place <= 100 % count),
            )
        });
        match self {
            Self::Icpc => files.extend(icpc::files(problem, &sample(problem, set), set, seed)?),
            Self::Hydro => {
                let subtask = |(stem, score)| {
                    format!(
                        "  - score: {score}\n    type: sum\n    cases:\n      - input: {stem}.in\n        output: {stem}.out\n"
                    )
                };
                let file_line =
                    file_name.map_or(String::new(), |name| format!("filename: {name}\n"));
                let subtasks: String = scored.map(subtask).collect();
                files.push((
                    "config.yaml".to_owned(),
                    format!("time: 1s\nmemory: 128m\n{file_line}subtasks:\n{subtasks}").into(),
                ));
            }
            Self::Luogu => {
                let entry = |(stem, score)| {
                    format!(
                        "{stem}.in:\n  timeLimit: 1000\n  memoryLimit: 131072\n  score: {score}\n  subtaskId: 0\n"
                    )
                };
                files.push((
                    "config.yml".to_owned(),
                    scored.map(entry).collect::<String>().into(),
                ));
            }
            Self::Plain | Self::Lemon => {}
        }
        let statement = self
            .has_chinese_statement()
            .then(|| chinese::statement(problem, &sample(problem, set), file_name));
        Ok(Package { files, statement })
    }
}

fn pair(problem: &Problem, stem: &str, ending: &str, input: &Input) -> [(String, Vec<u8>); 2] {
    [
        (format!("{stem}.in"), problem.text(input).into()),
        (format!("{stem}.{ending}"), input.answer_file().into()),
    ]
}

/// A small case that is none of the tests, with a route of a few moves that shows what the rules have.
fn sample(problem: &Problem, set: &TestSet) -> Input {
    let random = &mut Random::new(0, 0);
    let mut palette = problem.palette(4, 6);
    palette.numbers = 1..=3;
    let appeal = |input: &Input| {
        let route = jumpmaze::Solver::new().route(&input.cases[0])?;
        let chains = route
            .moves()
            .iter()
            .map(|made| made.flights.len())
            .max()?
            .min(2);
        Some((chains, std::cmp::Reverse(route.moves().len().abs_diff(4))))
    };
    let candidates = (0..300).map(|_| Input::new(vec![palette.maze(random)]));
    let fresh = candidates.filter(|input| {
        problem.accepts(input) && set.tests.iter().all(|test| test.input != *input)
    });
    fresh
        .max_by_key(appeal)
        .unwrap_or_else(|| set.tests[0].input.clone())
}
