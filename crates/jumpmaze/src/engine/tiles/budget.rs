//! When tiles give up.

/// What a search may still spend before the queue would have been quicker, counted in cells.
pub(super) struct Budget {
    cells: usize,
}

impl Budget {
    /// A visit to a tile costs about as much as a queue spends on this many cells.
    const CELLS_A_VISIT: usize = 3;
    /// Enough for 400 visits, so that the frontier has time to widen.
    pub const OPENING: Self = Self {
        cells: 400 * Self::CELLS_A_VISIT,
    };

    /// Earns what the last level did, and says whether that pays for the next one's visits.
    #[inline(always)]
    pub fn covers(&mut self, cells: usize, visits: usize) -> bool {
        let Some(left) = (self.cells + cells).checked_sub(visits * Self::CELLS_A_VISIT) else {
            return false;
        };
        self.cells = left;
        true
    }
}
