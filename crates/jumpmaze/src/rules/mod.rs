//! The rule model: every maze of the family is one value of [`Rules`].

pub(crate) mod builtin;
pub(crate) mod contest;
pub(crate) mod file;
mod validate;

use self::contest::Contest;
use crate::heading::{Heading, Headings, Turns};
use crate::position::{Position, Size};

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
    /// The fewest moves from the start to the goal.
    FewestMoves,
    /// The number of routes of any length.
    CountRoutes,
    /// Only whether there is a route.
    HasRoute,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            name: String::new(),
            headings: Headings::ROOK,
            opening: Headings::QUEEN,
            turns: Turns::ANY,
            movement: Movement::Number,
            edge: Edge::Forbid,
            walls: Walls::Forbid,
            finish: Finish::Land,
            start: Place::TopLeft,
            goal: Place::BottomRight,
            question: Question::FewestMoves,
            has_route: "yes".to_owned(),
            no_route: "none".to_owned(),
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
        self.headings
            .iter()
            .any(|last| self.headings_after(Some(last)) != self.headings)
    }

    pub(crate) fn opens_freely(&self) -> bool {
        self.headings_after(None) == self.headings
    }
}
