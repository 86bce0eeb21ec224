//! The report on a program: the cause and what to change, then the input that shows it.

use std::time::Duration;

use jumpmaze::{Maze, Question, Route};

use super::problem::purpose;
use super::{cause, counted, mistakes, one_line, program, solution, wrapped};
use crate::contest::diagnosis::{Cause, Diagnosis, Fault, Logic, Trial};
use crate::contest::inputs::Purpose;
use crate::contest::problem::Problem;
use crate::contest::stress::{Failed, Passed};
use crate::program::{Defect, Ending, SourceLine};
use crate::solution::Solution;
use crate::words::Screen;

/// A console on Windows is this wide.
const WIDTH: usize = 79;
const MOST_INPUT_LINES: usize = 14;
const MOST_OUTPUT_LINES: usize = 3;
const MOST_STOPS: usize = 16;
const MOST_WARNINGS: usize = 2;
/// A grid is drawn beside the input only where the two fit one screen.
const GRID_ROOM: Screen = Screen {
    height: 5,
    width: WIDTH,
};

/// The limits at which a run was stopped.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
}

fn paragraph(text: &str) -> String {
    wrapped(text, WIDTH)
        .iter()
        .map(|line| format!("{line}\n"))
        .collect()
}

pub fn passed(passed: &Passed, problem: &Problem) -> String {
    let total: usize = passed.tried.iter().map(|(_, count)| count).sum();
    let mut text = format!(
        "No failure in {}, with the answers taken from {}:\n",
        counted(total, "input"),
        channel(&passed.answer_file)
    );
    for &(each, count) in &passed.tried {
        text += &format!("{count:5}  {}\n", purpose(each, problem));
    }
    text += &paragraph(
        "This is strong evidence, not a proof: a fault that needs one rare input can hide, and a judge \
         may have another compiler and a slower machine.",
    );

    let statement = &problem.statement;
    if passed.longest_time > statement.time {
        text += &paragraph(&format!(
            "Warning: the slowest run took {:.1} s, and the problem allows {} s.",
            passed.longest_time.as_secs_f64(),
            statement.time.as_secs_f64()
        ));
    }
    if passed.most_memory > u64::from(statement.memory_mib) << 20 {
        text += &paragraph(&format!(
            "Warning: a run took {} MiB of memory, and the problem allows {} MiB.",
            passed.most_memory >> 20,
            statement.memory_mib
        ));
    }
    if let Some(code) = passed.exit_code {
        text += &paragraph(&format!(
            "Warning: the exit code was {code}, which some judges reject. Return 0 from main."
        ));
    }
    text
}

fn channel(answer_file: &Option<String>) -> &str {
    answer_file.as_deref().unwrap_or("standard output")
}

/// Whether the report has room for this input.
pub fn shows_input(text: &str) -> bool {
    let on_screen = text.lines().map(|line| (line.len() + 2).div_ceil(WIDTH));
    on_screen.sum::<usize>() <= MOST_INPUT_LINES
}

pub fn failed(failed: &Failed, problem: &Problem, limits: Limits) -> String {
    let trial = &failed.trial;
    let mut text = causes(failed, problem);
    text += "\n";
    if failed.passed_given {
        text += "The program is right on your own input here, but not on another.\n";
    }
    text += &paragraph(&headline(failed, problem, limits));

    let input = problem.text(&trial.input);
    if shows_input(&input) {
        text += "Input:\n";
        text.extend(input.lines().map(|line| format!("  {line}\n")));
    } else {
        text += &format!("Input: too large to show ({}).\n", shape(trial));
    }
    let case = trial.wrong_case();
    // Of many answers, those from the first wrong one.
    let skipped = if trial.input.cases.len() > MOST_OUTPUT_LINES {
        case
    } else {
        0
    };
    let from = if skipped > 0 {
        format!(" for case {} on", case + 1)
    } else {
        String::new()
    };
    text += &format!(
        "Expected{from}:{}",
        excerpt(&trial.input.answer_file(), skipped)
    );
    let actual = excerpt(&trial.run.output, skipped);
    text += &format!("Actual, from {}:{actual}", channel(&trial.run.answer_file));
    if failed.diagnosis.line().is_none() && !trial.run.errors.trim().is_empty() {
        let skipped = trial
            .run
            .errors
            .lines()
            .count()
            .saturating_sub(MOST_OUTPUT_LINES);
        text += &format!("On standard error:{}", excerpt(&trial.run.errors, skipped));
    }

    if is_about_the_route(failed) {
        text += "\n";
        if trial.input.cases.len() > 1 {
            text += &format!("Case {}:\n", case + 1);
        }
        text += &right_answer(&trial.input.cases[case]);
        text.extend(
            failed
                .parting
                .as_ref()
                .map(|parting| paragraph(&mistakes::parting(parting))),
        );
    }
    text
}

fn causes(failed: &Failed, problem: &Problem) -> String {
    let Diagnosis {
        causes,
        crash,
        doubt,
        warnings,
    } = &failed.diagnosis;
    let mut text = String::new();
    for cause in causes {
        let mut ids = cause.ids().into_iter();
        for explanation in cause::paragraphs(cause, problem) {
            if let Some(id) = ids.next() {
                text += &format!("Mistake: {id}{}\n", evidence(cause));
            }
            text += &paragraph(&explanation);
        }
        text.extend(cause.line().map(source_line));
    }
    if causes.is_empty() {
        text += &paragraph(&what_was_seen(failed));
    }
    let remark = |opening: &str, defect: &Defect| {
        let line = defect.line.as_ref().map(source_line).unwrap_or_default();
        paragraph(&format!("{opening} {}", program::defect(&defect.kind))) + &line
    };
    text.extend(
        crash
            .as_ref()
            .map(|defect| remark("That leads to a crash.", defect)),
    );
    text.extend(
        doubt
            .as_ref()
            .map(|defect| remark("This may not be the cause, but mend it too.", defect)),
    );
    // Once the cause is known to be elsewhere, a warning only distracts.
    if causes
        .iter()
        .all(|cause| matches!(cause, Cause::Constant(_) | Cause::Unsteady | Cause::Slow(_)))
    {
        for warning in warnings.iter().take(MOST_WARNINGS) {
            text += &paragraph(&format!(
                "The compiler warns: {}",
                one_line(&warning.text, 200)
            ));
            text += &source_line(&warning.line);
        }
    }
    text
}

fn evidence(cause: &Cause) -> String {
    match cause {
        Cause::Logic(Logic::Matches { inputs, .. }) => {
            format!(" (it fits all {inputs} inputs compared)")
        }
        Cause::Habit(_) => " (with this put right, the failure goes)".into(),
        _ => String::new(),
    }
}

fn source_line(line: &SourceLine) -> String {
    format!(
        "  line {}: {}\n",
        line.number,
        one_line(line.text.trim(), 2 * WIDTH)
    )
}

fn what_was_seen(failed: &Failed) -> String {
    let trial = &failed.trial;
    let case = trial.wrong_case();
    let printed = trial
        .run
        .output
        .split_whitespace()
        .nth(case)
        .unwrap_or_default();
    let right = trial.input.answers[case].to_string();
    let no_route = &trial.input.cases[case].rules().no_route;
    let counts = trial.input.cases[case].rules().question == Question::CountRoutes;
    let too_many =
        "It misses a route, so look first at what skips a move: the bounds and the visited marks.";
    let too_few = "It uses a move that is not allowed, so look first at the bounds and at how a move is made.";
    let advice = match (trial.fault, printed.parse::<u128>(), right.parse::<u128>()) {
        (Some(Fault::Crash), ..) => "Look first at the sizes of the arrays, and at each index.",
        (Some(Fault::Stopped(_)), ..) => "Look first at what it starts, and at each loop.",
        _ if counts => {
            "Print your table for this input, and compare it with one filled in by hand."
        }
        _ if Some(trial.input.cases[case].start()) == trial.input.cases[case].goal() => {
            "In this input the start is the goal, so look first at how that is handled."
        }
        _ if printed == no_route => too_many,
        (_, Ok(_), _) if right == *no_route => too_few,
        (_, Ok(printed), Ok(right)) if printed > right => too_many,
        (_, Ok(printed), Ok(right)) if printed < right => too_few,
        _ => "Look first at what it prints.",
    };
    format!(
        "The cause is not known. The program failed {} of the {} tried. {advice}",
        failed.failures,
        counted(failed.tried, "input")
    )
}

fn headline(failed: &Failed, problem: &Problem, limits: Limits) -> String {
    let trial = &failed.trial;
    let verdict = match trial.run.ending {
        _ if trial.fault == Some(Fault::WrongAnswer) => "Wrong answer".to_owned(),
        Ending::Exited(code) => format!("Crash (exit code {code})"),
        Ending::Signal(signal) => format!("Crash (signal {signal})"),
        Ending::TimeLimit => format!("Time-out (stopped after {} s)", limits.time.as_secs_f64()),
        Ending::Waited => "Time-out (it was waiting, not working)".to_owned(),
        Ending::OutputLimit => {
            format!("Too much output (stopped past {} MiB)", limits.output >> 20)
        }
        Ending::MemoryLimit => {
            format!("Too much memory (stopped past {} MiB)", limits.memory >> 20)
        }
        Ending::LeftChildren => "Child processes left running (now stopped)".to_owned(),
    };
    let cells = trial.input.cells();
    let origin = match failed.purpose {
        Purpose::Given | Purpose::Extreme(_) => format!("{}; ", purpose(failed.purpose, problem)),
        Purpose::KnownMistakes | Purpose::NearMisses | Purpose::Random => String::new(),
    };
    let history = if failed.cells_before > cells {
        format!(" ({origin}shrunk from {})", failed.cells_before)
    } else if origin.is_empty() {
        String::new()
    } else {
        format!(" ({})", origin.trim_end_matches("; "))
    };
    format!(
        "{verdict} on an input of {}{history}.",
        counted(cells, "cell")
    )
}

fn shape(trial: &Trial) -> String {
    match &trial.input.cases[..] {
        [maze] => format!(
            "{} by {}",
            counted(maze.grid().rows(), "row"),
            counted(maze.grid().cols(), "column")
        ),
        cases => counted(cases.len(), "case"),
    }
}

/// Some lines of a text, to follow a colon: one beside it, and more below it.
fn excerpt(text: &str, skipped: usize) -> String {
    let lines: Vec<&str> = text.trim_end().lines().skip(skipped).collect();
    match lines[..] {
        [] => " (nothing)\n".to_owned(),
        [line] => format!(" {}\n", one_line(line, WIDTH)),
        _ => {
            let shown = lines
                .iter()
                .take(MOST_OUTPUT_LINES)
                .map(|line| format!("\n  {}", one_line(line, WIDTH - 5)));
            let more = if lines.len() > MOST_OUTPUT_LINES {
                "\n  ..."
            } else {
                ""
            };
            format!("{}{more}\n", shown.collect::<String>())
        }
    }
}

/// After a crash, an empty output or a fault in printing, the route says nothing.
fn is_about_the_route(failed: &Failed) -> bool {
    let trial = &failed.trial;
    let has_answer = trial.fault == Some(Fault::WrongAnswer) && !trial.run.output.trim().is_empty();
    let counts = trial.input.cases[0].rules().question == Question::CountRoutes;
    has_answer
        && !counts
        && failed
            .diagnosis
            .causes
            .iter()
            .all(|cause| matches!(cause, Cause::Logic(_)))
}

fn right_answer(maze: &Maze) -> String {
    let solution = Solution::of(maze);
    let grid = solution::marked_grid(maze, solution.route(), GRID_ROOM).unwrap_or_default();
    let account = match solution.route() {
        Some(route) => format!("A shortest route, by (row,column): {}", stops(route)),
        None => solution::summary(maze, &solution),
    };
    grid + &paragraph(&account)
}

fn stops(route: &Route) -> String {
    let mut stops: Vec<String> = route
        .cells()
        .map(|at| format!("({},{})", at.row + 1, at.col + 1))
        .collect();
    if stops.len() > MOST_STOPS {
        stops.truncate(MOST_STOPS);
        stops.push("...".into());
    }
    stops.join(" ")
}
