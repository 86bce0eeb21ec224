//! Telling cells from prose.

use crate::statement::Layout;
use crate::text::characters::{is_in_cells, narrowed, words};

const LETTERS: usize = 26;

/// What an input may hold besides the cells of a bare grid.
#[derive(Clone, Default)]
pub(crate) struct Alphabet {
    pub signs: Vec<char>,
    pub closing_line: Option<String>,
    /// Whether its rows have no spaces, so that a longer word among others is no cell.
    is_run_together: bool,
    /// Whether an answer is a table, and not one word.
    pub answers_are_tables: bool,
}

/// How many of a line's words are of each kind. Some are neither.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub words: usize,
    pub cells: usize,
    pub prose: usize,
}

impl Tally {
    /// Whether this is data, perhaps with a fault or a label, rather than a sentence.
    pub fn is_data(self) -> bool {
        self.cells > 0 && (self.prose == 0 || 2 * self.cells > self.words)
    }
}

impl Alphabet {
    pub fn of(layout: &Layout) -> Self {
        Self {
            signs: layout.legend.characters(),
            closing_line: layout.closing_line().map(str::to_owned),
            is_run_together: !layout.block().is_spaced(),
            answers_are_tables: false,
        }
    }

    /// For each byte, whether a line of cells may have it.
    pub(super) fn bytes(&self) -> [bool; 256] {
        std::array::from_fn(|byte| {
            let c = char::from(byte as u8);
            c.is_ascii() && (self.has(c) || " \t,;".contains(c))
        })
    }

    /// The first few signs, repeated if there are fewer; `None` if there are none.
    pub(super) fn first_signs<const COUNT: usize>(&self) -> Option<[u8; COUNT]> {
        let signs = &self.signs;
        (!signs.is_empty()).then(|| std::array::from_fn(|place| signs[place % signs.len()] as u8))
    }

    fn has(&self, c: char) -> bool {
        is_in_cells(c) || self.signs.contains(&c)
    }

    /// Whether the word could be a cell, a row of them run together, or a negative number.
    pub(super) fn is_cell(&self, word: &str) -> bool {
        let word: String = word.chars().map(narrowed).collect();
        let body = match word.split_once('>') {
            Some((body, headings)) if is_headings(headings) => body,
            _ if word.is_empty() => return false,
            _ if is_integer(&word) => return true,
            _ => &word,
        };
        body.chars().all(|c| self.has(c))
    }

    /// Whether the word is one of a language, rather than cells with a slip among them.
    fn is_prose(&self, word: &str) -> bool {
        let letters = || word.chars().map(narrowed).filter(|c| c.is_alphabetic());
        let mut others = letters().filter(|&letter| !is_in_cells(letter));
        let first = others.next();
        let has_two_letters = others.any(|letter| Some(letter) != first);
        let is_mostly_letters = 2 * letters().count() >= word.chars().count();
        letters().any(|letter| !letter.is_ascii()) || has_two_letters && is_mostly_letters
    }

    pub(super) fn tally(&self, line: &str) -> Tally {
        let mut tally = Tally::default();
        // Where every letter is a sign, every word of a sentence would be a row.
        let is_sentence = self.is_run_together
            && self.signs.len() >= LETTERS
            && words(line).filter(|word| self.is_prose(word)).count() > 1;
        for word in words(line) {
            tally.words += 1;
            if self.is_cell(word) && !(is_sentence && self.is_prose(word)) {
                tally.cells += 1;
            } else if self.is_prose(word) {
                tally.prose += 1;
            }
        }
        tally
    }
}

fn is_headings(text: &str) -> bool {
    text == "-"
        || text
            .split('+')
            .all(|name| crate::heading::Heading::named(name).is_some())
}

pub(super) fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '−']).unwrap_or(word);
    !digits.is_empty() && digits.chars().all(|c| narrowed(c).is_ascii_digit())
}
