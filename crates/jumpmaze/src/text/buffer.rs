//! A window of UTF-8 onto the input, which can be wound back a limited way.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::Result;

/// Small enough to stay in the cache between the read and the parse.
const CHUNK: usize = 1 << 16;
/// So that a small input touches little memory.
const FIRST_CHUNK: usize = 1 << 13;
const LONGEST_LOOK_AHEAD: usize = 1 << 18;

type Input<'a> = Box<dyn Read + Send + 'a>;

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
    encoding: Option<&'static Encoding>,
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
            encoding: None,
        }
    }

    pub fn encoding(&self) -> Option<&'static str> {
        self.encoding.map(Encoding::name)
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
            (self.pin, self.cut_short) = (None, false);
        }
        cut_short
    }

    /// False if there is no more to be had.
    #[cold]
    fn read_more(&mut self) -> io::Result<bool> {
        if self.bytes.is_empty() {
            self.bytes = vec![0; FIRST_CHUNK];
            self.choose_encoding()?;
            return Ok(true);
        }
        let keep = self.pin.unwrap_or(self.next);
        self.cut_short |= !self.ended && self.end - keep >= LONGEST_LOOK_AHEAD;
        if self.ended || self.cut_short {
            return Ok(false);
        }
        if keep > 0 {
            self.bytes.copy_within(keep..self.end, 0);
            (self.next, self.end, self.pin) =
                (self.next - keep, self.end - keep, self.pin.map(|_| 0));
        }
        if self.end == self.bytes.len() {
            self.bytes.resize(self.end + CHUNK, 0);
        }
        self.read_once()
    }

    fn read_once(&mut self) -> io::Result<bool> {
        let room = (self.bytes.len() - self.end).min(CHUNK);
        let len = read_some(&mut self.input, &mut self.bytes[self.end..][..room])?;
        (self.end, self.ended) = (self.end + len, len == 0);
        Ok(!self.ended)
    }

    /// Reads the first bytes, and puts a decoder in front of the input if they call for one.
    fn choose_encoding(&mut self) -> io::Result<()> {
        while self.end < FIRST_CHUNK && self.read_once()? {}
        if !self.ended {
            self.bytes.resize(CHUNK, 0);
            self.read_once()?;
        }
        self.encoding = guess_encoding(self.available());
        if self.encoding.is_some() {
            let rest = std::mem::replace(&mut self.input, Box::new(io::empty()));
            let whole = Cursor::new(self.available().to_vec()).chain(rest.take(if self.ended {
                0
            } else {
                u64::MAX
            }));
            self.input = Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(self.encoding)
                    .build(whole),
            );
            (self.end, self.ended) = (0, false);
        }
        Ok(())
    }
}

fn read_some(input: &mut Input, room: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(room) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            read => return read,
        }
    }
}

/// `None` for UTF-8, which needs no decoding.
fn guess_encoding(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => {
            // A character cut by the end of the sample is no evidence.
            std::str::from_utf8(start).err()?.error_len()?;
            let whole_characters = start
                .iter()
                .rposition(|&byte| byte < b'0')
                .map_or(start, |end| &start[..end]);
            let is_gbk = GBK
                .decode_without_bom_handling_and_without_replacement(whole_characters)
                .is_some();
            Some(if is_gbk { GBK } else { WINDOWS_1252 })
        }
    }
}
