//! How many routes a maze has, how good a puzzle it is, and why none was made.

use std::fmt;

use super::{counted, listed, place};
use crate::error::PuzzleError;
use crate::puzzle::{Difficulty, Findings, Request, Review, Spots};

pub fn review(review: &Review, first: usize) -> String {
    let mut text = format!("Shortest routes: {}\n", review.shortest.routes);
    if let Some(parting) = review.shortest.parting {
        text += &format!(
            "Another parts from this one at move {}: from {} it goes {}, not {}.\n",
            parting.number,
            place(parting.from, first),
            parting.other,
            parting.heading
        );
    }
    if let Some(routes) = &review.all_routes {
        text += &format!("Routes of any length: {routes}\n");
    }
    match &review.findings {
        None => text,
        Some(Ok(findings)) => {
            text + "\nAs a puzzle:\n" + &measures(findings, review.remembers_heading, first)
        }
        Some(Err(error)) => format!("{text}The design is not measured: {error}.\n"),
    }
}

fn measures(findings: &Findings, remembers_heading: bool, first: usize) -> String {
    let measures = &findings.measures;
    let mut text = String::new();
    let mut row = |name: &str, value: String| text += &format!("  {name:21}{value}\n");
    if let Some(level) = measures.difficulty {
        row(
            "wasted tries",
            format!("{} ({level})", measures.wasted_tries),
        );
        row("wrong choices", measures.wrong_choices.to_string());
        row(
            "forced from start",
            counted(measures.forced_opening, "move"),
        );
        row("forced from goal", counted(measures.forced_ending, "move"));
    }

    let cells = counted(measures.cells, "cell");
    let mut out_of_reach = format!("{} of {cells}", measures.cells_out_of_reach);
    if remembers_heading {
        row("traps", counted(measures.traps, "state"));
        let states = counted(measures.states, "state");
        out_of_reach += &format!(", {} of {states}", measures.states_out_of_reach);
    } else {
        row("traps", counted(measures.traps, "cell"));
    }
    for line in spots(&findings.traps, first) {
        row("", line);
    }
    row("out of reach", out_of_reach);
    for line in spots(&findings.out_of_reach, first) {
        row("", line);
    }
    if let Some(cells) = measures.largest_cluster {
        row("largest cluster", counted(cells, "cell"));
    }
    text
}

fn spots(spots: &Spots, first: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for spot in &spots.named {
        let mut line = format!("  {}", place(spot.at, first));
        if !spot.only_after.is_empty() {
            line += &format!(", after a move {}", listed(&spot.only_after, ",", "or"));
        }
        lines.push(line);
    }
    if spots.others > 0 {
        lines.push(format!("  and {}", counted(spots.others, "more cell")));
    }
    lines
}

/// [`PuzzleError::NotFound`], with what was looked for.
pub fn not_found(request: &Request) -> String {
    let how_many = match request.count {
        1 => "any".to_owned(),
        count => format!("{count} different"),
    };
    let level = match request.required_difficulty() {
        Some(level) => format!("{level} "),
        None => String::new(),
    };
    let wanted = if request.longest {
        "a route".to_owned()
    } else if let Some(moves) = request.moves {
        let moves = counted(moves, "move");
        format!("one shortest route of {moves} and no trap")
    } else {
        "one shortest route and no trap".to_owned()
    };
    let size = format!("{}x{}", request.rows, request.cols);
    format!("the search did not find {how_many} {level}{size} puzzles with {wanted}")
}

pub fn error(error: &PuzzleError) -> String {
    error.to_string()
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size { fewest, most } => write!(f, "a puzzle has from {fewest} to {most} cells"),
            Self::Moves { most } => write!(f, "a puzzle's route has from 1 to {most} moves"),
            Self::Count {
                most_puzzles,
                most_cells,
            } => write!(
                f,
                "the limit is {most_puzzles} puzzles at once, and {most_cells} cells in all"
            ),
            Self::NotFound => f.write_str(
                "the search did not find such puzzles; ask for less, or try another size or seed",
            ),
            Self::TooLargeToMeasure { most } => {
                write!(
                    f,
                    "the maze is past the limit of {most} cells for measuring"
                )
            }
        }
    }
}

impl std::error::Error for PuzzleError {}
