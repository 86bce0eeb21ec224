//! The ways in which a program can differ from a right one, by the stage that each spoils.

use std::mem::discriminant;

use jumpmaze::{Edge, Finish, Heading, Headings, Movement, Rules, Turns, Walls};

use super::belief::Belief;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Read(Misreading),
    /// A right search of other rules.
    Rules(RuleChange),
    Belief(Belief),
    Link(LinkFlaw),
    /// A plain queue in which a cheaper arrival replaces a dearer, but which stops at the goal.
    StopsAtFirstGoal,
    /// Backtracking, which tries every route that enters no cell twice.
    SimpleRoutes,
    Turn(TurnFlaw),
    /// Only the moves in these headings go wrong.
    Move(MoveFlaw, Headings),
    Search(Search),
    /// Each throw costs a move. `relaxes` if a cheaper way to a cell replaces the first.
    ThrowsCount {
        relaxes: bool,
    },
    Cases(CaseFlaw),
    Answer(AnswerFlaw),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misreading {
    /// The numbers are poured into a grid of the other shape.
    HeaderSwapped,
    /// The cells are where they belong, but each coordinate has the other's bound.
    BoundsSwapped,
    /// The goal's row is taken for its column.
    GoalTransposed,
    /// So are those of the start and the goal.
    EndsTransposed,
    /// So are those of every cell that is looked up.
    CellsTransposed,
    StartAndGoalSwapped,
    /// The start that the input gives is ignored, for the first cell.
    StartInCorner,
    /// The goal that it gives is ignored, for the last cell.
    GoalInCorner,
    /// Taken from so many rows down and columns to the right of its place.
    Shifted(Misplaced, isize, isize),
    /// Each digit of a number fills a cell.
    DigitByDigit,
    /// The line break before each row fills a cell; that before the first row only if `from_first`.
    LineBreaksKept {
        from_first: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misplaced {
    Start,
    Goal,
    Cells,
}

impl Misreading {
    pub fn can_lead_outside_arrays(self, is_oblong: bool) -> bool {
        match self {
            Self::HeaderSwapped
            | Self::BoundsSwapped
            | Self::GoalTransposed
            | Self::EndsTransposed
            | Self::CellsTransposed => is_oblong,
            Self::Shifted(misplaced, ..) => misplaced == Misplaced::Cells,
            Self::StartAndGoalSwapped
            | Self::StartInCorner
            | Self::GoalInCorner
            | Self::DigitByDigit
            | Self::LineBreaksKept { .. } => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleChange {
    Headings(Headings),
    Opening(Headings),
    Turns(Turns),
    Movement(Movement),
    Edge(Edge),
    Finish(Finish),
    Walls(Walls),
}

impl RuleChange {
    pub fn applied_to(self, rules: &Rules) -> Rules {
        let mut rules = rules.clone();
        match self {
            Self::Headings(headings) => rules.headings = headings,
            Self::Opening(opening) => rules.opening = opening,
            Self::Turns(turns) => rules.turns = turns,
            Self::Movement(movement) => rules.movement = movement,
            Self::Edge(edge) => rules.edge = edge,
            Self::Finish(finish) => rules.finish = finish,
            Self::Walls(walls) => rules.walls = walls,
        }
        rules
    }
}

/// What a move costs or spends, or where it leaves one, is wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkFlaw {
    UnitCosts,
    TeleportOptional,
    TeleportCostsMore,
    /// A move onto these cells may spend one more than is left.
    LastUnit {
        on_goal: bool,
        on_refill: bool,
    },
}

/// One turn is allowed where it should not be, or the other way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnFlaw {
    pub last: Heading,
    pub next: Heading,
    pub is_allowed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveFlaw {
    /// Each coordinate is held to the grid on its own, so a diagonal slides along the wall.
    Clamped,
    WrapsRound,
    /// A move that the edge would stop is not made.
    EdgeCancels,
    /// A throw that the edge stops ends one cell short of the border.
    StopsInside,
    ThrowsAtMost(usize),
    FiresInFlight,
    /// Every spring of a chain throws with the power of the first.
    KeepsFirstPower,
    /// Every jump or throw is longer by this much.
    LongerBy(i64),
    FirstDigitOnly,
    DeadEnd(u32),
    StopsAtGoal,
    NeverLandsOn(Side),
    /// Nor on a column past both the start and the goal.
    NeverPassesEnds,
    NeverLandsOnStart,
    NeverLandsOnGoal,
    NeverLandsOnZero,
    /// The table of steps has this heading's entry here too.
    GoesInstead(Heading),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    pub walk: Walk,
    pub marks: MarkKey,
    pub start_is_marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walk {
    /// In order of cost, if moves have costs.
    Queue,
    /// A plain queue even so.
    IgnoringCosts,
    /// The same, but a move that costs nothing goes to the front.
    Deque,
    /// A queue that marks a state only as it leaves, and writes its distance at every arrival.
    Overwriting,
    Stack,
    Recursion,
    /// Goes on past the first route and keeps the best, but never takes a mark back.
    RecursionKeepingBest,
    /// A queue whose loop over the headings ends early.
    Breaking(Break),
    /// A queue that is taken to be empty while it holds one state.
    EndingEarly,
}

impl Walk {
    #[inline]
    pub fn marks_on_leaving(self) -> bool {
        matches!(
            self,
            Self::Overwriting | Self::Recursion | Self::RecursionKeepingBest
        )
    }
}

/// Where the loop over the headings is left, when only one heading should be skipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Break {
    AtEdge,
    AtMark,
    AtForbiddenTurn,
    AfterOneMove,
}

/// Which visited mark a move tests and sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkKey {
    /// The right one.
    NewHeading,
    Cell,
    WithoutCount,
    /// Using a teleport marks both of its cells.
    BothTeleports,
    /// A line ends at the first cell that is marked.
    EndsLine,
    PreviousHeading,
    TestNewSetPrevious,
    /// Two headings have one mark between them.
    Shared(Heading, Heading),
    /// Cells are numbered `row * rows + column`, which only suits a square.
    ByRowCount,
    /// All the cells of a row have the same marks, as lists made by multiplying do.
    OneForRow,
    OneForColumn,
    /// A move sets its mark even if the turn is then found to be forbidden.
    BeforeTurnTest,
    /// Springs are marked too. So many of each chain are tested, and so many marked.
    SpringsToo {
        tested: usize,
        marked: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaseFlaw {
    /// The springs, or the walls, of earlier cases stay.
    StaleSprings,
    /// Sure only that a program fails, which is enough to choose a test and too little to name it.
    StaleMarks,
    /// Any state left over, known only by its effect.
    StaleAnything,
    FirstCaseOnly,
    StopsAfterNoRoute,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerFlaw {
    WrongWord,
    OffBy(i64),
    CountBits {
        bits: u32,
        signed: bool,
    },
    ShortestOnly,
    /// The farthest of the cells that are reached.
    IgnoresUnreached,
    /// A goal that holds 0 passes its count on to itself, which multiplies it by this.
    ZeroGoalMultiplies(u32),
    /// Anything but the right answer where the start is the goal.
    MissesStartOnGoal,
}

impl Flaw {
    /// Whether the order in which a program tries the headings can change what it prints.
    pub fn depends_on_order(self) -> bool {
        matches!(
            self,
            Self::Search(_) | Self::StopsAtFirstGoal | Self::ThrowsCount { relaxes: false }
        )
    }

    /// Whether it says enough for a test to be sure of catching it.
    pub fn is_definite(self) -> bool {
        self != Self::Cases(CaseFlaw::StaleAnything)
    }

    /// Whether a program can have both, and what it then prints can be worked out.
    pub fn combines_with(self, other: Self) -> bool {
        let is_vague = |flaw| {
            matches!(
                flaw,
                Self::Cases(CaseFlaw::StaleAnything | CaseFlaw::StaleMarks)
            )
        };
        let is_a_search = |flaw| {
            matches!(
                flaw,
                Self::Search(_)
                    | Self::ThrowsCount { .. }
                    | Self::StopsAtFirstGoal
                    | Self::SimpleRoutes
            )
        };
        match (self, other) {
            (Self::Rules(first), Self::Rules(second)) => {
                discriminant(&first) != discriminant(&second)
            }
            (Self::ThrowsCount { .. }, Self::Move(..))
            | (Self::Move(..), Self::ThrowsCount { .. }) => false,
            _ if is_a_search(self) && is_a_search(other) => false,
            _ => !is_vague(self) && !is_vague(other),
        }
    }

    pub fn needs_large_input(self) -> bool {
        matches!(self, Self::Answer(AnswerFlaw::CountBits { .. }))
    }

    /// Whether only an input that lacks a route shows it.
    pub fn needs_no_route(self) -> bool {
        matches!(
            self,
            Self::Answer(AnswerFlaw::WrongWord | AnswerFlaw::IgnoresUnreached)
                | Self::Cases(CaseFlaw::StopsAfterNoRoute)
        )
    }
}
