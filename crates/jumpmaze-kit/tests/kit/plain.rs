//! The measures of a puzzle, straight from their definitions and the reference search. Slow, and
//! sharing no code with the kit.

use std::collections::HashSet;

use jumpmaze::search::{self, StateSpace};
use jumpmaze::{Cell, Edge, Maze, Position, State};

/// A maze that starts from another state.
pub struct StartingAt<'m>(pub &'m Maze, pub State);

impl StateSpace for StartingAt<'_> {
    type State = State;

    fn start_state(&self) -> State {
        self.1
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_goal(state)
    }

    fn moves(&self, state: State, visit: impl FnMut(State)) {
        self.0.moves(state, visit);
    }

    fn state_count(&self) -> usize {
        self.0.state_count()
    }

    fn state_index(&self, state: State) -> usize {
        self.0.state_index(state)
    }
}

pub fn next_states(maze: &Maze, state: State) -> Vec<State> {
    let mut next = Vec::new();
    if !maze.is_goal(state) {
        maze.moves(state, |each| next.push(each));
    }
    next
}

pub fn reached(maze: &Maze) -> Vec<State> {
    search::breadth_first(maze)
        .map(|(state, _)| state)
        .collect()
}

pub fn route(maze: &Maze) -> Vec<State> {
    search::shortest_route(maze).unwrap_or_default()
}

pub fn shortest_routes(maze: &Maze) -> u64 {
    let count = search::count_shortest_routes(maze);
    count.to_u64().unwrap_or(u64::MAX)
}

pub fn traps(maze: &Maze) -> usize {
    let is_trap = |&state: &State| search::fewest_moves(&StartingAt(maze, state)).is_none();
    reached(maze).into_iter().filter(is_trap).count()
}

pub fn wrong_choices(maze: &Maze) -> usize {
    let route = route(maze);
    let others = |stop: usize| {
        let behind = stop.checked_sub(1).map(|before| route[before].position());
        let is_wrong = |next: &State| {
            maze.state_index(*next) != maze.state_index(route[stop + 1])
                && Some(next.position()) != behind
        };
        let next = next_states(maze, route[stop]);
        next.into_iter().filter(is_wrong).count()
    };
    (0..route.len().saturating_sub(1)).map(others).sum()
}

pub fn forced_opening(maze: &Maze) -> usize {
    let route = route(maze);
    let is_forced = |&stop: &usize| {
        let behind = stop.checked_sub(1).map(|before| route[before].position());
        next_states(maze, route[stop]).into_iter().all(|next| {
            maze.state_index(next) == maze.state_index(route[stop + 1])
                || Some(next.position()) == behind
        })
    };
    let stops = 0..route.len().saturating_sub(1);
    stops.take_while(is_forced).count()
}

pub fn forced_ending(maze: &Maze) -> usize {
    let route = route(maze);
    let is_rival = |stop: usize, from: Position, arrival: State| {
        let is_taken = from == route[stop - 1].position() && arrival == route[stop];
        let can_go_on = route.get(stop + 1).is_none_or(|onward| {
            from != onward.position() && next_states(maze, arrival).contains(onward)
        });
        arrival.position() == route[stop].position() && !is_taken && can_go_on
    };
    let is_forced = |&stop: &usize| {
        reached(maze).into_iter().all(|from| {
            let mut arrivals = next_states(maze, from).into_iter();
            !arrivals.any(|arrival| is_rival(stop, from.position(), arrival))
        })
    };
    (1..route.len()).rev().take_while(is_forced).count()
}

fn number(maze: &Maze, at: Position) -> Option<u32> {
    match maze.grid().cell(at) {
        Cell::Number(number) | Cell::Arrow(number, _) => Some(number),
        _ => None,
    }
}

pub fn open_cells(maze: &Maze) -> Vec<Position> {
    let positions = maze.grid().positions();
    positions.filter(|&at| number(maze, at).is_some()).collect()
}

pub fn cells_out_of_reach(maze: &Maze) -> usize {
    let reached: HashSet<Position> = reached(maze).into_iter().map(State::position).collect();
    let cells = open_cells(maze).into_iter();
    cells.filter(|at| !reached.contains(at)).count()
}

/// Of rules that remember a heading.
pub fn states(maze: &Maze) -> Vec<State> {
    let mut states = vec![maze.start_state()];
    for at in open_cells(maze) {
        for heading in maze.rules().headings.iter() {
            let (down, right) = heading.step();
            let row = at.row.checked_add_signed(-down);
            let col = at.col.checked_add_signed(-right);
            let comes_from_inside = row.is_some_and(|row| row < maze.grid().rows())
                && col.is_some_and(|col| col < maze.grid().cols());
            if comes_from_inside || maze.rules().edge == Edge::Wrap {
                states.push(State::new(at, Some(heading)));
            }
        }
    }
    states
}

pub fn largest_cluster(maze: &Maze) -> usize {
    let mut cells = open_cells(maze);
    cells.retain(|&at| !maze.finishes_at(at));
    let jumps = |from, to| {
        let mut headings = maze.rules().headings.iter();
        headings.any(|heading| maze.landing(from, heading) == Some(to))
    };
    let are_linked = |one, other| {
        number(maze, one) == number(maze, other) && (jumps(one, other) || jumps(other, one))
    };
    let mut largest = 1;
    while let Some(first) = cells.pop() {
        let mut cluster = vec![first];
        while let Some(place) = cells
            .iter()
            .position(|&at| cluster.iter().any(|&member| are_linked(at, member)))
        {
            cluster.push(cells.remove(place));
        }
        largest = largest.max(cluster.len());
    }
    largest
}
