//! Choosing a set of tests: the extremes first, then searched ones until every mistake fails enough.

use rayon::prelude::*;

use super::inputs::{Aim, Climb, Purpose};
use super::mistakes::{AnswerFlaw, Exposed, Flaw, Mistake, harmful};
use super::problem::{Input, Problem, Untestable};
use super::progress::{Progress, Stage};
use crate::sampling::Random;

/// Of a default set of 20, so that a wrong program cannot score 90%.
const CATCHES_WANTED: usize = 3;
const DEFAULT_COUNT: usize = 20;
/// A fixed number, so that the result does not depend on the number of cores.
const CLIMBERS: usize = 4;
const FIRST_CLIMBING_STREAM: u64 = 1 << 20;

pub struct Test {
    pub purpose: Purpose,
    pub input: Input,
    /// For each wrong program of the set's panel, whether it fails this test.
    pub fails: Vec<bool>,
}

pub struct TestSet {
    /// From small to large.
    pub tests: Vec<Test>,
    pub panel: Vec<Exposed>,
}

/// How the forms of a mistake fare against some tests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caught {
    pub mistake: Mistake,
    /// The fewest and the most of those tests that any one form fails.
    pub fewest: usize,
    pub most: usize,
}

/// `failed` has a count for each wrong program of the panel.
pub fn by_mistake(panel: &[Exposed], failed: impl IntoIterator<Item = usize>) -> Vec<Caught> {
    let mut all: Vec<Caught> = Vec::new();
    for (exposed, failed) in panel.iter().zip(failed) {
        let mistake = exposed.form.mistake;
        match all.last_mut() {
            Some(caught) if caught.mistake == mistake => {
                caught.fewest = caught.fewest.min(failed);
                caught.most = caught.most.max(failed);
            }
            _ => all.push(Caught {
                mistake,
                fewest: failed,
                most: failed,
            }),
        }
    }
    all
}

pub(super) fn failures(panel: &[Exposed], input: &Input) -> Vec<bool> {
    panel
        .par_iter()
        .map(|exposed| exposed.program.fails(input))
        .collect()
}

impl TestSet {
    pub fn choose(
        problem: &Problem,
        count: usize,
        seed: u64,
        progress: &dyn Progress,
    ) -> Result<Self, Untestable> {
        progress.begin(Stage::Searching, count);
        problem
            .with_route(400, &mut Random::new(0, 0))
            .ok_or(Untestable::NoRoute)?;
        let mut set = Self {
            tests: Vec::new(),
            panel: harmful(problem, seed),
        };
        let wanted = (count * CATCHES_WANTED / DEFAULT_COUNT).clamp(1, CATCHES_WANTED);
        set.add_extremes(problem, extremes(problem, count, wanted), seed, progress);

        let searched = count - set.tests.len();
        for number in 0..searched {
            let slot = Slot::new(problem, &set, wanted, number, searched);
            let test = slot
                .fill(seed)
                .ok_or(Untestable::TooFewInputs(set.tests.len()))?;
            set.tests.push(test);
            progress.advance(1);
        }
        set.tests.sort_by_key(|test| test.input.cells());
        Ok(set)
    }

    fn add_extremes(
        &mut self,
        problem: &Problem,
        aims: Vec<Aim>,
        seed: u64,
        progress: &dyn Progress,
    ) {
        let aimed = |(number, aim): (usize, Aim)| {
            let input = aim.input(problem, progress, &mut Random::new(seed, number as u64))?;
            progress.advance(1);
            Some(self.judged(Purpose::Extreme(aim), input))
        };
        let tests: Vec<Test> = aims.into_par_iter().enumerate().filter_map(aimed).collect();
        for test in tests {
            if self.is_new(&test.input) {
                self.tests.push(test);
            }
        }
    }

    fn judged(&self, purpose: Purpose, input: Input) -> Test {
        Test {
            purpose,
            fails: failures(&self.panel, &input),
            input,
        }
    }

    pub fn is_new(&self, input: &Input) -> bool {
        self.tests.iter().all(|test| test.input != *input)
    }

    /// How many tests the wrong program in this place of the panel fails.
    pub fn failed(&self, place: usize) -> usize {
        self.tests.iter().filter(|test| test.fails[place]).count()
    }

    pub fn caught(&self) -> Vec<Caught> {
        by_mistake(
            &self.panel,
            (0..self.panel.len()).map(|place| self.failed(place)),
        )
    }

    pub fn caught_by(&self, test: &Test) -> Vec<Caught> {
        by_mistake(
            &self.panel,
            test.fails.iter().map(|&fails| usize::from(fails)),
        )
    }
}

/// Half go to the extremes. Those without a route are few, so that one word earns little.
fn extremes(problem: &Problem, count: usize, wanted: usize) -> Vec<Aim> {
    let mut aims = Aim::all(problem);
    aims.retain(|&aim| {
        ![Aim::NoRoute, Aim::StartIsGoal].contains(&aim) && (count >= 5 || !aim.has_no_route())
    });
    aims.truncate(count / 2);
    // Where the answer is yes or no, that word is half of all there is to say.
    let is_yes_or_no = problem.rules.question == jumpmaze::Question::HasRoute;
    let without_route = if is_yes_or_no {
        (count * 2 / 5).saturating_sub(1)
    } else {
        wanted - 1
    };
    aims.extend(std::iter::repeat_n(Aim::NoRoute, without_route));
    if problem.ends_may_meet() && count >= 5 {
        aims.extend(std::iter::repeat_n(Aim::StartIsGoal, wanted));
    }
    aims.truncate(count);
    aims
}

/// A wrong program that fails too few tests so far, and what catching it is worth.
struct Needy<'a> {
    exposed: &'a Exposed,
    worth: usize,
}

/// One test still to be found.
struct Slot<'a> {
    problem: &'a Problem,
    set: &'a TestSet,
    needy: Vec<Needy<'a>>,
    number: usize,
    cells: usize,
    /// Whether it may lack a route, because only such a test can catch what is left.
    may_lack_route: bool,
    needs_large: bool,
}

impl<'a> Slot<'a> {
    fn new(
        problem: &'a Problem,
        set: &'a TestSet,
        wanted: usize,
        number: usize,
        searched: usize,
    ) -> Self {
        let mut needy = Vec::new();
        let mut needs_large = false;
        for (place, exposed) in set.panel.iter().enumerate() {
            let lacking = wanted.saturating_sub(set.failed(place));
            let flaw = exposed.form.flaw;
            needs_large |= lacking > 0 && flaw.needs_large_input();
            let is_for_an_extreme = flaw.needs_no_route()
                || flaw.needs_large_input()
                || flaw == Flaw::Answer(AnswerFlaw::MissesStartOnGoal);
            if lacking > 0 && !is_for_an_extreme {
                needy.push(Needy {
                    exposed,
                    worth: lacking.pow(2),
                });
            }
        }
        let largest = problem.largest_palette();
        let largest = largest.rows * largest.cols;
        // Small while there are mistakes to catch; after that, sizes between those and the extremes.
        let cells = match needy.len() {
            0 if needs_large => largest,
            0 => (largest * (number + 1).pow(2) / (searched + 1).pow(2)).max(30),
            _ => 24 + 4 * number.min(6),
        };
        let may_lack_route =
            problem.rules.question == jumpmaze::Question::HasRoute && !needy.is_empty();
        Self {
            problem,
            set,
            needy,
            number,
            cells,
            may_lack_route,
            needs_large,
        }
    }

    fn fill(&self, seed: u64) -> Option<Test> {
        let stream = |climber: usize| {
            Random::new(
                seed,
                FIRST_CLIMBING_STREAM + (self.number * CLIMBERS + climber) as u64,
            )
        };
        if self.needy.is_empty()
            && self.needs_large
            && let Some(input) = self.with_large_count(&mut stream(0))
        {
            return Some(self.set.judged(Purpose::KnownMistakes, input));
        }
        let climbed = (0..CLIMBERS)
            .into_par_iter()
            .filter_map(|climber| self.search(&mut stream(climber)));
        let purpose = if self.needy.is_empty() {
            Purpose::Random
        } else {
            Purpose::KnownMistakes
        };
        let any_new = || {
            self.problem
                .find(2000, |input| self.set.is_new(input), &mut stream(0))
        };
        let input = climbed
            .max_by_key(|input| self.score(input))
            .or_else(any_new)?;
        Some(self.set.judged(purpose, input))
    }

    /// Short jumps on the largest grid, which give a count past any fixed number of bits.
    fn with_large_count(&self, random: &mut Random) -> Option<Input> {
        let problem = self.problem;
        let overflowing = self
            .set
            .panel
            .iter()
            .filter(|exposed| exposed.form.flaw.needs_large_input());
        let catches = |input: &Input| {
            overflowing
                .clone()
                .filter(|exposed| exposed.program.fails(input))
                .count()
        };
        let largest = problem.largest_palette();
        let candidates = (0..20).map(|shrunk| {
            let palette = problem.palette(
                largest.rows * (20 - shrunk) / 20,
                largest.cols * (20 - shrunk) / 20,
            );
            problem.input(vec![problem.case(&palette.with_numbers(1, 2), random)])
        });
        let fit = candidates.filter(|input| problem.accepts(input) && self.set.is_new(input));
        fit.take(3)
            .max_by_key(catches)
            .filter(|input| catches(input) > 0)
    }

    fn score(&self, input: &Input) -> usize {
        if input.lacks_a_route() && !self.may_lack_route || !self.set.is_new(input) {
            return 0;
        }
        let prepared = super::mistakes::Prepared::new(input);
        let caught = self
            .needy
            .iter()
            .filter(|needy| needy.exposed.program.fails_prepared(&prepared));
        1 + caught.map(|needy| needy.worth).sum::<usize>()
    }

    fn search(&self, random: &mut Random) -> Option<Input> {
        let problem = self.problem;
        let cases = if problem.has_many_cases() {
            random.within(3..=6)
        } else {
            1
        };
        let tries = if self.needy.is_empty() {
            1
        } else {
            problem.effort(60)
        };
        let mut draw = || {
            let one_case = |_| problem.with_route(self.cells, random)?.cases.pop();
            Some(problem.input((0..cases).map(one_case).collect::<Option<_>>()?))
        };
        let drawn = (0..tries).filter_map(|_| draw());
        let mut start = drawn.max_by_key(|input| self.score(input))?;

        // A rare flaw gives a climb nothing to hold on to, so begin from an input that shows it.
        if !self.needy.is_empty() {
            let program = &self.needy[random.below(self.needy.len())].exposed.program;
            let shows = |input: &Input| {
                (self.may_lack_route || !input.lacks_a_route()) && program.fails(input)
            };
            // While many are left, any climb catches some.
            if !program.fails(&start) && self.needy.len() <= 20 {
                start = problem.find(20_000, shows, random).unwrap_or(start);
            }
        }
        let climb = Climb {
            steps: 30_000 / (self.needy.len() + 10) / start.cases.len(),
            top: 1 + self.needy.iter().map(|needy| needy.worth).sum::<usize>(),
        };
        let best = problem.climb(start, climb, |input| self.score(input), random);
        (self.score(&best) > 0).then_some(best)
    }
}
