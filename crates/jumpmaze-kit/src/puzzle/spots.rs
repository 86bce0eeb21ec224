//! Where a maze's traps are, and its cells that are out of reach.

use jumpmaze::{Heading, Maze, Position};

use super::exploration::Exploration;
use super::move_grid::{MoveGrid, bits};

/// Enough to start looking; the rest are only counted.
const MAX_NAMED: usize = 3;

/// A cell to point at.
#[doc(hidden)]
pub struct Spot {
    pub at: Position,
    /// If it is a trap only when it is entered in some headings, those.
    pub only_after: Vec<Heading>,
}

/// The first few cells of some kind, in reading order.
#[doc(hidden)]
#[derive(Default)]
pub struct Spots {
    pub named: Vec<Spot>,
    /// How many more there are.
    pub others: usize,
}

impl Spots {
    pub(super) fn of_traps(maze: &Maze, exploration: &Exploration) -> Self {
        let mut spots = Self::default();
        for (cell, at) in maze.grid().positions().enumerate() {
            let trapped = exploration.trapped_slots(cell);
            if trapped == 0 {
                continue;
            }
            let mut only_after = Vec::new();
            if maze.rules().remembers_heading() && trapped != exploration.reached_slots(cell) {
                only_after.extend(bits(trapped).filter_map(|slot| Heading::ALL.get(slot)));
            }
            spots.add(at, only_after);
        }
        spots
    }

    pub(super) fn out_of_reach(maze: &Maze, graph: &MoveGrid, exploration: &Exploration) -> Self {
        let mut spots = Self::default();
        for (cell, at) in maze.grid().positions().enumerate() {
            if graph.exits[cell].is_floor && exploration.reached_slots(cell) == 0 {
                spots.add(at, Vec::new());
            }
        }
        spots
    }

    fn add(&mut self, at: Position, only_after: Vec<Heading>) {
        if self.named.len() < MAX_NAMED {
            self.named.push(Spot { at, only_after });
        } else {
            self.others += 1;
        }
    }
}
