//! The moves that a wrong program makes.

use std::sync::OnceLock;

use jumpmaze::graph::{Direction, Graph, Link};
use jumpmaze::{Cell, Edge, Heading, Headings, Maze, Movement, Position, State};

use super::flaw::{Flaw, MarkKey, MoveFlaw, Side, Walk};

/// On a larger grid the table would cost more than a search that is cut short.
const MAX_CELLS_REMEMBERED: usize = 1 << 14;

/// A maze's right moves, found once for all the wrong programs that are tried on it.
pub(super) struct Landings(Vec<OnceLock<Ends>>);

/// The headings that have a move, and for each a row and a column.
#[derive(Clone, Copy, Default)]
struct Ends {
    open: Headings,
    cells: [[u32; 2]; 8],
}

impl Landings {
    pub fn new(maze: &Maze) -> Self {
        let cells = maze.grid().cell_count();
        let remembered = if cells <= MAX_CELLS_REMEMBERED && maze.as_classic().is_some() {
            cells
        } else {
            0
        };
        Self(vec![OnceLock::new(); remembered])
    }

    /// Where each heading leads from a cell.
    #[inline]
    fn from(&self, maze: &Maze, from: Position) -> Ends {
        let find = || {
            let mut ends = Ends::default();
            let lands = |&heading: &Heading| {
                let to = maze.landing(from, heading);
                to.inspect(|to| ends.cells[heading as usize] = [to.row as u32, to.col as u32])
                    .is_some()
            };
            let open = maze.rules().headings.iter().filter(lands).collect();
            Ends { open, ..ends }
        };
        match self.0.get(maze.grid().index(from)) {
            Some(remembered) => *remembered.get_or_init(find),
            None => find(),
        }
    }
}

/// A maze, with the flaws that change which moves there are or where they end.
pub(super) struct WrongGraph<'a> {
    pub maze: &'a Maze,
    landings: &'a Landings,
    pub flaws: &'a [Flaw],
    /// In which it tries the headings.
    order: Vec<Heading>,
    /// For each heading, its place in that order.
    pub turns: [usize; 8],

    throws_cost: bool,
    /// Those in which some move has a flaw.
    flawed: Headings,
    /// Whether it also lists the tries that are no move.
    lists_all: bool,
}

impl<'a> WrongGraph<'a> {
    pub fn new(
        maze: &'a Maze,
        landings: &'a Landings,
        flaws: &'a [Flaw],
        order: &[Heading],
    ) -> Self {
        let headings = maze.rules().headings;
        let mut order = order.to_vec();
        order.retain(|&heading| headings.contains(heading) || !maze.rules().moves.is_empty());
        // A program with the wrong rules may have headings that the problem lacks.
        for heading in headings.iter() {
            if !order.contains(&heading) {
                order.push(heading);
            }
        }
        let throws_cost = flaws
            .iter()
            .any(|flaw| matches!(flaw, Flaw::ThrowsCount { .. }));
        let is_flawed = |&heading: &Heading| {
            let is_in_it =
                |flaw: &Flaw| matches!(flaw, Flaw::Move(_, all) if all.contains(heading));
            flaws.iter().any(is_in_it)
        };
        Self {
            maze,
            landings,
            flaws,
            turns: Heading::ALL.map(|heading| {
                order
                    .iter()
                    .position(|&it| it == heading)
                    .unwrap_or(usize::MAX)
            }),

            order,
            throws_cost,
            flawed: headings.iter().filter(is_flawed).collect(),
            lists_all: true,
        }
    }

    /// For a search that nobody watches. That is much quicker without the tries that are no move,
    /// unless the program acts on those.
    pub fn unwatched(self) -> Self {
        let acts_on_tries = |flaw: &Flaw| matches!(flaw, Flaw::Search(search) if matches!(search.walk, Walk::Breaking(_)) || search.marks == MarkKey::BeforeTurnTest);
        Self {
            lists_all: self.flaws.iter().any(acts_on_tries),
            ..self
        }
    }

    #[inline]
    pub fn headings_after(&self, last: Option<Heading>) -> Headings {
        let mut allowed = self.maze.rules().headings_after(last);
        for flaw in self.flaws {
            if let Flaw::Turn(turn) = flaw
                && last == Some(turn.last)
            {
                let others = allowed.iter().filter(|&heading| heading != turn.next);
                allowed = others.chain(turn.is_allowed.then_some(turn.next)).collect();
            }
        }
        allowed
    }

    pub fn landing(&self, from: Position, heading: Heading) -> Option<Position> {
        self.with_flaws(from, heading, self.maze.landing(from, heading))
    }

    /// For the flaws that only rule out some cells.
    pub fn may_land(&self, flaw: MoveFlaw, at: Position) -> bool {
        let attempt = Attempt {
            maze: self.maze,
            from: at,
            heading: Heading::North,
        };
        attempt.landing_with(flaw, Some(at)).is_some()
    }

    /// Where a move ends, given where it should.
    fn with_flaws(
        &self,
        from: Position,
        heading: Heading,
        mut to: Option<Position>,
    ) -> Option<Position> {
        for flaw in self.flaws {
            if let Flaw::Move(flaw, headings) = *flaw
                && headings.contains(heading)
            {
                to = Attempt {
                    maze: self.maze,
                    from,
                    heading,
                }
                .landing_with(flaw, to);
            }
        }
        to
    }

    #[inline]
    fn cost(&self, from: Position, heading: Heading) -> u32 {
        if !self.throws_cost {
            return 1;
        }
        let made = self.maze.make_move(from, heading);
        1 + made.map_or(0, |made| made.flights.len() as u32)
    }
}

impl Graph for WrongGraph<'_> {
    fn maze(&self) -> &Maze {
        self.maze
    }

    #[inline(always)]
    fn links(&self, from: State, mut visit: impl FnMut(Direction, Link)) {
        if self.maze.as_classic().is_none() {
            return self.general_links(from, visit);
        }
        let allowed = self.headings_after(from.heading());
        let ends = self.landings.from(self.maze, from.position());
        let mut turns = 0u8;
        for (turn, &heading) in self.order.iter().enumerate() {
            let may_move = allowed.contains(heading)
                & (ends.open.contains(heading) | self.flawed.contains(heading));
            turns |= u8::from(may_move | self.lists_all) << turn;
        }
        while turns != 0 {
            let heading = self.order[turns.trailing_zeros() as usize];
            turns &= turns - 1;
            let [row, col] = ends.cells[heading as usize];
            let mut to = ends
                .open
                .contains(heading)
                .then_some(Position::new(row as usize, col as usize));
            if self.flawed.contains(heading) {
                to = self.with_flaws(from.position(), heading, to);
            }
            let link = if !allowed.contains(heading) {
                Link::Forbidden
            } else if let Some(to) = to {
                Link::To {
                    state: from.after(heading.into(), to),
                    cost: self.cost(from.position(), heading),
                }
            } else {
                Link::Blocked
            };
            visit(heading.into(), link);
        }
    }
}

/// One move that is about to be made.
struct Attempt<'a> {
    maze: &'a Maze,
    from: Position,
    heading: Heading,
}

impl Attempt<'_> {
    /// Where it ends with this flaw, given where it would without.
    fn landing_with(&self, flaw: MoveFlaw, to: Option<Position>) -> Option<Position> {
        let Self {
            maze,
            from,
            heading,
        } = *self;
        match flaw {
            MoveFlaw::Clamped => self.travel(from, self.number(), Edge::Stop),
            MoveFlaw::WrapsRound => self.travel(from, self.number(), Edge::Wrap),
            MoveFlaw::EdgeCancels => to.filter(|_| {
                maze.make_move(from, heading)
                    .is_some_and(|made| !made.stopped)
            }),
            MoveFlaw::StopsInside => match maze.make_move(from, heading)? {
                made if made.stopped && !made.flights.is_empty() => {
                    self.travel(made.to, -1, Edge::Forbid)
                }
                _ => to,
            },
            MoveFlaw::ThrowsAtMost(most) => {
                let made = maze.make_move(from, heading)?;
                Some(made.flights.get(most).map_or(made.to, |flight| flight.from))
            }
            MoveFlaw::FiresInFlight => Some(self.fired_in_flight()),
            MoveFlaw::KeepsFirstPower => self.thrown(|first, _| first),
            MoveFlaw::LongerBy(extra) if maze.rules().movement == Movement::Number => {
                self.travel(from, self.number() + extra, maze.rules().edge)
            }
            MoveFlaw::LongerBy(extra) => self.thrown(|_, power| power + extra),
            MoveFlaw::FirstDigitOnly => {
                let number = self.number();
                let first_digit = number / 10i64.pow(number.checked_ilog10().unwrap_or(0));
                self.travel(from, first_digit, maze.rules().edge)
            }
            MoveFlaw::DeadEnd(number) => to.filter(|_| self.number() != i64::from(number)),
            MoveFlaw::StopsAtGoal => self.goal_on_the_way(to).or(to),
            MoveFlaw::NeverLandsOn(side) => to.filter(|&to| !self.is_on(side, to)),
            MoveFlaw::NeverPassesEnds => {
                to.filter(|to| to.col <= maze.start().col.max(maze.goal().unwrap_or_default().col))
            }
            MoveFlaw::NeverLandsOnStart => to.filter(|&to| to != maze.start()),
            MoveFlaw::NeverLandsOnGoal => to.filter(|&to| !maze.finishes_at(to)),
            MoveFlaw::NeverLandsOnZero => to.filter(|&to| maze.grid().cell(to) != Cell::Number(0)),
            MoveFlaw::GoesInstead(other) => maze.landing(from, other),
        }
    }

    fn number(&self) -> i64 {
        match self.maze.grid().cell(self.from) {
            Cell::Number(number) => number.into(),
            _ => 0,
        }
    }

    /// Straight on, as a program does it: each coordinate by itself, and blind to what lies between.
    fn travel(&self, from: Position, length: i64, edge: Edge) -> Option<Position> {
        let along = |at: usize, step: isize, size: usize| {
            let (moved, size) = (at as i64 + step as i64 * length, size as i64);
            let moved = match edge {
                Edge::Stop => moved.clamp(0, size - 1),
                Edge::Wrap => moved.rem_euclid(size),
                _ => moved,
            };
            (0..size).contains(&moved).then_some(moved as usize)
        };
        let (down, right) = self.heading.step();
        let grid = self.maze.grid();
        Some(Position::new(
            along(from.row, down, grid.rows())?,
            along(from.col, right, grid.cols())?,
        ))
    }

    fn fired_in_flight(&self) -> Position {
        let mut at = self.from;
        let mut left = 1;
        while left > 0
            && let Some(next) = self.travel(at, 1, Edge::Stop).filter(|&next| next != at)
        {
            at = next;
            left = match self.maze.grid().cell(at) {
                Cell::Spring(power) => power,
                _ => left - 1,
            };
        }
        at
    }

    /// A step and its throws. `length` is given the powers of the first spring and of this one.
    fn thrown(&self, length: impl Fn(i64, i64) -> i64) -> Option<Position> {
        let (grid, edge) = (self.maze.grid(), self.maze.rules().edge);
        let mut first = None;
        let mut at = self.travel(self.from, 1, edge)?;
        // A chain that is longer than this goes round for ever.
        for _ in 0..grid.rows() + grid.cols() {
            let Cell::Spring(power) = grid.cell(at) else {
                return Some(at);
            };
            let power = i64::from(power);
            at = self.travel(at, length(*first.get_or_insert(power), power), edge)?;
        }
        None
    }

    /// The goal, if it lies on the way to `to`, or within a jump that would leave the grid.
    fn goal_on_the_way(&self, to: Option<Position>) -> Option<Position> {
        let goal = self.maze.goal()?;
        let steps = |at: Position| {
            at.row
                .abs_diff(self.from.row)
                .max(at.col.abs_diff(self.from.col))
        };
        let is_in_line = self.travel(self.from, steps(goal) as i64, Edge::Forbid) == Some(goal);
        let reach = to.map_or(self.number() as usize, steps);
        (is_in_line && steps(goal) <= reach).then_some(goal)
    }

    fn is_on(&self, side: Side, at: Position) -> bool {
        match side {
            Side::Top => at.row == 0,
            Side::Left => at.col == 0,
            Side::Bottom => at.row + 1 == self.maze.grid().rows(),
            Side::Right => at.col + 1 == self.maze.grid().cols(),
        }
    }
}
