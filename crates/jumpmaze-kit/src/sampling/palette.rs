//! What the cells of a random maze may hold.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jumpmaze::statement::{EndOn, Layout, Line, Rim, Role, Statement};
use jumpmaze::{Cell, Finish, Grid, Maze, Movement, Parameters, Place, Position, Rules};

use super::Random;
use crate::solution::asks_distances;
use crate::view::is_blank_board;

/// Enough moves of the start or the goal that both have usually left their corners.
const END_MOVES: usize = 4;

pub fn is_border(grid: &Grid, at: Position) -> bool {
    at.row == 0 || at.col == 0 || at.row + 1 == grid.rows() || at.col + 1 == grid.cols()
}

/// What makes one maze of some rules differ from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filling {
    Numbers,
    Springs {
        on_border: bool,
    },
    /// Or any other signs.
    Walls,
    SpringsAndWalls,
    /// Only the size and the ends.
    Nothing,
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
    /// What a special cell is drawn from, where there are no springs.
    pub specials: Vec<Cell>,
    pub parameters: Vec<(char, RangeInclusive<usize>)>,
    /// The size of a blank board. Then `rows` and `cols` are the part of it that is used.
    pub board: Option<(usize, usize)>,
    pub starts: RangeInclusive<usize>,
    pub ends_on: [EndOn; 2],
    pub rim: Rim,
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
            // A cost is of use however small the grid is.
            numbers: if rules.legend().numbers_cost() {
                *allowed.start() as usize..=largest
            } else {
                smallest..=(rows.max(cols) - 1).clamp(smallest, largest)
            },
            allowed_numbers: *allowed.start() as usize..=largest,
            percent_special: 35,
            filling,
            start_is_free: is_free(Layout::gives_start) && !rules.has_many_starts(),
            goal_is_free: is_free(Layout::gives_goal),
            goal_number: statement.and_then(Statement::goal_number),
            specials: specials(statement, filling),
            parameters: statement.map_or(Vec::new(), |it| it.bounds.parameters.clone()),
            board: statement
                .filter(|it| is_blank_board(&it.layout))
                .and_then(|it| it.layout.size),
            starts: statement.map_or(1..=1, |it| it.bounds.starts.clone()),
            ends_on: statement.map_or([EndOn::Floor; 2], |it| {
                [it.bounds.start_on, it.bounds.goal_on]
            }),
            rim: statement.map_or(Rim::Any, |it| it.bounds.rim),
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
        let is_start = maze.only_start() == Some(at);
        if self.filling == Filling::Nothing || maze.grid().cell(at) == Cell::Exit {
            return None;
        }
        if (is_goal || is_start) && self.filling != Filling::Numbers {
            return self.cell_of_end(maze, at, is_start, is_goal, random);
        }
        if self.rim != Rim::Any && is_border(maze.grid(), at) && !is_goal && !is_start {
            return Some(
                self.special(random)
                    .filter(|it| it.is_closed())
                    .unwrap_or(Cell::Wall),
            );
        }
        let number = random.within(self.numbers.clone()) as u32;
        // A goal's number is never used, so it stays 0 where that is allowed.
        let goal_stays = self.goal_number.is_some()
            || self.allowed_numbers.contains(&0) && !self.rules.legend().numbers_cost();
        match self.filling {
            Filling::Numbers if is_goal && goal_stays => None,
            Filling::Numbers if is_start && self.rules.legend().has(Role::Start) => None,
            Filling::Numbers
                if !self.specials.is_empty()
                    && !is_goal
                    && !is_start
                    && random.below(300) < self.percent_special =>
            {
                self.special(random)
            }
            Filling::Numbers => Some(Cell::Number(number)),
            Filling::Springs { on_border: false } if is_border(maze.grid(), at) => None,
            _ if random.below(100) >= self.percent_special => Some(Cell::Number(0)),
            Filling::Springs { .. } => Some(Cell::Spring(number)),
            Filling::SpringsAndWalls if random.one_in(2) => Some(Cell::Spring(number)),
            Filling::SpringsAndWalls | Filling::Walls | Filling::Nothing => {
                self.special(random).or(Some(Cell::Number(0)))
            }
        }
    }

    fn special(&self, random: &mut Random) -> Option<Cell> {
        match self.specials[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(random.pick(&self.specials)),
        }
    }

    /// Now and then special, if the statement lets it be.
    fn cell_of_end(
        &self,
        maze: &Maze,
        at: Position,
        is_start: bool,
        is_goal: bool,
        random: &mut Random,
    ) -> Option<Cell> {
        let is_fixed = |role, may_be_on| may_be_on == EndOn::Floor || self.rules.legend().has(role);
        if is_start && is_fixed(Role::Start, self.ends_on[0])
            || is_goal && is_fixed(Role::Goal, self.ends_on[1])
        {
            return None;
        }
        let special = self
            .special(random)
            .filter(|cell| !cell.is_closed() || maze.may_be_wall(at));
        Some(
            special
                .filter(|_| random.below(300) < self.percent_special)
                .unwrap_or(Cell::Number(0)),
        )
    }

    /// The maze with every cell 0, but for what the statement promises, and the least parameters.
    pub fn blank(&self) -> Maze {
        let mut least = Parameters::default();
        for (letter, range) in &self.parameters {
            least.set(*letter, *range.start() as u32);
        }
        self.blank_with(least)
    }

    fn blank_with(&self, parameters: Parameters) -> Maze {
        let (rows, cols) = self.board.unwrap_or((self.rows, self.cols));
        let grid = Grid::new(rows, cols).expect("the size was checked");
        let mut ends = [None; 2];
        if self.rim != Rim::Any || self.board.is_some() {
            let (start, goal) = self.within_rim(
                Position::new(0, 0),
                Position::new(self.rows - 1, self.cols - 1),
            );
            // Away from a goal that the rules put there.
            let is_taken =
                !self.goal_is_free && self.rules.has_goal() && self.rules.goal == Place::TopLeft;
            let (start, goal) = if is_taken && self.rim == Rim::Any {
                (goal, start)
            } else {
                (start, goal)
            };
            ends = [
                self.start_is_free.then_some(start),
                self.goal_is_free.then_some(goal),
            ];
        }
        let maze = Maze::with_parts(Arc::clone(&self.rules), grid, ends[0], ends[1], parameters);
        let mut maze = maze.expect("there is no wall, and the limits were checked");
        if let Some((sign, _)) = self
            .scattered_signs()
            .find(|&(_, role)| role == Role::Starts)
        {
            self.add_starts(&mut maze, sign, 1);
        }
        self.settle(&mut maze);
        maze
    }

    /// Puts on the goal what it must hold, and keeps the statement's promises about signs.
    pub fn settle(&self, maze: &mut Maze) {
        if let (Some(goal), Some(number)) = (maze.goal(), self.goal_number) {
            maze.set(goal, Cell::Number(number));
        }
        self.settle_signs(maze);
    }

    pub fn maze(&self, random: &mut Random) -> Maze {
        let mut maze = self.blank_with(self.parameters(random));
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
        if self.filling == Filling::Nothing {
            // Going back along a number line is slow to search, and shows little.
            let goal = maze.goal().filter(|&goal| {
                self.board.is_some() && self.rows == 1 && goal < maze.start() && !random.one_in(5)
            });
            return goal
                .and_then(|goal| self.with_ends(&maze, goal, maze.start()))
                .unwrap_or(maze);
        }
        for at in maze.grid().positions() {
            if let Some(cell) = self.cell(&maze, at, random) {
                maze.set(at, cell);
            }
        }
        self.scatter_all(&mut maze, random);
        self.settle_signs(&mut maze);
        maze
    }

    /// `None` if the cell drawn is not free, or the end drawn is not the maze's to choose.
    pub fn with_an_end_moved(&self, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let at = self.position(random);
        let mut ends = [maze.start(), maze.goal().unwrap_or(maze.start())];
        if ends.contains(&at)
            || !matches!(maze.grid().cell(at), Cell::Number(_)) && self.rim == Rim::Any
        {
            return None;
        }
        ends[random.below(2)] = at;
        self.with_ends(maze, ends[0], ends[1])
    }

    /// The maze with these ends, cleared of springs and walls. `None` if they cannot be chosen.
    pub fn with_ends(&self, maze: &Maze, start: Position, goal: Position) -> Option<Maze> {
        let old_goal = maze.goal().unwrap_or(maze.start());
        let (start, goal) = self.within_rim(start, goal);
        // What the rules have no use for stays as it is.
        let start = maze.only_start().map_or(maze.start(), |_| start);
        let goal = if asks_distances(maze) { old_goal } else { goal };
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
        let ends = [
            maze.only_start().map(|_| start),
            (!asks_distances(maze)).then_some(goal),
        ];
        for at in ends.into_iter().flatten() {
            if matches!(
                grid.cell(at),
                Cell::Spring(_) | Cell::Wall | Cell::WallSign(_)
            ) {
                grid.set(at, self.floor());
            }
        }
        // The cell that a start's sign leaves must hold a number that is allowed.
        if self.rules.uses_numbers()
            && self.rules.legend().has(Role::Start)
            && start != maze.start()
        {
            grid.set(maze.start(), self.floor());
        }
        if self.goal_number.is_some() {
            // The goal takes its number with it.
            let displaced = grid.cell(goal);
            grid.set(goal, grid.cell(old_goal));
            grid.set(old_goal, displaced);
        }
        let mut moved = Maze::with_parts(
            Arc::clone(&self.rules),
            grid,
            Some(start),
            Some(goal),
            maze.parameters(),
        )
        .ok()?;
        self.settle_signs(&mut moved);
        Some(moved)
    }

    /// Whether only a cell's own number decides where its moves end.
    pub fn jumps_plainly(&self) -> bool {
        self.rules.jumps_plainly() && self.specials.is_empty()
    }
}

fn filling(statement: Option<&Statement>, rules: &Rules) -> Filling {
    let Some(statement) = statement else {
        return match rules.movement {
            _ if rules.moves_by_numbers() => Filling::Numbers,
            _ if !rules.moves.is_empty() => Filling::Walls,
            Movement::Number => Filling::Numbers,
            Movement::Step => Filling::SpringsAndWalls,
            Movement::Slide => Filling::Walls,
        };
    };
    match statement.layout.block() {
        Line::Numbers | Line::Digits | Line::Fields(_) => Filling::Numbers,
        Line::Letters | Line::Codes => Filling::Walls,
        Line::NoCells => Filling::Nothing,
        Line::Springs => Filling::Springs {
            on_border: !statement.bounds.springs_off_border,
        },
    }
}

/// Each kind of special cell as often as any other, however many letters it has.
fn specials(statement: Option<&Statement>, filling: Filling) -> Vec<Cell> {
    let Some(statement) = statement else {
        return Vec::from_iter((filling != Filling::Numbers).then_some(Cell::Wall));
    };
    let entries = statement.layout.legend.entries();
    let is_drawn = |role| !matches!(role, Role::ForcedTeleport(_) | Role::Starts);
    let mut specials: Vec<(Role, Cell)> = entries
        .filter(|&(sign, cell)| cell != Cell::Number(0) && is_drawn(sign.terrain.role))
        .map(|(sign, cell)| (sign.terrain.role, cell))
        .collect();
    let is_letter = |role: Role| matches!(role, Role::Teleport(_));
    let letters = specials.iter().filter(|(role, _)| is_letter(*role)).count();
    for place in 0..specials.len() {
        if !is_letter(specials[place].0) && letters > 1 {
            specials.extend(vec![specials[place]; letters - 1]);
        }
    }
    specials.into_iter().map(|(_, cell)| cell).collect()
}
