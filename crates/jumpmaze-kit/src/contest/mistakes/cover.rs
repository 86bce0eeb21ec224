//! A few small inputs that between them show every near miss.
//!
//! Random inputs show most. The rest need a route that does one particular thing and has no
//! equal, which may be one maze in a hundred thousand; so those are climbed towards, many at once.

use std::cell::OnceCell;

use jumpmaze::search::{self, StateSpace};
use jumpmaze::{Heading, Maze, State};

use super::catalogue::{Form, rarer_forms};
use super::expose::{WINDING_ROUTE, usual_orders, winding};
use super::flaw::{Flaw, Marks, Search, TurnFlaw};
use super::moves::WrongMoves;
use super::predict::{Prepared, WrongProgram};
use crate::contest::inputs::Climb;
use crate::contest::problem::{Input, Problem};
use crate::contest::progress::Progress;
use crate::sampling::Random;

const DRAWS: usize = 600;
/// Large enough for a jump of 13 in a thin grid, and small enough to shrink well.
const SIZES: std::ops::RangeInclusive<usize> = 12..=120;
const CLIMB_STEPS: usize = 2500;
const MOST_CLIMBS: usize = 24;
/// After so many climbs in a row that show nothing new, the rest is taken to be harmless.
const PATIENCE: usize = 5;
/// Of the near misses that need a whole search to rule out, a climb goes for this many.
const COSTLY_TARGETS: usize = 2;

/// A near miss, as one program for each order of headings in which it must show.
struct Target {
    flaw: Flaw,
    programs: Vec<WrongProgram>,
}

pub fn covering_inputs(
    problem: &Problem,
    progress: &dyn Progress,
    random: &mut Random,
) -> Vec<Input> {
    let orders = usual_orders(problem);
    let target = |form: Form| {
        // A failure in all of these rests on no tie, and so comes in the program's own order too.
        let count = if form.flaw.depends_on_order() {
            orders.len()
        } else {
            1
        };
        let programs = orders
            .iter()
            .take(count)
            .map(|order| WrongProgram::new(&[form], order));
        Target {
            flaw: form.flaw,
            programs: programs.collect(),
        }
    };
    let mut cover = Cover {
        inputs: Vec::new(),
        left: rarer_forms(problem).into_iter().map(target).collect(),
    };
    cover.left.retain(|target| !target.flaw.needs_large_input());

    for _ in 0..problem.effort(DRAWS) {
        if let Some(input) = drawn(problem, random) {
            cover.offer(input);
        }
    }
    let mut fruitless = 0;
    for _ in 0..MOST_CLIMBS {
        // What is left of the others has come through hundreds of random inputs unharmed.
        let is_promising = cover
            .left
            .iter()
            .any(|target| is_ruled_out_by_route(target.flaw));
        let patience = if is_promising { PATIENCE } else { 1 };
        if cover.left.is_empty() || fruitless >= patience || progress.is_cancelled() {
            break;
        }
        let climbed = cover.climbed(problem, random);
        fruitless = if climbed.is_some_and(|input| cover.offer(input)) {
            0
        } else {
            fruitless + 1
        };
    }
    cover.inputs
}

/// One case with a route, and with long jumps as often as short ones.
fn drawn(problem: &Problem, random: &mut Random) -> Option<Input> {
    let palette = problem.any_palette(random.within(SIZES), random);
    let input = problem.input(vec![problem.planted(&palette, random)?]);
    problem.accepts(&input).then_some(input)
}

struct Cover {
    inputs: Vec<Input>,
    left: Vec<Target>,
}

impl Cover {
    /// Keeps the input if it shows something new, and says whether it did.
    fn offer(&mut self, input: Input) -> bool {
        let before = self.left.len();
        let probe = Probe::new(&input);
        self.left.retain(|target| !probe.shows(target));
        let is_kept = self.left.len() < before;
        if is_kept {
            self.inputs.push(input);
        }
        is_kept
    }

    fn climbed(&self, problem: &Problem, random: &mut Random) -> Option<Input> {
        let (mut targets, mut costly): (Vec<&Target>, Vec<&Target>) = self
            .left
            .iter()
            .partition(|target| is_ruled_out_by_route(target.flaw));
        random.shuffle(&mut costly);
        targets.extend(costly.into_iter().take(COSTLY_TARGETS));

        let points_each = WINDING_ROUTE + 1;
        let score = |input: &Input| {
            let probe = Probe::new(input);
            points_each * targets.iter().filter(|target| probe.shows(target)).count()
                + winding(input)
        };
        let climb = Climb {
            steps: CLIMB_STEPS,
            top: points_each * targets.len(),
        };
        let start = problem.with_route(random.within(36..=81), random)?;
        Some(problem.climb(start, climb, score, random))
    }
}

fn is_ruled_out_by_route(flaw: Flaw) -> bool {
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

/// An input, with what is needed to see without a search that most near misses leave it alone.
struct Probe<'i> {
    prepared: Prepared<'i>,
    route: OnceCell<Vec<State>>,
    /// By state, the fewest moves to it.
    distances: OnceCell<Vec<u64>>,
}

impl<'i> Probe<'i> {
    fn new(input: &'i Input) -> Self {
        Self {
            prepared: Prepared::new(input),
            route: OnceCell::new(),
            distances: OnceCell::new(),
        }
    }

    fn shows(&self, target: &Target) -> bool {
        !self.route_survives(target.flaw)
            && target
                .programs
                .iter()
                .all(|program| program.fails_prepared(&self.prepared))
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
    fn route_survives(&self, flaw: Flaw) -> bool {
        if !is_ruled_out_by_route(flaw)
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
        let distances = self.distances.get_or_init(|| {
            let mut distances = vec![u64::MAX; maze.state_count()];
            for (state, moves) in search::breadth_first(&self.right_moves()) {
                distances[maze.state_index(state)] = moves;
            }
            distances
        });
        distances[maze.state_index(State::new(arrival.position(), Some(rival)))] <= moves as u64
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use jumpmaze::{Rules, Turns};

    use super::*;

    #[test]
    fn a_near_miss_that_is_ruled_out_by_the_route_never_fails() {
        let mut ruled_out = 0;
        for turns in [Turns::NO_REPEAT, Turns::ALTERNATE, Turns::NO_REVERSE] {
            let mut rules = Rules::city();
            rules.turns = turns;
            let problem = Problem::new(Arc::new(rules)).unwrap();
            let random = &mut Random::new(1, 0);
            let order = &usual_orders(&problem)[0];
            for input in (0..150).filter_map(|_| drawn(&problem, random)) {
                let probe = Probe::new(&input);
                for form in rarer_forms(&problem)
                    .into_iter()
                    .filter(|form| probe.route_survives(form.flaw))
                {
                    assert!(
                        !WrongProgram::new(&[form], order).fails_prepared(&probe.prepared),
                        "{form:?}"
                    );
                    ruled_out += 1;
                }
            }
        }
        assert!(ruled_out > 10_000);
    }
}
