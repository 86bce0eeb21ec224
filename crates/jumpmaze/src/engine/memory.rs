//! Memory that a solver keeps from one maze to the next.

/// Past this many items, fresh pages are cheaper than writing zeros to the old ones.
const LARGEST_REUSED: usize = 1 << 22;
/// A queue drops the levels that it has finished once they have this many entries.
pub(super) const MAX_SPENT: usize = 512;

/// Makes `buffer` `len` zeros. Fresh memory is zero already, and costs nothing until it is used.
pub(super) fn reset<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) {
    if buffer.capacity() < len || len > LARGEST_REUSED {
        // Freed first, so that the two are never held together.
        *buffer = Vec::new();
        *buffer = vec![T::default(); len];
    } else {
        buffer.clear();
        buffer.resize(len, T::default());
    }
}
