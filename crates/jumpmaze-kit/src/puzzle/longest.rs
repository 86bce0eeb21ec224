//! Searching for the maze whose shortest route is longest.
//!
//! A population starts from constructed mazes and anneals in rounds, after each of which the worst
//! restart from the best. Every number here decides what a seed gives.

use std::cmp::Reverse;

use jumpmaze::Maze;
use rayon::prelude::*;

use super::draft::Draft;
use super::route_length::RouteLength;
use crate::sampling::{Filling, Palette, Random, trail};

pub const ROUNDS: usize = 40;
const POPULATION: usize = 8;
/// How many of the worst restart from the best after each round.
const REPLACED: usize = 2;

/// The steps of a whole search, times the work of each.
const WORK: usize = 1_600_000_000;
/// A small maze has been tried every way long before the work is used up.
const MAX_STEPS_A_CELL: usize = 200_000;
/// A step has costs of its own, so it is never less work than looking at this many cells.
const LEAST_WORK_A_STEP: usize = 60;
/// A larger graph outgrows the processor's cache.
const MAX_CELLS_IN_CACHE: usize = 2500;

/// Temperatures are in parts of a move.
const PARTS_A_MOVE: u64 = 256;
/// Much hotter, and a long route melts faster than it can be found again.
const HOTTEST: usize = 115;
const COLDEST: usize = 45;

/// The cells of all the constructions that one member starts from.
const CELLS_BUILT: usize = 600_000;
const MAX_CONSTRUCTIONS: usize = 500;

#[derive(Clone)]
struct Member {
    /// 0 if there is no route.
    moves: u32,
    maze: Maze,
}

/// One member's round.
struct Walk {
    last: Member,
    best: Member,
}

/// Calls `round_done` [`ROUNDS`] times. `None` if no maze with a route was found.
pub fn search(palette: &Palette, seed: u64, number: u64, round_done: impl Fn()) -> Option<Maze> {
    let palette = with_dead_ends(palette);
    let steps = steps_a_walk(&palette);
    let stream = |round: usize, member: usize| {
        Random::new(seed, (number << 16) | (round * POPULATION + member) as u64)
    };

    let mut population: Vec<Member> = (0..POPULATION)
        .into_par_iter()
        .map(|member| founder(&palette, &mut stream(ROUNDS, member)))
        .collect();
    let mut best = population[0].clone();
    for round in 0..ROUNDS {
        let rounds_left = ROUNDS - 1 - round;
        let temperature = (COLDEST + (HOTTEST - COLDEST) * rounds_left / ROUNDS) as u64;
        let walks: Vec<Walk> = population
            .into_par_iter()
            .enumerate()
            .map(|(member, start)| {
                let random = &mut stream(round, member);
                anneal(&palette, start, steps, temperature, random)
            })
            .collect();

        population = Vec::new();
        for walk in walks {
            population.push(walk.last);
            if walk.best.moves > best.moves {
                best = walk.best;
            }
        }
        population.sort_by_key(|member| Reverse(member.moves));
        population.truncate(POPULATION - REPLACED);
        population.extend_from_within(..REPLACED);
        round_done();
    }
    (best.moves > 0).then_some(best.maze)
}

/// A number that fits nowhere is a dead end, which a city has no other way to say.
fn with_dead_ends(palette: &Palette) -> Palette {
    let mut palette = palette.clone();
    if palette.jumps_plainly() && !palette.allowed_numbers.contains(&0) {
        palette = palette.with_numbers(1, palette.numbers.end() + 1);
    }
    palette
}

fn steps_a_walk(palette: &Palette) -> usize {
    let cells = palette.rows * palette.cols;
    let work_a_step = if palette.filling != Filling::Numbers {
        // Without numbers, each step reads every cell's moves again.
        12 * cells
    } else if cells > MAX_CELLS_IN_CACHE {
        4 * cells
    } else {
        cells.max(LEAST_WORK_A_STEP)
    };
    let steps = (WORK / work_a_step).min(MAX_STEPS_A_CELL * cells);
    steps / (ROUNDS * POPULATION)
}

/// The best of some constructions, or a random maze if these rules have none.
fn founder(palette: &Palette, random: &mut Random) -> Member {
    let tries = (CELLS_BUILT / (palette.rows * palette.cols)).min(MAX_CONSTRUCTIONS);
    match trail::longest(palette, tries, random) {
        Some((moves, maze)) => Member {
            moves: moves as u32,
            maze,
        },
        None => Member {
            moves: 0,
            maze: palette.maze(random),
        },
    }
}

fn anneal(
    palette: &Palette,
    start: Member,
    steps: usize,
    temperature: u64,
    random: &mut Random,
) -> Walk {
    let mut best = start.clone();
    let mut draft = Draft::new(palette, start.maze);
    let mut search = RouteLength::new(draft.maze.grid().cell_count());
    let mut moves = search.fewest_moves(&draft.graph).unwrap_or(0);
    let mut has_a_say: Vec<bool> = search.entered().collect();
    for _ in 0..steps {
        let Some(undo) = draft.change(random) else {
            continue;
        };
        // A new number on a cell that the search never entered cannot change its answer.
        if let Some(at) = draft.only_cell_affected(&undo)
            && !has_a_say[draft.maze.grid().index(at)]
        {
            continue;
        }
        let new_moves = search.fewest_moves(&draft.graph).unwrap_or(0);
        if !accepts(moves, new_moves, temperature, random) {
            draft.apply(undo);
            continue;
        }
        moves = new_moves;
        has_a_say.clear();
        has_a_say.extend(search.entered());
        if moves > best.moves {
            let maze = draft.maze.clone();
            best = Member { moves, maze };
        }
    }
    let maze = draft.maze;
    let last = Member { moves, maze };
    Walk { last, best }
}

fn accepts(moves: u32, new_moves: u32, temperature: u64, random: &mut Random) -> bool {
    let loses_the_route = new_moves == 0 && moves > 0;
    if loses_the_route {
        return false;
    }
    let loss = u64::from(moves.saturating_sub(new_moves)) * PARTS_A_MOVE;
    loss <= random.tolerance(temperature)
}
