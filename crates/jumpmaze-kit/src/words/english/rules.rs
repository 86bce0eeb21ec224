//! The clauses of the rules, for pages, sheets and statements.

use jumpmaze::unstable::{EdgeKind, MovementKind, QuestionKind, WallsKind};
use jumpmaze::{Heading, Headings, Maze, Turns};

use super::listed;
use crate::clauses::{self, Clause, Contents};

/// One sentence: the comment with which its file begins.
pub fn about_builtin<'a>(_name: &str, file: &'a str) -> &'a str {
    let comment = file.lines().next().unwrap_or_default();
    comment.trim_start_matches("# ")
}

/// What is wrong with taking `heading` after `last`.
pub fn broken_turn(last: Option<Heading>, heading: Heading) -> String {
    match last {
        None => format!("goes {heading}, which the rules forbid for the first move"),
        Some(last) if last == heading => {
            format!("repeats the direction {heading} of the move before")
        }
        Some(last) => format!("turns from {last} to {heading}, which the rules forbid"),
    }
}

/// All that a player of these mazes, which share their rules, must know.
pub fn for_players(mazes: &[Maze]) -> String {
    with_aim(mazes, QuestionKind::of(mazes[0].rules().question))
}

/// A game is to walk one short route, whatever the problem asks.
pub fn for_a_game(mazes: &[Maze]) -> String {
    with_aim(mazes, QuestionKind::FewestMoves)
}

fn with_aim(mazes: &[Maze], question: QuestionKind) -> String {
    let aim = match (question, mazes[0].goal()) {
        (QuestionKind::CountRoutes, Some(_)) => "Count the routes from S to G, of any length.",
        (QuestionKind::CountRoutes, None) => {
            "Count the routes from S that come to rest on a cell marked x."
        }
        (QuestionKind::FewestMoves | QuestionKind::HasRoute, Some(_)) => {
            "Get from S to G in the fewest moves."
        }
        (QuestionKind::FewestMoves | QuestionKind::HasRoute, None) => {
            "From S, come to rest on a cell marked x in the fewest moves."
        }
    };
    let contents = Contents::of(mazes.iter().map(Maze::grid));
    let moving = clauses::of_moving(mazes[0].rules(), contents);
    format!("{aim} {}", sentences(&moving, "dark cell"))
}

/// `wall` is what the reader knows a wall by.
pub fn sentences(clauses: &[Clause], wall: &str) -> String {
    let sentences: Vec<String> = clauses.iter().map(|&each| sentence(each, wall)).collect();
    sentences.join(" ")
}

fn sentence(clause: Clause, wall: &str) -> String {
    match clause {
        Clause::Moves(movement, set) => moves(movement, set),
        Clause::Turns(allowed) => turns(allowed),
        Clause::Opening(set) => format!("The first move goes {}.", headings(set)),
        Clause::Edge(EdgeKind::Forbid) => {
            "A move that would leave the grid may not be made.".into()
        }
        Clause::Edge(EdgeKind::Stop) => {
            "The edge of the grid stops you on the last cell inside.".into()
        }
        Clause::Edge(EdgeKind::Wrap) => {
            "Leaving the grid brings you back in on the other side.".into()
        }
        Clause::BlockedIsNoMove => {
            "A move that is stopped before it leaves its cell may not be made.".into()
        }
        Clause::EndlessIsNoMove => "A move that would never end may not be made.".into(),
        Clause::PassingFinishes => "Passing over the goal is enough to finish.".into(),
        Clause::MustRestOnGoal => "You must come to rest on the goal.".into(),
        Clause::ZeroCannotBeLeft => "A cell that holds 0 cannot be left.".into(),
        Clause::Walls(WallsKind::Stop) => format!("A {wall} stops you on the cell before it."),
        Clause::Walls(WallsKind::Jump) => {
            format!("You may jump over a {wall}, but not land on one.")
        }
        Clause::Walls(WallsKind::Forbid) => format!("A move may not meet a {wall}."),
        Clause::Springs => "Landing on a spring throws you on the same way, as many cells as its \
            power, and so again from any spring that you land on. Springs that you fly over do \
            nothing, and the whole flight is part of one move."
            .into(),
        Clause::SpringsCatchSlides => "A slide ends on the first spring that it meets, and you \
            rest where the throws end."
            .into(),
        Clause::StopEndsThrows => {
            "Where the edge stops you, the move ends, even on a spring.".into()
        }
        Clause::Arrows => "A cell with arrows may be left only along one of them.".into(),
    }
}

fn moves(movement: MovementKind, set: Headings) -> String {
    let way = headings(set);
    match movement {
        MovementKind::Number => {
            format!("A move jumps exactly as many cells as the number you stand on, {way}.")
        }
        MovementKind::Step => format!("A move steps one cell {way}."),
        MovementKind::Slide => format!("A move slides {way}, until something is in the way."),
    }
}

fn turns(allowed: Turns) -> String {
    match allowed {
        Turns::NO_REPEAT => "A move may not have the same direction as the move before; going \
            straight back is allowed."
            .into(),
        Turns::NO_REVERSE => "A move may not go straight back.".into(),
        Turns::ALTERNATE => "Straight and diagonal moves take turns.".into(),
        _ => format!(
            "A move's direction is that of the move before, turned clockwise by {} degrees.",
            listed(&allowed.degrees().collect::<Vec<_>>(), ",", "or")
        ),
    }
}

fn headings(set: Headings) -> String {
    match set {
        Headings::ROOK => "up, down, left or right".into(),
        Headings::BISHOP => "diagonally".into(),
        Headings::QUEEN => "in any of the eight directions, straight or diagonal".into(),
        _ => {
            let names: Vec<Heading> = set.iter().collect();
            format!("{} (north is up)", listed(&names, ",", "or"))
        }
    }
}
