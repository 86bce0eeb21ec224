//! What would be lost in writing mazes another way.

use jumpmaze::statement::Statement;
use jumpmaze::{Format, Maze, Reader, Rules};

/// The lines of a rules file that say how `rules` differ from those that a format implies.
pub fn rules_lost(rules: &Rules, implied: &Rules) -> Vec<String> {
    let moving = |rules: &Rules| {
        let toml = rules.to_toml();
        let keys = toml.lines().take_while(|line| !line.starts_with('['));
        let matters = |line: &&str| {
            !line.is_empty() && !line.starts_with("name ") && !line.starts_with("format ")
        };
        let mut lines: Vec<String> = keys.filter(matters).map(String::from).collect();
        if rules.moves.is_empty() && !lines.iter().any(|line| line.starts_with("opening ")) {
            lines.push("opening = \"queen\"".to_owned());
        }
        lines
    };
    let (mut lost, kept) = (moving(rules), moving(implied));
    lost.retain(|line| !kept.contains(line));
    let tables = [
        ("[[moves]]", rules.moves != implied.moves),
        ("[count]", rules.counter != implied.counter),
    ];
    lost.extend(
        tables
            .iter()
            .filter(|(_, differs)| *differs)
            .map(|(name, _)| name.to_string()),
    );
    lost
}

pub fn share_a_layout(first: &Rules, second: &Rules) -> bool {
    let layout = |rules| Statement::of(rules).map(|statement| statement.layout);
    layout(first) == layout(second)
}

/// Whether `new` says all that `old` does, where both were made of these mazes.
pub fn loses_nothing(old: &str, mazes: &[Maze], new: &str) -> bool {
    let alone = |text: &str| {
        Reader::new(text.as_bytes())
            .collect::<Result<Vec<Maze>, _>>()
            .ok()
    };
    let is_maze_file = Rules::parse(old).is_ok();
    // What needed no rules beside it must still need none; and a maze file must keep its own.
    let meant = alone(old).filter(|own| is_maze_file || own == mazes);
    if meant.is_some() && meant != alone(new) {
        return false;
    }
    let rules = mazes[0].rules().clone();
    let read_back: Result<Vec<Maze>, _> = Reader::new(new.as_bytes()).rules(rules).collect();
    if !read_back.is_ok_and(|again| again == mazes) {
        return false;
    }
    if is_maze_file {
        !has_comment(old)
    } else {
        holds_only(old, mazes)
    }
}

/// Among the rows of a grid, `#` is a wall.
fn has_comment(toml: &str) -> bool {
    let mut outside_grids = toml
        .split("'''")
        .step_by(2)
        .flat_map(|part| part.split("\"\"\"").step_by(2));
    outside_grids.any(|part| part.contains('#'))
}

/// Whether a text has nothing but the mazes: no title, note or sample's output.
fn holds_only(text: &str, mazes: &[Maze]) -> bool {
    let content = |text: &str| text.replace(|c: char| c.is_whitespace() || ",;".contains(c), "");
    let as_input = mazes[0].rules().write_input(mazes);
    let all_ways = Format::all()
        .map(|format| format.write(mazes))
        .chain([as_input]);
    let text = content(text);
    all_ways.flatten().any(|written| content(&written) == text)
}
