//! Choosing a set of tests: the extremes first, then searched ones until every mistake fails enough.

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::aims::Aim;
use super::mistakes::{self, Flaw, Mistake, Variant};
use super::{Input, Problem};
use jumpmaze_kit::sampling::Random;

/// Of a default set of 20, so that a wrong program cannot score 90%.
const CATCHES_WANTED: usize = 3;
const CLIMBERS: usize = 4;

pub struct Test {
    pub purpose: &'static str,
    pub input: Input,
}

/// The wrong programs that some input can tell from a right one, each with such an input if a
/// small one was found.
pub fn harmful<'m>(
    problem: &Problem,
    mistakes: &'m [Mistake],
    seed: u64,
) -> Vec<(Variant<'m>, Option<Input>)> {
    let panel = mistakes::panel(problem, mistakes);
    // What shows a flaw in one order of headings often shows it in the next.
    let expose = |(number, orders): (usize, &[Variant<'m>])| {
        let (mut random, mut exposed) = (
            Random::new(seed, 1000 + number as u64),
            Vec::<(Variant, Option<Input>)>::new(),
        );
        for variant in orders {
            let known = exposed
                .iter()
                .flat_map(|(_, input)| input)
                .find(|input| variant.fails(input))
                .cloned();
            let input = known.or_else(|| problem.expose(variant, &mut random));
            if input.is_some() || matches!(variant.flaw, Flaw::Count32Bits { .. }) {
                exposed.push((variant.clone(), input));
            }
        }
        exposed
    };
    let flaws: Vec<&[Variant]> = panel
        .chunk_by(|a, b| std::ptr::eq(a.flaw, b.flaw))
        .collect();
    flaws
        .into_par_iter()
        .with_max_len(1)
        .enumerate()
        .flat_map_iter(expose)
        .collect()
}

pub struct TestSet {
    /// From small to large.
    pub tests: Vec<Test>,
    /// For each test, whether each wrong program fails it.
    pub fails: Vec<Vec<bool>>,
    /// The mistake of each wrong program.
    pub ids: Vec<&'static str>,
}

impl TestSet {
    /// The fewest tests that any form of a mistake fails.
    pub fn fewest_failed(&self, id: &str) -> usize {
        let forms = (0..self.ids.len()).filter(|&variant| self.ids[variant] == id);
        forms
            .map(|variant| self.fails.iter().filter(|fails| fails[variant]).count())
            .min()
            .unwrap_or(0)
    }
}

pub fn choose(
    problem: &Problem,
    panel: &[(Variant, Option<Input>)],
    count: usize,
    seed: u64,
    test_done: impl Fn(),
) -> Result<TestSet> {
    let wanted = (count * CATCHES_WANTED / 20).clamp(1, CATCHES_WANTED);
    let judged = |test: Test| {
        (
            panel
                .par_iter()
                .map(|(variant, _)| variant.fails(&test.input))
                .collect::<Vec<bool>>(),
            test,
        )
    };

    // Half go to the extremes. Those without a route are few, so that one word earns little.
    let mut aims = Aim::all(problem);
    aims.retain(|&aim| aim != Aim::NoRoute && (count >= 5 || !aim.has_no_route()));
    aims.truncate(count / 2);
    aims.extend(std::iter::repeat_n(Aim::NoRoute, wanted - 1));
    let aimed = |(number, aim): (usize, Aim)| {
        Some(judged(Test {
            purpose: aim.purpose(problem),
            input: aim.input(problem, &mut Random::new(seed, number as u64))?,
        }))
    };
    let mut chosen: Vec<(Vec<bool>, Test)> =
        aims.into_par_iter().enumerate().filter_map(aimed).collect();
    chosen.iter().for_each(|_| test_done());

    let searched = count - chosen.len();
    for number in 0..searched {
        let lacking = |variant: usize| {
            wanted.saturating_sub(chosen.iter().filter(|(fails, _)| fails[variant]).count())
        };
        let is_needy = |&variant: &usize| {
            lacking(variant) > 0
                && !matches!(
                    panel[variant].0.flaw,
                    Flaw::WrongWord | Flaw::StopsAfterNoRoute | Flaw::Count32Bits { .. }
                )
        };
        let needy: Vec<(&(Variant, Option<Input>), usize)> = (0..panel.len())
            .filter(is_needy)
            .map(|variant| (&panel[variant], lacking(variant).pow(2)))
            .collect();
        let needs_large = (0..panel.len()).any(|variant| {
            lacking(variant) > 0 && matches!(panel[variant].0.flaw, Flaw::Count32Bits { .. })
        });
        let is_new = |input: &Input| chosen.iter().all(|(_, test)| test.input != *input);
        let slot = Slot {
            problem,
            needy: &needy,
            number,
            searched,
            needs_large,
        };
        let climb = |climber: usize| {
            slot.search(
                &is_new,
                &mut Random::new(seed, (1 << 20) + (number * CLIMBERS + climber) as u64),
            )
        };
        let found = (0..CLIMBERS)
            .into_par_iter()
            .filter_map(climb)
            .max_by_key(|input| slot.score(input));
        let input = found.context(
            "these rules give too few inputs with a route; check the rules, or lower --count",
        )?;
        chosen.push(judged(Test {
            purpose: if needy.is_empty() {
                "random, with a route"
            } else {
                "aimed at mistakes"
            },
            input,
        }));
        test_done();
    }
    chosen.sort_by_key(|(_, test)| test.input.cells());
    let (fails, tests) = chosen.into_iter().unzip();
    Ok(TestSet {
        tests,
        fails,
        ids: panel
            .iter()
            .map(|(variant, _)| variant.mistake.id)
            .collect(),
    })
}

/// One test still to be found.
struct Slot<'a, 'm> {
    problem: &'a Problem,
    /// The wrong programs that fail too few tests so far, and what catching each is worth.
    needy: &'a [(&'a (Variant<'m>, Option<Input>), usize)],
    number: usize,
    searched: usize,
    needs_large: bool,
}

impl Slot<'_, '_> {
    fn score(&self, input: &Input) -> usize {
        if input.lacks_a_route() {
            0
        } else {
            1 + self
                .needy
                .iter()
                .filter(|((variant, _), _)| variant.fails(input))
                .map(|(_, worth)| worth)
                .sum::<usize>()
        }
    }

    fn search(
        &self,
        is_new: &(dyn Fn(&Input) -> bool + Sync),
        random: &mut Random,
    ) -> Option<Input> {
        let problem = self.problem;
        let largest = problem.limits.sides.end().pow(2);
        // Small while there are mistakes to catch; after that, sizes between those and the extremes.
        let cells = match self.needy.len() {
            0 if self.needs_large => largest,
            0 => (largest * (self.number + 1).pow(2) / (self.searched + 1).pow(2)).max(30),
            _ => 24 + 4 * self.number.min(6),
        };
        let cases = if problem.has_many_cases() {
            random.within(3..=6)
        } else {
            1
        };
        let score = |input: &Input| if is_new(input) { self.score(input) } else { 0 };
        let with_route = |random: &mut Random| {
            (0..400)
                .map(|_| problem.any_input(cells, 1, random))
                .find(|input| !input.lacks_a_route() && problem.accepts(input))
        };
        let draw = |random: &mut Random| {
            Some(Input::new(
                (0..cases)
                    .map(|_| with_route(random)?.cases.pop())
                    .collect::<Option<_>>()?,
            ))
        };
        let tries = if self.needy.is_empty() { 1 } else { 60 };
        let drawn: Vec<Input> = (0..tries).filter_map(|_| draw(random)).collect();
        let top = 1 + self.needy.iter().map(|(_, worth)| worth).sum::<usize>();
        let mut start = drawn.into_iter().max_by_key(score)?;

        // A rare flaw gives a climb nothing to hold on to, so begin from an input that shows it.
        if let Some(((variant, _), _)) = (!self.needy.is_empty())
            .then(|| random.pick(self.needy))
            .filter(|((variant, _), _)| !variant.fails(&start))
        {
            let shows = |input: &Input| !input.lacks_a_route() && variant.fails(input);
            start = problem
                .find(
                    if self.needy.len() > 20 { 0 } else { 20_000 },
                    shows,
                    random,
                )
                .unwrap_or(start);
        }
        let steps = 30_000 / (self.needy.len() + 10) / start.cases.len();
        Some(problem.climb(start, steps, top, score, random)).filter(|input| score(input) > 0)
    }
}
