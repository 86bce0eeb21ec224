//! A case's answer and route as JSON. The fields are a promise: later releases only add to them.

use jumpmaze::{Maze, Move, Position, Question, Solver};
use serde::Serialize;

#[derive(Serialize)]
struct Case {
    case: u64,
    moves: Option<usize>,
    route: Option<Vec<RouteCell>>,
    /// A string, since most JSON readers would round so large a number.
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<String>,
    /// The problem's own word, where it asks only whether there is a route.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
}

#[derive(Serialize)]
struct RouteCell {
    row: usize,
    col: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    springs: Vec<RouteCell>,
}

impl RouteCell {
    fn at(at: Position) -> Self {
        Self {
            row: at.row + 1,
            col: at.col + 1,
            heading: None,
            springs: Vec::new(),
        }
    }

    fn after(made: &Move) -> Self {
        Self {
            heading: Some(made.heading.abbreviation()),
            springs: made
                .flights
                .iter()
                .map(|flight| Self::at(flight.from))
                .collect(),
            ..Self::at(made.to)
        }
    }
}

/// Solves a maze, and appends one line.
pub fn write_case(out: &mut Vec<u8>, case: u64, maze: &Maze, solver: &mut Solver) {
    let route = solver.route(maze);
    let moves = route.as_ref().map(jumpmaze::Route::cost);
    let route = route.map(|route| {
        let start = std::iter::once(RouteCell::at(maze.start()));
        start
            .chain(route.moves().iter().map(RouteCell::after))
            .collect()
    });
    let mut word = || Some(solver.answer(maze).to_string());
    let (routes, answer) = match maze.rules().question {
        Question::CountRoutes => (word(), None),
        Question::HasRoute => (None, word()),
        Question::FewestMoves => (None, None),
    };
    let case = Case {
        case,
        moves,
        route,
        routes,
        answer,
    };
    serde_json::to_writer(&mut *out, &case).expect("writing to memory succeeds");
    out.push(b'\n');
}
