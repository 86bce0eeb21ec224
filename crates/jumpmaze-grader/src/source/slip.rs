//! The kinds of small fault that a change to the source puts right.

use std::ops::Range;

use super::SourceLine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Operator,
    Constant,
    OffByOne,
    Variable,
    Order,
    /// `break`, `continue` or `return`.
    Jump,
    Function,
    Size,
    Type,
    /// A parameter that should be a reference.
    Copy,
    /// `[[0] * m] * n`
    SharedRows,
    /// A loop up to the size of a queue that it changes.
    ChangingBound,
    Extra,
    Misplaced,
    MissingStatement,
    MissingTest,
    MissingMark,
    MarkOnLeaving,
    MarkTakenBack,
    /// One mark stands for states that can go on in different ways.
    MarkHidesState,
    EqualDistance,
    MemoOfZero,
    /// 1 is added for each state, and not for each level.
    CountsStates,
    /// `'1'` is not `1`.
    DigitOrNumber,
    DigitsTogether,
}

impl Slip {
    /// Its name among the mistakes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Operator => "wrong-operator",
            Self::Constant => "wrong-constant",
            Self::OffByOne => "off-by-one",
            Self::Variable => "wrong-variable",
            Self::Order => "wrong-order",
            Self::Jump => "wrong-jump",
            Self::Function => "wrong-function",
            Self::Size => "array-too-small",
            Self::Type => "wrong-type",
            Self::Copy => "changes-a-copy",
            Self::SharedRows => "shared-rows",
            Self::ChangingBound => "bound-changes",
            Self::Extra => "extra-code",
            Self::Misplaced => "misplaced-statement",
            Self::MissingStatement => "missing-statement",
            Self::MissingTest => "missing-test",
            Self::MissingMark => "missing-mark",
            Self::MarkOnLeaving => "marked-on-leaving",
            Self::MarkTakenBack => "mark-taken-back",
            Self::MarkHidesState => "mark-hides-state",
            Self::EqualDistance => "equal-distance-again",
            Self::MemoOfZero => "memo-of-zero",
            Self::CountsStates => "counts-states",
            Self::DigitOrNumber => "char-compared-with-number",
            Self::DigitsTogether => "digits-read-as-number",
        }
    }
}

/// A line that a fix edits.
#[derive(Clone, Debug, PartialEq)]
pub struct ChangedLine {
    /// The whole line, with its indentation.
    pub was: SourceLine,
    /// It may have become several lines.
    pub now: String,
    /// The bytes of `was` that change. Where something is added, there are none.
    pub places: Vec<Range<usize>>,
}
