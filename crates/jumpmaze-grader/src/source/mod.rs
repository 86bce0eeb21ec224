//! Reading someone's source, and saying how to build it. The caller runs the tools.

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("a valid pattern"));
        &*PATTERN
    }};
}

mod checks;
mod compiler;
mod defect;
mod harness;
mod java;
mod language;
mod lint;
mod lints;
mod patches;
mod portable;
mod recipe;
mod slip;
mod syntax;
mod text;
mod tool;
mod tree;
mod typo;

pub use checks::Check;
pub use compiler::{Warning, first_errors, progress, warnings};
pub use defect::{Defect, DefectKind};
pub use harness::{Harness, Job, JobResult, Probe};
pub use language::SourceLanguage;
pub use lint::{Lint, LintKind};
pub use lints::{FileNames, Lints};
pub use patches::{
    Clues, Expansion, Patch, expansions, patches, ranked, without_counters, without_marks,
    without_prints,
};
pub use portable::{BuildNote, System};
pub use recipe::{Home, Launch, Plan, Recipe};
pub use slip::{ChangedLine, Slip};
pub use text::Source;
pub use tool::{Installation, locating_arguments};
pub use typo::{Typo, TypoKind};

/// The most memory that a run may hold, and so the size of its stack.
pub const MEMORY_LIMIT: u64 = 1 << 30;

/// A line of a program's source.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    /// Counted from 1.
    pub number: u32,
    pub text: String,
}
