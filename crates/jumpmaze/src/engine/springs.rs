//! The queue for single steps among springs, linear however the springs chain.
//!
//! A spring throws once in each heading: a later flight that meets it would end on a cell that is
//! already reached. Cells keep the order that the reference search gives them, and so its tie-break.

use super::castle::{Castle, Power};
use super::memory::{MAX_SPENT, reset};
use super::outcome::{Finding, Outcome};
use crate::heading::Heading;
use crate::maze::Maze;
use crate::maze::numbers::Numbers;
use crate::position::Position;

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

impl Springs {
    pub(super) fn search<T: Finding>(&mut self, maze: &Maze, goal: Position) -> Outcome<T> {
        match maze.grid().numbers() {
            Numbers::Narrow(powers) => self.run(Castle::new(maze, powers), maze.start(), goal),
            Numbers::Wide(powers) => self.run(Castle::new(maze, powers), maze.start(), goal),
        }
    }

    fn run<T: Finding, N: Power>(
        &mut self,
        castle: Castle<N>,
        start: Position,
        goal: Position,
    ) -> Outcome<T> {
        let Self {
            marks,
            reached,
            links,
        } = self;
        reset(marks, castle.powers.len());
        let marks = marks.as_mut_slice();
        marks[castle.index(start)] = REACHED;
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
            head = level.end;
            for place in level {
                let from = reached[place].position();
                macro_rules! go {
                    ($($heading:expr),*) => {$(
                        if let Some(to) = new_landing(castle, marks, from, $heading) {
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
            if !T::NEEDS_ROUTE && head > MAX_SPENT {
                reached.drain(..head);
                head = 0;
            }
        }
        Outcome::NoRoute
    }
}

/// Where a move ends, unless an earlier one ended there.
#[inline(always)]
fn new_landing<N: Power>(
    castle: Castle<N>,
    marks: &mut [u8],
    from: Position,
    heading: Heading,
) -> Option<Position> {
    let mut is_first = |index: usize, mark: u8| {
        let is_first = marks[index] & mark == 0;
        if is_first {
            marks[index] |= mark;
        }
        is_first
    };
    let to = castle.landing(from, heading, 1, |spring| {
        is_first(spring, 1 << heading as u8)
    })?;
    is_first(castle.index(to), REACHED).then_some(to)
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
