//! All that a search does, a step for each state that it takes up.

use jumpmaze::Heading;
use jumpmaze::Maze;
use jumpmaze::Position;
use jumpmaze::State;

/// Enough for every state of a 100x100 city.
pub const MOST_STEPS: usize = 100_000;

/// A state that was put in the queue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub state: State,
    pub moves: u64,
    /// The place of the arrival that it came from.
    pub from: Option<usize>,
}

/// What becomes of one heading, from the state that was taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// It is the arrival at this place.
    Kept(usize),
    ThrownAway(Position),
    TurnForbidden,
    NoMove,
    /// The loop over the headings was left before it.
    NotTried,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Tries(Vec<(Heading, Fate)>),
    FindsGoal,
    /// The state was marked while it waited.
    Skips,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The place of the arrival that is taken from the queue.
    pub taken: usize,
    pub action: Action,
}

impl Step {
    pub fn tries(&self) -> &[(Heading, Fate)] {
        match &self.action {
            Action::Tries(tries) => tries,
            Action::FindsGoal | Action::Skips => &[],
        }
    }

    /// The places of the arrivals that it adds.
    pub fn kept(&self) -> impl Iterator<Item = usize> {
        self.tries().iter().filter_map(|&(_, fate)| match fate {
            Fate::Kept(place) => Some(place),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// As the program takes it to be.
    pub maze: Maze,
    /// In the order in which they were put in the queue; the start is the first.
    pub arrivals: Vec<Arrival>,
    pub steps: Vec<Step>,
    /// Whether the newest arrival is taken first, as from a stack.
    pub is_depth_first: bool,
    /// The place of the arrival on the goal that gives the answer.
    pub found: Option<usize>,
    /// Whether the search goes on after the last step that is written down.
    pub is_cut_short: bool,
}

impl Trace {
    /// With the start in the queue, and no step taken.
    pub(super) fn begin(maze: &Maze) -> Self {
        let start = Arrival {
            state: State::new(maze.start(), None),
            moves: 0,
            from: None,
        };
        Self {
            maze: maze.clone(),
            arrivals: vec![start],
            steps: Vec::new(),
            is_depth_first: false,
            found: None,
            is_cut_short: false,
        }
    }

    pub(super) fn keep(&mut self, state: State, moves: u64, from: usize) -> Fate {
        let from = Some(from);
        self.arrivals.push(Arrival { state, moves, from });
        Fate::Kept(self.arrivals.len() - 1)
    }

    /// The places of the arrivals from the start to the goal; empty if it was not found.
    pub fn route(&self) -> Vec<usize> {
        let backwards = std::iter::successors(self.found, |&place| self.arrivals[place].from);
        let mut route: Vec<usize> = backwards.collect();
        route.reverse();
        route
    }

    /// The places of the arrivals that wait after so many steps, the next to be taken first.
    pub fn queue_after(&self, steps: usize) -> Vec<usize> {
        let done = &self.steps[..steps];
        let added = done.iter().flat_map(Step::kept).count();
        let mut waits = vec![true; 1 + added];
        for step in done {
            waits[step.taken] = false;
        }
        let mut queue: Vec<usize> = (0..=added).filter(|&place| waits[place]).collect();
        if self.is_depth_first {
            queue.reverse();
        }
        queue
    }
}
