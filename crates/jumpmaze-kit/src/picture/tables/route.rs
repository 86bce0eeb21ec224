//! Moves, leg by leg.

use super::NO_HEADING;
use crate::words;
use jumpmaze::{Language, Maze, Move};
use serde::Serialize;

/// What cut a move short.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Obstacle {
    Edge,
    Wall,
}

impl Obstacle {
    pub fn of(maze: &Maze, made: &Move) -> Option<Self> {
        made.stopped
            .then(|| match maze.neighbour(made.to, made.heading) {
                Some(_) => Self::Wall,
                None => Self::Edge,
            })
    }
}

#[derive(Serialize)]
struct Leg {
    from: usize,
    to: usize,
    length: u32,
}

#[derive(Serialize)]
pub struct MoveRow {
    heading: u8,
    legs: Vec<Leg>,
    stop: Option<Obstacle>,
    /// In place of the story that a script tells of a classic move.
    #[serde(skip_serializing_if = "Option::is_none")]
    story: Option<String>,
}

pub fn route_table(maze: &Maze, moves: &[Move], language: Language) -> Vec<MoveRow> {
    let leg = |from, to, length| Leg {
        from: maze.grid().index(from),
        to: maze.grid().index(to),
        length,
    };
    let row = |made: &Move| {
        let first_end = made
            .flights
            .first()
            .map_or(made.teleport.unwrap_or(made.to), |flight| flight.from);
        let mut legs = vec![leg(made.from, first_end, made.length)];
        for flight in &made.flights {
            legs.push(leg(flight.from, flight.to, flight.length));
        }
        legs.extend(made.teleport.map(|from| leg(from, made.to, 1)));
        MoveRow {
            story: maze
                .as_classic()
                .is_none()
                .then(|| words::solution::story(maze, made, language)),
            heading: made
                .direction()
                .heading()
                .map_or(NO_HEADING as u8, |heading| heading as u8),
            legs,
            stop: Obstacle::of(maze, made),
        }
    };
    moves.iter().map(row).collect()
}
