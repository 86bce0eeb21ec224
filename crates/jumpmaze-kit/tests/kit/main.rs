//! The kit, held to plain computations. One test binary, so that it is linked once.

mod generating;
mod measures;
mod pictures;
mod plain;
mod random;
