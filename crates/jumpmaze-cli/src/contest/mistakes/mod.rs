//! The catalogue of mistakes, and what a program with each would print.

mod catalogue;
mod flaw;
mod searches;

use jumpmaze::Heading;

pub use self::catalogue::for_problem;
pub use self::flaw::{Flaw, Prediction};
use super::{Input, Problem};
use jumpmaze_kit::sampling::Random;

pub struct Mistake {
    pub id: &'static str,
    pub explanation: &'static str,
    /// The forms that it takes.
    pub flaws: Vec<Flaw>,
}

/// One wrong program: a form of a mistake, and the order in which it tries the headings.
#[derive(Clone)]
pub struct Variant<'m> {
    pub mistake: &'m Mistake,
    pub flaw: &'m Flaw,
    pub order: Vec<Heading>,
}

impl Variant<'_> {
    pub fn predict(&self, input: &Input) -> Prediction {
        self.flaw.predict(input, &self.order)
    }

    pub fn fails(&self, input: &Input) -> bool {
        self.predict(input).is_wrong(input)
    }
}

/// The wrong programs that a test must catch. Where the order of headings matters, they are the
/// orders that people write, and as many shuffled ones.
pub fn panel<'m>(problem: &Problem, mistakes: &'m [Mistake]) -> Vec<Variant<'m>> {
    const WRITTEN: [[usize; 8]; 3] = [
        [0, 1, 2, 3, 4, 5, 6, 7],
        [7, 0, 1, 6, 2, 5, 4, 3],
        [2, 4, 6, 0, 3, 5, 1, 7],
    ];
    let mut random = Random::new(0, 0);
    let mut orders: Vec<Vec<Heading>> = Vec::new();
    for written in WRITTEN {
        let order: Vec<Heading> = written
            .iter()
            .map(|&n| Heading::ALL[n])
            .filter(|&heading| problem.rules.headings.contains(heading))
            .collect();
        let mut shuffled = order.clone();
        shuffled.sort_by_cached_key(|_| random.below(1 << 30));
        for order in [order, shuffled]
            .into_iter()
            .flat_map(|order| [order.clone(), order.into_iter().rev().collect()])
        {
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
    }
    let mut panel = Vec::new();
    for mistake in mistakes {
        for flaw in mistake.flaws.iter().filter(|flaw| flaw.is_definite()) {
            let orders = orders.iter().take(if flaw.depends_on_order() {
                usize::MAX
            } else {
                1
            });
            panel.extend(orders.map(|order| Variant {
                mistake,
                flaw,
                order: order.clone(),
            }));
        }
    }
    panel
}
