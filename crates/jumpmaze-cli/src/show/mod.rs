//! Mazes, routes and rules in words and in JSON.

mod grid;
pub mod json;
mod no_route;

use std::fmt::Write;

use jumpmaze::{Cell, Maze, Move, Route, Solver};

pub use jumpmaze_kit::words::english::{counted, listed, rules, title, wrapped};

/// The grid if it fits, and the moves of a shortest route or the reason that there is none.
pub fn solution(maze: &Maze) -> String {
    let route = Solver::new().route(maze);
    let outcome = route.as_ref().map_or("no route".to_owned(), |route| {
        counted(route.moves().len(), "move")
    });
    let (rows, cols) = (
        counted(maze.grid().rows(), "row"),
        counted(maze.grid().cols(), "column"),
    );
    let mut text = format!("{}, {rows} by {cols}: {outcome}\n\n", title(maze.rules()));
    text += &grid::marked(maze, route.as_ref()).map_or(String::new(), |grid| grid + "\n");
    text + &match route {
        Some(route) if route.moves().is_empty() => {
            format!("The start, {}, is the goal.\n", maze.start())
        }
        Some(route) => moves(maze, &route),
        None => no_route::reason(maze),
    }
}

fn moves(maze: &Maze, route: &Route) -> String {
    let width = route.moves().len().to_string().len();
    let mut text = String::new();
    for (number, made) in (1..).zip(route.moves()) {
        let _ = writeln!(text, "{number:width$}. {}", one_move(maze, made, width + 2));
    }
    text
}

fn one_move(maze: &Maze, made: &Move, indent: usize) -> String {
    let first_stop = made.flights.first().map_or(made.to, |flight| flight.from);
    let mut text = format!(
        "from {} go {} {} to {first_stop}",
        made.from, made.heading, made.length
    );
    for flight in &made.flights {
        if let Cell::Spring(power) = maze.grid().cell(flight.from) {
            let _ = write!(
                text,
                "\n{:indent$}a spring of power {power} throws you {} on to {}",
                "", flight.length, flight.to
            );
        }
    }
    if made.stopped {
        text + ", where a wall stops you"
    } else {
        text
    }
}
