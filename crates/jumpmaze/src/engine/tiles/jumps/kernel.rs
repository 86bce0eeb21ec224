//! One level of one tile, in vector operations.
//!
//! For each cell and heading `h` the plain loop would be
//!
//! ```text
//! leaves[h][cell] = plane[h][cell + number[cell] * h]
//! ```
//!
//! Here all the cells that hold the same number are served by one shift of the whole plane: across
//! lanes for rows, within lanes for columns, filling in from the neighbouring tiles.

use crate::engine::tiles::backend::{Backend, Stack};
use crate::engine::tiles::block::Block;
use crate::engine::tiles::tiling::{COLS, ROWS};
use crate::heading::{Heading, Headings};

/// Four bits of number, and no jump past the next tile.
pub(super) const LONGEST_JUMP: u8 = 15;

/// The blocks of a tile and of its eight neighbours.
type Around<'a> = [[&'a [Block]; 3]; 3];

/// The tile's planes after one more level, if they differ.
#[inline(always)]
pub(super) fn next_planes<B: Backend, const PLANES: usize>(
    backend: B,
    around: &Around,
    headings: Headings,
    longest: u8,
) -> Option<[Block; PLANES]> {
    let own = around[1][1];
    let nothing = Block::EMPTY.load(backend);
    let low = decode::<B>(own[PLANES].load(backend), own[PLANES + 1].load(backend));
    let high = decode::<B>(own[PLANES + 2].load(backend), own[PLANES + 3].load(backend));
    let mut leaves = [nothing; 8];
    // Straight and diagonal apart, so that a rook pays nothing for the diagonals.
    macro_rules! gather {
        ($family:expr, $($heading:literal),*) => {
            if headings.0 & $family.0 != 0 {
                let views = [$(View::new::<$heading>(around, $heading % PLANES)),*];
                for length in 1..usize::from(longest.min(LONGEST_JUMP)) + 1 {
                    let holding = low[length % 4] & high[length / 4];
                    $(leaves[$heading] = leaves[$heading] | holding & views[$heading / 2].shifted::<B, $heading>(backend, length);)*
                }
                $(if headings.0 >> $heading & 1 == 0 {
                    leaves[$heading] = nothing;
                })*
            }
        };
    }
    gather!(Headings::ROOK, 0, 2, 4, 6);
    gather!(Headings::BISHOP, 1, 3, 5, 7);

    // The two-arrival rule, seen from the other end: two ways out serve every way in.
    let mut one_way = nothing;
    let mut two_ways = nothing;
    for leaves in leaves {
        two_ways = two_ways | one_way & leaves;
        one_way = one_way | leaves;
    }
    let mut planes = [Block::EMPTY; PLANES];
    let mut news = nothing;
    for heading in 0..PLANES {
        let finishes = if PLANES == 1 {
            one_way
        } else {
            two_ways | one_way & !leaves[heading]
        };
        let old = own[heading].load(backend);
        news = news | finishes & !old;
        planes[heading] = Block(B::store(old | finishes));
    }
    (B::rows_in_use(news) != 0).then_some(planes)
}

/// The cells whose two bits make 0, 1, 2 and 3.
#[inline(always)]
fn decode<B: Backend>(ones: B::Bits, twos: B::Bits) -> [B::Bits; 4] {
    [!ones & !twos, ones & !twos, !ones & twos, ones & twos]
}

/// One plane of the tiles that a heading can land in: two stacked in this column of tiles, and two
/// in the next.
struct View {
    near: Stack,
    far: Stack,
}

impl View {
    #[inline(always)]
    fn new<const HEADING: usize>(around: &Around, plane: usize) -> Self {
        let (down, right) = const { Heading::ALL[HEADING].step() };
        let top = usize::from(down >= 0);
        let col = (1 + right) as usize;
        Self {
            near: Stack([around[top][1][plane].0, around[top + 1][1][plane].0]),
            far: Stack([around[top][col][plane].0, around[top + 1][col][plane].0]),
        }
    }

    /// For each cell, the bit of the cell `length` further on.
    #[inline(always)]
    fn shifted<B: Backend, const HEADING: usize>(&self, backend: B, length: usize) -> B::Bits {
        let (down, right) = const { Heading::ALL[HEADING].step() };
        let first = if down == 1 { length } else { ROWS - length };
        let near = if down == 0 {
            backend.load(&self.near.0[0])
        } else {
            backend.rows_from(&self.near, first)
        };
        if right == 0 {
            return near;
        }
        let far = if down == 0 {
            backend.load(&self.far.0[0])
        } else {
            backend.rows_from(&self.far, first)
        };
        let rest = (COLS - length) as u32;
        let length = length as u32;
        if right == 1 {
            near >> length | far << rest
        } else {
            near << length | far >> rest
        }
    }
}

/// For a tile and each neighbour, by its offset: whether any of its cells is within a jump of `news`.
#[inline(always)]
pub(super) fn within_reach<B: Backend>(news: B::Bits, longest: u8) -> [[bool; 3]; 3] {
    let near = (1u32 << longest) - 1;
    let left = B::rows_in_use(news << (COLS as u32 - u32::from(longest)));
    let anywhere = B::rows_in_use(news);
    let right = B::rows_in_use(news >> (COLS as u32 - u32::from(longest)));
    let in_rows = |rows: u64| [left & rows != 0, anywhere & rows != 0, right & rows != 0];
    [
        in_rows(near.into()),
        in_rows(u64::MAX),
        in_rows(u64::from(near) << (ROWS as u8 - longest)),
    ]
}
