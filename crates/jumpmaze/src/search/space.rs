//! What a search needs to know of a puzzle.

/// States and the moves between them.
pub trait StateSpace {
    /// All that decides what can happen next.
    type State: Copy;

    /// Where every route begins.
    fn start_state(&self) -> Self::State;

    /// Whether a route ends here.
    fn is_goal(&self, state: Self::State) -> bool;

    /// Calls `visit` with the state after each legal move, in the order that is to break ties.
    fn moves(&self, state: Self::State, visit: impl FnMut(Self::State));

    /// A number above every [index](Self::state_index). Searches take memory in proportion to it.
    fn state_count(&self) -> usize;

    /// The state's own number. States that share one are taken to be the same.
    fn state_index(&self, state: Self::State) -> usize;
}
