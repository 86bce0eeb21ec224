//! Sizes and mixes of numbers that a statement allows, and random cases of them.

use jumpmaze::statement::Field;
use jumpmaze::{Cell, Maze, Position};
use jumpmaze_kit::sampling::{Filling, Palette, Random};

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
        let grid = maze.grid();
        Palette::within(Some(&self.statement), &self.rules, grid.rows(), grid.cols())
    }

    pub fn largest_palette(&self) -> Palette {
        self.palette(usize::MAX, usize::MAX)
    }

    fn nearest_size(&self, rows: usize, cols: usize) -> (usize, usize) {
        let bounds = &self.statement.bounds;
        let (fewest_rows, most_rows) = (*bounds.rows.start(), *bounds.rows.end());
        let (fewest_cols, most_cols) = (*bounds.cols.start(), *bounds.cols.end());
        // One cell alone is no maze.
        let cols = if rows <= 1 { cols.max(2) } else { cols };
        let mut rows = rows.min(MAX_CELLS).clamp(fewest_rows, most_rows);
        let mut cols = cols.min(MAX_CELLS).clamp(fewest_cols, most_cols);
        if self.is_square() {
            cols = rows;
        }

        let most_cells = MAX_CELLS / (*bounds.cases.start()).max(1);
        let most_cells = most_cells.min(*bounds.cells.end());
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
        let bounds = &self.statement.bounds;
        let least = *bounds.rows.start().min(bounds.cols.start());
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
        Palette {
            percent_special: random.within(20..=90),
            ..palette.with_numbers(smallest, largest)
        }
    }

    pub fn case(&self, palette: &Palette, random: &mut Random) -> Maze {
        let mut maze = palette.maze(random);
        // A goal may hold any number, and a program should not count on a 0.
        if let Some(goal) = maze.goal()
            && palette.filling == Filling::Numbers
            && palette.goal_number.is_none()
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
        let mut count = maze
            .grid()
            .positions()
            .filter(|&at| is_spring(maze, at))
            .count();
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
