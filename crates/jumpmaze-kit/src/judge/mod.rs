//! A test set in the layout of a judge, as files in memory.

pub mod cpp;
mod hydro;
mod icpc;
mod luogu;
mod package;

use jumpmaze::Format;
use jumpmaze::unstable::own_format;

use self::package::Naming;
pub use self::package::{Files, MOST_TESTS, Package};
use crate::contest::problem::Problem;
use crate::contest::test_set::TestSet;
use crate::words::chinese;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judge {
    Plain,
    Icpc,
    Hydro,
    Luogu,
    Lemon,
}

impl Judge {
    /// Whether a statement in Chinese goes beside the data.
    pub fn has_statement(self) -> bool {
        matches!(self, Self::Hydro | Self::Luogu | Self::Lemon)
    }

    pub fn package(self, problem: &Problem, set: &TestSet, seed: u64) -> Package {
        let naming = self.naming(problem);
        let stems = naming.stems(set.tests.len());
        let mut files = Files::new();
        for (stem, test) in stems.iter().zip(&set.tests) {
            files.extend(naming.pair(stem, problem, &test.input));
        }

        let sample = || {
            problem
                .sample(|input| set.is_new(input))
                .unwrap_or_else(|| set.tests[0].input.clone())
        };
        let file_name = self
            .uses_files(problem)
            .then_some(problem.statement.files.as_str());
        match self {
            Self::Icpc => {
                let sample = sample();
                files.extend(naming.pair("data/sample/1", problem, &sample));
                files.extend(icpc::files(problem, &sample, set, seed));
            }
            Self::Hydro => files.push(hydro::config(problem, &stems, file_name)),
            Self::Luogu => files.push(luogu::config(problem, &stems)),
            Self::Plain | Self::Lemon => {}
        }
        let statement = self
            .has_statement()
            .then(|| chinese::statement::markdown(problem, &sample(), file_name));
        Package {
            files,
            statement,
            naming,
        }
    }

    fn naming(self, problem: &Problem) -> Naming {
        let name = &problem.statement.files;
        // These judges take the only run of digits in a name for the test's number.
        let letters: String = name.chars().filter(|c| !c.is_ascii_digit()).collect();
        let (prefix, answer) = match self {
            Self::Plain => (String::new(), "ans"),
            Self::Icpc => ("data/secret/".to_owned(), "ans"),
            Self::Hydro | Self::Luogu => (letters, "out"),
            Self::Lemon => (format!("data/{name}/{letters}"), "out"),
        };
        Naming { prefix, answer }
    }

    /// Luogu has only standard streams, and Lemon only files. Hydro has both, and gets files where
    /// the original statement asks for them.
    fn uses_files(self, problem: &Problem) -> bool {
        self == Self::Lemon
            || self == Self::Hydro && own_format(&problem.rules) == Some(Format::City)
    }
}
