//! Progress reporting and cancellation.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Searching,
    Testing,
    Shrinking,
    Diagnosing,
}

pub trait Progress: Sync {
    fn begin(&self, _stage: Stage, _steps: usize) {}

    fn advance(&self, _steps: usize) {}

    /// Once this is true, searches end early and their results mean nothing.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Shows nothing, and never cancels.
pub struct Silent;

impl Progress for Silent {}
