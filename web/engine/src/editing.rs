//! Changing one cell, an end or the size of a maze.

use jumpmaze::{Cell, Grid, Language, Maze, Movement, Position, Rules};
use jumpmaze_kit::picture::MAX_CELLS;
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result};
use crate::source::{Read, text_of};
use crate::study::{self, Study};
use crate::tools::Tool;

#[derive(Deserialize)]
pub struct Edit {
    tool: Tool,
    cell: usize,
    value: u32,
}

#[derive(Serialize)]
pub struct Edited {
    text: String,
    study: Study,
}

pub fn apply(mut input: Read, edit: &Edit, language: Language) -> Result<Edited> {
    let maze = edited(&*input.classic(language)?, edit, language)?;
    input.mazes[input.case] = maze;
    input.warnings.clear();
    Ok(Edited {
        text: text_of(&input.mazes, input.is_maze_file, language)?,
        study: study::of(&input, language),
    })
}

fn edited(maze: &Maze, edit: &Edit, language: Language) -> Result<Maze> {
    let mut grid = maze.grid().clone();
    let mut start = maze.start();
    let mut goal = maze.goal().unwrap_or_default();
    let at = grid
        .positions()
        .nth(edit.cell)
        .ok_or(Fault::phrase("failed"))?;
    match (edit.tool, grid.cell(at)) {
        (Tool::Number, Cell::Arrow(_, ways)) => grid.set(at, Cell::Arrow(edit.value, ways)),
        (Tool::Number, _) => grid.set(at, Cell::Number(edit.value)),
        (Tool::Spring, _) => grid.set(at, Cell::Spring(edit.value)),
        (Tool::Floor, _) => grid.set(at, Cell::Number(0)),
        (Tool::Wall, _) => grid.set(at, Cell::Wall),
        (Tool::Exit, _) => grid.set(at, Cell::Exit),
        (Tool::Start, _) => start = at,
        (Tool::Goal, _) => goal = at,
        (Tool::Rows, _) => return resized(maze, edit.value as usize, grid.cols(), language),
        (Tool::Cols, _) => return resized(maze, grid.rows(), edit.value as usize, language),
    }
    // Nothing else can go wrong, since both ends are on the grid.
    Maze::with_ends(maze.rules().clone(), grid, start, goal).map_err(|_| Fault::phrase("endOnWall"))
}

/// An end that is where the rules put it stays so. Any other is kept on the grid.
fn resized(maze: &Maze, rows: usize, cols: usize, language: Language) -> Result<Maze> {
    if !(1..=MAX_CELLS).contains(&rows.saturating_mul(cols)) {
        return Err(Fault::phrase("badSize"));
    }
    let fault = |error| Fault::of_input(&error, language);
    let rules: &Rules = maze.rules();
    let blank = |rows, cols| Maze::new(rules.clone(), Grid::new(rows, cols)?);
    let before = blank(maze.grid().rows(), maze.grid().cols()).map_err(fault)?;
    let after = blank(rows, cols).map_err(fault)?;
    let moved = |end: Position, usual: Position, new_usual: Position| {
        if end == usual {
            new_usual
        } else {
            Position::new(end.row.min(rows - 1), end.col.min(cols - 1))
        }
    };
    let start = moved(maze.start(), before.start(), after.start());
    let [goal, usual_goal, new_goal] =
        [maze, &before, &after].map(|each| each.goal().unwrap_or_default());
    let goal = moved(goal, usual_goal, new_goal);

    let floor = Cell::Number(u32::from(rules.movement == Movement::Number));
    let mut grid = after.grid().clone();
    for at in grid.positions() {
        let old = maze.grid().contains(at).then(|| maze.grid().cell(at));
        let is_end = at == start || at == goal && maze.goal().is_some();
        let old = old.filter(|cell| !(is_end && matches!(cell, Cell::Wall | Cell::Exit)));
        grid.set(at, old.unwrap_or(floor));
    }
    Maze::with_ends(rules.clone(), grid, start, goal).map_err(fault)
}
