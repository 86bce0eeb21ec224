//! The built-in problems, their samples, and new puzzles.

use std::sync::Arc;

use jumpmaze::{Language, Maze, Rules};
use jumpmaze_contest::problem::Problem;
use jumpmaze_kit::puzzle::{self, Difficulty, Request};
use jumpmaze_kit::words;
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result};
use crate::source::{Source, builtin_with, text_of};

/// Of the sample of rules that have no contest.
const SAMPLE_SIDE: usize = 7;

#[derive(Serialize)]
pub struct Listed {
    name: &'static str,
    title: String,
}

pub fn all(language: Language) -> Vec<Listed> {
    let listed = |(name, _)| {
        let rules = Rules::builtin(name)?;
        let title = words::title(&rules, language).to_owned();
        Some(Listed { name, title })
    };
    Rules::builtin_files().filter_map(listed).collect()
}

#[derive(Serialize)]
pub struct Sample {
    pub text: String,
    /// The one to show first.
    case: usize,
}

pub fn sample(source: &Source, language: Language) -> Result<Sample> {
    let (text, case) = match source.problem.as_str() {
        "city" => (include_str!("../../../samples/city.txt").to_owned(), 0),
        // Its first case has no route to show.
        "gourd" => (include_str!("../../../samples/gourd.txt").to_owned(), 1),
        _ => {
            let rules = source.rules()?;
            let of_contest = Problem::new(Arc::clone(&rules)).ok();
            let mazes = match of_contest.and_then(|problem| problem.sample(|_| true)) {
                Some(input) => input.cases,
                None => puzzles(&Request::new(rules, SAMPLE_SIDE, SAMPLE_SIDE), language)?,
            };
            (written(&mazes, language)?, 0)
        }
    };
    Ok(Sample { text, case })
}

#[derive(Deserialize)]
pub struct Wish {
    rows: usize,
    cols: usize,
    /// Its place in [`Difficulty::ALL`].
    difficulty: usize,
    count: usize,
    seed: u64,
}

pub fn generate(source: &Source, wish: &Wish, language: Language) -> Result<String> {
    let mut request = Request::new(source.rules()?, wish.rows, wish.cols);
    request.difficulty = Difficulty::ALL.get(wish.difficulty).copied();
    request.count = wish.count.max(1);
    request.seed = wish.seed;
    written(&puzzles(&request, language)?, language)
}

fn puzzles(request: &Request, language: Language) -> Result<Vec<Maze>> {
    puzzle::generate(request).map_err(|error| match error {
        puzzle::Error::NotFound => Fault::phrase("noPuzzleFound"),
        error => Fault::said(error.in_words(language)),
    })
}

fn written(mazes: &[Maze], language: Language) -> Result<String> {
    text_of(mazes, builtin_with(mazes[0].rules()).is_none(), language)
}
