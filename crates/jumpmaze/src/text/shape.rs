//! What a line looks like, as evidence for what it is.

use super::characters::is_in_cells;
use super::{Next, Scanner};
use crate::error::Result;

/// No line is measured further than this, so that an endless one ends.
const MAX_CHARACTERS: usize = 1 << 20;
const LONGEST_TITLE: usize = 1000;

#[derive(Clone, Copy, Default)]
pub(crate) struct Shape {
    pub words: usize,
    /// The characters in all the words.
    pub characters: usize,
    /// The first three words, where they are numbers.
    pub numbers: [Option<usize>; 3],
    pub first_word_len: usize,
    /// The runs of digits, wherever they stand.
    pub digit_runs: usize,
    /// The words that could be cells of a bare grid.
    pub cell_words: usize,
    /// The longest run of cells at the end of a word, as in `row:1121`.
    pub longest_cells: usize,
    /// Whether it reads as prose or decoration rather than as data with a fault.
    pub is_title: bool,
}

/// What one word looks like.
#[derive(Default)]
struct Word {
    len: usize,
    number: Option<usize>,
    digit_runs: usize,
    /// The cells that it ends with.
    last_cells: usize,
    opens_like_a_title: bool,
    is_prose: bool,
}

impl Scanner<'_> {
    fn take_word_shape(&mut self) -> Result<Word> {
        let mut word = Word {
            number: Some(0),
            ..Word::default()
        };
        let mut letters = 0;
        let mut last = ' ';
        while word.len < MAX_CHARACTERS
            && let Some(c) = self.word_char()?
        {
            word.number = match (word.number, c.to_digit(10)) {
                (Some(number), Some(digit)) => number
                    .checked_mul(10)
                    .and_then(|tens| tens.checked_add(digit as usize)),
                _ => None,
            };
            word.digit_runs += usize::from(c.is_ascii_digit() && !last.is_ascii_digit());
            word.last_cells = if is_in_cells(c) {
                word.last_cells + 1
            } else {
                0
            };
            word.opens_like_a_title |= word.len == 0 && (c == '#' || c.is_ascii_alphabetic());
            letters += usize::from(c.is_ascii_alphabetic());
            word.is_prose |= letters > 1 || !c.is_ascii();
            word.len += 1;
            last = c;
        }
        // Three runs in one word are a date, and no mistyped number.
        if word.digit_runs > 2 && word.last_cells < word.len {
            word.last_cells = 0;
        }
        word.is_prose |= word.digit_runs > 2;
        Ok(word)
    }

    /// Takes the rest of this line, and describes it.
    pub(crate) fn take_line(&mut self) -> Result<Shape> {
        let mut shape = Shape::default();
        let mut has_prose = false;
        while shape.characters < MAX_CHARACTERS && self.skip_gap()? == Next::Word {
            let word = self.take_word_shape()?;
            if let Some(slot) = shape.numbers.get_mut(shape.words) {
                *slot = word.number;
            }
            if shape.words == 0 {
                shape.first_word_len = word.len;
                has_prose = word.opens_like_a_title;
            }
            has_prose |= word.is_prose;
            shape.digit_runs += word.digit_runs;
            shape.cell_words += usize::from(word.last_cells == word.len);
            shape.longest_cells = shape.longest_cells.max(word.last_cells);
            shape.words += 1;
            shape.characters += word.len;
        }
        let opens_like_a_header = shape.numbers[0].is_some() && shape.numbers[1].is_some();
        shape.is_title = (has_prose || shape.digit_runs == 0)
            && !opens_like_a_header
            && shape.characters < LONGEST_TITLE;
        Ok(shape)
    }

    /// Describes the coming lines that are not blank, and takes nothing. A line past the end, or
    /// past a fault that reading will meet, has no words.
    pub(crate) fn coming_lines<const N: usize>(&mut self) -> [Shape; N] {
        let take = |scanner: &mut Self| match scanner.next_word() {
            Ok(true) => scanner.take_line().unwrap_or_default(),
            _ => Shape::default(),
        };
        self.look_ahead(|scanner| std::array::from_fn(|_| take(scanner)))
            .0
    }

    pub(crate) fn coming_line(&mut self) -> Shape {
        let [line] = self.coming_lines();
        line
    }

    /// Whether the coming line is plainly two numbers. A quick test, which may miss one that is.
    #[inline]
    pub(crate) fn two_numbers_come(&self) -> bool {
        let bytes = self.buffer.available();
        let line = bytes.strip_prefix(b"\n").unwrap_or(bytes);
        let digits = |bytes: &[u8]| {
            bytes
                .iter()
                .take_while(|byte| byte.is_ascii_digit())
                .count()
        };
        let first = digits(line);
        let Some(rest) = line[first..].strip_prefix(b" ") else {
            return false;
        };
        let second = digits(rest);
        first > 0 && second > 0 && rest.get(second) == Some(&b'\n')
    }
}
