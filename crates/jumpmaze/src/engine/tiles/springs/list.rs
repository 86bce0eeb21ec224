//! Short lists of numbers, worked on a vector at a time.

use crate::engine::tiles::backend::Backend;
use crate::engine::tiles::block::Block;
use crate::engine::tiles::tiling::ROWS;

pub(super) const LANES: usize = ROWS;
/// The most numbers in a list.
pub(super) const ROOM: usize = 1024;

pub(super) type Lanes = [u32; LANES];

/// Its length is kept by whoever uses it. Past that lie old numbers, which are computed with and
/// then ignored.
#[repr(align(64))]
pub(super) struct List(pub [u32; ROOM + LANES]);

impl Default for List {
    fn default() -> Self {
        Self([0; ROOM + LANES])
    }
}

impl List {
    /// The numbers from `first` on.
    #[inline(always)]
    pub fn lanes(&self, first: usize) -> Lanes {
        *self.0[first % ROOM..]
            .first_chunk()
            .expect("a list is padded")
    }

    #[inline(always)]
    pub fn set_lanes(&mut self, first: usize, lanes: Lanes) {
        self.0[first % ROOM..][..LANES].copy_from_slice(&lanes);
    }

    /// Writes the lanes whose bit is set in `chosen` from `first` on, and spoils the rest of a
    /// vector's worth.
    #[inline(always)]
    pub fn set_chosen<B: Backend>(&mut self, backend: B, first: usize, lanes: Lanes, chosen: u16) {
        assert!(first + chosen.count_ones() as usize <= ROOM);
        let room = self.0[first % ROOM..].first_chunk_mut();
        backend.write_chosen(&lanes, chosen, room.expect("a list is padded"));
    }
}

/// For each vector of a list of `len` numbers: where it begins, and a bit for each lane in use.
#[inline(always)]
pub(super) fn vectors(len: usize) -> impl Iterator<Item = (usize, u16)> {
    (0..len.div_ceil(LANES)).map(move |vector| {
        let first = vector * LANES;
        let in_use = (1u32 << (len - first).min(LANES)) - 1;
        (first, in_use as u16)
    })
}

/// A bit for each lane that is not 0.
#[inline(always)]
pub(super) fn nonzero<B: Backend>(backend: B, lanes: Lanes) -> u16 {
    B::rows_in_use(Block(lanes).load(backend)) as u16
}

/// Written as a loop over arrays of a fixed length, which the compiler turns into vectors.
#[inline(always)]
pub(super) fn each_lane(value: impl Fn(usize) -> u32) -> Lanes {
    let mut lanes = [0; LANES];
    for (lane, slot) in lanes.iter_mut().enumerate() {
        *slot = value(lane);
    }
    lanes
}
