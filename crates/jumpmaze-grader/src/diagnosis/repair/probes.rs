//! Choosing the inputs on which patches are screened, and how long each may run.

use jumpmaze::graph::Policy;
use jumpmaze_contest::problem::Input;

use super::screen::Screen;
use crate::diagnosis::capacity::states_by_distance;
use crate::diagnosis::fresh::random_inputs;
use crate::diagnosis::trial::{Bench, Trial, spread};
use crate::program::Failure;
use crate::source::{JobResult, Probe, SourceLanguage};

const STREAM: u64 = 1 << 27;
/// More statements than a right program runs for a state, and for an input besides.
const FUEL_A_STATE: u64 = 300;
const FUEL_AN_INPUT: u64 = 3000;
/// Few patches get past the first probes, so the rest can be generous.
const LATER_FUEL: u64 = 30;
/// For the program as it is. Python counts slowly, and gets less.
const FUEL_TO_WATCH: u64 = 36_000_000;
/// On a blank board, a search of a small input can spread far. Such a probe is too dear.
const MAX_REACHED: u64 = 2000;
const FIRST_FAILURES: usize = 3;
const FIRST_PASSES: usize = 5;
const LATER_TRIALS: usize = 60;
/// Where each run is a new process, more would use up the budget.
const LATER_WITHOUT_FORK: usize = 20;

/// The states of the part of each maze that matters.
pub(super) fn states(input: &Input) -> u64 {
    let a_cell = input
        .cases
        .iter()
        .map(|maze| maze.states() / maze.grid().cell_count())
        .max();
    (input.cells() * a_cell.unwrap_or(1)) as u64
}

/// The states that a plain search takes up before it ends, where that is known.
fn reached(input: &Input) -> u64 {
    let each = input
        .cases
        .iter()
        .flat_map(|maze| states_by_distance(maze, Policy::RIGHT));
    each.sum::<usize>() as u64
}

fn probe(bench: &Bench, input: &Input, fuel: u64) -> Probe {
    Probe {
        text: bench.problem.text(input),
        expected: input.expected(),
        fuel,
    }
}

/// What the program as it is does on these, with ample fuel; and whether that ran out.
pub(super) fn watch(
    bench: &Bench,
    screen: &Screen,
    trials: &[&Trial],
) -> Result<Vec<(JobResult, bool)>, Failure> {
    let fuel = |trial: &Trial| match trial.run.language {
        Some(SourceLanguage::Python) if trial.fails() => FUEL_TO_WATCH / 16,
        Some(SourceLanguage::Python) => FUEL_TO_WATCH / 4,
        _ => FUEL_TO_WATCH,
    };
    let probes = Vec::from_iter(trials.iter().map(|it| probe(bench, &it.input, fuel(it))));
    let results = screen.on_each([None], &probes)?.into_iter().zip(&probes);
    let with_ending = |(result, probe): (JobResult, &Probe)| {
        let ran_out = statements(&result) > probe.fuel;
        (result, ran_out)
    };
    Ok(results.map(with_ending).collect())
}

fn statements(result: &JobResult) -> u64 {
    result.counts.iter().sum()
}

/// The statements that a program runs whatever the input, as it fills large arrays.
fn overhead(
    bench: &Bench,
    screen: &Screen,
    trials: &[&Trial],
    watched: &[(JobResult, bool)],
    repeats_work: bool,
) -> Result<u64, Failure> {
    let small = || {
        watched
            .iter()
            .zip(trials)
            .filter(|(_, trial)| trial.is_small())
    };
    let is_runaway = |trial: &Trial| trial.is_stopped() || repeats_work && trial.fails();
    let ended = small().filter(|((_, ran_out), trial)| !ran_out && !is_runaway(trial));
    if let Some(least) = ended.map(|((result, _), _)| statements(result)).min() {
        return Ok(least);
    }
    // It always runs away, so they are those that have run as often when it is halfway.
    let Some(((whole, _), trial)) = small().next() else {
        return Ok(0);
    };
    let half = screen.on_each([None], &[probe(bench, &trial.input, statements(whole) / 2)])?;
    let counts = half
        .iter()
        .flat_map(|it| it.counts.iter().zip(&whole.counts));
    Ok(counts
        .filter(|(one, other)| one == other)
        .map(|(count, _)| count)
        .sum())
}

/// In the order that rules out a patch soonest. `laborious` is an input on which the program repeats
/// its work. There are none if the harness does not do as the program did.
pub(super) fn choose(
    bench: &Bench,
    screen: &Screen,
    failure: &Trial,
    laborious: Option<&Input>,
    trials: &[Trial],
) -> Result<Vec<Probe>, Failure> {
    let mut small: Vec<&Trial> = trials
        .iter()
        .filter(|it| it.is_small() && reached(&it.input) <= MAX_REACHED)
        .collect();
    small.sort_by_key(|it| it.input.cells());
    let passes = spread(
        small
            .iter()
            .copied()
            .filter(|it| !it.fails())
            .take(LATER_TRIALS),
        FIRST_PASSES,
    );
    // The very smallest failure can be passed by doing nothing, so it comes after others.
    let mut failures = spread(
        small
            .iter()
            .copied()
            .filter(|it| it.fails() && !it.is_stopped())
            .take(LATER_TRIALS),
        FIRST_FAILURES,
    );
    failures.reverse();

    failures.extend(laborious.is_none().then_some(failure));

    let first = if failure.is_small() || laborious.is_some() {
        [failures, passes]
    } else {
        [passes, failures]
    }
    .concat();
    let watched = watch(bench, screen, &first)?;
    let overhead = overhead(bench, screen, &first, &watched, laborious.is_some())?;
    let fuel = |input: &Input| {
        3 * overhead + FUEL_AN_INPUT + FUEL_A_STATE * states(input).max(reached(input) / 4)
    };

    let mut probes = Vec::from_iter(laborious.map(|input| probe(bench, input, fuel(input))));
    let mut has_failure = laborious.is_some();
    for ((result, ran_out), trial) in watched.iter().zip(&first) {
        // A run that fails may do far more than the fixed program will.
        let own = match 3 * statements(result) {
            _ if *ran_out || trial.is_stopped() => 0,
            own if trial.fails() => own.min(LATER_FUEL * fuel(&trial.input)),
            own => own,
        };
        if (result.passed == 0) == trial.fails() {
            probes.push(probe(bench, &trial.input, fuel(&trial.input).max(own)));
            has_failure |= trial.fails();
        }
    }
    if !has_failure {
        return Ok(Vec::new());
    }
    let most = probes
        .iter()
        .filter(|it| it.text.len() < 1000)
        .map(|it| it.fuel)
        .max()
        .unwrap_or(0);
    let mut fresh = random_inputs(bench.problem, &mut bench.random(STREAM));
    fresh.retain(|input| reached(input) <= MAX_REACHED);
    let known = spread(
        small.iter().copied().filter(|it| it.fails()),
        LATER_TRIALS / 3,
    )
    .into_iter()
    .chain(spread(small.iter().copied(), LATER_TRIALS));
    let mut later = Vec::from_iter(known.map(|trial| &trial.input).chain(&fresh));
    if screen.workshop.plan.lacks_fork() {
        later = spread(later.into_iter(), LATER_WITHOUT_FORK);
    }
    probes.extend(
        later
            .into_iter()
            .map(|input| probe(bench, input, LATER_FUEL * fuel(input).max(most))),
    );
    Ok(probes)
}
