//! The words of a class's marks and feedback.

use super::{counted, listed};
use crate::contest::marking::{Missing, Outcome, Pupil, Work};

pub const COLUMNS: [&str; 3] = ["pupil", "score", "mistakes"];
pub const MOST_MADE: &str = "The mistakes most made:";
pub const CAUSE: &str = "What is wrong";
pub const EXAMPLE: &str = "An input that shows it";
pub const NOT_COMPILED: &str =
    "Your program does not compile. Fix the first error, and then compile it again.";
pub const NOT_RUN: &str = "Your program could not be run on this computer, so it has no score yet. The fault is not yours.";
pub const ALL_RIGHT: &str =
    "Your program passed every test, and no other input was found on which it fails.";
pub const LUCKY: &str = "Your program passed every test, but it fails on another input.";

pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Accepted => "accepted",
        Outcome::WrongAnswer => "wrong answer",
        Outcome::Crash => "crash",
        Outcome::TimeLimit => "time limit",
        Outcome::MemoryLimit => "memory limit",
        Outcome::OutputLimit => "too much output",
    }
}

/// In place of the names of mistakes.
pub fn unnamed(work: &Work) -> &'static str {
    match work {
        Work::Missing(Missing::NoProgram(_)) => "(no program)",
        Work::Missing(Missing::OtherProblem(_)) => "(named for another problem)",
        Work::Missing(Missing::Doubt(_)) => "(more than one program)",
        Work::NotCompiled(_) => "(does not compile)",
        Work::NotRun(_) => "(COULD NOT BE RUN)",
        Work::Marked(_) => "(cause not known)",
    }
}

pub fn page_title(pupil: &str, score: Option<u32>) -> String {
    match score {
        Some(score) => format!("{pupil}: {score} out of 100"),
        None => format!("{pupil}: not marked"),
    }
}

pub fn about(problem: &str, file: Option<&str>) -> String {
    match file {
        Some(file) => format!("Problem: {problem}. Program: {file}"),
        None => format!("Problem: {problem}."),
    }
}

/// For the pupil and for the teacher.
pub fn missing(missing: &Missing) -> String {
    match missing {
        Missing::NoProgram(others) if others.is_empty() => "No program was found.".to_owned(),
        Missing::NoProgram(others) => format!(
            "No program was found. The folder holds {}.",
            listed(others, ",", "and")
        ),
        Missing::OtherProblem(file) => {
            format!("The only program, {file}, is named for another problem.")
        }
        Missing::Doubt(files) => format!(
            "It is not clear which program to mark: {}.",
            listed(files, ",", "or")
        ),
    }
}

pub fn name_it(name: &str) -> String {
    format!("Keep one program named {name}.cpp, or the same with .c, .pas, .py, .java or .rs.")
}

pub fn summary_title(problem: &str) -> String {
    format!("{problem}: the mistakes most made")
}

pub fn totals(pupils: &[Pupil]) -> String {
    let full = pupils
        .iter()
        .filter(|pupil| pupil.score() == Some(100))
        .count();
    let unmarked = pupils
        .iter()
        .filter(|pupil| pupil.marked().is_none())
        .count();
    format!(
        "{}: {full} with full marks, and {unmarked} with no program that runs.",
        counted(pupils.len(), "pupil")
    )
}

pub fn made_by(id: &str, pupils: usize) -> String {
    format!("{id} ({})", counted(pupils, "pupil"))
}

pub fn causes_unknown(programs: usize) -> String {
    format!(
        "For {}, the cause is not known.",
        counted(programs, "wrong program")
    )
}
