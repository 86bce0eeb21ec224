//! What a line looks like, as evidence for what it is.

use super::{Next, Scanner};
use crate::error::Result;

/// No line is measured further than this, so that an endless one ends.
const MOST_CHARACTERS: usize = 1 << 20;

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
    /// Whether it reads as prose or decoration rather than as data with a fault.
    pub is_title: bool,
}

impl Scanner<'_> {
    /// Takes the rest of this line, and describes it.
    pub(crate) fn take_line(&mut self) -> Result<Shape> {
        let mut shape = Shape::default();
        let mut has_prose = false;
        while shape.characters < MOST_CHARACTERS && self.skip_gap()? == Next::Word {
            let (mut number, mut len, mut letters, mut runs, mut in_run) =
                (Some(0usize), 0, 0, 0, false);
            while let Some(c) = self.word_char()?.filter(|_| len < MOST_CHARACTERS) {
                number = number
                    .zip(c.to_digit(10))
                    .and_then(|(n, digit)| n.checked_mul(10)?.checked_add(digit as usize));
                runs += usize::from(c.is_ascii_digit() && !in_run);
                in_run = c.is_ascii_digit();
                letters += usize::from(c.is_ascii_alphabetic());
                has_prose |= letters > 1
                    || !c.is_ascii()
                    || (shape.words, len) == (0, 0) && (c == '#' || letters == 1);
                len += 1;
            }
            if let Some(slot) = shape.numbers.get_mut(shape.words) {
                *slot = number;
            }
            if shape.words == 0 {
                shape.first_word_len = len;
            }
            // Three runs in one word are a date, and no mistyped number.
            has_prose |= runs > 2;
            shape.digit_runs += runs;
            shape.words += 1;
            shape.characters += len;
        }
        let opens_like_a_header = shape.numbers[0].is_some() && shape.numbers[1].is_some();
        shape.is_title =
            (has_prose || shape.digit_runs == 0) && !opens_like_a_header && shape.characters < 1000;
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
