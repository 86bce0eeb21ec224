//! The one way in which the library says that something is wrong.

use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// What is wrong, on which line, and what to do about it. Warnings have the same form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

// Boxed so that the readers' hot loops pass small results.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: Option<u64>,
    cause: String,
    remedy: String,
}

impl Error {
    #[cold]
    pub(crate) fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self(Box::new(Details {
            line: None,
            cause: cause.into(),
            remedy: remedy.into(),
        }))
    }

    pub(crate) fn on_line(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn also(mut self, remedy: &str) -> Self {
        self.0.remedy = format!("{}; {remedy}", self.0.remedy);
        self
    }

    /// The line of the input, counted from 1, if the cause lies on one.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// What is wrong. The wording may change between releases.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What to do about it. The wording may change between releases. It may name an option of the
    /// command, such as `--rules`; the [`Reader`](crate::Reader) has a method of the same name.
    pub fn remedy(&self) -> &str {
        &self.0.remedy
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{}; {}", self.cause(), self.remedy())
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(
            format!("cannot read it: {error}"),
            "give a text file that you may read",
        )
    }
}

/// Users' text for a message: short, and with nothing that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars().take(24) {
        if c.is_control() {
            shown.extend(c.escape_default())
        } else {
            shown.push(c)
        }
    }
    let more = if text.chars().nth(24).is_some() {
        "..."
    } else {
        ""
    };
    format!("`{shown}{more}`")
}

/// "1 number", "2 numbers".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
