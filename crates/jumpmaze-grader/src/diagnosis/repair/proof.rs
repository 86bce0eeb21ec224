//! Building a patched program as a judge would, and running it on old inputs and on fresh ones.

use std::sync::atomic::{AtomicBool, Ordering};

use jumpmaze_contest::lists::distinct;
use jumpmaze_contest::problem::Input;
use rayon::prelude::*;

use super::screen::Workshop;
use super::work::RepeatedWork;
use crate::diagnosis::trial::{Bench, SMALL, Trial, spread};
use crate::diagnosis::{fix, fresh};
use crate::program::Failure;
use crate::source::{ChangedLine, Patch, Plan, Slip, ranked};

const MAX_BUILT_PATCHES: usize = 6;
const MAX_PROOFS: usize = 4;
const MAX_REPAIRS: usize = 2;
/// Of the small inputs that failed, and of those that passed. A slow language repeats fewer.
const SMALL_REPEATED: usize = 80;
const LARGE_REPEATED: usize = 3;
/// A patch that makes a slow program quick on one input is not to blame for one so many times larger.
const FAR_LARGER: usize = 100;
/// A fix on another line is shown too, if it ranks no lower than this below the best.
const CLOSE_RANK: i32 = 8;

/// A change to the source that shows where the fault is.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    /// None for the fix of a lint, which has words of its own.
    pub slips: Vec<Slip>,
    pub lines: Vec<ChangedLine>,
    pub inputs: usize,
    pub proof: Proof,
}

impl Repair {
    pub(super) fn new(patch: Patch, plan: &Plan, inputs: usize, proof: Proof) -> Self {
        Self {
            lines: plan.as_written(patch.lines(&plan.source)),
            slips: patch.slips,
            inputs,
            proof,
        }
    }
}

/// The evidence for a change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    /// The changed program passed everything.
    Whole,
    /// It passed all that it finished, and is too slow where the program was already.
    StillSlow,
    /// It has no marks, and passed all the small inputs that it finished.
    WithoutMarks,
    /// The program behaves as one with wrong marks, and these are the only ones that it has.
    OnlyMarks,
    /// The program prints how often the line that it drops has run.
    RunsArePrinted,
    /// The line that it drops printed so many times, on an input whose answer has fewer words.
    PrintsTooOften { runs: u64, words: usize },
}

impl Proof {
    /// Whether the change is a fix, and not only a way to point at a line.
    pub fn is_of_a_fix(self) -> bool {
        matches!(self, Self::Whole | Self::StillSlow)
    }

    /// Whether it comes from how often a line runs, so that the program may have other faults too.
    pub fn is_a_count(self) -> bool {
        matches!(self, Self::PrintsTooOften { .. } | Self::RunsArePrinted)
    }
}

/// The smallest input that a patched program fails.
struct Refutation<'i> {
    input: &'i Input,
    /// It only ever ran out of time or memory.
    is_only_slow: bool,
}

pub(super) struct Prover<'a> {
    pub bench: &'a Bench<'a>,
    pub workshop: Workshop<'a>,
    pub failure: &'a Trial,
    pub trials: &'a [Trial],
    pub repairs: Vec<Repair>,
    /// The first patch that failed its proof, with the input that it failed.
    pub refuted: Option<(Patch, Input)>,
    /// What the program repeats. A patch that passes the probes has put an end to it.
    pub work: Option<RepeatedWork>,
    /// Made for the first proof.
    fresh: Vec<Input>,
    proofs: usize,
}

impl<'a> Prover<'a> {
    pub fn new(
        bench: &'a Bench<'a>,
        workshop: Workshop<'a>,
        failure: &'a Trial,
        trials: &'a [Trial],
    ) -> Self {
        Self {
            bench,
            workshop,
            failure,
            trials,
            repairs: Vec::new(),
            refuted: None,
            work: None,
            fresh: Vec::new(),
            proofs: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        !self.repairs.is_empty() || self.proofs >= MAX_PROOFS || self.workshop.budget.is_spent()
    }

    /// Of patches that each need a build, those with which the program passes the failure, and the
    /// input that refuted an earlier patch.
    pub fn built_alone(&self, patches: &[Patch]) -> Result<Vec<Patch>, Failure> {
        let bench = self.bench.impatient(self.failure, self.trials);
        let refuting = self.refuted.iter().map(|(_, input)| input);
        let inputs = Vec::from_iter(refuting.chain([&self.failure.input]));
        let if_passing = |patch: &Patch| {
            let failed = self.first_failed(&bench, patch, &inputs);
            failed
                .map(|it| it.is_none().then(|| patch.clone()))
                .transpose()
        };
        let likeliest = patches.par_iter().take(MAX_BUILT_PATCHES);
        likeliest.filter_map(if_passing).collect()
    }

    /// Builds the likeliest of these, two at a time, until one is proved.
    pub fn prove_alone(&mut self, patches: &[Patch]) -> Result<(), Failure> {
        for two in patches.chunks(2).take(MAX_BUILT_PATCHES / 2) {
            if !self.is_over() {
                self.prove(self.built_alone(two)?)?;
            }
        }
        Ok(())
    }

    fn first_failed<'i>(
        &self,
        bench: &Bench,
        patch: &Patch,
        inputs: &[&'i Input],
    ) -> Result<Option<Refutation<'i>>, Failure> {
        let Some(program) = self.workshop.patched(patch)? else {
            return Ok(inputs.first().map(|&input| Refutation {
                input,
                is_only_slow: false,
            }));
        };
        let bench = bench.with(&*program);
        let is_wrong = AtomicBool::new(false);
        let failed = fix::first_failed(inputs.iter().copied(), &|input| {
            let trial = bench.run(input)?;
            self.workshop.budget.spend(trial.run.time);
            is_wrong.fetch_or(trial.fails() && !trial.is_exhausted(), Ordering::Relaxed);
            Ok(!trial.fails())
        })?;
        let is_only_slow = !is_wrong.into_inner();
        Ok(failed.map(|input| Refutation {
            input,
            is_only_slow,
        }))
    }

    /// Keeps the likeliest of these that passes everything, and one on other lines that is as likely.
    pub fn prove(&mut self, passing: Vec<Patch>) -> Result<(), Failure> {
        let source = &self.workshop.plan.source;
        let mut best = None;
        for (rank, patch) in ranked(passing, source) {
            if self.proofs >= MAX_PROOFS
                || self.repairs.len() >= MAX_REPAIRS
                || best.is_some_and(|best| rank > best + CLOSE_RANK)
            {
                break;
            }
            let lines = patch.lines(source);
            let mut known = self.repairs.iter().flat_map(|it| &it.lines);
            if lines.is_empty()
                || known.any(|known| lines.iter().any(|it| it.was.number == known.was.number))
            {
                continue;
            }
            let Some((proof, inputs)) = self.proof(&patch)? else {
                continue;
            };
            best = best.or(Some(rank));

            self.repairs
                .push(Repair::new(patch, self.workshop.plan, inputs, proof));
            // That took long to prove, so no second is looked for.
            if proof == Proof::StillSlow {
                break;
            }
        }
        Ok(())
    }

    /// With the number of inputs that the patched program passes; `None` if it is no [`Repair`].
    fn proof(&mut self, patch: &Patch) -> Result<Option<(Proof, usize)>, Failure> {
        if self.proofs == 0 {
            self.fresh = fresh::large_inputs(self.bench);
        }

        self.proofs += 1;
        let starts_slowly = self.failure.run.allowance() > 1;
        // One that was built alone has been through no probes.
        let small = match (starts_slowly, patch.needs_build) {
            (false, _) => SMALL_REPEATED,
            (true, true) => SMALL_REPEATED / 2,
            (true, false) => SMALL_REPEATED / 8,
        };
        let mut inputs = vec![&self.failure.input];
        for (is_small, most) in [(true, small), (false, LARGE_REPEATED)] {
            for fails in [true, false] {
                let alike = self
                    .trials
                    .iter()
                    .filter(|it| it.is_small() == is_small && it.fails() == fails);
                inputs.extend(spread(alike, most).into_iter().map(|it| &it.input));
            }
        }
        inputs.extend(
            self.refuted
                .iter()
                .map(|(_, input)| input)
                .chain(&self.fresh),
        );
        let inputs = distinct(inputs);
        let Some(Refutation {
            input: failed,
            is_only_slow,
        }) = self.first_failed(self.bench, patch, &inputs)?
        else {
            return Ok(Some((Proof::Whole, inputs.len())));
        };
        // A new size or type can hide a bad index, by moving it onto other memory.
        let moves_memory = patch
            .slips
            .iter()
            .any(|it| matches!(it, Slip::Size | Slip::Type));
        let is_another_fault = if self.failure.is_stopped() {
            self.work.is_some() && failed.cells() > FAR_LARGER * self.failure.input.cells()
        } else {
            self.failure.is_small() && failed.cells() > SMALL
        };
        // Otherwise the patch may have bought its answers by searching without end.
        if is_only_slow
            && is_another_fault
            && !moves_memory
            && self.repairs.is_empty()
            && (self.failure.is_exhausted() || self.bench.run(failed)?.is_exhausted())
        {
            let passed = inputs.iter().filter(|it| it.cells() < failed.cells());
            return Ok(Some((Proof::StillSlow, passed.count())));
        }

        let failed = failed.clone();
        self.refuted.get_or_insert((patch.clone(), failed));
        Ok(None)
    }
}
