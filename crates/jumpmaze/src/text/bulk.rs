//! Numbers from clean ASCII, many bytes at a time. These functions stop at anything unusual and
//! leave it to the scanner, so they decide nothing about what is valid.

use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd, mask8x64, u8x16, u8x64, u64x2};

use crate::vectors::with_vectors;

/// The number of at most seven digits that `bytes` begins with, and its length.
#[inline]
pub(super) fn short_number(bytes: &[u8]) -> Option<(u32, usize)> {
    const EACH: u64 = u64::MAX / 0xff;
    let chunk = bytes.first_chunk::<8>()?;
    let digits = u64::from_le_bytes(*chunk) ^ (EACH * u64::from(b'0'));
    // A byte is a digit if it is below 16 both as it is and with 6 added.
    let len =
        ((digits | digits.wrapping_add(EACH * 6)) & (EACH * 0xf0)).trailing_zeros() as usize / 8;
    const ENDINGS: u64 = 1 << b' ' | 1 << b'\n' | 1 << b'\r' | 1 << b'\t' | 1 << b',';
    if len == 0 || ENDINGS.checked_shr((*chunk.get(len)?).into())? & 1 == 0 {
        return None;
    }
    // Join neighbouring digits, then pairs, then fours.
    let ones = digits << (64 - 8 * len);
    let pairs = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, len))
}

/// The length up to the `\n`, if the line ends after `len` bytes.
#[inline]
pub(super) fn line_end(bytes: &[u8], len: usize) -> Option<usize> {
    match *bytes.get(len..)? {
        [b'\n', ..] => Some(len),
        [b'\r' | b' ', b'\n', ..] => Some(len + 1),
        [b' ', b'\r', b'\n', ..] => Some(len + 2),
        _ => None,
    }
}

/// Whole lines that were parsed, and their length with the last `\n`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Parsed {
    pub lines: usize,
    pub len: usize,
}

impl Parsed {
    /// Goes on, up to `most` lines in all, while `line` gives the length of one up to its `\n`.
    #[inline(always)]
    pub fn and_each_line(
        mut self,
        bytes: &[u8],
        most: usize,
        mut line: impl FnMut(&[u8]) -> Option<usize>,
    ) -> Self {
        while self.lines < most
            && let Some(len) = line(&bytes[self.len..])
        {
            self.lines += 1;
            self.len += len + 1;
        }
        self
    }

    /// The length of only the first few of these lines.
    pub fn len_of(self, lines: usize, bytes: &[u8]) -> usize {
        if lines == self.lines {
            return self.len;
        }
        let ends = memchr::memchr_iter(b'\n', bytes).take(lines);
        ends.last().map_or(0, |end| end + 1)
    }
}

/// Appends a line of exactly `count` numbers of one or two digits, and returns its length.
pub(crate) fn line_of_small_numbers(
    level: Option<Level>,
    bytes: &[u8],
    numbers: &mut Vec<u8>,
    count: usize,
) -> Option<usize> {
    let whole = numbers.len() + count;
    let len = small_numbers(level, bytes, numbers, count);
    line_end(bytes, len).filter(|_| numbers.len() == whole)
}

/// Appends up to `most` numbers of one or two digits from the line that `bytes` begins within,
/// and returns the bytes used. `bytes` must not begin inside a word.
pub(super) fn small_numbers(
    level: Option<Level>,
    bytes: &[u8],
    numbers: &mut Vec<u8>,
    most: usize,
) -> usize {
    with_vectors!(level, simd => by_64_bytes(simd, bytes, numbers, most), else 0)
}

/// A number is taken at the byte that ends it, from the two bytes before. So every chunk is 64
/// bytes on from the last, and none waits to learn where it begins.
#[inline(always)]
fn by_64_bytes<S: Simd>(simd: S, bytes: &[u8], numbers: &mut Vec<u8>, mut most: usize) -> usize {
    let mut used = 0;
    let mut values_before = u8x64::splat(simd, 0);
    let mut digits_before = 0u64;
    for (index, chunk) in bytes.as_chunks::<64>().0.iter().enumerate() {
        let text = u8x64::load_array_ref(simd, chunk);
        let is_digit = (text - b'0').simd_lt(10);
        let digits = is_digit.to_bitmask();
        let gaps = (text.simd_eq(b' ') | text.simd_eq(b',') | text.simd_eq(b'\t')).to_bitmask();
        let after_one = digits << 1 | digits_before >> 63;
        let after_two = after_one & (digits << 2 | digits_before >> 62);

        // The plain stretch stops at another character or a third digit; a line's end is part of it.
        let unusual = !(digits | gaps) | digits & after_two;
        let ends_line = matches!(
            chunk.get(unusual.trailing_zeros() as usize),
            Some(b'\n' | b'\r')
        );
        let through_unusual = unusual.wrapping_sub(1) ^ unusual;
        let plain = if ends_line {
            through_unusual
        } else {
            through_unusual & !unusual
        };
        let ends = after_one & !digits & plain;
        let Some(left) = most.checked_sub(ends.count_ones() as usize) else {
            break;
        };

        let values = is_digit.select(text - b'0', u8x64::splat(simd, 0));
        let ones = values_before.slide::<63>(values);
        let tens = values_before.slide::<62>(values);
        // Copying all and cutting back is quicker than a copy of varying length.
        let start = numbers.len();
        numbers.extend_from_slice(&[0; 64]);
        let room = numbers.last_chunk_mut().expect("it was just added");
        write_chosen(simd, times_ten(tens) + ones, ends, room);
        numbers.truncate(start + ends.count_ones() as usize);
        if ends != 0 {
            used = 64 * index + ends.ilog2() as usize;
        }
        if unusual != 0 {
            break;
        }
        most = left;
        values_before = values;
        digits_before = digits;
    }
    used
}

/// By additions: bytes have no multiplication.
#[inline(always)]
pub(super) fn times_ten<S: Simd>(values: u8x64<S>) -> u8x64<S> {
    let twice = values + values;
    let four_times = twice + twice;
    four_times + four_times + twice
}

/// Writes the values whose bit in `chosen` is set, in order, and then anything.
#[inline(always)]
pub(super) fn write_chosen<S: Simd>(simd: S, values: u8x64<S>, chosen: u64, room: &mut [u8; 64]) {
    if S::u8s::LEN == 64 {
        *room = values
            .compress(mask8x64::from_bitmask(simd, chosen))
            .to_array();
    } else {
        // Narrower vectors have no instruction for it, but can shuffle by a table.
        let mut count = 0;
        for (sixteen, [low, high]) in values
            .as_array()
            .as_chunks()
            .0
            .iter()
            .zip(chosen.to_le_bytes().as_chunks().0)
        {
            let places = [
                PLACES[usize::from(*low)],
                PLACES[usize::from(*high)] + 0x0808_0808_0808_0808,
            ];
            let places: u8x16<S> = u64x2::load_array(simd, places).bitcast();
            let packed = u8x16::load_array_ref(simd, sixteen).swizzle_dyn_within_blocks(places);
            let packed: u64x2<S> = packed.bitcast();
            for (eight, chosen) in packed.to_array().into_iter().zip([low, high]) {
                room[count..][..8].copy_from_slice(&eight.to_le_bytes());
                count += chosen.count_ones() as usize;
            }
        }
    }
}

/// For each byte, the places of its set bits, a byte each.
static PLACES: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1usize;
    while bits < 256 {
        table[bits] = table[bits & (bits - 1)] << 8 | bits.trailing_zeros() as u64;
        bits += 1;
    }
    table
};

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn vectors_take_a_whole_plain_line_and_no_more() {
        let expected: Vec<u8> = (0..300u32).map(|n| (n * n % 100) as u8).collect();
        let line = expected
            .iter()
            .map(u8::to_string)
            .collect::<Vec<_>>()
            .join(" ");
        let text = format!("{line}\n{line}");
        // Without AVX2 there is no bulk path to test.
        for level in crate::vectors::avx2_at_most()
            .into_iter()
            .flat_map(|avx2| [avx2, Level::new()])
        {
            let mut numbers = Vec::new();
            assert_eq!(
                small_numbers(Some(level), text.as_bytes(), &mut numbers, 1000),
                line.len()
            );
            assert_eq!(numbers, expected);
        }
    }
}
