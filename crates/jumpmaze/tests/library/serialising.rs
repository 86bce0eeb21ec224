//! The feature `serde`.

use jumpmaze::*;
use proptest::prelude::*;
use serde_json::{from_value, json, to_value};

use crate::maze;
use crate::random::{any_maze, cases};

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_maze_and_its_route_come_back_unless_the_rules_are_invalid(maze in any_maze()) {
        let read = from_value::<Maze>(to_value(&maze).unwrap());
        prop_assert_eq!(read.ok(), maze.rules().validate().is_ok().then(|| maze.clone()));
        let route = Solver::new().route(&maze);
        prop_assert_eq!(from_value::<Option<Route>>(to_value(&route).unwrap()).unwrap(), route);
    }
}

#[test]
fn the_written_form_is_plain_data() {
    let state = State::new(Position::new(0, 2), Some(Heading::SouthEast));
    let written = json!({"position": {"row": 0, "col": 2}, "heading": "SE"});
    assert_eq!(to_value(state).unwrap(), written);
    assert_eq!(from_value::<State>(written).unwrap(), state);
    assert_eq!(
        to_value(maze("", "1>E # ^2 0").grid()).unwrap(),
        json!({"rows": 1, "cols": 4, "cells": [{"arrow": [1, ["E"]]}, "wall", {"spring": 2}, {"number": 0}]})
    );
}

#[test]
fn what_no_program_could_build_is_refused() {
    let good = maze("", "1 1 1\n1 # 1");
    for (path, value, cause) in [
        ("/grid/rows", json!(0), "no cells"),
        ("/grid/rows", json!(3), "do not fill"),
        ("/grid/rows", json!(u32::MAX), "too large"),
        ("/start/row", json!(2), "off the grid"),
        ("/goal/col", json!(1), "on a wall"),
        ("/rules", json!("version = 1\nheadings = []"), "no heading"),
    ] {
        let mut written = to_value(&good).unwrap();
        *written.pointer_mut(path).unwrap() = value;
        let error = from_value::<Maze>(written).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let mut route = to_value(Solver::new().route(&good)).unwrap();
    route["moves"].as_array_mut().unwrap().remove(1);
    assert!(from_value::<Route>(route).is_err());
}
