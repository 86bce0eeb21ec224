//! Numbers from clean ASCII, many bytes at a time. Both functions stop at anything unusual and
//! leave it to the scanner, so they decide nothing about what is valid.

use fearless_simd::{Level, Simd, mask8x64, prelude::*, u8x64};

use crate::vectors::with_vectors;

/// The number of at most seven digits that `bytes` begins with, and its length.
#[inline]
pub(super) fn short_number(bytes: &[u8]) -> Option<(u32, usize)> {
    const EACH: u64 = u64::MAX / 0xff;
    let chunk = bytes.first_chunk::<8>()?;
    let digits = u64::from_le_bytes(*chunk) ^ (EACH * u64::from(b'0'));
    // A byte is a digit if it is below 16 both as it is and with 6 added.
    let len = ((digits | digits.wrapping_add(EACH * 6)) & (EACH * 0xf0)).trailing_zeros() as usize / 8;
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

/// Appends up to `most` numbers of one or two digits from the line that `bytes` begins within,
/// and returns the bytes used. `bytes` must not begin inside a word.
pub(super) fn small_numbers(level: Option<Level>, bytes: &[u8], numbers: &mut Vec<u8>, most: usize) -> usize {
    with_vectors!(level, simd => by_64_bytes(simd, bytes, numbers, most), else 0)
}

#[inline(always)]
fn by_64_bytes<S: Simd>(simd: S, bytes: &[u8], numbers: &mut Vec<u8>, mut most: usize) -> usize {
    let mut used = 0;
    while let Some(chunk) = bytes[used..].first_chunk() {
        let text = u8x64::load_array_ref(simd, chunk);
        let values = text - b'0';
        let is_digit = values.simd_lt(10);
        let digits = is_digit.to_bitmask();
        let gaps = (text.simd_eq(b' ') | text.simd_eq(b',') | text.simd_eq(b'\t')).to_bitmask();

        // The plain stretch ends at another character or a third digit, less any word it cuts.
        let unusual = !(digits | gaps) | digits & digits << 1 & digits << 2;
        let stop = unusual.trailing_zeros() as usize;
        let before_stop = unusual.wrapping_sub(1) & !unusual;
        let ends_line = matches!(chunk.get(stop), Some(b'\n' | b'\r'));
        let len = if ends_line { stop } else { 64 - (gaps & before_stop).leading_zeros() as usize };
        if len == 0 {
            break;
        }
        let last_digits = digits & !(digits >> 1) & u64::MAX >> (64 - len);
        let count = last_digits.count_ones() as usize;
        if count > most {
            break;
        }

        let tens = is_digit.select(values, u8x64::splat(simd, 0)).shift_elements_right::<1>(0);
        let (twice, whole) = (tens + tens, numbers.len() + count);
        let four_times = twice + twice;
        let packed =
            (values + four_times + four_times + twice).compress(mask8x64::from_bitmask(simd, last_digits));
        // Copying all 64 and cutting back is quicker than a copy of varying length.
        numbers.extend_from_slice(packed.as_array());
        numbers.truncate(whole);
        (used, most) = (used + len, most - count);
        if stop < 64 {
            break;
        }
    }
    used
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn vectors_take_a_whole_plain_line_and_no_more() {
        let expected: Vec<u8> = (0..300u32).map(|n| (n * n % 100) as u8).collect();
        let line = expected.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let text = format!("{line}\n{line}");
        // Without AVX2 there is no bulk path to test.
        for level in crate::vectors::avx2_at_most().into_iter().flat_map(|avx2| [avx2, Level::new()]) {
            let mut numbers = Vec::new();
            assert_eq!(small_numbers(Some(level), text.as_bytes(), &mut numbers, 1000), line.len());
            assert_eq!(numbers, expected);
        }
    }
}
