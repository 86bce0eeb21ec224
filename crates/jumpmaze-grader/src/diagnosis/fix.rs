//! Trying a change on every input, before it is said to put a program right.

use jumpmaze_contest::inputs::Aim;
use jumpmaze_contest::problem::Input;
use rayon::prelude::*;

use super::trial::{Bench, Trial};
use crate::program::Failure;

const STREAM: u64 = 1 << 26;
/// Runs go side by side in batches, and stop after the first that has a failure.
const BATCH: usize = 8;

/// What a program does once its mistake is put right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fix {
    /// It passes all of so many inputs.
    Whole(usize),
    /// It still fails some.
    Partial,
}

/// `passes` runs the changed program.
pub(super) fn passes_all<'i>(
    inputs: impl Iterator<Item = &'i Input>,
    passes: &(impl Fn(&Input) -> Result<bool, Failure> + Sync),
) -> Result<bool, Failure> {
    let mut inputs: Vec<&Input> = inputs.collect();
    inputs.sort_by_key(|input| input.cells());
    for batch in inputs.chunks(BATCH) {
        let results = batch.par_iter().with_max_len(1).map(|input| passes(input));
        if results.collect::<Result<Vec<_>, _>>()?.contains(&false) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Runs the changed program on the inputs of all these trials, and on the extremes.
pub(super) fn measure(
    bench: &Bench,
    trials: &[&Trial],
    passes: &(impl Fn(&Input) -> Result<bool, Failure> + Sync),
) -> Result<Fix, Failure> {
    if !passes_all(trials.iter().map(|trial| &trial.input), passes)? {
        return Ok(Fix::Partial);
    }
    let aimed = |(number, aim): (usize, Aim)| {
        let random = &mut bench.random(STREAM + number as u64);
        aim.input(bench.problem, bench.progress, random)
    };
    let aims = Aim::all(bench.problem).into_par_iter().enumerate();
    let extremes: Vec<Input> = aims.filter_map(aimed).collect();
    Ok(if passes_all(extremes.iter(), passes)? {
        Fix::Whole(trials.len() + extremes.len())
    } else {
        Fix::Partial
    })
}
