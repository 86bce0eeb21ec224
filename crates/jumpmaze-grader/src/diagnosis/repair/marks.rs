//! Finding marks that hide a state which the search needs, by leaving them out.
//!
//! No small change gives a table of marks the index that it lacks. But a search without marks still
//! finds the shortest route on a small input, so if the program is then right, they were its fault.

use jumpmaze_contest::mistakes::Mistake;

use super::proof::{Proof, Repair};
use super::screen::Workshop;
use crate::diagnosis::logic::Logic;
use crate::diagnosis::trial::{Bench, Fault, Trial};
use crate::program::Failure;
use crate::source::{Patch, without_marks};

/// Each takes a build.
const MAX_TABLES: usize = 2;
/// Of the inputs that the program failed, and of those that it passed.
const INPUTS: usize = 8;

pub(super) fn hiding(
    bench: &Bench,
    workshop: Workshop,
    failure: &Trial,
    trials: &[Trial],
) -> Result<Option<Repair>, Failure> {
    // Where there is no route, such a search does not end.
    let can_tell =
        |trial: &&Trial| trial.is_small() && !trial.is_stopped() && !trial.input.lacks_a_route();
    if failure.fault != Some(Fault::WrongAnswer) || !can_tell(&failure) {
        return Ok(None);
    }
    let mut others = Vec::from_iter(
        trials
            .iter()
            .filter(can_tell)
            .filter(|it| it.input.cells() >= failure.input.cells()),
    );
    others.sort_by_key(|it| it.input.cells());
    let failed = others.iter().filter(|it| it.fails()).take(INPUTS);
    let passed = others.iter().filter(|it| !it.fails()).take(INPUTS);
    let others = Vec::from_iter(failed.chain(passed).map(|it| &it.input));

    let quick = bench.quick(trials);
    for patch in without_marks(&workshop.plan.source)
        .into_iter()
        .take(MAX_TABLES)
    {
        let Some(program) = workshop.patched(&patch)? else {
            continue;
        };
        let bench = quick.with(&*program);
        if bench.run(&failure.input)?.fails() {
            continue;
        }
        let ran = bench.run_all(others.iter().copied())?;
        if ran.iter().all(|it| !it.fails() || it.is_exhausted()) {
            let passed = ran.iter().filter(|it| !it.fails()).count();
            return Ok(Some(Repair::new(
                patch,
                workshop.plan,
                passed,
                Proof::WithoutMarks,
            )));
        }
    }
    Ok(None)
}

/// Where a program that has this mistake sets its marks, if it has only one table that they can be in.
pub(in crate::diagnosis) fn of_mistake(bench: &Bench, logic: &Logic) -> Option<Repair> {
    use Mistake::{MarkForgetsCount, NeverComesBack, OneMarkPerCell};
    let Logic::Matches { program, inputs } = logic else {
        return None;
    };
    let [form] = program.forms() else {
        return None;
    };
    if ![OneMarkPerCell, MarkForgetsCount, NeverComesBack].contains(&form.mistake) {
        return None;
    }
    let plan = bench.program.plan()?;
    let [only]: [Patch; 1] = without_marks(&plan.source).try_into().ok()?;
    Some(Repair::new(only, plan, *inputs, Proof::OnlyMarks))
}
