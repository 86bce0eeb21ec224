//! The queue for single steps among springs, linear however the springs chain.
//!
//! A spring throws once in each heading: a later flight that meets it would end on a cell that is
//! already reached. Cells keep the order that the reference search gives them, and so its tie-break.

use super::memory::{MOST_SPENT, reset};
use super::outcome::{Finding, Outcome};
use crate::heading::{Heading, Headings};
use crate::maze::Maze;
use crate::maze::grid::SPRING;
use crate::maze::numbers::Numbers;
use crate::position::Position;
use crate::rules::{Edge, Finish, Movement, Rules};

/// In a cell's marks, beside the bit of each heading in which it has thrown: a move has ended here.
const REACHED: u8 = 1 << Heading::NorthEast as u8;

#[derive(Default)]
pub(super) struct Springs {
    marks: Vec<u8>,
    /// The cells of this level and the next; all levels if a route is wanted.
    reached: Vec<Reached>,
    /// For each of those, how it was reached, if a route is wanted.
    links: Vec<Link>,
}

/// A position in half the memory.
#[derive(Clone, Copy)]
struct Reached {
    row: u32,
    col: u32,
}

impl Reached {
    #[inline]
    fn at(position: Position) -> Self {
        Self {
            row: position.row as u32,
            col: position.col as u32,
        }
    }

    #[inline]
    fn position(self) -> Position {
        Position::new(self.row as usize, self.col as usize)
    }
}

#[derive(Clone, Copy)]
struct Link {
    /// The place in the queue of the cell before.
    from: u32,
    heading: Heading,
}

pub(super) fn suits(maze: &Maze) -> bool {
    // Taken apart, so that a new kind of rule has to be considered here. There are no walls.
    let Rules {
        name: _,
        headings,
        opening: _,
        turns: _,
        movement,
        edge,
        walls: _,
        finish,
        start: _,
        goal: _,
        question: _,
        has_route: _,
        no_route: _,
        format: _,
        own_statement: _,
    } = maze.rules();
    *movement == Movement::Step
        && *edge == Edge::Stop
        && *finish == Finish::Land
        && *headings == Headings::ROOK
        && maze.rules().opens_freely()
        && !maze.rules().remembers_heading()
        && maze.grid().has_only_numbers_and_springs()
}

impl Springs {
    /// Gives up before the level that would take it past `budget` cells.
    pub(super) fn search<T: Finding>(
        &mut self,
        maze: &Maze,
        goal: Position,
        budget: usize,
    ) -> Outcome<T> {
        match maze.grid().numbers() {
            Numbers::Narrow(powers) => self.run(maze, goal, budget, powers),
            Numbers::Wide(powers) => self.run(maze, goal, budget, powers),
        }
    }

    fn run<T: Finding, N: Copy + Into<u32>>(
        &mut self,
        maze: &Maze,
        goal: Position,
        mut budget: usize,
        powers: &[N],
    ) -> Outcome<T> {
        let Self {
            marks,
            reached,
            links,
        } = self;
        let grid = maze.grid();
        let start = maze.start();
        reset(marks, grid.cell_count());
        let mut castle = Castle {
            rows: grid.rows(),
            cols: grid.cols(),
            kinds: grid.kinds(),
            powers,
            marks,
        };
        castle.marks[grid.index(start)] = REACHED;
        reached.clear();
        reached.push(Reached::at(start));
        links.clear();
        links.push(Link {
            from: 0,
            heading: Heading::North,
        });

        let mut head = 0;
        for moves in 1.. {
            let level = head..reached.len();
            if level.is_empty() {
                break;
            }
            let Some(left) = budget.checked_sub(level.len()) else {
                return Outcome::GaveUp;
            };
            head = level.end;
            budget = left;
            for place in level {
                let from = reached[place].position();
                macro_rules! go {
                    ($($heading:expr),*) => {$(
                        if let Some(to) = castle.new_landing(from, $heading) {
                            reached.push(Reached::at(to));
                            if T::NEEDS_ROUTE {
                                links.push(Link { from: place as u32, heading: $heading });
                            }
                            if to == goal {
                                return Outcome::Found(T::new(moves, || trace(links)));
                            }
                        }
                    )*};
                }
                // Written out, so that each heading has its own code and its own branches.
                go!(Heading::North, Heading::East, Heading::South, Heading::West);
            }
            if !T::NEEDS_ROUTE && head > MOST_SPENT {
                reached.drain(..head);
                head = 0;
            }
        }
        Outcome::NoRoute
    }
}

struct Castle<'a, N> {
    rows: usize,
    cols: usize,
    kinds: &'a [u8],
    powers: &'a [N],
    marks: &'a mut [u8],
}

impl<N: Copy + Into<u32>> Castle<'_, N> {
    /// Where a move ends, unless an earlier one ended there.
    #[inline(always)]
    fn new_landing(&mut self, mut at: Position, heading: Heading) -> Option<Position> {
        let (down, right) = heading.step();
        let thrown = 1 << heading as u8;
        let mut room = match heading {
            Heading::North => at.row,
            Heading::East => self.cols - 1 - at.col,
            Heading::South => self.rows - 1 - at.row,
            Heading::West => at.col,
            Heading::NorthEast | Heading::SouthEast | Heading::SouthWest | Heading::NorthWest => {
                unreachable!("these steps are a rook's")
            }
        };
        let mut length = 1;
        loop {
            let flown = length.min(room) as isize;
            at = Position::new(
                at.row.wrapping_add_signed(down * flown),
                at.col.wrapping_add_signed(right * flown),
            );
            let index = at.row * self.cols + at.col;
            let marks = &mut self.marks[index];
            if length > room || self.kinds.get(index) != Some(&SPRING) {
                if *marks & REACHED != 0 {
                    return None;
                }
                *marks |= REACHED;
                return Some(at);
            }
            if *marks & thrown != 0 {
                return None;
            }
            *marks |= thrown;
            room -= length;
            length = self.powers[index].into() as usize;
        }
    }
}

/// The headings that lead to the cell reached last.
fn trace(links: &[Link]) -> Vec<Heading> {
    let mut place = links.len() - 1;
    let mut headings = Vec::new();
    while place > 0 {
        headings.push(links[place].heading);
        place = links[place].from as usize;
    }
    headings.reverse();
    headings
}
