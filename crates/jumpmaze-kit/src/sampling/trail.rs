//! Long routes by construction, for grids too large to anneal.

use std::sync::Arc;

use jumpmaze::{Cell, Format, Grid, Heading, Maze, Movement, Position, Solver};

use super::{Palette, Random, is_border};

/// The maze with the longest route among `tries` constructions; `None` if these rules have none.
pub fn longest(palette: &Palette, tries: usize, random: &mut Random) -> Option<(u64, Maze)> {
    let mut solver = Solver::new();
    let tries = if palette.moves_ends() { 1 } else { tries };
    let build = |_| match palette.rules.movement {
        Movement::Step => snake(palette),
        _ if palette.jumps_plainly() => among_sinks(palette, random),
        _ => None,
    };
    (0..tries)
        .filter_map(build)
        .filter_map(|maze| Some((solver.fewest_moves(&maze)?, maze)))
        .max_by_key(|(moves, _)| *moves)
}

/// A corridor that winds between walls; in a castle, between springs that throw to the border.
fn snake(palette: &Palette) -> Option<Maze> {
    let is_castle = palette.rules.format == Some(Format::Gourd);
    let (margin, barrier) = if is_castle {
        (2, Cell::Spring(palette.rows.max(palette.cols) as u32))
    } else {
        (0, Cell::Wall)
    };
    let (rows, cols) = (
        palette.rows.checked_sub(2 * margin + 1)?,
        palette.cols.checked_sub(2 * margin + 1)?,
    );
    let last_row = rows - rows % 2;
    let far_end = |row: usize| if row % 4 < 2 { cols } else { 0 };
    let mut grid = Grid::new(palette.rows, palette.cols).ok()?;
    for at in grid.positions() {
        let (row, col) = (at.row.wrapping_sub(margin), at.col.wrapping_sub(margin));

        let is_corridor = row <= last_row && col <= cols && (row % 2 == 0 || col == far_end(row));
        if !(is_corridor || is_castle && is_border(&grid, at)) {
            grid.set(at, barrier);
        }
    }
    let (start, goal) = (
        Position::new(margin, margin),
        Position::new(margin + last_row, margin + far_end(last_row)),
    );
    Maze::with_ends(Arc::clone(&palette.rules), grid, start, goal)
        .ok()
        .filter(|_| start != goal)
}

/// A jump of `period` keeps its row and column modulo `period`. So cells that hold `period`, in
/// whole classes of that kind, are sinks that a route never leaves. The route is grown through
/// the other classes, each cell taking a number with which just one jump meets a cell still free.
fn among_sinks(palette: &Palette, random: &mut Random) -> Option<Maze> {
    let mut maze = palette.blank();
    let (start, goal) = (maze.start(), maze.goal()?);
    let period = random
        .within(palette.numbers.clone())
        .clamp(*palette.numbers.end().min(&3), 13);
    let class = |at: Position| at.row % period * period + at.col % period;
    let percent_live = random.within(15..=75);
    let mut is_live: Vec<bool> = (0..period * period)
        .map(|_| random.below(100) < percent_live)
        .collect();
    (is_live[class(start)], is_live[class(goal)]) = (true, true);
    let mut is_free: Vec<bool> = maze
        .grid()
        .positions()
        .map(|at| is_live[class(at)] && at != start)
        .collect();
    maze.grid()
        .positions()
        .for_each(|at| maze.set(at, Cell::Number(period as u32)));

    // Depth first, keeping far from the goal so that the route uses up the grid before it ends.
    let mut route: Vec<Stop> = vec![Stop::new(palette, &mut maze, &is_free, start, None, random)];
    let mut best: Vec<(Position, u32)> = Vec::new();
    // How much of `best` the route has not backed out of.
    let mut shared = 0;
    for _ in 0..4 * maze.grid().cell_count() {
        let length = route.len();
        let Some(stop) = route.last_mut() else { break };
        if let Some(number) = stop.finishing.take().filter(|_| length > best.len()) {
            stop.number = number;
            best.truncate(shared);
            best.extend(route[shared..].iter().map(|stop| (stop.at, stop.number)));
            shared = length - 1;
            continue;
        }
        if let Some((number, heading, to)) = stop.options.pop() {
            stop.number = number;
            is_free[maze.grid().index(to)] = false;
            route.push(Stop::new(
                palette,
                &mut maze,
                &is_free,
                to,
                Some(heading),
                random,
            ));
        } else {
            is_free[maze.grid().index(stop.at)] = true;
            route.pop();
            shared = shared.min(length.saturating_sub(2));
        }
    }
    maze.grid()
        .positions()
        .for_each(|at| maze.set(at, Cell::Number(period as u32)));
    best.iter()
        .for_each(|&(at, number)| maze.set(at, Cell::Number(number)));
    Some(maze)
}

struct Stop {
    at: Position,
    number: u32,
    /// The ways on that are still to try, best last.
    options: Vec<(u32, Heading, Position)>,
    /// A number that jumps to the goal.
    finishing: Option<u32>,
}

impl Stop {
    fn new(
        palette: &Palette,
        maze: &mut Maze,
        is_free: &[bool],
        at: Position,
        last: Option<Heading>,
        random: &mut Random,
    ) -> Self {
        let mut stop = Self {
            at,
            number: 0,
            options: Vec::new(),
            finishing: None,
        };
        let (allowed, goal) = (
            palette.rules.headings_after(last),
            maze.goal().unwrap_or(at),
        );
        for number in palette.numbers.clone().take(15).map(|number| number as u32) {
            maze.set(at, Cell::Number(number));
            // A later jump may come back here and release any heading, so all of them count.
            let landings = palette
                .rules
                .headings
                .iter()
                .filter_map(|heading| Some((heading, maze.landing(at, heading)?)));
            let mut free = landings.filter(|&(_, to)| is_free[maze.grid().index(to)]);
            match (
                free.next()
                    .filter(|&(heading, _)| allowed.contains(heading)),
                free.next(),
            ) {
                (Some((_, to)), _) if to == goal => stop.finishing = Some(number),
                (Some((heading, to)), None) => stop.options.push((number, heading, to)),
                _ => {}
            }
        }
        stop.options.sort_by_cached_key(|&(_, _, to)| {
            to.row.abs_diff(goal.row) + to.col.abs_diff(goal.col) + random.below(4)
        });
        stop
    }
}
