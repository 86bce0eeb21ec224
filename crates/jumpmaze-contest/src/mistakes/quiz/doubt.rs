//! How much doubt the answer to an input would leave.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::super::prediction::Prediction;
use super::super::sieve::Sieve;
use super::Answered;
use super::evidence::{Suspect, explains};
use crate::problem::{Input, Problem};

/// While every answer is right, a rare form is run in only so many orders of headings: one and its reverse.
const ORDERS_TRIED: usize = 2;
/// What it costs to make and solve an input, in runs of a wrong program.
pub const RUNS_AN_INPUT: usize = 4;

// How much each suspect counts, shared among its orders of headings.
const RARE: u64 = 12;
const COMMON: u64 = 3 * RARE;
/// To be taken for a right program is worse than to be taken for another wrong one.
const RIGHT: u64 = 30 * RARE;

/// The suspects that could give one output, by mistake.
#[derive(Clone, Default)]
struct Group(BTreeMap<usize, u64>);

impl Group {
    fn add(&mut self, mistake: usize, weight: u64) {
        *self.0.entry(mistake).or_default() += weight;
    }

    /// The pairs of them that have different mistakes.
    fn doubt(&self) -> u64 {
        let all: u64 = self.0.values().sum();
        let alike: u64 = self.0.values().map(|weight| weight * weight).sum();
        (all * all - alike) / 2
    }
}

pub(super) struct DoubtMeter<'a> {
    pub problem: &'a Problem,
    pub suspects: &'a [Suspect],
    pub answers: &'a [Answered],
    pub has_failed: bool,
    /// The wrong programs that it has run so far.
    pub runs: Cell<usize>,
}

const NO_MISTAKE: usize = usize::MAX;

fn weight_of_each_program(suspect: &Suspect) -> u64 {
    let weight = if suspect.is_common { COMMON } else { RARE };
    // The last order of a form is as hard to rule out as the first.
    weight.div_ceil(suspect.programs.len().isqrt() as u64 * 2 - 1)
}

impl DoubtMeter<'_> {
    /// Once a program is known to be wrong, another failure only confirms.
    fn right_weight(&self) -> u64 {
        if self.has_failed { 1 } else { RIGHT }
    }

    /// As an input would leave it that tells nothing.
    pub fn doubt_now(&self) -> u64 {
        let mut all = Group::default();
        all.add(NO_MISTAKE, self.right_weight());
        for suspect in self.suspects {
            let weight = weight_of_each_program(suspect) * suspect.programs.len() as u64;
            all.add(suspect.form.mistake as usize, weight);
        }
        all.doubt()
    }

    pub fn doubt_after(&self, input: &Input) -> u64 {
        let sieve = Sieve::new(input);
        let expected = input.expected();
        let mut right = Group::default();
        right.add(NO_MISTAKE, self.right_weight());
        let mut wrong: BTreeMap<String, Group> = BTreeMap::new();
        let mut vague = Vec::new();
        self.spend(RUNS_AN_INPUT);
        for suspect in self.suspects {
            let mistake = suspect.form.mistake as usize;
            let weight = weight_of_each_program(suspect);
            if input.cases.len() == 1 && sieve.route_survives(suspect.form.flaw) {
                right.add(mistake, weight * suspect.programs.len() as u64);
                continue;
            }
            let mut tried = suspect.programs.len();
            if !suspect.is_common && !self.has_failed {
                tried = tried.min(ORDERS_TRIED);
            }
            let weight = weight * suspect.programs.len() as u64 / tried as u64;
            self.spend(tried);
            for program in &suspect.programs[..tried] {
                match program.predict(&sieve.prepared) {
                    Prediction::Prints { words, .. } if words == expected => {
                        right.add(mistake, weight)
                    }
                    Prediction::Prints { words, .. } => {
                        wrong.entry(words).or_default().add(mistake, weight)
                    }
                    prediction => vague.push((prediction, mistake, weight)),
                }
            }
        }
        wrong.insert(expected, right);
        if !vague.is_empty() {
            // For those that print something which no other suspect does.
            wrong.insert("?".to_owned(), Group::default());
        }
        let mut doubt = 0;
        for (printed, mut group) in wrong {
            if !vague.is_empty() {
                let answer = Answered::new(input.clone().into(), Some(&printed));
                for (prediction, mistake, weight) in &vague {
                    // Its real answer is not known, and would rule it out if that is wrong.
                    if explains(prediction, &answer) || *prediction == Prediction::Unknown {
                        group.add(*mistake, *weight);
                    }
                }
            }
            doubt += group.doubt();
        }
        doubt
    }

    pub fn spend(&self, runs: usize) {
        self.runs.set(self.runs.get() + runs);
    }
}
