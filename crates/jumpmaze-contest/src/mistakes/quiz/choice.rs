//! Choosing the input whose answer will leave the least doubt.

use std::cell::Cell;
use std::convert::Infallible;
use std::ops::RangeInclusive;

use jumpmaze::Solver;
use jumpmaze_kit::sampling::Random;

use super::super::example::TRIES_FOR_NO_ROUTE;
use super::doubt::{DoubtMeter, RUNS_AN_INPUT};
use super::evidence::Suspect;
use super::{Answered, INPUTS_THAT_CLEAR, was_asked};
use crate::inputs::{Aim, BatchResult, Climb, shrink};
use crate::problem::{Input, Problem};
use crate::progress::Silent;

/// Of one case. The largest has room for a jump of 13, and for a route that makes many turns.
const SIZES: RangeInclusive<usize> = 9..=100;
pub const MAX_CASES: usize = 3;
/// Only counts that overflow need these.
const LARGE_SIZES: [usize; 3] = [150, 400, 1400];
/// The wrong programs that may be run in choosing one input, once an answer is wrong.
const RUNS: usize = 40_000;
/// While every answer is right, what is left gets ever harder to show, and gets more runs.
const FIRST_RUNS: usize = 50_000;
const FURTHER_RUNS: usize = 30_000;
/// No route need be longer, and a climb towards this length has so many steps.
const LONG_ROUTE: usize = 60;
const WINDING_STEPS: usize = 8000;
const CLIMBS: usize = 3;
const SHRINKING_TRIES: usize = 300;

impl DoubtMeter<'_> {
    fn may_ask(&self, input: &Input) -> bool {
        self.problem.accepts(input) && !was_asked(self.answers, input)
    }

    fn rated(&self, input: Input) -> Option<Candidate> {
        if !self.may_ask(&input) {
            self.spend(RUNS_AN_INPUT);
            return None;
        }
        Some(Candidate {
            doubt: self.doubt_after(&input),
            directness: LONG_ROUTE.saturating_sub(route_length(&input)),
            input,
        })
    }

    /// Keeps each small change that is no worse, until so many runs are spent in all.
    fn climbed(&self, mut best: Candidate, until: usize, random: &mut Random) -> Candidate {
        while best.doubt > 0 && self.runs.get() < until {
            let nudged = self.rated(self.problem.nudged(&best.input, random));
            if let Some(nudged) = nudged.filter(|nudged| nudged.rank() <= best.rank()) {
                best = nudged;
            }
        }
        best
    }
}

struct Candidate {
    input: Input,
    doubt: u64,
    /// Rare flaws show on winding routes, so a climb that has nothing better goes for those.
    directness: usize,
}

impl Candidate {
    fn rank(&self) -> (u64, usize) {
        (self.doubt, self.directness)
    }
}

fn drawn(problem: &Problem, random: &mut Random) -> Input {
    let count = random.within(1..=problem.most_cases().min(MAX_CASES));
    let case = |_| {
        let palette = problem.any_palette(random.within(SIZES) / count, random);
        let planted = problem
            .planted(&palette, random)
            .filter(|_| !random.one_in(4));
        planted.unwrap_or_else(|| problem.case(&palette, random))
    };
    problem.input((0..count).map(case).collect())
}

pub fn route_length(input: &Input) -> usize {
    Solver::new().fewest_moves(&input.cases[0]).unwrap_or(0) as usize
}

/// A large case with a long route, which makes many different turns.
fn winding_input(problem: &Problem, random: &mut Random) -> Option<Input> {
    let start = problem.planted(&problem.palette_of(*SIZES.end()), random)?;
    let climb = Climb {
        steps: WINDING_STEPS,
        top: LONG_ROUTE,
    };
    Some(problem.climb(problem.input(vec![start]), climb, route_length, random))
}

/// Those that chance would hardly ever give.
fn special_inputs(problem: &Problem, suspects: &[Suspect], random: &mut Random) -> Vec<Input> {
    let mut inputs = Vec::new();
    if problem.ends_may_meet() {
        inputs.extend(Aim::StartIsGoal.input(problem, &Silent, random));
    }
    if suspects.iter().any(|each| each.form.flaw.needs_no_route())
        && let Some(shut) = problem.find(TRIES_FOR_NO_ROUTE, Input::lacks_a_route, random)
    {
        inputs.push(problem.input([shut.cases, drawn(problem, random).cases].concat()));
    }
    if suspects
        .iter()
        .any(|each| each.form.flaw.needs_large_input())
    {
        for cells in LARGE_SIZES {
            let palette = problem.palette_of(cells).with_numbers(1, 1);
            inputs.push(problem.input(vec![problem.case(&palette, random)]));
        }
    }
    inputs
}

/// `None` if no input was found that tells anything.
pub fn most_telling(
    problem: &Problem,
    suspects: &[Suspect],
    answers: &[Answered],
) -> Option<Input> {
    let has_failed = answers.iter().any(Answered::is_wrong);
    let runs = if has_failed {
        RUNS
    } else {
        FIRST_RUNS + FURTHER_RUNS * answers.len().min(INPUTS_THAT_CLEAR)
    };
    let judge = DoubtMeter {
        problem,
        suspects,
        answers,
        has_failed,
        runs: Cell::new(0),
    };
    let random = &mut Random::new(0, answers.len() as u64);
    let mut special = special_inputs(problem, suspects, random);
    if !has_failed {
        special.extend((0..CLIMBS).filter_map(|_| winding_input(problem, random)));
    }
    let mut candidates: Vec<Candidate> = special
        .into_iter()
        .filter_map(|input| judge.rated(input))
        .collect();
    while judge.runs.get() < runs / 8 && candidates.last().is_none_or(|last| last.doubt > 0) {
        candidates.extend(judge.rated(drawn(problem, random)));
    }
    // Several are climbed a little, and the best of them all the way.
    candidates.sort_by_key(Candidate::rank);
    candidates.truncate(CLIMBS);
    let climbed = candidates
        .into_iter()
        .map(|start| judge.climbed(start, judge.runs.get() + runs / 16, random));
    let best = climbed.min_by_key(Candidate::rank)?;
    let best = judge.climbed(best, runs, random);
    if best.doubt >= judge.doubt_now() {
        return None;
    }

    let first_as_good = |batch: &[Input]| {
        let is_as_good = |input| judge.may_ask(input) && judge.doubt_after(input) <= best.doubt;
        if judge.runs.get() > runs + runs / 8 {
            return Ok::<_, Infallible>(BatchResult::Stop);
        }
        Ok(batch
            .iter()
            .position(is_as_good)
            .map_or(BatchResult::NoneFails, BatchResult::Found))
    };
    let Ok(input) = shrink(problem, best.input.clone(), SHRINKING_TRIES, first_as_good);
    Some(input)
}
