//! The rule model: every maze of the family is one value of [`Rules`].

pub(crate) mod builtin;
pub(crate) mod contest;
pub(crate) mod file;
pub(crate) mod moves;
pub(crate) mod output;
mod validate;
pub(crate) mod wording;

use self::contest::Contest;
use self::moves::{Counter, MoveGroup};
use self::output::Output;
use crate::heading::{Heading, Headings, Turns};
use crate::parameters::Amount;
use crate::position::{MAX_CELLS, Position, Size};
use crate::statement::legend::NO_SIGNS;
use crate::statement::{EndOn, Layout, Legend, Role};

/// How one may move, what finishes a route, and what is asked.
///
/// Start from a built-in, a rules file or the default (a rook jumping maze) and change fields.
/// Every combination has a meaning, though [`Rules::validate`] refuses those that defeat themselves.
///
/// ```
/// use jumpmaze::{Edge, Rules};
///
/// let mut torus = Rules::city();
/// torus.edge = Edge::Wrap;
/// assert_eq!(Rules::parse(&torus.to_toml()), Ok(torus));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// A title for pictures and statements; may be empty.
    pub name: String,
    /// The headings that a move may take.
    pub headings: Headings,
    /// Which of those the first move may take.
    pub opening: Headings,
    /// Which turns may follow a move.
    pub turns: Turns,
    /// How far a move goes; `move` in a rules file.
    pub movement: Movement,
    /// If there are any, these are the moves, in place of the four fields above.
    pub moves: Vec<MoveGroup>,
    /// What a route may spend; `[count]` in a rules file.
    pub counter: Option<Counter>,
    /// What the grid's edge does.
    pub edge: Edge,
    /// What a wall does.
    pub walls: Walls,
    /// What counts as finishing.
    pub finish: Finish,
    /// Where a route starts, unless the maze says.
    pub start: Place,
    /// Where the goal is, unless the maze says.
    pub goal: Place,
    /// What the answer to a maze is; `answer` in a rules file.
    pub question: Question,
    /// The answer to print when there is a route, if that is all that is [asked](Question::HasRoute).
    pub has_route: String,
    /// The answer to print when there is no route.
    pub no_route: String,
    /// How an answer that is a number is printed.
    pub output: Output,
    /// The input and the limits of a contest problem, if these are the rules of one.
    pub contest: Contest,
}

/// How far a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// Exactly the cell's number; a 0 cannot be left.
    Number,
    /// One cell.
    Step,
    /// Until a wall or the edge is in the way, or a spring is met.
    Slide,
}

impl Movement {
    /// Whether the number in a cell matters to a move from it.
    #[inline]
    pub(crate) fn uses_numbers(self) -> bool {
        match self {
            Self::Number => true,
            Self::Step | Self::Slide => false,
        }
    }
}

/// What happens to a move that would leave the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// It may not be made.
    Forbid,
    /// It ends on the last cell inside.
    Stop,
    /// It comes back in on the other side.
    Wrap,
}

/// What happens to a move that meets a wall. A slide is always stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    /// It may not be made.
    Forbid,
    /// It ends on the cell before.
    Stop,
    /// It passes over, but may not end there.
    Jump,
}

/// What counts as finishing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Coming to rest on the goal.
    Land,
    /// Meeting the goal at any point of a move, which ends there.
    Pass,
    /// Ending a move on any [exit](crate::Cell::Exit). To a jump that would pass it, an exit is a
    /// wall; if walls may be jumped, the edge may still stop the jump there.
    Exit,
}

/// A cell that every grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Place {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    /// Below and to the right of the middle where a side is even.
    Centre,
}

impl Place {
    pub(crate) fn locate(self, size: Size) -> Position {
        let bottom = size.rows - 1;
        let right = size.cols - 1;
        match self {
            Self::TopLeft => Position::new(0, 0),
            Self::TopRight => Position::new(0, right),
            Self::BottomLeft => Position::new(bottom, 0),
            Self::BottomRight => Position::new(bottom, right),
            Self::Centre => Position::new(size.rows / 2, size.cols / 2),
        }
    }
}

/// What the answer to a maze is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The fewest moves from the start to the goal, or the least cost where moves have costs.
    FewestMoves,
    /// The number of routes of any length.
    CountRoutes,
    /// Only whether there is a route.
    HasRoute,
    /// The distance of every cell.
    Table,
    /// The greatest distance of any open cell; no route if one is never reached.
    Farthest,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            name: String::new(),
            headings: Headings::ROOK,
            opening: Headings::QUEEN,
            turns: Turns::ANY,
            movement: Movement::Number,
            moves: Vec::new(),
            counter: None,
            edge: Edge::Forbid,
            walls: Walls::Forbid,
            finish: Finish::Land,
            start: Place::TopLeft,
            goal: Place::BottomRight,
            question: Question::FewestMoves,
            has_route: "yes".to_owned(),
            no_route: "none".to_owned(),
            output: Output::default(),
            contest: Contest::default(),
        }
    }
}

impl Rules {
    /// The headings that may follow a move in heading `last`, or open a route if it is `None`.
    #[inline]
    pub fn headings_after(&self, last: Option<Heading>) -> Headings {
        let allowed = last.map_or(self.opening, |last| self.turns.after(last));
        Headings(allowed.0 & self.headings.0)
    }

    /// Whether the last heading ever matters to the next move.
    pub fn remembers_heading(&self) -> bool {
        self.moves.is_empty()
            && self
                .headings
                .iter()
                .any(|last| self.headings_after(Some(last)) != self.headings)
    }

    pub(crate) fn opens_freely(&self) -> bool {
        !self.moves.is_empty() || self.headings_after(None) == self.headings
    }

    /// Whether a move is one step, in any of the headings whatever came before.
    pub(crate) fn steps_freely(&self) -> bool {
        self.movement == Movement::Step && self.opens_freely() && !self.remembers_heading()
    }

    /// Whether a move among numbers is just its cell's number, and only the edge can forbid it.
    pub fn jumps_plainly(&self) -> bool {
        self.is_classic()
            && self.movement == Movement::Number
            && self.edge == Edge::Forbid
            && self.finish == Finish::Land
    }

    /// Whether the number in a cell matters to a move from it.
    #[inline]
    pub fn moves_by_numbers(&self) -> bool {
        match &self.moves[..] {
            [] => self.movement.uses_numbers(),
            groups => groups.iter().any(|group| group.reach.uses_numbers()),
        }
    }

    /// Whether a cell's number matters at all: to a move, or as its cost.
    #[inline]
    pub fn uses_numbers(&self) -> bool {
        self.moves_by_numbers() || self.legend().numbers_cost()
    }

    /// Whether some move may cost more or less than 1.
    pub fn has_costs(&self) -> bool {
        let has_its_own =
            |role| matches!(role, Role::ForcedTeleport(1..) | Role::Teleport(0 | 2..));
        self.legend().has_costs()
            || self.legend().has_any(has_its_own)
            || self.moves.iter().any(|group| group.cost != 1)
    }

    /// What the signs of the problem's input mean.
    #[inline]
    pub fn legend(&self) -> &Legend {
        self.contest
            .statement()
            .map_or(&NO_SIGNS, |it| &it.layout.legend)
    }

    /// What the problem calls its first row and column.
    #[inline]
    pub fn count_from(&self) -> usize {
        self.contest
            .statement()
            .map_or(1, |it| it.layout.count_from)
    }

    /// Whether a sign marks any number of starts.
    #[inline]
    pub fn has_many_starts(&self) -> bool {
        !self.legend().is_plain() && self.legend().has(Role::Starts)
    }

    /// Whether one cell ends every route.
    #[inline]
    pub fn has_goal(&self) -> bool {
        self.finish != Finish::Exit
            && !matches!(self.question, Question::Table | Question::Farthest)
    }

    /// Whether a maze has something that only the problem's own input can write: a sign of its
    /// own, a parameter, or no cells. A maze file then holds each grid as one case of that input.
    pub fn needs_own_layout(&self) -> bool {
        let is_unlike_a_grid =
            |layout: &Layout| layout.parameters().next().is_some() || !layout.has_cells();
        self.contest
            .statement()
            .is_some_and(|it| is_unlike_a_grid(&it.layout))
            || !self.legend().is_plain()
            || self.ends_on().contains(&EndOn::Any)
    }

    /// What the start and the goal may be on.
    #[inline]
    pub(crate) fn ends_on(&self) -> [EndOn; 2] {
        self.contest.statement().map_or([EndOn::Floor; 2], |it| {
            [it.bounds.start_on, it.bounds.goal_on]
        })
    }

    /// The most that a route can have spent of the count, given the value of each amount.
    #[inline]
    pub(crate) fn most_spent(&self, value: impl Fn(Amount) -> i64) -> u64 {
        self.counter.map_or(0, |counter| {
            (value(counter.full) - i64::from(counter.least)).max(0) as u64
        })
    }

    /// Whether such a maze is within the limit on states, which is that on cells.
    pub(crate) fn has_room_for(&self, cells: usize, most_spent: u64) -> bool {
        let headings = if self.remembers_heading() {
            Heading::ALL.len()
        } else {
            1
        };
        let states = cells as u128 * headings as u128 * (u128::from(most_spent) + 1);
        most_spent <= u16::MAX.into() && states <= MAX_CELLS as u128
    }
}
