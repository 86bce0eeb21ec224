//! A package's files, and how its tests are named and scored.

use crate::contest::problem::{Input, Problem};

pub const MOST_TESTS: usize = 500;
const FEWEST_DIGITS: usize = 2;

/// Files by their path, with `/` between folders.
pub type Files = Vec<(String, Vec<u8>)>;

pub struct Package {
    pub files: Files,
    /// Goes beside the data, and never into a zip.
    pub statement: Option<String>,
    pub(super) naming: Naming,
}

impl Package {
    /// Every path that a test of such a package could have, whatever their number.
    pub fn possible_tests(&self) -> impl Iterator<Item = String> {
        let stems = self
            .naming
            .stems(99)
            .into_iter()
            .chain(self.naming.stems(MOST_TESTS));
        stems.flat_map(|stem| self.naming.paths(&stem))
    }
}

pub(super) struct Naming {
    pub prefix: String,
    /// The extension of an answer file.
    pub answer: &'static str,
}

impl Naming {
    pub fn stems(&self, count: usize) -> Vec<String> {
        let width = count.to_string().len().max(FEWEST_DIGITS);
        (1..=count)
            .map(|number| format!("{}{number:0width$}", self.prefix))
            .collect()
    }

    fn paths(&self, stem: &str) -> [String; 2] {
        [format!("{stem}.in"), format!("{stem}.{}", self.answer)]
    }

    pub fn pair(&self, stem: &str, problem: &Problem, input: &Input) -> [(String, Vec<u8>); 2] {
        let [input_path, answer_path] = self.paths(stem);
        [
            (input_path, problem.text(input).into()),
            (answer_path, input.answer_file().into()),
        ]
    }
}

/// Whole points that add up to 100, the odd ones going to the last tests.
pub(super) fn scores(count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |place| 100 / count + usize::from(count - place <= 100 % count))
}
