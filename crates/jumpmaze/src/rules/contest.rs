//! What rules know of the contest problem that they belong to.

use std::sync::Arc;

use super::wording::Wording;
use crate::format::Format;
use crate::statement::Statement;

/// The `format`, `[input]`, `[limits]`, `[[subtasks]]` and `[words]` of a rules file. The default has none.
#[derive(Clone, Debug, Default, Eq)]
pub struct Contest {
    pub(crate) statement: Option<Arc<Statement>>,
    pub(crate) format: Option<Format>,
    pub(crate) base: Option<&'static str>,
    pub(crate) wording: Option<Arc<Wording>>,
}

impl Contest {
    /// The layout and limits of an input.
    pub fn statement(&self) -> Option<&Statement> {
        self.statement.as_deref()
    }

    /// Its own story, sample and nouns, if it has any.
    pub fn wording(&self) -> Option<&Wording> {
        self.wording.as_deref()
    }

    /// Takes the `[words]` away.
    pub fn forget_wording(&mut self) {
        self.wording = None;
    }

    /// The name of that layout, unless the file describes one of its own.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// The built-in that the rules are, or that their file starts from.
    pub fn base(&self) -> Option<&'static str> {
        self.base
    }
}

/// A file that spells out a built-in is equal to it, in whatever words.
impl PartialEq for Contest {
    fn eq(&self, other: &Self) -> bool {
        self.statement == other.statement && self.format == other.format
    }
}
