//! Contest inputs, in any layout.

use std::fmt::Write;

use crate::error::cause::{Content, Unwritable};
use crate::error::{Fault, Result};
use crate::format::Format;
use crate::maze::Maze;
use crate::maze::grid::Cell;
use crate::position::Position;
use crate::statement::Statement;
use crate::statement::layout::{Cases, Field, Layout, Line};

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
                Line::Numbers | Line::Digits => add_numbers(&mut text, statement, maze),
                Line::Letters => add_letters(&mut text, layout, maze),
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
    if let Some(content) = unwritable_cell(layout.block(), maze) {
        return Some(content);
    }
    if layout.has(Field::Side) && grid.rows() != grid.cols() {
        return Some(Content::NotSquare);
    }
    if layout.has_one_row() && grid.rows() != 1 {
        return Some(Content::SeveralRows);
    }
    if !layout.gives_start() && !maze.has_usual_start()
        || !layout.gives_goal() && !maze.has_usual_goal()
    {
        return Some(Content::OwnEnds);
    }
    if layout.signs.goal.is_some() {
        let goal = goal_of(maze);
        if layout.signs.start.is_some() && goal == maze.start() {
            return Some(Content::EndsTogether);
        }
        if maze.rules().movement.uses_numbers() && grid.cell(goal) != Cell::Number(0) {
            return Some(Content::NumberAt(goal));
        }
    }
    None
}

fn unwritable_cell(block: &Line, maze: &Maze) -> Option<Content> {
    let grid = maze.grid();
    let holds_numbers = matches!(block, Line::Numbers | Line::Digits);
    let loses_no_number = holds_numbers || !maze.rules().movement.uses_numbers();
    let has_no_other_kind = match block {
        Line::Springs => grid.has_only_numbers() || grid.has_only_floor_and_springs(),
        Line::Numbers | Line::Digits | Line::Letters | Line::Fields(_) => grid.has_only_numbers(),
    };
    if loses_no_number && has_no_other_kind {
        return None;
    }
    grid.positions().find_map(|at| match grid.cell(at) {
        Cell::Number(number) if number == 0 || loses_no_number => None,
        Cell::Spring(_) if *block == Line::Springs => None,
        Cell::Wall if *block == Line::Letters => None,
        Cell::Number(_) => Some(Content::NumberAt(at)),
        Cell::Spring(_) => Some(Content::SpringAt(at)),
        Cell::Arrow(..) => Some(Content::ArrowAt(at)),
        Cell::Wall => Some(Content::WallAt(at)),
        Cell::Exit => Some(Content::ExitAt(at)),
    })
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
    };
    let words: Vec<String> = fields
        .iter()
        .map(|field| value(field).to_string())
        .collect();
    let _ = writeln!(text, "{}", words.join(" "));
}

fn add_numbers(text: &mut String, statement: &Statement, maze: &Maze) {
    let grid = maze.grid();
    let numbers = grid.numbers();
    let is_spaced = *statement.layout.block() == Line::Numbers || *numbers.range().end() > 9;
    let goal = grid.index(goal_of(maze));
    let goal_word = statement.goal_word();
    for (index, at) in grid.positions().enumerate() {
        match (numbers.get(index), &goal_word) {
            (0, Some(word)) if index == goal => text.push_str(word),
            (digit @ ..10, _) => text.push(char::from(b'0' + digit as u8)),
            (number, _) => text.push_str(&number.to_string()),
        }
        if at.col + 1 == grid.cols() {
            text.push('\n');
        } else if is_spaced {
            text.push(' ');
        }
    }
}

fn add_letters(text: &mut String, layout: &Layout, maze: &Maze) {
    let signs = &layout.signs;
    for at in maze.grid().positions() {
        text.push(match (signs.start, signs.goal) {
            (Some(sign), _) if at == maze.start() => sign,
            (_, Some(sign)) if at == goal_of(maze) => sign,
            _ if maze.grid().cell(at) == Cell::Wall => signs.wall,
            _ => signs.floor,
        });
        if at.col + 1 == maze.grid().cols() {
            text.push('\n');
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
