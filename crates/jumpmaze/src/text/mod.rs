//! From bytes to words and numbers on numbered lines, whatever saved them.

mod buffer;
pub(crate) mod bulk;
mod plain_lines;
pub(crate) mod shape;

use std::io::Read;

use fearless_simd::Level;

use self::buffer::Buffer;

use crate::error::cause::{BadInput, BadNumber, NotANumber, TooLarge};
use crate::error::{Error, Fault, Result};
use crate::maze::numbers::Numbers;

/// The most space between two words, so that an endless stream of it ends in a message.
const LONGEST_GAP: usize = 1 << 24;
/// So that a large file with one habit does not bury its answers.
const MOST_WARNINGS: usize = 20;
const LONGEST_WORD: usize = 100;

/// What comes after the gap.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Next {
    Word,
    LineEnd,
    End,
}

pub(crate) struct Scanner<'a> {
    buffer: Buffer<'a>,
    line: u64,
    pub level: Option<Level>,
    /// The commas and semicolons passed on this line since they were last asked for.
    commas: usize,
    warnings: Vec<Error>,
}

/// The whole of a file that goes with a maze, such as a route or an answer, decoded as a
/// [`Reader`](crate::Reader) would and with `\n` for every line end. Fails past `limit` bytes.
pub fn read_text(input: impl Read + Send, limit: usize) -> Result<String> {
    Scanner::new(input).rest(limit)
}

/// Whether a character only separates words.
pub(crate) fn is_gap(c: char) -> bool {
    matches!(
        c,
        ',' | ';' | '"' | '|' | '\u{1a}' | '\u{feff}' | '\u{200b}' | '，' | '；' | '、' | '“' | '”'
    ) || c.is_whitespace() && c != '\n' && c != '\r'
}

/// The ASCII twin of a full-width character.
fn narrowed(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '−' => '-',
        _ => c,
    }
}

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

impl<'a> Scanner<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self {
            buffer: Buffer::new(Box::new(input)),
            line: 1,
            level: Some(Level::new()),

            commas: 0,
            warnings: Vec::new(),
        }
    }

    pub fn starting_on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn error(&self, fault: impl Fault) -> Error {
        fault.on_line(self.line)
    }

    pub fn warn(&mut self, warning: Error) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning);
        }
    }

    /// For a warning that is given once, and that no number of others may crowd out.
    pub fn warn_above_all(&mut self, warning: Error) {
        self.warnings.truncate(MOST_WARNINGS - 1);
        self.warnings.push(warning);
    }

    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    pub fn take_warnings(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.warnings)
    }

    /// Does not count those that [`Self::quick_numbers`] passes.
    pub fn take_commas(&mut self) -> usize {
        std::mem::take(&mut self.commas)
    }

    /// The encoding, if it is neither ASCII nor UTF-8.
    pub fn encoding(&self) -> Option<&'static str> {
        self.buffer.encoding()
    }

    /// Runs `look` and then goes back. It sees a limited stretch, as if the input ended there;
    /// the flag says whether it came to that false end.
    pub fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let (place, warnings, mark) = (
            (self.line, self.commas),
            self.warnings.len(),
            self.buffer.mark(),
        );
        let seen = look(self);
        (self.line, self.commas) = place;
        self.warnings.truncate(warnings);
        (seen, self.buffer.rewind(mark))
    }

    /// The next character as it stands, and its length in bytes.
    #[inline]
    fn peek_raw(&mut self) -> Result<Option<(char, usize)>> {
        match self.buffer.peek()? {
            Some(0) => Err(BadInput::Binary.error()),
            Some(byte @ ..0x80) => Ok(Some((byte.into(), 1))),
            Some(_) => self.buffer.peek_wide().map(Some),
            None => Ok(None),
        }
    }

    /// Takes the next character as it stands.
    pub fn raw_char(&mut self) -> Result<Option<char>> {
        Ok(self.peek_raw()?.map(|(c, len)| {
            self.buffer.consume(len);
            c
        }))
    }

    pub fn take_if(&mut self, byte: u8) -> Result<bool> {
        let found = self.buffer.peek()? == Some(byte);
        self.buffer.consume(found.into());
        Ok(found)
    }

    /// Passes over separators, but not the end of the line.
    #[inline]
    pub fn skip_gap(&mut self) -> Result<Next> {
        match *self.buffer.available() {
            [b'0'..=b'9', ..] => Ok(Next::Word),
            [b'\n', ..] => Ok(Next::LineEnd),
            [b' ', b'0'..=b'9', ..] => {
                self.buffer.consume(1);
                Ok(Next::Word)
            }
            _ => self.skip_space(false),
        }
    }

    /// Goes to the next word, on this line or a later one. False at the end of the input.
    #[inline]
    pub fn next_word(&mut self) -> Result<bool> {
        if let [b'\n', b'0'..=b'9', ..] = *self.buffer.available() {
            self.buffer.consume(1);
            (self.line, self.commas) = (self.line + 1, 0);
            return Ok(true);
        }
        Ok(self.skip_space(true)? == Next::Word)
    }

    fn skip_space(&mut self, cross_lines: bool) -> Result<Next> {
        for _ in 0..=LONGEST_GAP {
            match self.peek_raw()? {
                None => return Ok(Next::End),
                Some(('\n' | '\r', _)) if !cross_lines => return Ok(Next::LineEnd),
                Some((end @ ('\n' | '\r'), _)) => {
                    self.buffer.consume(1);
                    if end == '\r' {
                        self.take_if(b'\n')?;
                    }
                    (self.line, self.commas) = (self.line + 1, 0);
                }
                Some((c, len)) if is_gap(c) => {
                    self.commas += usize::from(matches!(narrowed(c), ',' | ';'));
                    self.buffer.consume(len);
                }
                Some(_) => return Ok(Next::Word),
            }
        }
        Err(self.error(TooLarge::Gap {
            blanks: LONGEST_GAP,
        }))
    }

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

    /// Takes the number that begins here.
    #[inline]
    pub fn number(&mut self) -> Result<u32> {
        match bulk::short_number(self.buffer.available()) {
            Some((number, len)) => {
                self.buffer.consume(len);
                Ok(number)
            }
            None => self.unusual_number(),
        }
    }

    #[cold]
    fn unusual_number(&mut self) -> Result<u32> {
        parse_number(&self.word()?).map_err(|error| error.on_line(self.line))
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
    #[inline]
    pub fn numbers(&mut self, numbers: &mut Numbers, most: usize) -> Result<usize> {
        let mut count = 0;
        while count < most {
            if most - count >= 8 {
                count += self.quick_numbers(numbers, most - count);
            }
            // Whatever stopped the bulk path tends to come again, so stay off it for a while.
            for _ in 0..(most - count).min(32) {
                if self.skip_gap()? != Next::Word {
                    return Ok(count);
                }
                numbers.push(self.number()?);
                count += 1;
            }
        }
        Ok(count)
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
            if let (Numbers::Narrow(numbers), 1..) = (&mut *numbers, run) {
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

    /// Takes all that is left, with `\n` for every line end.
    pub fn rest(&mut self, limit: usize) -> Result<String> {
        let mut text = String::new();
        while let Some(c) = self.raw_char()? {
            match c {
                '\r' if self.buffer.peek()? == Some(b'\n') => {}
                '\r' => text.push('\n'),
                '\u{feff}' | '\u{1a}' => text.push(' '),
                _ => text.push(c),
            }
            if text.len() > limit {
                return Err(TooLarge::File { bytes: limit }.error());
            }
        }
        Ok(text)
    }

    /// The bytes that are already at hand: the first ones, if nothing has been taken.
    pub fn at_hand(&mut self) -> Result<&[u8]> {
        self.buffer.peek()?;
        Ok(self.buffer.available())
    }
}
