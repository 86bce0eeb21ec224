//! The sample that a statement shows.

use std::cmp::Reverse;

use jumpmaze::Solver;
use jumpmaze_kit::sampling::Random;

use crate::problem::{Input, Problem};

const CANDIDATES: usize = 300;
const IDEAL_MOVES: usize = 4;
const IDEAL_CHAIN: usize = 2;

impl Problem {
    /// A small input that `is_new`, with a route of a few moves that shows what the rules have.
    pub fn sample(&self, is_new: impl Fn(&Input) -> bool) -> Option<Input> {
        let random = &mut Random::new(0, 0);
        let palette = self.palette(4, 6).with_numbers(1, 3);
        let appeal = |input: &Input| {
            let route = Solver::new().route(&input.cases[0])?;
            let chain = route.moves().iter().map(|made| made.flights.len()).max()?;
            let distance_from_ideal = route.moves().len().abs_diff(IDEAL_MOVES);
            Some((chain.min(IDEAL_CHAIN), Reverse(distance_from_ideal)))
        };
        let draw = |_| {
            let mut maze = palette.maze(random);
            self.fit_springs(&palette, &mut maze, random);
            self.input(vec![maze])
        };
        let candidates = (0..self.effort(CANDIDATES)).map(draw);
        let fit = candidates
            .filter(|input| self.accepts(input) && !input.lacks_a_route() && is_new(input));
        fit.max_by_key(appeal)
    }
}
