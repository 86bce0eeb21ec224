//! A wrong program's search: the one search, with the policy and the marks that its flaws give.

use jumpmaze::State;
use jumpmaze::graph::{Direction, Distances, End, Fate, Frontier, Marks, Policy, Seen};

use super::flaw::{Break, Flaw, Walk};
use super::marks::WrongMarks;
use super::moves::WrongGraph;

/// Marks that are never set let a search go on until its queue overflows, and a hundred searches
/// of a large grid take long. Past this many steps nothing is claimed.
pub(super) const MAX_PREDICTED_STEPS: usize = 12_000;

/// The marks of one search or another.
pub(super) enum AnyMarks<'a> {
    Seen(Seen<'a>),
    Distances(Distances<'a>),
    Wrong(WrongMarks<'a>),
}

impl WrongGraph<'_> {
    /// How the program searches. One that may never end is cut short after `max_steps`, or sooner
    /// on a small grid.
    pub fn policy_and_marks(&self, max_steps: usize) -> (Policy, AnyMarks<'_>) {
        let seen = || AnyMarks::Seen(Seen::new(self.maze));
        for flaw in self.flaws {
            match *flaw {
                Flaw::Search(search) => {
                    let steps_a_cell = if search.walk.marks_on_leaving() {
                        80
                    } else {
                        16
                    };
                    let layers = self
                        .maze
                        .count_left(State::new(self.maze.start(), None))
                        .map_or(1, |full| full as usize + 1);
                    let max_steps =
                        max_steps.min(self.maze.grid().cell_count() * layers * steps_a_cell);
                    let policy = Policy {
                        max_steps,
                        ..policy(search.walk, self.maze.rules().has_costs())
                    };
                    return (policy, AnyMarks::Wrong(WrongMarks::new(self, search)));
                }
                Flaw::ThrowsCount { relaxes } => {
                    let policy = Policy {
                        frontier: Frontier::Queue,
                        ..Policy::EXHAUSTIVE
                    };
                    let distances = || AnyMarks::Distances(Distances::new(self.maze));
                    return (policy, if relaxes { distances() } else { seen() });
                }
                Flaw::StopsAtFirstGoal => {
                    let policy = Policy {
                        frontier: Frontier::Queue,
                        max_steps,
                        ..Policy::RIGHT
                    };
                    return (policy, AnyMarks::Distances(Distances::new(self.maze)));
                }
                _ => {}
            }
        }
        if self.maze.as_classic().is_some() {
            return (Policy::RIGHT, seen());
        }
        (
            Policy {
                max_steps,
                ..Policy::RIGHT
            },
            AnyMarks::Distances(Distances::new(self.maze)),
        )
    }
}

fn policy(walk: Walk, has_costs: bool) -> Policy {
    let mut policy = Policy {
        frontier: Frontier::Queue,
        ..Policy::RIGHT
    };
    match walk {
        Walk::Queue if has_costs => policy.frontier = Frontier::Nearest,
        Walk::Queue | Walk::IgnoringCosts | Walk::Overwriting => {}
        Walk::Deque => policy.frontier = Frontier::Deque,
        Walk::Stack | Walk::Recursion => policy.frontier = Frontier::Stack,
        Walk::RecursionKeepingBest => {
            policy.frontier = Frontier::Stack;
            policy.end = End::WhenEmpty;
        }
        Walk::EndingEarly => policy.end = End::WhenOneIsLeft,
        Walk::Breaking(place) => {
            policy.breaks_after = Some(match place {
                Break::AtEdge => |fate| fate == Fate::Blocked,
                Break::AtMark => |fate| matches!(fate, Fate::ThrownAway(_)),
                Break::AtForbiddenTurn => |fate| fate == Fate::Forbidden,
                Break::AfterOneMove => |fate| matches!(fate, Fate::Kept(_)),
            });
        }
    }
    policy
}

impl Marks for AnyMarks<'_> {
    fn admit_start(&mut self, state: State) -> bool {
        match self {
            Self::Wrong(marks) => marks.admit_start(state),
            Self::Seen(_) | Self::Distances(_) => self.admit(state, state, 0),
        }
    }

    #[inline(always)]
    fn admit(&mut self, from: State, to: State, distance: u64) -> bool {
        match self {
            Self::Seen(marks) => marks.admit(from, to, distance),
            Self::Distances(marks) => marks.admit(from, to, distance),
            Self::Wrong(marks) => marks.admit(from, to, distance),
        }
    }

    #[inline]
    fn take(&mut self, state: State, distance: u64) -> Option<u64> {
        match self {
            // A queue takes up an arrival even if a nearer one has come since.
            Self::Seen(_) | Self::Distances(_) => Some(distance),
            Self::Wrong(marks) => marks.take(state, distance),
        }
    }

    #[inline]
    fn forbidden(&mut self, from: State, direction: Direction) {
        if let Self::Wrong(marks) = self {
            marks.forbidden(from, direction);
        }
    }
}
