//! Writing mazes so that a reader gets the same ones back, or saying what would be lost.

use super::{bare, maze_file};
use crate::error::{Error, Result};
use crate::{Cell, Format, Maze, Movement, Position, Rules};

impl Format {
    /// The text of these mazes. Only [`Format::Maze`] records their rules, which they must share.
    ///
    /// Fails if the format has no way to say what a grid holds, or where a maze starts or ends.
    /// It may go beyond the statement's [limits](Self::limits).
    pub fn write(self, mazes: &[Maze]) -> Result<String> {
        match (self, mazes) {
            (_, []) => Err(Error::new("there is no maze to write", "give at least one")),
            (Self::Maze, _) => maze_file(mazes),
            (Self::Bare, [maze]) => Ok(rows_of_cells(maze)),
            (Self::Bare, _) => Err(self.cannot_hold("more than one maze")),
            _ => {
                let cases: String = mazes
                    .iter()
                    .map(|maze| self.case(maze))
                    .collect::<Result<_>>()?;
                Ok(if self == Self::Pascal {
                    cases + "-1\n"
                } else {
                    cases
                })
            }
        }
    }

    fn cannot_hold(self, what: &str) -> Error {
        Error::new(
            format!("the {self} format cannot express {what}"),
            "write a maze file instead",
        )
    }

    fn case(self, maze: &Maze) -> Result<String> {
        let grid = maze.grid();
        let by_number = maze.rules().movement == Movement::Number;
        for at in grid.positions() {
            let kind = match grid.cell(at) {
                Cell::Number(number) if self != Self::Gourd || number == 0 || !by_number => {
                    continue;
                }
                Cell::Spring(_) if self == Self::Gourd => continue,
                Cell::Number(_) => "number",
                Cell::Spring(_) => "spring",
                Cell::Arrow(..) => "arrow",
                Cell::Wall => "wall",
                Cell::Exit => "exit",
            };
            return Err(self.cannot_hold(&format!("the {kind} at {at}")));
        }
        if self == Self::Pascal && grid.rows() != grid.cols() {
            return Err(self.cannot_hold("a grid that is not square"));
        }
        let header: Vec<String> = self
            .header(grid.rows(), grid.cols())
            .iter()
            .map(usize::to_string)
            .collect();
        let body = match self {
            Self::Gourd => castle(maze),
            _ if !maze.has_usual_ends() => {
                return Err(self.cannot_hold("a start or goal of the maze's own"));
            }
            _ => self.table(maze),
        };
        Ok(format!("{}\n{body}", header.join(" ")))
    }

    fn table(self, maze: &Maze) -> String {
        let (grid, numbers) = (maze.grid(), maze.grid().numbers());
        let spaced = self == Self::City || (0..numbers.len()).any(|index| numbers.get(index) > 9);
        let mut text = String::new();
        for (index, at) in grid.positions().enumerate() {
            match numbers.get(index) {
                digit @ ..10 => text.push(char::from(b'0' + digit as u8)),
                number => text.push_str(&number.to_string()),
            }
            text.extend(if at.col + 1 == grid.cols() {
                Some('\n')
            } else {
                spaced.then_some(' ')
            });
        }
        text
    }
}

fn castle(maze: &Maze) -> String {
    let place = |at: Position| format!("{} {}", at.row + 1, at.col + 1);
    let spring = |at| match maze.grid().cell(at) {
        Cell::Spring(power) => Some(format!("{} {power}\n", place(at))),
        _ => None,
    };
    let springs: Vec<String> = maze.grid().positions().filter_map(spring).collect();
    let goal = maze.goal().unwrap_or(maze.start());
    format!(
        "{}\n{}{}\n{}\n",
        springs.len(),
        springs.concat(),
        place(maze.start()),
        place(goal)
    )
}

fn rows_of_cells(maze: &Maze) -> String {
    let grid = maze.grid();
    // Among symbols the ends are worth marking even where the rules would find them.
    let mark_ends = !maze.has_usual_ends() || maze.rules().movement != Movement::Number;
    let mut widths = vec![0; grid.cols()];
    for at in grid.positions() {
        widths[at.col] = widths[at.col].max(bare::write_cell(maze, at, mark_ends).len());
    }
    let mut text = String::new();
    for at in grid.positions() {
        let word = bare::write_cell(maze, at, mark_ends);
        text.extend(std::iter::repeat_n(' ', widths[at.col] - word.len()));
        text.push_str(&word);
        text.push_str(match grid.cols() - at.col {
            1 if at.col == 0 && widths[0] > 1 => ",\n",
            1 => "\n",
            _ => " ",
        });
    }
    text
}

fn maze_file(mazes: &[Maze]) -> Result<String> {
    let rules = mazes[0].rules();
    if mazes.iter().any(|maze| maze.rules() != rules) {
        return Err(Error::new(
            "one maze file cannot express mazes with different rules",
            "write a file for each",
        ));
    }
    let builtin = Rules::builtin_files()
        .map(|(name, _)| name)
        .find(|name| Rules::builtin(name).as_ref() == Some(rules));
    let mut text = builtin.map_or_else(
        || rules.to_toml(),
        |name| format!("version = 1\nrules = \"{name}\"\n"),
    );
    let grids: Vec<String> = mazes
        .iter()
        .map(|maze| format!("'''\n{}'''", rows_of_cells(maze)))
        .collect();
    text += &match grids.as_slice() {
        [grid] => format!("grid = {grid}\n"),
        _ => format!("grids = [\n{},\n]\n", grids.join(",\n")),
    };
    if text.len() > maze_file::LARGEST_FILE {
        return Err(Error::new(
            "a maze file cannot express over 64 MiB of mazes",
            "write a contest format or a bare grid",
        ));
    }
    Ok(text)
}
