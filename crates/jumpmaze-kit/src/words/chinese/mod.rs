//! Results in Chinese.

mod rules;
pub mod statement;
