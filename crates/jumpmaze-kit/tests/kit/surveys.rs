//! The second route and the traps that the app shows, held to the measures of `explain`.

use jumpmaze::Solver;
use jumpmaze::search::StateSpace;
use jumpmaze_kit::puzzle::{self, Survey};
use proptest::prelude::*;

use crate::random::{any_maze, cases};

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_survey_agrees_with_the_measures(maze in any_maze()) {
        let route = Solver::new().route(&maze);
        let survey = Survey::of(&maze, route.as_ref());
        let measures = puzzle::measure(&maze).unwrap();
        prop_assert_eq!(survey.trap_count, measures.traps);
        prop_assert_eq!(survey.traps.len() + survey.partial_traps.len() > 0, measures.traps > 0);
        prop_assert_eq!(survey.second_route.is_some(), measures.shortest_routes > 1);
        if let (Some(first), Some(second)) = (route, survey.second_route) {
            prop_assert!(first.moves().len() == second.len() && first.moves() != second);
            let mut state = maze.start_state();
            for made in second {
                prop_assert!(maze.legal_moves(state).any(|legal| legal == made));
                state = made.state_after();
            }
            prop_assert!(maze.is_goal(state));
        }
    }
}
