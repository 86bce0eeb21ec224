//! The contest work, held to plain computations. One test binary, so that it is linked once.

mod inputs;
mod languages;
mod quiz;
mod searches;
mod statements;
