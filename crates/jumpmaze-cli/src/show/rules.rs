//! Rules in English, for pages, sheets, statements and messages.

use jumpmaze::{Cell, Edge, Finish, Heading, Headings, Maze, Movement, Rules, Turns, Walls};

use super::listed;

/// What is wrong with taking `heading` after `last`.
pub fn broken_turn(last: Option<Heading>, heading: Heading) -> String {
    match last {
        None => format!("opens to the {heading}, which the rules forbid"),
        Some(last) if last == heading => {
            format!("repeats the heading {heading} of the move before")
        }
        Some(last) => format!("turns from {last} to {heading}, which the rules forbid"),
    }
}

fn headings(set: Headings) -> String {
    match set {
        Headings::ROOK => "up, down, left or right".to_owned(),
        Headings::BISHOP => "diagonally".to_owned(),
        Headings::QUEEN => "in any of the eight headings, straight or diagonal".to_owned(),
        _ => format!(
            "{} (north is up)",
            listed(&set.iter().collect::<Vec<_>>(), ",", "or")
        ),
    }
}

/// How a move is made, on open floor.
pub fn of_moving(rules: &Rules) -> Vec<String> {
    let way = headings(rules.headings);
    let mut sentences = vec![match rules.movement {
        Movement::Number => {
            format!("A move jumps exactly as many cells as the number you stand on, {way}.")
        }
        Movement::Slide => format!("A move slides {way}, until something is in the way."),
        _ => format!("A move steps one cell {way}."),
    }];
    if rules.remembers_heading() {
        sentences.push(match rules.turns {
            Turns::NO_REPEAT => {
                "It may not have the same heading as the move before; going straight back is allowed."
                    .to_owned()
            }
            Turns::NO_REVERSE => "It may not go straight back.".to_owned(),
            Turns::ALTERNATE => "Straight and diagonal moves take turns.".to_owned(),
            turns => format!(
                "Its heading is that of the move before, turned clockwise by {} degrees.",
                listed(&turns.degrees().collect::<Vec<_>>(), ",", "or")
            ),
        });
    }
    if rules.headings_after(None) != rules.headings {
        sentences.push(format!(
            "The first move goes {}.",
            headings(rules.headings_after(None))
        ));
    }
    sentences.push(
        match rules.edge {
            Edge::Forbid => "A move that would leave the grid may not be made.",
            Edge::Stop => "The edge of the grid stops you on the last cell inside.",
            _ => "Leaving the grid brings you back in on the other side.",
        }
        .to_owned(),
    );
    if rules.finish == Finish::Pass {
        sentences.push("Passing over the goal is enough to finish.".to_owned());
    } else if rules.finish == Finish::Land && rules.movement == Movement::Slide {
        sentences.push("You must come to rest on the goal.".to_owned());
    }
    sentences
}

pub const OF_SPRINGS: &str = "Landing on a spring throws you on the same way, as many cells as its power, and so again from any spring \
    that you land on. Springs that you fly over do nothing, and the whole flight is part of one move.";

/// All that a player of this maze must know.
pub fn for_players(maze: &Maze) -> String {
    let (rules, grid) = (maze.rules(), maze.grid());
    let has = |wanted: fn(Cell) -> bool| grid.positions().any(|at| wanted(grid.cell(at)));
    let aim = if maze.goal().is_some() {
        "Get from S to G"
    } else {
        "From S, land exactly on a cell marked x"
    };
    let mut sentences = vec![format!("{aim} in the fewest moves.")];
    sentences.extend(of_moving(rules));
    let walls = match rules.walls {
        _ if rules.movement == Movement::Slide => "A dark cell stops you.",
        Walls::Stop => "A dark cell stops you.",
        Walls::Jump => "You may jump over a dark cell, but not land on one.",
        _ => "A move may not meet a dark cell.",
    };
    let extras = [
        (has(|cell| cell == Cell::Wall), walls),
        (has(|cell| matches!(cell, Cell::Spring(_))), OF_SPRINGS),
        (
            has(|cell| matches!(cell, Cell::Arrow(..))),
            "A cell with arrows may be left only along one of them.",
        ),
    ];
    sentences.extend(
        extras
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, sentence)| sentence.to_owned()),
    );
    sentences.join(" ")
}
