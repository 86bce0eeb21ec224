//! Taking words and numbers from a line.

use super::characters::{is_gap, narrowed};
use super::{Next, Scanner, bulk};
use crate::error::cause::{BadInput, BadNumber, NotANumber};
use crate::error::{Fault, Result};
use crate::maze::numbers::Numbers;

const LONGEST_WORD: usize = 100;
/// Fewer numbers than this are quicker one by one.
const MIN_FOR_BULK: usize = 8;
/// Whatever stops the bulk path tends to come again, so this many numbers are read without it.
const CAREFUL_NUMBERS: usize = 32;

/// Reads a word as a whole number, or says why it is not one.
pub(crate) fn parse_number(word: &str) -> std::result::Result<u32, BadNumber> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().map_err(|_| {
        let is_real = word.parse::<f64>().is_ok() && word.bytes().any(|byte| byte.is_ascii_digit());
        let why = if is_digits(word.trim_start_matches('+')) {
            NotANumber::TooLarge
        } else if is_real && word.starts_with('-') {
            NotANumber::Negative
        } else if is_real {
            NotANumber::Fractional
        } else {
            NotANumber::Text
        };
        BadNumber {
            word: word.to_owned(),
            why,
        }
    })
}

impl Scanner<'_> {
    /// Takes the next character of this word, if it has one.
    #[inline]
    pub fn word_char(&mut self) -> Result<Option<char>> {
        let within_word =
            |&(c, _): &(char, usize)| c.is_ascii_digit() || !is_gap(c) && c != '\n' && c != '\r';
        Ok(self.peek_raw()?.filter(within_word).map(|(c, len)| {
            self.buffer.consume(len);
            narrowed(c)
        }))
    }

    /// Takes the word that begins here.
    pub fn word(&mut self) -> Result<String> {
        let mut word = String::new();
        while let Some(c) = self.word_char()? {
            word.push(c);
            if word.len() > LONGEST_WORD {
                return Err(self.error(BadNumber {
                    word,
                    why: NotANumber::TooLong,
                }));
            }
        }
        Ok(word)
    }

    /// Takes the word that begins here, if it is `wanted`.
    #[inline]
    pub fn take_word_if(&mut self, wanted: &str) -> Result<bool> {
        let first = self.buffer.available().first();
        if first.is_some_and(|first| first.is_ascii() && wanted.as_bytes()[0] != *first) {
            return Ok(false);
        }
        let found = self
            .look_ahead(Self::word)
            .0
            .is_ok_and(|word| word == wanted);
        if found {
            self.word()?;
        }
        Ok(found)
    }

    /// Takes the number that begins here if it is short and plain, and also gives its length.
    #[inline]
    pub fn short_number(&mut self) -> Option<(u32, usize)> {
        let (number, len) = bulk::short_number(self.buffer.available())?;
        self.buffer.consume(len);
        Some((number, len))
    }

    /// Takes the number that begins here.
    #[inline]
    pub fn number(&mut self) -> Result<u32> {
        match self.short_number() {
            Some((number, _)) => Ok(number),
            None => self.unusual_number(),
        }
    }

    #[cold]
    fn unusual_number(&mut self) -> Result<u32> {
        parse_number(&self.word()?).map_err(|fault| fault.on_line(self.line()))
    }

    /// Takes up to `most` small plain numbers from this line, as far as that is quick.
    pub fn quick_numbers(&mut self, numbers: &mut Numbers, most: usize) -> usize {
        let Numbers::Narrow(numbers) = numbers else {
            return 0;
        };
        let before = numbers.len();
        let used = bulk::small_numbers(self.level, self.buffer.available(), numbers, most);
        self.buffer.consume(used);
        numbers.len() - before
    }

    /// Takes up to `most` numbers from this line, and says how many there were.
    #[inline(always)]
    pub fn numbers(&mut self, numbers: &mut Numbers, most: usize) -> Result<usize> {
        let mut count = 0;
        while count < most {
            if most - count >= MIN_FOR_BULK {
                count += self.quick_numbers(numbers, most - count);
            }

            for _ in 0..(most - count).min(CAREFUL_NUMBERS) {
                if self.skip_gap()? != Next::Word {
                    return Ok(count);
                }
                numbers.push(self.number()?);
                count += 1;
            }
        }
        Ok(count)
    }

    /// Offers `take` up to `most` bytes, perhaps fewer than there are, and takes as many as it says.
    #[inline]
    pub fn quick_bytes(&mut self, most: usize, take: impl FnOnce(&[u8]) -> usize) -> usize {
        let bytes = self.buffer.available();
        let count = take(&bytes[..most.min(bytes.len())]);
        self.buffer.consume(count);
        count
    }

    /// Takes up to `most` digits from this line, each a number, and says how many there were.
    pub fn digits(&mut self, numbers: &mut Numbers, most: usize) -> Result<usize> {
        let mut count = 0;
        while count < most && self.skip_gap()? == Next::Word {
            let available = self.buffer.available();
            let run = available
                .iter()
                .take(most - count)
                .take_while(|byte| byte.is_ascii_digit())
                .count();
            if run > 0
                && let Numbers::Narrow(numbers) = numbers
            {
                numbers.extend(available[..run].iter().map(|byte| byte - b'0'));
                self.buffer.consume(run);
                count += run;
            } else if let Some(c) = self.word_char()? {
                let fault = || self.error(BadInput::NotADigit(c));
                numbers.push(c.to_digit(10).ok_or_else(fault)?);
                count += 1;
            }
        }
        Ok(count)
    }
}
