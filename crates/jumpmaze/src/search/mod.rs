//! The plain reference search, over anything that can list the moves from a state.
//!
//! A [`Maze`](crate::Maze) is such a thing. So are your own rules, once they implement
//! [`StateSpace`]; `examples/alice.rs` solves Alice mazes this way.
//!
//! ```
//! use jumpmaze::search::{self, StateSpace};
//!
//! /// Get from 1 to 10 by adding one or doubling.
//! struct AddOrDouble;
//!
//! impl StateSpace for AddOrDouble {
//!     type State = usize;
//!     fn start_state(&self) -> usize { 1 }
//!     fn is_goal(&self, n: usize) -> bool { n == 10 }
//!     fn moves(&self, n: usize, visit: impl FnMut(usize)) {
//!         [n + 1, n * 2].into_iter().filter(|&n| n <= 10).for_each(visit)
//!     }
//!     fn state_count(&self) -> usize { 11 }
//!     fn state_index(&self, n: usize) -> usize { n }
//! }
//!
//! assert_eq!(search::shortest_route(&AddOrDouble), Some(vec![1, 2, 4, 5, 10]));
//! assert_eq!(search::count_shortest_routes(&AddOrDouble).to_string(), "2");
//! ```

mod count;
mod mazes;

use std::collections::VecDeque;
use std::mem::replace;

pub use count::{Count, count_routes, count_shortest_routes};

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

/// Every state that a route can reach, nearest first, with its distance from the start.
/// Routes end at a goal, so nothing is reached by way of one.
pub fn breadth_first<S: StateSpace>(space: &S) -> impl Iterator<Item = (S::State, u64)> {
    let mut seen = vec![false; space.state_count()];
    seen[space.state_index(space.start_state())] = true;
    let mut queue = VecDeque::from([(space.start_state(), 0)]);
    std::iter::from_fn(move || {
        let (state, moves) = queue.pop_front()?;
        if !space.is_goal(state) {
            space.moves(state, |next| {
                if !replace(&mut seen[space.state_index(next)], true) {
                    queue.push_back((next, moves + 1));
                }
            });
        }
        Some((state, moves))
    })
}

/// The fewest moves from the start to a goal, if there is a route.
pub fn fewest_moves<S: StateSpace>(space: &S) -> Option<u64> {
    breadth_first(space)
        .find(|&(state, _)| space.is_goal(state))
        .map(|(_, moves)| moves)
}

/// The states of a shortest route, start and goal included. Of several, it is the one that takes
/// the earlier [move](StateSpace::moves) where they first part.
pub fn shortest_route<S: StateSpace>(space: &S) -> Option<Vec<S::State>> {
    let mut seen = vec![false; space.state_count()];
    seen[space.state_index(space.start_state())] = true;
    // The whole queue is kept: each state, with the place in it of the state before.
    let mut queue = vec![(space.start_state(), 0)];
    let mut head = 0;
    while !space.is_goal(queue.get(head)?.0) {
        space.moves(queue[head].0, |next| {
            if !replace(&mut seen[space.state_index(next)], true) {
                queue.push((next, head));
            }
        });
        head += 1;
    }
    let backwards = std::iter::successors(Some(head), |&place| (place > 0).then(|| queue[place].1));
    let mut route: Vec<_> = backwards.map(|place| queue[place].0).collect();
    route.reverse();
    Some(route)
}
