//! Naming a mistake of logic: finding the wrong program that answers as this one does, and then
//! trying to prove that false on fresh inputs.

use jumpmaze_contest::inputs::Aim;
use jumpmaze_contest::lists::distinct;
use jumpmaze_contest::mistakes::{
    AnswerFlaw, CaseFlaw, Flaw, Mistake, Prediction, Prepared, WrongProgram, showing,
};
use jumpmaze_contest::problem::Input;
use jumpmaze_kit::sampling::Random;

use super::suspects::{Lineup, Seen, Suspect};
use super::trial::{Bench, Trial, spread};
use crate::program::Failure;

const STREAM: u64 = 1 << 21;
/// A suspect must foretell so many failures on inputs that were found for it afterwards.
const CONFIRMATIONS: usize = 4;
const MAX_QUESTIONS: usize = 40;
/// Each question tells the first suspect from one of this many.
const RIVALS_AT_ONCE: usize = 8;
/// Predictions on large inputs are slow, and add little.
const MAX_LARGE_TRIALS: usize = 6;

#[derive(Clone, Debug)]
pub enum Logic {
    /// The program did what this one would, on so many inputs.
    Matches {
        program: WrongProgram,
        inputs: usize,
    },
    /// It has one of these, but no input was found that tells them apart.
    Rivals(Vec<Mistake>),
}

impl Logic {
    pub fn ids(&self) -> Vec<&'static str> {
        match self {
            Self::Matches { program, .. } => {
                mistakes(program).into_iter().map(Mistake::id).collect()
            }
            Self::Rivals(_) => Vec::new(),
        }
    }
}

fn mistakes(program: &WrongProgram) -> Vec<Mistake> {
    program.forms().iter().map(|form| form.mistake).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mistakes {
    One,
    Two,
}

pub(super) fn identify(
    bench: &Bench,
    failure: &Trial,
    trials: &mut Vec<Trial>,
    count: Mistakes,
) -> Result<Option<Logic>, Failure> {
    // Thousands of pairs cannot be tried on a large input.
    if failure.is_stopped() || count == Mistakes::Two && !failure.is_small() {
        return Ok(None);
    }
    let is_small = |trial: &&Trial| trial.is_small();
    let large_failures = trials
        .iter()
        .filter(|trial| !is_small(trial) && trial.fails());
    let chosen = trials
        .iter()
        .filter(is_small)
        .chain(spread(large_failures, MAX_LARGE_TRIALS));
    let mut inquiry = Inquiry {
        bench,
        failure,
        lineup: Lineup::new(bench.problem, bench.progress),
        evidence: chosen.chain([failure]).cloned().collect(),
        random: bench.random(STREAM),
    };
    let known = inquiry.evidence.len();
    let logic = inquiry.settle(match count {
        Mistakes::One => inquiry.lineup.singles(),
        Mistakes::Two => inquiry.lineup.pairs(),
    })?;
    trials.extend(inquiry.evidence.drain(known..));
    Ok(logic)
}

struct Inquiry<'a> {
    bench: &'a Bench<'a>,
    failure: &'a Trial,
    lineup: Lineup<'a>,
    evidence: Vec<Trial>,
    random: Random,
}

impl Inquiry<'_> {
    /// Puts questions to the program until one suspect is confirmed, or none is left.
    fn settle(&mut self, mut suspects: Vec<Suspect>) -> Result<Option<Logic>, Failure> {
        let mut leader = Vec::new();
        let mut confirmations = 0;
        let mut has_rivals = true;
        for _ in 0..MAX_QUESTIONS {
            suspects = self
                .lineup
                .fitting(suspects, &Seen::all(self.evidence.iter()));
            let Some((first, rivals)) = suspects.split_first() else {
                break;
            };
            if first.program.forms() != leader {
                leader = first.program.forms().to_vec();
                confirmations = 0;
                has_rivals = true;
            }

            let mut questions = Vec::new();
            if confirmations < CONFIRMATIONS {
                questions = self.tests_of(&first.program, confirmations);
                if questions.is_empty() {
                    suspects.remove(0);
                    continue;
                }
                confirmations += 1;
            } else if has_rivals {
                questions.extend(self.telling_apart(&first.program, rivals));
                has_rivals = !questions.is_empty();
            }
            if questions.is_empty() {
                return Ok(Some(self.conclusion(&suspects)));
            }
            self.evidence.extend(self.bench.run_all(&questions)?);
        }
        Ok(None)
    }

    fn conclusion(&self, suspects: &[Suspect]) -> Logic {
        let first = &suspects[0];
        let best = suspects.iter().filter(|it| it.rank() == first.rank());
        let rivals = distinct(best.flat_map(|it| mistakes(&it.program)));
        if rivals.len() > mistakes(&first.program).len() {
            return Logic::Rivals(rivals);
        }
        Logic::Matches {
            program: first.program.clone(),
            inputs: self.evidence.len(),
        }
    }

    /// Fresh inputs on which the suspect stands or falls; none if there are none to be had.
    fn tests_of(&mut self, suspect: &WrongProgram, round: usize) -> Vec<Input> {
        let problem = self.bench.problem;
        if suspect.has(Flaw::Cases(CaseFlaw::StaleAnything)) {
            // Something is left over only if each case of a failure is right when it comes alone.
            let failures = spread(
                self.evidence.iter().filter(|trial| trial.fails()),
                CONFIRMATIONS,
            );
            let cases = &failures[round % failures.len()].input.cases;
            return cases
                .iter()
                .map(|case| problem.input(vec![case.clone()]))
                .collect();
        }
        // Of two mistakes, each must be seen to add something to the other.
        let forms = suspect.forms();
        let other_alone =
            (forms.len() > 1).then(|| WrongProgram::new(&[forms[round % 2]], suspect.order()));
        let evidence = &self.evidence;
        let is_wanted = |input: &Input| {
            let needs_both = other_alone
                .as_ref()
                .is_none_or(|other| differ(suspect, other, &Prepared::new(input)));
            suspect.fails(input) && needs_both && evidence.iter().all(|trial| trial.input != *input)
        };
        let needs_large = suspect.flaws().iter().any(|flaw| flaw.needs_large_input());
        let fresh = if needs_large {
            None
        } else if suspect.has(Flaw::Answer(AnswerFlaw::MissesStartOnGoal)) {
            Aim::StartIsGoal.input(problem, self.bench.progress, &mut self.random)
        } else {
            showing(problem, is_wanted, &mut self.random)
        };
        let near_the_failure = || {
            let nudged = (0..200).map(|_| problem.nudged(&self.failure.input, &mut self.random));
            nudged
                .filter(|input| problem.accepts(input))
                .find(is_wanted)
        };
        fresh.or_else(near_the_failure).into_iter().collect()
    }

    fn telling_apart(&mut self, first: &WrongProgram, rivals: &[Suspect]) -> Option<Input> {
        let rivals = &rivals[..rivals.len().min(RIVALS_AT_ONCE)];
        let is_wanted = |input: &Input| {
            let prepared = Prepared::new(input);
            rivals
                .iter()
                .any(|rival| differ(first, &rival.program, &prepared))
        };
        if rivals.is_empty() {
            return None;
        }
        showing(self.bench.problem, is_wanted, &mut self.random)
    }
}

/// Whether one of two programs surely prints what the other cannot.
fn differ(first: &WrongProgram, second: &WrongProgram, prepared: &Prepared) -> bool {
    match (first.predict(prepared), second.predict(prepared)) {
        (Prediction::Prints { words, .. }, other) | (other, Prediction::Prints { words, .. }) => {
            !other.allows(prepared.input, Some(&words))
        }
        _ => false,
    }
}
