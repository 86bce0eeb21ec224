//! The search by states.

use std::collections::HashSet;

use jumpmaze::graph::Fate;
use jumpmaze::{Language, search};
use jumpmaze_kit::comparison::{Comparison, MAX_STEPS};
use jumpmaze_kit::picture::Kind;
use jumpmaze_kit::picture::font::NO_FONTS;
use jumpmaze_kit::picture::search::SearchPicture;
use jumpmaze_kit::words::search::NotDrawn;
use proptest::prelude::*;

use crate::plain;
use crate::random::{any_maze, cases};

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_right_search_tries_each_legal_move_and_keeps_each_state_once(maze in any_maze()) {
        let trace = Comparison::of_right(&maze, MAX_STEPS).right.trace;
        let found = trace.found.distance;
        prop_assert_eq!(found, search::fewest_moves(&maze));
        let remembers = maze.rules().remembers_heading();
        let opens_freely = maze.rules().headings_after(None) == maze.rules().headings;
        let identity = |state: jumpmaze::State| {
            let has_moved = state.heading().is_some() || opens_freely;
            (state.position(), state.heading().filter(|_| remembers), has_moved || remembers)
        };
        let mut seen = HashSet::from([identity(trace.arrivals[0].state)]);
        for (done, step) in trace.steps.iter().enumerate() {
            prop_assert_eq!(trace.queue_after(done)[0], step.taken);
            let mut tried = Vec::new();
            for &(_, fate) in &step.tries {
                let state = match fate {
                    Fate::Kept(place) => trace.arrivals[place].state,
                    Fate::ThrownAway(state) => state,
                    _ => continue,
                };
                prop_assert_eq!(seen.insert(identity(state)), matches!(fate, Fate::Kept(_)));
                tried.push(state.position());
            }
            let legal = maze.legal_moves(trace.arrivals[step.taken].state);
            prop_assert_eq!(tried, legal.map(|made| made.to).collect::<Vec<_>>());
        }
        if found.is_none() {
            let reached: HashSet<_> = plain::reached(&maze).into_iter().map(identity).collect();
            prop_assert_eq!(seen, reached);
        }
    }
}

#[test]
fn a_search_past_a_limit_is_refused() {
    let open = |side| format!("{side} {side}\n0\n1 1\n{side} {side}\n");
    let picture = |side| {
        let maze = jumpmaze::Maze::parse(&open(side), jumpmaze::Rules::gourd()).unwrap();
        SearchPicture::of_right(&maze, Language::English)
    };
    assert!(matches!(picture(301), Err(NotDrawn::TooLarge { .. })));
    assert!(matches!(
        picture(30).unwrap().draw(Kind::Pdf, NO_FONTS),
        Err(NotDrawn::TooManySlides { .. })
    ));
    assert!(picture(30).unwrap().draw(Kind::Html, NO_FONTS).is_ok());
}
