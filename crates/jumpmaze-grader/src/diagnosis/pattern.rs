//! What all of a program's failures have in common, where no wrong program of the catalogue fits.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use jumpmaze::graph::Policy;
use jumpmaze::{Answer, Maze, Question};
use jumpmaze_contest::mistakes::Mistake;
use jumpmaze_contest::problem::Input;
use jumpmaze_kit::sampling::Random;

use super::capacity::states_by_distance;
use super::trial::{Bench, Trial};
use crate::program::Failure;
use crate::source::Slip;

const STREAM: u64 = 1 << 25;
/// Of each shape, in each round.
const SHAPES_TRIED: usize = 60;
const MAX_ROUNDS: usize = 4;
/// If squares failed as often, all of so many failures would miss them once in a thousand times.
const MIN_OBLONG_FAILURES: usize = 10;
const MIN_FAILURES: usize = 3;
/// Inputs on which any count of states is far from the answer.
const MIN_TELLING_COUNTS: usize = 10;
/// A `float` is exact below this, and `cout` prints six digits of it.
const SMALLEST_ROUNDED: f64 = 1e6;
const LARGEST_ROUNDING: f64 = 1e-5;

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    OnlyOblong {
        when_wide: bool,
        when_tall: bool,
    },
    /// What it prints for no route; some other answers are wrong too.
    OtherNoRouteWord(String),
    Rounded,
    /// The cases of its failures are each right alone.
    NeedsEarlierCase,
    /// It prints about as many as the states that a search takes up.
    CountsStates,
}

impl Pattern {
    pub fn id(&self) -> &'static str {
        match self {
            Self::OnlyOblong { .. } => Mistake::RowsColsSwapped.id(),
            Self::OtherNoRouteWord(_) => Mistake::WrongNoRouteWord.id(),
            Self::Rounded => "count-rounded",
            Self::NeedsEarlierCase => Mistake::StaleState.id(),
            Self::CountsStates => Slip::CountsStates.id(),
        }
    }
}

pub(super) fn find(
    bench: &Bench,
    failure: &Trial,
    trials: &[Trial],
) -> Result<Option<Pattern>, Failure> {
    if bench.problem.rules.question == Question::CountRoutes && is_rounded(trials) {
        return Ok(Some(Pattern::Rounded));
    }
    if needs_earlier_case(bench, failure, trials)? {
        return Ok(Some(Pattern::NeedsEarlierCase));
    }
    if counts_states(trials) {
        return Ok(Some(Pattern::CountsStates));
    }
    if let Some(word) = other_no_route_word(bench, trials) {
        return Ok(Some(Pattern::OtherNoRouteWord(word)));
    }
    if !failure.is_small() {
        return Ok(None);
    }
    only_oblong(bench, trials)
}

fn needs_earlier_case(bench: &Bench, failure: &Trial, trials: &[Trial]) -> Result<bool, Failure> {
    let fails_alone = |trial: &Trial| trial.fails() && trial.input.cases.len() == 1;
    if failure.input.cases.len() == 1 || trials.iter().any(fails_alone) {
        return Ok(false);
    }
    // A program that never gets through two cases may not be reading them rightly.
    let passes_several = |trial: &Trial| !trial.fails() && trial.input.cases.len() > 1;
    if !trials.iter().any(passes_several) {
        return Ok(false);
    }
    let alone = |maze: &Maze| bench.problem.input(vec![maze.clone()]);
    let inputs: Vec<Input> = failure.input.cases.iter().map(alone).collect();
    Ok(!bench.run_all(&inputs)?.iter().any(Trial::fails))
}

fn counts_states(trials: &[Trial]) -> bool {
    let mut telling = 0;
    for trial in trials.iter().filter(|trial| trial.is_small()) {
        let ([maze], [Answer::Moves(moves)]) = (&trial.input.cases[..], &trial.input.answers[..])
        else {
            continue;
        };
        let printed = trial
            .printed
            .as_deref()
            .and_then(|printed| printed.parse().ok());
        let counts = counts_of_states(maze, *moves);
        if !printed.is_some_and(|printed| counts.contains(&printed)) {
            return false;
        }
        telling += usize::from(*counts.start() > 2 * moves);
    }
    telling >= MIN_TELLING_COUNTS
}

/// From a search that tests for the goal as it queues, to one that counts all that it queues.
fn counts_of_states(maze: &Maze, moves: u64) -> RangeInclusive<u64> {
    let counts = states_by_distance(maze, Policy::EXHAUSTIVE);
    let nearer_than = |limit: u64| counts.iter().take(limit as usize).sum::<usize>() as u64;
    nearer_than(moves.saturating_sub(1))..=nearer_than(moves + 2) + 1
}

fn is_rounded(trials: &[Trial]) -> bool {
    let is_near = |(printed, right): (&str, &Answer)| {
        let right = right.to_string();
        match (printed.parse::<f64>(), right.parse::<f64>()) {
            _ if printed == right => true,
            (Ok(printed), Ok(right)) => {
                right >= SMALLEST_ROUNDED && (printed / right - 1.0).abs() < LARGEST_ROUNDING
            }
            _ => false,
        }
    };
    let is_nearly_right = |trial: &Trial| {
        let printed: Vec<&str> = trial
            .printed
            .as_deref()
            .unwrap_or_default()
            .split(' ')
            .collect();
        printed.len() == trial.input.answers.len()
            && printed.into_iter().zip(&trial.input.answers).all(is_near)
    };
    let failures = || trials.iter().filter(|trial| trial.fails());
    failures().count() >= MIN_FAILURES && failures().all(is_nearly_right)
}

/// The right word never comes, and most cases with no route get one and the same other.
fn other_no_route_word(bench: &Bench, trials: &[Trial]) -> Option<String> {
    let has_no_route = |trial: &&Trial| matches!(trial.input.answers[..], [Answer::NoRoute(_)]);
    let printed: Vec<&str> = trials
        .iter()
        .filter(has_no_route)
        .filter_map(|trial| trial.printed.as_deref())
        .collect();
    let count = |word: &str| printed.iter().filter(|&&other| other == word).count();
    let word = printed.iter().copied().max_by_key(|word| count(word))?;
    let could_be_moves = word.parse::<u16>().is_ok_and(|moves| moves > 0);
    let is_usual = count(word) >= MIN_FAILURES && 2 * count(word) > printed.len();
    let is_never_right = count(&bench.problem.rules.no_route) == 0;
    (is_usual && is_never_right && !could_be_moves && !word.is_empty()).then(|| word.to_owned())
}

/// How the rows compare with the columns, in each case.
fn shapes(input: &Input) -> impl Iterator<Item = Ordering> {
    input
        .cases
        .iter()
        .map(|maze| maze.grid().rows().cmp(&maze.grid().cols()))
}

/// Thin grids bring out many faults of logic. So the fresh inputs are square or nearly so, and
/// alike in every other way.
fn only_oblong(bench: &Bench, trials: &[Trial]) -> Result<Option<Pattern>, Failure> {
    let fails_on_squares =
        |trial: &Trial| trial.fails() && shapes(&trial.input).all(Ordering::is_eq);
    if trials.iter().any(fails_on_squares) {
        return Ok(None);
    }
    let bench = bench.quick(trials);
    let random = &mut bench.random(STREAM);
    let mut failures = |shape: Ordering| -> Result<Option<usize>, Failure> {
        let inputs: Vec<Input> = (0..SHAPES_TRIED)
            .filter_map(|_| of_shape(&bench, shape, random))
            .collect();
        if inputs.len() < SHAPES_TRIED * 3 / 4 {
            return Ok(None);
        }
        Ok(Some(
            bench
                .run_all(&inputs)?
                .iter()
                .filter(|trial| trial.fails())
                .count(),
        ))
    };
    let (mut wide, mut tall) = (0, 0);
    for _ in 0..MAX_ROUNDS {
        if failures(Ordering::Equal)? != Some(0) {
            break;
        }
        wide += failures(Ordering::Less)?.unwrap_or(0);
        tall += failures(Ordering::Greater)?.unwrap_or(0);
        if wide.max(tall) >= MIN_OBLONG_FAILURES {
            return Ok(Some(Pattern::OnlyOblong {
                when_wide: wide > 0,
                when_tall: tall > 0,
            }));
        }
        if wide + tall == 0 {
            break;
        }
    }
    Ok(None)
}

fn of_shape(bench: &Bench, shape: Ordering, random: &mut Random) -> Option<Input> {
    let problem = bench.problem;
    let short = random.within(3..=8);
    let long = short + random.within(1..=short / 2 + 1);
    let palette = match shape {
        Ordering::Less => problem.palette(short, long),
        Ordering::Greater => problem.palette(long, short),
        Ordering::Equal => {
            let side = random.pick(&[short, long]);
            problem.palette(side, side)
        }
    };
    let palette = palette.with_numbers(1, random.within(2..=short));
    let input = problem.input(vec![problem.planted(&palette, random)?]);
    (problem.accepts(&input) && shapes(&input).all(|each| each == shape)).then_some(input)
}
