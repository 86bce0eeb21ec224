//! What a language's own checks find while a program runs.

use super::SourceLine;

#[derive(Clone, Debug, PartialEq)]
pub struct Defect {
    pub kind: DefectKind,
    pub line: Option<SourceLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DefectKind {
    IndexOutOfRange {
        index: Option<i64>,
        len: Option<u64>,
    },
    /// Pascal's range check, which does not say whether an index or a value failed it.
    IndexOrValueOutOfRange,
    EmptyContainer,
    StackOverflow,
    /// Python's own limit, which is far below the size of the stack.
    RecursionLimit,
    IntegerOverflow,
    DivisionByZero,
    NoReturnValue,
    /// `null`, or Python's `None`.
    NullValue,
    BadPointer,
    BadScanfAddress,
    FreedMemory,
    OutOfMemory,
    EndOfInput,
    NotANumber {
        text: Option<String>,
    },
    /// A line holds more or fewer values than the program takes from it.
    WrongValueCount,
    MissingFile {
        name: Option<String>,
    },
    FailedAssertion,
    /// Any other error, in the language's own words.
    Exception {
        message: String,
    },
}

impl DefectKind {
    /// An index out of range, where neither it nor the length is known.
    pub(super) const OUTSIDE_ARRAY: Self = Self::IndexOutOfRange {
        index: None,
        len: None,
    };

    /// Its name among the mistakes.
    pub fn id(&self) -> &'static str {
        match self {
            Self::IndexOutOfRange { .. } => "index-out-of-range",
            Self::IndexOrValueOutOfRange => "index-or-value-out-of-range",
            Self::EmptyContainer => "empty-container",
            Self::StackOverflow => "stack-overflow",
            Self::RecursionLimit => "recursion-limit",
            Self::IntegerOverflow => "integer-overflow",
            Self::DivisionByZero => "division-by-zero",
            Self::NoReturnValue => "no-return-value",
            Self::NullValue => "null-value",
            Self::BadPointer => "bad-pointer",
            Self::BadScanfAddress => "scanf-without-address",
            Self::FreedMemory => "freed-memory",
            Self::OutOfMemory => "out-of-memory",
            Self::EndOfInput => "reads-past-end",
            Self::NotANumber { .. } => "not-a-number",
            Self::WrongValueCount => "wrong-value-count",
            Self::MissingFile { .. } => "missing-file",
            Self::FailedAssertion => "failed-assertion",
            Self::Exception { .. } => "exception",
        }
    }
}
