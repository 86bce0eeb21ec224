//! Whether an input shows a near miss, found without a search wherever that can be done.

use std::cell::OnceCell;

use jumpmaze::Answer;
use jumpmaze::Heading;
use jumpmaze::Maze;
use jumpmaze::State;
use jumpmaze::search::StateSpace;
use jumpmaze::search::{self};

use super::catalogue::Form;
use super::flaw::Flaw;
use super::flaw::Marks;
use super::flaw::Search;
use super::flaw::TurnFlaw;
use super::moves::WrongMoves;
use super::predict::Prepared;
use super::predict::WrongProgram;
use crate::contest::problem::Input;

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
            marks: Marks::Shared(..),
            ..
        })
    )
}

struct Shortest {
    /// Every move of every shortest route, the earliest first.
    moves: Vec<(State, State)>,
    /// By state, the fewest moves to it, as far as the goal.
    distances: Vec<u64>,
}

/// An input, with what is needed to see without a search that most near misses leave it alone.
pub(super) struct Probe<'i> {
    pub prepared: Prepared<'i>,
    route: OnceCell<Vec<State>>,
    /// By state, the fewest moves to it.
    distances: OnceCell<Vec<u64>>,
    shortest: OnceCell<Shortest>,
}

impl<'i> Probe<'i> {
    pub fn new(input: &'i Input) -> Self {
        Self {
            prepared: Prepared::new(input),
            route: OnceCell::new(),
            distances: OnceCell::new(),
            shortest: OnceCell::new(),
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
        let Shortest { moves, distances } = self.shortest();
        let distance = |state: State| distances[maze.state_index(state)];
        let is_lost = |from: State, to: State| match flaw {
            Flaw::Turn(turn) => {
                (from.heading(), to.heading()) == (Some(turn.last), Some(turn.next))
            }
            Flaw::Search(Search {
                marks: Marks::Shared(first, second),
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
        for &(from, to) in moves {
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

    fn distances(&self) -> &[u64] {
        self.distances.get_or_init(|| {
            let maze = self.maze();
            let mut distances = vec![u64::MAX; maze.state_count()];
            for (state, moves) in search::breadth_first(&self.right_moves()) {
                distances[maze.state_index(state)] = moves;
            }
            distances
        })
    }

    fn shortest(&self) -> &Shortest {
        self.shortest.get_or_init(|| {
            let maze = self.maze();
            let space = self.right_moves();
            let mut met = Vec::new();
            let mut fewest = u64::MAX;
            let mut distances = vec![u64::MAX; maze.state_count()];
            for (state, moves) in search::breadth_first(&space) {
                distances[maze.state_index(state)] = moves;
                if moves > fewest {
                    break;
                }
                if maze.is_goal(state) {
                    fewest = moves;
                }
                met.push(state);
            }
            let mut leads_on = vec![false; maze.state_count()];
            let mut shortest = Vec::new();
            for &from in met.iter().rev() {
                let index = maze.state_index(from);
                leads_on[index] = maze.is_goal(from);
                space.moves(from, |to| {
                    let next = maze.state_index(to);
                    if leads_on[next] && distances[next] == distances[index] + 1 {
                        leads_on[index] = true;
                        shortest.push((from, to));
                    }
                });
            }
            shortest.reverse();
            Shortest {
                moves: shortest,
                distances,
            }
        })
    }

    fn maze(&self) -> &Maze {
        &self.prepared.input.cases[0]
    }

    fn right_moves(&self) -> WrongMoves<'_> {
        WrongMoves {
            maze: self.maze(),
            landings: &self.prepared.landings[0],
            flaws: &[],
        }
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
            .get_or_init(|| search::shortest_route(&self.right_moves()).unwrap_or_default());
        let is_lost = |(moves, pair): (usize, &[State])| {
            let (Some(arrival), Some(next)) = (pair[0].heading(), pair[1].heading()) else {
                return false;
            };
            match flaw {
                Flaw::Turn(turn) => (turn.last, turn.next) == (arrival, next),
                Flaw::Search(Search {
                    marks: Marks::Shared(first, second),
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
        self.distances()[maze.state_index(State::new(arrival.position(), Some(rival)))]
            <= moves as u64
    }
}
