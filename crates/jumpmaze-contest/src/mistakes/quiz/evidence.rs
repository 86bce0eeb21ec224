//! Which wrong programs give the answers so far, and which answers that rests on.

use std::collections::BTreeSet;

use jumpmaze::Heading;
use jumpmaze_kit::sampling::Random;

use super::super::catalogue::{Form, Mistake, rarer_forms, tested_forms};
use super::super::expose::usual_orders;
use super::super::flaw::{AnswerFlaw, CaseFlaw, Flaw};
use super::super::predict::{Prepared, WrongProgram};
use super::super::prediction::Prediction;
use super::Answered;
use crate::problem::Problem;

/// A common mistake is ruled out only if it fits in none of so many more orders of headings.
const OTHER_ORDERS: usize = 1500;
/// The rest are tried only if each answer, taken alone, fits one of the first so many.
const FIRST_ORDERS: usize = 100;
/// Of the orders in which a form fits, this many stand for the rest. Rarer forms are tried in no more.
const ORDERS_KEPT: usize = 12;

/// One form of a mistake, in some orders of headings.
pub struct Suspect {
    pub form: Form,
    pub is_common: bool,
    pub programs: Vec<WrongProgram>,
}

/// The usual orders of headings, and then others.
pub fn orders(problem: &Problem) -> Vec<Vec<Heading>> {
    let usual = usual_orders(problem);
    let random = &mut Random::new(0, 1);
    let mut others = vec![usual[0].clone(); OTHER_ORDERS];
    for order in &mut others {
        random.shuffle(order);
    }
    others.sort();
    others.dedup();
    random.shuffle(&mut others);
    others.retain(|order| !usual.contains(order));
    [usual, others].concat()
}

pub struct Evidence<'a> {
    pub answers: &'a [Answered],
    orders: &'a [Vec<Heading>],
    /// Each with whether it is common; those first.
    forms: Vec<(Form, bool)>,
    /// Each answer's place and input. A wrong answer rules out more, and so comes first.
    inputs: Vec<(usize, Prepared<'a>)>,
}

impl<'a> Evidence<'a> {
    pub fn new(problem: &Problem, orders: &'a [Vec<Heading>], answers: &'a [Answered]) -> Self {
        let inputs = answers.iter().map(|each| Prepared::new(&each.input));
        let mut inputs: Vec<_> = inputs.enumerate().collect();
        inputs.sort_by_key(|&(place, _)| !answers[place].is_wrong());

        let common = tested_forms(problem).into_iter().map(|form| (form, true));
        let rarer = rarer_forms(problem).into_iter().map(|form| (form, false));
        let mut forms: Vec<_> = common.chain(rarer).collect();
        forms.retain(|(form, _)| match form.flaw {
            Flaw::Cases(CaseFlaw::StaleMarks) => false,
            Flaw::Answer(AnswerFlaw::WrongWord) => has_one_wrong_word(answers),
            _ => true,
        });
        Self {
            answers,
            orders,
            forms,
            inputs,
        }
    }

    /// A form in each of the first orders, if the order matters.
    fn programs(&self, form: Form, orders: usize) -> impl Iterator<Item = WrongProgram> {
        WrongProgram::in_orders(form, &self.orders[..orders.min(self.orders.len())])
    }

    /// The places of the answers that a program does not give.
    fn misses(&self, program: &WrongProgram) -> impl Iterator<Item = usize> {
        let missed = self
            .inputs
            .iter()
            .filter(|(place, input)| !explains(&program.predict(input), &self.answers[*place]));
        missed.map(|&(place, _)| place)
    }

    fn fits_each_answer_in_some_order(&self, form: Form) -> bool {
        self.inputs.iter().all(|(place, input)| {
            self.programs(form, FIRST_ORDERS)
                .any(|program| explains(&program.predict(input), &self.answers[*place]))
        })
    }

    /// The forms that give every answer, the common ones first.
    pub fn suspects(&self) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        for &(form, is_common) in &self.forms {
            if is_common && !self.fits_each_answer_in_some_order(form) {
                continue;
            }
            let programs: Vec<_> = self
                .programs(form, if is_common { usize::MAX } else { ORDERS_KEPT })
                .filter(|program| self.misses(program).next().is_none())
                .take(ORDERS_KEPT)
                .collect();
            if !programs.is_empty() {
                suspects.push(Suspect {
                    form,
                    is_common,
                    programs,
                });
            }
        }
        suspects
    }

    /// In order, the places of the answers that alone rule out some mistake other than these.
    pub fn decisive(&self, fitting: &[Mistake]) -> Vec<usize> {
        self.sole_misses(|form, _| !fitting.contains(&form.mistake))
    }

    /// The last answer that alone rules out a common mistake. Rare ones are so many that one of
    /// them often fits all but one answer by chance.
    pub fn likely_typo(&self) -> Option<usize> {
        self.sole_misses(|_, is_common| is_common).pop()
    }

    /// In order, the places of the answers that are the only one missed by some chosen form.
    fn sole_misses(&self, is_chosen: impl Fn(Form, bool) -> bool) -> Vec<usize> {
        let mut places = BTreeSet::new();
        for &(form, is_common) in &self.forms {
            if !is_chosen(form, is_common) {
                continue;
            }
            for program in self.programs(form, ORDERS_KEPT) {
                let mut misses = self.misses(&program);
                if let (Some(place), None) = (misses.next(), misses.next()) {
                    places.insert(place);
                }
            }
        }
        places.into_iter().collect()
    }
}

/// A program of which nothing is known may do anything, but is not blamed for a wrong answer.
pub fn explains(prediction: &Prediction, answer: &Answered) -> bool {
    let is_vague = match prediction {
        Prediction::Unknown => true,
        Prediction::FirstRight => answer.printed.is_none(),
        Prediction::Prints { .. } | Prediction::OtherWord | Prediction::Fails => false,
    };
    prediction.allows(&answer.input, answer.printed.as_deref()) && !(is_vague && answer.is_wrong())
}

/// A program that finds routes where there are none prints something else each time.
fn has_one_wrong_word(answers: &[Answered]) -> bool {
    let stray_words = |answer: &Answered| {
        let printed = answer.printed.as_deref().unwrap_or_default();
        let mut words: Vec<&str> = printed.split(' ').collect();
        for right in answer.input.expected().split(' ') {
            if let Some(place) = words.iter().position(|&word| word == right) {
                words.remove(place);
            }
        }
        words.into_iter().map(str::to_owned).collect()
    };
    let wrong = answers.iter().filter(|answer| answer.is_wrong());
    let different: BTreeSet<BTreeSet<String>> = wrong.map(stray_words).collect();
    different.len() <= 1
}
