//! From whatever encoding saved a file to UTF-8.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A small input touches only this much memory.
const FIRST_READ: usize = 1 << 13;
const LONGEST_SAMPLE: usize = 1 << 16;

pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

/// The text of a file in whatever encoding saved it, without a byte-order mark and with `\n` for
/// each CRLF. The bytes may be only the file's beginning.
///
/// ```
/// assert_eq!(jumpmaze::decode(b"// \xb6\xaf\xcc\xac\r\n"), "// 动态\n");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.replace("\r\n", "\n")
}

/// Where several encodings fit, that of Chinese Windows is the likeliest.
fn encoding_of(start: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(start), start) {
        (Some((marked, _)), _) => marked,
        // The detector knows no UTF-16, which some programs write without a mark.
        (None, [1..=127, 0, 1..=127, 0, ..]) => UTF_16LE,
        (None, [0, 1..=127, 0, 1..=127, ..]) => UTF_16BE,
        // Nor can it tell anything from no-break spaces between numbers, with no letter to go by.
        _ if start.contains(&0xa0) && start.iter().all(|&it| it.is_ascii() || it == 0xa0) => {
            WINDOWS_1252
        }
        (None, _) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(start, false);
            detector.guess(Some(b"cn"), Utf8Detection::Allow)
        }
    }
}

/// The first stretch of an input, and the rest of it.
pub(super) struct Sample<'a> {
    bytes: Vec<u8>,
    rest: Input<'a>,
    pub saved: Saved,
}

/// How an input was saved.
#[derive(Clone, Copy)]
pub(crate) struct Saved {
    pub encoding: &'static Encoding,
    pub has_mark: bool,
}

impl Saved {
    pub const PLAIN: Self = Self {
        encoding: UTF_8,
        has_mark: false,
    };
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
            saved: Saved {
                encoding: encoding_of(&bytes),
                has_mark: Encoding::for_bom(&bytes).is_some(),
            },
            bytes,
            rest,
        })
    }

    /// The sample as text.
    pub fn text(&self) -> Cow<'_, str> {
        self.saved.encoding.decode(&self.bytes).0
    }

    /// The whole input as UTF-8, without a byte-order mark.
    pub fn into_text(self) -> Input<'a> {
        let whole = Cursor::new(self.bytes).chain(self.rest);
        let Saved { encoding, has_mark } = self.saved;
        if encoding == UTF_8 && !has_mark {
            return Box::new(whole);
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        Box::new(
            decoder
                .encoding(Some(encoding))
                .build(RetryOnInterrupt(whole)),
        )
    }
}

/// An input that is never interrupted, since a decoder may lose bytes if it is.
struct RetryOnInterrupt<R>(R);

impl<R: Read> Read for RetryOnInterrupt<R> {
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
