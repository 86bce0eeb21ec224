//! What the cells of a random maze may hold.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jumpmaze::{Cell, Edge, Finish, Format, Grid, Maze, Movement, Position, Rules};

use super::Random;

pub fn is_border(grid: &Grid, at: Position) -> bool {
    at.row == 0 || at.col == 0 || at.row + 1 == grid.rows() || at.col + 1 == grid.cols()
}

/// What the cells of a maze of some rules and size may hold.
#[derive(Clone)]
pub struct Palette {
    pub rules: Arc<Rules>,
    pub rows: usize,
    pub cols: usize,
    /// Of a jump or a spring.
    pub numbers: RangeInclusive<usize>,
    /// How many cells in a hundred are springs or walls, where the rules ignore numbers.
    pub percent_special: usize,
}

impl Palette {
    /// Numbers that can move somewhere, and that the rules' contest format allows.
    pub fn new(rules: &Arc<Rules>, rows: usize, cols: usize) -> Self {
        let largest = rules
            .format
            .and_then(Format::limits)
            .map_or(usize::MAX, |limits| *limits.numbers.end() as usize);

        let numbers = 1..=(rows.max(cols) - 1).clamp(1, largest);
        Self {
            rules: Arc::clone(rules),
            rows,
            cols,
            numbers,
            percent_special: 35,
        }
    }

    pub fn position(&self, random: &mut Random) -> Position {
        Position::new(random.below(self.rows), random.below(self.cols))
    }

    /// Whether the start and goal are the maze's to choose, as they are where there are no numbers.
    pub fn moves_ends(&self) -> bool {
        self.rules.movement != Movement::Number
    }

    /// A cell for this place; `None` if what the maze has there must stay.
    pub fn cell(&self, maze: &Maze, at: Position, random: &mut Random) -> Option<Cell> {
        let is_end = at == maze.start() || Some(at) == maze.goal();
        if maze.grid().cell(at) == Cell::Exit || self.moves_ends() && is_end {
            return None;
        }
        let number = random.within(self.numbers.clone()) as u32;
        let is_castle = self.rules.format == Some(Format::Gourd);
        Some(match self.rules.movement {
            Movement::Number
                if Some(at) == maze.goal() && self.rules.format != Some(Format::City) =>
            {
                return None;
            }
            Movement::Number => Cell::Number(number),
            _ if is_castle && is_border(maze.grid(), at) => return None,
            _ if random.below(100) >= self.percent_special => Cell::Number(0),
            Movement::Step if is_castle || random.one_in(2) => Cell::Spring(number),
            _ => Cell::Wall,
        })
    }

    /// The maze with every cell 0.
    pub fn blank(&self) -> Maze {
        let grid = Grid::new(self.rows, self.cols).expect("the size was checked");
        Maze::new(Arc::clone(&self.rules), grid).expect("there is no wall")
    }

    pub fn maze(&self, random: &mut Random) -> Maze {
        let mut maze = self.blank();
        if self.rules.finish == Finish::Exit {
            // One exit: where there is a ring of them, a last jump nearly always has a twin.
            let border: Vec<Position> = maze
                .grid()
                .positions()
                .filter(|&at| is_border(maze.grid(), at) && at != maze.start())
                .collect();
            maze.set(random.pick(&border), Cell::Exit);
        }
        for _ in 0..if self.moves_ends() { 4 } else { 0 } {
            maze = self.with_an_end_moved(&maze, random).unwrap_or(maze);
        }
        for at in maze.grid().positions() {
            if let Some(cell) = self.cell(&maze, at, random) {
                maze.set(at, cell);
            }
        }
        maze
    }

    /// `None` if the cell drawn is not free.
    pub fn with_an_end_moved(&self, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let (at, mut ends) = (
            self.position(random),
            [maze.start(), maze.goal().unwrap_or(maze.start())],
        );
        if ends.contains(&at) || maze.grid().cell(at) != Cell::Number(0) {
            return None;
        }
        ends[random.below(2)] = at;
        Maze::with_ends(
            Arc::clone(&self.rules),
            maze.grid().clone(),
            ends[0],
            ends[1],
        )
        .ok()
    }

    /// Whether only a cell's own number decides where its moves end.
    pub fn jumps_plainly(&self) -> bool {
        (self.rules.movement, self.rules.edge, self.rules.finish)
            == (Movement::Number, Edge::Forbid, Finish::Land)
    }
}
