//! The tuned search of any maze that is not classic.
//!
//! It is Dijkstra's search, on a deque unless the moves have two costs above 0. Three things keep
//! it near linear in the cells, where the plain search is not:
//!
//! - Having spent less never hurts. So an arrival is dropped if another on its cell is no farther
//!   and has spent no more, and there is one record a cell however large the count is.
//! - A line ends at a cell that has as good an arrival as the line's own start, since the line from
//!   there covers the rest.
//! - A letter's teleports are listed again only for an arrival that has spent less.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::graph::{Graph, Link};
use crate::maze::Maze;
use crate::maze::move_table::MoveTable;
use crate::maze::state::State;
use crate::maze::strides::Stride;
use crate::rules::moves::{MoveGroup, Pattern};
use crate::rules::{Edge, Finish};
use crate::statement::Role;

const NO_ARRIVAL: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Arrival {
    distance: u64,
    state: State,
    /// The place in the trail of the arrival that it came from.
    from: usize,
}

/// All zeros for a cell that has had no arrival, so that a new table costs no time.
#[derive(Default)]
struct Records {
    /// Of the queued arrival that has spent least, and is the nearest of those.
    distance: Vec<u64>,
    /// The `reserve` of that arrival.
    queued: Vec<u32>,
    /// The greatest `reserve` of an arrival that was taken.
    taken: Vec<u32>,
}

/// Above 0, and greater for a state that has spent less.
#[inline]
fn reserve(state: State) -> u32 {
    u32::MAX - u32::from(state.spent())
}

/// Nearest first. A deque is enough while each arrival belongs at one of its ends.
#[derive(Default)]
struct Frontier {
    deque: VecDeque<Arrival>,
    /// The others, by distance and place in `parked`.
    heap: BinaryHeap<Reverse<(u64, usize)>>,
    parked: Vec<Arrival>,
}

impl Frontier {
    #[inline]
    fn push(&mut self, arrival: Arrival) {
        if self
            .deque
            .back()
            .is_none_or(|last| last.distance <= arrival.distance)
        {
            self.deque.push_back(arrival);
        } else if arrival.distance <= self.deque[0].distance {
            self.deque.push_front(arrival);
        } else {
            self.heap
                .push(Reverse((arrival.distance, self.parked.len())));
            self.parked.push(arrival);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Arrival> {
        match self.heap.peek() {
            Some(&Reverse((distance, place)))
                if self
                    .deque
                    .front()
                    .is_none_or(|first| distance < first.distance) =>
            {
                self.heap.pop();
                Some(self.parked[place])
            }
            _ => self.deque.pop_front(),
        }
    }
}

pub(crate) struct Search<'m> {
    maze: &'m Maze,
    records: Records,
    frontier: Frontier,
    /// The arrivals that were taken, if a route is wanted.
    trail: Option<Vec<Arrival>>,
}

impl<'m> Search<'m> {
    fn new(maze: &'m Maze, starts: impl Iterator<Item = State>) -> Self {
        let slots = maze.slots();
        let records = Records {
            distance: vec![0; slots],
            queued: vec![0; slots],
            taken: vec![0; slots],
        };
        let mut search = Self {
            maze,
            records,
            frontier: Frontier::default(),
            trail: None,
        };
        starts.for_each(|state| search.offer(state, 0, NO_ARRIVAL));
        search
    }

    pub fn least_cost(maze: &'m Maze) -> Option<u64> {
        let goal = Self::new(maze, maze.starts()).run(true, |_, _| {});
        goal.map(|goal| goal.distance)
    }

    /// The states of a cheapest route from any of these.
    pub fn route(maze: &'m Maze, starts: impl Iterator<Item = State>) -> Option<Vec<State>> {
        let mut search = Self {
            trail: Some(Vec::new()),
            ..Self::new(maze, starts)
        };
        let goal = search.run(true, |_, _| {})?;
        let trail = search.trail.unwrap_or_default();
        let backwards =
            std::iter::successors(Some(goal), |arrival| trail.get(arrival.from).copied());
        let mut states: Vec<State> = backwards.map(|arrival| arrival.state).collect();
        states.reverse();
        Some(states)
    }

    /// Calls `visit` for arrivals on every cell that a route can reach, nearest first.
    pub fn everywhere(maze: &'m Maze, visit: impl FnMut(State, u64)) {
        Self::new(maze, maze.starts()).run(false, visit);
    }

    /// Whether this state's cell has had an arrival that is at least as good.
    #[inline]
    fn is_beaten(&self, state: State, distance: u64) -> bool {
        let (slot, records) = (self.maze.slot_of(state), &self.records);
        records.taken[slot] >= reserve(state)
            || records.queued[slot] >= reserve(state) && records.distance[slot] <= distance
    }

    #[inline]
    fn offer(&mut self, state: State, distance: u64, from: usize) {
        if self.is_beaten(state, distance) {
            return;
        }
        let slot = self.maze.slot_of(state);
        if self.records.queued[slot] <= reserve(state) {
            self.records.queued[slot] = reserve(state);
            self.records.distance[slot] = distance;
        }
        self.frontier.push(Arrival {
            distance,
            state,
            from,
        });
    }

    #[inline]
    fn follow(&mut self, link: Link, distance: u64, from: usize) {
        if let Link::To { state, cost } = link {
            self.offer(state, distance + u64::from(cost), from);
        }
    }

    fn run(&mut self, stops_at_goal: bool, mut visit: impl FnMut(State, u64)) -> Option<Arrival> {
        let maze = self.maze;
        let table = MoveTable::new(maze);
        let strides = strides(maze);
        let walks_by_table = maze.rules().moves.is_empty() && strides.is_empty();
        let has_teleports = maze
            .rules()
            .legend()
            .has_any(|role| matches!(role, Role::Teleport(_)));
        let mut teleported = vec![0; maze.rules().legend().signs().len()];

        while let Some(
            arrival @ Arrival {
                distance, state, ..
            },
        ) = self.frontier.pop()
        {
            let taken = &mut self.records.taken[maze.slot_of(state)];
            if *taken >= reserve(state) {
                continue;
            }
            *taken = reserve(state);
            visit(state, distance);
            let at = state.position();
            if maze.finishes_at(at) {
                if stops_at_goal {
                    return Some(arrival);
                }
                continue;
            }
            let number = self.trail.as_mut().map_or(NO_ARRIVAL, |trail| {
                trail.push(arrival);
                trail.len() - 1
            });

            if walks_by_table {
                maze.heading_links(
                    state,
                    |at, heading| table.landing(at, heading),
                    |_, link| self.follow(link, distance, number),
                );
            }
            for stride in &strides {
                maze.stops(at, stride, |to, steps_left| {
                    let link = maze.enter(state, stride.direction, to, stride.cost, stride.spends);
                    self.follow(link, distance, number);
                    // No line goes on from the goal.
                    steps_left > 0
                        && !(self.is_beaten(state.moved_to(to), distance)
                            && maze.most_steps(to, stride) >= steps_left
                            && !maze.finishes_at(to))
                });
            }
            // A teleport keeps the last heading, so where that matters each arrival has its own.
            if has_teleports
                && let Some(sign) = maze.grid().cell(at).sign()
                && (teleported[sign] < reserve(state)
                    || maze.slots() > maze.grid().cell_count() + 1)
            {
                teleported[sign] = reserve(state);
                maze.teleport_links(state, |_, link| self.follow(link, distance, number));
            }
        }
        None
    }
}

/// Every move of the maze but its teleports, or none if they cannot be listed so.
pub(super) fn strides(maze: &Maze) -> Vec<Stride> {
    match &maze.rules().moves[..] {
        [] if takes_plain_steps(maze) => {
            maze.strides_of(&[MoveGroup::of(Pattern::Headings(maze.rules().headings))])
        }
        groups => maze.strides_of(groups),
    }
}

/// Then listed steps are the same moves, and quicker.
fn takes_plain_steps(maze: &Maze) -> bool {
    let rules = maze.rules();
    // Round a grid of one row, a step comes back to its own cell.
    rules.steps_freely()
        && rules.finish != Finish::Exit
        && rules.edge != Edge::Wrap
        && !maze.grid().may_have_springs_or_arrows()
}
