//! The maze that a program believes it has read.

use jumpmaze::statement::Role;
use jumpmaze::{Answer, Cell, Grid, Maze, Movement, Position, Question, Solver};
use jumpmaze_kit::sampling::is_border;

use super::flaw::{Misplaced, Misreading};
use super::prediction::CaseResult;

/// A line break less `'0'` is a jump this long, backwards.
const LINE_BREAK_JUMP: usize = 38;

/// The maze, or what can be said of a program where there is no such maze.
pub(super) type Believed = Result<Maze, CaseResult>;

pub(super) fn misread(maze: &Maze, misreading: Misreading, right: &Answer) -> Believed {
    let grid = maze.grid();
    let start = maze.start();
    // Rules that have no goal ignore this one.
    let goal = maze.goal().unwrap_or(start);
    let transposed = |at: Position| Position::new(at.col, at.row);
    let or_floor = |at| {
        if grid.contains(at) {
            grid.cell(at)
        } else {
            Cell::Number(0)
        }
    };
    match misreading {
        Misreading::HeaderSwapped => {
            let cells: Vec<Cell> = grid.positions().map(|at| grid.cell(at)).collect();
            let other = filled(grid.cols(), grid.rows(), |at| {
                cells[at.row * grid.rows() + at.col]
            });
            let legend = maze.rules().legend();
            if !legend.has(Role::Start) && !legend.has(Role::Goal) {
                return in_its_corners(maze, other);
            }
            // Signs are poured with the rest.
            let poured = |at: Position, role| {
                if legend.has(role) {
                    Position::new(grid.index(at) / grid.rows(), grid.index(at) % grid.rows())
                } else {
                    at
                }
            };
            placed(
                maze,
                other,
                poured(start, Role::Start),
                poured(goal, Role::Goal),
            )
        }
        Misreading::BoundsSwapped if maze.rules().movement == Movement::Number => {
            in_its_corners(maze, filled(grid.cols(), grid.rows(), or_floor))
        }
        Misreading::BoundsSwapped => {
            castle_with_bounds_swapped(maze, filled(grid.cols(), grid.rows(), or_floor), right)
        }
        Misreading::GoalTransposed
        | Misreading::StartAndGoalSwapped
        | Misreading::GoalInCorner
        | Misreading::Shifted(Misplaced::Goal, ..)
            if maze.goal().is_none() =>
        {
            Err(CaseResult::Unknown)
        }
        Misreading::GoalTransposed if !grid.contains(transposed(goal)) => Err(no_route(maze)),
        Misreading::GoalTransposed => placed(maze, grid.clone(), start, transposed(goal)),
        Misreading::EndsTransposed => {
            placed(maze, grid.clone(), transposed(start), transposed(goal)).and_then(usual)
        }
        Misreading::CellsTransposed => {
            let other = filled(grid.rows(), grid.cols(), |at| or_floor(transposed(at)));
            placed(maze, other, start, goal).and_then(usual)
        }
        Misreading::StartAndGoalSwapped => placed(maze, grid.clone(), goal, start),
        Misreading::StartInCorner => placed(maze, grid.clone(), Position::new(0, 0), goal),
        Misreading::GoalInCorner => placed(
            maze,
            grid.clone(),
            start,
            Position::new(grid.rows() - 1, grid.cols() - 1),
        ),
        Misreading::Shifted(misplaced, down, right) => {
            let shifted = |at: Position| {
                Position::new(
                    at.row.wrapping_add_signed(down),
                    at.col.wrapping_add_signed(right),
                )
            };
            let inside = |at| {
                Some(shifted(at))
                    .filter(|&at| grid.contains(at))
                    .ok_or(CaseResult::Unknown)
            };
            match misplaced {
                Misplaced::Start => placed(maze, grid.clone(), inside(start)?, goal),
                Misplaced::Goal => placed(maze, grid.clone(), start, inside(goal)?),
                Misplaced::Cells => {
                    let other = filled(grid.rows(), grid.cols(), |at| or_floor(shifted(at)));
                    placed(maze, other, start, goal)
                }
            }
            .and_then(usual)
        }
        Misreading::DigitByDigit => {
            let digits = |at| match grid.cell(at) {
                Cell::Number(number) => number
                    .to_string()
                    .bytes()
                    .map(|digit| Cell::Number((digit - b'0').into()))
                    .collect(),
                other => vec![other],
            };
            poured(maze, grid.positions().flat_map(digits).collect())
        }
        Misreading::LineBreaksKept { .. } if grid.rows().max(grid.cols()) > LINE_BREAK_JUMP => {
            Err(CaseResult::Unknown)
        }
        Misreading::LineBreaksKept { from_first } => {
            let with_line_break = |at: Position| {
                let follows_one = at.col == 0 && (from_first || at.row > 0);
                follows_one
                    .then_some(Cell::Number(0))
                    .into_iter()
                    .chain([grid.cell(at)])
            };
            poured(maze, grid.positions().flat_map(with_line_break).collect())
        }
    }
}

/// The maze with the first of these for its cells.
fn poured(maze: &Maze, cells: Vec<Cell>) -> Believed {
    let grid = maze.grid();
    let other = filled(grid.rows(), grid.cols(), |at| cells[grid.index(at)]);
    placed(
        maze,
        other,
        maze.start(),
        maze.goal().ok_or(CaseResult::Unknown)?,
    )
}

fn no_route(maze: &Maze) -> CaseResult {
    if maze.rules().question == Question::CountRoutes {
        CaseResult::Count("0".into())
    } else {
        CaseResult::Moves(None)
    }
}

fn filled(rows: usize, cols: usize, cell: impl Fn(Position) -> Cell) -> Grid {
    let mut grid = Grid::new(rows, cols).expect("it has as many cells as the maze");
    for at in grid.positions() {
        grid.set(at, cell(at));
    }
    grid
}

fn placed(maze: &Maze, grid: Grid, start: Position, goal: Position) -> Believed {
    maze.with_grid(grid, start, Some(goal))
        .map_err(|_| CaseResult::Unknown)
}

/// Ends that the rules place go with the grid's shape, and others stay.
fn in_its_corners(maze: &Maze, grid: Grid) -> Believed {
    let in_corners = |grid| {
        Maze::with_parts(
            maze.rules().clone().into(),
            grid,
            None,
            None,
            maze.parameters(),
        )
        .map_err(|_| CaseResult::Unknown)
    };
    let usual = in_corners(maze.grid().clone())?;
    if (usual.start(), usual.goal()) == (maze.start(), maze.goal()) {
        in_corners(grid)
    } else {
        placed(maze, grid, maze.start(), maze.goal().unwrap_or_default())
    }
}

/// Programs differ on a spring on the border, the start or the goal, so with one nothing is said.
fn usual(maze: Maze) -> Believed {
    let grid = maze.grid();
    let is_odd = |at| is_border(grid, at) || at == maze.start() || Some(at) == maze.goal();
    if grid.springs().any(|(at, _)| is_odd(at)) {
        return Err(CaseResult::Unknown);
    }
    Ok(maze)
}

fn castle_with_bounds_swapped(maze: &Maze, other: Grid, right: &Answer) -> Believed {
    let (grid, start) = (maze.grid(), maze.start());
    let goal = maze.goal().ok_or(CaseResult::Unknown)?;
    if !other.contains(goal) && other.contains(start) && right.distance().is_some() {
        return Err(CaseResult::Fails);
    }
    if grid
        .positions()
        .any(|at| !other.contains(at) && grid.cell(at) != Cell::Number(0))
    {
        return Err(CaseResult::Unknown);
    }
    placed(maze, other, start, goal).and_then(usual)
}

pub(super) fn with_stale_springs(earlier: &[Maze], maze: &Maze) -> Believed {
    let mut grid = maze.grid().clone();
    for case in earlier.iter().chain([maze]).map(Maze::grid) {
        for at in case.positions() {
            if grid.contains(at) && case.cell(at) != Cell::Number(0) {
                grid.set(at, case.cell(at));
            }
        }
    }
    placed(
        maze,
        grid,
        maze.start(),
        maze.goal().ok_or(CaseResult::Unknown)?,
    )
    .and_then(usual)
}

/// A goal that the first case surely marked is never found again; a count kept from it is reused.
pub(super) fn with_stale_marks(first: &Maze, maze: &Maze, right: &Answer) -> CaseResult {
    let mut solver = Solver::new();
    let fewest = solver.fewest_moves(first);
    let surely_fails = if maze.rules().question == Question::CountRoutes {
        first.grid().rows() == maze.grid().rows()
            && solver.answer(first) != *right
            && fewest.is_some()
    } else {
        let goal = maze.goal().filter(|&goal| first.grid().contains(goal));
        let distance = goal.and_then(|goal| solver.distances(first)[first.grid().index(goal)]);
        let was_marked =
            distance.is_some_and(|distance| u64::from(distance) < fewest.unwrap_or(u64::MAX));
        was_marked && solver.fewest_moves(maze).is_some_and(|moves| moves > 1)
    };
    if surely_fails {
        CaseResult::Fails
    } else {
        CaseResult::Unknown
    }
}
