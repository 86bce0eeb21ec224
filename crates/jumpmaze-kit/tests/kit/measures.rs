//! `puzzle::measure`.

use std::collections::HashSet;

use jumpmaze::{Grid, Maze, Movement, Rules, search};
use jumpmaze_kit::puzzle::{self, Error, Review};
use proptest::prelude::*;

use crate::plain::StartingAt;
use crate::random::{any_maze, cases};
use crate::{plain, plain_grade};

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn the_measures_of_the_route_are_those_of_the_reference_search(maze in any_maze()) {
        let measures = puzzle::measure(&maze).unwrap();
        prop_assert_eq!(measures.moves.map(|moves| moves as u64), search::fewest_moves(&maze));
        prop_assert_eq!(measures.shortest_routes as u64, plain::shortest_routes(&maze).min(255));
        prop_assert_eq!(measures.wrong_choices, plain::wrong_choices(&maze));
        prop_assert_eq!(measures.wasted_tries, plain_grade::wasted_tries(&maze));
        prop_assert_eq!(measures.difficulty, plain_grade::difficulty(&maze));
        prop_assert_eq!(measures.forced_opening, plain::forced_opening(&maze));
        prop_assert_eq!(measures.forced_ending, plain::forced_ending(&maze));
    }

    #[test]
    fn the_measures_of_the_grid_are_those_of_the_reference_search(maze in any_maze()) {
        let measures = puzzle::measure(&maze).unwrap();
        prop_assert_eq!(measures.traps, plain::traps(&maze));
        prop_assert_eq!(measures.cells, plain::open_cells(&maze).len());
        prop_assert_eq!(measures.cells_out_of_reach, plain::cells_out_of_reach(&maze));
        if maze.rules().remembers_heading() {
            let reached = plain::reached(&maze);
            let states = plain::states(&maze);
            let missed = states.iter().filter(|state| !reached.contains(state));
            prop_assert_eq!(measures.states, states.len());
            prop_assert_eq!(measures.states_out_of_reach, missed.count());
        } else {
            prop_assert_eq!(measures.states, measures.cells);
            prop_assert_eq!(measures.states_out_of_reach, measures.cells_out_of_reach);
        }
        let has_numbers = maze.rules().movement == Movement::Number;
        let largest = has_numbers.then(|| plain::largest_cluster(&maze));
        prop_assert_eq!(measures.largest_cluster, largest);
    }

    #[test]
    fn the_cells_that_a_review_points_at_are_what_it_says(maze in any_maze()) {
        let findings = Review::of(&maze, true).findings.unwrap().unwrap();
        let reached = plain::reached(&maze);
        let mut traps = reached.clone();
        traps.retain(|&state| search::fewest_moves(&StartingAt(&maze, state)).is_none());
        for spot in &findings.traps.named {
            prop_assert!(traps.iter().any(|trap| trap.position() == spot.at));
            for state in reached.iter().filter(|state| state.position() == spot.at) {
                let is_named = state.heading().is_some_and(|last| spot.only_after.contains(&last));
                // The start before any move has no heading to name.
                if state.heading().is_some() {
                    prop_assert_eq!(traps.contains(state), is_named || spot.only_after.is_empty());
                }
            }
        }
        let trap_cells: HashSet<_> = traps.iter().map(|trap| trap.position()).collect();
        prop_assert_eq!(findings.traps.named.len() + findings.traps.others, trap_cells.len());

        let unreached = findings.out_of_reach;
        for spot in &unreached.named {
            prop_assert!(reached.iter().all(|state| state.position() != spot.at));
        }
        prop_assert_eq!(unreached.named.len() + unreached.others, plain::cells_out_of_reach(&maze));
    }
}

#[test]
fn shortest_routes_are_counted_no_further_than_255() {
    // A square of ones has "2n choose n" routes: 252 for a side of 6, and 924 for 7.
    for (side, routes) in [(6, 252), (7, 255)] {
        let grid = Grid::from_numbers(side, side, &vec![1; side * side]).unwrap();
        let maze = Maze::new(Rules::default(), grid).unwrap();
        assert_eq!(puzzle::measure(&maze).unwrap().shortest_routes, routes);
    }
}

#[test]
fn a_maze_past_the_limit_is_not_measured() {
    let maze = Maze::new(Rules::city(), Grid::new(1, (1 << 21) + 1).unwrap()).unwrap();
    assert!(matches!(
        puzzle::measure(&maze),
        Err(Error::TooLargeToMeasure {
            most: 2_097_152,
            ..
        })
    ));
}
