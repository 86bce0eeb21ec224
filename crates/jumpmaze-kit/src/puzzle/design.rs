//! Annealing a random maze into a good puzzle.

use std::ops::RangeInclusive;

use jumpmaze::Maze;
use rayon::prelude::*;

use super::draft::Draft;
use super::{Difficulty, Measures};
use crate::sampling::{Palette, Random};

const STEPS_A_CELL: usize = 110;
/// The steps of one attempt, times the cells that each looks at.
const MOST_WORK: usize = 150_000_000;
/// The work of all attempts at one puzzle, after which it is given up.
const PATIENCE: usize = 300_000_000;
const MOST_ATTEMPTS: usize = 64;

/// What a puzzle must be, beyond having one shortest route and no trap.
#[derive(Clone, Copy)]
pub struct Demands {
    pub difficulty: Option<Difficulty>,
    pub moves: Option<usize>,
}

struct Judge {
    wrong_choices: RangeInclusive<usize>,
    moves: RangeInclusive<usize>,
}

impl Judge {
    /// How far a maze is from the demands; 0 if it meets them.
    fn shortfall(&self, measures: &Measures) -> usize {
        let outside = |range: &RangeInclusive<usize>, value: usize| {
            range.start().saturating_sub(value) + value.saturating_sub(*range.end())
        };
        let route = match measures.moves {
            None => 1_000_000,
            Some(moves) => {
                3 * outside(&self.moves, moves)
                    + 2 * measures.shortest_routes.next_power_of_two().ilog2() as usize
            }
        };
        route + outside(&self.wrong_choices, measures.wrong_choices) + measures.traps
    }

    /// The criteria that some rules or sizes cannot meet in full.
    fn blemishes(measures: &Measures) -> usize {
        let forced = measures.forced_opening.pow(2) + measures.forced_ending.pow(2);
        12 * measures.cells_out_of_reach
            + 2 * measures.states_out_of_reach
            + 6 * forced
            + 2 * measures.clustering
    }
}

/// Puzzle `number` of a seed, or `None` if the search's effort runs out.
pub fn puzzle(palette: &Palette, demands: Demands, seed: u64, number: u64) -> Option<Maze> {
    let cells = palette.rows * palette.cols;
    let steps = (STEPS_A_CELL * cells.max(40)).min(MOST_WORK / cells);
    let judge = Judge {
        wrong_choices: demands.difficulty.map_or(0..=usize::MAX, |level| {
            level.wrong_choices(&palette.blank())
        }),
        moves: demands.moves.map_or(1..=usize::MAX, |moves| moves..=moves),
    };
    // Later attempts are longer. The first to succeed counts, whichever thread finishes first.
    let length = |attempt: usize| (steps << (attempt / 4).min(4)).min(MOST_WORK / cells);
    let work = |attempts: usize| {
        (0..attempts)
            .map(|attempt| length(attempt) * cells.max(100))
            .sum::<usize>()
    };
    let attempts = (2..=MOST_ATTEMPTS)
        .take_while(|&attempts| work(attempts) <= PATIENCE)
        .last()
        .unwrap_or(2);
    let attempt = |attempt: usize| {
        anneal(
            palette,
            &judge,
            length(attempt),
            &mut Random::new(seed, number << 8 | attempt as u64),
        )
    };
    attempt(0).or_else(|| {
        (1..attempts).step_by(4).find_map(|first| {
            (first..attempts.min(first + 4))
                .into_par_iter()
                .find_map_first(attempt)
        })
    })
}

fn anneal(palette: &Palette, judge: &Judge, steps: usize, random: &mut Random) -> Option<Maze> {
    let (mut draft, mut scratch) = (Draft::new(palette, palette.maze(random)), Vec::new());
    let mut current = (usize::MAX / 1000, 0);
    let mut best: Option<(usize, Maze)> = None;
    for step in 0..steps {
        // The first step judges the maze as it is, in case nothing in it can change.
        let undo = draft.change(random);
        if undo.is_none() && step > 0 {
            continue;
        }
        let measures = Measures::reusing(&draft.maze, &mut draft.graph, &mut scratch);
        let (shortfall, blemishes) = (judge.shortfall(&measures), Judge::blemishes(&measures));
        // The demands weigh more and more, so that a good design is found first and then bent to them.
        let weight = 12 + 60 * step / steps;
        let cost = |(shortfall, blemishes): (usize, usize)| (shortfall * weight + blemishes) as u64;
        let temperature = 2 + 10 * (steps - step) / steps;
        if cost((shortfall, blemishes)) > cost(current) + random.tolerance(temperature as u64) {
            undo.map(|undo| draft.apply(undo));
            continue;
        }
        current = (shortfall, blemishes);
        if shortfall == 0 && best.as_ref().is_none_or(|(fewest, _)| blemishes < *fewest) {
            best = Some((blemishes, draft.maze.clone()));
        }
    }
    best.map(|(_, maze)| maze)
}
