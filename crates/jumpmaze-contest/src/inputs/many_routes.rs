//! Mazes with so many routes that a search which meets a state once for each cannot end in time.
//! Marking a state only as it leaves the queue does that, and so does backtracking.
//!
//! Random cells seldom give many routes. A small tile that is repeated does: whatever it multiplies
//! the routes by, it does so again at each repeat.

use jumpmaze::{Cell, Maze, MoveTable, Position, search};
use jumpmaze_kit::sampling::{Palette, Random};

use super::plant::with_goal_in_reach;
use crate::problem::{Input, Problem};

/// No machine gets through so many.
const MANY_ROUTES: u64 = 1 << 36;
/// Enough for that many, and quick to count on.
const CELLS: usize = 2500;
/// What the tries may cost, in cells.
const PATIENCE: usize = 200_000;

fn shortest_routes(maze: &Maze) -> u64 {
    let count = search::count_shortest_routes(&MoveTable::new(maze));
    count.to_u64().unwrap_or(u64::MAX)
}

impl Input {
    pub fn has_many_shortest_routes(&self) -> bool {
        self.cases
            .iter()
            .any(|it| shortest_routes(it) >= MANY_ROUTES)
    }
}

/// The first valid maze with that many shortest routes, or else the one with the most.
pub(super) fn most_shortest_routes(problem: &Problem, random: &mut Random) -> Option<Maze> {
    let full = problem.palette_of(CELLS);
    let mut best = (0, None);
    for tried in 0..(PATIENCE / (full.rows * full.cols)).clamp(1, 1000) {
        let mut side = |full: usize| full - random.below(full / 10 + 1);
        let rows = side(full.rows);
        let cols = if problem.is_square() {
            rows
        } else {
            side(full.cols)
        };
        let mut palette = problem.palette(rows, cols).with_numbers(1, 1 + tried % 6);
        palette.percent_special = 6 * (tried % 6);
        let mut maze = tiled(&palette, random);
        let farther = with_goal_in_reach(&palette, &maze);
        problem.fit_springs(&palette, &mut maze, random);
        for maze in [Some(maze), farther].into_iter().flatten() {
            let routes = shortest_routes(&maze);
            if routes > best.0 && problem.accepts(&problem.input(vec![maze.clone()])) {
                best = (routes, Some(maze));
            }
        }
        if best.0 >= MANY_ROUTES {
            break;
        }
    }
    best.1
}

fn tiled(palette: &Palette, random: &mut Random) -> Maze {
    let (height, width) = (random.within(1..=3), random.within(3..=6));
    let mut tile: Vec<Option<Cell>> = vec![None; height * width];
    let mut maze = palette.blank();
    for at @ Position { row, col, .. } in maze.grid().positions() {
        // Some cells, such as the goal's, are not ours to choose.
        if let Some(cell) = palette.cell(&maze, at, random) {
            maze.set(
                at,
                *tile[row % height * width + col % width].get_or_insert(cell),
            );
        }
    }
    maze
}
