//! The one layer that turns results into words. Nothing else in this crate writes a sentence.

pub mod english;
