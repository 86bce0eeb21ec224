//! A shortest route move by move, or why there is none.

use jumpmaze::{Cell, Maze, Move, Question, Route, Turns};

use super::rules::broken_turn;
use super::{counted, place, title};
use crate::clauses::Contents;
use crate::solution::Solution;
use crate::words::count_from;
use crate::words::grid::{self, Screen};
use crate::words::listing::{Entry, Listing};

/// A heading, the grid if it fits the screen, and the moves or the reason that there are none.
pub fn solution(maze: &Maze, solution: &Solution, screen: Screen, listing: Listing) -> String {
    let mut outcome = match solution.route() {
        Some(route) => counted(route.moves().len(), "move"),
        None => "no route".into(),
    };
    let rules = maze.rules();
    if rules.question == Question::HasRoute {
        let word = if solution.route().is_some() {
            &rules.has_route
        } else {
            &rules.no_route
        };
        outcome += &format!(", so the answer is {word}");
    }
    let rows = counted(maze.grid().rows(), "row");
    let cols = counted(maze.grid().cols(), "column");
    let mut text = format!("{}, {rows} by {cols}: {outcome}\n\n", title(rules));
    if let Some(grid) = marked_grid(maze, solution.route(), screen) {
        text += &grid;
        text += "\n";
    }
    text + &account(maze, solution, listing)
}

/// The grid with its key; `None` if it would not fit.
pub fn marked_grid(maze: &Maze, route: Option<&Route>, screen: Screen) -> Option<String> {
    let rows = grid::marked(maze, route, screen)?;
    let mut key = String::from("[S] the start, [G] the goal");
    if route.is_some() {
        key += ", [n] where move n ends";
    }
    if Contents::of([maze.grid()]).springs {
        key += ", ^p a spring of power p";
    }
    Some(format!("{rows}{}\n", grid::faint(&key)))
}

/// The moves; or the summary, and the moves or cells that it speaks of.
fn account(maze: &Maze, solution: &Solution, listing: Listing) -> String {
    let summary = summary(maze, solution);
    match solution {
        Solution::Route(route) if !route.moves().is_empty() => moves(maze, route, listing, None),
        Solution::NeedsForbiddenTurn {
            route,
            number,
            last,
            heading,
        } => format!(
            "{summary}\nMove {number} of this route {}:\n{}",
            broken_turn(*last, *heading),
            moves(maze, route, listing, Some(number - 1))
        ),
        Solution::ShutIn { count, cells } => {
            let mut text = format!("{}:\n", summary.trim_end_matches('.'));
            text.extend(
                cells
                    .iter()
                    .map(|&at| format!("  {}\n", place(at, count_from(maze)))),
            );
            if *count > cells.len() {
                let more = count - cells.len();
                text += &format!("  and {more} more, which a picture of the distances shows\n");
            }
            text
        }
        Solution::Route(_) | Solution::GoalOnSpring | Solution::NothingFinishes => summary + "\n",
    }
}

/// One sentence.
pub fn summary(maze: &Maze, solution: &Solution) -> String {
    let goal = match maze.goal() {
        Some(goal) => format!("the goal, {}", place(goal, count_from(maze))),
        None => "an exit".into(),
    };
    match solution {
        Solution::Route(route) => match route.moves().len() {
            0 => format!(
                "The start, {}, is the goal.",
                place(maze.start(), count_from(maze))
            ),
            moves => format!("A shortest route takes {}.", counted(moves, "move")),
        },
        Solution::GoalOnSpring => format!("Nothing lands on {goal}: it lies on a spring."),
        Solution::NothingFinishes => {
            format!("Nothing lands on {goal}: no move from any cell ends there.")
        }
        Solution::NeedsForbiddenTurn { last, .. } => {
            let rule = if maze.rules().turns == Turns::NO_REPEAT && last.is_some() {
                "the no-repeat rule"
            } else {
                "the rule on turns"
            };
            format!("The goal is reachable only by breaking {rule}.")
        }
        Solution::ShutIn { count, .. } => {
            format!(
                "The start is shut in within {}, and no move leads out.",
                counted(*count, "cell")
            )
        }
    }
}

fn moves(maze: &Maze, route: &Route, listing: Listing, focus: Option<usize>) -> String {
    let width = route.moves().len().to_string().len();
    let indent = " ".repeat(width + 2);
    let line = |entry| match entry {
        Entry::Shown(index) => {
            let made = one_move(maze, &route.moves()[index], listing, &indent);
            format!("{:width$}. {made}\n", index + 1)
        }
        Entry::LeftOut(count) => format!("{indent}... {} left out ...\n", counted(count, "move")),
    };
    let entries = listing.moves(route.moves().len(), focus);
    entries.into_iter().map(line).collect()
}

fn one_move(maze: &Maze, made: &Move, listing: Listing, indent: &str) -> String {
    let first_stop = made.flights.first().map_or(made.to, |flight| flight.from);
    let first = count_from(maze);
    let mut text = format!(
        "from {} go {} {} to {}",
        place(made.from, first),
        made.heading,
        made.length,
        place(first_stop, first)
    );
    for entry in listing.throws(made.flights.len()) {
        match entry {
            Entry::Shown(index) => {
                let flight = &made.flights[index];
                if let Cell::Spring(power) = maze.grid().cell(flight.from) {
                    text += &format!(
                        "\n{indent}a spring of power {power} throws you {} on to {}",
                        flight.length,
                        place(flight.to, first)
                    );
                }
            }
            Entry::LeftOut(count) => {
                text += &format!("\n{indent}... {} left out ...", counted(count, "spring"));
            }
        }
    }
    if made.stopped {
        text += ", where a wall stops you";
    }
    text
}
