//! Finding a line that prints what is no part of the answer, by counting how often it runs.

use super::probes::watch;
use super::proof::{Proof, Repair};
use super::screen::Screen;
use crate::diagnosis::trial::{Bench, Trial};
use crate::program::Failure;
use crate::source::without_prints;

/// The first that runs more often than the answer has words. That holds whatever else is wrong.
pub(super) fn needless(
    bench: &Bench,
    screen: &Screen,
    trials: &[Trial],
) -> Result<Option<Repair>, Failure> {
    let count = |text: &str| text.split_whitespace().count();
    let extra_words =
        |trial: &&Trial| count(&trial.run.output).saturating_sub(count(&trial.input.expected()));
    let ended = trials.iter().filter(|it| it.is_small() && !it.is_stopped());
    let Some(trial) = ended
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
            (runs > words as u64).then(|| Repair {
                lines: patch.lines(source),
                slips: patch.slips,
                inputs: 1,
                proof: Proof::PrintsTooOften { runs, words },
            })
        });
    Ok(too_often)
}
