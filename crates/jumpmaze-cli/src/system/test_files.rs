//! Finding someone's tests in a folder, under the names that the judges give them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use jumpmaze_contest::audit::{Examined, examine};
use jumpmaze_contest::problem::Problem;
use jumpmaze_contest::words;

use super::files::extension;
use super::folders::{file_name, files_under};
use super::input::InputFile;
use super::language::say;
use crate::system::language::language;

const LARGEST_ANSWER: usize = 16 << 20;
const DEEPEST_FOLDER: usize = 4;

pub struct TestFiles {
    pub input: InputFile,
    pub answers: Vec<InputFile>,
}

impl TestFiles {
    pub fn of(input: PathBuf) -> Self {
        let name = file_name(&input);
        let mut answers = Vec::new();
        let mut seen = HashSet::new();
        for answer in answer_names(&name)
            .into_iter()
            .map(|name| input.with_file_name(name))
        {
            // Some file systems ignore letter case.
            if answer.is_file() && seen.insert(file_name(&answer).to_lowercase()) {
                answers.push(InputFile(answer));
            }
        }
        Self {
            input: InputFile(input),
            answers,
        }
    }

    pub fn examine(&self, problem: &Problem) -> Result<Examined> {
        let texts = self
            .answers
            .iter()
            .map(|answer| answer.text(LARGEST_ANSWER));
        let texts: Vec<String> = texts.collect::<Result<_>>()?;
        examine(problem, [self.input.open()?, self.input.open()?], &texts).map_err(|_| {
            anyhow!(
                "{}: {}",
                self.input.name(),
                words::audit::too_large(language())
            )
        })
    }

    pub fn answer_names(&self) -> Vec<String> {
        self.answers.iter().map(InputFile::name).collect()
    }
}

/// Every file under a folder of tests.
pub fn all_files(folder: &Path) -> Result<Vec<PathBuf>> {
    files_under(folder, DEEPEST_FOLDER)
}

/// The tests among those files. Only `.in` is sure to be an input; another name needs its answer
/// beside it, unless there is no other test.
pub fn tests_among(files: Vec<PathBuf>, folder: &Path) -> Result<Vec<TestFiles>> {
    let could_be_input = |file: &PathBuf| !answer_names(&file_name(file)).is_empty();
    let mut tests: Vec<TestFiles> = files
        .into_iter()
        .filter(could_be_input)
        .map(TestFiles::of)
        .collect();
    let is_sure = |test: &TestFiles| extension(&test.input.0) == "in" || !test.answers.is_empty();
    if tests.iter().any(is_sure) {
        tests.retain(is_sure);
    }
    ensure!(
        !tests.is_empty(),
        say!(
            "{}: there is no .in file in it, nor a test such as input1.txt or 01; name the folder \
            that holds the tests",
            "{}: 里面没有 .in 文件，也没有 input1.txt、01 之类的测试点；请给出放测试数据的文件夹",
            folder.display()
        )
    );
    Ok(tests)
}

/// What the answer to an input of this name may be called; nothing if it cannot be an input.
fn answer_names(input: &str) -> Vec<String> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    // Polygon's.
    if is_number(input) {
        return vec![format!("{input}.a")];
    }
    let Some((stem, ending)) = input.rsplit_once('.') else {
        return Vec::new();
    };
    let ending = ending.to_lowercase();
    let usual = ["ans", "out", "ans.txt", "out.txt"]
        .map(String::from)
        .to_vec();
    let is_numbered = stem.ends_with(|c: char| c.is_ascii_digit());
    // The others are Hydro's.
    let (stem, endings) = match (ending.as_str(), stem.rsplit_once('.')) {
        ("in", _) => (stem, usual),
        ("txt", Some((stem, "in" | "IN"))) => (stem, usual),
        ("txt", _) if stem.to_lowercase().contains("output") => return Vec::new(),
        ("txt", _) if is_numbered => (stem, [usual, vec![ending]].concat()),
        _ => match ending.strip_prefix("in").filter(|number| is_number(number)) {
            Some(number) => (
                stem,
                ["ans", "out", "ou"]
                    .map(|word| format!("{word}{number}"))
                    .to_vec(),
            ),
            None => return Vec::new(),
        },
    };
    let turned = stem.replace("input", "output").replace("INPUT", "OUTPUT");
    let mut names = Vec::new();
    for ending in endings
        .iter()
        .flat_map(|ending| [ending.clone(), ending.to_uppercase()])
    {
        names.extend([stem, &turned].map(|stem| format!("{stem}.{ending}")));
    }
    names.retain(|name| !name.eq_ignore_ascii_case(input));
    names
}
