//! The wrong programs that would have done all that was seen.

use jumpmaze::Heading;
use jumpmaze_contest::mistakes::{
    CaseFlaw, Flaw, Form, Prediction, Prepared, Walk, WrongProgram, rarer_forms, tested_forms,
    usual_orders,
};
use jumpmaze_contest::problem::Problem;
use jumpmaze_contest::progress::Progress;
use rayon::prelude::*;

use super::trial::Trial;

/// There are 40320 orders of eight headings. They are not all tried if this many of them agree on
/// something that the program did not do, on so many inputs; one such input can be chance.
const ORDERS_SAMPLED: usize = 30;
const CONTRADICTIONS: usize = 3;
/// With more rare forms than this, there are too many pairs of them to try.
const MAX_RARE_FORMS_PAIRED: usize = 155;

/// A trial, ready to be compared with many predictions.
pub(super) struct Seen<'t> {
    trial: &'t Trial,
    prepared: Prepared<'t>,
}

impl<'t> Seen<'t> {
    /// Small failures rule out most suspects soonest, and large inputs cost the most.
    pub fn all(trials: impl Iterator<Item = &'t Trial>) -> Vec<Self> {
        let mut all: Vec<Self> = trials
            .map(|trial| Self {
                trial,
                prepared: Prepared::new(&trial.input),
            })
            .collect();
        all.sort_by_key(|seen| {
            (
                !seen.trial.is_small(),
                !seen.trial.fails(),
                seen.trial.input.cells(),
            )
        });
        all
    }

    fn allows(&self, prediction: &Prediction) -> bool {
        prediction.allows(&self.trial.input, self.trial.printed.as_deref())
    }

    /// Whether the prediction says that this failure would come, and does not merely allow it.
    fn was_foretold(&self, prediction: &Prediction) -> bool {
        let is_left_over = *prediction == Prediction::FirstRight && self.trial.printed.is_some();
        // A crash says nothing of what would have been printed, and may have any cause.
        let is_only_allowed =
            matches!(prediction, Prediction::Prints { .. }) && self.trial.printed.is_none();
        self.trial.fails()
            && !is_only_allowed
            && (is_left_over || prediction.is_wrong(&self.trial.input))
    }
}

fn has_small_failure(all: &[Seen]) -> bool {
    all.first()
        .is_some_and(|seen| seen.trial.fails() && seen.trial.is_small())
}

/// Whether a program would have done all this, and foretells at least one failure of it.
pub(super) fn fits(program: &WrongProgram, all: &[Seen]) -> bool {
    let mut foretells = false;
    for seen in all {
        if has_small_failure(all) && !seen.trial.fails() && !foretells {
            return false;
        }
        let prediction = program.predict(&seen.prepared);
        if !seen.allows(&prediction) {
            return false;
        }
        foretells |= seen.was_foretold(&prediction);
    }
    foretells
}

#[derive(Clone)]
pub(super) struct Suspect {
    pub program: WrongProgram,
    rarity: usize,
    /// Of a small failure it said only that it would come, and not what would be printed.
    is_vague: bool,
    /// Whether it is worth trying in every order of headings, and not only the usual ones.
    tries_every_order: bool,
}

impl Suspect {
    /// Of suspects that nothing tells apart, the lowest is the likeliest.
    pub fn rank(&self) -> (usize, bool) {
        (self.rarity, self.is_vague)
    }
}

pub(super) struct Lineup<'a> {
    progress: &'a dyn Progress,
    tested: Vec<Form>,
    rarer: Vec<Form>,
    usual_orders: Vec<Vec<Heading>>,
    every_order: Vec<Vec<Heading>>,
}

impl<'a> Lineup<'a> {
    pub fn new(problem: &Problem, progress: &'a dyn Progress) -> Self {
        let mut tested = tested_forms(problem);
        tested.retain(|form| form.flaw != Flaw::Cases(CaseFlaw::StaleMarks));
        Self {
            progress,
            tested,
            rarer: rarer_forms(problem),
            usual_orders: usual_orders(problem),
            every_order: permutations(&problem.rules.headings.iter().collect::<Vec<_>>()),
        }
    }

    fn suspect(&self, forms: &[Form], rarity: usize, tries_every_order: bool) -> Suspect {
        Suspect {
            program: WrongProgram::new(forms, &self.usual_orders[0]),
            rarity,
            is_vague: false,
            tries_every_order,
        }
    }

    pub fn singles(&self) -> Vec<Suspect> {
        let tested = self
            .tested
            .iter()
            .map(|form| (form, if form.flaw.is_definite() { 0 } else { 2 }));
        let rarer = self.rarer.iter().map(|form| (form, 1));
        tested
            .chain(rarer)
            .map(|(&form, rarity)| self.suspect(&[form], rarity, true))
            .collect()
    }

    pub fn pairs(&self) -> Vec<Suspect> {
        let is_depth_first =
            |form: &Form| matches!(form.flaw, Flaw::Search(search) if search.walk != Walk::Queue);
        let tested = self.tested.iter().map(|form| (form, 0));
        let all: Vec<(&Form, usize)> = tested
            .chain(self.rarer.iter().map(|form| (form, 1)))
            .collect();
        let firsts = if self.rarer.len() > MAX_RARE_FORMS_PAIRED {
            self.tested.len()
        } else {
            all.len()
        };
        let mut pairs = Vec::new();
        for (place, &(first, first_rarity)) in all.iter().enumerate().take(firsts) {
            for &(second, second_rarity) in &all[place + 1..] {
                if first.flaw.combines_with(second.flaw) {
                    let rarity = first_rarity + second_rarity;
                    let is_worth_it =
                        rarity == 0 && !is_depth_first(first) && !is_depth_first(second);
                    pairs.push(self.suspect(&[*first, *second], rarity, is_worth_it));
                }
            }
        }
        pairs
    }

    /// Those that fit in some order of headings, the likeliest first.
    pub fn fitting(&self, suspects: Vec<Suspect>, seen: &[Seen]) -> Vec<Suspect> {
        let refit = |suspect: Suspect| {
            let program = self.in_fitting_order(&suspect, seen)?;
            let is_vague = seen
                .iter()
                .take_while(|it| it.trial.is_small() && it.trial.fails())
                .any(|it| program.predict(&it.prepared) == Prediction::Fails);
            // To foretell only that it fails is nothing, of a program that fails everything.
            if is_vague && seen.iter().all(|it| it.trial.fails()) {
                return None;
            }
            Some(Suspect {
                program,
                is_vague,
                ..suspect
            })
        };
        let mut fitting: Vec<Suspect> = suspects.into_par_iter().filter_map(refit).collect();
        fitting.sort_by_key(Suspect::rank);
        fitting
    }

    fn in_fitting_order(&self, suspect: &Suspect, seen: &[Seen]) -> Option<WrongProgram> {
        let program = &suspect.program;
        if self.progress.is_cancelled() {
            return None;
        }
        if fits(program, seen) {
            return Some(program.clone());
        }
        if !program.flaws().iter().any(|flaw| flaw.depends_on_order()) {
            return None;
        }
        let in_order = |order: &Vec<Heading>| WrongProgram::new(program.forms(), order);
        let fits_all =
            |program: &WrongProgram| !self.progress.is_cancelled() && fits(program, seen);
        let usual = self.usual_orders.iter().map(in_order).find(fits_all);
        if usual.is_some() || !suspect.tries_every_order || !has_small_failure(seen) {
            return usual;
        }

        let stride = (self.every_order.len() / ORDERS_SAMPLED) | 1;
        let sample: Vec<WrongProgram> = self
            .every_order
            .iter()
            .step_by(stride)
            .map(in_order)
            .collect();
        let rules_out = |seen: &Seen| {
            let mut predictions = sample.iter().map(|program| program.predict(&seen.prepared));
            predictions.next().is_some_and(|first| {
                !seen.allows(&first) && predictions.all(|other| other == first)
            })
        };
        let small = seen.iter().filter(|seen| seen.trial.is_small());
        if small
            .filter(|seen| rules_out(seen))
            .nth(CONTRADICTIONS - 1)
            .is_some()
        {
            return None;
        }
        self.every_order
            .par_iter()
            .map(in_order)
            .find_first(fits_all)
    }
}

fn permutations(headings: &[Heading]) -> Vec<Vec<Heading>> {
    let Some((&last, others)) = headings.split_last() else {
        return vec![Vec::new()];
    };
    let mut orders = Vec::new();
    for shorter in permutations(others) {
        for place in 0..=shorter.len() {
            let mut order = shorter.clone();
            order.insert(place, last);
            orders.push(order);
        }
    }
    orders
}
