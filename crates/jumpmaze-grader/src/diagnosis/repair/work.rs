//! Counting how often a program takes up a state, beside the number of states that there are.

use std::cmp::Reverse;

use super::probes::{states, watch};

use super::screen::Screen;
use crate::diagnosis::trial::{Bench, Trial};
use crate::program::Failure;
use crate::source::{ChangedLine, Slip, SourceLine, expansions};

/// A right search may queue a state once for each move that leads to it.
const MIN_RUNS_A_STATE: u64 = 30;

const MAX_STATES: u64 = 20_000;
const INPUTS_WATCHED: usize = 4;

/// A line that queues a state or recurses, far more often than there are states.
#[derive(Clone, Debug, PartialEq)]
pub struct RepeatedWork {
    pub line: SourceLine,
    pub runs: u64,
    /// The run was stopped, with more to come.
    pub is_cut_short: bool,
    pub states: u64,
    /// Why, and where.
    pub cause: Option<(Slip, SourceLine)>,
}

impl RepeatedWork {
    /// With this fix the work is no longer repeated, which shows why it was.
    pub(super) fn explain(&self, slips: &mut [Slip], ChangedLine { was, now, .. }: &ChangedLine) {
        let [slip] = slips else {
            return;
        };
        let strict = |text: &str| text.replace("<=", "<").replace(">=", ">");
        match (*slip, &self.cause) {
            (Slip::Operator, _) if strict(&was.text) == strict(now) && now.contains('[') => {
                *slip = Slip::EqualDistance
            }
            (_, Some((seen, line))) if line.number == was.number && *seen != Slip::MissingMark => {
                *slip = *seen
            }
            _ => {}
        }
    }
}

/// With the trial on which that was seen.
pub(super) fn repeated<'t>(
    bench: &Bench,
    screen: &Screen,

    failure: &'t Trial,
    trials: &'t [Trial],
) -> Result<Option<(RepeatedWork, &'t Trial)>, Failure> {
    let mut watched: Vec<&Trial> = trials
        .iter()
        .filter(|it| {
            failure.is_stopped() && it.input != failure.input && states(&it.input) <= MAX_STATES
        })
        .collect();
    watched.sort_by_key(|it| {
        (
            !it.is_stopped(),
            Reverse(it.run.time.as_micros() / u128::from(states(&it.input))),
        )
    });
    watched.truncate(if failure.is_small() {
        0
    } else {
        INPUTS_WATCHED
    });
    // First, since a run that is stuck is otherwise started twice.
    watched.splice(
        ..0,
        (states(&failure.input) <= MAX_STATES).then_some(failure),
    );

    let plan = screen.workshop.plan;
    let line_at = |offset| plan.line(plan.source.line_number_at(offset));
    let expansions = expansions(&plan.source);
    let mut found = Vec::new();
    for ((result, is_cut_short), trial) in watch(bench, screen, &watched)?.into_iter().zip(watched)
    {
        // Past the part that matters, a number line has states that a right search may meet.
        let least = MIN_RUNS_A_STATE * states(&trial.input);
        let states: u64 = trial
            .input
            .cases
            .iter()
            .map(|maze| maze.states() as u64)
            .sum();
        let counted = expansions
            .iter()
            .map(|it| (screen.harness.runs_at(it.offset, &result), it));
        if let Some((runs, busiest)) = counted.max_by_key(|(runs, _)| *runs)
            && runs
                > least.max(if is_cut_short {
                    states
                } else {
                    MIN_RUNS_A_STATE * states
                })
            && let Some(line) = line_at(busiest.offset)
        {
            let cause = busiest
                .cause
                .and_then(|(slip, offset)| Some((slip, line_at(offset)?)));
            found.push((
                RepeatedWork {
                    line,
                    runs,
                    is_cut_short,
                    states,
                    cause,
                },
                trial,
            ));
        }
    }
    Ok(found
        .into_iter()
        .max_by_key(|(work, _)| work.runs / work.states))
}
