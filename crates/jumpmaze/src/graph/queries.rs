//! The usual things to ask of the right search.

use super::Graph;
use super::marks::Distances;
use super::search::{Action, Arrival, Observer, Policy, search};
use crate::maze::state::State;

/// The cost of a cheapest route, if there is a route.
pub fn least_cost(graph: &impl Graph) -> Option<u64> {
    search(
        graph,
        Policy::RIGHT,
        &mut Distances::new(graph.maze()),
        &mut (),
    )
    .distance
}

/// The states of a cheapest route, start and goal included.
pub fn cheapest_route(graph: &impl Graph) -> Option<Vec<State>> {
    let mut arrivals = Vec::new();
    let found = search(
        graph,
        Policy::RIGHT,
        &mut Distances::new(graph.maze()),
        &mut arrivals,
    );
    let route = route_to(found.goal?, &arrivals).into_iter();
    Some(route.map(|number| arrivals[number].state).collect())
}

/// The numbers of the arrivals from a start to this one.
pub(super) fn route_to(last: usize, arrivals: &[Arrival]) -> Vec<usize> {
    let backwards = std::iter::successors(Some(last), |&number| arrivals[number].from);
    let mut route: Vec<usize> = backwards.collect();
    route.reverse();
    route
}

/// Calls `visit` once for each state that the search takes, with its distance.
pub fn nearest_first(
    graph: &impl Graph,
    policy: Policy,
    visit: impl FnMut(State, u64),
) -> Distances<'_> {
    struct Visitor<F>(F);

    impl<F: FnMut(State, u64)> Observer for Visitor<F> {
        fn taken(&mut self, _: usize, state: State, distance: u64, action: Action) {
            if action != Action::Skips {
                self.0(state, distance);
            }
        }
    }

    let mut distances = Distances::new(graph.maze());
    search(graph, policy, &mut distances, &mut Visitor(visit));
    distances
}
