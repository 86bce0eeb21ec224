//! Laying a first route through a draft by changing the numbers along it.
//!
//! Annealing never gives up a route to look for another, so it cannot get away from one that is a
//! single move; and until it has a route, it has no reason to leave the other cells as they are.

use std::collections::HashMap;
use std::collections::VecDeque;

use jumpmaze::Cell;
use jumpmaze::Move;
use jumpmaze::State;

use super::draft::Change;
use super::draft::Draft;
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

/// Changes the fewest numbers that lead on to a goal, and not that of the start.
fn finish(draft: &mut Draft, from: State) {
    let mut came_by = HashMap::from([(draft.maze.start(), None), (from.position(), None)]);
    let mut queue = VecDeque::from([from]);
    let mut goal = None;
    while goal.is_none()
        && let Some(state) = queue.pop_front()
    {
        for (number, moves) in choices_by_number(draft, state) {
            for made in moves {
                came_by.entry(made.to).or_insert_with(|| {
                    queue.push_back(made.state_after());
                    Some((state.position(), number))
                });
                if draft.maze.finishes_at(made.to) {
                    goal.get_or_insert(made.to);
                }
            }
        }
    }
    let Some(mut at) = goal else { return };
    while let Some((before, number)) = came_by[&at] {
        draft.apply(Change::Cell(before, number));
        at = before;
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
