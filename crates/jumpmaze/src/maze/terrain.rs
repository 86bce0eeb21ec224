//! What a cell does to the move that ends on it: its cost, the count, and teleports.

use std::sync::OnceLock;

use super::Maze;
use super::direction::Direction;
use super::state::State;
use super::strides::Stride;
use crate::cell::Cell;
use crate::heading::Heading;
use crate::position::Position;
use crate::statement::legend::{Role, Terrain};

/// What comes of trying one move from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// A move.
    To {
        /// Where it leads.
        state: State,
        /// What it adds to a route's cost.
        cost: u32,
    },
    /// What the state remembers rules it out: the last heading, or the count.
    Forbidden,
    /// The grid has no such move.
    Blocked,
}

/// What is worked out from a maze when it is first needed. It is no part of the maze's value.
#[derive(Clone, Debug, Default)]
pub(super) struct Derived {
    /// For each sign of the legend, its cells, if they are starts or teleports.
    pub places: OnceLock<Box<[Vec<Position>]>>,
    pub strides: OnceLock<Box<[Stride]>>,
}

impl PartialEq for Derived {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Derived {}

impl Maze {
    /// What a cell is. Panics if it is off the grid.
    #[inline]
    pub fn terrain(&self, at: Position) -> Terrain {
        let legend = self.rules.legend();
        let plain = |role, cost| Terrain { role, cost };
        match self.grid.cell(at) {
            Cell::Sign(place) => legend
                .signs()
                .get(usize::from(place))
                .map_or(plain(Role::Floor, None), |sign| sign.terrain),
            Cell::Wall | Cell::WallSign(_) => plain(Role::Wall, None),
            Cell::Number(number) if legend.has_costs() => {
                let end = |role, is_here: bool| if is_here { legend.of(role) } else { None };
                let end =
                    end(Role::Goal, Some(at) == self.goal).or(end(Role::Start, at == self.start));
                match end {
                    Some(sign) => plain(Role::Floor, sign.terrain.cost),
                    None if legend.numbers_cost() => plain(Role::Floor, Some(number)),
                    None => plain(
                        Role::Floor,
                        legend
                            .sign_of(Cell::Number(0))
                            .and_then(|it| it.terrain.cost),
                    ),
                }
            }
            Cell::Number(_) | Cell::Arrow(..) | Cell::Spring(_) | Cell::Exit => {
                plain(Role::Floor, None)
            }
        }
    }

    /// The cells of a sign that is a teleport or marks starts, row by row.
    pub fn places_of(&self, sign: usize) -> &[Position] {
        let places = self.derived.places.get_or_init(|| {
            let signs = self.rules.legend().signs();
            let is_listed = |role: Role| role.is_teleport() || role == Role::Starts;
            let mut places = vec![Vec::new(); signs.len()];
            for (at, sign) in self.grid.open_signs() {
                if signs.get(sign).is_some_and(|it| is_listed(it.terrain.role)) {
                    places[sign].push(at);
                }
            }
            places.into()
        });
        places.get(sign).map_or(&[], Vec::as_slice)
    }

    /// Every cell that has the same teleport as this one, and this one too.
    pub fn teleports_like(&self, at: Position) -> &[Position] {
        match self.grid.cell(at).sign() {
            Some(sign) if self.terrain(at).role.is_teleport() => self.places_of(sign),
            _ => &[],
        }
    }

    /// Where a move that ends on this cell is sent on to. A forced teleport with no twin is floor.
    pub fn twin(&self, at: Position) -> Option<Position> {
        match (self.terrain(at).role, self.teleports_like(at)) {
            (Role::ForcedTeleport(_), &[first, second]) => {
                Some(if at == first { second } else { first })
            }
            _ => None,
        }
    }

    /// What is left of the count in a state; `None` if the rules have none.
    pub fn count_left(&self, state: State) -> Option<u32> {
        let full = self.parameters.value(self.rules.counter?.full);
        Some((full - i64::from(state.spent())).max(0) as u32)
    }

    /// A move of this cost, which spends so much, from a state onto an open cell.
    #[inline]
    pub fn enter(
        &self,
        from: State,
        direction: Direction,
        to: Position,
        cost: u32,
        spends: u16,
    ) -> Link {
        let mut state = from.after(direction, to);
        if self.is_classic {
            return Link::To { state, cost };
        }
        let terrain = self.terrain(to);
        let mut cost = terrain
            .cost
            .filter(|_| direction != Direction::Teleport)
            .unwrap_or(cost);
        let mut spent = u32::from(from.spent()) + u32::from(spends);
        match terrain.role {
            Role::Spends(more) => spent += u32::from(more),
            Role::ForcedTeleport(more) => {
                if let Some(twin) = self.twin(to) {
                    state = state.moved_to(twin);
                    cost = cost.saturating_add(more);
                }
            }
            Role::Floor
            | Role::Wall
            | Role::Start
            | Role::Goal
            | Role::Starts
            | Role::Refills
            | Role::Teleport(_) => {}
        }
        if let Some(counter) = self.rules.counter {
            spent += u32::from(counter.each_move);
            if spent > self.most_spent.into() {
                return Link::Forbidden;
            }
            state = state.having_spent(if terrain.role == Role::Refills {
                0
            } else {
                spent as u16
            });
        }
        Link::To { state, cost }
    }

    /// Every try from a state: the rules' own headings, given where each lands, or else the listed
    /// moves; and then the teleports.
    #[inline]
    pub(crate) fn each_link(
        &self,
        from: State,
        landing: impl Fn(Position, Heading) -> Option<Position>,
        mut visit: impl FnMut(Direction, Link),
    ) {
        if self.rules.moves.is_empty() {
            self.heading_links(from, landing, &mut visit);
        } else {
            for stride in self
                .derived
                .strides
                .get_or_init(|| self.strides_of(&self.rules.moves).into())
            {
                let mut is_blocked = true;
                self.stops(from.position(), stride, |to, _| {
                    is_blocked = false;
                    visit(
                        stride.direction,
                        self.enter(from, stride.direction, to, stride.cost, stride.spends),
                    );
                    true
                });
                if is_blocked {
                    visit(stride.direction, Link::Blocked);
                }
            }
        }
        self.teleport_links(from, visit);
    }

    #[inline]
    pub(crate) fn heading_links(
        &self,
        from: State,
        landing: impl Fn(Position, Heading) -> Option<Position>,
        mut visit: impl FnMut(Direction, Link),
    ) {
        let allowed = self.rules.headings_after(from.heading());
        for heading in self.rules.headings.iter() {
            let link = if !allowed.contains(heading) {
                Link::Forbidden
            } else if let Some(to) = landing(from.position(), heading) {
                self.enter(from, heading.into(), to, 1, 0)
            } else {
                Link::Blocked
            };
            visit(heading.into(), link);
        }
    }

    /// The moves from a teleport that is used by choice.
    #[inline]
    pub fn teleport_links(&self, from: State, mut visit: impl FnMut(Direction, Link)) {
        let at = from.position();
        if !self.is_classic
            && let Role::Teleport(cost) = self.terrain(at).role
        {
            for &to in self.teleports_like(at).iter().filter(|&&to| to != at) {
                visit(
                    Direction::Teleport,
                    self.enter(from, Direction::Teleport, to, cost, 0),
                );
            }
        }
    }
}
