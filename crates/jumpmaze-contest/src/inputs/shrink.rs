//! Making a failing input smaller while it stays valid and still fails.

use std::convert::Infallible;

use super::smaller::Step;
use crate::problem::{Input, Problem};

/// Candidates are tried in batches of a fixed size, so that the result does not depend on the
/// number of cores.
const BATCH: usize = 4;

pub enum BatchResult {
    /// The place in the batch of the first that fails.
    Found(usize),
    NoneFails,
    Stop,
}

/// `first_failing` is asked about at most `budget` inputs.
pub fn shrink<E>(
    problem: &Problem,
    mut input: Input,
    mut budget: usize,
    mut first_failing: impl FnMut(&[Input]) -> Result<BatchResult, E>,
) -> Result<Input, E> {
    let mut steps = Step::all(&input);
    let mut next = 0;
    let mut has_shrunk = false;
    while budget > 0 {
        let apply = |place: usize| Some((place, steps[place].apply(problem, &input)?));
        let candidates = (next..steps.len())
            .filter_map(apply)
            .take(BATCH.min(budget));
        let (places, mut batch): (Vec<usize>, Vec<Input>) = candidates.unzip();
        let Some(&last) = places.last() else {
            if !has_shrunk {
                break;
            }
            next = 0;
            has_shrunk = false;
            continue;
        };
        budget -= batch.len();
        match first_failing(&batch)? {
            BatchResult::Found(index) => {
                input = batch.swap_remove(index);
                steps = Step::all(&input);
                // A step that worked is likely to have neighbours that work, so carry on from it.
                next = places[index];
                has_shrunk = true;
            }
            BatchResult::NoneFails => next = last + 1,
            BatchResult::Stop => break,
        }
    }
    Ok(input)
}

/// The same, where asking costs little and cannot fail.
pub fn shrink_while(
    problem: &Problem,
    input: Input,
    budget: usize,
    fails: impl Fn(&Input) -> bool,
) -> Input {
    let Ok(input) = shrink(problem, input, budget, |batch| {
        let first = batch.iter().position(&fails);
        Ok::<_, Infallible>(first.map_or(BatchResult::NoneFails, BatchResult::Found))
    });
    input
}
