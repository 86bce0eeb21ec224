//! The few operations on a tile's worth of bits that the search needs: on vectors, and on words.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u8x32, u8x64, u32x8, u32x16};

use super::tiling::{COLS, ROWS};

pub(super) trait Backend: Copy {
    /// A lane for each row. Shifts act within lanes.
    type Bits: Copy
        + BitAnd<Output = Self::Bits>
        + BitOr<Output = Self::Bits>
        + Not<Output = Self::Bits>
        + Shl<u32, Output = Self::Bits>
        + Shr<u32, Output = Self::Bits>;

    fn load(self, rows: &[u32; ROWS]) -> Self::Bits;
    fn store(bits: Self::Bits) -> [u32; ROWS];
    /// The rows from `first` on.
    fn rows_from(self, stack: &Stack, first: usize) -> Self::Bits;
    /// The same, for a constant.
    fn slide<const FIRST: usize>(self, upper: Self::Bits, lower: Self::Bits) -> Self::Bits;
    /// A bit for each row that is not 0.
    fn rows_in_use(bits: Self::Bits) -> u64;
    fn any(bits: Self::Bits) -> bool;
    /// Writes the values whose bit in `chosen` is set, in order, and may spoil the rest of the room.
    fn write_chosen(self, values: &[u32; ROWS], chosen: u16, room: &mut [u32; ROWS]);
    fn count(bits: Self::Bits) -> u32;
    /// One bit of each of a row's numbers.
    fn gather_bit(self, numbers: &[u8; COLS], bit: usize) -> u32;
}

/// The rows of two tiles, one above the other.
#[repr(align(64))]
pub(super) struct Stack(pub [[u32; ROWS]; 2]);

#[inline(always)]
fn rows_from(stack: &Stack, first: usize) -> &[u32; ROWS] {
    stack.0.as_flattened()[first % ROWS..]
        .first_chunk()
        .expect("a tile's worth of rows is left")
}

/// For each choice among eight 32-bit values, the places of their bytes.
static BYTES_CHOSEN: [[u8; 32]; 256] = {
    let mut table = [[0; 32]; 256];
    let mut chosen = 0;
    while chosen < 256 {
        let mut count = 0;
        let mut byte = 0;
        while byte < 32 {
            if chosen >> (byte / 4) & 1 == 1 {
                table[chosen][count] = byte as u8;
                count += 1;
            }
            byte += 1;
        }
        chosen += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub(super) struct Vectors<S>(pub S);

impl<S: Simd> Backend for Vectors<S> {
    type Bits = u32x16<S>;

    #[inline(always)]
    fn load(self, rows: &[u32; ROWS]) -> Self::Bits {
        u32x16::load_array_ref(self.0, rows)
    }

    #[inline(always)]
    fn store(bits: Self::Bits) -> [u32; ROWS] {
        bits.to_array()
    }

    #[inline(always)]
    fn rows_from(self, stack: &Stack, first: usize) -> Self::Bits {
        if S::u8s::LEN == 64 {
            // Where a tile is one register this is one instruction; elsewhere memory is quicker.
            const BYTES: [u8; 64] = {
                let mut bytes = [0; 64];
                let mut byte = 0;
                while byte < 64 {
                    bytes[byte] = byte as u8;
                    byte += 1;
                }
                bytes
            };
            let upper = self.load(&stack.0[0]);
            let lower = self.load(&stack.0[1]);
            return upper
                .concat_swizzle_dyn(lower, u8x64::load_array(self.0, BYTES) + 4 * first as u8);
        }
        self.load(rows_from(stack, first))
    }

    #[inline(always)]
    fn slide<const FIRST: usize>(self, upper: Self::Bits, lower: Self::Bits) -> Self::Bits {
        upper.slide::<FIRST>(lower)
    }

    #[inline(always)]
    fn rows_in_use(bits: Self::Bits) -> u64 {
        bits.simd_ne(0).to_bitmask()
    }

    #[inline(always)]
    fn write_chosen(self, values: &[u32; ROWS], chosen: u16, room: &mut [u32; ROWS]) {
        let mut room = &mut room[..];
        for (eight, chosen) in values.as_chunks().0.iter().zip(chosen.to_le_bytes()) {
            let bytes = u8x32::load_array_ref(self.0, &BYTES_CHOSEN[usize::from(chosen)]);
            let eight = u32x8::load_array_ref(self.0, eight).swizzle_dyn(bytes);
            room[..8].copy_from_slice(&eight.to_array());
            room = &mut room[chosen.count_ones() as usize..];
        }
    }

    #[inline(always)]
    fn any(bits: Self::Bits) -> bool {
        bits.simd_eq(0).any_false()
    }

    #[inline(always)]
    fn count(bits: Self::Bits) -> u32 {
        bits.count_ones().reduce_sum()
    }

    #[inline(always)]
    fn gather_bit(self, numbers: &[u8; COLS], bit: usize) -> u32 {
        (u8x32::load_array_ref(self.0, numbers) & (1u8 << bit))
            .simd_ne(0)
            .to_bitmask() as u32
    }
}

#[derive(Clone, Copy)]
pub(super) struct PlainWords;

#[derive(Clone, Copy)]
pub(super) struct Words([u32; ROWS]);

impl Backend for PlainWords {
    type Bits = Words;

    fn load(self, rows: &[u32; ROWS]) -> Words {
        Words(*rows)
    }

    fn store(bits: Words) -> [u32; ROWS] {
        bits.0
    }

    #[inline(always)]
    fn rows_from(self, stack: &Stack, first: usize) -> Words {
        Words(*rows_from(stack, first))
    }

    #[inline(always)]
    fn slide<const FIRST: usize>(self, upper: Words, lower: Words) -> Words {
        self.rows_from(&Stack([upper.0, lower.0]), FIRST)
    }

    #[inline]
    fn rows_in_use(bits: Words) -> u64 {
        // Unlike shifting a sum along, this compiles to whatever vectors every such processor has.
        let mut rows = 0;
        for (lane, row) in bits.0.into_iter().enumerate() {
            rows |= if row == 0 { 0 } else { 1u32 << lane };
        }
        rows.into()
    }

    #[inline(always)]
    fn write_chosen(self, values: &[u32; ROWS], mut chosen: u16, room: &mut [u32; ROWS]) {
        let mut count = 0;
        while chosen != 0 {
            room[count % ROWS] = values[chosen.trailing_zeros() as usize];
            chosen &= chosen - 1;
            count += 1;
        }
    }

    fn any(bits: Words) -> bool {
        bits.0.iter().fold(0, |all, row| all | row) != 0
    }

    fn count(bits: Words) -> u32 {
        bits.0.iter().map(|row| row.count_ones()).sum()
    }

    fn gather_bit(self, numbers: &[u8; COLS], bit: usize) -> u32 {
        // The product adds up the low bit of each of eight bytes, in order, in its top byte.
        let of_eight = |eight| {
            (u64::from_le_bytes(eight) >> bit & (u64::MAX / 0xff))
                .wrapping_mul(0x0102_0408_1020_4080)
                >> 56
        };
        numbers
            .as_chunks()
            .0
            .iter()
            .rev()
            .fold(0, |bits, &eight| bits << 8 | of_eight(eight) as u32)
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident::$method:ident($($other:ident: $kind:ty)?) = |$words:ident, $row:ident| $lane:expr;)*) => {$(
        impl $operator$(<$kind>)? for Words {
            type Output = Self;

            #[inline]
            fn $method(self $(, $other: $kind)?) -> Self {
                let $words = self.0;
                Self(from_fn(|$row| $lane))
            }
        }
    )*};
}

lane_by_lane! {
    BitAnd::bitand(other: Words) = |words, row| words[row] & other.0[row];
    BitOr::bitor(other: Words) = |words, row| words[row] | other.0[row];
    Not::not() = |words, row| !words[row];
    Shl::shl(by: u32) = |words, row| words[row] << by;
    Shr::shr(by: u32) = |words, row| words[row] >> by;
}
