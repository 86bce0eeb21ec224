//! Mazes, routes and rules in words and in JSON.

pub mod design;
mod grid;
pub mod json;
mod no_route;
pub mod rules;

use std::fmt::Write;

use jumpmaze::{Cell, Maze, Move, Route, Solver};

/// "1 move", "2 moves".
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b or c".
pub fn listed(items: &[impl ToString], comma: &str, conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(&format!("{comma} ")))
        }
        _ => items.concat(),
    }
}

/// Breaks prose into lines of at most `width` characters.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

pub fn title(maze: &Maze) -> &str {
    if maze.rules().name.is_empty() {
        "Jump maze"
    } else {
        &maze.rules().name
    }
}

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
    let mut text = format!("{}, {rows} by {cols}: {outcome}\n\n", title(maze));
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
