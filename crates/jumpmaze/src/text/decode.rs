//! From whatever encoding saved a file to UTF-8.

use std::io::Cursor;
use std::io::Read;
use std::io::{self};

use encoding_rs::Encoding;
use encoding_rs::GBK;
use encoding_rs::UTF_16BE;
use encoding_rs::UTF_16LE;
use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A small input touches only this much memory.
const FIRST_READ: usize = 1 << 13;
const LONGEST_SAMPLE: usize = 1 << 16;

pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

/// The first stretch of an input, and the rest of it.
pub(super) struct Sample<'a> {
    bytes: Vec<u8>,
    rest: Input<'a>,
    /// `None` for UTF-8, which needs no decoding.
    pub encoding: Option<&'static Encoding>,
}

impl<'a> Sample<'a> {
    pub fn take(mut input: Input<'a>) -> io::Result<Self> {
        let mut bytes = vec![0; FIRST_READ];
        let mut len = 0;
        let mut has_ended = false;
        // One read past the first stretch takes what a file has ready, without waiting on a pipe.
        while !has_ended && len <= FIRST_READ {
            if len == FIRST_READ {
                bytes.resize(LONGEST_SAMPLE, 0);
            }
            let read = read_some(&mut input, &mut bytes[len..])?;
            len += read;
            has_ended = read == 0;
        }
        bytes.truncate(len);
        let rest = if has_ended {
            Box::new(io::empty())
        } else {
            input
        };
        Ok(Self {
            encoding: guess_encoding(&bytes),
            bytes,
            rest,
        })
    }

    /// What `look` makes of the sample as UTF-8.
    pub fn inspect<T>(&self, look: impl FnOnce(&[u8]) -> T) -> T {
        match self.encoding {
            Some(encoding) => look(encoding.decode(&self.bytes).0.as_bytes()),
            None => look(&self.bytes),
        }
    }

    /// The whole input as UTF-8.
    pub fn into_text(self) -> Input<'a> {
        let whole = Cursor::new(self.bytes).chain(self.rest);
        match self.encoding {
            Some(_) => Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(self.encoding)
                    .build(Patient(whole)),
            ),
            None => Box::new(whole),
        }
    }
}

/// An input that is never interrupted, since a decoder may lose bytes if it is.
struct Patient<R>(R);

impl<R: Read> Read for Patient<R> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        read_some(&mut self.0, room)
    }
}

pub(super) fn read_some(input: &mut impl Read, room: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(room) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            read => return read,
        }
    }
}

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
