//! What the cells of a random maze may hold.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jumpmaze::statement::{Layout, Line, Statement};
use jumpmaze::{Cell, Edge, Finish, Grid, Maze, Movement, Position, Rules};

use super::Random;

/// Enough moves of the start or the goal that both have usually left their corners.
const END_MOVES: usize = 4;

pub fn is_border(grid: &Grid, at: Position) -> bool {
    at.row == 0 || at.col == 0 || at.row + 1 == grid.rows() || at.col + 1 == grid.cols()
}

/// What makes one maze of some rules differ from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filling {
    Numbers,
    Springs { on_border: bool },
    Walls,
    SpringsAndWalls,
}

/// What the cells of a maze of some rules and size may hold.
#[derive(Clone, Debug)]
pub struct Palette {
    pub rules: Arc<Rules>,
    pub rows: usize,
    pub cols: usize,
    /// Of a jump or a spring.
    pub numbers: RangeInclusive<usize>,
    /// All that the rules' statement allows of those.
    pub allowed_numbers: RangeInclusive<usize>,
    /// How many cells in a hundred are springs or walls, where the rules ignore numbers.
    pub percent_special: usize,
    pub filling: Filling,
    /// Whether the maze chooses its start.
    pub start_is_free: bool,
    pub goal_is_free: bool,
    /// What the goal's cell must hold, if the statement says.
    pub goal_number: Option<u32>,
}

impl Palette {
    /// Numbers that can move somewhere, and cells that the rules' statement allows.
    pub fn new(rules: &Arc<Rules>, rows: usize, cols: usize) -> Self {
        Self::within(Statement::of(rules).as_ref(), rules, rows, cols)
    }

    pub fn within(
        statement: Option<&Statement>,
        rules: &Arc<Rules>,
        rows: usize,
        cols: usize,
    ) -> Self {
        let allowed = statement.map_or(0..=u32::MAX, |statement| statement.numbers(rows, cols));
        let largest = *allowed.end() as usize;
        let smallest = (*allowed.start() as usize).max(1).min(largest);
        let filling = filling(statement, rules);
        let is_free = |is_given: fn(&Layout) -> bool| {
            statement.map_or(filling != Filling::Numbers, |it| is_given(&it.layout))
        };
        Self {
            rules: Arc::clone(rules),
            rows,
            cols,
            numbers: smallest..=(rows.max(cols) - 1).clamp(smallest, largest),
            allowed_numbers: *allowed.start() as usize..=largest,
            percent_special: 35,
            filling,
            start_is_free: is_free(Layout::gives_start),
            goal_is_free: is_free(Layout::gives_goal),
            goal_number: statement.and_then(goal_number),
        }
    }

    /// The same with these numbers, or the nearest that are allowed.
    pub fn with_numbers(&self, smallest: usize, largest: usize) -> Self {
        let (least, most) = (*self.allowed_numbers.start(), *self.allowed_numbers.end());
        let allowed = |number: usize| number.max(least).min(most);
        Self {
            numbers: allowed(smallest.min(largest))..=allowed(largest),
            ..self.clone()
        }
    }

    pub fn position(&self, random: &mut Random) -> Position {
        Position::new(random.below(self.rows), random.below(self.cols))
    }

    /// Whether the start or the goal is the maze's to choose.
    pub fn moves_ends(&self) -> bool {
        self.start_is_free || self.goal_is_free
    }

    /// A cell for this place; `None` if what the maze has there must stay.
    pub fn cell(&self, maze: &Maze, at: Position, random: &mut Random) -> Option<Cell> {
        let is_goal = Some(at) == maze.goal();
        let is_end = is_goal || at == maze.start();
        if maze.grid().cell(at) == Cell::Exit || is_end && self.filling != Filling::Numbers {
            return None;
        }
        let number = random.within(self.numbers.clone()) as u32;
        // A goal's number is never used, so it stays 0 where that is allowed.
        let goal_stays = self.goal_number.is_some() || self.allowed_numbers.contains(&0);
        match self.filling {
            Filling::Numbers if is_goal && goal_stays => None,
            Filling::Numbers => Some(Cell::Number(number)),
            Filling::Springs { on_border: false } if is_border(maze.grid(), at) => None,
            _ if random.below(100) >= self.percent_special => Some(Cell::Number(0)),
            Filling::Springs { .. } => Some(Cell::Spring(number)),
            Filling::SpringsAndWalls if random.one_in(2) => Some(Cell::Spring(number)),
            Filling::SpringsAndWalls | Filling::Walls => Some(Cell::Wall),
        }
    }

    /// The maze with every cell 0, but for what the goal must hold.
    pub fn blank(&self) -> Maze {
        let grid = Grid::new(self.rows, self.cols).expect("the size was checked");
        let mut maze = Maze::new(Arc::clone(&self.rules), grid).expect("there is no wall");
        self.settle_goal(&mut maze);
        maze
    }

    /// Puts on the goal what it must hold.
    pub fn settle_goal(&self, maze: &mut Maze) {
        if let (Some(goal), Some(number)) = (maze.goal(), self.goal_number) {
            maze.set(goal, Cell::Number(number));
        }
    }

    pub fn maze(&self, random: &mut Random) -> Maze {
        let mut maze = self.blank();
        if self.rules.finish == Finish::Exit {
            // One exit: where there is a ring of them, a last jump nearly always has a twin.
            let is_free_border = |&at: &Position| is_border(maze.grid(), at) && at != maze.start();
            let border: Vec<Position> = maze.grid().positions().filter(is_free_border).collect();
            if !border.is_empty() {
                maze.set(random.pick(&border), Cell::Exit);
            }
        }
        if self.moves_ends() {
            for _ in 0..END_MOVES {
                maze = self.with_an_end_moved(&maze, random).unwrap_or(maze);
            }
        }
        for at in maze.grid().positions() {
            if let Some(cell) = self.cell(&maze, at, random) {
                maze.set(at, cell);
            }
        }
        maze
    }

    /// `None` if the cell drawn is not free, or the end drawn is not the maze's to choose.
    pub fn with_an_end_moved(&self, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let at = self.position(random);
        let mut ends = [maze.start(), maze.goal().unwrap_or(maze.start())];
        if ends.contains(&at) || !matches!(maze.grid().cell(at), Cell::Number(_)) {
            return None;
        }
        ends[random.below(2)] = at;
        self.with_ends(maze, ends[0], ends[1])
    }

    /// The maze with these ends, cleared of springs and walls. `None` if they cannot be chosen.
    pub fn with_ends(&self, maze: &Maze, start: Position, goal: Position) -> Option<Maze> {
        let old_goal = maze.goal().unwrap_or(maze.start());
        let Self {
            start_is_free,
            goal_is_free,
            ..
        } = *self;
        if start != maze.start() && !start_is_free || goal != old_goal && !goal_is_free {
            return None;
        }
        let mut grid = maze.grid().clone();
        if !grid.contains(start) || !grid.contains(goal) {
            return None;
        }
        for at in [start, goal] {
            if matches!(grid.cell(at), Cell::Spring(_) | Cell::Wall) {
                grid.set(at, Cell::Number(0));
            }
        }
        if self.goal_number.is_some() {
            // The goal takes its number with it.
            let displaced = grid.cell(goal);
            grid.set(goal, grid.cell(old_goal));
            grid.set(old_goal, displaced);
        }
        Maze::with_ends(Arc::clone(&self.rules), grid, start, goal).ok()
    }

    /// Whether only a cell's own number decides where its moves end.
    pub fn jumps_plainly(&self) -> bool {
        let Rules {
            movement,
            edge,
            finish,
            // These choose among the moves, and do not change where one ends.
            headings: _,
            opening: _,
            turns: _,
            // A grid of numbers has no walls.
            walls: _,
            name: _,
            start: _,
            goal: _,
            question: _,
            no_route: _,
            has_route: _,
            contest: _,
        } = *self.rules;
        movement == Movement::Number && edge == Edge::Forbid && finish == Finish::Land
    }
}

fn filling(statement: Option<&Statement>, rules: &Rules) -> Filling {
    let Some(statement) = statement else {
        return match rules.movement {
            Movement::Number => Filling::Numbers,
            Movement::Step => Filling::SpringsAndWalls,
            Movement::Slide => Filling::Walls,
        };
    };
    match statement.layout.block() {
        Line::Numbers | Line::Digits | Line::Fields(_) => Filling::Numbers,
        Line::Letters => Filling::Walls,
        Line::Springs => Filling::Springs {
            on_border: !statement.bounds.springs_off_border,
        },
    }
}

fn goal_number(statement: &Statement) -> Option<u32> {
    let has_numbers = matches!(statement.layout.block(), Line::Numbers | Line::Digits);
    match statement.bounds.goal_holds {
        // What is written -1, or as a sign, is 0 in a maze.
        Some(written) => Some(u32::try_from(written).unwrap_or(0)),
        None => (has_numbers && statement.layout.signs.goal.is_some()).then_some(0),
    }
}
