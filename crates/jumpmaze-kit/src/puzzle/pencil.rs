//! Working through a maze as someone with a pencil does: take a move, mark the cell, and go back
//! when nothing new is left. A *try* is a cell marked, other than the one where the work begins.

use super::exploration::{Departure, Exploration, Way};
use super::move_grid::{MoveGrid, Vertex, bits};

/// How someone picks among moves.
#[derive(Clone, Copy)]
pub enum Strategy {
    /// The move that ends nearest to where they are going, in rows plus columns.
    Nearest,
    /// One of the nearest, by this luck.
    Near(u32),
    /// Any, by this luck.
    Any(u32),
}

/// A maze that has a route.
#[derive(Clone, Copy)]
pub struct Task<'t> {
    pub graph: &'t MoveGrid,
    pub exploration: &'t Exploration,
    /// The cell on which the shortest route ends.
    pub goal: u32,
}

/// Keeps its memory from one maze to the next.
pub struct Pencil {
    /// The row and column of each cell.
    places: Vec<[u32; 2]>,
    /// For each cell, the headings that were open from it or, going backwards, the slots.
    opened: Vec<u16>,
    marked: Vec<u32>,
    /// The moves still to take, the next one last. The upper half of each says how good it looks.
    untried: Vec<u64>,
}

/// Set in `opened` for every cell that is marked, above all the headings and slots.
const MARKED: u16 = 1 << 15;
/// Ranks count in parts of a cell, so that luck can break ties.
const PARTS_A_CELL: u32 = 256;
/// Luck can outweigh less than this many cells of distance.
const CELLS_MISJUDGED: u32 = 2;

impl Pencil {
    pub fn new(rows: usize, cols: usize) -> Self {
        let place = |cell: usize| [(cell / cols) as u32, (cell % cols) as u32];
        Self {
            places: (0..rows * cols).map(place).collect(),
            opened: vec![0; rows * cols],
            marked: Vec::new(),
            untried: Vec::new(),
        }
    }

    pub fn are_neighbours(&self, one: u32, other: u32) -> bool {
        let [row, col] = self.places[one as usize];
        let [other_row, other_col] = self.places[other as usize];
        row.abs_diff(other_row) <= 1 && col.abs_diff(other_col) <= 1
    }

    /// The tries until some route is found, counted no further than `most`.
    pub fn tries(&mut self, task: Task, way: Way, strategy: Strategy, most: usize) -> usize {
        for cell in self.marked.drain(..) {
            self.opened[cell as usize] = 0;
        }
        self.untried.clear();
        match way {
            Way::Forwards => self.work_forwards(task, strategy, most),
            Way::Backwards => self.work_backwards(task, strategy, most),
        }
        self.marked.len() - 1
    }

    fn work_forwards(&mut self, task: Task, strategy: Strategy, most: usize) {
        let graph = task.graph;
        let mut here = graph.start;
        loop {
            let headings = self.open(here.cell, graph.legal_headings(here).into());
            let exits = &graph.exits[here.cell as usize];
            if exits.is_goal || self.marked.len() > most {
                return;
            }
            let first = self.untried.len();
            for heading in bits(headings) {
                let departure = Departure::new(here.cell, heading);
                let to = graph.after(here.cell, heading);
                if self.is_new(to.cell, graph.legal_headings(to).into()) {
                    self.note(strategy, departure, to.cell, task.goal);
                }
            }
            let next = self.take_best(first);
            here = graph.after(next.cell(), next.heading());
        }
    }

    fn work_backwards(&mut self, task: Task, strategy: Strategy, most: usize) {
        let Vertex { cell: start, slot } = task.graph.start;
        let turning = &task.graph.turning;
        let mut here = task.goal;
        let mut allowed = !MARKED;
        loop {
            let slots = self.open(here, allowed);
            if here == start && slots & (1 << slot) != 0 || self.marked.len() > most {
                return;
            }
            let first = self.untried.len();
            if slots != 0 {
                for way_in in task.exploration.ways_in(here) {
                    let heading = way_in.heading();
                    if slots & (1 << turning.slot_after[heading]) != 0
                        && self.is_new(way_in.cell(), turning.slots_allowing[heading])
                    {
                        self.note(strategy, way_in, way_in.cell(), start);
                    }
                }
            }
            let next = self.take_best(first);
            here = next.cell();
            allowed = turning.slots_allowing[next.heading()];
        }
    }

    #[inline]
    fn is_new(&self, cell: u32, choices: u16) -> bool {
        (choices | MARKED) & !self.opened[cell as usize] != 0
    }

    /// Marks a cell, and returns those of the choices that are new there.
    #[inline]
    fn open(&mut self, cell: u32, choices: u16) -> u16 {
        let opened = &mut self.opened[cell as usize];
        if *opened == 0 {
            self.marked.push(cell);
        }
        let fresh = choices & !*opened;
        *opened |= choices | MARKED;
        fresh
    }

    /// The best of the moves from `first` on. If there is none, it goes back to an earlier cell.
    #[inline]
    fn take_best(&mut self, first: usize) -> Departure {
        self.untried[first..].sort_unstable();
        Departure(self.untried.pop().expect("the maze has a route") as u32)
    }

    /// Notes a move that takes the work on to `cell`.
    #[inline]
    fn note(&mut self, strategy: Strategy, departure: Departure, cell: u32, target: u32) {
        let [row, col] = self.places[cell as usize];
        let [target_row, target_col] = self.places[target as usize];
        let distance = (row.abs_diff(target_row) + col.abs_diff(target_col)) * PARTS_A_CELL;
        let rank = match strategy {
            Strategy::Nearest => distance,
            Strategy::Near(luck) => {
                distance + whim(luck, departure) % (CELLS_MISJUDGED * PARTS_A_CELL)
            }
            Strategy::Any(luck) => whim(luck, departure),
        };
        self.untried
            .push(u64::from(!rank) << 32 | u64::from(departure.0));
    }
}

/// Looks random, but is fixed for each move. So the same luck takes two mazes that differ in one
/// cell the same way as far as that cell, and they can be compared on few runs.
fn whim(luck: u32, departure: Departure) -> u32 {
    let mixed = (luck ^ departure.0).wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}
