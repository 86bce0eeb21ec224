//! The fewest moves and nothing else, several times sooner than a whole exploration gives it.
//!
//! Where a move lands does not depend on how its cell was entered, so each move need be made only
//! once: an arrival queues just those headings of its cell that no earlier arrival allowed.

use super::move_grid::{HEADINGS, MoveGrid, bits};

/// A cell, and the headings in which it is still to be left.
#[derive(Clone, Copy, Default)]
struct Pending {
    cell: u32,
    headings: u8,
}

#[derive(Clone, Copy, Default)]
struct Visited {
    /// The headings that have been queued.
    queued: u8,
    was_entered: bool,
}

pub struct RouteLength {
    marks: Vec<Visited>,
    queue: Vec<Pending>,
}

impl RouteLength {
    /// For graphs of this many cells.
    pub fn new(cells: usize) -> Self {
        Self {
            marks: vec![Visited::default(); cells],
            // A place for each move, one for the start, and one to write past the tail.
            queue: vec![Pending::default(); cells * HEADINGS + 2],
        }
    }

    pub fn fewest_moves(&mut self, graph: &MoveGrid) -> Option<u32> {
        // Slices that are known to be equally long share one check of bounds.
        let exits = &graph.exits[..];
        let marks = &mut self.marks[..exits.len()];
        let queue = &mut self.queue[..];
        let allowed_after: [u8; HEADINGS] =
            std::array::from_fn(|last| graph.turning.headings_after(last));

        marks.fill(Visited::default());
        let opening = graph.legal_headings(graph.start);
        marks[graph.start.cell as usize] = Visited {
            queued: opening,
            was_entered: true,
        };
        queue[0] = Pending {
            cell: graph.start.cell,
            headings: opening,
        };

        let mut level = 0..1;
        let mut moves = 0;
        let mut has_arrived = exits[graph.start.cell as usize].is_goal;
        while !has_arrived {
            if level.is_empty() {
                return None;
            }
            let mut tail = level.end;
            for place in level.clone() {
                let from = queue[place];
                let landings = &exits[from.cell as usize].landings;
                for heading in bits(from.headings) {
                    let cell = landings[heading];
                    let onward = &exits[cell as usize];
                    let marks = &mut marks[cell as usize];
                    let headings = allowed_after[heading] & onward.headings & !marks.queued;
                    marks.queued |= headings;
                    marks.was_entered = true;
                    has_arrived |= onward.is_goal;
                    // Written in any case, and kept only if it is of use: a branch would be slower.
                    queue[tail] = Pending { cell, headings };
                    tail += usize::from(headings != 0);
                }
            }
            level = level.end..tail;
            moves += 1;
        }
        Some(moves)
    }

    /// For each cell, whether the last search entered it. The others had no say in its answer.
    pub fn entered(&self) -> impl Iterator<Item = bool> {
        self.marks.iter().map(|marks| marks.was_entered)
    }
}
