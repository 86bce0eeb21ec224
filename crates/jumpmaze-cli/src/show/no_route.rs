//! Why a maze has no route, in terms of the maze.

use jumpmaze::{Cell, Headings, Maze, MoveTable, Position, Solver, Turns};

use super::rules::broken_turn;
use super::{counted, moves};

const MOST_CELLS_LISTED: usize = 30;

pub fn reason(maze: &Maze) -> String {
    let goal = maze
        .goal()
        .map_or("an exit".to_owned(), |goal| format!("the goal, {goal}"));
    if maze.goal().is_some_and(|goal| !maze.finishes_at(goal)) {
        return format!("Nothing lands on {goal}: it lies on a spring.\n");
    }
    if !anything_finishes(maze) {
        return format!("Nothing lands on {goal}: no move from any cell ends there.\n");
    }
    by_breaking_a_turn(maze).unwrap_or_else(|| shut_in(maze))
}

fn anything_finishes(maze: &Maze) -> bool {
    let table = MoveTable::new(maze);
    let can_be_left = |&at: &Position| {
        at == maze.start()
            || !maze.finishes_at(at) && !matches!(maze.grid().cell(at), Cell::Spring(_))
    };
    let finishes = |from| {
        maze.rules()
            .headings
            .iter()
            .filter_map(|heading| table.landing(from, heading))
            .any(|to| maze.finishes_at(to))
    };
    maze.grid().positions().filter(can_be_left).any(finishes)
}

fn by_breaking_a_turn(maze: &Maze) -> Option<String> {
    let mut lenient = maze.rules().clone();
    (lenient.turns, lenient.opening) = (Turns::ANY, Headings::QUEEN);
    let lenient = Maze::with_ends(
        lenient,
        maze.grid().clone(),
        maze.start(),
        maze.goal().unwrap_or_default(),
    )
    .ok()?;
    let route = Solver::new().route(&lenient)?;
    let lasts = std::iter::once(None).chain(route.moves().iter().map(|made| Some(made.heading)));
    let (number, (last, made)) = (1..)
        .zip(lasts.zip(route.moves()))
        .find(|(_, (last, made))| !maze.rules().headings_after(*last).contains(made.heading))?;
    let rule = if maze.rules().turns == Turns::NO_REPEAT && last.is_some() {
        "the no-repeat rule"
    } else {
        "the rule on turns"
    };
    Some(format!(
        "The goal is reachable only by breaking {rule}.\nMove {number} of this route {}:\n{}",
        broken_turn(last, made.heading),
        moves(&lenient, &route)
    ))
}

fn shut_in(maze: &Maze) -> String {
    let distances = Solver::new().distances(maze);
    let reached = || {
        maze.grid()
            .positions()
            .zip(&distances)
            .filter(|(_, distance)| distance.is_some())
            .map(|(at, _)| at)
    };
    let count = reached().count();
    let mut text = format!(
        "The start is shut in within {}, and no move leads out:\n",
        counted(count, "cell")
    );
    text.extend(
        reached()
            .take(MOST_CELLS_LISTED)
            .map(|at| format!("  {at}\n")),
    );
    if count > MOST_CELLS_LISTED {
        text += &format!(
            "  and {} more, which `jumpmaze draw --distances` shows\n",
            count - MOST_CELLS_LISTED
        );
    }
    text
}
