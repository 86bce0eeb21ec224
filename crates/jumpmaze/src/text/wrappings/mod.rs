//! Taking off what people paste around a maze: headings, a sample's output, code fences, comments,
//! quotation marks, and the frame and labels of a table.
//!
//! This happens a line at a time, between the decoder and the scanner, so no reader knows of any of
//! it. Each wrapping leaves a [trace](super::characters::trace). A line that is all cells is never
//! taken for a wrapping, except as a sample's output or a table's labels; then the trace lets the
//! scanner warn if that is in doubt.

pub(super) mod alphabet;
mod frames;
mod headings;
mod lines;
pub(super) mod maze_file;
mod sections;

use std::io::{self, Read};

use fearless_simd::Level;
use memchr::{memchr2, memrchr2};

use self::alphabet::Alphabet;
use self::lines::Lines;
use self::maze_file::MazeFile;
use super::decode::{Input, read_some};
use crate::vectors::with_vectors;

/// A line is held until it is whole. A longer one is no wrapping, and passes as it is.
const LONGEST_LINE: usize = 1 << 16;
/// Less room than this is not worth a read.
const SMALLEST_READ: usize = 1 << 12;

/// Text with more kinds of sign than this is looked at a line at a time.
const COMMON_SIGNS: usize = 6;

/// An input without its wrappings.
pub(super) struct Unwrapped<'a> {
    input: Input<'a>,
    level: Option<Level>,
    lines: Lines,
    /// The first signs of the alphabet, if it has any.
    signs: Option<[u8; COMMON_SIGNS]>,
    /// The start of a line whose end is still to come.
    held: Vec<u8>,
    is_within_long_line: bool,
    has_ended: bool,
    /// What is ready to be read, from `given` on.
    ready: Vec<u8>,
    given: usize,
}

impl<'a> Unwrapped<'a> {
    pub fn new(
        input: Input<'a>,
        alphabet: Alphabet,
        maze_file: Option<MazeFile>,
        level: Option<Level>,
    ) -> Self {
        Self {
            input,
            level,
            signs: alphabet.first_signs(),
            lines: Lines::new(alphabet, maze_file),
            held: Vec::new(),
            is_within_long_line: false,
            has_ended: false,
            ready: Vec::new(),
            given: 0,
        }
    }

    /// Reads straight into `room`, and says how much of it can stay there: whole lines of nothing
    /// but cells, which is all that a large input has. The rest is held.
    fn read_plain_lines(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let held = self.held.len();
        let read = read_some(&mut self.input, &mut room[held..])?;
        self.has_ended = read == 0;
        room[..held].copy_from_slice(&self.held);
        let text = &room[..held + read];
        let mut passed = 0;
        if self.lines.passes_numbers() && is_plain(self.level, text, self.signs.as_ref()) {
            if let Some(last_end) = memrchr2(b'\n', b'\r', text) {
                passed = last_end + 1;
                self.is_within_long_line = false;
            } else if self.is_within_long_line {
                passed = text.len();
            }
            self.lines.note_numbers(&text[..passed]);
        }
        self.held.clear();
        self.held.extend_from_slice(&text[passed..]);
        Ok(passed)
    }

    fn read_and_hold(&mut self) -> io::Result<()> {
        let mut room = [0; SMALLEST_READ];
        let read = read_some(&mut self.input, &mut room)?;
        self.has_ended = read == 0;
        self.held.extend_from_slice(&room[..read]);
        Ok(())
    }

    /// Makes ready the whole lines among those held.
    fn unwrap_held_lines(&mut self) {
        let mut rest = &self.held[..];
        while !rest.is_empty() {
            let len = memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
            let end_len = match rest[len..] {
                [b'\r', b'\n', ..] => 2,
                [b'\r'] if !self.has_ended => 0,
                [] => 0,
                _ => 1,
            };
            let is_long = self.is_within_long_line || len > LONGEST_LINE;
            if end_len == 0 && !is_long && !self.has_ended {
                break;
            }
            if is_long {
                let passed = rest.len().min(len + 1);
                self.lines.pass(&rest[..passed], &mut self.ready);
                self.is_within_long_line = passed == len;
                rest = &rest[passed..];
            } else {
                self.lines
                    .take(&rest[..len], &rest[len..len + end_len], &mut self.ready);
                rest = &rest[len + end_len..];
            }
        }
        self.held.drain(..self.held.len() - rest.len());
        if self.has_ended {
            self.lines.finish(&mut self.ready);
        }
    }
}

impl Read for Unwrapped<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        while self.given == self.ready.len() && !self.has_ended {
            self.ready.clear();
            self.given = 0;
            if room.len() < self.held.len() + SMALLEST_READ {
                self.read_and_hold()?;
            } else {
                let passed = self.read_plain_lines(room)?;
                if passed > 0 && !self.has_ended {
                    return Ok(passed);
                }
                self.ready.extend_from_slice(&room[..passed]);
            }
            self.unwrap_held_lines();
        }
        let len = (&self.ready[self.given..]).read(room)?;
        self.given += len;
        Ok(len)
    }
}

/// Whether the text is only digits, commas, white space and these signs.
fn is_plain(level: Option<Level>, text: &[u8], signs: Option<&[u8; COMMON_SIGNS]>) -> bool {
    // With no early exit, this compiles to vectors.
    #[inline(always)]
    fn all_plain<const SIGNS: usize>(text: &[u8], signs: [u8; SIGNS]) -> bool {
        let mut all = true;
        for &byte in text {
            let is_sign = signs.iter().fold(false, |any, &sign| any | (byte == sign));
            all &= byte.is_ascii_digit() | (byte <= b' ') | (byte == b',') | is_sign;
        }
        all
    }
    match signs {
        Some(&signs) => {
            with_vectors!(level, _simd => all_plain(text, signs), else all_plain(text, signs))
        }
        None => with_vectors!(level, _simd => all_plain(text, []), else all_plain(text, [])),
    }
}
