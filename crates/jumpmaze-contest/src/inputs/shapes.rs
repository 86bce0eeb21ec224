//! Sizes and mixes of numbers that a statement allows, and random cases of them.

use jumpmaze::statement::{Field, Rim, Role};
use jumpmaze::{Cell, Maze, Movement, Position};
use jumpmaze_kit::sampling::{Filling, Palette, Random};
use jumpmaze_kit::view::extent;

use crate::problem::{Input, MAX_CELLS, Problem};

impl Problem {
    pub fn is_square(&self) -> bool {
        self.statement.layout.has(Field::Side)
    }

    /// The nearest size that the statement allows, with numbers that can move.
    pub fn palette(&self, rows: usize, cols: usize) -> Palette {
        let (rows, cols) = self.nearest_size(rows, cols);
        Palette::within(Some(&self.statement), &self.rules, rows, cols)
    }

    /// Of exactly this maze's size.
    pub fn palette_for(&self, maze: &Maze) -> Palette {
        let (grid, (rows, cols)) = (maze.grid(), extent(maze));
        // On a blank board, the ends may move out a little.
        let (rows, cols) = (grid.rows().min(rows + 3), grid.cols().min(cols + 3));
        Palette::within(Some(&self.statement), &self.rules, rows, cols)
    }

    pub fn largest_palette(&self) -> Palette {
        self.palette(usize::MAX, usize::MAX)
    }

    fn nearest_size(&self, rows: usize, cols: usize) -> (usize, usize) {
        let bounds = &self.statement.bounds;
        let (most_rows, most_cols) = (*bounds.rows.end(), *bounds.cols.end());
        let (fewest_rows, fewest_cols) = self.smallest_size();
        // A rim needs something inside it.
        let rim = if bounds.rim == Rim::Any { 0 } else { 2 };
        let (rows, cols) = (rows.saturating_add(rim), cols.saturating_add(rim));
        // One cell alone is no maze.
        let cols = if rows <= 1 { cols.max(2) } else { cols };
        let mut rows = rows.min(MAX_CELLS).clamp(fewest_rows, most_rows);
        let mut cols = cols.min(MAX_CELLS).clamp(fewest_cols, most_cols);
        if self.is_square() {
            cols = rows;
        }

        let most_cells = MAX_CELLS / (*bounds.cases.start()).max(1);
        let most_cells = most_cells.min(*bounds.cells.end());
        // The loop below takes a step for each row or column, and a side may be a million long.
        let side = most_cells.isqrt() + 1;
        if rows > side && cols > side && fewest_rows.max(fewest_cols) <= side {
            (rows, cols) = (side, side);
        }
        while rows.saturating_mul(cols) > most_cells && (rows > fewest_rows || cols > fewest_cols) {
            if self.is_square() {
                rows -= 1;
                cols -= 1;
            } else if cols == fewest_cols || rows > cols && rows > fewest_rows {
                rows -= 1;
            } else {
                cols -= 1;
            }
        }
        while rows * cols < *bounds.cells.start() && (rows < most_rows || cols < most_cols) {
            if self.is_square() {
                rows += 1;
                cols += 1;
            } else if cols == most_cols || rows < cols && rows < most_rows {
                rows += 1;
            } else {
                cols += 1;
            }
        }
        (rows, cols)
    }

    /// As near to a square of this many cells as the statement allows.
    pub fn palette_of(&self, cells: usize) -> Palette {
        let side = cells.isqrt().max(1);
        self.palette_like(side, side, cells)
    }

    /// Where one side cannot be even as long as the shorter asked for, the other makes up for it.
    fn palette_like(&self, rows: usize, cols: usize, cells: usize) -> Palette {
        let bounds = &self.statement.bounds;
        let (most_rows, most_cols) = (*bounds.rows.end(), *bounds.cols.end());
        if most_rows < most_cols && (most_rows < rows.min(cols) || most_rows == 1) {
            self.palette(most_rows, cells / most_rows)
        } else if most_cols < most_rows && (most_cols < rows.min(cols) || most_cols == 1) {
            self.palette(cells / most_cols, most_cols)
        } else {
            self.palette(rows, cols)
        }
    }

    /// Any shape of about `cells` cells, and any mix of numbers.
    pub fn any_palette(&self, cells: usize, random: &mut Random) -> Palette {
        let least = self.smallest_size().0.min(self.smallest_size().1);
        // The larger of two draws, since thin grids show less.
        let mut draw = || random.within(least..=cells.isqrt().max(least));
        let short = draw().max(draw());
        let long = (cells / short).saturating_sub(random.below(2)).max(short);
        let palette = if random.one_in(2) || self.is_square() {
            self.palette_like(short, long, cells)
        } else {
            self.palette_like(long, short, cells)
        };

        let useful = *palette.numbers.end();
        let largest = random.pick(&[2, 3, 3, 4, useful, useful + 1]);
        let smallest = if random.one_in(3) { 0 } else { 1 };
        let mut palette = Palette {
            percent_special: random.within(20..=90),
            ..palette.with_numbers(smallest, largest)
        };
        if self.rules.legend().numbers_cost() && random.one_in(2) {
            palette.numbers = palette.allowed_numbers.clone();
        }
        self.vary_specials(&mut palette, random);
        palette
    }

    /// Changes how often each kind of special cell comes.
    fn vary_specials(&self, palette: &mut Palette, random: &mut Random) {
        let specials = &mut palette.specials;
        // A few letters of teleports are more likely to meet than all 26.
        if specials.len() > 8 && !random.one_in(4) {
            *specials = (0..random.within(3..=6))
                .map(|_| random.pick(specials))
                .collect();
        } else if specials.len() > 1 && random.one_in(2) {
            specials.push(random.pick(specials));
        }
        // Steps find no way where half the cells are walls.
        if self.rules.movement != Movement::Slide && !self.rules.uses_numbers() {
            let walls = specials.iter().filter(|cell| cell.is_closed()).count();
            specials.extend(vec![Cell::Number(0); walls]);
        }
    }

    pub fn case(&self, palette: &Palette, random: &mut Random) -> Maze {
        let mut maze = palette.maze(random);
        // A goal may hold any number, and a program should not count on a 0.
        if let Some(goal) = maze.goal()
            && palette.filling == Filling::Numbers
            && palette.goal_number.is_none()
            && maze
                .only_start()
                .is_none_or(|start| start != goal || !self.rules.legend().has(Role::Start))
            && random.one_in(2)
        {
            maze.set(
                goal,
                Cell::Number(random.within(palette.numbers.clone()) as u32),
            );
        }
        self.fit_springs(palette, &mut maze, random);
        maze
    }

    /// Takes springs away, or adds some, until the statement allows their number.
    pub(super) fn fit_springs(&self, palette: &Palette, maze: &mut Maze, random: &mut Random) {
        let allowed = &self.statement.bounds.springs;
        let is_spring = |maze: &Maze, at| matches!(maze.grid().cell(at), Cell::Spring(_));
        if !self.has_springs() {
            return;
        }
        let mut count = maze.grid().springs().count();
        if allowed.contains(&count) {
            return;
        }
        let always_springs = Palette {
            percent_special: 100,
            ..palette.clone()
        };
        let mut places: Vec<Position> = maze.grid().positions().collect();
        random.shuffle(&mut places);
        for at in places {
            if count > *allowed.end() && is_spring(maze, at) {
                maze.set(at, Cell::Number(0));
                count -= 1;
            } else if count < *allowed.start()
                && !is_spring(maze, at)
                && let Some(spring @ Cell::Spring(1..)) = always_springs.cell(maze, at, random)
            {
                maze.set(at, spring);
                count += 1;
            }
        }
    }

    pub fn any_input(&self, cells: usize, cases: usize, random: &mut Random) -> Input {
        let any_case = |_| self.case(&self.any_palette(cells, random), random);
        self.input((0..cases).map(any_case).collect())
    }
}
