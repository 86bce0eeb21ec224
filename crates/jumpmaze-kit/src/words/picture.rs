//! The words in pictures and on sheets.

use jumpmaze::language::plural;
use jumpmaze::search::Count;
use jumpmaze::{Language, Maze, Route, say};

use crate::puzzle::Difficulty;
use crate::words::{moves, size, title};

pub const START_MARK: &str = "S";

pub const GOAL_MARK: &str = "G";

pub const EXIT_MARK: &str = "x";

pub fn solutions(language: Language) -> &'static str {
    language.pick("Solutions", "答案")
}

pub fn key_to_distances(language: Language) -> &'static str {
    language.pick(
        "moves from the start; white is out of reach",
        "从起点出发的步数；白色表示到不了",
    )
}

pub fn key_to_springs(language: Language) -> &'static str {
    language.pick(
        "pale grey is a spring, which throws you on",
        "浅灰色是弹簧，不会在上面停留",
    )
}

/// "Devil's City, 5 rows by 6 columns".
pub fn title_and_size(maze: &Maze, language: Language) -> String {
    say!(
        language,
        "{}, {}",
        "{}，{}",
        title(maze.rules(), language),
        size(maze, language)
    )
}

/// Counted from 1.
pub fn puzzle(number: usize, language: Language) -> String {
    say!(language, "Puzzle {number}", "第 {number} 题")
}

/// A caption, with the grade of a maze that has one.
pub fn with_grade(caption: &str, grade: Option<Difficulty>, language: Language) -> String {
    match grade {
        Some(grade) => say!(
            language,
            "{caption} ({})",
            "{caption}（{}）",
            grade.name(language)
        ),
        None => caption.to_owned(),
    }
}

/// A caption, with what the search for a route found.
pub fn with_outcome(caption: &str, route: Option<&Route>, language: Language) -> String {
    match route {
        Some(route) => say!(
            language,
            "{caption}: {}",
            "{caption}：{}",
            moves(route.cost(), language)
        ),
        None => say!(language, "{caption}: no route", "{caption}：无解"),
    }
}

/// A caption, with the number of routes, or `None` if there is no end to them.
pub fn with_routes(caption: &str, routes: Option<&Count>, language: Language) -> String {
    match routes {
        Some(routes) => say!(
            language,
            "{caption}: {routes} route{s}",
            "{caption}：{routes} 条路线",
            s = plural(routes.to_u64().unwrap_or(0))
        ),
        None => say!(
            language,
            "{caption}: endless routes",
            "{caption}：无穷多条路线"
        ),
    }
}
