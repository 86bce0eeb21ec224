//! Finding the line at fault, by finding a small change with which the program passes everything.

mod counts;
mod marks;
mod probes;
mod proof;
mod screen;
mod work;

use std::cmp::Reverse;

use rayon::prelude::*;

pub(super) use self::marks::of_mistake as marks_of;
use self::proof::Prover;
pub use self::proof::{Proof, Repair};
use self::screen::{Budget, Screen, Workshop};
pub use self::work::RepeatedWork;
use super::trial::{Bench, Fault, Trial, spread};
use crate::program::{Ending, Failure};
use crate::source::{Clues, Patch, Probe, Slip, patches};

/// Two harnesses are built and run side by side, each with so many patches. A method in Java has
/// room for no more.
const PATCHES_A_HARNESS: usize = 700;
/// Patches that help, but are not enough, are each tried with every other.
const MAX_HELPFUL: usize = 2;
const INPUTS_FOR_CLUES: usize = 10;
const MAX_CHARACTERS: usize = 8;

#[derive(Default)]
pub(super) struct Findings {
    /// The likeliest first. Any one of them is enough.
    pub repairs: Vec<Repair>,
    pub work: Option<RepeatedWork>,
}

struct Search<'a> {
    prover: Prover<'a>,
    probes: Vec<Probe>,
    /// Those that pass more of the probes than the program does, with how many.
    helpful: Vec<(usize, Patch)>,
    /// Shown if no patch is proved.
    counted: Option<Repair>,
}

pub(super) fn search(
    bench: &Bench,
    failure: &Trial,
    trials: &[Trial],
) -> Result<Findings, Failure> {
    let Some(plan) = bench.program.plan() else {
        return Ok(Findings::default());
    };
    let names = bench.program.input_files();
    let named = names.iter().find(|name| plan.source.text.contains(*name));
    let input_file = named.or(names.first().filter(|_| plan.source.text.contains(".in\"")));
    let answer_file = trials.iter().find_map(|it| it.run.answer_file.as_deref());
    let workshop = Workshop {
        program: bench.program,
        plan,
        files: [input_file.map(String::as_str), answer_file],
        budget: &Budget::after(trials.iter().map(|it| it.run.time).sum()),
    };
    let mut search = Search {
        prover: Prover::new(bench, workshop, failure, trials),
        probes: Vec::new(),
        helpful: Vec::new(),

        counted: None,
    };
    search.run(patches(&plan.source, &clues(bench, trials)))?;
    let (mut repairs, work) = (search.prover.repairs, search.prover.work);
    repairs.extend(search.counted.filter(|_| repairs.is_empty()));
    if let (Some(work), Some(repair)) = (&work, repairs.first_mut()) {
        work.explain(&mut repair.slips, &repair.lines[0]);
    }
    Ok(Findings { repairs, work })
}

fn clues(bench: &Bench, trials: &[Trial]) -> Clues {
    let (problem, largest) = (bench.problem, bench.problem.largest_palette());
    let small = spread(trials.iter().filter(|it| it.is_small()), INPUTS_FOR_CLUES);
    let text: String = small.iter().map(|it| problem.text(&it.input)).collect();
    let can_be_quoted = |it: &char| it.is_ascii_graphic() && !"'\"\\-".contains(*it);
    let mut characters: Vec<char> = text.chars().filter(can_be_quoted).collect();
    characters.sort_by_key(|it| (it.is_ascii_digit(), *it));
    characters.dedup();
    characters.truncate(MAX_CHARACTERS);
    let a_cell = probes::states(&trials[0].input) as usize / trials[0].input.cells();
    Clues {
        words: vec![
            problem.rules.no_route.clone(),
            problem.rules.has_route.clone(),
        ],
        characters,
        side: largest.rows.max(largest.cols),
        states: largest.rows * largest.cols * a_cell,
    }
}

impl<'a> Search<'a> {
    /// Single patches, the likeliest first; then no marks; then two patches at once.
    fn run(&mut self, patches: Vec<Patch>) -> Result<(), Failure> {
        let (built, switched): (Vec<Patch>, Vec<Patch>) =
            patches.into_iter().partition(|it| it.needs_build);
        let is_size =
            |it: &Patch| matches!(it.slips[..], [Slip::Size | Slip::Type | Slip::Constant]);
        let (sizes, built): (Vec<Patch>, Vec<Patch>) = built.into_iter().partition(is_size);
        let failure = self.prover.failure;
        // What goes wrong only on large inputs is most often a size or a type.
        let suspects_size = !failure.is_small() && failure.run.ending != Ending::TimeLimit;
        if suspects_size {
            self.prover.prove_alone(&sizes)?;
        }
        for (wave, patches) in switched.chunks(2 * PATCHES_A_HARNESS).enumerate() {
            if self.prover.is_over() || wave > 0 && !self.prover.workshop.budget.allows_harnesses()
            {
                break;
            }
            let screens = self.screens(patches)?;
            let mut passing = Vec::new();
            if wave == 0 {
                if !self.prepare(&screens)? {
                    return Ok(());
                }
                passing = self.prover.built_alone(&built)?;
            }

            passing.extend(self.screen(&screens)?);
            self.prover.prove(passing)?;
            // Where the count has shown the cause, a longer search is not worth its time.
            if self
                .prover
                .work
                .as_ref()
                .is_some_and(|it| it.cause.is_some())
            {
                return Ok(());
            }
            if wave == 0 && !suspects_size && self.prover.work.is_none() {
                self.prover.prove_alone(&sizes)?;
            }
            if self.probes.is_empty() {
                break;
            }
        }

        if self.prover.repairs.is_empty() {
            let Prover {
                bench,
                workshop,
                trials,
                ..
            } = self.prover;
            self.prover
                .repairs
                .extend(marks::hiding(bench, workshop, failure, trials)?);
        }
        if let Some((patch, _)) = self.prover.refuted.clone() {
            self.prover
                .prove_alone(&Vec::from_iter(sizes.iter().filter_map(|it| patch.and(it))))?;
        }
        let mut helpful = std::mem::take(&mut self.helpful);
        helpful.sort_by_key(|(score, patch)| (Reverse(*score), patch.cost));
        helpful.truncate(MAX_HELPFUL);
        let pairs = switched
            .iter()
            .flat_map(|patch| helpful.iter().filter_map(|(_, first)| first.and(patch)));
        for patches in Vec::from_iter(pairs).chunks(2 * MAX_HELPFUL * PATCHES_A_HARNESS) {
            if self.prover.is_over() || !self.prover.workshop.budget.allows_harnesses() {
                break;
            }
            let passing = self.screen(&self.screens(patches)?)?;
            self.prover.prove(passing)?;
        }
        Ok(())
    }

    /// Pairs that share a patch come together, and go into the same harness.
    fn screens<'s>(&self, patches: &'s [Patch]) -> Result<Vec<Screen<'s>>, Failure>
    where
        'a: 's,
    {
        let workshop = self.prover.workshop;
        let half = |first: usize| {
            let every_other = patches.chunks(MAX_HELPFUL).skip(first).step_by(2);
            Screen::build(workshop, every_other.flatten().collect()).transpose()
        };
        [0, 1].into_par_iter().filter_map(half).collect()
    }

    /// Watches the program as it is, and chooses the probes. False if patches are not worth trying.
    fn prepare(&mut self, screens: &[Screen]) -> Result<bool, Failure> {
        let Prover {
            bench,
            failure,
            trials,
            ..
        } = self.prover;
        let Some(screen) = screens.first() else {
            return Ok(true);
        };
        self.counted = counts::faulty_line(bench, screen, trials)?;
        let mut repeated = None;
        if failure.fault != Some(Fault::WrongAnswer) {
            repeated = work::repeated(bench, screen, failure, trials)?;
        }
        let laborious = repeated.as_ref().map(|(_, trial)| &trial.input);
        // Each would have to be run to its end on a large input, and only a few could be.
        if laborious.is_none() && failure.run.ending == Ending::TimeLimit && !failure.is_small() {
            return Ok(false);
        }
        self.probes = probes::choose(bench, screen, failure, laborious, trials)?;

        self.prover.work = repeated.map(|(work, _)| work);
        Ok(true)
    }

    /// The patches that pass every probe. Those that pass only some are noted as helpful.
    fn screen(&mut self, screens: &[Screen]) -> Result<Vec<Patch>, Failure> {
        let probes = &self.probes;
        let usable = screens.par_iter().filter(|_| !probes.is_empty());
        let scored: Vec<_> = usable.map(|it| it.best(probes)).collect::<Result<_, _>>()?;
        let (passing, helpful): (Vec<_>, Vec<_>) = scored
            .into_iter()
            .flatten()
            .partition(|(score, _)| *score == probes.len());
        self.helpful.extend(helpful);
        Ok(passing.into_iter().map(|(_, patch)| patch).collect())
    }
}
