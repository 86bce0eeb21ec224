//! A shortest route move by move, or why there is none.

use jumpmaze::language::plural;
use jumpmaze::{Cell, Language, Maze, Move, Question, Route, Turns, say};

use crate::clauses::Contents;
use crate::solution::Solution;
use crate::words::count_from;
use crate::words::grid::{self, Screen};
use crate::words::listing::{Entry, Listing};
use crate::words::picture::title_and_size;
use crate::words::rules::broken_turn;

/// A heading, the grid if it fits the screen, and the moves or the reason that there are none.
pub fn solution(
    maze: &Maze,
    solution: &Solution,
    screen: Screen,
    listing: Listing,
    language: Language,
) -> String {
    let rules = maze.rules();
    let (mut outcome, word) = match solution.route() {
        Some(route) => (
            say!(
                language,
                "{}",
                "最少 {}",
                super::moves(route.cost(), language)
            ),
            &rules.has_route,
        ),
        None => (say!(language, "no route", "无解"), &rules.no_route),
    };
    if rules.question == Question::HasRoute {
        outcome += &say!(language, ", so the answer is {word}", "，所以答案是 {word}");
    }
    let heading = title_and_size(maze, language);
    let mut text = say!(
        language,
        "{heading}: {outcome}\n\n",
        "{heading}：{outcome}\n\n"
    );
    if let Some(grid) = marked_grid(maze, solution.route(), screen, language) {
        text += &grid;
        text += "\n";
    }
    text + &account(maze, solution, listing, language)
}

/// The grid with its key; `None` if it would not fit.
pub fn marked_grid(
    maze: &Maze,
    route: Option<&Route>,
    screen: Screen,
    language: Language,
) -> Option<String> {
    let rows = grid::marked(maze, route, screen)?;
    let mut key = say!(
        language,
        "[S] the start, [G] the goal",
        "[S] 起点，[G] 终点"
    );
    if route.is_some() {
        key += language.pick(", [n] where move n ends", "，[n] 第 n 步的落点");
    }
    if Contents::of([maze.grid()]).springs {
        key += language.pick(", ^p a spring of power p", "，^p 力度为 p 的弹簧");
    }
    Some(format!("{rows}{}\n", grid::faint(&key)))
}

/// The moves; or the summary, and the moves or cells that it speaks of.
fn account(maze: &Maze, solution: &Solution, listing: Listing, language: Language) -> String {
    let summary = summary(maze, solution, language);
    match solution {
        Solution::Route(route) if !route.moves().is_empty() => {
            moves(maze, route, listing, None, language)
        }
        Solution::NeedsForbiddenTurn {
            route,
            number,
            last,
            heading,
        } => say!(
            language,
            "{summary}\nMove {number} of this route {}:\n{}",
            "{summary}\n下面这条路线的第 {number} 步{}：\n{}",
            broken_turn(*last, *heading, language),
            moves(maze, route, listing, Some(number - 1), language)
        ),
        Solution::ShutIn { count, cells } => {
            let mut text = say!(
                language,
                "{}:\n",
                "{}：\n",
                summary.trim_end_matches(['.', '。'])
            );
            text.extend(
                cells
                    .iter()
                    .map(|&at| format!("  {}\n", at.in_words(count_from(maze), language))),
            );
            if *count > cells.len() {
                let more = count - cells.len();
                text += &say!(
                    language,
                    "  and {more} more, which a picture of the distances shows\n",
                    "  还有 {more} 个，画出距离图就能看到\n"
                );
            }
            text
        }
        Solution::Route(_) | Solution::GoalOnSpring | Solution::NothingFinishes => summary + "\n",
    }
}

/// One sentence.
pub fn summary(maze: &Maze, solution: &Solution, language: Language) -> String {
    let goal = match maze.goal() {
        Some(goal) => say!(
            language,
            "the goal, {}",
            "终点（{}）",
            goal.in_words(count_from(maze), language)
        ),
        None => say!(language, "an exit", "出口"),
    };
    match solution {
        Solution::Route(route) => match route.moves().len() {
            0 => say!(
                language,
                "The start, {}, is the goal.",
                "起点（{}）就是终点。",
                maze.start().in_words(count_from(maze), language)
            ),
            moves => say!(
                language,
                "A shortest route takes {moves} move{s}.",
                "最短路要走 {moves} 步。",
                s = plural(moves)
            ),
        },
        Solution::GoalOnSpring => say!(
            language,
            "Nothing lands on {goal}: it lies on a spring.",
            "{goal}在弹簧上，不可能停在那里。"
        ),
        Solution::NothingFinishes => say!(
            language,
            "Nothing lands on {goal}: no move from any cell ends there.",
            "无论从哪个格子出发，都没有一步能落在{goal}。"
        ),
        Solution::NeedsForbiddenTurn { last: Some(_), .. }
            if maze.rules().turns == Turns::NO_REPEAT =>
        {
            say!(
                language,
                "The goal is reachable only by breaking the no-repeat rule.",
                "只有连续两步走同一个方向才能到达终点，而这是不允许的。"
            )
        }
        Solution::NeedsForbiddenTurn { .. } => say!(
            language,
            "The goal is reachable only by breaking the rule on turns.",
            "只有违反转向的规则才能到达终点。"
        ),
        Solution::ShutIn { count, .. } => say!(
            language,
            "The start is shut in within {count} cell{s}, and no move leads out.",
            "从起点出发只能到达 {count} 个格子，怎么走都出不去。",
            s = plural(*count)
        ),
    }
}

fn moves(
    maze: &Maze,
    route: &Route,
    listing: Listing,
    focus: Option<usize>,
    language: Language,
) -> String {
    let width = route.moves().len().to_string().len();
    let indent = " ".repeat(width + 2);
    let line = |entry| match entry {
        Entry::Shown(index) => {
            let made = one_move(maze, &route.moves()[index], listing, &indent, language);
            format!("{:width$}. {made}\n", index + 1)
        }
        Entry::LeftOut(count) => say!(
            language,
            "{indent}... {count} move{s} left out ...\n",
            "{indent}……省略 {count} 步……\n",
            s = plural(count)
        ),
    };
    let entries = listing.moves(route.moves().len(), focus);
    entries.into_iter().map(line).collect()
}

fn one_move(
    maze: &Maze,
    made: &Move,
    listing: Listing,
    indent: &str,
    language: Language,
) -> String {
    let first_stop = made.flights.first().map_or(made.to, |flight| flight.from);
    let first = count_from(maze);
    let mut text = say!(
        language,
        "from {from} go {heading} {length} to {first_stop}",
        "从{from}向{heading}走 {length} 格，到{first_stop}",
        from = made.from.in_words(first, language),
        heading = made.heading.name(language),
        length = made.length,
        first_stop = first_stop.in_words(first, language),
    );
    for entry in listing.throws(made.flights.len()) {
        match entry {
            Entry::Shown(index) => {
                let flight = &made.flights[index];
                if let Cell::Spring(power) = maze.grid().cell(flight.from) {
                    text += &say!(
                        language,
                        "\n{indent}a spring of power {power} throws you {length} on to {to}",
                        "\n{indent}被力度为 {power} 的弹簧弹出 {length} 格，到{to}",
                        length = flight.length,
                        to = flight.to.in_words(first, language),
                    );
                }
            }
            Entry::LeftOut(count) => {
                text += &say!(
                    language,
                    "\n{indent}... {count} spring{s} left out ...",
                    "\n{indent}……省略 {count} 个弹簧……",
                    s = plural(count)
                );
            }
        }
    }
    if made.stopped {
        text += language.pick(", where a wall stops you", "，撞墙停下");
    }
    text
}
