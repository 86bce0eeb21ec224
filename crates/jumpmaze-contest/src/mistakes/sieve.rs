//! Whether an input shows a near miss, found without a search wherever that can be done.

use std::sync::OnceLock;

use jumpmaze::graph::{Arrival, Distances, Policy};
use jumpmaze::search::StateSpace;
use jumpmaze::{Answer, Heading, Maze, State, graph};

use super::catalogue::Form;
use super::flaw::{Flaw, MarkKey, Search, TurnFlaw};
use super::moves::WrongGraph;
use super::predict::{Prepared, WrongProgram};
use crate::problem::Input;

/// A near miss, as one program for each order of headings in which it must show.
pub(super) struct Target {
    pub form: Form,
    pub programs: Vec<WrongProgram>,
}

pub(super) fn is_ruled_out_by_route(flaw: Flaw) -> bool {
    matches!(
        flaw,
        Flaw::Turn(TurnFlaw {
            is_allowed: false,
            ..
        }) | Flaw::Search(Search {
            marks: MarkKey::Shared(..),
            ..
        })
    )
}

/// The right search of an input's first case.
struct Searched<'i> {
    distances: Distances<'i>,
    /// Every move of every shortest route, the earliest first.
    shortest: Vec<(State, State)>,
}

/// An input, with what is needed to see without a search that most near misses leave it alone.
pub(super) struct Sieve<'i> {
    pub prepared: Prepared<'i>,
    route: OnceLock<Vec<State>>,
    searched: OnceLock<Searched<'i>>,
}

impl<'i> Sieve<'i> {
    pub fn new(input: &'i Input) -> Self {
        Self {
            prepared: Prepared::new(input),
            route: OnceLock::new(),
            searched: OnceLock::new(),
        }
    }

    pub fn shows(&self, target: &Target) -> bool {
        !self.route_survives(target.form.flaw)
            && target
                .programs
                .iter()
                .all(|program| program.fails_prepared(&self.prepared))
    }

    /// Nearly always what [`Self::shows`] says, and far quicker where that takes a search in every
    /// order of headings. It is for guiding a climb.
    pub fn seems_to_show(&self, target: &Target) -> bool {
        let flaw = target.form.flaw;
        let input = self.prepared.input;
        if !is_ruled_out_by_route(flaw)
            || input.cases.len() > 1
            || !matches!(input.answers[0], Answer::Moves(1..))
        {
            return self.shows(target);
        }
        let maze = self.maze();
        let Searched {
            distances,
            shortest,
        } = self.searched();
        let distance = |state| distances.get(state).unwrap_or(u64::MAX);
        let is_lost = |from: State, to: State| match flaw {
            Flaw::Turn(turn) => {
                (from.heading(), to.heading()) == (Some(turn.last), Some(turn.next))
            }
            Flaw::Search(Search {
                marks: MarkKey::Shared(first, second),
                ..
            }) => {
                let rival = match from.heading() {
                    Some(heading) if heading == first => second,
                    Some(heading) if heading == second => first,
                    _ => return false,
                };
                distance(State::new(from.position(), Some(rival))) < distance(from)
            }
            _ => false,
        };
        let mut reached = vec![maze.start_state()];
        for &(from, to) in shortest {
            // What was reached last is the likeliest to be left next.
            if !is_lost(from, to) && reached.iter().rev().any(|&state| state == from) {
                if maze.is_goal(to) {
                    return false;
                }
                if !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        true
    }

    fn searched(&self) -> &Searched<'i> {
        self.searched.get_or_init(|| {
            let (maze, right) = (self.maze(), self.right_moves());
            let mut distances = Distances::new(maze);
            let mut arrivals = Vec::new();
            let fewest =
                graph::search(&right, Policy::RIGHT, &mut distances, &mut arrivals).distance;
            arrivals.retain(|arrival| Some(arrival.distance) <= fewest);

            let mut leads_on = vec![false; maze.states()];
            let mut shortest = Vec::new();
            for &Arrival {
                state, distance, ..
            } in arrivals.iter().rev()
            {
                leads_on[maze.number_of(state)] = maze.is_goal(state);
                right.moves(state, |to| {
                    if leads_on[maze.number_of(to)] && distances.get(to) == Some(distance + 1) {
                        leads_on[maze.number_of(state)] = true;
                        shortest.push((state, to));
                    }
                });
            }
            shortest.reverse();
            Searched {
                distances,
                shortest,
            }
        })
    }

    fn maze(&self) -> &'i Maze {
        &self.prepared.input.cases[0]
    }

    fn right_moves(&self) -> WrongGraph<'_> {
        WrongGraph::new(self.maze(), &self.prepared.landings[0], &[], &Heading::ALL).unwatched()
    }

    /// A flaw that only takes routes away changes nothing if one shortest route is left.
    pub fn route_survives(&self, flaw: Flaw) -> bool {
        if !is_ruled_out_by_route(flaw)
            || self.prepared.input.cases.len() > 1
            || self.maze().rules().question == jumpmaze::Question::CountRoutes
        {
            return false;
        }
        let route = self
            .route
            .get_or_init(|| graph::cheapest_route(&self.right_moves()).unwrap_or_default());
        let is_lost = |(moves, pair): (usize, &[State])| {
            let (Some(arrival), Some(next)) = (pair[0].heading(), pair[1].heading()) else {
                return false;
            };
            match flaw {
                Flaw::Turn(turn) => (turn.last, turn.next) == (arrival, next),
                Flaw::Search(Search {
                    marks: MarkKey::Shared(first, second),
                    ..
                }) => {
                    arrival == first && self.can_be_displaced(pair[0], moves, second, next)
                        || arrival == second && self.can_be_displaced(pair[0], moves, first, next)
                }
                _ => true,
            }
        };
        !route.windows(2).enumerate().any(is_lost)
    }

    /// Whether an arrival by `rival` can come as soon as this one, and not go on by `next`.
    fn can_be_displaced(
        &self,
        arrival: State,
        moves: usize,
        rival: Heading,
        next: Heading,
    ) -> bool {
        let maze = self.maze();
        if maze.rules().headings_after(Some(rival)).contains(next) {
            return false;
        }
        let rival = State::new(arrival.position(), Some(rival));
        self.searched()
            .distances
            .get(rival)
            .is_some_and(|distance| distance <= moves as u64)
    }
}
