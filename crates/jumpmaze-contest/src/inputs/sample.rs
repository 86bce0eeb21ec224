//! The sample that a statement shows.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::mem::discriminant;

use jumpmaze::Solver;
use jumpmaze_kit::sampling::Random;
use jumpmaze_kit::view::is_blank_board;

use crate::problem::{Input, Problem};

const CANDIDATES: usize = 300;
const IDEAL_MOVES: usize = 4;
const IDEAL_CHAIN: usize = 2;

impl Problem {
    /// The one that its file gives, as it was read.
    pub fn own_sample(&self) -> Option<Result<Input, jumpmaze::Error>> {
        let (text, _) = self.rules.contest.wording()?.sample.as_ref()?;
        let cases: Result<_, _> = self.reader(text.as_bytes()).collect();
        Some(cases.map(|cases| self.input(cases)))
    }

    /// Its own; or else a small input that `is_new`, with a route of a few moves that shows what the
    /// rules have.
    pub fn sample(&self, is_new: impl Fn(&Input) -> bool) -> Option<Input> {
        if let Some(Ok(own)) = self.own_sample()
            && self.accepts(&own)
        {
            return Some(own);
        }
        let random = &mut Random::new(0, 0);
        let is_a_number_line =
            is_blank_board(&self.statement.layout) && self.statement.layout.has_one_row();
        let palette = self
            .palette(4, if is_a_number_line { 14 } else { 6 })
            .with_numbers(1, 3);
        let appeal = |input: &Input| {
            let route = Solver::new().route(&input.cases[0])?;
            let chain = route.moves().iter().map(|made| made.flights.len()).max()?;
            let kinds: HashSet<_> = route
                .moves()
                .iter()
                .map(|made| {
                    (
                        discriminant(&made.direction()),
                        made.teleport.is_some(),
                        discriminant(&input.cases[0].terrain(made.to).role),
                        made.cost.min(2),
                    )
                })
                .collect();
            let distance_from_ideal = route.moves().len().abs_diff(IDEAL_MOVES);
            Some((
                chain.min(IDEAL_CHAIN),
                kinds.len(),
                Reverse(distance_from_ideal),
            ))
        };
        let draw = |_| {
            let mut maze = palette.maze(random);
            self.fit_springs(&palette, &mut maze, random);
            self.input(vec![maze])
        };
        let candidates = (0..self.effort(CANDIDATES)).map(draw);
        let fit = candidates
            .filter(|input| self.accepts(input) && !input.lacks_a_route() && is_new(input));
        // Where every cell is asked about, one that has some far off.
        let farthest = |input: &Input| {
            let distances = || {
                Solver::new()
                    .distances(&input.cases[0])
                    .into_iter()
                    .flatten()
            };
            input.cases[0].goal().map_or_else(
                || distances().max().min(Some(2 * IDEAL_MOVES as u32)),
                |_| None,
            )
        };
        fit.max_by_key(|input| (appeal(input), farthest(input)))
    }
}
