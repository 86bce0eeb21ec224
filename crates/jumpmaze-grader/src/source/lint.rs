//! What in a program's source looks as if it could make it fail.

use super::SourceLine;

#[derive(Clone, Debug, PartialEq)]
pub struct Lint {
    pub kind: LintKind,
    pub line: Option<SourceLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LintKind {
    /// `%I64d`, which means 64 bits only on Windows.
    WindowsFormat,
    WrongFileNames {
        used: Vec<String>,
        wanted: Vec<String>,
    },
    /// The answer file is opened for reading, or else the input file for writing.
    WrongFileMode {
        is_written: bool,
    },
    /// It uses a standard stream where a file is required, or the other way round. The names are
    /// those of the files that are required.
    WrongIo {
        input: Option<String>,
        answer: Option<String>,
    },
    /// A `printf` or `scanf` format that does not match its argument.
    WrongFormat {
        written: String,
        right: String,
    },
    ScanfWithoutAddress,
    UnsetVariable {
        name: String,
    },
    NoReturnValue,
    /// `while (scanf(...))`, and other loops that go on at the end of the input.
    EndNeverSeen,
    /// `while (!feof(stdin))`, and its kin.
    EndSeenLate,
    OutputNotClosed,
    /// Pascal's `integer`, which has 16 bits.
    ShortInteger,
    /// `sync_with_stdio(false)` with `scanf` or `printf`.
    MixedStreams,
    /// `sync_with_stdio(false)` with `fclose`.
    ClosedBeforeFlush,
    RecursionLimit,
    MemsetSize {
        array: String,
    },
    MemsetValue,
    AssignmentInCondition,
    ComparisonAsStatement,
    StraySemicolon,
    ChainedComparison,
    MissingBraces,
    MissingBreak,
    /// `a & b == c`.
    Precedence,
}

impl LintKind {
    /// Its name among the mistakes. One that a check can find too has the name of that defect.
    pub fn id(&self) -> &'static str {
        match self {
            Self::WindowsFormat => "windows-only-format",
            Self::WrongFileNames { .. } => "wrong-file-name",
            Self::WrongFileMode { .. } => "wrong-file-mode",
            Self::WrongIo { .. } => "wrong-io",
            Self::WrongFormat { .. } => "wrong-format",
            Self::ScanfWithoutAddress => "scanf-without-address",
            Self::UnsetVariable { .. } => "unset-variable",
            Self::NoReturnValue => "no-return-value",
            Self::EndNeverSeen => "end-of-input-never-seen",
            Self::EndSeenLate => "end-of-input-seen-late",
            Self::OutputNotClosed => "output-not-closed",
            Self::ShortInteger => "short-integer",
            Self::MixedStreams => "mixed-streams",
            Self::ClosedBeforeFlush => "closed-before-flush",
            Self::RecursionLimit => "recursion-limit",
            Self::MemsetSize { .. } => "memset-size",
            Self::MemsetValue => "memset-value",
            Self::AssignmentInCondition => "assignment-in-condition",
            Self::ComparisonAsStatement => "comparison-as-statement",
            Self::StraySemicolon => "stray-semicolon",
            Self::ChainedComparison => "chained-comparison",
            Self::MissingBraces => "missing-braces",
            Self::MissingBreak => "missing-break",
            Self::Precedence => "operator-precedence",
        }
    }
}

impl Lint {
    pub fn is_unset_variable(&self) -> bool {
        matches!(self.kind, LintKind::UnsetVariable { .. })
    }
}
