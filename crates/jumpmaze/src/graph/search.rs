//! The one search loop.

use std::collections::VecDeque;

use super::marks::Marks;
use super::{Direction, Graph, Link};
use crate::maze::state::State;

/// Enough waiting arrivals for most of the small searches, of which a test set takes millions.
const FIRST_ROOM: usize = 32;

/// How a search walks. Which states it takes to be the same is up to its [`Marks`].
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// Which waiting arrival is taken next.
    pub frontier: Frontier,
    /// When the search is over.
    pub end: End,
    /// Whether the other directions from a state are left untried, after one that had this fate.
    pub breaks_after: Option<fn(Fate) -> bool>,
    /// It is cut short once it has taken so many arrivals.
    pub max_steps: usize,
}

impl Policy {
    /// Finds a cheapest route, given marks that are [`Distances`](super::Distances).
    pub const RIGHT: Self = Self {
        frontier: Frontier::Nearest,
        end: End::AtFirstGoal,
        breaks_after: None,
        max_steps: usize::MAX,
    };

    /// The same, but it goes on to every state that a route can reach.
    pub const EXHAUSTIVE: Self = Self {
        end: End::WhenEmpty,
        ..Self::RIGHT
    };
}

/// Which waiting arrival is taken next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    /// The nearest, and of those the oldest. Where all moves cost the same, this is a queue.
    Nearest,
    /// The oldest.
    Queue,
    /// The same, but a move that costs nothing goes to the front.
    Deque,
    /// The newest.
    Stack,
}

/// When a search is over. It never goes on from a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// When it takes a goal, or nothing waits.
    AtFirstGoal,
    /// When nothing waits. It keeps the nearest goal.
    WhenEmpty,
    /// As the first, but a frontier of one arrival is taken to be empty.
    WhenOneIsLeft,
}

/// A state that was put in the frontier. Arrivals are numbered from 0 in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// What was reached.
    pub state: State,
    /// The cost of the route to it.
    pub distance: u64,
    /// The number of the arrival that it came from, unless it is a start.
    pub from: Option<usize>,
    /// The direction of the move from there.
    pub direction: Option<Direction>,
}

/// What is done with an arrival that is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Its moves are tried.
    Expands,
    /// It is on a goal.
    FindsGoal,
    /// Its state was marked while it waited.
    Skips,
}

/// What becomes of one direction from the state that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is the arrival of this number.
    Kept(usize),
    /// It leads to this state, which is marked.
    ThrownAway(State),
    /// See [`Link::Forbidden`].
    Forbidden,
    /// See [`Link::Blocked`].
    Blocked,
    /// The loop over the directions was left before it.
    NotTried,
}

/// Is told what a search does. `()` ignores it all, and a `Vec` keeps the arrivals.
#[allow(unused_variables)]
pub trait Observer {
    /// An arrival is put in the frontier.
    fn queued(&mut self, arrival: Arrival) {}

    /// The arrival of this number is taken out, with the distance that the marks give it.
    fn taken(&mut self, number: usize, state: State, distance: u64, action: Action) {}

    /// One direction from it has been dealt with.
    fn tried(&mut self, direction: Direction, fate: Fate) {}
}

impl Observer for () {}

impl Observer for Vec<Arrival> {
    fn queued(&mut self, arrival: Arrival) {
        self.push(arrival);
    }
}

/// How a search ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// The number of the arrival on a goal that gives the answer.
    pub goal: Option<usize>,
    /// Its distance.
    pub distance: Option<u64>,
    /// Whether it ran into [`Policy::max_steps`].
    pub is_cut_short: bool,
}

#[derive(Clone, Copy)]
struct Waiting {
    number: usize,
    state: State,
    distance: u64,
}

/// The arrivals that wait.
struct Pending {
    frontier: Frontier,
    waiting: VecDeque<Waiting>,
    queued: usize,
}

impl Pending {
    /// Returns the arrival's number.
    #[inline(always)]
    fn push(&mut self, arrival: Arrival, is_free: bool, observer: &mut impl Observer) -> usize {
        let Arrival {
            state, distance, ..
        } = arrival;
        let number = self.queued;
        let new = Waiting {
            number,
            state,
            distance,
        };
        let is_no_farther = |old: &Waiting| old.distance <= distance;
        if self.frontier == Frontier::Deque && is_free {
            self.waiting.push_front(new);
        } else if self.frontier != Frontier::Nearest
            || self.waiting.back().is_none_or(is_no_farther)
        {
            self.waiting.push_back(new);
        } else {
            let place = self.waiting.partition_point(is_no_farther);
            self.waiting.insert(place, new);
        }
        self.queued += 1;
        observer.queued(arrival);
        number
    }

    #[inline]
    fn pop(&mut self) -> Option<Waiting> {
        match self.frontier {
            Frontier::Nearest | Frontier::Queue | Frontier::Deque => self.waiting.pop_front(),
            Frontier::Stack => self.waiting.pop_back(),
        }
    }
}

/// Searches a graph from its starts.
pub fn search(
    graph: &impl Graph,
    policy: Policy,
    marks: &mut impl Marks,
    observer: &mut impl Observer,
) -> Found {
    let mut pending = Pending {
        frontier: policy.frontier,
        waiting: VecDeque::with_capacity(FIRST_ROOM),
        queued: 0,
    };
    for state in graph.starts().filter(|&state| marks.admit_start(state)) {
        pending.push(
            Arrival {
                state,
                distance: 0,
                from: None,
                direction: None,
            },
            false,
            observer,
        );
    }

    let mut found = Found::default();
    for step in 0.. {
        let Some(taken) = pending.pop() else { break };
        if policy.end == End::WhenOneIsLeft && step > 0 && pending.waiting.is_empty() {
            break;
        }
        if step == policy.max_steps {
            found.is_cut_short = true;
            break;
        }

        let Waiting { number, state, .. } = taken;
        let Some(distance) = marks.take(state, taken.distance) else {
            observer.taken(number, state, taken.distance, Action::Skips);
            continue;
        };
        if graph.ends_at(state) {
            observer.taken(number, state, distance, Action::FindsGoal);
            if found.distance.is_none_or(|best| distance < best) {
                found.goal = Some(number);
                found.distance = Some(distance);
            }
            if policy.end == End::WhenEmpty {
                continue;
            }
            break;
        }

        observer.taken(number, state, distance, Action::Expands);
        let mut has_left_loop = false;
        graph.links(
            state,
            #[inline(always)]
            |direction, link| {
                let fate = match link {
                    _ if has_left_loop => Fate::NotTried,
                    Link::Blocked => Fate::Blocked,
                    Link::Forbidden => {
                        marks.forbidden(state, direction);
                        Fate::Forbidden
                    }
                    Link::To { state: next, cost } => {
                        let arrival = Arrival {
                            state: next,
                            distance: distance + u64::from(cost),
                            from: Some(number),
                            direction: Some(direction),
                        };
                        if marks.admit(state, next, arrival.distance) {
                            Fate::Kept(pending.push(arrival, cost == 0, observer))
                        } else {
                            Fate::ThrownAway(next)
                        }
                    }
                };
                has_left_loop |= policy.breaks_after.is_some_and(|breaks| breaks(fate));
                observer.tried(direction, fate);
            },
        );
    }
    found
}
