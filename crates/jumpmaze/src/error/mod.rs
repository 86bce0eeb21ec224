//! The one way in which the library says that something is wrong.
//!
//! Code elsewhere gives the facts, as a [`Cause`]. Only `message` turns them into words.

pub(crate) mod cause;
mod message;

use std::{fmt, io};

use self::cause::{Advice, Cause, Doubt, IoFailure, Unclear};
pub use self::message::{Message, system_error};
use crate::format::Format;
use crate::language::{Language, say};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// What is wrong, on which line, and what to do about it. Warnings have the same form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

// Boxed so that the readers' hot loops pass small results.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: Option<u64>,
    cause: Cause,
    advice: Vec<Advice>,
    settings: Vec<Setting>,
    english: Message,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read at all. [`source`](std::error::Error::source) says why.
    Io,
    /// The text has a fault.
    Input,
    /// The text does not show what its format or its rules are, or could mean two mazes.
    Ambiguous,
    /// Something is past one of the library's limits.
    TooLarge,
    /// Rules, or the file that states them, have a fault.
    Rules,
    /// A grid, a start and a goal do not make a maze.
    Maze,
    /// An input is not what its statement allows; from [`Reader::check`](crate::Reader::check).
    Violation,
    /// A format cannot express these mazes.
    Unwritable,
    /// The input was read, but perhaps not as it was meant.
    Warning,
}

/// A way to set up a [`Reader`](crate::Reader).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`Reader::ignore_lines`](crate::Reader::ignore_lines).
    IgnoreLines,
    /// [`Reader::format`](crate::Reader::format), with this format.
    Format(Format),
    /// [`Reader::rules`](crate::Reader::rules), with the built-in rules of this name.
    Rules(&'static str),
    /// [`Reader::rules`](crate::Reader::rules), with whichever rules are meant.
    AnyRules,
    /// No rules, so that a maze file keeps its own.
    OwnRules,
}

impl<C: Into<Cause>> Fault for C {}

/// Any of the typed causes, on its way to becoming an [`Error`].
pub(crate) trait Fault: Into<Cause> {
    #[cold]
    fn error(self) -> Error {
        Error::new(self.into(), Vec::new(), None)
    }

    #[cold]
    fn on_line(self, line: u64) -> Error {
        Error::new(self.into(), Vec::new(), Some(line))
    }
}

impl Error {
    fn new(cause: Cause, advice: Vec<Advice>, line: Option<u64>) -> Self {
        let mut settings = settings_for(&cause);
        settings.extend(advice.iter().filter_map(|&advice| setting_for(advice)));
        settings.dedup();
        Self(Box::new(Details {
            line,
            english: message::message(&cause, &advice, Language::English),
            settings,
            cause,
            advice,
        }))
    }

    pub(crate) fn on_line(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    #[cold]
    pub(crate) fn with(self, more: Advice) -> Self {
        let Details {
            line,
            cause,
            mut advice,
            ..
        } = *self.0;
        advice.push(more);
        Self::new(cause, advice, line)
    }

    /// The error that this warning stands for, if an answer in spite of it would be a guess.
    pub(crate) fn as_refusal(&self) -> Option<Self> {
        match &self.0.cause {
            Cause::Doubt(doubt) if doubt.is_grave() => {
                let cause = Unclear::Doubt(doubt.clone()).into();
                Some(Self::new(cause, Vec::new(), self.0.line))
            }
            _ => None,
        }
    }

    pub(crate) fn facts(&self) -> &Cause {
        &self.0.cause
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        match self.0.cause {
            Cause::Io(_) => ErrorKind::Io,
            Cause::Input(_) => ErrorKind::Input,
            Cause::Unclear(_) => ErrorKind::Ambiguous,
            Cause::TooLarge(_) => ErrorKind::TooLarge,
            Cause::Rules(_) | Cause::Problem(_) => ErrorKind::Rules,
            Cause::Maze(_) => ErrorKind::Maze,
            Cause::Violation(_) => ErrorKind::Violation,
            Cause::Unwritable(_) => ErrorKind::Unwritable,
            Cause::Doubt(_) => ErrorKind::Warning,
        }
    }

    /// The line of the input, counted from 1, if the cause lies on one.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// What is wrong, in English. The wording may change between releases.
    pub fn cause(&self) -> &str {
        &self.0.english.cause
    }

    /// What to do about it, in English. The wording may change between releases.
    pub fn remedy(&self) -> &str {
        &self.0.english.remedy
    }

    /// The cause and the remedy in any language.
    pub fn message(&self, language: Language) -> Message {
        message::message(&self.0.cause, &self.0.advice, language)
    }

    /// The line, the cause and the remedy as one text, which in English is what it displays.
    pub fn in_words(&self, language: Language) -> String {
        let Message { cause, remedy } = self.message(language);
        let line = self
            .line()
            .map(|line| say!(language, "line {line}: ", "第 {line} 行："));
        line.unwrap_or_default() + &say!(language, "{cause}; {remedy}", "{cause}；{remedy}")
    }

    /// The reader's settings that might each be a way out. The [remedy](Self::remedy) speaks of them
    /// in plain words, so that a program can add the names that it gives them.
    pub fn settings(&self) -> &[Setting] {
        &self.0.settings
    }
}

fn settings_for(cause: &Cause) -> Vec<Setting> {
    let bare = Setting::Format(Format::Bare);
    match cause {
        Cause::Unclear(Unclear::BareGrid | Unclear::RulesAlone | Unclear::GuessedRules { .. }) => {
            vec![Setting::AnyRules]
        }
        Cause::Unclear(Unclear::CityOrGourd) => {
            vec![Setting::Rules("city"), Setting::Rules("gourd")]
        }
        Cause::Unclear(Unclear::CaseOrRow(format)) => vec![Setting::Format(*format), bare],
        Cause::Unclear(Unclear::HeaderOrRow) => vec![Setting::Format(Format::Grid), bare],
        Cause::Doubt(Doubt::ReadAsBare(_)) => vec![bare],
        Cause::Doubt(Doubt::RulesReplaced) => vec![Setting::OwnRules],
        _ => Vec::new(),
    }
}

fn setting_for(advice: Advice) -> Option<Setting> {
    match advice {
        Advice::IgnoreLines => Some(Setting::IgnoreLines),
        Advice::SpaceTheDigits => None,
        Advice::UseGridRules => Some(Setting::Rules("grid")),
        Advice::WasGuessed(_) => Some(Setting::AnyRules),
        Advice::MayBeBare => Some(Setting::Format(Format::Bare)),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Language::English))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.0.cause {
            Cause::Io(failure) => Some(failure.source()),
            _ => None,
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        IoFailure::new(error).error()
    }
}
