//! The phrases of the report on a program. A label ends in the space that follows it.

use jumpmaze::Maze;

use super::counted;
use super::problem::purpose;
use crate::contest::diagnosis::{Cause, Cure, Fault, Logic, Trial};
use crate::contest::problem::Problem;
use crate::contest::stress::{Failed, Risk};
use crate::program::{Ending, Language};
use crate::words::failure::{Limits, Origin, Symptom};

pub const NOT_A_PROOF: &str = "This is strong evidence, not a proof: a fault that needs one rare \
    input can hide, and a judge may have another compiler and a slower machine.";
pub const PASSED_GIVEN: &str = "The program is right on your own input here, but not on another.";
pub const INPUT: &str = "Input:";
pub const STANDARD_ERROR: &str = "On standard error: ";
pub const NOTHING: &str = "(nothing)";
pub const SHORTEST_ROUTE: &str = "A shortest route, by (row,column): ";
pub const LEADS_TO_CRASH: &str = "That leads to a crash. ";
pub const MAY_NOT_BE_THE_CAUSE: &str = "This may not be the cause, but fix it too. ";
pub const COMPILER_WARNS: &str = "The compiler warns: ";

fn channel(answer_file: Option<&str>) -> &str {
    answer_file.unwrap_or("standard output")
}

pub fn no_failure(inputs: usize, answer_file: Option<&str>) -> String {
    format!(
        "No failure in {}, with the answers taken from {}:",
        counted(inputs, "input"),
        channel(answer_file)
    )
}

pub fn risk(risk: &Risk, problem: &Problem) -> String {
    let statement = &problem.statement;
    match risk {
        Risk::Time { taken, language } => format!(
            "Warning: the slowest run took {:.2} s, and the problem allows {} s.{}",
            taken.as_secs_f64(),
            statement.time.as_secs_f64(),
            match language {
                Some(Language::Python) =>
                    " Python gets three times as long here, and ten times on LemonLime, \
                    but no extra time on Luogu and Hydro.",
                Some(Language::Java) => " Java gets twice as long here and on Hydro.",
                _ => "",
            }
        ),
        Risk::Memory(bytes) => format!(
            "Warning: a run took {} MiB of memory, and the problem allows {} MiB.",
            bytes >> 20,
            statement.memory_mib
        ),
        Risk::ExitCode(code) => format!(
            "Warning: the exit code was {code}, which Hydro and LemonLime count as a run-time \
            error. Return 0 from main."
        ),
        Risk::ConditionalFile(_) => {
            "Warning: whether the program opens a file depends on ONLINE_JUDGE. \
            That is defined here and on Luogu, but not on Hydro or LemonLime, where the program \
            will do the opposite. Remove the test, and keep what your judge needs."
                .to_owned()
        }
        Risk::HarmlessIndex(defect) => format!(
            "Warning: an index is out of range. That did no harm here, but with the compiler of \
            Luogu, Hydro or LemonLime it may crash or change the answer. {}",
            super::program::defect(&defect.kind)
        ),
    }
}

pub fn mistake(id: &str, cause: &Cause) -> String {
    match cause {
        Cause::Logic(Logic::Matches { inputs, .. }) => {
            format!("Mistake: {id} (it fits all {inputs} inputs compared)")
        }
        _ => format!("Mistake: {id}"),
    }
}

pub fn source_line(number: u32, source: &str) -> String {
    format!("line {number}: {source}")
}

pub fn cure(cure: Cure) -> String {
    match cure {
        Cure::Whole(inputs) => {
            format!(
                "With only this changed, the program passed all {inputs} inputs that were tried."
            )
        }
        Cure::Partial => {
            "With this changed, the program still fails some inputs, so it has another \
            fault too. Fix this one, and test it again."
                .to_owned()
        }
    }
}

pub fn unknown_cause(failed: &Failed, symptom: Option<Symptom>) -> String {
    let seen = match symptom {
        Some(Symptom::StartIsGoal) => " In the one below, the start is the goal.",
        Some(Symptom::MissesRoute) => " On the one below, it finds no route though there is one.",
        Some(Symptom::InventsRoute) => {
            " On the one below, it prints a number though there is no route."
        }
        Some(Symptom::TooLarge) => " On the one below, its answer is too large.",
        Some(Symptom::TooSmall) => " On the one below, its answer is too small.",
        None => "",
    };
    format!(
        "The cause is not known. The program failed {} of the {} tried.{seen}",
        failed.failures,
        counted(failed.tried, "input")
    )
}

pub fn headline(trial: &Trial, origin: Origin, problem: &Problem, limits: Limits) -> String {
    let seconds = (limits.time * trial.run.allowance()).as_secs_f64();
    let verdict = match trial.run.ending {
        _ if trial.fault == Some(Fault::WrongAnswer) => "Wrong answer".to_owned(),
        Ending::Exited(code) => format!("Crash (exit code {code})"),
        Ending::Signal(signal) => format!("Crash (signal {signal})"),
        Ending::TimeLimit => format!("Time-out (stopped after {} s)", seconds),
        Ending::Waited => "Time-out (it was waiting, not working)".to_owned(),
        Ending::OutputLimit => {
            format!("Too much output (stopped past {} MiB)", limits.output >> 20)
        }
        Ending::MemoryLimit => {
            format!("Too much memory (over {} MiB)", limits.memory >> 20)
        }
        Ending::ProcessLimit => "Too many processes (now stopped)".to_owned(),
        Ending::LeftChildren => "Child processes left running (now stopped)".to_owned(),
    };
    let mut history = Vec::new();
    history.extend(origin.purpose.map(|it| purpose(it, problem).to_owned()));
    history.extend(
        origin
            .shrunk_from
            .map(|cells| format!("shrunk from {cells}")),
    );
    let cells = counted(trial.input.cells(), "cell");
    if history.is_empty() {
        format!("{verdict} on an input of {cells}.")
    } else {
        format!("{verdict} on an input of {cells} ({}).", history.join("; "))
    }
}

pub fn input_too_large(cases: &[Maze]) -> String {
    let shape = match cases {
        [maze] => format!(
            "{} by {}",
            counted(maze.grid().rows(), "row"),
            counted(maze.grid().cols(), "column")
        ),
        _ => counted(cases.len(), "case"),
    };
    format!("Input: too large to show ({shape}).")
}

pub fn expected(first_case: usize) -> String {
    match first_case {
        1 => "Expected: ".to_owned(),
        _ => format!("Expected for case {first_case} on: "),
    }
}

pub fn actual(answer_file: Option<&str>) -> String {
    format!("Actual, from {}: ", channel(answer_file))
}

pub fn case(number: usize) -> String {
    format!("Case {number}:")
}
