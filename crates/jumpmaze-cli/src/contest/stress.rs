//! Running a program on aimed inputs until it fails, then shrinking and naming the failure.

use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;

use super::aims::Aim;
use super::diagnosis::Suspects;
use super::hunt::TINY;
use super::mistakes::Mistake;
use super::shrink::{self, Search};
use super::{Input, Problem, test_set};
use crate::program::{Ending, Program, Run};
use crate::system::output::progress;
use jumpmaze_kit::sampling::Random;

/// Inputs up to this size show a program's logic, and none of its limits.
const SMALL: usize = 200;
const SHRINKING_RUNS: usize = 400;
/// Each such run takes a whole time limit, or most of one.
const MOST_SLOW_RUNS: usize = 4;
const BATCH: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    WrongAnswer,
    Crash,
    /// Stopped for passing a limit.
    Stopped(Ending),
}

pub struct Failure<'m> {
    pub fault: Fault,
    pub input: Input,
    pub run: Run,
    pub purpose: &'static str,
    pub cells_before: usize,
    /// The mistakes that all its answers fit, and on how many inputs.
    pub mistakes: Vec<&'m Mistake>,
    pub evidence: usize,
}

/// What was tried, and what that showed of the program's habits.
pub struct Passed {
    pub purposes: Vec<&'static str>,
    pub used_files: bool,
    pub exit_code: Option<i32>,
}

pub struct Stress<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub time_limit: Duration,
    pub seed: u64,
}

fn fault_of(input: &Input, run: &Run) -> Option<Fault> {
    match (run.printed(input.cases.len()), run.ending) {
        (Some(printed), _) => (printed != input.expected()).then_some(Fault::WrongAnswer),
        (None, Ending::Exited(_) | Ending::Signal(_)) => Some(Fault::Crash),
        (None, ending) => Some(Fault::Stopped(ending)),
    }
}

impl Stress<'_> {
    fn run_all<'i>(
        &self,
        inputs: impl IndexedParallelIterator<Item = &'i Input>,
    ) -> Result<Vec<Run>> {
        inputs
            .with_max_len(1)
            .map(|input| self.program.run(&self.problem.text(input), self.time_limit))
            .collect()
    }

    /// Small inputs that show each mistake, and as many again at random; smallest first.
    fn small_inputs(&self, mistakes: &[Mistake]) -> Vec<(&'static str, Input)> {
        let (problem, mut inputs) = (self.problem, Vec::<(&str, Input)>::new());
        for (variant, input) in test_set::harmful(problem, mistakes, self.seed) {
            let catches = inputs
                .iter()
                .filter(|(_, input)| input.cells() <= TINY && variant.fails(input))
                .count();
            inputs.extend(
                input
                    .filter(|_| catches < 2)
                    .map(|input| ("small, aimed at a known mistake", input)),
            );
        }
        let random = &mut Random::new(self.seed, 1 << 20);
        for number in 0..70 {
            let cases = if problem.has_many_cases() && number % 4 == 3 {
                random.within(2..=4)
            } else {
                1
            };
            let cells = if number < 30 {
                random.within(2..=TINY)
            } else {
                random.within(TINY..=SMALL / 2) / cases
            };
            let candidates = (0..50).map(|_| problem.any_input(cells, cases, random));
            let mut candidates = candidates.filter(|input| {
                problem.accepts(input) && (number % 5 == 0 || !input.lacks_a_route())
            });
            inputs.extend(candidates.next().map(|input| ("small and random", input)));
        }
        inputs.sort_by_key(|(_, input)| input.cells());
        inputs
    }

    fn large_inputs(&self) -> Vec<(&'static str, Input)> {
        let aims = Aim::all(self.problem).repeat(3);
        let aimed = |(number, aim): (usize, Aim)| {
            Some((
                aim.purpose(self.problem),
                aim.input(self.problem, &mut Random::new(self.seed, number as u64))?,
            ))
        };
        let mut inputs: Vec<_> = aims.into_par_iter().enumerate().filter_map(aimed).collect();
        inputs.sort_by_key(|(_, input)| input.cells());
        inputs
    }

    pub fn run<'m>(&self, mistakes: &'m [Mistake]) -> Result<Result<Passed, Failure<'m>>> {
        let mut inputs = self.small_inputs(mistakes);
        let small = inputs.len();
        let bar = progress("testing", (small + 3 * Aim::all(self.problem).len()) as u64);
        let mut runs: Vec<Run> = Vec::new();
        while runs.len() < inputs.len() {
            // One alone at first, so that a program that always loops costs one time limit.
            let batch =
                &inputs[runs.len()..inputs.len().min(runs.len() + BATCH.min(runs.len() + 1))];
            runs.extend(self.run_all(batch.par_iter().map(|(_, input)| input))?);
            bar.set_position(runs.len() as u64);
            if let Some((place, fault)) = (0..runs.len())
                .find_map(|place| Some((place, fault_of(&inputs[place].1, &runs[place])?)))
            {
                drop(bar);
                return self
                    .investigate(mistakes, &inputs, small, runs, place, fault)
                    .map(Err);
            }
            if runs.len() == small {
                inputs.extend(self.large_inputs());
            }
        }
        let exit_code = runs.iter().find_map(|run| {
            if let Ending::Exited(code) = run.ending {
                (code != 0).then_some(code)
            } else {
                None
            }
        });
        Ok(Ok(Passed {
            purposes: inputs.iter().map(|(purpose, _)| *purpose).collect(),
            used_files: runs[0].used_files,
            exit_code,
        }))
    }

    fn investigate<'m>(
        &self,
        mistakes: &'m [Mistake],
        inputs: &[(&'static str, Input)],
        small: usize,
        mut runs: Vec<Run>,
        place: usize,
        fault: Fault,
    ) -> Result<Failure<'m>> {
        let (purpose, found) = &inputs[place];
        let (input, run) = self.shrink(found.clone(), runs[place].clone(), fault)?;
        let mut failure = Failure {
            fault,
            input,
            run,
            purpose,
            cells_before: found.cells(),
            mistakes: Vec::new(),
            evidence: 0,
        };

        let bar = progress("naming the mistake", small as u64);
        let is_slow = |run: &&Run| !matches!(run.ending, Ending::Exited(_) | Ending::Signal(_));
        while runs.len() < small && runs.iter().filter(is_slow).count() < MOST_SLOW_RUNS / 2 {
            runs.extend(
                self.run_all(
                    inputs[runs.len()..small.min(runs.len() + BATCH)]
                        .par_iter()
                        .map(|(_, input)| input),
                )?,
            );
            bar.set_position(runs.len() as u64);
        }
        if runs.len() >= small {
            let seen = inputs.iter().map(|(_, input)| input).zip(&runs).take(small);
            (failure.mistakes, failure.evidence) = self.name(
                mistakes,
                std::iter::once((&failure.input, &failure.run))
                    .chain(seen)
                    .collect(),
            )?;
        }
        Ok(failure)
    }

    fn shrink(&self, input: Input, mut last_failure: Run, fault: Fault) -> Result<(Input, Run)> {
        // Large inputs are slow to run and seldom get far, so they have fewer tries.
        let budget = if input.cells() > SMALL {
            SHRINKING_RUNS / 2
        } else {
            SHRINKING_RUNS
        };
        let (bar, mut slow_runs) = (progress("shrinking", budget as u64), 0);
        let shrunk = shrink::shrink(self.problem, input, budget, |batch| {
            if slow_runs >= MOST_SLOW_RUNS {
                return Ok(Search::Stop);
            }
            let mut runs = self.run_all(batch.par_iter())?;
            bar.inc(batch.len() as u64);
            let faults: Vec<Option<Fault>> = batch
                .iter()
                .zip(&runs)
                .map(|(input, run)| fault_of(input, run))
                .collect();
            slow_runs += faults
                .iter()
                .filter(|fault| matches!(fault, Some(Fault::Stopped(_))))
                .count();
            let Some(first) = faults.iter().position(|&other| other == Some(fault)) else {
                return Ok(Search::NoneFails);
            };
            last_failure = runs.swap_remove(first);
            Ok(Search::Found(first))
        })?;
        Ok((shrunk, last_failure))
    }

    fn name<'m>(
        &self,
        mistakes: &'m [Mistake],
        mut seen: Vec<(&Input, &Run)>,
    ) -> Result<(Vec<&'m Mistake>, usize)> {
        // Failures rule out most suspects, and small ones do it soonest.
        seen.sort_by_key(|(input, run)| (fault_of(input, run).is_none(), input.cells()));
        let printed: Vec<Option<String>> = seen
            .iter()
            .map(|(input, run)| run.printed(input.cases.len()))
            .collect();
        let observations: Vec<_> = seen
            .iter()
            .zip(&printed)
            .map(|((input, _), printed)| (*input, printed.as_deref()))
            .collect();
        // Every order of headings is tried on the small inputs, and only what is left on a large one.
        let (small, large): (Vec<_>, Vec<_>) = observations
            .iter()
            .partition(|(input, _)| input.cells() <= SMALL);
        let mut suspects = Suspects::new(self.problem, mistakes, &small);
        large.into_iter().for_each(|seen| suspects.observe(seen));

        let mut evidence = observations.len();
        let mut ask = |suspects: &mut Suspects, input: &Input| -> Result<()> {
            let run = self
                .program
                .run(&self.problem.text(input), self.time_limit)?;
            suspects.observe((input, run.printed(input.cases.len()).as_deref()));
            evidence += 1;
            Ok(())
        };
        if suspects.needs_cases_alone() {
            seen[0]
                .0
                .cases
                .iter()
                .try_for_each(|case| ask(&mut suspects, &Input::new(vec![case.clone()])))?;
        }
        let random = &mut Random::new(self.seed, 1 << 21);
        for _ in 0..20 {
            let Some(question) = suspects.question(self.problem, random) else {
                break;
            };
            ask(&mut suspects, &question)?;
        }
        Ok((suspects.mistakes(), evidence))
    }
}
