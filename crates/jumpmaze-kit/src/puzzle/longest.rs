//! Searching for the maze whose shortest route is longest.
//!
//! A population starts from constructed mazes and anneals in rounds, after each of which the worst
//! restart from the best.

use jumpmaze::{Cell, Format, Maze};
use rayon::prelude::*;

use super::draft::{Draft, Undo};
use crate::sampling::{Palette, Random, trail};

pub const ROUNDS: usize = 40;
const POPULATION: usize = 8;
/// The steps of a whole search, times the cells that each looks at.
const WORK: usize = 1_600_000_000;
/// A small maze has been tried every way long before the work is used up.
const MOST_STEPS_A_CELL: usize = 200_000;

/// In 256ths of a move. Much hotter, and a long route melts faster than it can be found again.
const TEMPERATURES: (usize, usize) = (115, 45);
/// How many of the worst restart from the best after each round.
const REPLACED: usize = 2;
/// The cells of all the constructions that one member starts from.
const CELLS_BUILT: usize = 600_000;

#[derive(Clone)]
struct Member {
    moves: u32,
    maze: Maze,
}

/// Calls `round_done` [`ROUNDS`] times. `None` if no maze with a route was found.
pub fn search(palette: &Palette, seed: u64, number: u64, round_done: impl Fn()) -> Option<Maze> {
    let cells = palette.rows * palette.cols;
    let mut palette = palette.clone();
    if palette.jumps_plainly() && palette.rules.format == Some(Format::City) {
        // A number that fits nowhere is a dead end, which the city has no other way to say.
        palette.numbers = 1..=(palette.numbers.end() + 1).min(13);
    }
    // Without numbers, each step reads every cell's moves again; and a large graph outgrows the cache.
    let cost = if palette.moves_ends() {
        12 * cells
    } else {
        cells.max(60) * if cells > 2500 { 4 } else { 1 }
    };
    let steps = (WORK / cost).min(MOST_STEPS_A_CELL * cells) / (ROUNDS * POPULATION);
    let stream = |round: usize, member: usize| {
        Random::new(seed, number << 16 | (round * POPULATION + member) as u64)
    };

    let found = |member: usize| {
        let random = &mut stream(ROUNDS, member);
        let built = trail::longest(&palette, (CELLS_BUILT / cells).min(500), random);
        built.map_or_else(
            || Member {
                moves: 0,
                maze: palette.maze(random),
            },
            |(moves, maze)| Member {
                moves: moves as u32,
                maze,
            },
        )
    };
    let mut population: Vec<Member> = (0..POPULATION).into_par_iter().map(found).collect();
    let mut best = population[0].clone();
    for round in 0..ROUNDS {
        let temperature =
            TEMPERATURES.1 + (TEMPERATURES.0 - TEMPERATURES.1) * (ROUNDS - 1 - round) / ROUNDS;
        let advance = |(member, start): (usize, Member)| {
            anneal(
                &palette,
                start,
                steps,
                temperature as u64,
                &mut stream(round, member),
            )
        };
        let (mut last, peaks): (Vec<Member>, Vec<Member>) =
            population.into_par_iter().enumerate().map(advance).unzip();
        best = peaks.into_iter().fold(
            best,
            |best, peak| if peak.moves > best.moves { peak } else { best },
        );
        last.sort_by_key(|member| std::cmp::Reverse(member.moves));
        last.truncate(POPULATION - REPLACED);
        last.extend_from_within(..REPLACED);
        population = last;
        round_done();
    }
    (best.moves > 0).then_some(best.maze)
}

/// Returns where the walk ended, and the best that it met.
fn anneal(
    palette: &Palette,
    start: Member,
    steps: usize,
    temperature: u64,
    random: &mut Random,
) -> (Member, Member) {
    let mut best = start.clone();
    let mut draft = Draft::new(palette, start.maze);
    let mut moves = draft.graph.fewest_moves().unwrap_or(0);
    let cells = draft.maze.grid().cell_count();
    let mut has_a_say: Vec<bool> = (0..cells)
        .map(|cell| draft.graph.is_reached(cell))
        .collect();
    for _ in 0..steps {
        let Some(undo) = draft.change(random) else {
            continue;
        };
        if matches!(undo, Undo::Cell(at, Cell::Number(_)) if !palette.moves_ends() && !has_a_say[draft.maze.grid().index(at)])
        {
            continue;
        }
        let changed = draft.graph.fewest_moves().unwrap_or(0);
        if changed == 0 && moves > 0
            || u64::from(moves) * 256 > u64::from(changed) * 256 + random.tolerance(temperature)
        {
            draft.apply(undo);
            continue;
        }
        moves = changed;
        has_a_say
            .iter_mut()
            .enumerate()
            .for_each(|(cell, has)| *has = draft.graph.is_reached(cell));
        if moves > best.moves {
            best = Member {
                moves,
                maze: draft.maze.clone(),
            };
        }
    }
    (
        Member {
            moves,
            maze: draft.maze,
        },
        best,
    )
}
