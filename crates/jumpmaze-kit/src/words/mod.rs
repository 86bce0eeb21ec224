//! The one layer that turns results into words. Nothing else in this crate writes a sentence.

pub mod columns;
pub mod design;
mod document;
mod grid;
pub mod json;
pub mod layout;
mod listing;
pub mod markup;
pub mod phrases;
pub mod picture;
pub mod replay;
pub mod rules;
pub mod search;
pub mod solution;

use jumpmaze::language::plural;
use jumpmaze::{Heading, Language, Maze, Rules, say};

pub use self::document::document;
pub use self::grid::Screen;
pub use self::listing::Listing;

/// What this maze's problem calls its first row and column.
pub fn count_from(maze: &Maze) -> usize {
    maze.rules()
        .contest
        .statement()
        .map_or(1, |it| it.layout.count_from)
}

/// A built-in has a Chinese name too. Users' rules go by the name that they gave.
pub fn title(rules: &Rules, language: Language) -> &str {
    let chinese = match rules.name.as_str() {
        "" => return language.pick("Jump maze", "跳跃迷宫"),
        "Devil's City" => "魔鬼之城",
        "Magic Gourd" => "宝葫芦",
        "Grid" => "数字网格",
        "Rook jumping maze" => "四向跳跃迷宫",
        "Pascal's Travels" => "帕斯卡的旅行",
        "Back from the Klondike" => "走出克朗代克",
        "Ice maze" => "冰面迷宫",
        "Strange lift" => "奇怪的电梯",
        "Jump the Board" => "跳棋盘",
        name => name,
    };
    language.pick(&rules.name, chinese)
}

/// "5 rows by 6 columns".
pub fn size(maze: &Maze, language: Language) -> String {
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    say!(
        language,
        "{rows} row{row_s} by {cols} column{col_s}",
        "{rows} 行 {cols} 列",
        row_s = plural(rows),
        col_s = plural(cols)
    )
}

/// "1 move", "2 moves".
pub fn moves(count: usize, language: Language) -> String {
    say!(language, "{count} move{s}", "{count} 步", s = plural(count))
}

/// "1 cell", "2 cells".
pub fn cells(count: usize, language: Language) -> String {
    say!(
        language,
        "{count} cell{s}",
        "{count} 个格子",
        s = plural(count)
    )
}

/// "north, east or west".
pub fn any_direction(headings: impl Iterator<Item = Heading>, language: Language) -> String {
    language.any_of(headings.map(|heading| heading.name(language)))
}
