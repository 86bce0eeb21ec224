//! Programs that fail a file only because of its spaces and line breaks.

use super::trial::{Bench, Trial};
use crate::program::Failure;

/// What in an input's text a program cannot read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whitespace {
    CarriageReturns,
    TrailingSpaces,
    BlankLines,
    NoFinalLineBreak,
    /// Several of those together, or other spacing.
    Other,
}

impl Whitespace {
    const ALL: [Self; 5] = [
        Self::CarriageReturns,
        Self::TrailingSpaces,
        Self::BlankLines,
        Self::NoFinalLineBreak,
        Self::Other,
    ];

    fn removed_from(self, text: &str) -> String {
        let lines = text.split_inclusive('\n');
        match self {
            Self::CarriageReturns => text.replace("\r\n", "\n").replace('\r', "\n"),
            Self::TrailingSpaces => {
                let trimmed = |line: &str| {
                    let (content, end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
                    format!("{}{end}", content.trim_end())
                };
                lines.map(trimmed).collect()
            }
            Self::BlankLines => lines.filter(|line| !line.trim().is_empty()).collect(),
            Self::NoFinalLineBreak if text.ends_with('\n') => text.to_owned(),
            Self::NoFinalLineBreak => format!("{text}\n"),
            Self::Other => tidied(text),
        }
    }
}

/// The text with one space between its words, and one line break after each line that has any.
pub fn tidied(text: &str) -> String {
    let lines = text
        .split(['\r', '\n'])
        .map(jumpmaze_contest::problem::single_spaced);
    let lines = lines.filter(|line| !line.is_empty());
    lines.map(|line| line + "\n").collect()
}

/// For a program that fails `text`, and passes the same input as the statement writes it.
pub fn blamed(bench: &Bench, failure: &Trial, text: &str) -> Result<Option<Whitespace>, Failure> {
    // One that fails by chance would seem to be fixed by anything.
    for _ in 0..3 {
        if !bench.run_text(&failure.input, text)?.fails() || bench.run(&failure.input)?.fails() {
            return Ok(None);
        }
    }
    for kind in Whitespace::ALL {
        let changed = kind.removed_from(text);
        if changed != text && !bench.run_text(&failure.input, &changed)?.fails() {
            return Ok(Some(kind));
        }
    }
    let clean = bench.problem.text(&failure.input);
    let has_same_words = text.split_whitespace().eq(clean.split_whitespace());
    Ok(has_same_words.then_some(Whitespace::Other))
}
