//! Visited marks that are kept in a wrong way.

use jumpmaze::graph::{Direction, Marks};
use jumpmaze::{Heading, Position, State};

use super::flaw::{MarkKey, Search, Walk};
use super::moves::WrongGraph;

/// A bit for each heading, and one for the start.
const SLOTS: usize = 9;

/// A wrong numbering of a very tall grid's cells wraps round this far past twice their number.
const SPARE_MARKS: usize = 12_000;

pub(super) struct WrongMarks<'a> {
    graph: &'a WrongGraph<'a>,
    search: Search,
    has_one_mark: bool,
    marked: Vec<u16>,
    /// What the program has written down as each state's distance, where it keeps a table.
    written: Vec<u64>,
}

impl<'a> WrongMarks<'a> {
    pub fn new(graph: &'a WrongGraph<'a>, search: Search) -> Self {
        let grid = graph.maze.grid();
        let marks = match search.marks {
            MarkKey::ByRowCount => grid.rows() * grid.rows() + grid.cols(),
            _ => grid.cell_count(),
        };
        let entries = match search.walk {
            Walk::Overwriting => grid.cell_count() * SLOTS,
            _ => 0,
        };
        Self {
            graph,
            search,
            has_one_mark: search.marks == MarkKey::Cell || !graph.maze.rules().remembers_heading(),
            marked: vec![0; marks.min(2 * grid.cell_count() + SPARE_MARKS)],
            written: vec![0; entries],
        }
    }

    #[inline]
    fn cell(&self, at: Position) -> usize {
        let grid = self.graph.maze.grid();
        match self.search.marks {
            MarkKey::ByRowCount => (at.row * grid.rows() + at.col) % self.marked.len(),
            MarkKey::OneForRow => at.row,
            MarkKey::OneForColumn => at.col,
            _ => grid.index(at),
        }
    }

    #[inline]
    fn slot(&self, heading: Option<Heading>) -> usize {
        match (heading, self.search.marks) {
            _ if self.has_one_mark => 0,
            (Some(heading), MarkKey::Shared(first, second)) if heading == second => first as usize,
            (Some(heading), _) => heading as usize,
            (None, _) => SLOTS - 1,
        }
    }

    /// Sets a state's mark, and says whether it was set already.
    fn mark(&mut self, state: State) -> bool {
        let (cell, bit) = (self.cell(state.position()), 1 << self.slot(state.heading()));
        let was_marked = self.marked[cell] & bit != 0;
        self.marked[cell] |= bit;
        was_marked
    }

    #[inline]
    fn table_index(&self, state: State) -> usize {
        self.cell(state.position()) * SLOTS + self.slot(state.heading())
    }
}

impl Marks for WrongMarks<'_> {
    fn admit_start(&mut self, start: State) -> bool {
        let marks_whole_cell = matches!(
            self.search.marks,
            MarkKey::Cell | MarkKey::PreviousHeading | MarkKey::TestNewSetPrevious
        );
        if self.search.start_is_marked && marks_whole_cell {
            let cell = self.cell(start.position());
            self.marked[cell] = u16::MAX;
        } else if self.search.start_is_marked {
            self.mark(start);
        }
        true
    }

    #[inline]
    fn admit(&mut self, from: State, arrival: State, distance: u64) -> bool {
        let heading = arrival.heading().expect("a move has been made");
        if let MarkKey::SpringsToo { tested, marked } = self.search.marks
            && let Some(made) = self.graph.maze.make_move(from.position(), heading)
        {
            for (place, flight) in made.flights.iter().enumerate().take(marked) {
                if self.mark(arrival.moved_to(flight.from)) && place < tested {
                    return false;
                }
            }
        }
        let new = 1 << self.slot(Some(heading));
        let previous = 1 << self.slot(from.heading());
        let (tested, set) = match self.search.marks {
            _ if self.search.walk.marks_on_leaving() => (new, 0),
            MarkKey::PreviousHeading => (previous, previous),
            MarkKey::TestNewSetPrevious => (new, previous),
            _ => (new, new),
        };
        let cell = self.cell(arrival.position());
        let is_new = self.marked[cell] & tested == 0;
        if is_new {
            self.marked[cell] |= set;
            if self.search.walk == Walk::Overwriting {
                let index = self.table_index(arrival);
                self.written[index] = distance;
            }
        }
        is_new
    }

    #[inline]
    fn take(&mut self, state: State, distance: u64) -> Option<u64> {
        let written = self.written.get(self.table_index(state));
        let distance = written.copied().unwrap_or(distance);
        let is_marked_now = self.search.walk.marks_on_leaving()
            && distance > 0
            && !self.graph.maze.finishes_at(state.position());
        let was_marked = is_marked_now && self.mark(state);
        (!was_marked).then_some(distance)
    }

    fn forbidden(&mut self, from: State, direction: Direction) {
        if self.search.marks == MarkKey::BeforeTurnTest
            && let Some(to) = self.graph.landing(from.position(), direction.heading())
        {
            self.mark(from.after(direction, to));
        }
    }
}
