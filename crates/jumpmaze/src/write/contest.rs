//! Contest inputs, in any layout.

use std::fmt::Write;

use crate::cell::Cell;
use crate::error::cause::{Content, Unwritable};
use crate::error::{Fault, Result};
use crate::format::Format;
use crate::maze::Maze;
use crate::position::Position;
use crate::statement::layout::{Cases, Field, Layout, Line};
use crate::statement::{Role, Statement};

/// `format` is the layout's name, if it has one.
pub(super) fn write(
    statement: &Statement,
    format: Option<Format>,
    mazes: &[Maze],
) -> Result<String> {
    if mazes.is_empty() {
        return Err(Unwritable::NoMaze.error());
    }
    let layout = &statement.layout;
    let mut text = String::new();
    if layout.cases == Cases::Counted {
        let _ = writeln!(text, "{}", mazes.len());
    }
    for maze in mazes {
        if let Some(content) = unwritable(layout, maze) {
            return Err(Unwritable::Content(format, content).error());
        }
        for line in &layout.lines {
            match line {
                Line::Fields(fields) => add_fields(&mut text, fields, layout.count_from, maze),
                Line::Numbers | Line::Digits | Line::Letters | Line::Codes => {
                    add_rows(&mut text, statement, maze)
                }
                Line::NoCells => {}
                Line::Springs => add_springs(&mut text, layout.count_from, maze),
            }
        }
    }
    if let Some(closing) = layout.closing_line() {
        let _ = writeln!(text, "{closing}");
    }
    Ok(text)
}

/// The first thing about a maze that the layout has no way to say.
pub(crate) fn unwritable(layout: &Layout, maze: &Maze) -> Option<Content> {
    let grid = maze.grid();
    if let Some(content) = unwritable_cell(layout, maze) {
        return Some(content);
    }
    if layout.has(Field::Side) && grid.rows() != grid.cols() {
        return Some(Content::NotSquare);
    }
    if layout.has_one_row() && grid.rows() != 1 {
        return Some(Content::SeveralRows);
    }
    if layout
        .size
        .is_some_and(|size| size != (grid.rows(), grid.cols()))
    {
        return Some(Content::OtherSize);
    }
    if maze
        .parameters()
        .iter()
        .any(|(letter, _)| !layout.has(Field::Parameter(letter)))
    {
        return Some(Content::Parameters);
    }
    if !layout.gives_start() && !maze.has_usual_start()
        || !layout.gives_goal() && !maze.has_usual_goal()
    {
        return Some(Content::OwnEnds);
    }
    let signed = |role, at: Option<Position>| at.filter(|_| layout.legend.has(role));
    let ends = [
        signed(Role::Start, maze.only_start()),
        signed(Role::Goal, Some(goal_of(maze))),
    ];
    if ends[0].is_some() && ends[0] == ends[1] {
        return Some(Content::EndsTogether);
    }
    ends.into_iter().flatten().find_map(|at| {
        let cell = grid.cell(at);
        let is_floor =
            matches!(cell, Cell::Number(number) if number == 0 || !maze.rules().uses_numbers());
        (!is_floor).then_some(Content::CellAt(cell, at))
    })
}

fn unwritable_cell(layout: &Layout, maze: &Maze) -> Option<Content> {
    let (grid, block, legend) = (maze.grid(), layout.block(), &layout.legend);
    let loses_no_number = block.holds_numbers() || !maze.rules().uses_numbers();
    let has_no_other_kind =
        grid.has_only_numbers() || *block == Line::Springs && grid.has_only_floor_and_springs();
    // Among numbers, a sign such as 0 takes that number's place.
    let signs = legend.signs().iter().filter(|_| block.holds_numbers());
    let taken: Vec<u32> = signs.filter_map(|sign| sign.text.parse().ok()).collect();
    if loses_no_number && has_no_other_kind && taken.is_empty() {
        return None;
    }
    let has_wall = legend.has(Role::Wall);
    let has_same_signs = legend == maze.rules().legend();
    let has_own_sign = |at| {
        at == maze.start() && legend.has(Role::Start)
            || at == goal_of(maze) && legend.has(Role::Goal)
    };
    let is_writable = |at| match grid.cell(at) {
        Cell::Number(number) if taken.contains(&number) && !has_own_sign(at) => false,
        Cell::Number(number) => number == 0 || loses_no_number,
        Cell::Spring(_) => *block == Line::Springs,
        Cell::Wall => has_wall,
        Cell::Sign(_) | Cell::WallSign(_) => has_same_signs,
        Cell::Arrow(..) | Cell::Exit => false,
    };
    let at = grid.positions().find(|&at| !is_writable(at))?;
    Some(Content::CellAt(grid.cell(at), at))
}

/// Rules that finish on an exit have no goal, and a reader with them ignores the one written.
fn goal_of(maze: &Maze) -> Position {
    maze.goal().unwrap_or(maze.start())
}

fn add_fields(text: &mut String, fields: &[Field], count_from: usize, maze: &Maze) {
    let value = |field: &Field| match field {
        Field::Rows | Field::Side => maze.grid().rows(),
        Field::Columns => maze.grid().cols(),
        Field::SpringCount => maze.grid().springs().count(),
        Field::StartRow => maze.start().row + count_from,
        Field::StartColumn => maze.start().col + count_from,
        Field::GoalRow => goal_of(maze).row + count_from,
        Field::GoalColumn => goal_of(maze).col + count_from,
        Field::Parameter(letter) => maze.parameters().get(*letter) as usize,
    };
    let words: Vec<String> = fields
        .iter()
        .map(|field| value(field).to_string())
        .collect();
    let _ = writeln!(text, "{}", words.join(" "));
}

fn add_rows(text: &mut String, statement: &Statement, maze: &Maze) {
    let (grid, block, legend) = (
        maze.grid(),
        statement.layout.block(),
        &statement.layout.legend,
    );
    let holds_numbers = block.holds_numbers();
    let is_too_long = |at| matches!(grid.cell(at), Cell::Number(10..));
    let is_spaced = block.is_spaced()
        || holds_numbers && *grid.numbers().range().end() > 9 && grid.positions().any(is_too_long);
    let sign = |role| legend.of(role).map(|sign| sign.text.as_str());
    let [floor, wall, start] = [Role::Floor, Role::Wall, Role::Start].map(sign);
    let goal_word = statement.goal_word();
    let goal = sign(Role::Goal).or(goal_word.as_deref());
    for at in grid.positions() {
        match (grid.cell(at), start, goal) {
            (_, Some(word), _) if at == maze.start() => text.push_str(word),
            (Cell::Number(number), _, Some(word))
                if at == goal_of(maze) && (number == 0 || !holds_numbers) =>
            {
                text.push_str(word)
            }
            (Cell::Number(digit @ ..10), ..) if holds_numbers => {
                text.push(char::from(b'0' + digit as u8))
            }
            (Cell::Number(number), ..) if holds_numbers => text.push_str(&number.to_string()),
            (Cell::Wall, ..) => text.push_str(wall.unwrap_or_default()),
            (cell, ..) => text.push_str(cell.sign().map_or(floor.unwrap_or_default(), |place| {
                &legend.signs()[place].text
            })),
        }
        if at.col + 1 == grid.cols() {
            text.push('\n');
        } else if is_spaced {
            text.push(' ');
        }
    }
}

fn add_springs(text: &mut String, count_from: usize, maze: &Maze) {
    for (at, power) in maze.grid().springs() {
        let _ = writeln!(
            text,
            "{} {} {power}",
            at.row + count_from,
            at.col + count_from
        );
    }
}
