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
}

impl DefectKind {
    /// Its name among the mistakes.
    pub fn id(&self) -> &'static str {
        match self {
            Self::IndexOutOfRange { .. } => "index-out-of-range",
        }
    }
}
