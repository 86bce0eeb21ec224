//! Naming a program's mistake: ruling out every form of every mistake that its answers contradict.

use jumpmaze::Heading;
use rayon::prelude::*;

use super::mistakes::{Flaw, Mistake, Prediction, Variant};
use super::{Input, Problem};
use jumpmaze_kit::sampling::Random;

/// What a program printed for an input; `None` if it did not run to its end.
pub type Observation<'a> = (&'a Input, Option<&'a str>);

/// The wrong programs that would have done all that was seen so far.
pub struct Suspects<'m> {
    /// Each with whether it has foretold a failure, rather than merely allowed one.
    variants: Vec<(Variant<'m>, bool)>,
}

fn permutations(items: &[Heading]) -> Vec<Vec<Heading>> {
    items.iter().fold(vec![Vec::new()], |orders, &item| {
        let with_item = |order: Vec<Heading>| {
            (0..=order.len()).map(move |place| [&order[..place], &[item], &order[place..]].concat())
        };
        orders.into_iter().flat_map(with_item).collect()
    })
}

/// Whether a variant would have done this, and if so whether it foretold a failure.
fn weigh(variant: &Variant, (input, printed): Observation) -> Option<bool> {
    let prediction = variant.predict(input);
    let failed = printed != Some(&input.expected());
    prediction.allows(input, printed).then(|| {
        failed
            && (prediction.is_wrong(input)
                || prediction == Prediction::FirstRight && printed.is_some())
    })
}

impl<'m> Suspects<'m> {
    /// Every form of every mistake, in every order of headings where that matters, less those
    /// that these observations contradict. The most telling should come first.
    pub fn new(problem: &Problem, mistakes: &'m [Mistake], observations: &[Observation]) -> Self {
        /// Enough to stand for the rest, which have agreed with them on everything so far.
        const MOST_ORDERS_KEPT: usize = 32;
        let orders = permutations(&problem.rules.headings.iter().collect::<Vec<_>>());
        let mut variants = Vec::new();
        for (mistake, flaw) in mistakes
            .iter()
            .flat_map(|mistake| mistake.flaws.iter().map(move |flaw| (mistake, flaw)))
        {
            // Trying 40320 orders is slow, so first see whether some spread of them is all wrong alike.
            let is_ruled_out = |&(input, printed): &Observation| {
                let mut predictions = orders
                    .iter()
                    .step_by((orders.len() / 60) | 1)
                    .map(|order| flaw.predict(input, order));
                predictions.next().is_some_and(|first| {
                    !first.allows(input, printed) && predictions.all(|other| other == first)
                })
            };
            if matches!(flaw, Flaw::StaleMarks)
                || flaw.depends_on_order() && observations.iter().any(is_ruled_out)
            {
                continue;
            }
            let survives = |order: &Vec<Heading>| {
                let variant = Variant {
                    mistake,
                    flaw,
                    order: order.clone(),
                };
                let foretold = observations.iter().try_fold(false, |foretold, &seen| {
                    Some(weigh(&variant, seen)? | foretold)
                })?;
                Some((variant, foretold))
            };
            let orders = &orders[..if flaw.depends_on_order() {
                orders.len()
            } else {
                1
            }];
            let survivors = orders
                .chunks(512)
                .flat_map(|some| some.par_iter().filter_map(survives).collect::<Vec<_>>());
            variants.extend(survivors.take(MOST_ORDERS_KEPT));
        }
        Self { variants }
    }

    pub fn observe(&mut self, seen: Observation) {
        self.variants.retain_mut(|(variant, foretold)| {
            weigh(variant, seen).map(|now| *foretold |= now).is_some()
        });
    }

    /// The mistakes that explain the failures.
    pub fn mistakes(&self) -> Vec<&'m Mistake> {
        let mut mistakes: Vec<&Mistake> = self.convicted().map(|variant| variant.mistake).collect();
        mistakes.dedup_by_key(|mistake| mistake.id);
        mistakes
    }

    fn convicted(&self) -> impl Iterator<Item = &Variant<'m>> {
        self.variants
            .iter()
            .filter(|(_, foretold)| *foretold)
            .map(|(variant, _)| variant)
    }

    /// An input on which two of the mistakes left would print different things.
    pub fn question(&self, problem: &Problem, random: &mut Random) -> Option<Input> {
        let first = self.convicted().next()?;
        let rival = self
            .convicted()
            .find(|variant| variant.mistake.id != first.mistake.id)?;
        let differ = |input: &Input| match (first.predict(input), rival.predict(input)) {
            (Prediction::Prints { words, .. }, other)
            | (other, Prediction::Prints { words, .. }) => !other.allows(input, Some(&words)),
            _ => false,
        };
        problem.find(6000, differ, random)
    }

    /// The single cases that must be right, for a failure to be blamed on what is left over.
    pub fn needs_cases_alone(&self) -> bool {
        self.convicted()
            .any(|variant| matches!(variant.flaw, Flaw::StaleAnything))
    }
}
