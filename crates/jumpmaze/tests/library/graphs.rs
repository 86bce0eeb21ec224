//! The one search, held to the reference and to a plain relaxation.

use std::collections::HashMap;

use jumpmaze::graph::{
    self, Direction, Distances, End, Frontier, Graph, Link, Policy, Seen, Trace,
};
use jumpmaze::{Maze, MoveTable, State, search};
use proptest::prelude::*;

use crate::random::{any_maze, cases};

/// A maze in which a move costs from 0 to 4, by the cell that it enters.
struct Tolls<'m>(&'m Maze);

impl Graph for Tolls<'_> {
    fn maze(&self) -> &Maze {
        self.0
    }

    fn links(&self, from: State, mut visit: impl FnMut(Direction, Link)) {
        self.0.links(from, |direction, mut link| {
            if let Link::To { state, cost } = &mut link {
                *cost = (self.0.grid().index(state.position()) * 7 % 5) as u32;
            }
            visit(direction, link);
        });
    }
}

/// Each state's distance, by trying every move again until nothing changes.
fn relaxed(graph: &Tolls) -> HashMap<usize, (State, u64)> {
    let number = |state| graph.maze().number_of(state);
    let mut known: HashMap<_, _> = graph.starts().map(|it| (number(it), (it, 0))).collect();
    loop {
        let before = known.clone();
        for &(from, distance) in before.values().filter(|(it, _)| !graph.ends_at(*it)) {
            graph.links(from, |_, link| {
                if let Link::To { state, cost } = link {
                    let entry = known.entry(number(state)).or_insert((state, u64::MAX));
                    entry.1 = entry.1.min(distance + u64::from(cost));
                }
            });
        }
        if known == before {
            return known;
        }
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_right_search_gives_the_references_answer_route_and_order(maze in any_maze()) {
        let table = MoveTable::new(&maze);
        prop_assert_eq!(graph::least_cost(&table), search::fewest_moves(&maze));
        prop_assert_eq!(graph::cheapest_route(&table), search::shortest_route(&maze));
        let mut taken = Vec::new();
        graph::nearest_first(&table, Policy::EXHAUSTIVE, |state, moves| taken.push((state, moves)));
        prop_assert_eq!(taken, search::breadth_first(&maze).collect::<Vec<_>>());
    }

    #[test]
    fn with_costs_each_state_is_taken_once_at_its_least_distance(maze in any_maze()) {
        let tolls = Tolls(&maze);
        let expected = relaxed(&tolls);
        let mut taken = Vec::new();
        graph::nearest_first(&tolls, Policy::EXHAUSTIVE, |state, cost| taken.push((state, cost)));
        prop_assert!(taken.is_sorted_by_key(|&(_, cost)| cost));
        prop_assert_eq!(taken.len(), expected.len());
        for &(state, cost) in &taken {
            prop_assert_eq!(cost, expected[&maze.number_of(state)].1);
        }

        let goals = expected.values().filter(|(state, _)| tolls.ends_at(*state));
        let least = goals.map(|&(_, cost)| cost).min();
        prop_assert_eq!(graph::least_cost(&tolls), least);
        let queue = Policy { frontier: Frontier::Queue, end: End::WhenEmpty, ..Policy::RIGHT };
        let found = graph::search(&tolls, queue, &mut Distances::new(&maze), &mut ());
        prop_assert_eq!(found.distance, least);
    }

    #[test]
    fn a_search_that_is_cut_short_has_done_the_first_steps(maze in any_maze(), max_steps in 0..9usize) {
        let whole = Trace::of(&maze, Policy::RIGHT, &mut Seen::new(&maze));
        let cut = Trace::of(&maze, Policy { max_steps, ..Policy::RIGHT }, &mut Seen::new(&maze));
        prop_assert_eq!(cut.found.is_cut_short, whole.steps.len() > max_steps);
        prop_assert_eq!(&cut.steps[..], &whole.steps[..max_steps.min(whole.steps.len())]);
    }
}
