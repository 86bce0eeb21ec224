//! Laying a first route through a draft by changing the numbers along it.
//!
//! Annealing never gives up a route to look for another, so it cannot get away from one that is a
//! single move; and until it has a route, it has no reason to leave the other cells as they are.

use std::collections::HashSet;

use jumpmaze::graph::{Direction, Graph, Link, Marks, Policy, Trace};
use jumpmaze::{Cell, Maze, Move, Position, State};

use super::draft::{Change, Draft};
use crate::sampling::Random;

/// One long jump that misses the goal, and then the shortest way to it. The route may have a short
/// cut, or not be found; annealing has to mend that.
pub fn plant_route(draft: &mut Draft, random: &mut Random) {
    if !draft.numbers_are_local {
        return;
    }
    let start = State::new(draft.maze.start(), None);
    let misses_the_goal = |(_, moves): &(Cell, Vec<Move>)| {
        !moves.is_empty() && !moves.iter().any(|made| draft.maze.finishes_at(made.to))
    };
    let mut choices = choices_by_number(draft, start).into_iter();
    if let Some((number, moves)) = choices.find(misses_the_goal) {
        draft.apply(Change::Cell(start.position(), number));
        finish(draft, moves[random.below(moves.len())].state_after());
    }
}

/// A draft in which a cell may be left by any number that it could hold.
struct AnyNumber<'d> {
    draft: &'d Draft<'d>,
    start: State,
}

impl Graph for AnyNumber<'_> {
    fn maze(&self) -> &Maze {
        &self.draft.maze
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        std::iter::once(self.start)
    }

    fn links(&self, from: State, mut visit: impl FnMut(Direction, Link)) {
        for made in choices_by_number(self.draft, from)
            .into_iter()
            .flat_map(|(_, moves)| moves)
        {
            let state = made.state_after();
            visit(made.heading.into(), Link::To { state, cost: 1 });
        }
    }
}

/// A cell holds one number, so a route may rest on it only once.
struct Cells(HashSet<Position>);

impl Marks for Cells {
    fn admit_start(&mut self, state: State) -> bool {
        self.0.insert(state.position());
        true
    }

    fn admit(&mut self, _: State, to: State, _: u64) -> bool {
        self.0.insert(to.position())
    }
}

/// Changes the fewest numbers that lead on to a goal, and not that of the start.
fn finish(draft: &mut Draft, start: State) {
    let mut used = Cells(HashSet::from([draft.maze.start()]));
    let trace = Trace::of(&AnyNumber { draft, start }, Policy::RIGHT, &mut used);
    for pair in trace.route().windows(2).rev() {
        let [from, to] = [pair[0], pair[1]].map(|number| trace.arrivals[number].state);
        let leads_on =
            |(_, moves): &(Cell, Vec<Move>)| moves.iter().any(|it| it.state_after() == to);
        if let Some((number, _)) = choices_by_number(draft, from).into_iter().find(leads_on) {
            draft.apply(Change::Cell(from.position(), number));
        }
    }
}

/// Each number that the cell of a state could hold, largest first, and the moves that it would give.
fn choices_by_number(draft: &Draft, state: State) -> Vec<(Cell, Vec<Move>)> {
    let mut maze = draft.maze.clone();
    let with_moves = |number: usize| {
        let number = Cell::Number(number as u32);
        maze.set(state.position(), number);
        (number, maze.legal_moves(state).collect())
    };
    draft
        .palette
        .numbers
        .clone()
        .rev()
        .map(with_moves)
        .collect()
}
