//! Small variations of the reference search, for the mistakes that no change of rules expresses.

use std::collections::VecDeque;

use jumpmaze::search::{self, StateSpace};
use jumpmaze::{Cell, Heading, Maze, Position, State};

/// What a wrong search makes of one case.
pub enum Outcome {
    Moves(Option<u64>),
    Word(String),
    Fails,
    Unknown,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Walk {
    Queue,
    Stack,
    Recursion,
}

/// Which of a cell's visited marks a move tests and sets.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    /// The right one.
    NewHeading,
    Cell,
    PreviousHeading,
    TestNewSetPrevious,
}

/// Marks that are never set let a search go on until its queue overflows, and a hundred searches
/// of a large grid take long. Past this many steps nothing is claimed.
const MOST_STEPS: usize = 12_000;

pub fn with_marks(
    maze: &Maze,
    order: &[Heading],
    walk: Walk,
    marks: Marks,
    start_is_marked: bool,
) -> Outcome {
    let (grid, remembers) = (maze.grid(), maze.rules().remembers_heading());
    let bit = |heading: Option<Heading>| {
        if marks == Marks::Cell || !remembers {
            1
        } else {
            1u16 << heading.map_or(8, |heading| heading as u8)
        }
    };
    let mut marked = vec![0u16; grid.cell_count()];
    marked[grid.index(maze.start())] = if !start_is_marked {
        0
    } else if marks == Marks::NewHeading {
        bit(None)
    } else {
        u16::MAX
    };
    let mut pending = VecDeque::from([(maze.start_state(), 0)]);
    // Each cell is left many times, and finding its moves is most of the work.
    let mut landings: Vec<Option<[Option<State>; 8]>> = vec![None; grid.cell_count()];
    let steps_a_cell = if walk == Walk::Recursion { 80 } else { 16 };
    for _ in 0..MOST_STEPS.min(grid.cell_count() * steps_a_cell) {
        let Some((state, moves)) = (if walk == Walk::Queue {
            pending.pop_front()
        } else {
            pending.pop_back()
        }) else {
            return Outcome::Moves(None);
        };
        if maze.is_goal(state) {
            return Outcome::Moves(Some(moves));
        }
        // Recursion marks a state when it gets there, and the others when they first see it.
        if walk == Walk::Recursion && moves > 0 {
            let cell = &mut marked[grid.index(state.position())];
            if *cell & bit(state.heading()) != 0 {
                continue;
            }
            *cell |= bit(state.heading());
        }
        let allowed = maze.rules().headings_after(state.heading());
        let landing = |place: usize| {
            Some(State::new(
                maze.landing(state.position(), *order.get(place)?)?,
                Some(order[place]),
            ))
        };
        let moves_here = landings[grid.index(state.position())]
            .get_or_insert_with(|| std::array::from_fn(landing));
        for &next in moves_here.iter().flatten().filter(|next| {
            next.heading()
                .is_some_and(|heading| allowed.contains(heading))
        }) {
            let (to, new, previous) = (next.position(), bit(next.heading()), bit(state.heading()));
            let (tested, set) = match marks {
                _ if walk == Walk::Recursion => (new, 0),
                Marks::NewHeading | Marks::Cell => (new, new),
                Marks::PreviousHeading => (previous, previous),
                Marks::TestNewSetPrevious => (new, previous),
            };
            if marked[grid.index(to)] & tested == 0 {
                marked[grid.index(to)] |= set;
                pending.push_back((next, moves + 1));
            }
        }
    }
    Outcome::Unknown
}

/// A maze whose moves end somewhere else.
struct Relanded<'m, F>(&'m Maze, F);

impl<F: Fn(Position, Heading) -> Option<Position>> StateSpace for Relanded<'_, F> {
    type State = State;

    fn start_state(&self) -> State {
        self.0.start_state()
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_goal(state)
    }

    fn moves(&self, state: State, visit: impl FnMut(State)) {
        let headings = self.0.rules().headings_after(state.heading()).iter();
        headings
            .filter_map(|heading| {
                Some(State::new(
                    self.1(state.position(), heading)?,
                    Some(heading),
                ))
            })
            .for_each(visit);
    }

    fn state_count(&self) -> usize {
        self.0.state_count()
    }

    fn state_index(&self, state: State) -> usize {
        self.0.state_index(state)
    }
}

pub fn with_landing(
    maze: &Maze,
    landing: impl Fn(Position, Heading) -> Option<Position>,
) -> Outcome {
    Outcome::Moves(search::fewest_moves(&Relanded(maze, landing)))
}

/// Each coordinate is held to the grid on its own, so a diagonal slides along the wall.
fn clamp(maze: &Maze, from: Position, heading: Heading, length: u32) -> Position {
    let along = |at: usize, step: isize, size: usize| {
        (at as i64 + step as i64 * i64::from(length)).clamp(0, size as i64 - 1) as usize
    };
    let (down, right) = heading.step();
    Position::new(
        along(from.row, down, maze.grid().rows()),
        along(from.col, right, maze.grid().cols()),
    )
}

pub fn clamped(maze: &Maze, from: Position, heading: Heading) -> Option<Position> {
    let Cell::Number(length) = maze.grid().cell(from) else {
        return None;
    };
    Some(clamp(maze, from, heading, length))
}

pub fn unchained(maze: &Maze, from: Position, heading: Heading) -> Option<Position> {
    let made = maze.make_move(from, heading)?;
    Some(made.flights.first().map_or(made.to, |flight| flight.to))
}

pub fn fired_in_flight(maze: &Maze, from: Position, heading: Heading) -> Option<Position> {
    let (mut at, mut left) = (from, 1);
    while left > 0 && clamp(maze, at, heading, 1) != at {
        at = clamp(maze, at, heading, 1);
        left = if let Cell::Spring(power) = maze.grid().cell(at) {
            power
        } else {
            left - 1
        };
    }
    Some(at)
}

pub fn counting_throws(maze: &Maze, order: &[Heading], relaxes: bool) -> Outcome {
    let grid = maze.grid();
    let mut costs = vec![None; grid.cell_count()];
    costs[grid.index(maze.start())] = Some(0);
    let mut queue = VecDeque::from([(maze.start(), 0)]);
    while let Some((at, cost)) = queue.pop_front() {
        for made in order
            .iter()
            .filter_map(|&heading| maze.make_move(at, heading))
        {
            let cost = cost + 1 + made.flights.len() as u64;
            let known = &mut costs[grid.index(made.to)];
            if known.is_none_or(|known| relaxes && cost < known) {
                *known = Some(cost);
                queue.push_back((made.to, cost));
            }
        }
    }
    Outcome::Moves(maze.goal().and_then(|goal| costs[grid.index(goal)]))
}
