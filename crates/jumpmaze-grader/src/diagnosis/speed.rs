//! Programs that are stopped: whether they would ever end, and how their time grows.

use std::time::Duration;

use jumpmaze::Maze;
use jumpmaze::graph::Policy;
use jumpmaze_contest::problem::Input;

use super::capacity::{Measure, states_by_distance};
use super::trial::{Bench, Fault, Trial};
use crate::program::{Ending, Failure};
use crate::source::MEMORY_LIMIT;

/// Not even a search of every route takes a second on so few cells, with so few states in reach.
const TOO_FEW_CELLS_TO_BE_SLOW: usize = 16;
const TOO_FEW_STATES_TO_BE_SLOW: usize = 20;
/// Counting up to this, for each move, takes noticeable time.
const HUGE_NUMBER: u128 = 10_000;
/// On fewer, walking every line to its end takes no time.
const FEWEST_CELLS_FOR_LINES: usize = 2000;
/// Less than this is mostly the cost of starting.
const SHORTEST_TIME_MEASURED: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slowness {
    NeverEnds {
        only_without_route: bool,
    },
    TooSlow(Option<Growth>),
    /// On a small input with a huge number in it.
    WalksNumber(u128),
    /// Where lines are long, though not where the same grid has short ones.
    WalksLines,
    TooMuchMemory {
        on_every_input: bool,
    },
    Waits,
}

/// A run that ended, and the larger one that was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pub cells: [usize; 2],
    pub times: [Duration; 2],
}

impl Slowness {
    pub fn id(self) -> &'static str {
        match self {
            Self::NeverEnds { .. } => "never-ends",
            Self::TooSlow(_) | Self::WalksNumber(_) => "too-slow",
            Self::TooMuchMemory { .. } => "too-much-memory",
            Self::Waits => "waits",
            Self::WalksLines => "line-walked-to-its-end",
        }
    }
}

pub fn is_too_small_to_be_slow(input: &Input) -> bool {
    let has_few_states = |maze: &Maze| {
        let reached: usize = states_by_distance(maze, Policy::EXHAUSTIVE).iter().sum();
        (if reached == 0 { maze.states() } else { reached }) <= TOO_FEW_STATES_TO_BE_SLOW
    };
    input.cells() <= TOO_FEW_CELLS_TO_BE_SLOW && input.cases.iter().all(has_few_states)
}

pub(super) fn slowness(failure: &Trial, trials: &[Trial]) -> Option<Slowness> {
    let Some(Fault::Stopped(ending)) = failure.fault else {
        return None;
    };
    let is_tiny = is_too_small_to_be_slow(&failure.input);
    let on_every_input = trials
        .iter()
        .all(|trial| trial.run.ending == Ending::MemoryLimit);
    let never_ends = || {
        let mut stopped = trials.iter().filter(|trial| trial.is_stopped());
        let passes_with_route = trials
            .iter()
            .any(|trial| !trial.fails() && !trial.input.lacks_a_route());
        Slowness::NeverEnds {
            only_without_route: passes_with_route
                && stopped.all(|trial| trial.input.lacks_a_route()),
        }
    };
    let largest_number = Measure::Number.of(&failure.input);
    let mut stopped = trials.iter().filter(|trial| trial.is_stopped());
    let needs_huge_number = stopped.all(|trial| Measure::Number.of(&trial.input) >= HUGE_NUMBER);
    match ending {
        Ending::TimeLimit if needs_huge_number => Some(Slowness::WalksNumber(largest_number)),
        Ending::Waited => Some(Slowness::Waits),
        Ending::OutputLimit => is_tiny.then(never_ends),
        // One that was not stopped passed only the problem's own limit, and did end.
        Ending::MemoryLimit if on_every_input || failure.run.memory <= MEMORY_LIMIT => {
            Some(Slowness::TooMuchMemory { on_every_input })
        }
        Ending::TimeLimit | Ending::MemoryLimit if is_tiny => Some(never_ends()),
        Ending::TimeLimit | Ending::MemoryLimit => Some(Slowness::TooSlow(growth(failure, trials))),
        Ending::ProcessLimit | Ending::LeftChildren | Ending::Exited(_) | Ending::Signal(_) => None,
    }
}

/// Whether the program runs out of time only because lines are long: it passes the same input with
/// short ones.
pub(super) fn walks_lines(bench: &Bench, failure: &Trial) -> Result<bool, Failure> {
    let cells = failure.input.cells();
    if !bench.problem.has_lines()
        || failure.run.ending != Ending::TimeLimit
        || cells < FEWEST_CELLS_FOR_LINES
    {
        return Ok(false);
    }
    let Some(control) = bench.problem.with_short_lines(&failure.input) else {
        return Ok(false);
    };
    Ok(!bench.run(&control)?.fails())
}

fn growth(failure: &Trial, trials: &[Trial]) -> Option<Growth> {
    let cells = failure.input.cells();
    // Clearly smaller, or the ratio would say more about the mazes than about their size.
    let is_comparable = |trial: &&Trial| {
        !trial.is_stopped() && (cells / 8..=cells * 2 / 3).contains(&trial.input.cells())
    };
    let measured = |trial: &Trial| trial.run.real_time().max(SHORTEST_TIME_MEASURED);
    let smaller = trials
        .iter()
        .filter(is_comparable)
        .max_by_key(|trial| (measured(trial), trial.input.cells()))?;
    let cells = [smaller.input.cells(), cells];
    let times = [measured(smaller), failure.run.real_time()];
    // It is evidence only if the time grew much faster than the size.
    let is_telling = times[1].div_duration_f64(times[0]) > 2.0 * cells[1] as f64 / cells[0] as f64;
    is_telling.then_some(Growth { cells, times })
}
