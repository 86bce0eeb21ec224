//! What a game needs: legal moves, hints, and mazes as text.

use jumpmaze::search::{self, StateSpace};
use jumpmaze::*;
use proptest::prelude::*;

use crate::maze;
use crate::random::*;

/// A maze whose routes begin in any state.
struct From<'m>(&'m Maze, State);

impl StateSpace for From<'_> {
    type State = State;

    fn start_state(&self) -> State {
        self.1
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_goal(state)
    }

    fn moves(&self, state: State, visit: impl FnMut(State)) {
        self.0.moves(state, visit);
    }

    fn state_count(&self) -> usize {
        self.0.grid().cell_count() * 9
    }

    fn state_index(&self, state: State) -> usize {
        self.0.grid().index(state.position()) * 9
            + state.heading().map_or(8, |heading| heading as usize)
    }
}

fn every_state(maze: &Maze) -> impl Iterator<Item = State> {
    let headings = || Heading::ALL.map(Some).into_iter().chain([None]);
    maze.grid()
        .positions()
        .flat_map(move |at| headings().map(move |last| State::new(at, last)))
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn from_every_state_the_hint_begins_the_reference_route(maze in any_maze()) {
        let hints = Hints::new(&maze);
        for state in every_state(&maze) {
            let route = search::shortest_route(&From(&maze, state));
            let moves = route.as_ref().map(|route| route.len() as u64 - 1);
            prop_assert_eq!(hints.moves_left(state), moves, "{:?}", state);
            let next = route.and_then(|route| route.get(1).copied());
            prop_assert_eq!(hints.hint(state).map(|hint| hint.state_after()), next, "{:?}", state);
        }
    }

    #[test]
    fn the_legal_moves_are_those_that_the_search_makes(maze in any_maze()) {
        for state in every_state(&maze) {
            let mut expected = Vec::new();
            if !maze.is_goal(state) {
                maze.moves(state, |next| expected.push(next));
            }
            let legal: Vec<State> = maze.legal_moves(state).map(|made| made.state_after()).collect();
            prop_assert_eq!(legal, expected);
        }
    }

    #[test]
    fn validation_finds_what_the_file_reader_finds(rules in any_rules(), format in 0..9usize, label in "[a \n]{0,2}") {
        let mut rules = rules;
        let named = Format::all().nth(format).and_then(|format| Rules::builtin(format.name()));
        rules.contest = named.unwrap_or_default().contest;
        rules.no_route = label;
        let cause = |error: Error| error.cause().to_owned();
        let read = Rules::parse(&rules.to_toml()).map(drop);
        prop_assert_eq!(rules.validate().map_err(cause), read.map_err(cause));
    }

    #[test]
    fn a_maze_and_its_rules_come_back_from_their_text(maze in any_maze()) {
        let can_finish = maze.goal().is_some() || maze.grid().positions().any(|at| maze.finishes_at(at));
        if maze.rules().validate().is_ok() && can_finish {
            prop_assert_eq!(&maze.rules().to_string().parse::<Rules>().unwrap(), maze.rules());
            prop_assert_eq!(maze.to_string().parse(), Ok(maze));
        }
    }
}

#[test]
fn a_state_off_the_grid_has_no_move_and_no_distance() {
    let maze = maze("", "111\n111");
    let hints = Hints::new(&maze);
    for at in [Position::new(2, 0), Position::new(0, usize::MAX)] {
        let state = State::new(at, None);
        assert_eq!(maze.legal_moves(state).count(), 0);
        assert_eq!((hints.moves_left(state), hints.hint(state)), (None, None));
    }
}

#[test]
fn names_are_parsed_in_any_case() {
    assert_eq!("north-EAST".parse(), Ok(Heading::NorthEast));
    assert_eq!("Bare".parse(), Ok(Format::Bare));
    assert_eq!("p1301".parse(), Ok(Rules::city()));
    assert!("up".parse::<Heading>().is_err() && "csv".parse::<Format>().is_err());
    assert!(
        "citty"
            .parse::<Rules>()
            .unwrap_err()
            .remedy()
            .contains("`city`")
    );
}

#[test]
fn a_contest_input_is_parsed_with_the_rules_of_its_shape() {
    let castle: Maze = "3 3\n0\n1 1\n3 3\n".parse().unwrap();
    assert_eq!(castle.rules(), &Rules::gourd());
}
