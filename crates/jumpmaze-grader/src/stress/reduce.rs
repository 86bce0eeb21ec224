//! Making a failure small: by running the program, or far more cheaply by predicting it.

use jumpmaze_contest::inputs::{BatchResult, Purpose, TINY, cropped, shrink, shrink_while};
use jumpmaze_contest::mistakes::{WrongProgram, showing};
use jumpmaze_contest::problem::Input;
use jumpmaze_contest::progress::Stage;

use super::verdict::Failed;
use crate::diagnosis::{Bench, SMALL, Trial, is_too_small_to_be_slow};
use crate::program::Failure;

const STREAM: u64 = 1 << 24;
const RUNS: usize = 400;
const PREDICTIONS: usize = 3000;
/// Each of these takes half a limit or more, of the usual kind or of the quick one.
const MAX_COSTLY_RUNS: usize = 4;
const MAX_COSTLY_QUICK_RUNS: usize = 20;

/// Every run that is made is added to `trials`.
pub(super) fn by_running(
    bench: &Bench,
    failed: &mut Failed,
    trials: &mut Vec<Trial>,
) -> Result<(), Failure> {
    bench.progress.begin(Stage::Shrinking, RUNS);
    // If no run ever ends, a smaller input would say no more, and each try would last until it was stopped.
    if trials.len() > 1
        && trials.iter().all(Trial::is_stopped)
        && is_too_small_to_be_slow(&failed.trial.input)
    {
        return Ok(());
    }
    if !failed.trial.is_exhausted() {
        failed.trial = shrunk(bench, failed.trial.clone(), MAX_COSTLY_RUNS, trials)?;
        return Ok(());
    }
    to_first_exhausting_size(bench, failed, trials)?;
    // An endless loop is as endless under a short limit. What is merely slow will pass the full one.
    let quick = bench.quick(trials);
    if trials
        .iter()
        .any(|it| !it.is_stopped() && it.run.time > 2 * quick.time_limit)
    {
        return Ok(());
    }
    let smallest = shrunk(
        &quick,
        failed.trial.clone(),
        MAX_COSTLY_QUICK_RUNS,
        &mut Vec::new(),
    )?;
    if smallest.input != failed.trial.input {
        let confirmed = bench.run(&smallest.input)?;
        trials.push(confirmed.clone());
        if confirmed.is_exhausted() {
            failed.trial = confirmed;
        }
    }
    Ok(())
}

fn shrunk(
    bench: &Bench,
    mut failure: Trial,
    most_costly: usize,
    trials: &mut Vec<Trial>,
) -> Result<Trial, Failure> {
    // Large inputs are slow to run and seldom get far, so they have fewer tries.
    let budget = if failure.input.cells() > SMALL {
        RUNS * 3 / 4
    } else {
        RUNS
    };
    let mut costly = 0;
    shrink(bench.problem, failure.input.clone(), budget, |batch| {
        if costly >= most_costly {
            return Ok::<_, Failure>(BatchResult::Stop);
        }
        let ran = bench.run_all(batch)?;
        // A run that only just ends costs as much as one that is stopped.
        let is_costly =
            |trial: &&Trial| trial.is_stopped() || 2 * trial.run.time > bench.time_limit;
        costly += ran.iter().filter(is_costly).count();
        let is_same = |trial: &Trial| {
            trial.fault == failure.fault || trial.is_exhausted() && failure.is_exhausted()
        };
        let first = ran.iter().position(is_same);
        if let Some(first) = first {
            failure = ran[first].clone();
        }
        trials.extend(ran);
        Ok(first.map_or(BatchResult::NoneFails, BatchResult::Found))
    })?;
    Ok(failure)
}

/// Goes up through the sizes, so that only the last run takes a whole time limit. At each it tries
/// a corner of the slow input, and the plainest grid, which has the most routes.
fn to_first_exhausting_size(
    bench: &Bench,
    failed: &mut Failed,
    trials: &mut Vec<Trial>,
) -> Result<(), Failure> {
    let (problem, slow) = (bench.problem, failed.trial.input.clone());
    let random = &mut bench.random(STREAM);
    let sizes = std::iter::successors(Some(TINY), |cells| Some(cells * 8 / 5));
    for cells in sizes.take_while(|&cells| cells < slow.cells() * 2 / 3) {
        let mut palette = problem.palette_of(cells).with_numbers(1, 1);
        palette.percent_special = 0;
        let corner = cropped(problem, &slow.cases[0], palette.rows, palette.cols);
        let plain = palette.maze(random);
        let plain = palette.with_ends(
            &plain,
            palette.blank().start(),
            palette.blank().goal().unwrap_or_default(),
        );
        let plain = plain.filter(|_| failed.may_be_replaced());
        for (maze, is_new) in [(corner, false), (plain, true)] {
            let input = maze.map(|maze| problem.input(vec![maze]));
            let Some(input) = input.filter(|input| problem.accepts(input)) else {
                continue;
            };
            let trial = bench.run(&input)?;
            trials.push(trial.clone());
            if trial.is_exhausted() {
                if is_new {
                    failed.start_from(Purpose::Random, &input);
                }
                failed.trial = trial;
                return Ok(());
            }
        }
    }
    Ok(())
}

/// The smallest input that the wrong program is foretold to fail and the real one does fail.
/// It may come from any of the other failures, or from a fresh search.
pub(super) fn by_prediction(
    bench: &Bench,
    wrong: &WrongProgram,
    failed: &mut Failed,
    trials: &[Trial],
) -> Result<(), Failure> {
    let own = &failed.trial.input;
    let is_foretold = wrong.fails(own);
    if is_foretold && own.cells() <= TINY {
        return Ok(());
    }
    let others = if failed.may_be_replaced() {
        trials
    } else {
        &[]
    };
    let failures = others
        .iter()
        .filter(|trial| trial.fails() && trial.is_small());
    let mut starts: Vec<Input> = failures.map(|trial| trial.input.clone()).collect();
    starts.sort_by_key(Input::cells);
    starts.retain(|input| wrong.fails(input));
    starts.truncate(4);
    starts.extend(is_foretold.then(|| own.clone()));
    if !others.is_empty() {
        starts.extend(showing(
            bench.problem,
            |input| wrong.fails(input),
            &mut bench.random(STREAM),
        ));
    }

    let shrunk = |start: Input| {
        let budget = PREDICTIONS * SMALL / start.cells().max(SMALL);
        (
            shrink_while(bench.problem, start.clone(), budget, |it| wrong.fails(it)),
            start,
        )
    };
    let smallest = starts
        .into_iter()
        .map(shrunk)
        .min_by_key(|(input, _)| input.cells());
    if let Some((input, start)) =
        smallest.filter(|(input, _)| !is_foretold || input.cells() < own.cells())
        && let trial = bench.run(&input)?
        && trial.fails()
    {
        if start != *own {
            failed.start_from(Purpose::Random, &start);
        }
        failed.trial = trial;
    }
    Ok(())
}
