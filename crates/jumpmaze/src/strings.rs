//! `FromStr` and `Display`, for the types that are read and written as text.

use std::fmt;
use std::str::FromStr;

use crate::error::cause::{BadInput, BadRules, Unknown};
use crate::error::{Error, Fault, Result};
use crate::format::Format;
use crate::heading::Heading;
use crate::maze::Maze;
use crate::read::reader::Reader;
use crate::rules::Rules;
use crate::write::cells::maze_file_text;

/// Reads one maze: a maze file, with its own rules, or a contest input that a [`Reader`] recognises.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new(text.as_bytes()).only_maze()
    }
}

/// Writes a maze file. It reads back as the same maze if the rules are [valid](Rules::validate),
/// the grid has any exit that they need, and it holds no number that they ignore.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&maze_file_text(std::slice::from_ref(self)))
    }
}

/// Reads a built-in's name, or the text of a rules file.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.contains(['=', '\n']) {
            return Self::parse(text);
        }
        Self::builtin(text).ok_or_else(|| {
            let names = Self::builtin_files().map(|(name, _)| name);
            BadRules::UnknownBuiltin(Unknown::among(text, names)).error()
        })
    }
}

/// Writes a rules file.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_toml())
    }
}

/// Reads a format's [name](Format::name), in either case.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::all().find(|format| format.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| BadInput::NotAFormat(name.to_owned()).error())
    }
}

impl FromStr for Heading {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::named(name).ok_or_else(|| BadRules::NotAHeading(name.to_owned()).error())
    }
}
