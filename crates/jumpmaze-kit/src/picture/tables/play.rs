//! Every move of a maze: where it ends and how, or why it cannot be made; and the best one.

use std::collections::BTreeMap;

use jumpmaze::{
    Cell, Classic, Edge, Heading, Hints, Maze, MoveTable, Movement, Position, Solver, State,
};
use serde::Serialize;

use super::super::cell::shows_numbers;
use super::route::Obstacle;
use super::{BoardTable, NO_HEADING};

/// Spelling a move out takes a step for each cell and spring, which is too slow for every move of
/// a very long slide. After this many steps the other moves are given only their ends.
const MAX_STEPS_SPELT: usize = 60_000_000;

/// Why there is no move. `REFUSALS` in `game.js` has the same order.
#[derive(Clone, Copy)]
enum NoMove {
    NoSuchDirection = -1,
    OffEdge = -2,
    Blocked = -3,
    PastExit = -4,
    Zero = -5,
    NoArrow = -6,
    Endless = -7,
}

/// Of a move that is more than a plain line to where it ends.
#[derive(Serialize)]
struct Story(u32, usize, Option<Obstacle>);

#[derive(Serialize)]
pub struct PlayTable {
    board: BoardTable,
    goals: Vec<usize>,
    best: Option<u64>,
    slides: bool,
    headings: Vec<u8>,
    remembers: bool,
    allowed: Vec<Vec<u8>>,
    landings: Vec<i64>,
    stories: BTreeMap<usize, Story>,
    throws: BTreeMap<usize, u32>,
    hints: String,
}

/// Each heading that the last move may have had, and then the start of a route.
fn last_headings() -> impl Iterator<Item = Option<Heading>> {
    Heading::ALL.into_iter().map(Some).chain([None])
}

impl PlayTable {
    pub fn of(classic: Classic) -> Self {
        let maze = &*classic;
        let grid = maze.grid();
        let rules = maze.rules();
        let moves = MoveTable::new(maze);
        let goals = grid.positions().filter(|&at| maze.finishes_at(at));
        let allowed_after = |last| {
            rules
                .headings_after(last)
                .iter()
                .map(|each| each as u8)
                .collect()
        };
        let mut table = Self {
            board: BoardTable::of(maze),
            goals: goals.map(|at| grid.index(at)).collect(),
            best: Solver::new().fewest_moves(maze),
            slides: rules.movement == Movement::Slide,
            headings: rules.headings.iter().map(|heading| heading as u8).collect(),
            remembers: rules.remembers_heading(),
            allowed: last_headings().map(allowed_after).collect(),
            landings: landings(maze, &moves),
            stories: BTreeMap::new(),
            throws: BTreeMap::new(),
            hints: hints(maze),
        };
        table.spell_out_moves(maze);
        table
    }

    fn spell_out_moves(&mut self, maze: &Maze) {
        let place = |at, heading| maze.grid().index(at) * NO_HEADING + heading as usize;
        let mut steps = 0;
        for at in maze.grid().positions() {
            for heading in Heading::ALL {
                if steps > MAX_STEPS_SPELT || self.landings[place(at, heading)] < 0 {
                    continue;
                }
                let made = maze.make_move(at, heading).expect("it has a landing");
                // A jump of any length goes round the grid at most once.
                steps += maze.grid().cell_count().min(made.length as usize) + made.flights.len();
                for flight in &made.flights {
                    // The rest of a chain that is known is known too.
                    if self
                        .throws
                        .insert(place(flight.from, heading), flight.length)
                        .is_some()
                    {
                        break;
                    }
                }
                let may_wrap = maze.rules().edge == Edge::Wrap;
                if made.stopped || !made.flights.is_empty() || may_wrap {
                    let story = Story(made.length, made.flights.len(), Obstacle::of(maze, &made));
                    self.stories.insert(place(at, heading), story);
                }
            }
        }
    }
}

/// The maze with open floor in place of some cells.
fn opened(maze: &Maze, is_removed: impl Fn(Cell) -> bool) -> Maze {
    let mut open = maze.clone();
    for at in maze.grid().positions() {
        if is_removed(maze.grid().cell(at)) {
            open.set(at, Cell::Number(0));
        }
    }
    open
}

fn landings(maze: &Maze, moves: &MoveTable) -> Vec<i64> {
    // What is to blame for a missing move is that without which it could be made.
    let without_exits = opened(maze, |cell| cell == Cell::Exit && maze.goal().is_none());
    let without_walls = opened(maze, |cell| matches!(cell, Cell::Wall | Cell::Exit));
    let without_exits = MoveTable::new(&without_exits);
    let without_walls = MoveTable::new(&without_walls);
    let refusal = |at: Position, heading| match maze.grid().cell(at) {
        Cell::Arrow(_, headings) if !headings.contains(heading) => NoMove::NoArrow,
        Cell::Number(0) | Cell::Arrow(0, _) | Cell::Spring(_) if shows_numbers(maze) => {
            NoMove::Zero
        }
        _ if without_exits.landing(at, heading).is_some() => NoMove::PastExit,
        _ if without_walls.landing(at, heading).is_some() => NoMove::Blocked,
        _ if maze.rules().edge != Edge::Wrap => NoMove::OffEdge,
        _ if maze
            .neighbour(at, heading)
            .is_some_and(|next| matches!(maze.grid().cell(next), Cell::Wall | Cell::Exit)) =>
        {
            NoMove::Blocked
        }
        _ => NoMove::Endless,
    };
    let mut landings = Vec::new();
    for at in maze.grid().positions() {
        for heading in Heading::ALL {
            landings.push(if !maze.rules().headings.contains(heading) {
                NoMove::NoSuchDirection as i64
            } else if let Some(to) = moves.landing(at, heading) {
                maze.grid().index(to) as i64
            } else {
                refusal(at, heading) as i64
            });
        }
    }
    landings
}

fn hints(maze: &Maze) -> String {
    let hints = Hints::new(maze);

    let mut digits = String::new();
    for at in maze.grid().positions() {
        for last in last_headings() {
            digits.push(match hints.best(State::new(at, last)) {
                Some((_, heading)) if !maze.finishes_at(at) => char::from(b'0' + heading as u8),
                _ => '-',
            });
        }
    }
    digits
}
