//! Lines of three numbers, a space apart. Like all the [bulk](super::bulk) paths, this stops at
//! anything unusual.

use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd, u8x64};

use super::bulk::{Parsed, line_end, times_ten, write_chosen};
use crate::vectors::with_vectors;

/// The lines that vectors take at a time.
const LINES_A_BATCH: usize = 256;
/// Their numbers, and what one more chunk of text may spoil.
const ROOM: usize = 3 * LINES_A_BATCH + 2 * 64;
/// Added to the last two digits of a line's last number.
const ENDS_LINE: u8 = 0x80;

/// Appends the numbers of up to `most` lines, which begin with `bytes`.
pub(crate) fn lines_of_three(
    level: Option<Level>,
    bytes: &[u8],
    most: usize,
    triples: &mut Vec<[u32; 3]>,
) -> Parsed {
    let parsed = with_vectors!(level, simd => by_batches(simd, bytes, most, triples), else Parsed::default());
    parsed.and_each_line(bytes, most, |bytes| {
        let (triple, len) = line_of_three(bytes)?;
        triples.push(triple);
        Some(len)
    })
}

/// A line whose numbers have at most nine digits, and its length.
///
/// Lines are alike, so the branches are guessed well, and nothing waits to learn a number's length.
#[inline(always)]
fn line_of_three(bytes: &[u8]) -> Option<([u32; 3], usize)> {
    let window: &[u8; 32] = bytes.first_chunk()?;
    let mut numbers = [0; 3];
    let mut len = 0;
    for (place, number) in numbers.iter_mut().enumerate() {
        if place > 0 {
            if window[len] != b' ' {
                return None;
            }
            len += 1;
        }
        let first = len;
        while len < first + 9 && window[len].is_ascii_digit() {
            *number = *number * 10 + u32::from(window[len] - b'0');
            len += 1;
        }
        if len == first {
            return None;
        }
    }
    Some((numbers, line_end(window, len)?))
}

#[inline(always)]
fn by_batches<S: Simd>(simd: S, bytes: &[u8], most: usize, triples: &mut Vec<[u32; 3]>) -> Parsed {
    let mut all = Parsed::default();
    let mut digits = DigitPairs {
        low: [0; ROOM],
        high: [0; ROOM],
    };
    while all.lines < most {
        let wanted = (most - all.lines).min(LINES_A_BATCH);
        let batch = digits.read(simd, &bytes[all.len..], wanted);
        if !digits.are_in_threes(batch.lines) {
            break;
        }
        let start = triples.len();
        triples.resize(start + batch.lines, [0; 3]);
        let pairs = digits.high.iter().zip(&digits.low);
        for (number, (&high, &low)) in triples[start..].as_flattened_mut().iter_mut().zip(pairs) {
            *number = (u16::from(high) * 100 + u16::from(low & !ENDS_LINE)).into();
        }
        all.lines += batch.lines;
        all.len += batch.len;
        if batch.lines < wanted {
            break;
        }
    }
    all
}

/// Numbers of up to four digits, each as its last two and the two before.
struct DigitPairs {
    low: [u8; ROOM],
    high: [u8; ROOM],
}

impl DigitPairs {
    /// Takes up to `most` lines of such numbers, however many a line has. A number is taken at the
    /// byte that ends it, from the four bytes before.
    #[inline(always)]
    fn read<S: Simd>(&mut self, simd: S, bytes: &[u8], most: usize) -> Parsed {
        let zeros = u8x64::splat(simd, 0);
        let mut parsed = Parsed::default();
        let mut count = 0;
        let mut values_before = zeros;
        let mut digits_before = 0u64;
        let mut returns_before = 0u64;
        let mut filled_before = zeros;
        for (index, chunk) in bytes.as_chunks::<64>().0.iter().enumerate() {
            let text = u8x64::load_array_ref(simd, chunk);
            let is_digit = (text - b'0').simd_lt(10);
            let is_space = text.simd_eq(b' ');
            let digits = is_digit.to_bitmask();
            let newlines = text.simd_eq(b'\n').to_bitmask();
            let returns = text.simd_eq(b'\r').to_bitmask();
            let digit_at = |back: u32| digits << back | digits_before >> (64 - back);
            let after_return = returns << 1 | returns_before >> 63;
            let ends = digit_at(1) & (is_space.to_bitmask() | returns | newlines);
            let fifth_digits = digits & digit_at(1) & digit_at(2) & digit_at(3) & digit_at(4);
            let usual = ends | digits & !fifth_digits & !after_return | newlines & after_return;

            let values = is_digit.select(text - b'0', zeros);
            let filled = is_digit.select(u8x64::splat(simd, u8::MAX), zeros);
            // What lies before a gap belongs to another number.
            let has_two = filled_before.slide::<62>(filled);
            let has_three = has_two & filled_before.slide::<61>(filled);
            let low =
                times_ten(values_before.slide::<62>(values)) + values_before.slide::<63>(values);
            let high = times_ten(values_before.slide::<60>(values) & has_three)
                + (values_before.slide::<61>(values) & has_two);
            let low = is_space.select(low, low | ENDS_LINE);
            let (Some(low_room), Some(high_room)) = (
                self.low[count..].first_chunk_mut(),
                self.high[count..].first_chunk_mut(),
            ) else {
                break;
            };
            write_chosen(simd, low, ends, low_room);
            write_chosen(simd, high, ends, high_room);
            count += ends.count_ones() as usize;

            let before_unusual = usual & !usual.wrapping_add(1);
            let mut line_ends = newlines & before_unusual;
            while line_ends.count_ones() as usize > most - parsed.lines {
                line_ends ^= 1 << line_ends.ilog2();
            }
            if line_ends != 0 {
                parsed.lines += line_ends.count_ones() as usize;
                parsed.len = 64 * index + line_ends.ilog2() as usize + 1;
            }
            if usual != u64::MAX || parsed.lines == most {
                break;
            }
            values_before = values;
            filled_before = filled;
            digits_before = digits;
            returns_before = returns;
        }
        parsed
    }

    /// Whether each of the first few lines has three numbers.
    #[inline(always)]
    fn are_in_threes(&self, lines: usize) -> bool {
        const EXPECTED: [[u8; 3]; LINES_A_BATCH] = [[0, 0, ENDS_LINE]; LINES_A_BATCH];
        // With no early exit, this compiles to vectors.
        let mut differences = 0;
        for (low, expected) in self.low.iter().zip(EXPECTED[..lines].as_flattened()) {
            differences |= low ^ expected;
        }
        differences & ENDS_LINE == 0
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn levels() -> impl Iterator<Item = Level> {
        let avx2 = crate::vectors::avx2_at_most();
        avx2.into_iter().flat_map(|avx2| [avx2, Level::new()])
    }

    fn parse(level: Option<Level>, text: &str, most: usize) -> (Vec<[u32; 3]>, usize, usize) {
        let mut triples = Vec::new();
        let parsed = lines_of_three(level, text.as_bytes(), most, &mut triples);
        (triples, parsed.lines, parsed.len)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn vectors_take_the_lines_that_words_take(
            plain in "([0-9]{1,4} [0-9]{1,4} [0-9]{1,4}\r?\n){0,300}",
            odd in "([0-9]{0,6}[ \r\n x]{1,2}){0,9}",
            most in 0..700usize,
        ) {
            let text = format!("{plain}{odd}{plain}{}", "x".repeat(32));
            for level in levels() {
                prop_assert_eq!(parse(Some(level), &text, most), parse(None, &text, most));
            }
        }
    }

    #[test]
    fn vectors_themselves_take_plain_lines_with_either_ending() {
        let lines = "1 22 333\n4444 5 66\r\n".repeat(300);
        let text = format!("{lines}{}", "x".repeat(64));
        for level in levels() {
            let mut triples = Vec::new();
            let parsed = with_vectors!(Some(level), simd => by_batches(simd, text.as_bytes(), 999, &mut triples), else Parsed::default());
            assert_eq!((parsed.lines, parsed.len), (600, lines.len()));
            assert_eq!(triples, [[1, 22, 333], [4444, 5, 66]].repeat(300));
        }
    }
}
