//! The bit-parallel searches, and the tiling that they share.
//!
//! The grid is cut into tiles of 16 rows by 32 columns, so that one bit of each cell makes a
//! 512-bit block. A level visits only the tiles beside a change.

mod backend;
mod block;
mod budget;
pub(super) mod jumps;
pub(super) mod springs;
mod tiling;
