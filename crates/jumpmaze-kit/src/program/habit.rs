//! What in a program's source looks as if it could make it fail.

use super::SourceLine;

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub kind: HabitKind,
    pub line: Option<SourceLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HabitKind {
    /// `%I64d`, which means 64 bits only on Windows.
    WindowsFormat,
}

impl HabitKind {
    /// Its name among the mistakes.
    pub fn id(&self) -> &'static str {
        match self {
            Self::WindowsFormat => "windows-only-format",
        }
    }
}
