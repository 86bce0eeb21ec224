//! Annealing a random maze into a good puzzle.
//!
//! Each step changes one cell. It is kept if the maze is no worse, and at times even if it is, less
//! and less often as the attempt goes on. Every number here decides what a seed gives.

use std::ops::RangeInclusive;

use jumpmaze::Maze;
use rayon::prelude::*;

use super::draft::Draft;
use super::measures::{Measurer, Measures};
use super::request::Request;
use crate::sampling::{Palette, Random};

const STEPS_A_CELL: usize = 110;
/// A tiny grid has few good mazes, so it gets the steps of one with this many cells.
const FEWEST_CELLS_FOR_STEPS: usize = 40;
/// A step has costs of its own, so it is never less work than looking at this many cells.
const LEAST_WORK_A_STEP: usize = 100;
/// The steps of one attempt, times the cells that each looks at.
const MOST_WORK_AN_ATTEMPT: usize = 150_000_000;
/// The work of all attempts at one puzzle, after which it is given up.
const MOST_WORK_A_PUZZLE: usize = 300_000_000;
const FEWEST_ATTEMPTS: usize = 2;
const MOST_ATTEMPTS: usize = 64;
/// So many attempts run side by side. After so many, they are also made twice as long.
const ATTEMPTS_A_BATCH: usize = 4;
const MOST_DOUBLINGS: usize = 4;
/// Worse than any maze with a route.
const NO_ROUTE_SHORTFALL: u64 = 1_000_000;

/// What a puzzle must be, beyond having one shortest route and no trap.
struct Demands {
    wrong_choices: RangeInclusive<usize>,
    moves: RangeInclusive<usize>,
}

impl Demands {
    fn new(palette: &Palette, request: &Request) -> Self {
        Self {
            wrong_choices: match request.required_difficulty() {
                Some(level) => level.wrong_choices(&palette.blank()),
                None => 0..=usize::MAX,
            },
            moves: match request.moves {
                Some(moves) => moves..=moves,
                None => 1..=usize::MAX,
            },
        }
    }

    fn shortfall(&self, measures: &Measures) -> u64 {
        let route = match measures.moves {
            None => NO_ROUTE_SHORTFALL,
            Some(moves) => {
                let doublings_of_routes = measures.shortest_routes.next_power_of_two().ilog2();
                3 * distance_outside(&self.moves, moves) + 2 * u64::from(doublings_of_routes)
            }
        };
        let difficulty = distance_outside(&self.wrong_choices, measures.wrong_choices);
        route + difficulty + measures.traps as u64
    }
}

fn distance_outside(range: &RangeInclusive<usize>, value: usize) -> u64 {
    let below = range.start().saturating_sub(value);
    let above = value.saturating_sub(*range.end());
    (below + above) as u64
}

fn blemishes(measures: &Measures) -> u64 {
    let squared = |moves: usize| (moves as u64).pow(2);
    let forced = squared(measures.forced_opening) + squared(measures.forced_ending);
    let states_missed = measures
        .states_out_of_reach
        .saturating_sub(measures.other_states_reached);
    12 * measures.cells_out_of_reach as u64
        + 2 * states_missed as u64
        + 6 * forced
        + 2 * measures.cluster_penalty
}

/// How bad a maze is. In 64 bits, so that a seed gives the same where `usize` is narrower.
#[derive(Clone, Copy)]
struct Score {
    /// How far it is from the demands; 0 if it meets them.
    shortfall: u64,
    /// How far it is from the criteria that some rules or sizes cannot meet in full.
    blemishes: u64,
}

impl Score {
    /// Loses to every maze, and does not overflow when it is weighed.
    const WORST: Self = Self {
        shortfall: u64::MAX / 1000,
        blemishes: 0,
    };

    fn cost(self, weight_of_demands: u64) -> u64 {
        self.shortfall * weight_of_demands + self.blemishes
    }
}

/// The steps of each attempt at one puzzle. Later attempts are longer.
fn schedule(cells: usize) -> Vec<usize> {
    let first_steps = STEPS_A_CELL * cells.max(FEWEST_CELLS_FOR_STEPS);
    let mut schedule = Vec::new();
    let mut work = 0;
    for attempt in 0..MOST_ATTEMPTS {
        let doublings = (attempt / ATTEMPTS_A_BATCH).min(MOST_DOUBLINGS);
        let steps = (first_steps << doublings).min(MOST_WORK_AN_ATTEMPT / cells);
        work += steps * cells.max(LEAST_WORK_A_STEP);
        if work > MOST_WORK_A_PUZZLE && attempt >= FEWEST_ATTEMPTS {
            break;
        }
        schedule.push(steps);
    }
    schedule
}

/// Puzzle `number` of a request, or `None` if the search's effort runs out.
pub fn search(palette: &Palette, request: &Request, number: u64) -> Option<Maze> {
    let demands = Demands::new(palette, request);
    let schedule = schedule(palette.rows * palette.cols);
    let run = |attempt: usize| {
        let mut random = Random::new(request.seed, (number << 8) | attempt as u64);
        anneal(palette, &demands, schedule[attempt], &mut random)
    };
    // The first attempt nearly always succeeds, so no other is started beside it.
    if let Some(maze) = run(0) {
        return Some(maze);
    }
    for first in (1..schedule.len()).step_by(ATTEMPTS_A_BATCH) {
        let batch = first..schedule.len().min(first + ATTEMPTS_A_BATCH);
        // The earliest attempt to succeed counts, whichever thread finishes first.
        if let Some(maze) = batch.into_par_iter().find_map_first(run) {
            return Some(maze);
        }
    }
    None
}

/// Of the mazes on the way that meet the demands, the one with the fewest blemishes.
fn anneal(palette: &Palette, demands: &Demands, steps: usize, random: &mut Random) -> Option<Maze> {
    let mut draft = Draft::new(palette, palette.maze(random));
    let mut measurer = Measurer::new(&draft.maze);
    let mut current = Score::WORST;
    let mut best = None;
    let mut fewest_blemishes = u64::MAX;
    for step in 0..steps {
        let undo = draft.change(random);
        // The first step judges the maze as it is, in case nothing in it can change.
        if undo.is_none() && step > 0 {
            continue;
        }
        let measures = measurer.measure(&draft.maze, &draft.graph);
        let score = Score {
            shortfall: demands.shortfall(&measures),
            blemishes: blemishes(&measures),
        };
        // The demands weigh more and more, so that a good design is found first and then bent to them.
        let weight = (12 + 60 * step / steps) as u64;
        let temperature = (2 + 10 * (steps - step) / steps) as u64;
        if score.cost(weight) > current.cost(weight) + random.tolerance(temperature) {
            if let Some(undo) = undo {
                draft.apply(undo);
            }
            continue;
        }
        current = score;
        if score.shortfall == 0 && score.blemishes < fewest_blemishes {
            fewest_blemishes = score.blemishes;
            best = Some(draft.maze.clone());
        }
    }
    best
}
