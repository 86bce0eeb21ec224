//! A maze's moves as a table that can be changed one cell at a time.
//!
//! A search for a puzzle looks at millions of mazes, each one cell different from the last. So
//! cells are known by their index, headings by their number clockwise from north, and sets of
//! either headings or slots are bit masks.

use jumpmaze::{Cell, Heading, Headings, Maze, MoveTable, Position};

use crate::lines::cell_along;

pub const HEADINGS: usize = 8;
/// A cell has a slot for each heading that may have entered it, and one for the start of a route.
/// Rules that remember no heading put every arrival in slot 0.
pub const SLOTS: usize = HEADINGS + 1;
const OPENING_SLOT: u8 = HEADINGS as u8;

/// The set bits of a mask, lowest first.
#[inline]
pub fn bits(mask: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut left = mask.into();
    std::iter::from_fn(move || {
        if left == 0 {
            return None;
        }
        let lowest = left.trailing_zeros();
        left &= left - 1;
        Some(lowest as usize)
    })
}

fn is_open_floor(maze: &Maze, at: Position) -> bool {
    match maze.grid().cell(at) {
        Cell::Number(_) | Cell::Arrow(..) => true,
        Cell::Spring(_) | Cell::Wall | Cell::Exit | Cell::Sign(_) | Cell::WallSign(_) => false,
    }
}

fn mask_of(headings: Headings) -> u8 {
    headings.iter().map(|heading| 1 << heading as u8).sum()
}

/// One slot of one cell. It stands for all the states that have the same moves from there.
#[derive(Clone, Copy, PartialEq)]
pub struct Vertex {
    pub cell: u32,
    pub slot: u8,
}

/// A legal move from some vertex.
#[derive(Clone, Copy)]
pub struct Jump {
    pub heading: usize,
    pub to: Vertex,
}

/// What the grid allows from one cell, whatever the last heading was.
#[derive(Clone, Copy, Default)]
pub struct Exits {
    /// The headings that have a landing. A goal has none, since routes end there.
    pub headings: u8,
    /// For each of those headings, the cell on which its move ends.
    pub landings: [u32; HEADINGS],
    pub is_goal: bool,
    /// Whether it is open floor: not a wall, a spring or an exit.
    pub is_floor: bool,
}

/// What the rules allow after each heading, whatever the cell is.
pub struct Turning {
    /// For each heading, the slot that a move in it arrives in.
    pub slot_after: [u8; HEADINGS],
    /// For each slot, the headings that may leave it.
    pub headings_from: [u8; SLOTS],
    /// For each heading, the slots that it may leave.
    pub slots_allowing: [u16; HEADINGS],
}

impl Turning {
    fn new(maze: &Maze) -> Self {
        let rules = maze.rules();
        let mut slot_after = [0; HEADINGS];
        let mut headings_from = [0; SLOTS];
        headings_from[usize::from(OPENING_SLOT)] = mask_of(rules.headings_after(None));
        if rules.remembers_heading() {
            for last in Heading::ALL {
                slot_after[last as usize] = last as u8;
                headings_from[last as usize] = mask_of(rules.headings_after(Some(last)));
            }
        } else {
            headings_from[0] = mask_of(rules.headings);
        }
        let mut slots_allowing = [0; HEADINGS];
        for (slot, &headings) in headings_from.iter().enumerate() {
            for heading in bits(headings) {
                slots_allowing[heading] |= 1 << slot;
            }
        }
        Self {
            slot_after,
            headings_from,
            slots_allowing,
        }
    }

    /// The headings that may come straight after a move in `last`.
    pub fn headings_after(&self, last: usize) -> u8 {
        self.headings_from[usize::from(self.slot_after[last])]
    }
}

pub struct MoveGrid {
    /// One for each cell.
    pub exits: Vec<Exits>,
    pub turning: Turning,
    pub start: Vertex,
}

impl MoveGrid {
    pub fn new(maze: &Maze) -> Self {
        let rules = maze.rules();
        // Coming back to the start is nothing new, if it offers the same moves as at first.
        let start_is_special =
            rules.remembers_heading() || rules.headings_after(None) != rules.headings;
        let mut graph = Self {
            exits: vec![Exits::default(); maze.grid().cell_count()],
            turning: Turning::new(maze),
            start: Vertex {
                cell: maze.grid().index(maze.start()) as u32,
                slot: if start_is_special { OPENING_SLOT } else { 0 },
            },
        };
        // The maze may be a large one, with slides and chains too long to walk from every cell.
        let table = MoveTable::new(maze);
        for at in maze.grid().positions() {
            graph.fill(maze, at, |heading| table.landing(at, heading));
        }
        graph
    }

    /// Reads all the moves again, from a maze of the same size and rules.
    pub fn reload(&mut self, maze: &Maze) {
        let grid = maze.grid();
        self.start.cell = grid.index(maze.start()) as u32;
        grid.positions().for_each(|at| self.reload_cell(maze, at));
    }

    /// Reads again only the moves that begin on one cell.
    pub fn reload_cell(&mut self, maze: &Maze, at: Position) {
        self.fill(maze, at, |heading| maze.landing(at, heading));
    }

    /// Reads again the moves that begin on one cell or head for it. The edge must not wrap.
    pub fn reload_lines(&mut self, maze: &Maze, through: Position) {
        self.reload_cell(maze, through);
        for heading in maze.rules().headings.iter() {
            let behind = |&at: &Position| cell_along(maze, at, heading, -1);
            for at in std::iter::successors(behind(&through), behind) {
                let exits = &mut self.exits[maze.grid().index(at)];
                exits.headings &= !(1 << heading as u8);
                if let Some(to) = maze.landing(at, heading).filter(|_| !exits.is_goal) {
                    exits.landings[heading as usize] = maze.grid().index(to) as u32;
                    exits.headings |= 1 << heading as u8;
                }
            }
        }
    }

    fn fill(&mut self, maze: &Maze, at: Position, landing: impl Fn(Heading) -> Option<Position>) {
        let exits = &mut self.exits[maze.grid().index(at)];
        exits.headings = 0;
        exits.is_floor = is_open_floor(maze, at);
        exits.is_goal = maze.finishes_at(at);
        if exits.is_goal {
            return;
        }
        for heading in maze.rules().headings.iter() {
            if let Some(to) = landing(heading) {
                exits.landings[heading as usize] = maze.grid().index(to) as u32;
                exits.headings |= 1 << heading as u8;
            }
        }
    }

    /// The headings of the legal moves from a vertex.
    #[inline]
    pub fn legal_headings(&self, from: Vertex) -> u8 {
        let allowed = self.turning.headings_from[usize::from(from.slot)];
        self.exits[from.cell as usize].headings & allowed
    }

    /// Where a move ends. The cell must have one in this heading.
    #[inline]
    pub fn after(&self, cell: u32, heading: usize) -> Vertex {
        Vertex {
            cell: self.exits[cell as usize].landings[heading],
            slot: self.turning.slot_after[heading],
        }
    }

    /// The legal moves from a vertex, clockwise from north.
    #[inline]
    pub fn links(&self, from: Vertex) -> impl Iterator<Item = Jump> {
        bits(self.legal_headings(from)).map(move |heading| Jump {
            heading,
            to: self.after(from.cell, heading),
        })
    }
}
