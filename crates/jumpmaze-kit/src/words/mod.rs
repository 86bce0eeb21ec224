//! Results in words. Only `error` has sentences of its own.

pub mod columns;
pub mod design;
mod document;
mod grid;
pub mod json;
pub mod layout;
mod listing;
pub mod markup;
mod own;
pub mod phrases;
pub mod picture;
pub mod replay;
pub mod rules;
pub mod search;
pub mod solution;
mod terrain;

use jumpmaze::language::plural;
use jumpmaze::{Heading, Headings, Language, Maze, Position, Route, Rules, say};

pub use self::document::document;
pub use self::grid::Screen;
pub use self::listing::Listing;
pub use self::own::in_own_words;

/// What this maze's problem calls its first row and column.
pub fn count_from(maze: &Maze) -> usize {
    maze.rules().count_from()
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
        "Luogu B3625" => "迷宫寻路（洛谷 B3625）",
        "Yibentong 1252" => "走迷宫（一本通 1252）",
        "Luogu P1746" => "离开中山路（洛谷 P1746）",
        "Yibentong 1215" => "迷宫（一本通 1215）",
        "Yibentong 1251" => "仙岛求药（一本通 1251）",
        "OpenJudge 19930" => "寻宝（OpenJudge 19930）",
        "Luogu P1443" => "马的遍历（洛谷 P1443）",
        "Yibentong 1257" => "骑士的移动（一本通 1257）",
        "Yibentong 1253" => "抓住那头牛（一本通 1253）",
        "Mini-golf" => "迷你高尔夫",
        "Corn Maze" => "玉米迷宫（洛谷 P1825）",
        "Eldberget" => "火焰山",
        "OpenJudge 4115" => "鸣人和佐助（OpenJudge 4115）",
        "OpenJudge 29954" => "逃离紫罗兰监狱（OpenJudge 29954）",
        "Luogu P2802" => "回家（洛谷 P2802）",
        "OpenJudge 4116" => "拯救行动（OpenJudge 4116）",
        "HDU 1548" => "奇怪的电梯（HDU 1548）",
        name => name,
    };
    language.pick(&rules.name, chinese)
}

/// Whether its problem has one row, so that a cell goes by its column alone.
pub fn is_line(rules: &Rules) -> bool {
    rules
        .contest
        .statement()
        .is_some_and(|it| it.layout.has_one_row())
}

/// "row 2, column 3", or on a line "column 3".
pub fn place(at: Position, rules: &Rules, language: Language) -> String {
    if !is_line(rules) {
        return at.in_words(rules.count_from(), language);
    }
    let column = say!(
        language,
        "column {}",
        "第 {} 列",
        at.col + rules.count_from()
    );
    in_own_words(&column, rules, language)
}

/// "5 rows by 6 columns".
pub fn size(maze: &Maze, language: Language) -> String {
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    if rows == 1 && is_line(maze.rules()) {
        let columns = say!(
            language,
            "{cols} column{s}",
            "共 {cols} 列",
            s = plural(cols)
        );
        return in_own_words(&columns, maze.rules(), language);
    }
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

/// "3 moves", or "a cost of 5 in 3 moves".
pub fn length(maze: &Maze, route: &Route, language: Language) -> String {
    let moves = moves(route.moves().len(), language);
    if !maze.rules().has_costs() {
        return moves;
    }
    say!(
        language,
        "a cost of {} in {moves}",
        "代价 {}，共 {moves}",
        route.cost()
    )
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

fn headings(set: Headings, language: Language) -> String {
    let names = any_direction(set.iter(), language);
    match set {
        Headings::ROOK => say!(language, "up, down, left or right", "{names}"),
        Headings::BISHOP => say!(language, "diagonally", "{names}"),
        Headings::QUEEN => say!(
            language,
            "in any of the eight directions, straight or diagonal",
            "{names}"
        ),
        _ if set.iter().all(|it| it.step().0 == 0) => names,
        _ => say!(language, "{names} (north is up)", "{names}"),
    }
}
