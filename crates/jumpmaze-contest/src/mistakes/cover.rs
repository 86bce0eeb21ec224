//! A few small inputs that between them show every near miss.
//!
//! Random inputs show most. The rest need a route that does one particular thing and has no
//! equal, which may be one maze in a hundred thousand; so those are climbed towards, many at once.

use std::borrow::Borrow;
use std::sync::Arc;

use jumpmaze::{Answer, Maze};
use jumpmaze_kit::sampling::Random;
use rayon::prelude::*;

use super::catalogue::{Form, rarer_forms};
use super::expose::{WINDING_ROUTE, usual_orders, winding};
use super::flaw::Flaw;
use super::predict::WrongProgram;
use super::sieve::{Sieve, Target, is_ruled_out_by_route};
use crate::inputs::Climb;
use crate::problem::{Input, Problem};
use crate::progress::Progress;

const DRAWS: usize = 600;
/// Large enough for a jump of 13 in a thin grid, and small enough to shrink well.
const SIZES: std::ops::RangeInclusive<usize> = 12..=120;
const CLIMB_STEPS: usize = 2500;
const MAX_CLIMBS: usize = 24;
/// After so many climbs in a row that show nothing new, the rest is taken to be harmless.
const PATIENCE: usize = 5;
/// Of the near misses that need a whole search to rule out, a climb goes for this many.
const COSTLY_TARGETS: usize = 2;

/// Trying hundreds of near misses on a larger input takes too long.
const MAX_CELLS_PROBED: usize = 250_000;
/// A test that is to show many at once has about so many cells, and is climbed for so many steps.
const PACKED_SIZES: std::ops::RangeInclusive<usize> = 64..=144;
const PACKING_STEPS: usize = 6000;

/// A near miss that changes some answer.
pub struct NearMiss {
    /// One case that shows it.
    pub witness: Arc<Input>,
    target: Target,
}

impl NearMiss {
    pub fn form(&self) -> Form {
        self.target.form
    }

    /// Those that pass this input. All are taken to pass one on which they would take too long.
    pub fn passing<N: Borrow<Self> + Send>(mut all: Vec<N>, input: &Input) -> Vec<N> {
        if input.cells() > MAX_CELLS_PROBED || input.may_have_slow_chains() {
            return all;
        }
        // What a program makes of one case may be unknown, and that must not hide the next.
        let alone = |(maze, answer): (&Maze, &Answer)| Input {
            cases: vec![maze.clone()],
            answers: vec![answer.clone()],
        };
        let mut parts: Vec<Input> = input.cases.iter().zip(&input.answers).map(alone).collect();
        if parts.len() > 1 {
            parts.push(input.clone());
        }
        for part in &parts {
            let is_whole = part.cases.len() > 1;
            let sieve = Sieve::new(part);
            let passes = |near_miss: &N| {
                let target = &near_miss.borrow().target;
                let is_new_ground = !is_whole || matches!(target.form.flaw, Flaw::Cases(_));
                !(is_new_ground && sieve.shows(target))
            };
            all = all.into_par_iter().filter(passes).collect();
        }
        all
    }
}

/// They are the same for every seed, so that an audit looks for just those that a set was made for.
pub fn near_misses(problem: &Problem, progress: &dyn Progress) -> Vec<NearMiss> {
    let mut shown = cover(problem, progress, &mut Random::new(0, 0)).shown;
    shown.sort_by_key(|near_miss| near_miss.form().mistake as usize);
    shown
}

pub fn covering_inputs(
    problem: &Problem,
    progress: &dyn Progress,
    random: &mut Random,
) -> Vec<Input> {
    let shown = cover(problem, progress, random).shown;
    let mut witnesses: Vec<&Input> = shown.iter().map(|near_miss| &*near_miss.witness).collect();
    witnesses.dedup();
    witnesses.into_iter().cloned().collect()
}

/// One case that shows as many of these as can be, and its score. `merit` decides between those
/// that show as many, and is `None` for an input that will not do.
pub fn showing_most(
    problem: &Problem,
    near_misses: &[&NearMiss],
    merit: &impl Fn(&Input) -> Option<usize>,
    random: &mut Random,
) -> Option<(usize, Input)> {
    const POINTS_EACH: usize = WINDING_ROUTE + 1;
    const MAX_MERIT: usize = 2;
    let score = |input: &Input| {
        let Some(merit) = merit(input) else { return 0 };
        let sieve = Sieve::new(input);
        let shown = near_misses
            .iter()
            .filter(|near_miss| sieve.seems_to_show(&near_miss.target));
        POINTS_EACH * (shown.count() + merit) + winding(input)
    };
    // A witness makes sure of one. With many left, a larger maze has room for more.
    let witness = &near_misses[random.below(near_misses.len())].witness;
    let start = if problem.accepts(witness) && (near_misses.len() == 1 || random.one_in(2)) {
        Input::clone(witness)
    } else {
        problem.with_route(random.within(PACKED_SIZES), random)?
    };
    let climb = Climb {
        steps: PACKING_STEPS * 20 / near_misses.len().max(20),
        top: POINTS_EACH * (near_misses.len() + MAX_MERIT),
    };
    let best = problem.climb(start, climb, score, random);
    Some((score(&best), best)).filter(|(score, _)| *score > 0)
}

fn cover(problem: &Problem, progress: &dyn Progress, random: &mut Random) -> Cover {
    let orders = usual_orders(problem);
    // A failure in all the orders rests on no tie, and so comes in the program's own order too.
    let target = |form: Form| Target {
        form,
        programs: WrongProgram::in_orders(form, &orders).collect(),
    };
    let mut cover = Cover {
        shown: Vec::new(),
        left: rarer_forms(problem).into_iter().map(target).collect(),
    };
    cover
        .left
        .retain(|target| !target.form.flaw.needs_large_input());

    for _ in 0..problem.effort(DRAWS) {
        if let Some(input) = drawn(problem, random) {
            cover.offer(input);
        }
    }
    let mut fruitless = 0;
    for _ in 0..MAX_CLIMBS {
        // What is left of the others has come through hundreds of random inputs unharmed.
        let is_promising = cover
            .left
            .iter()
            .any(|target| is_of_turning(target.form.flaw));
        let patience = if is_promising { PATIENCE } else { 1 };
        if cover.left.is_empty() || fruitless >= patience || progress.is_cancelled() {
            break;
        }
        let climbed = cover.climbed(problem, random);
        fruitless = if climbed.is_some_and(|input| cover.offer(input)) {
            0
        } else {
            fruitless + 1
        };
    }
    cover
}

/// These need a winding route, which random inputs seldom have.
fn is_of_turning(flaw: Flaw) -> bool {
    matches!(flaw, Flaw::Turn(_)) || is_ruled_out_by_route(flaw)
}

/// One case with a route, and with long jumps as often as short ones.
fn drawn(problem: &Problem, random: &mut Random) -> Option<Input> {
    let palette = problem.any_palette(random.within(SIZES), random);
    let input = problem.input(vec![problem.planted(&palette, random)?]);
    problem.accepts(&input).then_some(input)
}

struct Cover {
    shown: Vec<NearMiss>,
    left: Vec<Target>,
}

impl Cover {
    /// Keeps the input if it shows something new, and says whether it did.
    fn offer(&mut self, input: Input) -> bool {
        let before = self.shown.len();
        let witness = Arc::new(input);
        let sieve = Sieve::new(&witness);
        for target in self.left.extract_if(.., |target| sieve.shows(target)) {
            self.shown.push(NearMiss {
                witness: Arc::clone(&witness),
                target,
            });
        }
        self.shown.len() > before
    }

    fn climbed(&self, problem: &Problem, random: &mut Random) -> Option<Input> {
        let (mut targets, mut costly): (Vec<&Target>, Vec<&Target>) = self
            .left
            .iter()
            .partition(|target| is_ruled_out_by_route(target.form.flaw));
        random.shuffle(&mut costly);
        costly.sort_by_key(|target| !is_of_turning(target.form.flaw));
        targets.extend(costly.into_iter().take(COSTLY_TARGETS));

        let points_each = WINDING_ROUTE + 1;
        let score = |input: &Input| {
            let sieve = Sieve::new(input);
            points_each
                * targets
                    .iter()
                    .filter(|target| sieve.seems_to_show(target))
                    .count()
                + winding(input)
        };
        let climb = Climb {
            steps: CLIMB_STEPS,
            top: points_each * targets.len(),
        };
        let start = problem.with_route(random.within(36..=81), random)?;
        Some(problem.climb(start, climb, score, random))
    }
}

#[cfg(test)]
mod tests {
    use jumpmaze::{Rules, Turns};

    use super::*;

    #[test]
    fn the_quick_guess_is_nearly_always_what_the_searches_say() {
        let problem = Problem::new(Arc::new(Rules::city())).unwrap();
        let mut all = near_misses(&problem, &crate::progress::Silent);
        all.retain(|near_miss| is_ruled_out_by_route(near_miss.form().flaw));
        let (mut guessed, mut wrong) = (0, 0);
        for input in all.iter().map(|near_miss| &near_miss.witness) {
            let sieve = Sieve::new(input);
            for target in all.iter().map(|near_miss| &near_miss.target) {
                guessed += usize::from(sieve.seems_to_show(target));
                wrong += usize::from(sieve.seems_to_show(target) != sieve.shows(target));
            }
        }
        // Each of the 56 turns, and each of the 28 pairs of headings that could share a mark.
        assert_eq!(all.len(), 56 + 28);
        assert!(
            guessed >= all.len() && 20 * wrong <= guessed,
            "{wrong} of {guessed}"
        );
    }

    #[test]
    fn a_near_miss_that_is_ruled_out_by_the_route_never_fails() {
        let mut ruled_out = 0;
        for turns in [Turns::NO_REPEAT, Turns::ALTERNATE, Turns::NO_REVERSE] {
            let mut rules = Rules::city();
            rules.turns = turns;
            let problem = Problem::new(Arc::new(rules)).unwrap();
            let random = &mut Random::new(1, 0);
            let order = &usual_orders(&problem)[0];
            for input in (0..150).filter_map(|_| drawn(&problem, random)) {
                let sieve = Sieve::new(&input);
                for form in rarer_forms(&problem)
                    .into_iter()
                    .filter(|form| sieve.route_survives(form.flaw))
                {
                    assert!(
                        !WrongProgram::new(&[form], order).fails_prepared(&sieve.prepared),
                        "{form:?}"
                    );
                    ruled_out += 1;
                }
            }
        }
        assert!(ruled_out > 10_000);
    }
}
