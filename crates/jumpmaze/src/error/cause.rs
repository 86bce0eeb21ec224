//! The facts behind every error and warning. A `String` here is the user's own text, and a
//! `&'static str` is a key or value of a rules file; neither is ever translated.

use std::io;
use std::ops::RangeInclusive;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use crate::cell::Cell;
use crate::format::Format;
use crate::position::{Position, Size};
use crate::statement::GoalName;
use crate::statement::layout::{Field, Layout, Line};

macro_rules! causes {
    ($($variant:ident($facts:ty)),+ $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Cause {
            $($variant($facts)),+
        }

        $(impl From<$facts> for Cause {
            fn from(facts: $facts) -> Self {
                Self::$variant(facts)
            }
        })+
    };
}

causes! {
    Io(IoFailure),
    Input(BadInput),
    Unclear(Unclear),
    TooLarge(TooLarge),
    Rules(BadRules),
    Problem(BadProblem),
    Maze(BadMaze),
    Violation(Violation),
    Unwritable(Unwritable),
    Doubt(Doubt),
}

/// A further way out, which the place that meets an error may add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    IgnoreLines,
    SpaceTheDigits,
    UseGridRules,
    WasGuessed(Format),
    MayBeBare,
}

/// Shared, so that an error can be cloned; never changed, so a panic cannot leave it half done.
#[derive(Debug)]
pub(crate) struct IoFailure(AssertUnwindSafe<Arc<io::Error>>);

impl IoFailure {
    pub fn new(error: io::Error) -> Self {
        Self(AssertUnwindSafe(Arc::new(error)))
    }

    pub fn source(&self) -> &io::Error {
        &self.0
    }
}

impl Clone for IoFailure {
    fn clone(&self) -> Self {
        Self(AssertUnwindSafe(Arc::clone(&self.0)))
    }
}

impl PartialEq for IoFailure {
    fn eq(&self, other: &Self) -> bool {
        self.0.kind() == other.0.kind() && self.0.to_string() == other.0.to_string()
    }
}

impl Eq for IoFailure {}

/// Something that has a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Start,
    Goal,
    /// The goal, in a problem that calls it so.
    Gourd,
    Spring,
}

impl From<GoalName> for Thing {
    fn from(name: GoalName) -> Self {
        match name {
            GoalName::Goal => Self::Goal,
            GoalName::Gourd => Self::Gourd,
        }
    }
}

/// What a row is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Number,
    Digit,
    Letter,
    /// A sign with spaces around it.
    Code,
}

impl Unit {
    pub fn of(layout: &Layout) -> Self {
        match layout.block() {
            Line::Letters if !layout.legend.characters().iter().all(char::is_ascii_digit) => {
                Self::Letter
            }
            Line::Letters | Line::Digits => Self::Digit,
            Line::Codes => Self::Code,
            Line::Numbers | Line::Springs | Line::NoCells | Line::Fields(_) => Self::Number,
        }
    }
}

/// A line of a contest input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    CaseCount,
    Header,
    Fields { fields: Vec<Field>, goal: Thing },
    Spring,
    Row { row: usize, rows: usize },
}

/// A number in a contest input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Cases,
    Rows,
    Columns,
    Side,
    Springs,
    RowOf(Thing),
    ColumnOf(Thing),
    Power,
    Parameter(char),
    /// Counted from 1.
    InColumn(usize),
}

impl Quantity {
    pub fn of(field: Field, goal: Thing) -> Self {
        match field {
            Field::Rows => Self::Rows,
            Field::Columns => Self::Columns,
            Field::Side => Self::Side,
            Field::SpringCount => Self::Springs,
            Field::StartRow => Self::RowOf(Thing::Start),
            Field::StartColumn => Self::ColumnOf(Thing::Start),
            Field::GoalRow => Self::RowOf(goal),
            Field::GoalColumn => Self::ColumnOf(goal),
            Field::Parameter(letter) => Self::Parameter(letter),
        }
    }
}

/// A word that should have been a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadNumber {
    pub word: String,
    pub why: NotANumber,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotANumber {
    TooLarge,
    TooLong,
    Negative,
    Fractional,
    Text,
}

impl From<BadNumber> for Cause {
    fn from(number: BadNumber) -> Self {
        BadInput::Number(number).into()
    }
}

/// What a truncated case lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Missing {
    Part(Part),
    Cells {
        found: usize,
        cells: usize,
        unit: Unit,
    },
    Rows {
        found: usize,
        rows: usize,
    },
    RowBeforeNextCase,
    LineBeforeNextCase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadInput {
    Binary,
    Empty,
    NoMazeAfterText,
    SeveralMazes,
    Number(BadNumber),
    NotADigit(char),
    NotASign {
        found: String,
        signs: Vec<String>,
    },

    ShortHeader {
        found: usize,
        fields: Vec<Field>,
        are_cases_counted: bool,
    },
    StrayNumbers {
        count: usize,
        fields: Vec<Field>,
    },
    CaseEndsWithinLine,
    Truncated {
        first_line: u64,
        missing: Missing,
    },
    LineLength {
        part: Part,
        found: usize,
        expected: usize,
        has_springs: bool,
    },
    RowLength {
        found: usize,
        unit: Unit,
        cols: usize,
        header_line: u64,
    },
    SwappedSize {
        size: Size,
        fields: Vec<Field>,
        row_line: u64,
        found: usize,
        unit: Unit,
    },
    TextAfterRow,
    SurplusRow {
        rows: usize,
        header_line: u64,
    },
    /// `swapped_on` is the header's line, if the position would fit with its sides swapped.
    OffGrid {
        thing: Thing,
        row: u32,
        col: u32,
        size: Size,
        count_from: usize,
        swapped_on: Option<u64>,
    },
    SecondMark {
        thing: Thing,
        sign: String,
    },
    NoMark {
        thing: Thing,
        sign: String,
    },
    ThirdTeleport(String),
    GoalWordElsewhere(String),
    MoreAfterClosing(String),
    FewerCases {
        found: usize,
        stated: usize,
    },
    MoreCases {
        stated: usize,
    },

    EmptyGrid,
    HeaderAboveCells,
    UnevenRow {
        found: usize,
        cols: usize,
        first_line: u64,
    },
    EmptyCell,
    NotACell(String),
    StartWithoutNumber,
    ArrowWithoutNumber(String),
    GoalAmongExits,
    NoExit,

    GridsNotAList,
    GridAndGrids,
    SecondGrid,
    NotAFormat(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unclear {
    BareGrid,
    NeedsOwnLayout,
    RulesAlone,
    CityOrGourd,
    CaseOrRow(Format),
    HeaderOrRow,
    GuessedRules {
        format: Format,
        evidence: Evidence,
    },
    /// A grave one, where it is not merely warned of.
    Doubt(Doubt),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TooLarge {
    /// The size is known if a header gave it.
    Grid(Option<Size>),
    States,
    File {
        bytes: usize,
    },
    Line {
        bytes: usize,
    },
    Gap {
        blanks: usize,
    },
    Titles {
        lines: usize,
    },
    Violations {
        count: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadMaze {
    NoCells(Size),
    CellCount {
        found: usize,
        size: Size,
    },
    OffGrid(Thing, Position),
    OnWall(Thing, Position),
    #[cfg(feature = "serde")]
    BrokenRoute,
}

/// A word that is not among those known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unknown {
    pub word: String,
    pub known: Vec<&'static str>,
    pub nearest: Option<&'static str>,
}

impl Unknown {
    pub fn among(word: &str, known: impl IntoIterator<Item = &'static str>) -> Self {
        /// Words less alike than this are no slip of the finger.
        const LEAST_LIKENESS: f64 = 0.8;
        let lower: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
        let likeness = |known: &str| strsim::jaro_winkler(&lower, known);
        let known: Vec<_> = known.into_iter().collect();
        let nearest = known
            .iter()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        Self {
            word: word.to_owned(),
            nearest: nearest
                .copied()
                .filter(|nearest| likeness(nearest) > LEAST_LIKENESS),
            known,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadRules {
    /// What the TOML parser says.
    Toml(String),
    Lookalike(char),
    NoVersion,
    NewerVersion(i64),
    UnknownVersion,
    UnknownKey(Unknown),
    /// `home` is the table that has this key; `None` is the top of the file.
    MisplacedKey {
        key: &'static str,
        home: Option<&'static str>,
    },
    UnknownValue {
        key: &'static str,
        value: Unknown,
    },
    UnknownBuiltin(Unknown),
    WrongForm {
        key: &'static str,
        form: Form,
    },
    NotAHeading(String),
    BadTurn,
    BadLabel {
        key: &'static str,
    },

    NoHeading,
    BadOpening,
    NoSecondMove,
    SlideJumpsWalls,
    StartIsGoal,
    SameWordForBoth,
    NoNumbersToMoveBy(Option<Format>),
    NumbersIgnored(Option<Format>),
    NoExitsInLayout,
    NoPattern,
    /// Neither key, or key and value, can be used with the other.
    Exclusive(&'static str, &'static str),
    Lacks {
        key: &'static str,
        needs: &'static str,
    },
    TooMany {
        key: &'static str,
        most: usize,
    },
    UnknownPlaceholder {
        key: &'static str,
        known: &'static str,
    },
    CountsOnlyClassicRoutes,
}

/// What the value of a key looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Text,
    Table,
    TrueOrFalse,
    Lines,
    ZeroOrOne,
    Sign,
    ClosingLine,
    Range {
        least: usize,
        most: usize,
    },
    OpenRange {
        least: usize,
    },
    Numbers,
    GoalNumber,
    AnswerBound,
    Seconds {
        most: u64,
    },
    Mebibytes {
        most: u32,
    },
    FileName,
    /// A list of them.
    Tables,
    Points,
    Whole {
        most: u32,
    },
    /// Best shown by these values.
    Like(&'static [&'static str]),
}

/// A fault in the `[input]` or `[limits]` of a problem file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadProblem {
    NoLines,
    LimitsWithoutInput,
    UnknownField(Unknown),
    BlockSharesLine(Line),
    SeveralBlocks,
    RepeatedField(Field),
    NoWidth,
    SideAndSize,
    AfterBlock(Field),
    /// The first needs the second, and both are words of `lines`.
    Needs {
        given: &'static str,
        missing: &'static str,
    },
    PlacedTwice(Thing),
    UnusedSign {
        key: &'static str,
        block: Line,
    },
    SameSigns(String),
    NotASign(String),
    LongSign(String),
    SignAmongNumbers(String),
    TwoSigns(Thing),
    NoFloor,
    LegendWithoutRows,
    SizeGivenTwice,
    GoalNotAsked,
    UnknownLetter(char),
    NoRange(char),
    DigitAsSign,
    CasesAndClosingLine,
    ClosingLineOpensCase(String),
    ClosingLineWithoutHeader,

    /// The layout or the question gives this key nothing to limit.
    UnusedLimit {
        key: &'static str,
    },
    EmptyRange {
        key: &'static str,
    },
    SidesDisagree,
    MoreThanADigit {
        key: &'static str,
    },
    PowerOfZero,
    GoalWrittenTwice,
    GridMayBeTooLarge,
    /// No size of grid meets this key as well as those before it.
    NoInput {
        key: &'static str,
    },

    SubtasksWithoutInput,
    SubtaskWithoutPoints,
    /// The problem's numbers go up to this side, and the subtask's go past its least value.
    SubtaskNumbersPassSide {
        side: &'static str,
    },
    /// By this key, it allows an input that the problem does not.
    SubtaskIsWider {
        key: &'static str,
    },
    PointsDoNotAddUp(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Leading,
    Trailing,
    Doubled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Violation {
    /// What even a generous reader refuses, in the same words.
    Input(BadInput),
    Encoding(&'static str),
    Empty,
    BlankLine,
    Separator(char),
    Space(Space),
    NoFinalNewline,
    CarriageReturn {
        with_line_feed: bool,
    },
    TextForHeader,
    Wrapping,

    NoCaseBeforeClosing(String),
    NoClosing(String),
    MoreCases {
        allowed: usize,
    },
    FewerCases {
        found: usize,
        needed: usize,
    },
    Truncated(Part),
    Count {
        part: Part,
        found: usize,
        expected: usize,
        unit: Unit,
    },

    Number(Quantity, BadNumber),
    Spelling {
        quantity: Quantity,
        word: String,
        number: usize,
    },
    OutOfRange {
        quantity: Quantity,
        number: usize,
        range: RangeInclusive<usize>,
    },
    Cells {
        cells: usize,
        range: RangeInclusive<usize>,
    },
    Separated(Unit),
    Marks {
        thing: Thing,
        sign: String,
        found: usize,
    },
    GoalHolds(i64),
    OnWall(Thing),
    NotOnFloor(Thing),
    OpenRim,
    OnlyWalls,
    NoRoute,
    Starts {
        found: usize,
        range: RangeInclusive<usize>,
    },
    Unpaired {
        sign: String,
        found: usize,
    },
    SameCell {
        thing: Thing,
        other: Thing,
        other_line: u64,
    },
    AnswerTooLarge {
        below: u64,
    },
}

/// What a format or a layout has no way to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    SeveralMazes,
    NotSquare,
    SeveralRows,
    OwnEnds,
    EndsTogether,
    CellAt(Cell, Position),
    OtherSize,
    Parameters,
    Legend,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unwritable {
    NoMaze,
    NoLayout,
    /// The format is `None` for a layout that a file describes.
    Content(Option<Format>, Content),
    DifferentRules,
    LargeMazeFile {
        bytes: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Oddity {
    StartOnSpring,
    GoalOnSpring,
    GoalOnStart,
    OnBorder,
    NoPower,
    GivenTwice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// The lines after it do not fit that reading.
    TitleWithNumbers,
    /// The lines after it do.
    TitleOrData,
    /// A lone number ends the input, and would fill up the row that begins on this line.
    OutputOrEndOfRow {
        found: usize,
        cols: usize,
        last_line: u64,
    },
    /// The input ends with a lone word for each of its cases.
    BareOutput,
    BlankLineInGrid,
    ZeroBesideDot,
    WideGap,
    DroppedCells,
    KeptLabels,
    MoreAnswersThanCases,
    ReadAsBare(Format),
    RulesReplaced,
    RuledOut {
        thing: Thing,
        at: Position,
        count_from: usize,
        oddity: Oddity,
    },
}

impl Doubt {
    /// Whether the text could as well mean other mazes, so that an answer would be a guess.
    pub fn is_grave(&self) -> bool {
        match self {
            Self::TitleOrData
            | Self::OutputOrEndOfRow { .. }
            | Self::BareOutput
            | Self::BlankLineInGrid
            | Self::ZeroBesideDot
            | Self::WideGap
            | Self::DroppedCells
            | Self::KeptLabels
            | Self::MoreAnswersThanCases => true,
            Self::TitleWithNumbers
            | Self::ReadAsBare(_)
            | Self::RulesReplaced
            | Self::RuledOut { .. } => false,
        }
    }
}

/// What an input holds that the problem guessed for it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    Number(u32),
    Size(Size),
    /// A spring, or a position among them, that is warned of by itself.
    Spring,
}
