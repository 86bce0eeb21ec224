//! What each test of a set is for, and which mistakes it catches.

use super::counted;
use super::problem::purpose;
use crate::contest::problem::Problem;
use crate::contest::test_set::{Caught, Test, TestSet};

const LONGEST_ANSWER: usize = 20;

pub fn table(set: &TestSet, problem: &Problem) -> String {
    let width = set
        .tests
        .iter()
        .map(|test| answer(test).chars().count())
        .fold("answer".len(), usize::max);
    let mut text = format!(
        "{:4}  {:10}{:>width$}  {:24}catches\n",
        "test", "size", "answer", "purpose"
    );
    for (number, test) in (1..).zip(&set.tests) {
        let catches: String = ('A'..='Z').zip(set.caught_by(test)).map(mark).collect();
        let purpose = purpose(test.purpose, problem);
        text += &format!(
            "{number:4}  {:10}{:>width$}  {purpose:24}{catches}\n",
            size(test),
            answer(test)
        );
    }
    text += "\nSizes are rows x columns. A small letter catches only some forms of its mistake.\n";
    for (letter, caught) in ('A'..='Z').zip(set.caught()) {
        let outcome = match caught.fewest {
            0 => "CAN PASS every test; ask for more tests".to_owned(),
            fewest => format!("fails at least {fewest}"),
        };
        text += &format!("{letter}  {:24}{outcome}\n", caught.mistake.id());
    }
    text
}

fn size(test: &Test) -> String {
    match &test.input.cases[..] {
        [maze] => format!("{}x{}", maze.grid().rows(), maze.grid().cols()),
        cases => counted(cases.len(), "case"),
    }
}

fn answer(test: &Test) -> String {
    let first = super::one_line(&test.input.answers[0].to_string(), LONGEST_ANSWER);
    if test.input.cases.len() > 1 {
        first + ", ..."
    } else {
        first
    }
}

fn mark((letter, caught): (char, Caught)) -> char {
    match (caught.fewest, caught.most) {
        (_, 0) => '.',
        (0, _) => letter.to_ascii_lowercase(),
        _ => letter,
    }
}
