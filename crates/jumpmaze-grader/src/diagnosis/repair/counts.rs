//! Lines that are shown to be wrong by how often they run, whatever else is wrong too.

use jumpmaze::Answer;

use super::probes::watch;
use super::proof::{Proof, Repair};
use super::screen::Screen;
use crate::diagnosis::trial::{Bench, Trial, spread};
use crate::program::Failure;
use crate::source::{without_counters, without_prints};

const INPUTS_WATCHED: usize = 8;
const MIN_DIFFERENT_ANSWERS: usize = 3;
/// A counter may start at so much, or have it added or taken off at the end.
const MAX_OFFSET: u64 = 2;

pub(super) fn faulty_line(
    bench: &Bench,
    screen: &Screen,
    trials: &[Trial],
) -> Result<Option<Repair>, Failure> {
    let ended = Vec::from_iter(trials.iter().filter(|it| it.is_small() && !it.is_stopped()));
    match needless_print(bench, screen, &ended)? {
        None => counter_of_states(bench, screen, &ended),
        found => Ok(found),
    }
}

/// The first print that runs more often than the answer has words.
fn needless_print(
    bench: &Bench,
    screen: &Screen,
    trials: &[&Trial],
) -> Result<Option<Repair>, Failure> {
    let count = |text: &str| text.split_whitespace().count();
    let extra_words =
        |trial: &&&Trial| count(&trial.run.output).saturating_sub(count(&trial.input.expected()));
    let Some(trial) = trials
        .iter()
        .filter(|it| extra_words(it) > 0)
        .max_by_key(extra_words)
    else {
        return Ok(None);
    };
    let Some((result, _)) = watch(bench, screen, &[trial])?.pop() else {
        return Ok(None);
    };
    let (source, words) = (&screen.workshop.plan.source, count(&trial.input.expected()));
    let too_often = without_prints(source)
        .into_iter()
        .find_map(|(offset, patch)| {
            let runs = screen.harness.runs_at(offset, &result);
            (runs > words as u64).then(|| {
                Repair::new(
                    patch,
                    screen.workshop.plan,
                    1,
                    Proof::PrintsTooOften { runs, words },
                )
            })
        });
    Ok(too_often)
}

/// A line that runs once for each state, and whose runs are what the program prints for the moves.
fn counter_of_states(
    bench: &Bench,
    screen: &Screen,
    trials: &[&Trial],
) -> Result<Option<Repair>, Failure> {
    let source = &screen.workshop.plan.source;
    let too_large = |trial: &Trial| {
        let printed: u64 = trial.printed.as_ref()?.parse().ok()?;
        matches!(trial.input.answers[..], [Answer::Moves(moves)] if printed > moves + MAX_OFFSET)
            .then_some(printed)
    };
    let mut telling = Vec::from_iter(trials.iter().filter_map(|&it| Some((too_large(it)?, it))));
    telling.sort_by_key(|&(printed, _)| printed);
    telling.dedup_by_key(|(printed, _)| *printed);
    if telling.len() < MIN_DIFFERENT_ANSWERS {
        return Ok(None);
    }
    let counters = without_counters(source);
    if counters.is_empty() {
        return Ok(None);
    }
    let (printed, watched): (Vec<u64>, Vec<&Trial>) = spread(telling.iter(), INPUTS_WATCHED)
        .into_iter()
        .copied()
        .unzip();
    let results = watch(bench, screen, &watched)?;
    let is_printed = |offset: usize| {
        let runs = results
            .iter()
            .map(|(result, _)| screen.harness.runs_at(offset, result));
        let gaps = Vec::from_iter(
            runs.zip(&printed)
                .map(|(runs, &printed)| i128::from(printed) - i128::from(runs)),
        );
        gaps.len() == printed.len()
            && gaps
                .iter()
                .all(|&gap| gap == gaps[0] && gap.abs() <= MAX_OFFSET.into())
    };
    let counter = counters.into_iter().find(|&(offset, _)| is_printed(offset));
    Ok(counter.map(|(_, patch)| {
        Repair::new(
            patch,
            screen.workshop.plan,
            watched.len(),
            Proof::RunsArePrinted,
        )
    }))
}
