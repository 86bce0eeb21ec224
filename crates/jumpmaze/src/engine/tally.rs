//! Counting the shortest routes along a guide, so that only states on them get a number.

use std::mem::take;

use num_bigint::BigUint;

use super::guide::{Guide, best_moves};
use crate::heading::Heading;
use crate::maze::Maze;
use crate::maze::state::State;
use crate::position::Position;
use crate::search::{Count, StateSpace};

/// A stretch ends once its counts are this long, at a level of at most so many states. Wider
/// tables would cost more to multiply than they save. Tiny in unit tests, to make many stretches.
const BITS_A_STRETCH: u64 = if cfg!(test) { 3 } else { 1024 };
const WIDEST_JOINT: usize = 8;

/// How many shortest routes a maze has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// 0 if there is no route.
    pub routes: Count,
    /// `None` unless there are two or more.
    pub fork: Option<Fork>,
}

/// The first place at which another shortest route leaves the [solver's](super::Solver::route).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    /// Which move, from 1.
    pub number: usize,
    /// Where that move begins.
    pub from: Position,
    /// The heading of the solver's route.
    pub heading: Heading,
    /// The next heading, clockwise, that is as good.
    pub other: Heading,
}

/// For each state at the end of a stretch of levels, the routes to it from each at the beginning.
type Table = Vec<Vec<BigUint>>;

/// Adding up level by level takes time in the square of a route's length, since the counts grow as
/// long. So narrow mazes are cut into stretches, whose tables are then multiplied.
pub(super) fn tally(maze: &Maze, guide: &dyn Guide, moves: u32) -> Tally {
    let mut states = vec![maze.start_state()];
    let mut stretches = Vec::new();
    let mut table = identity(1);
    let mut next_table = Table::new();
    let mut arrivals = Vec::new();
    let mut fork = None;
    for (number, moves_left) in (1..).zip((0..moves).rev()) {
        arrivals.clear();
        for (source, &state) in states.iter().enumerate() {
            for (heading, to) in best_moves(maze, guide, state, moves_left) {
                let to = State::new(to, Some(heading));
                arrivals.push((maze.state_index(to), to, source));
            }
        }
        // Until routes part, each level has one state.
        if let (None, [(_, first, _), (_, second, _), ..]) = (fork, &arrivals[..]) {
            let headings = first.heading().zip(second.heading());
            fork = headings.map(|(heading, other)| Fork {
                number,
                from: states[0].position(),
                heading,
                other,
            });
        }

        arrivals.sort_by_key(|&(index, ..)| index);
        states.clear();
        for ways_in in arrivals.chunk_by(|one, other| one.0 == other.0) {
            let (_, state, first_source) = ways_in[0];
            next_table.resize_with(next_table.len().max(states.len() + 1), Vec::new);
            let row = &mut next_table[states.len()];
            // Into the memory of two levels ago.
            row.clone_from(&table[first_source]);
            for &(_, _, source) in &ways_in[1..] {
                for (sum, routes) in row.iter_mut().zip(&table[source]) {
                    *sum += routes;
                }
            }
            states.push(state);
        }
        next_table.truncate(states.len());
        std::mem::swap(&mut table, &mut next_table);

        let is_long = |routes: &BigUint| routes.bits() >= BITS_A_STRETCH;
        if states.len() <= WIDEST_JOINT && table.iter().flatten().any(is_long) {
            stretches.push(take(&mut table));
            table = identity(states.len());
        }
    }
    stretches.push(table);
    Tally {
        routes: Count(product(&mut stretches).iter().flatten().sum()),
        fork,
    }
}

fn identity(states: usize) -> Table {
    let row = |to| {
        (0..states)
            .map(|from| u8::from(from == to).into())
            .collect()
    };
    (0..states).map(row).collect()
}

/// The table of these stretches, one after another. By halves, so that the factors are alike in
/// length, where multiplying is quickest.
fn product(stretches: &mut [Table]) -> Table {
    if let [only] = stretches {
        return take(only);
    }
    let (early, late) = stretches.split_at_mut(stretches.len() / 2);
    let early = product(early);
    let routes = |from: usize, onward: &[BigUint]| {
        let by_each_joint = early.iter().zip(onward);
        by_each_joint
            .map(|(joint, onward)| &joint[from] * onward)
            .sum()
    };
    let row = |onward: &Vec<BigUint>| {
        (0..early[0].len())
            .map(|from| routes(from, onward))
            .collect()
    };
    product(late).iter().map(row).collect()
}
