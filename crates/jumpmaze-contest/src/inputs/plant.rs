//! Random cases with a route put into them, for rules under which chance seldom leaves one.

use jumpmaze::{Cell, Heading, Maze, Position, Solver};
use jumpmaze_kit::sampling::{Filling, Palette, Random};

use crate::problem::Problem;

/// Of the palette's numbers, this many are tried at each stop.
const NUMBERS_TRIED: usize = 6;

impl Problem {
    /// A random case that has a route, if one can be put into it. It may not be valid.
    pub fn planted(&self, palette: &Palette, random: &mut Random) -> Option<Maze> {
        let maze = self.case(palette, random);
        let has_route = |maze: &Maze| Solver::new().fewest_moves(maze).is_some();
        if has_route(&maze) {
            return Some(maze);
        }
        let planted = if palette.filling == Filling::Numbers {
            with_numbers_that_lead_there(palette, maze, random)
        } else if palette.goal_is_free {
            with_goal_in_reach(palette, &maze)
        } else {
            let sparse = Palette {
                percent_special: random.below(10),
                ..palette.clone()
            };
            Some(self.case(&sparse, random))
        };
        planted.filter(has_route)
    }
}

/// The maze with its goal on the cell that takes longest to reach.
pub(super) fn with_goal_in_reach(palette: &Palette, maze: &Maze) -> Option<Maze> {
    let grid = maze.grid();
    let distances = Solver::new().distances(maze);
    let is_open = |&at: &Position| at != maze.start() && matches!(grid.cell(at), Cell::Number(_));
    let farthest = grid
        .positions()
        .filter(is_open)
        .max_by_key(|&at| distances[grid.index(at)])?;
    palette.with_ends(maze, maze.start(), farthest)
}

/// Grows a random tree of jumps from the start, each cell free to take any number, until it
/// meets the goal; and keeps the numbers on the way there.
fn with_numbers_that_lead_there(
    palette: &Palette,
    mut maze: Maze,
    random: &mut Random,
) -> Option<Maze> {
    #[derive(Clone, Copy)]
    struct Jump {
        from: Position,
        number: u32,
    }
    let goal = maze.goal()?;
    let mut trial = maze.clone();
    let mut jump_into: Vec<Option<Jump>> = vec![None; maze.grid().cell_count()];
    let mut frontier: Vec<(Position, Option<Heading>)> = vec![(maze.start(), None)];
    while jump_into[maze.grid().index(goal)].is_none() {
        if frontier.is_empty() {
            return None;
        }
        let (from, last) = frontier.swap_remove(random.below(frontier.len()));
        let to_goal = from.row.abs_diff(goal.row).max(from.col.abs_diff(goal.col));
        let drawn = (0..NUMBERS_TRIED).map(|_| random.within(palette.numbers.clone()));
        // So that the tree cannot miss the goal for want of a short jump.
        let finishing = [to_goal, 1]
            .into_iter()
            .filter(|number| palette.allowed_numbers.contains(number));
        for number in drawn.chain(finishing).map(|number| number as u32) {
            trial.set(from, Cell::Number(number));
            for heading in palette.rules.headings_after(last).iter() {
                let Some(to) = trial
                    .landing(from, heading)
                    .filter(|&to| to != maze.start())
                else {
                    continue;
                };
                let known = &mut jump_into[maze.grid().index(to)];
                if known.is_none() {
                    *known = Some(Jump { from, number });
                    frontier.push((to, Some(heading)));
                }
            }
        }
    }
    let mut at = goal;
    while let Some(jump) = jump_into[maze.grid().index(at)] {
        maze.set(jump.from, Cell::Number(jump.number));
        at = jump.from;
    }
    Some(maze)
}
