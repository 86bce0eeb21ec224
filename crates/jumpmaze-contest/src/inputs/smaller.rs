//! The steps that make an input smaller or plainer.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use jumpmaze::{Cell, Grid, Maze, Position};
use jumpmaze_kit::sampling::{Filling, is_border};

use crate::problem::{Input, Problem};

/// A grid is cleared in about this many parts, and only one of so few cells is worked cell by cell.
const PARTS: usize = 64;

#[derive(Clone, Debug)]
pub enum Step {
    DropCases(Range<usize>),
    Cut {
        case: usize,
        cut: Cut,
    },
    /// Makes cells, by index, as plain as they can be.
    Clear {
        case: usize,
        cells: Range<usize>,
    },
    HalvePower {
        case: usize,
        cell: usize,
    },
}

/// Rows and columns to take out.
#[derive(Clone, Debug)]
pub struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
    /// Whether the jumps that could cross them become shorter by as much.
    shortens: bool,
}

/// Stretches of `0..len`: the halves, then the quarters, and so on down to `shortest`.
fn stretches(len: usize, shortest: usize) -> impl Iterator<Item = Range<usize>> {
    let halved = move |&length: &usize| (length > shortest.max(1)).then(|| length.div_ceil(2));
    let of_length = move |length| {
        (0..len)
            .step_by(length)
            .map(move |start| start..len.min(start + length))
    };
    std::iter::successors(Some(len.div_ceil(2)), halved).flat_map(of_length)
}

impl Step {
    /// The largest first.
    pub fn all(input: &Input) -> Vec<Self> {
        let mut steps: Vec<Self> = stretches(input.cases.len(), 1)
            .map(Self::DropCases)
            .collect();
        for (case, maze) in input.cases.iter().enumerate() {
            let grid = maze.grid();
            let mut cuts = Vec::new();
            cuts.extend(stretches(grid.rows(), 1).map(|rows| (rows, 0..0)));
            cuts.extend(stretches(grid.cols(), 1).map(|cols| (0..0, cols)));
            cuts.extend(
                stretches(grid.rows().min(grid.cols()), 1).map(|both| (both.clone(), both)),
            );
            cuts.sort_by_key(|(rows, cols)| Reverse(rows.len().max(cols.len())));
            for (rows, cols) in cuts {
                for shortens in [false, true] {
                    let cut = Cut {
                        rows: rows.clone(),
                        cols: cols.clone(),
                        shortens,
                    };
                    steps.push(Self::Cut { case, cut });
                }
            }
            let cells = grid.cell_count();
            steps.extend(stretches(cells, cells / PARTS).map(|cells| Self::Clear { case, cells }));
            if cells <= PARTS {
                steps.extend((0..cells).map(|cell| Self::HalvePower { case, cell }));
            }
        }
        steps
    }

    /// `None` if the step changes nothing, or leaves an invalid input.
    pub fn apply(&self, problem: &Problem, input: &Input) -> Option<Input> {
        let mut cases = input.cases.clone();
        match self {
            Self::DropCases(dropped) => drop(cases.drain(dropped.clone())),
            Self::Cut { case, cut } => {
                let smaller = cut.apply(problem, &cases[*case])?;
                let plain = Cut {
                    shortens: false,
                    ..cut.clone()
                };
                if cut.shortens && plain.apply(problem, &cases[*case]).as_ref() == Some(&smaller) {
                    return None;
                }
                cases[*case] = smaller;
            }
            Self::Clear { case, cells } => clear(problem, &mut cases[*case], cells.clone()),
            Self::HalvePower { case, cell } => {
                let maze = &mut cases[*case];
                let at = position(maze, *cell);
                let Cell::Spring(power) = maze.grid().cell(at) else {
                    return None;
                };
                maze.set(at, Cell::Spring(power.div_ceil(2)));
            }
        }
        if cases == input.cases {
            return None;
        }
        Some(Input::new(cases)).filter(|smaller| problem.accepts(smaller))
    }
}

/// The top left part of a maze. It may not be valid.
pub fn cropped(problem: &Problem, maze: &Maze, rows: usize, cols: usize) -> Option<Maze> {
    let grid = maze.grid();
    let cut = Cut {
        rows: rows.min(grid.rows())..grid.rows(),
        cols: cols.min(grid.cols())..grid.cols(),
        shortens: false,
    };
    cut.apply(problem, maze)
}

fn position(maze: &Maze, cell: usize) -> Position {
    Position::new(cell / maze.grid().cols(), cell % maze.grid().cols())
}

fn clear(problem: &Problem, maze: &mut Maze, cells: Range<usize>) {
    let palette = problem.palette_for(maze);
    let plain = match palette.filling {
        Filling::Numbers => *palette.allowed_numbers.start() as u32,
        Filling::Springs { .. } | Filling::Walls | Filling::SpringsAndWalls => 0,
    };
    for cell in cells {
        maze.set(position(maze, cell), Cell::Number(plain));
    }
    palette.settle_goal(maze);
}

impl Cut {
    fn apply(&self, problem: &Problem, maze: &Maze) -> Option<Maze> {
        let old = maze.grid();
        let mut grid =
            Grid::new(old.rows() - self.rows.len(), old.cols() - self.cols.len()).ok()?;
        let palette = problem.palette(grid.rows(), grid.cols());
        if (palette.rows, palette.cols) != (grid.rows(), grid.cols()) && grid.cell_count() > 1 {
            return None;
        }
        // A limit that depends on the size falls with it.
        let largest = *problem.statement.numbers(grid.rows(), grid.cols()).end();
        let source = |new: usize, cut: &Range<usize>| {
            if new < cut.start {
                new
            } else {
                new + cut.len()
            }
        };
        for at in grid.positions() {
            let from = Position::new(source(at.row, &self.rows), source(at.col, &self.cols));
            let length = |length| self.shortened(length, from).min(largest);
            let cell = match old.cell(from) {
                Cell::Spring(_)
                    if problem.statement.bounds.springs_off_border && is_border(&grid, at) =>
                {
                    Cell::Number(0)
                }
                Cell::Spring(power) => Cell::Spring(length(power)),
                Cell::Number(number) => Cell::Number(length(number)),
                Cell::Arrow(..) | Cell::Wall | Cell::Exit => old.cell(from),
            };
            grid.set(at, cell);
        }

        let usual = Maze::new(
            Arc::clone(&problem.rules),
            Grid::new(grid.rows(), grid.cols()).ok()?,
        )
        .ok()?;
        let (start_is_free, goal_is_free) = (palette.start_is_free, palette.goal_is_free);
        let start = if start_is_free {
            self.moved(maze.start(), &grid)
        } else {
            usual.start()
        };
        let goal = if goal_is_free {
            self.moved(maze.goal()?, &grid)
        } else {
            usual.goal()?
        };
        let mut smaller = Maze::with_ends(Arc::clone(&problem.rules), grid, start, goal).ok()?;
        palette.settle_goal(&mut smaller);
        Some(smaller)
    }

    /// Where a cell is afterwards, or the nearest to that.
    fn moved(&self, at: Position, grid: &Grid) -> Position {
        let along = |at: usize, cut: &Range<usize>, size: usize| {
            let cut_before = at.saturating_sub(cut.start).min(cut.len());
            (at - cut_before).min(size - 1)
        };
        Position::new(
            along(at.row, &self.rows, grid.rows()),
            along(at.col, &self.cols, grid.cols()),
        )
    }

    fn shortened(&self, length: u32, from: Position) -> u32 {
        for (at, cut) in [(from.row, &self.rows), (from.col, &self.cols)] {
            if !self.shortens || cut.is_empty() {
                continue;
            }
            let distance = at.abs_diff(cut.start).min(at.abs_diff(cut.end - 1));
            if length as usize >= distance + cut.len() {
                return length - cut.len() as u32;
            }
        }
        length
    }
}
