//! A puzzle's grade, straight from `docs/puzzles.md`. Slow, and sharing no code with the kit.

use std::collections::HashSet;

use jumpmaze::{Edge, Heading, Maze, Movement, Position, Question, Rules, State, search};
use jumpmaze_kit::puzzle::Difficulty;

use crate::plain::{self, StartingAt};

pub fn difficulty(maze: &Maze) -> Option<Difficulty> {
    search::fewest_moves(maze)?;
    let mut cells = maze.grid().cell_count();
    if !is_one_way(maze.rules()) {
        cells = cells.min(14 * cells.isqrt());
    }
    let room = match maze.rules().movement {
        Movement::Step => cells * 7 / 10,
        Movement::Slide => cells * 4 / 10,
        _ => cells,
    };
    let wasted = wasted_tries(maze);
    Some(if wasted >= (room / 3).max(2) {
        Difficulty::Hard
    } else if wasted >= (room / 8).max(1) {
        Difficulty::Medium
    } else {
        Difficulty::Easy
    })
}

pub fn wasted_tries(maze: &Maze) -> usize {
    let route = plain::route(maze);
    let Some(last) = route.last() else { return 0 };
    let moves = route.len() as u64 - 1;
    let on_route = cells_between(maze, route.iter().copied());
    if maze.rules().question == Question::CountRoutes {
        return cells_between(maze, plain::reached(maze)) - on_route;
    }

    let near_start = search::breadth_first(maze)
        .filter_map(|(state, distance)| (distance < moves).then_some(state));
    let is_near_goal = |&state: &State| {
        search::fewest_moves(&StartingAt(maze, state)).is_some_and(|left| left < moves)
    };
    let near_goal = states_on_paper(maze).into_iter().filter(is_near_goal);
    let spreading = cells_between(maze, near_start).min(cells_between(maze, near_goal)) - on_route;
    let towards_goal = cells_between(maze, walk_towards(maze, last.position()));
    match towards_goal.saturating_sub(on_route) {
        0 => 0,
        _ if is_one_way(maze.rules()) => spreading,
        wasted => wasted.min(spreading),
    }
}

/// The cells of some states, other than the start and the goals.
fn cells_between(maze: &Maze, states: impl IntoIterator<Item = State>) -> usize {
    let cells: HashSet<Position> = states.into_iter().map(State::position).collect();
    let is_between = |&at: &Position| at != maze.start() && !maze.finishes_at(at);
    cells.into_iter().filter(is_between).count()
}

/// Every state of every cell that someone working backwards might take for a stop.
fn states_on_paper(maze: &Maze) -> Vec<State> {
    let mut cells = plain::open_cells(maze);
    cells.extend(plain::reached(maze).into_iter().map(State::position));
    let mut states = Vec::new();
    for at in cells {
        states.push(State::new(at, None));
        let headings = maze.rules().headings.iter();
        states.extend(headings.map(|heading| State::new(at, Some(heading))));
    }
    states
}

/// A depth-first walk that takes the move nearest to the goal first, and no move twice.
fn walk_towards(maze: &Maze, goal: Position) -> Vec<State> {
    let mut walked = Vec::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![State::new(maze.start(), None)];
    while let Some(state) = waiting.pop() {
        walked.push(state);
        if maze.finishes_at(state.position()) {
            break;
        }
        let mut moves: Vec<_> = maze.legal_moves(state).collect();
        moves.retain(|made| seen.insert((state.position(), made.heading)));
        moves.sort_by_key(|made| {
            let distance = made.to.row.abs_diff(goal.row) + made.to.col.abs_diff(goal.col);
            (std::cmp::Reverse(distance), made.heading as u8)
        });
        waiting.extend(moves.iter().map(|made| made.state_after()));
    }
    walked
}

/// Whether every heading leads further in one direction, so that no route comes back.
fn is_one_way(rules: &Rules) -> bool {
    let leads_further = |down: isize, right: isize| {
        let gains = |heading: Heading| heading.step().0 * down + heading.step().1 * right > 0;
        rules.headings.iter().all(gains)
    };
    rules.edge != Edge::Wrap
        && (-2..=2).any(|down| (-2..=2).any(|right| leads_further(down, right)))
}
