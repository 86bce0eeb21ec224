//! A set of tests, what each is worth, and what the known wrong programs would score on it.

mod choose;
mod draft;
mod original;
mod shortcuts;
mod slot;

use jumpmaze::Answer;
use rayon::prelude::*;

pub use self::choose::{DEFAULT_COUNT, NoSet};
use self::original::Original;
use self::shortcuts::constant_of;
use super::inputs::Purpose;
use super::mistakes::{Exposed, Flaw, Mistake, Prepared};
use super::problem::Input;
use super::scoring::Scheme;

/// What a program may score by printing a constant, or by solving the original problem.
pub const MAX_FOR_A_SHORTCUT: u32 = 25;

pub struct Test {
    pub purpose: Purpose,
    pub input: Input,
    /// For each wrong program of the set's panel, whether it fails this test.
    pub fails: Vec<bool>,
    /// Whether a program for the original problem does, where the moves were changed.
    fails_original: bool,
}

pub struct TestSet {
    /// Group by group, and otherwise from small to large.
    pub tests: Vec<Test>,
    pub scheme: Scheme,
    /// Whether tests were joined into groups that the problem's subtasks do not call for.
    pub has_further_groups: bool,
    pub panel: Vec<Exposed>,
    /// `None` if the set is too small to go after them.
    pub near_misses: Option<NearMisses>,
    original: Option<Original>,
}

/// How some tests do against the near misses that can change an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct NearMisses {
    pub total: usize,
    /// The mistake of each one that passes every test.
    pub passing: Vec<Mistake>,
}

impl NearMisses {
    /// Each mistake among those that pass, with its number of them.
    pub fn passing_by_mistake(&self) -> impl Iterator<Item = (Mistake, usize)> {
        let runs = self.passing.chunk_by(|first, second| first == second);
        runs.map(|run| (run[0], run.len()))
    }
}

/// A program that is not right.
#[derive(Clone, Debug, PartialEq)]
pub enum Rival {
    /// In the form that scores best.
    Mistake(Mistake),
    /// The one that scores best.
    Constant(Answer),
    Original {
        ever_differs: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub rival: Rival,
    pub score: u32,
    /// The fewest tests that any of its forms fails.
    pub failed: usize,
}

/// How the forms of a mistake fare against some tests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caught {
    pub mistake: Mistake,
    /// The fewest and the most of those tests that any one form fails.
    pub fewest: usize,
    pub most: usize,
}

/// `failed` has a count for each wrong program of the panel.
pub fn by_mistake(panel: &[Exposed], failed: impl IntoIterator<Item = usize>) -> Vec<Caught> {
    let mut all: Vec<Caught> = Vec::new();
    for (exposed, failed) in panel.iter().zip(failed) {
        let mistake = exposed.form.mistake;
        match all.last_mut() {
            Some(caught) if caught.mistake == mistake => {
                caught.fewest = caught.fewest.min(failed);
                caught.most = caught.most.max(failed);
            }
            _ => all.push(Caught {
                mistake,
                fewest: failed,
                most: failed,
            }),
        }
    }
    all
}

/// Trying every wrong program on a larger input takes longer than all the rest.
const MAX_CELLS_TRIED: usize = 250_000;

/// On a huge input, or one whose chains are slow to walk, a program is taken to pass, unless its
/// place in the panel `is_worth_waiting` for.
pub(super) fn failures(
    panel: &[Exposed],
    input: &Input,
    is_worth_waiting: impl Fn(usize) -> bool + Sync,
) -> Vec<bool> {
    let is_quick = !input.may_have_slow_chains();
    let prepared = Prepared::new(input);
    let is_huge = input.cells() > MAX_CELLS_TRIED;
    let fails = |(place, Exposed { program, .. }): (usize, &Exposed)| {
        (program
            .flaws()
            .iter()
            .all(|flaw| matches!(flaw, Flaw::Answer(_)))
            || !is_huge && (is_quick || program.searches_rightly())
            || is_worth_waiting(place))
            && program.fails_prepared(&prepared)
    };
    panel.par_iter().enumerate().map(fails).collect()
}

impl TestSet {
    pub fn is_new(&self, input: &Input) -> bool {
        self.tests.iter().all(|test| test.input != *input)
    }

    /// How many tests each mistake was to fail.
    pub fn catches_wanted(&self) -> usize {
        choose::catches_wanted(self.tests.len())
    }

    /// How the wrong program in this place of the panel does.
    pub fn standing_of(&self, place: usize) -> Standing {
        let rival = Rival::Mistake(self.panel[place].form.mistake);
        self.standing(rival, |test| !test.fails[place])
    }

    fn standing(&self, rival: Rival, passes: impl Fn(&Test) -> bool) -> Standing {
        Standing {
            rival,
            score: self.scheme.score(|place| passes(&self.tests[place])),
            failed: self.tests.iter().filter(|test| !passes(test)).count(),
        }
    }

    /// Each mistake, and then the programs that do none of the work.
    pub fn standings(&self) -> Vec<Standing> {
        let mut all: Vec<Standing> = Vec::new();
        for form in (0..self.panel.len()).map(|place| self.standing_of(place)) {
            match all.last_mut() {
                Some(best) if best.rival == form.rival => {
                    best.score = best.score.max(form.score);
                    best.failed = best.failed.min(form.failed);
                }
                _ => all.push(form),
            }
        }
        let constants = self
            .tests
            .iter()
            .filter_map(|test| constant_of(&test.input));
        let printing = constants.map(|answer| {
            self.standing(Rival::Constant(answer.clone()), |test| {
                constant_of(&test.input) == Some(answer)
            })
        });
        all.extend(printing.max_by_key(|standing| standing.score));
        if let Some(original) = &self.original {
            let fails_a_test = self.tests.iter().any(|test| test.fails_original);
            let ever_differs = fails_a_test || original.witness.is_some();
            all.push(self.standing(Rival::Original { ever_differs }, |test| {
                !test.fails_original
            }));
        }
        all
    }
}
