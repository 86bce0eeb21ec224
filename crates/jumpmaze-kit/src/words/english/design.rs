//! How many routes a maze has, and how good a puzzle it is.

use jumpmaze::search;
use jumpmaze::{Maze, MoveTable, Movement, Question, Solver};

use super::counted;
use crate::puzzle::{Difficulty, Graph, Measures};

/// Measuring takes some 300 bytes a cell.
const MOST_CELLS_MEASURED: usize = 1 << 21;

pub fn counts_and_measures(maze: &Maze) -> String {
    let has_route = Solver::new().fewest_moves(maze).is_some();
    let shortest = if has_route {
        search::count_shortest_routes(&MoveTable::new(maze))
    } else {
        Default::default()
    };
    let mut text = format!("Shortest routes: {shortest}\n");
    if maze.rules().question == Question::CountRoutes {
        text += &format!("Routes of any length: {}\n", Solver::new().answer(maze));
    }
    if maze.grid().cell_count() > MOST_CELLS_MEASURED {
        return text + "The design is not measured above 2^21 cells.\n";
    }

    let measures = Measures::of(maze, &mut Graph::new(maze));
    let state = if maze.rules().remembers_heading() {
        "state"
    } else {
        "cell"
    };
    text += "\nAs a puzzle:\n";
    let mut row = |name: &str, value: String| text += &format!("  {name:21}{value}\n");
    if has_route {
        let level = Difficulty::of(maze, measures.wrong_choices)
            .map_or(String::new(), |level| format!(" ({level})"));
        row(
            "wrong choices",
            format!("{}{level}", measures.wrong_choices),
        );
        row(
            "forced from start",
            counted(measures.forced_opening, "move"),
        );
        row("forced from goal", counted(measures.forced_ending, "move"));
    }
    row("traps", counted(measures.traps, state));
    let mut out_of_reach = format!(
        "{} of {}",
        measures.cells_out_of_reach,
        counted(measures.cells, "cell")
    );
    if maze.rules().remembers_heading() {
        out_of_reach += &format!(
            ", {} of {}",
            measures.states_out_of_reach,
            counted(measures.states, "state")
        );
    }
    row("out of reach", out_of_reach);
    if maze.rules().movement == Movement::Number {
        row("largest cluster", counted(measures.largest_cluster, "cell"));
    }
    text
}
