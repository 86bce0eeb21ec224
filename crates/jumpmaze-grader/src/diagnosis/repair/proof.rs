//! Building a patched program as a judge would, and running it on old inputs and on fresh ones.

use std::sync::atomic::{AtomicBool, Ordering};

use jumpmaze_contest::problem::Input;
use rayon::prelude::*;

use super::screen::Workshop;
use crate::diagnosis::trial::{Bench, SMALL, Trial, spread};
use crate::diagnosis::{fix, fresh};
use crate::program::Failure;
use crate::source::{ChangedLine, Patch, Slip, ranked};

const MAX_BUILT_PATCHES: usize = 6;
const MAX_PROOFS: usize = 4;
const MAX_REPAIRS: usize = 2;
/// Of the small inputs that failed, and of those that passed. A slow language repeats fewer.
const SMALL_REPEATED: usize = 80;
const LARGE_REPEATED: usize = 3;
/// A fix on another line is shown too, if it ranks no lower than this below the best.
const CLOSE_RANK: i32 = 8;

/// A change with which the program passed all that it was tried on; or, if it was too slow as well
/// as wrong, all that it finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    /// None for the fix of a lint, which has words of its own.
    pub slips: Vec<Slip>,
    pub lines: Vec<ChangedLine>,
    pub inputs: usize,
    pub is_still_slow: bool,
}

pub(super) struct Prover<'a> {
    pub bench: &'a Bench<'a>,
    pub workshop: Workshop<'a>,
    pub failure: &'a Trial,
    pub trials: &'a [Trial],
    pub repairs: Vec<Repair>,
    /// The first patch that failed its proof, with the input that it failed.
    pub refuted: Option<(Patch, Input)>,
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
            fresh: Vec::new(),
            proofs: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        !self.repairs.is_empty() || self.proofs >= MAX_PROOFS || self.workshop.budget.is_spent()
    }

    /// Of patches that each need a build, the first with which the program passes this input.
    pub fn built_alone(&self, patches: &[Patch], input: &Input) -> Result<Vec<Patch>, Failure> {
        let bench = self.bench.impatient(self.failure, self.trials);
        let if_passing = |patch: &Patch| {
            let failed = self.first_failed(&bench, patch, &[input]);
            failed
                .map(|it| it.is_none().then(|| patch.clone()))
                .transpose()
        };
        let mut passing = Vec::new();
        for two in patches.chunks(2).take(MAX_BUILT_PATCHES / 2) {
            if passing.is_empty() && !self.is_over() {
                passing = two
                    .par_iter()
                    .filter_map(if_passing)
                    .collect::<Result<_, _>>()?;
            }
        }
        Ok(passing)
    }

    /// The smallest input that the patched program fails, and whether it only ever ran out of time
    /// or memory.
    fn first_failed<'i>(
        &self,
        bench: &Bench,
        patch: &Patch,
        inputs: &[&'i Input],
    ) -> Result<Option<(&'i Input, bool)>, Failure> {
        let Workshop {
            program,
            plan,
            budget,
            ..
        } = self.workshop;
        let Ok(program) = budget.build(program, &plan.patched(patch))? else {
            return Ok(inputs.first().map(|&input| (input, false)));
        };
        let bench = Bench {
            program: &*program,
            ..*bench
        };
        let is_wrong = AtomicBool::new(false);
        let failed = fix::first_failed(inputs.iter().copied(), &|input| {
            let trial = bench.run(input)?;
            budget.spend(trial.run.time);
            is_wrong.fetch_or(trial.fails() && !trial.is_exhausted(), Ordering::Relaxed);
            Ok(!trial.fails())
        })?;
        Ok(failed.map(|input| (input, !is_wrong.into_inner())))
    }

    /// Keeps the likeliest of these that passes everything, and one on other lines that is as likely.
    /// Those from a harness have passed so many `probes` there.
    pub fn prove(&mut self, passing: Vec<Patch>, probes: usize) -> Result<(), Failure> {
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
            if lines.is_empty() || known.any(|known| lines.iter().any(|it| it.was == known.was)) {
                continue;
            }
            if let Some((inputs, is_still_slow)) = self.proof(&patch)? {
                // One that leaves the program slow takes long to prove, so no second is looked for.
                best = best.or(Some(if is_still_slow { i32::MIN } else { rank }));
                let inputs = inputs + if patch.needs_build { 0 } else { probes };
                self.repairs.push(Repair {
                    slips: patch.slips,
                    lines,
                    inputs,
                    is_still_slow,
                });
            }
        }
        Ok(())
    }

    /// The number of inputs that the patched program passes, and whether it is still slow; `None` if
    /// it is no [`Repair`].
    fn proof(&mut self, patch: &Patch) -> Result<Option<(usize, bool)>, Failure> {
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
        let Some((failed, is_only_slow)) = self.first_failed(self.bench, patch, &inputs)? else {
            return Ok(Some((inputs.len(), false)));
        };
        // A new size or type can hide a bad index, by moving it onto other memory.
        let moves_memory = patch
            .slips
            .iter()
            .any(|it| matches!(it, Slip::Size | Slip::Type));
        let cures_another_fault = is_only_slow
            && !moves_memory
            && self.repairs.is_empty()
            && self.failure.is_small()
            && !self.failure.is_stopped()
            && failed.cells() > SMALL;
        // Otherwise the patch may have bought its answers by searching without end.
        if cures_another_fault && self.bench.run(failed)?.is_exhausted() {
            let passed = inputs.iter().filter(|it| it.cells() < failed.cells());
            return Ok(Some((passed.count(), true)));
        }
        let failed = failed.clone();
        self.refuted.get_or_insert((patch.clone(), failed));
        Ok(None)
    }
}
