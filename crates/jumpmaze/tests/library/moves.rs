//! What a move is, on mazes small enough to work by hand.

use jumpmaze::*;

use crate::maze;

/// The column, from 1, on which a move east from the start ends.
fn east(rules: &str, row: &str) -> Option<usize> {
    let maze = maze(rules, row);
    maze.landing(maze.start(), Heading::East)
        .map(|to| to.col + 1)
}

fn answer(rules: &str, text: &str) -> String {
    Solver::new()
        .answer(&maze(&format!("rules = '{rules}'"), text))
        .to_string()
}

#[test]
fn the_edge_forbids_stops_or_wraps() {
    assert_eq!(east("", "2 1 1"), Some(3));
    assert_eq!(east("", "4 1 1"), None);
    assert_eq!(east("edge = 'stop'", "4 1 1"), Some(3));
    assert_eq!(east("edge = 'stop'", "G1 1 S1"), None);
    assert_eq!(east("edge = 'wrap'", "4 1 1"), Some(2));
    assert_eq!(east("edge = 'wrap'", "4294967295 1 1"), Some(1));
    assert_eq!(east("edge = 'wrap'", "0 1 1"), None);
}

#[test]
fn a_wall_forbids_stops_or_is_jumped() {
    assert_eq!(east("", "3 1 # 1"), None);
    assert_eq!(east("", "1 1 # 1"), Some(2));
    assert_eq!(east("walls = 'stop'", "3 1 # 1"), Some(2));
    assert_eq!(east("walls = 'stop'", "3 # 1 1"), None);
    assert_eq!(east("walls = 'jump'", "3 1 # 1"), Some(4));
    assert_eq!(east("walls = 'jump'", "2 1 # 1"), None);
    assert_eq!(east("", "2 x 1"), None);
}

#[test]
fn a_slide_ends_at_a_wall_the_edge_or_a_spring() {
    assert_eq!(east("rules = 'ice'", "S..#G"), Some(3));
    assert_eq!(east("rules = 'ice'", "S.G.."), Some(5));
    assert_eq!(east("rules = 'ice'", "S . ^1 . . G"), Some(4));
    assert_eq!(east("rules = 'ice'", "0 0 1 0"), Some(2));
    assert_eq!(east("rules = 'ice'\nfinish = 'pass'", "S.G.."), Some(3));
    assert_eq!(east("rules = 'ice'\nfinish = 'exit'", "S.x.."), Some(3));
    assert_eq!(east("move = 'slide'", "S.G.."), None);
    assert_eq!(east("move = 'slide'", "S.G#."), Some(3));
    assert_eq!(east("rules = 'ice'\nedge = 'wrap'", "S.G.."), None);
    assert_eq!(east("rules = 'ice'\nedge = 'wrap'", "G#.S."), Some(1));
}

#[test]
fn an_exit_must_be_hit_exactly() {
    assert_eq!(east("finish = 'exit'", "2 1 x x"), Some(3));
    assert_eq!(east("finish = 'exit'", "3 1 x x"), None);
    assert_eq!(east("finish = 'pass'", "3 G1 1 1"), Some(2));
}

#[test]
fn an_arrow_is_left_only_its_own_way() {
    assert_eq!(east("", "2>E+S 1 1"), Some(3));
    assert_eq!(east("", "2→ 1 1"), Some(3));
    assert_eq!(east("", "2>south 1 1"), None);
}

#[test]
fn springs_chain_and_those_flown_over_do_nothing() {
    let castle = maze("rules = 'gourd'", "S ^2 ^1 ^9 . G");
    let made = castle.make_move(castle.start(), Heading::East).unwrap();
    let flights: Vec<_> = made
        .flights
        .iter()
        .map(|flight| (flight.from.col, flight.length, flight.to.col))
        .collect();
    assert_eq!(
        (made.length, flights, made.stopped, made.to.col),
        (1, vec![(1, 2, 3), (3, 2, 5)], true, 5)
    );
    assert_eq!(east("move = 'step'", "S ^9 . G"), None);
    assert_eq!(east("rules = 'gourd'", "S ^9 G ^1"), Some(4));
}

#[test]
fn a_chain_that_never_ends_is_no_move() {
    assert_eq!(east("move = 'step'\nedge = 'wrap'", "S ^2 G ^2"), None);
    assert_eq!(east("move = 'step'\nedge = 'wrap'", "S ^2 G ^3"), Some(3));
}

#[test]
fn a_city_may_go_straight_back_but_not_straight_on() {
    assert_eq!(answer("city", "6 1\n3 3 1 2 1 1\n"), "5");
    assert_eq!(answer("city", "3 1\n1 1 1\n"), "NEVER");
    assert_eq!(answer("city", "1 1\n7\n"), "0");
}

#[test]
fn castles_outside_the_statement_get_the_published_answers() {
    assert_eq!(answer("gourd", "1 4\n1\n1 4 5\n1 1\n1 4\n"), "impossible");
    assert_eq!(answer("gourd", "3 3\n0\n2 2\n2 2\n"), "0");
    assert_eq!(answer("gourd", "3 3\n1\n2 2 1\n2 2\n2 2\n"), "impossible");
    assert_eq!(answer("gourd", "3 3\n1\n2 2 9\n2 2\n2 3\n"), "1");
    assert_eq!(answer("gourd", "3 6\n2\n2 2 1\n2 2 4\n2 1\n2 6\n"), "1");
    assert_eq!(answer("gourd", "3 4\n2\n2 2 9\n2 4 9\n2 1\n3 4\n"), "2");
}

#[test]
fn turns_are_angles_clockwise_and_the_opening_is_its_own() {
    let rules = crate::rules("headings = 'queen'\nturns = [90, -45]\nopening = ['S']");
    let after = |last| rules.headings_after(last).iter().collect::<Vec<_>>();
    assert_eq!(
        after(Some(Heading::North)),
        [Heading::East, Heading::NorthWest]
    );
    assert_eq!(after(None), [Heading::South]);
    assert!(rules.remembers_heading() && !Rules::gourd().remembers_heading());
    assert_eq!(
        Solver::new().fewest_moves(&maze("opening = ['E']", "G1 S1 1")),
        Some(3)
    );
}

#[test]
fn the_rules_place_the_start() {
    for (place, row, col) in [("top-right", 0, 3), ("bottom-left", 3, 0), ("centre", 2, 2)] {
        let maze = maze(&format!("start = '{place}'"), "1111\n1111\n1111\n1111");
        assert_eq!(
            (maze.start(), maze.goal()),
            (Position::new(row, col), Some(Position::new(3, 3)))
        );
    }
}

#[test]
fn impossible_grids_and_ends_are_errors() {
    assert!(Grid::new(0, 5).is_err() && Grid::new(usize::MAX, 2).is_err());
    assert!(Grid::new(1, Grid::MAX_CELLS).is_ok() && Grid::new(1, Grid::MAX_CELLS + 1).is_err());
    assert!(Grid::from_numbers(2, 2, &[1, 1, 1]).is_err());
    for outside in [Position::new(2, 0), Position::new(0, 2)] {
        assert!(
            Maze::with_ends(
                Rules::city(),
                Grid::new(2, 2).unwrap(),
                Position::new(0, 0),
                outside
            )
            .is_err()
        );
    }
    assert!(
        Maze::parse("1 1 #", Rules::default())
            .unwrap_err()
            .cause()
            .contains("on a wall")
    );
}

#[test]
fn mazes_differ_when_a_cell_or_the_shape_does() {
    let mut changed = maze("", "1 2 3");
    changed.set(Position::new(0, 1), Cell::Number(300));
    assert_eq!(changed, maze("", "1 300 3"));
    assert_ne!(changed.grid(), maze("", "1 2 3").grid());
    assert_ne!(Grid::new(1, 2), Grid::new(2, 1));
}

#[test]
fn a_heading_steps_the_way_that_its_name_says() {
    for heading in Heading::ALL {
        let has = |letter| isize::from(heading.abbreviation().contains(letter));
        assert_eq!(
            heading.step(),
            (has('S') - has('N'), has('E') - has('W')),
            "{heading}"
        );
    }
}

#[test]
fn a_heading_or_an_angle_given_twice_counts_once() {
    assert!(
        [Heading::East; 2]
            .into_iter()
            .collect::<Headings>()
            .contains(Heading::East)
    );
    let turns = Turns::from_degrees([-45, 90, 315]).unwrap();
    assert_eq!(turns.degrees().collect::<Vec<_>>(), [90, 315]);
}

#[test]
fn a_maze_takes_a_wall_anywhere_but_on_its_ends() {
    for (col, is_allowed) in [(0, false), (1, true), (2, false)] {
        let mut changed = maze("", "1 1 1");
        let walled =
            std::panic::catch_unwind(move || changed.set(Position::new(0, col), Cell::Wall));
        assert_eq!(walled.is_ok(), is_allowed);
    }
}

#[test]
fn a_longer_jump_finishes_on_an_exit_only_if_it_may_pass_it_and_the_edge_stops_it_there() {
    for (rules, grid, moves) in [
        ("edge = 'stop'\nwalls = 'jump'", "S9 x", Some(1)),
        ("edge = 'stop'\nwalls = 'jump'", "S9 x 0", None),
        ("edge = 'stop'\nwalls = 'stop'", "S9 x", None),
        ("edge = 'stop'", "S9 x", None),
        ("walls = 'jump'", "S9 x", None),
        ("move = 'slide'", "S . x .", Some(1)),
    ] {
        let maze = crate::maze(&format!("finish = 'exit'\n{rules}"), grid);
        assert_eq!(Solver::new().fewest_moves(&maze), moves, "{rules}: {grid}");
    }
}
