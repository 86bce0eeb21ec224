//! What a move is. This is the one definition; the tuned engines are tested against it.
//!
//! A move is a first leg, whose length the rules decide, and one more leg for each spring that
//! it lands on. A leg runs straight until its length is used up or something is in its way.

use super::Maze;
use super::direction::Direction;
use super::state::State;
use super::terrain::Link;
use crate::cell::Cell;
use crate::heading::Heading;
use crate::position::Position;
use crate::rules::{Edge, Finish, Movement, Walls};

/// One move, from rest to rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Move {
    /// Where it begins.
    pub from: Position,
    /// Which way it goes. A move that is no heading has the nearest here; see [`Self::direction`].
    pub heading: Heading,
    /// The cells covered before any spring takes over, or the leaps made.
    pub length: u32,
    /// A flight for each spring that it meets, in order.
    pub flights: Vec<Flight>,
    /// Whether a wall or the edge ended it.
    pub stopped: bool,
    /// Where it comes to rest.
    pub to: Position,
    /// The teleport that sends it on, if one does.
    pub teleport: Option<Position>,
    /// What it adds to a route's cost.
    #[cfg_attr(feature = "serde", serde(default = "usual_cost"))]
    pub cost: u32,
    #[cfg_attr(feature = "serde", serde(default))]
    spent: u16,
    /// Its direction if that is no heading, and then the last heading before it.
    leap: Option<(Direction, Option<Heading>)>,
}

fn usual_cost() -> u32 {
    1
}

impl Move {
    /// Which way it goes.
    pub fn direction(&self) -> Direction {
        self.leap
            .map_or(self.heading.into(), |(direction, _)| direction)
    }

    /// The state that this move leads to.
    pub fn state_after(&self) -> State {
        let last = self.leap.map_or(Some(self.heading), |(_, last)| last);
        State::new(self.to, last).having_spent(self.spent)
    }
}

/// From a spring to where that spring throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Flight {
    /// The spring.
    pub from: Position,
    /// The cells covered: the spring's power, unless something was in the way.
    pub length: u32,
    /// Where the flight ends.
    pub to: Position,
}

/// A straight stretch of a move.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub length: u32,
    pub to: Position,
    /// A wall or the edge ended it, which also ends the move, even on a spring.
    pub stopped: bool,
}

/// How far a leg tries to go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Exactly(u32),
    Slide,
}

/// Finds how many steps from a cell the first cell is that [interrupts](Maze::interrupts) a leg.
/// It may answer `None` if that is beyond the leg's reach.
pub(super) trait Lookout: Fn(Position, Heading, Reach) -> Option<u32> + Copy {}
impl<F: Fn(Position, Heading, Reach) -> Option<u32> + Copy> Lookout for F {}

impl Maze {
    /// Every move that the rules and the grid allow from `state`: clockwise from north, or as the
    /// rules list them. There is none from a state that has finished, or that is off the grid.
    pub fn legal_moves(&self, state: State) -> impl Iterator<Item = Move> {
        let from = state.position();
        let mut links = Vec::new();
        if self.grid.contains(from) && !self.finishes_at(from) && !self.grid.cell(from).is_closed()
        {
            self.each_link(
                state,
                |at, heading| self.landing(at, heading),
                |direction, link| links.push((direction, link)),
            );
        }
        links
            .into_iter()
            .filter_map(move |(direction, link)| self.spelt_out(from, direction, link))
    }

    pub(super) fn spelt_out(
        &self,
        from: Position,
        direction: Direction,
        link: Link,
    ) -> Option<Move> {
        let Link::To { state, cost } = link else {
            return None;
        };
        let to = state.position();
        let teleport = self.twin(to).filter(|_| direction != Direction::Teleport);
        let plain = match direction.heading().filter(|_| self.rules.moves.is_empty()) {
            Some(heading) => self.make_move(from, heading)?,
            None => self.listed_move(from, direction, teleport.unwrap_or(to)),
        };
        let leap = direction
            .heading()
            .is_none()
            .then_some((direction, state.heading()));
        Some(Move {
            to,
            teleport,
            cost,
            spent: state.spent(),
            leap,
            ..plain
        })
    }

    fn listed_move(&self, from: Position, direction: Direction, to: Position) -> Move {
        let between = (
            to.row as isize - from.row as isize,
            to.col as isize - from.col as isize,
        );
        let (down, right) = direction.offset().unwrap_or(between);
        let is_nearest = |heading: &Heading| heading.step() == (down.signum(), right.signum());
        let stepped = |steps: &u32| {
            let along = |at: usize, step: isize, size: usize| {
                (at as i64 + step as i64 % size as i64 * i64::from(*steps)).rem_euclid(size as i64)
                    as usize
            };
            Position::new(
                along(from.row, down, self.grid.rows()),
                along(from.col, right, self.grid.cols()),
            )
        };
        Move {
            from,
            heading: Heading::ALL
                .into_iter()
                .find(is_nearest)
                .unwrap_or(Heading::East),
            length: (1..=self.grid.cell_count() as u32)
                .find(|steps| stepped(steps) == to)
                .unwrap_or(1),
            flights: Vec::new(),
            stopped: false,
            to,
            teleport: None,
            cost: usual_cost(),
            spent: 0,
            leap: None,
        }
    }

    /// The move from `from` in `heading`, if the grid allows it. Whether the rules allow that
    /// heading now is for [`Rules::headings_after`](crate::Rules::headings_after) to say.
    ///
    /// A move that is blocked at once, or that never ends, is no move. Listed moves, costs, the count
    /// and teleports play no part; [`Self::legal_moves`] has those.
    /// Panics if `from` is off the grid.
    pub fn make_move(&self, from: Position, heading: Heading) -> Option<Move> {
        let mut flights = Vec::new();
        let (first, last) = self.walk(from, heading, |flight| flights.push(flight))?;
        Some(Move {
            from,
            heading,
            length: first.length,
            flights,
            stopped: last.stopped,
            to: last.to,
            teleport: None,
            cost: usual_cost(),
            spent: 0,
            leap: None,
        })
    }

    /// Where [`Self::make_move`] comes to rest, without allocating.
    #[inline]
    pub fn landing(&self, from: Position, heading: Heading) -> Option<Position> {
        self.walk(from, heading, |_| {}).map(|(_, last)| last.to)
    }

    /// The first and last legs of a move, found cell by cell.
    #[inline]
    fn walk(
        &self,
        from: Position,
        heading: Heading,
        mut thrown: impl FnMut(Flight),
    ) -> Option<(Leg, Leg)> {
        let look = |from, heading, reach| self.look_cell_by_cell(from, heading, reach);
        let first = self.first_leg(from, heading, look)?;
        let mut leg = first;
        // A chain that goes round for ever comes back to a spring kept at ever longer intervals.
        let mut kept = None;
        for throws in 1u32.. {
            let Some(power) = self.spring_under(leg) else {
                return Some((first, leg));
            };
            let spring = leg.to;
            if kept == Some(spring) {
                break;
            } else if throws.is_power_of_two() {
                kept = Some(spring);
            }
            leg = self.leg(spring, heading, Reach::Exactly(power), look)?;
            thrown(Flight {
                from: spring,
                length: leg.length,
                to: leg.to,
            });
        }
        None
    }

    #[inline]
    pub(super) fn first_leg(
        &self,
        from: Position,
        heading: Heading,
        look: impl Lookout,
    ) -> Option<Leg> {
        let number = match self.grid.cell(from) {
            Cell::Number(number) => number,
            Cell::Arrow(number, headings) if headings.contains(heading) => number,
            Cell::Spring(_) | Cell::Sign(_) => 0,
            Cell::Arrow(..) | Cell::Wall | Cell::WallSign(_) | Cell::Exit => return None,
        };
        let reach = match self.rules.movement {
            Movement::Number => Reach::Exactly(number),
            Movement::Step => Reach::Exactly(1),
            Movement::Slide => Reach::Slide,
        };
        self.leg(from, heading, reach, look)
            .filter(|leg| leg.length > 0)
    }

    /// The power of the spring that throws a move on after this leg.
    #[inline]
    pub(super) fn spring_under(&self, leg: Leg) -> Option<u32> {
        match self.grid.cell(leg.to) {
            Cell::Spring(power) => (!leg.stopped).then_some(power),
            Cell::Number(_)
            | Cell::Arrow(..)
            | Cell::Wall
            | Cell::Exit
            | Cell::Sign(_)
            | Cell::WallSign(_) => None,
        }
    }

    #[inline]
    pub(super) fn leg(
        &self,
        from: Position,
        heading: Heading,
        reach: Reach,
        look: impl Lookout,
    ) -> Option<Leg> {
        let within_reach =
            |steps: &u32| !matches!(reach, Reach::Exactly(length) if *steps > length);
        let end = |length, stopped| {
            let to = self.advance(from, heading, length);
            (!self.is_solid(to)).then_some(Leg {
                length,
                to,
                stopped,
            })
        };
        let met = if self.can_interrupt(reach) {
            look(from, heading, reach)
        } else {
            None
        };
        if let Some(steps) = met.filter(within_reach) {
            let at = self.advance(from, heading, steps);
            let overshoots_exit = self.grid.cell(at) == Cell::Exit
                && reach != Reach::Slide
                && reach != Reach::Exactly(steps);
            if !self.is_solid(at) && !overshoots_exit {
                return end(steps, false);
            }
            return match (reach, self.rules.walls) {
                (Reach::Slide, _) | (Reach::Exactly(_), Walls::Stop) => end(steps - 1, true),
                (Reach::Exactly(_), Walls::Forbid | Walls::Jump) => None,
            };
        }
        let Some(steps) = self.steps_off_grid(from, heading).filter(within_reach) else {
            return match reach {
                Reach::Exactly(length) => end(length, false),
                // It goes round for ever.
                Reach::Slide => None,
            };
        };
        match self.rules.edge {
            Edge::Stop => end(steps - 1, true),
            Edge::Forbid | Edge::Wrap => None,
        }
    }

    #[inline]
    fn is_solid(&self, at: Position) -> bool {
        self.grid.may_have_walls() && self.grid.cell(at).is_closed() && !self.finishes_at(at)
    }

    /// Whether a leg cannot simply pass over this cell.
    pub(super) fn interrupts(&self, at: Position, reach: Reach) -> bool {
        match self.grid.cell(at) {
            Cell::Wall | Cell::WallSign(_) | Cell::Exit => match self.rules.walls {
                Walls::Forbid | Walls::Stop => true,
                Walls::Jump => reach == Reach::Slide,
            },
            Cell::Spring(_) => reach == Reach::Slide,
            Cell::Number(_) | Cell::Arrow(..) | Cell::Sign(_) => match self.rules.finish {
                Finish::Pass => self.finishes_at(at),
                Finish::Land | Finish::Exit => false,
            },
        }
    }

    #[inline]
    fn can_interrupt(&self, reach: Reach) -> bool {
        reach == Reach::Slide || self.grid.may_have_walls() || self.rules.finish == Finish::Pass
    }

    fn look_cell_by_cell(&self, from: Position, heading: Heading, reach: Reach) -> Option<u32> {
        let mut at = from;
        let furthest = match reach {
            Reach::Exactly(length) => length,
            Reach::Slide => u32::MAX,
        };
        for steps in 1..=furthest {
            at = self.neighbour(at, heading)?;
            if self.interrupts(at, reach) {
                return Some(steps);
            }
            if at == from {
                break;
            }
        }
        None
    }

    /// The next cell in a heading, unless the edge is in the way.
    #[doc(hidden)]
    pub fn neighbour(&self, at: Position, heading: Heading) -> Option<Position> {
        (self.steps_off_grid(at, heading) != Some(1)).then(|| self.advance(at, heading, 1))
    }

    /// Which step would be the first off the grid; `None` where the edge wraps.
    #[inline]
    fn steps_off_grid(&self, at: Position, heading: Heading) -> Option<u32> {
        let along = |step, at: usize, size: usize| match step {
            -1 => at as u32 + 1,
            1 => (size - at) as u32,
            _ => u32::MAX,
        };
        let (down, right) = heading.step();
        match self.rules.edge {
            Edge::Wrap => None,
            Edge::Forbid | Edge::Stop => {
                let by_rows = along(down, at.row, self.grid.rows());
                Some(by_rows.min(along(right, at.col, self.grid.cols())))
            }
        }
    }

    #[inline]
    fn advance(&self, at: Position, heading: Heading, steps: u32) -> Position {
        let along = |step: isize, at: usize, size: usize| {
            let moved = at as i64 + step as i64 * i64::from(steps);
            match self.rules.edge {
                Edge::Wrap => moved.rem_euclid(size as i64) as usize,
                Edge::Forbid | Edge::Stop => moved as usize,
            }
        };
        let (down, right) = heading.step();
        Position::new(
            along(down, at.row, self.grid.rows()),
            along(right, at.col, self.grid.cols()),
        )
    }
}
