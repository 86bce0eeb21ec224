//! The report on a program: an input that it fails, and then the cause.
//! This lays it out; `verdict` has the phrases.

use jumpmaze::{Language, Maze, Question, Route};
use jumpmaze_contest::problem::Problem;
use jumpmaze_contest::words::{mistakes, problem};
use jumpmaze_kit::solution::Solution;
use jumpmaze_kit::words::layout::{WIDTH, one_line, paragraph};
use jumpmaze_kit::words::{Screen, is_line, search, solution};

use crate::diagnosis::{Cause, Diagnosis, Fault, Repair, Trial};
use crate::source::{ChangedLine, Defect, SourceLine};
use crate::stress::{Failed, Passed};
pub use crate::words::failure::RunLimits;
use crate::words::failure::Symptom;
use crate::words::{cause, program, repair, verdict};

const MAX_INPUT_LINES: usize = 14;
const MAX_OUTPUT_LINES: usize = 3;
const MAX_STOPS: usize = 16;
const MAX_WARNINGS: usize = 2;
/// A grid is drawn beside the input only where the two fit one screen.
const GRID_ROOM: Screen = Screen {
    height: 5,
    width: WIDTH,
};

pub fn passed(passed: &Passed, problem: &Problem, language: Language) -> String {
    let total: usize = passed.tried.iter().map(|(_, count)| count).sum();
    let answer_file = passed.answer_file.as_deref();
    let mut text = verdict::no_failure(total, answer_file, language) + "\n";
    for &(each, count) in &passed.tried {
        let purpose = jumpmaze_kit::words::in_own_words(
            problem::purpose(each, problem, language),
            &problem.rules,
            language,
        );
        text += &format!("{count:5}  {purpose}\n");
    }
    text += &paragraph(verdict::not_a_proof(language));
    text + &laid_out(risk_parts(passed, problem, language), language)
}

/// What some judges would still fail it for.
pub(crate) fn risk_parts(passed: &Passed, problem: &Problem, language: Language) -> Vec<Part> {
    let mut parts = Vec::new();
    for risk in &passed.risks {
        let warning = verdict::risk(risk, problem, language);
        parts.push(Part::Prose(warning));
        parts.extend(risk.line().map(|line| source_part(line, language)));
    }
    parts
}

/// Whether the report has room for this input.
pub fn shows_input(text: &str) -> bool {
    let on_screen = text.lines().map(|line| (line.len() + 2).div_ceil(WIDTH));
    on_screen.sum::<usize>() <= MAX_INPUT_LINES
}

/// The verdict and the input, which can be shown before the cause is known.
pub fn failure(
    failed: &Failed,
    problem: &Problem,
    limits: RunLimits,
    language: Language,
) -> String {
    let trial = &failed.trial;
    let mut text = String::new();
    if failed.passed_given {
        text += &paragraph(verdict::passed_given(language));
    }

    text += &paragraph(&verdict::headline(failed, problem, limits, language));

    let input = failed.text(problem);
    if shows_input(&input) {
        text += verdict::input(language);
        text.extend(input.lines().map(|line| format!("\n  {line}")));
    } else {
        text += &verdict::input_too_large(&trial.input.cases, language);
    }
    text += "\n";
    text + &outputs(failed, language)
}

/// The right route on that input, if that helps.
pub fn route(failed: &Failed, problem: &Problem, language: Language) -> String {
    let trial = &failed.trial;
    let mut text = String::new();
    if is_about_the_route(failed) {
        text += "\n";
        let case = trial.wrong_case();
        if trial.input.cases.len() > 1 {
            text += &paragraph(&verdict::case(case + 1, language));
        }
        text += &right_answer(&trial.input.cases[case], language);
        if let Some(parting) = &failed.parting {
            text += &paragraph(&mistakes::parting(parting, &problem.rules, language));
        }
    }
    text
}

/// A piece of the account of a cause, which a terminal and a page each lay out in their own way.
pub(crate) enum Part {
    /// A mistake's name, and the line that gives it on a terminal.
    Name(&'static str, String),
    Prose(String),
    Source(String),
    /// A line with the places that a fix edits.
    Highlighted(ChangedLine),
}

fn source_part(line: &SourceLine, language: Language) -> Part {
    let source = one_line(line.text.trim(), 2 * WIDTH);
    Part::Source(repair::source_line(line.number, &source, language))
}

fn laid_out(parts: Vec<Part>, language: Language) -> String {
    let indented = |lines: String| lines.lines().map(|line| format!("  {line}\n")).collect();
    let text = |part| match part {
        Part::Name(_, line) => format!("{line}\n"),
        Part::Prose(prose) => paragraph(&prose),
        Part::Source(lines) => indented(lines),
        Part::Highlighted(line) => indented(repair::marked(&line, language)),
    };
    parts.into_iter().map(text).collect()
}

pub fn causes(failed: &Failed, problem: &Problem, language: Language) -> String {
    laid_out(cause_parts(failed, problem, language), language)
}

/// The fix itself, or else how to see it.
pub fn fix(failed: &Failed, is_shown: bool, language: Language) -> String {
    let first = failed.diagnosis.repairs.first();
    let Some(found) = first.filter(|it| it.proof.is_of_a_fix()) else {
        return String::new();
    };
    let mut parts = Vec::new();
    if is_shown {
        parts.push(Part::Prose(repair::the_change(language).to_owned()));
        parts.extend(
            found
                .lines
                .iter()
                .map(|line| Part::Source(repair::changed(line, language))),
        );
    } else if !found.slips.is_empty() {
        parts.push(Part::Prose(repair::how_to_see_it(language).to_owned()));
    }
    laid_out(parts, language)
}

/// The line that a fix or a count of the work points at.
fn line_parts(diagnosis: &Diagnosis, language: Language) -> Vec<Part> {
    let marked = |found: &Repair| {
        Vec::from_iter(
            found
                .lines
                .iter()
                .map(|line| Part::Highlighted(line.clone())),
        )
    };
    let mut parts = Vec::new();
    if let Some((first, others)) = diagnosis
        .repairs
        .split_first()
        .filter(|(first, _)| !first.slips.is_empty())
    {
        parts.extend(marked(first));
        parts.push(Part::Prose(repair::proof(first, language)));
        for other in others {
            parts.push(Part::Prose(repair::other_place(language).to_owned()));
            parts.extend(marked(other));
        }
    } else if let Some(work) = &diagnosis.work {
        parts.push(source_part(
            work.cause.as_ref().map_or(&work.line, |(_, line)| line),
            language,
        ));
    }
    parts
}

/// What is wrong, and where.
pub(crate) fn cause_parts(failed: &Failed, problem: &Problem, language: Language) -> Vec<Part> {
    let Diagnosis {
        causes,
        fix,
        crash,
        doubt,
        warnings,
        work,
        ..
    } = &failed.diagnosis;
    let source_line = |line: &SourceLine| source_part(line, language);
    let mut parts = Vec::new();
    let named = failed.diagnosis.named().len();
    for (place, cause) in causes.iter().enumerate() {
        let mut ids = cause.ids().into_iter().filter(|_| place < named);
        for explanation in cause::paragraphs(cause, problem, language) {
            if let Some(id) = ids.next() {
                parts.push(Part::Name(id, verdict::mistake(id, cause, language)));
            }
            parts.push(Part::Prose(explanation));
        }
        parts.extend(cause.line().map(source_line));
        if place == 0 {
            parts.extend(
                work.as_ref()
                    .map(|work| Part::Prose(repair::work(work, language))),
            );
        }
        if place + 1 == named {
            parts.extend(line_parts(&failed.diagnosis, language));
        }
    }
    let is_proved = !failed.diagnosis.slips().is_empty();
    parts.extend(
        fix.filter(|_| !is_proved)
            .map(|fix| Part::Prose(verdict::fix(fix, language))),
    );
    if causes.is_empty() {
        let seen = Symptom::of(&failed.trial);
        parts.extend(
            (!is_proved).then(|| Part::Prose(verdict::unknown_cause(failed, seen, language))),
        );
        parts.extend(line_parts(&failed.diagnosis, language));
    }
    let mut remark = |opening: &str, defect: &Defect| {
        let explanation = program::defect(&defect.kind, language);
        parts.push(Part::Prose(format!("{opening}{explanation}")));
        parts.extend(defect.line.as_ref().map(source_line));
    };
    if let Some(defect) = crash {
        remark(verdict::leads_to_crash(language), defect);
    }
    if let Some(defect) = doubt {
        remark(verdict::may_not_be_the_cause(language), defect);
    }
    // Once the cause is known to be elsewhere, a warning only distracts.
    if causes
        .iter()
        .all(|cause| matches!(cause, Cause::Constant(_) | Cause::Unsteady | Cause::Slow(_)))
    {
        let opening = verdict::compiler_warns(language);
        for warning in warnings.iter().take(MAX_WARNINGS) {
            parts.push(Part::Prose(format!(
                "{opening}{}",
                one_line(&warning.text, 200)
            )));
            parts.push(source_line(&warning.line));
        }
    }
    parts
}

/// What was expected, and what the program printed.
pub(crate) fn outputs(failed: &Failed, language: Language) -> String {
    let Trial { input, run, .. } = &failed.trial;
    // Of many answers, those from the first wrong one.
    let skipped = if input.cases.len() > MAX_OUTPUT_LINES
        && input.answer_file().lines().count() == input.cases.len()
    {
        failed.trial.wrong_case()
    } else {
        0
    };
    let label = verdict::expected(skipped + 1, language);
    let mut text = excerpt(&label, &input.answer_file(), skipped, language);
    let label = verdict::actual(run.answer_file.as_deref(), language);
    text += &excerpt(&label, &run.output, skipped, language);
    if failed.diagnosis.line().is_none() && !run.errors.trim().is_empty() {
        let skipped = run.errors.lines().count().saturating_sub(MAX_OUTPUT_LINES);
        let label = verdict::standard_error(language);
        text += &excerpt(label, &run.errors, skipped, language);
    }
    text
}

/// Some lines of a text under a label: one beside it, or more below it.
fn excerpt(label: &str, text: &str, skipped: usize, language: Language) -> String {
    let lines: Vec<&str> = text.trim_end().lines().skip(skipped).collect();
    match lines[..] {
        [] => format!("{label}{}\n", verdict::nothing(language)),
        [line] => format!("{label}{}\n", one_line(line, WIDTH)),
        _ => {
            let mut shown = format!("{}\n", label.trim_end());
            for line in lines.iter().take(MAX_OUTPUT_LINES) {
                shown += &format!("  {}\n", one_line(line, WIDTH - 5));
            }
            if lines.len() > MAX_OUTPUT_LINES {
                shown += "  ...\n";
            }
            shown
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
            .all(|cause| matches!(cause, Cause::Logic(_) | Cause::Slip(_)))
}

fn right_answer(maze: &Maze, language: Language) -> String {
    let solution = Solution::of(maze);
    let route = solution.route();
    let grid = solution::marked_grid(maze, route, GRID_ROOM, language);
    let account = match route {
        Some(route) => {
            verdict::shortest_route(is_line(maze.rules()), language).to_owned()
                + &stops(route, maze)
        }
        None => solution::summary(maze, &solution, language),
    };
    grid.unwrap_or_default() + &paragraph(&account)
}

fn stops(route: &Route, maze: &Maze) -> String {
    let mut stops: Vec<String> = route.cells().map(|at| search::cell(maze, at)).collect();
    if stops.len() > MAX_STOPS {
        stops.truncate(MAX_STOPS);
        stops.push("...".into());
    }
    stops.join(" ")
}
