//! Visited marks that are kept in a wrong way.

use std::cmp::Ordering;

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
    /// A start is marked when it is put in, or not at all.
    starts_waiting: usize,
    /// The values of the count that have marks of their own.
    layers: usize,
    /// The state and the way of the last line that a mark ended.
    ended_line: Option<(State, [Ordering; 2])>,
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
        let start = State::new(Position::default(), None);
        let layers = match search.marks {
            MarkKey::WithoutCount => 1,
            _ => graph
                .maze
                .count_left(start)
                .map_or(1, |full| full as usize + 1),
        };
        let entries = match search.walk {
            Walk::Overwriting => grid.cell_count() * SLOTS,
            _ => 0,
        };
        Self {
            graph,
            search,
            has_one_mark: search.marks == MarkKey::Cell || !graph.maze.rules().remembers_heading(),
            layers,
            ended_line: None,
            starts_waiting: 0,
            marked: vec![0; layers * marks.min(2 * grid.cell_count() + SPARE_MARKS)],
            written: vec![0; entries],
        }
    }

    #[inline]
    fn cell(&self, state: State) -> usize {
        let (grid, at) = (self.graph.maze.grid(), state.position());
        let cell = match self.search.marks {
            MarkKey::ByRowCount => {
                (at.row * grid.rows() + at.col) % (self.marked.len() / self.layers)
            }
            MarkKey::OneForRow => at.row,
            MarkKey::OneForColumn => at.col,
            _ => grid.index(at),
        };
        cell * self.layers + usize::from(state.spent()).min(self.layers - 1)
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
        let (cell, bit) = (self.cell(state), 1 << self.slot(state.heading()));
        let was_marked = self.marked[cell] & bit != 0;
        self.marked[cell] |= bit;
        was_marked
    }

    /// Whether the arrival is new.
    #[inline(always)]
    fn test_and_mark(&mut self, from: State, arrival: State, distance: u64) -> bool {
        let new = 1 << self.slot(arrival.heading());
        let previous = || 1 << self.slot(from.heading());
        let (tested, set) = match self.search.marks {
            _ if self.search.walk.marks_on_leaving() => (new, 0),
            MarkKey::PreviousHeading => (previous(), previous()),
            MarkKey::TestNewSetPrevious => (new, previous()),
            _ => (new, new),
        };
        let cell = self.cell(arrival);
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

    /// The same, where a mark also bears on the rest of a line, the springs passed or a twin.
    fn admit_with_more(&mut self, from: State, arrival: State, distance: u64) -> bool {
        let [here, there] = [from.position(), arrival.position()];
        let line = (from, [there.row.cmp(&here.row), there.col.cmp(&here.col)]);
        if self.ended_line == Some(line) {
            return false;
        }
        if let MarkKey::SpringsToo { tested, marked } = self.search.marks
            && let Some(heading) = arrival.heading()
            && let Some(made) = self.graph.maze.make_move(here, heading)
        {
            for (place, flight) in made.flights.iter().enumerate().take(marked) {
                if self.mark(arrival.moved_to(flight.from)) && place < tested {
                    return false;
                }
            }
        }
        let is_new = self.test_and_mark(from, arrival, distance);
        match self.search.marks {
            MarkKey::EndsLine if !is_new => self.ended_line = Some(line),
            MarkKey::BothTeleports if is_new => {
                if let Some(twin) = self.graph.maze.twin(there) {
                    self.mark(arrival.moved_to(twin));
                }
            }
            _ => {}
        }
        is_new
    }

    #[inline]
    fn table_index(&self, state: State) -> usize {
        self.cell(state) * SLOTS + self.slot(state.heading())
    }
}

impl Marks for WrongMarks<'_> {
    fn admit_start(&mut self, start: State) -> bool {
        let marks_whole_cell = matches!(
            self.search.marks,
            MarkKey::Cell | MarkKey::PreviousHeading | MarkKey::TestNewSetPrevious
        );
        if self.search.start_is_marked && marks_whole_cell {
            let cell = self.cell(start);
            self.marked[cell] = u16::MAX;
        } else if self.search.start_is_marked {
            self.mark(start);
        }
        self.starts_waiting += 1;
        true
    }

    #[inline(always)]
    fn admit(&mut self, from: State, arrival: State, distance: u64) -> bool {
        match self.search.marks {
            MarkKey::EndsLine | MarkKey::SpringsToo { .. } | MarkKey::BothTeleports => {
                self.admit_with_more(from, arrival, distance)
            }
            _ => self.test_and_mark(from, arrival, distance),
        }
    }

    #[inline]
    fn take(&mut self, state: State, distance: u64) -> Option<u64> {
        let written = self.written.get(self.table_index(state));
        let distance = written.copied().unwrap_or(distance);
        let is_first_visit = self.starts_waiting > 0
            && distance == 0
            && self.graph.maze.start_cells().contains(&state.position());
        self.starts_waiting -= usize::from(is_first_visit);
        let is_marked_now = self.search.walk.marks_on_leaving()
            && !is_first_visit
            && !self.graph.maze.finishes_at(state.position());
        let was_marked = is_marked_now && self.mark(state);
        (!was_marked).then_some(distance)
    }

    #[inline]
    fn forbidden(&mut self, from: State, direction: Direction) {
        if self.search.marks == MarkKey::BeforeTurnTest
            && let Some(heading) = direction.heading()
            && let Some(to) = self.graph.landing(from.position(), heading)
        {
            self.mark(from.after(direction, to));
        }
    }
}
