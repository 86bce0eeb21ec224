//! A window of UTF-8 onto the input, which can be wound back a limited way.

use std::io;

use super::decode::{Input, read_some};
use crate::error::Result;

/// Small enough to stay in the cache between the read and the parse.
const CHUNK: usize = 1 << 16;
/// So that a small input touches little memory.
const FIRST_CHUNK: usize = 1 << 13;
const LONGEST_LOOK_AHEAD: usize = 1 << 18;
/// The line ends after a block of lines, so that its last line can be parsed by whole vectors too.
const PADDING: usize = 64;

pub(super) struct Buffer<'a> {
    input: Input<'a>,
    bytes: Vec<u8>,
    next: usize,
    end: usize,
    /// Where the outermost look ahead began. Nothing from there on is dropped.
    pin: Option<usize>,
    /// Whether the look ahead has been told of an end that is not the input's.
    cut_short: bool,
    ended: bool,
    bytes_read: usize,
}

/// A place to come back to, as a distance from the pin.
pub(super) struct Mark {
    offset: usize,
    outermost: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self {
            input,
            bytes: Vec::new(),
            next: 0,
            end: 0,
            pin: None,
            cut_short: false,
            ended: false,
            bytes_read: 0,
        }
    }

    #[inline]
    pub fn available(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    #[inline]
    pub fn consume(&mut self, len: usize) {
        self.next += len;
    }

    #[inline]
    pub fn peek(&mut self) -> Result<Option<u8>> {
        while self.next == self.end && self.read_more()? {}
        Ok(self.available().first().copied())
    }

    /// The character that begins here with a byte outside ASCII, and its length.
    pub fn peek_wide(&mut self) -> Result<(char, usize)> {
        while self.available().len() < 4 && self.read_more()? {}
        let bytes = &self.available()[..self.available().len().min(4)];
        let c = bytes
            .utf8_chunks()
            .next()
            .and_then(|chunk| chunk.valid().chars().next());
        Ok(c.map_or((char::REPLACEMENT_CHARACTER, 1), |c| (c, c.len_utf8())))
    }

    pub fn mark(&mut self) -> Mark {
        let outermost = self.pin.is_none();
        Mark {
            offset: self.next - *self.pin.get_or_insert(self.next),
            outermost,
        }
    }

    /// Goes back to a mark, and says whether the look ahead stood at a false end.
    pub fn rewind(&mut self, mark: Mark) -> bool {
        let cut_short = self.cut_short && self.next == self.end;
        self.next = self.pin.unwrap_or(0) + mark.offset;
        if mark.outermost {
            self.pin = None;
            self.cut_short = false;
        }
        cut_short
    }

    pub fn is_marked(&self) -> bool {
        self.pin.is_some()
    }

    /// Moves the whole lines within the next `most` bytes to `block`, up to their last `\n`, and pads
    /// them. Returns their length.
    pub fn take_lines(&mut self, block: &mut Vec<u8>, most: usize) -> usize {
        block.resize(most, 0);
        let mut len = self.available().len().min(most);
        block[..len].copy_from_slice(&self.available()[..len]);
        self.consume(len);
        // Filling the last of the room would take many small reads.
        while len < most - most / 4 && !self.ended {
            match read_some(&mut self.input, &mut block[len..]) {
                Ok(0) => self.ended = true,
                Ok(read) => len += read,
                Err(error) => {
                    self.input = Box::new(Failed(error));
                    break;
                }
            }
        }
        let whole = memchr::memrchr(b'\n', &block[..len]).unwrap_or(0);
        self.put_back(&block[whole..len]);
        block.truncate(whole);
        block.extend([b'\n'; PADDING]);
        whole
    }

    /// Makes these the next bytes.
    pub fn put_back(&mut self, bytes: &[u8]) {
        let missing = bytes.len().saturating_sub(self.next);
        self.bytes.splice(..0, std::iter::repeat_n(0, missing));
        self.end += missing;
        self.next = self.next + missing - bytes.len();
        self.bytes[self.next..][..bytes.len()].copy_from_slice(bytes);
    }

    /// False if there is no more to be had.
    #[cold]
    fn read_more(&mut self) -> io::Result<bool> {
        let keep = self.pin.unwrap_or(self.next);
        self.cut_short |= !self.ended && self.end - keep >= LONGEST_LOOK_AHEAD;
        if self.ended || self.cut_short {
            return Ok(false);
        }
        if keep > 0 {
            self.bytes.copy_within(keep..self.end, 0);
            self.next -= keep;
            self.end -= keep;
            self.pin = self.pin.map(|_| 0);
        }
        let room = if self.bytes_read < FIRST_CHUNK / 2 {
            FIRST_CHUNK
        } else {
            CHUNK
        };
        if self.bytes.len() < self.end + room {
            self.bytes.resize(self.end + room, 0);
        }
        let len = read_some(&mut self.input, &mut self.bytes[self.end..][..room])?;
        self.end += len;
        self.bytes_read = self.bytes_read.saturating_add(len);
        self.ended = len == 0;
        Ok(!self.ended)
    }
}

/// An input whose failure was met early, and is to be told only when reading comes to that place.
struct Failed(io::Error);

impl io::Read for Failed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::new(self.0.kind(), self.0.to_string()))
    }
}
