//! Making a failure small: by running the program, or far more cheaply by predicting it.

use jumpmaze_contest::inputs::{BatchResult, TINY, cropped, shrink, shrink_while};
use jumpmaze_contest::mistakes::{WrongProgram, showing};
use jumpmaze_contest::problem::Input;
use jumpmaze_contest::progress::Stage;

use crate::diagnosis::{Bench, SMALL, Trial};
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
    mut failure: Trial,
    trials: &mut Vec<Trial>,
) -> Result<Trial, Failure> {
    bench.progress.begin(Stage::Shrinking, RUNS);
    // If no run ever ends, a smaller input would say no more, and each try would last until it was stopped.
    if failure.input.cells() <= TINY && trials.len() > 1 && trials.iter().all(Trial::is_stopped) {
        return Ok(failure);
    }
    if !failure.is_exhausted() {
        return shrunk(bench, failure, MAX_COSTLY_RUNS, trials);
    }
    if let Some(smaller) = first_exhausting_size(bench, &failure.input, trials)? {
        failure = smaller;
    }
    // An endless loop is as endless under a short limit. What is merely slow will pass the full one.
    let quick = bench.quick(trials);
    if trials
        .iter()
        .any(|it| !it.is_stopped() && it.run.time > 2 * quick.time_limit)
    {
        return Ok(failure);
    }
    let smallest = shrunk(
        &quick,
        failure.clone(),
        MAX_COSTLY_QUICK_RUNS,
        &mut Vec::new(),
    )?;
    if smallest.input == failure.input {
        return Ok(failure);
    }
    let confirmed = bench.run(&smallest.input)?;
    trials.push(confirmed.clone());
    Ok(if confirmed.is_exhausted() {
        confirmed
    } else {
        failure
    })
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
fn first_exhausting_size(
    bench: &Bench,
    slow: &Input,
    trials: &mut Vec<Trial>,
) -> Result<Option<Trial>, Failure> {
    let problem = bench.problem;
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
        for input in [corner, plain]
            .into_iter()
            .flatten()
            .map(|maze| problem.input(vec![maze]))
        {
            if !problem.accepts(&input) {
                continue;
            }
            let trial = bench.run(&input)?;
            trials.push(trial.clone());
            if trial.is_exhausted() {
                return Ok(Some(trial));
            }
        }
    }
    Ok(None)
}

/// The smallest input that the wrong program is foretold to fail and the real one does fail.
/// With `others`, it may come from any of their failures, or from a fresh search.
pub(super) fn by_prediction(
    bench: &Bench,
    wrong: &WrongProgram,
    failure: Trial,
    others: &[Trial],
) -> Result<Trial, Failure> {
    let is_foretold = wrong.fails(&failure.input);
    if is_foretold && failure.input.cells() <= TINY {
        return Ok(failure);
    }
    let failures = others
        .iter()
        .filter(|trial| trial.fails() && trial.is_small());
    let mut starts: Vec<Input> = failures.map(|trial| trial.input.clone()).collect();
    starts.sort_by_key(Input::cells);
    starts.retain(|input| wrong.fails(input));
    starts.truncate(4);
    starts.extend(is_foretold.then(|| failure.input.clone()));
    if !others.is_empty() {
        starts.extend(showing(
            bench.problem,
            |input| wrong.fails(input),
            &mut bench.random(STREAM),
        ));
    }

    let shrunk = |start: Input| {
        let budget = PREDICTIONS * SMALL / start.cells().max(SMALL);
        shrink_while(bench.problem, start, budget, |input| wrong.fails(input))
    };
    let smallest = starts.into_iter().map(shrunk).min_by_key(Input::cells);
    match smallest.filter(|input| !is_foretold || input.cells() < failure.input.cells()) {
        Some(input) => Ok(Some(bench.run(&input)?)
            .filter(Trial::fails)
            .unwrap_or(failure)),
        None => Ok(failure),
    }
}
