//! Rows of cells as a person types them, alone in a file or inside a maze file.
//!
//! A cell is `[S][G][BODY][>HEADINGS]`, where the body is a number, `.`, `#`, `x` or `^POWER`.
//! If the first row has no separator, each character is a cell.

use std::sync::Arc;

use super::titles::skip_titles;
use crate::error::cause::{BadInput, Doubt, Thing, TooLarge};
use crate::error::{Fault, Result};
use crate::heading::{ARROWS, Heading, Headings};
use crate::maze::Maze;
use crate::maze::grid::{Cell, Grid};
use crate::maze::numbers::Numbers;
use crate::position::Position;
use crate::rules::{Finish, Movement, Rules};
use crate::text::{Next, Scanner, parse_number};

/// Reads a file that is one grid, perhaps under a title.
pub(super) fn read_file(scanner: &mut Scanner, rules: &Arc<Rules>) -> Result<Option<Maze>> {
    // A row with a fault is still a row: only what is no cell at all makes a title.
    let is_row = |scanner: &mut Scanner| {
        let (row, _) =
            scanner.look_ahead(|scanner| Rows::new(scanner, rules).read_row(scanner, None));
        let (first, _) = scanner.look_ahead(Scanner::word);
        let [line, next] = scanner.coming_lines();
        let is_as_wide =
            line.words == next.words && (line.words > 1 || line.characters == next.characters);
        let is_cells = |word: String| {
            word != "#"
                && word
                    .chars()
                    .all(|c| c.is_ascii_digit() || "SG.#_x^*".contains(c))
        };
        row.is_ok()
            || is_as_wide
            || first.is_ok_and(|word| word.contains(['S', '.', '#', '_']) && is_cells(word))
    };
    if skip_titles(scanner, is_row)? {
        read(scanner, rules).map(Some)
    } else {
        Ok(None)
    }
}

/// Reads rows to the end of the input.
pub(super) fn read(scanner: &mut Scanner, rules: &Arc<Rules>) -> Result<Maze> {
    if !scanner.next_word()? {
        return Err(scanner.error(BadInput::EmptyGrid));
    }
    let first_line = scanner.line();
    let mut rows = Rows::new(scanner, rules);
    let cols = rows.read_row(scanner, None)?;
    let (mut last_line, mut spacing, mut is_evenly_spaced) = (first_line, None, true);
    while scanner.next_word()? {
        let gap = scanner.line() - std::mem::replace(&mut last_line, scanner.line());
        if *spacing.get_or_insert(gap) != gap && std::mem::take(&mut is_evenly_spaced) {
            scanner.warn(scanner.error(Doubt::BlankLineInGrid));
        }
        let len = rows.read_row(scanner, Some(cols))?;
        if len != cols {
            return Err(scanner.error(BadInput::UnevenRow {
                found: len,
                cols,
                first_line,
            }));
        }
    }
    rows.finish(cols).map_err(|error| error.on_line(first_line))
}

struct Rows<'r> {
    rules: &'r Arc<Rules>,
    run_together: bool,
    /// If cells are parted by commas: how many stand before a row's first cell.
    indent: Option<usize>,
    numbers: Numbers,
    /// The cells that are more than a number, by index.
    others: Vec<(u32, Cell)>,
    start: Option<usize>,
    goal: Option<usize>,
}

impl<'r> Rows<'r> {
    fn new(scanner: &mut Scanner, rules: &'r Arc<Rules>) -> Self {
        // A comma after a lone word keeps it whole, so that a single column can hold 12.
        let is_one_bare_word = |scanner: &mut Scanner| -> Result<bool> {
            while scanner.word_char()?.is_some() {}
            Ok(!scanner.take_if(b',')? && scanner.skip_gap()? != Next::Word)
        };
        let run_together = scanner.look_ahead(is_one_bare_word).0.unwrap_or(false);
        let commas = |scanner: &mut Scanner| {
            let indent = scanner.take_commas();
            (scanner.take_line().is_ok() && scanner.take_commas() > 0).then_some(indent)
        };
        let indent = scanner.look_ahead(commas).0;
        Self {
            rules,
            run_together,
            indent,
            numbers: Numbers::default(),
            others: Vec::new(),
            start: None,
            goal: None,
        }
    }

    /// Takes a line and returns its number of cells, keeping none past `cols`.
    fn read_row(&mut self, scanner: &mut Scanner, cols: Option<usize>) -> Result<usize> {
        let before = self.numbers.len();
        let most = cols.unwrap_or(usize::MAX);
        loop {
            let room =
                (most - (self.numbers.len() - before)).min(Grid::MAX_CELLS - self.numbers.len());
            let quick = if self.rules.movement == Movement::Number
                && !self.run_together
                && self.indent.is_none()
            {
                scanner.quick_numbers(&mut self.numbers, room)
            } else {
                0
            };
            let len = self.numbers.len() - before;
            if scanner.skip_gap()? != Next::Word {
                return Ok(len);
            }
            if self.indent.is_some_and(|indent| {
                if len == 0 {
                    scanner.take_commas() != indent
                } else {
                    scanner.take_commas() > 1
                }
            }) {
                return Err(scanner.error(BadInput::EmptyCell));
            }
            if len == most {
                let rest = scanner.take_line()?;
                return Ok(len
                    + if self.run_together {
                        rest.characters
                    } else {
                        rest.words
                    });
            }
            if quick == room {
                return Err(scanner.error(TooLarge::Grid(None)));
            }
            let pushed = if self.run_together {
                match scanner.word_char()?.unwrap_or_default() {
                    digit @ '0'..='9' if self.rules.movement == Movement::Number => {
                        self.numbers.push(digit as u32 - '0' as u32);
                        continue;
                    }
                    c => self.push(c.encode_utf8(&mut [0; 4])),
                }
            } else {
                self.push(&scanner.word()?)
            };
            pushed.map_err(|error| error.on_line(scanner.line()))?;
        }
    }

    fn push(&mut self, word: &str) -> Result<()> {
        let index = self.numbers.len();
        let mut body = word;
        for (marks, thing, place) in [
            (&['S'][..], Thing::Start, &mut self.start),
            (&['G', '*'][..], Thing::Goal, &mut self.goal),
        ] {
            if let Some(rest) = body.strip_prefix(marks) {
                if place.replace(index).is_some() {
                    return Err(BadInput::SecondMark {
                        thing,
                        sign: marks[0],
                    }
                    .error());
                }
                body = rest;
            }
        }
        if word == "S" && self.rules.movement == Movement::Number {
            return Err(BadInput::StartWithoutNumber.error());
        }
        if self.goal == Some(index) && self.rules.finish == Finish::Exit {
            return Err(BadInput::GoalAmongExits.error());
        }
        match parse_cell(body, self.rules.movement)? {
            Cell::Number(number) => self.numbers.push(number),
            other => {
                self.numbers.push(0);
                self.others.push((index as u32, other));
            }
        }
        Ok(())
    }

    fn finish(self, cols: usize) -> Result<Maze> {
        let mut grid = Grid::of_numbers(self.numbers.len() / cols, cols, self.numbers);
        let position = |index| Position::new(index / cols, index % cols);
        if self.rules.finish == Finish::Exit
            && !self.others.iter().any(|(_, cell)| *cell == Cell::Exit)
        {
            return Err(BadInput::NoExit.error());
        }
        for (index, cell) in self.others {
            grid.set(position(index as usize), cell);
        }
        Maze::placed(
            Arc::clone(self.rules),
            grid,
            self.start.map(position),
            self.goal.map(position),
        )
    }
}

fn parse_cell(word: &str, movement: Movement) -> Result<Cell> {
    let unknown = || BadInput::NotACell(word.to_owned()).error();
    let number = |text: &str| {
        if text.contains(|c: char| c.is_ascii_digit()) {
            parse_number(text).map_err(Fault::error)
        } else {
            Err(unknown())
        }
    };
    if let Some(split) = word.find(|c| c == '>' || ARROWS.contains(&c)) {
        let (body, arrows) = word.split_at(split);
        let headings: Option<Headings> = match arrows.strip_prefix('>') {
            Some("-") => Some(Headings::default()),
            Some(names) => names.split('+').map(Heading::named).collect(),
            None => arrows
                .chars()
                .map(|c| Some(Heading::ALL[ARROWS.iter().position(|&arrow| arrow == c)?]))
                .collect(),
        };
        if movement == Movement::Number && body.is_empty() {
            return Err(BadInput::ArrowWithoutNumber(word.to_owned()).error());
        }
        return Ok(Cell::Arrow(
            if body.is_empty() { 0 } else { number(body)? },
            headings.ok_or_else(unknown)?,
        ));
    }
    Ok(match word {
        "" | "." => Cell::Number(0),
        "#" | "_" => Cell::Wall,
        "x" | "X" => Cell::Exit,
        _ => match (word.strip_prefix('^'), movement) {
            (Some(power), _) => Cell::Spring(number(power)?),
            (None, Movement::Number) => Cell::Number(number(word)?),
            // Rules that ignore numbers give a plain one the meaning that it has in such mazes.
            (None, Movement::Step) => Cell::Spring(number(word)?),
            (None, Movement::Slide) if number(word)? == 0 => Cell::Number(0),
            (None, Movement::Slide) => Cell::Wall,
        },
    })
}
