//! A set in the making: its tests so far, and what they leave uncaught.

use jumpmaze_kit::sampling::Random;

use super::original::Original;
use super::shortcuts::Shortcuts;
use super::{Test, failures};
use crate::inputs::Purpose;
use crate::mistakes::{Exposed, NearMiss};
use crate::problem::{Input, Problem};

/// The numbered streams of random numbers that a subtask draws on.
pub(super) type Streams<'a> = &'a (dyn Fn(u64) -> Random + Sync);

pub(super) struct Draft {
    pub tests: Vec<Test>,
    /// The place of the first test of the subtask in hand.
    pub first: usize,
    pub panel: Vec<Exposed>,
    /// The near misses that pass every test so far.
    pub left: Vec<NearMiss>,
    pub original: Option<Original>,
    /// Of the whole set, once it is done.
    pub count: usize,
}

impl Draft {
    pub fn add(&mut self, purpose: Purpose, input: Input) {
        self.left = NearMiss::passing(std::mem::take(&mut self.left), &input);
        self.tests.push(Test {
            purpose,
            fails: failures(&self.panel, &input, |_| false),
            fails_original: self
                .original
                .as_ref()
                .is_some_and(|original| original.fails(&input)),
            input,
        });
    }

    pub fn is_new(&self, input: &Input) -> bool {
        self.tests.iter().all(|test| test.input != *input)
    }

    pub fn shortcuts<'a>(&'a self, problem: &'a Problem) -> Shortcuts<'a> {
        Shortcuts::new(problem, self.original.as_ref(), &self.tests, self.count)
    }

    /// How many tests of the subtask in hand the wrong program in this place of the panel fails.
    pub fn failed(&self, place: usize) -> usize {
        let tests = &self.tests[self.first..];
        tests.iter().filter(|test| test.fails[place]).count()
    }
}
