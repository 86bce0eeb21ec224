//! A shortest route move by move, or why there is none.

use jumpmaze::{Cell, Maze, Move, Question, Route, Turns};

use super::rules::broken_turn;
use super::{direction, place, title};
use crate::clauses::Contents;
use crate::solution::Solution;
use crate::words::count_from;
use crate::words::grid::{self, Screen};
use crate::words::listing::{Entry, Listing};

/// A heading, the grid if it fits the screen, and the moves or the reason that there are none.
pub fn solution(maze: &Maze, solution: &Solution, screen: Screen, listing: Listing) -> String {
    let rules = maze.rules();
    let (mut outcome, word) = match solution.route() {
        Some(route) => (format!("最少 {} 步", route.moves().len()), &rules.has_route),
        None => ("无解".into(), &rules.no_route),
    };
    if rules.question == Question::HasRoute {
        outcome += &format!("，所以答案是 {word}");
    }
    let rows = maze.grid().rows();
    let cols = maze.grid().cols();
    let mut text = format!("{}，{rows} 行 {cols} 列：{outcome}\n\n", title(rules));
    if let Some(grid) = marked_grid(maze, solution.route(), screen) {
        text += &grid;
        text += "\n";
    }
    text + &account(maze, solution, listing)
}

/// The grid with its key; `None` if it would not fit.
pub fn marked_grid(maze: &Maze, route: Option<&Route>, screen: Screen) -> Option<String> {
    let rows = grid::marked(maze, route, screen)?;
    let mut key = String::from("[S] 起点，[G] 终点");
    if route.is_some() {
        key += "，[n] 第 n 步的落点";
    }
    if Contents::of([maze.grid()]).springs {
        key += "，^p 力度为 p 的弹簧";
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
            "{summary}\n下面这条路线的第 {number} 步{}：\n{}",
            broken_turn(*last, *heading),
            moves(maze, route, listing, Some(number - 1))
        ),
        Solution::ShutIn { count, cells } => {
            let mut text = format!("{}：\n", summary.trim_end_matches('。'));
            text.extend(
                cells
                    .iter()
                    .map(|&at| format!("  {}\n", place(at, count_from(maze)))),
            );
            if *count > cells.len() {
                let more = count - cells.len();
                text += &format!("  还有 {more} 个，画出距离图就能看到\n");
            }
            text
        }
        Solution::Route(_) | Solution::GoalOnSpring | Solution::NothingFinishes => summary + "\n",
    }
}

/// One sentence.
pub fn summary(maze: &Maze, solution: &Solution) -> String {
    let goal = match maze.goal() {
        Some(goal) => format!("终点（{}）", place(goal, count_from(maze))),
        None => "出口".into(),
    };
    match solution {
        Solution::Route(route) => match route.moves().len() {
            0 => format!(
                "起点（{}）就是终点。",
                place(maze.start(), count_from(maze))
            ),
            moves => format!("最短路要走 {moves} 步。"),
        },
        Solution::GoalOnSpring => format!("{goal}在弹簧上，不可能停在那里。"),
        Solution::NothingFinishes => format!("无论从哪个格子出发，都没有一步能落在{goal}。"),
        Solution::NeedsForbiddenTurn { last, .. } => {
            if maze.rules().turns == Turns::NO_REPEAT && last.is_some() {
                "只有连续两步走同一个方向才能到达终点，而这是不允许的。".into()
            } else {
                "只有违反转向的规则才能到达终点。".into()
            }
        }
        Solution::ShutIn { count, .. } => {
            format!("从起点出发只能到达 {count} 个格子，怎么走都出不去。")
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
        Entry::LeftOut(count) => format!("{indent}……省略 {count} 步……\n"),
    };
    let entries = listing.moves(route.moves().len(), focus);
    entries.into_iter().map(line).collect()
}

fn one_move(maze: &Maze, made: &Move, listing: Listing, indent: &str) -> String {
    let first_stop = made.flights.first().map_or(made.to, |flight| flight.from);
    let mut text = format!(
        "从{}向{}走 {} 格，到{}",
        place(made.from, count_from(maze)),
        direction(made.heading),
        made.length,
        place(first_stop, count_from(maze))
    );
    for entry in listing.throws(made.flights.len()) {
        match entry {
            Entry::Shown(index) => {
                let flight = &made.flights[index];
                if let Cell::Spring(power) = maze.grid().cell(flight.from) {
                    text += &format!(
                        "\n{indent}被力度为 {power} 的弹簧弹出 {} 格，到{}",
                        flight.length,
                        place(flight.to, count_from(maze))
                    );
                }
            }
            Entry::LeftOut(count) => text += &format!("\n{indent}……省略 {count} 个弹簧……"),
        }
    }
    if made.stopped {
        text += "，撞墙停下";
    }
    text
}
