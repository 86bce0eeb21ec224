//! Which moves of a long route are shown. It is the same in every language.

use crate::solution::Solution;

/// No one reads a longer list than this move by move.
const MAX_MOVES: usize = 500;
const MOVES_AT_EACH_END: usize = 10;
const MAX_THROWS: usize = 50;
const THROWS_AT_EACH_END: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// A very long route, or chain of springs, loses its middle.
    Short,
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// The one with this index.
    Shown(usize),
    /// This many.
    LeftOut(usize),
}

impl Listing {
    /// `focus` is the index of a move that the text speaks of.
    pub(super) fn moves(self, count: usize, focus: Option<usize>) -> Vec<Entry> {
        let is_whole = self == Self::Whole || count <= MAX_MOVES;
        entries(count, |index| {
            let is_in_focus = focus.is_some_and(|focus| focus.abs_diff(index) <= 1);
            is_whole || is_in_focus || index.min(count - 1 - index) < MOVES_AT_EACH_END
        })
    }

    pub(super) fn throws(self, count: usize) -> Vec<Entry> {
        let is_whole = self == Self::Whole || count <= MAX_THROWS;
        entries(count, |index| {
            is_whole || index.min(count - 1 - index) < THROWS_AT_EACH_END
        })
    }

    /// Whether the route that is shown for this solution loses anything.
    pub fn shortens(self, solution: &Solution) -> bool {
        let (Solution::Route(route) | Solution::NeedsForbiddenTurn { route, .. }) = solution else {
            return false;
        };
        let moves = route.moves();
        let has_long_chain = moves.iter().any(|made| made.flights.len() > MAX_THROWS);
        self == Self::Short && (moves.len() > MAX_MOVES || has_long_chain)
    }
}

fn entries(count: usize, is_shown: impl Fn(usize) -> bool) -> Vec<Entry> {
    let mut entries = Vec::new();
    for index in 0..count {
        match entries.last_mut() {
            _ if is_shown(index) => entries.push(Entry::Shown(index)),
            Some(Entry::LeftOut(more)) => *more += 1,
            _ => entries.push(Entry::LeftOut(1)),
        }
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::Entry::{LeftOut, Shown};
    use super::*;

    #[test]
    fn a_long_route_keeps_its_ends_and_the_move_that_is_spoken_of() {
        let entries = Listing::Short.moves(2000, Some(700));
        let middle = [
            LeftOut(689),
            Shown(699),
            Shown(700),
            Shown(701),
            LeftOut(1288),
        ];
        assert_eq!(entries[10..15], middle);
        assert_eq!((entries[9], entries[15]), (Shown(9), Shown(1990)));
        assert_eq!(entries.len(), 25);
        assert_eq!(Listing::Short.moves(MAX_MOVES, None).len(), MAX_MOVES);
        assert_eq!(Listing::Whole.moves(2000, None).len(), 2000);
    }
}
