//! Searches that walk or mark in a wrong way, which no change of the rules expresses.

pub(super) mod traced;

use std::collections::VecDeque;

use jumpmaze::Heading;
use jumpmaze::Maze;
use jumpmaze::Position;
use jumpmaze::State;
use jumpmaze::search::StateSpace;

use super::flaw::Break;
use super::flaw::Marks;
use super::flaw::Search;
use super::flaw::Walk;
use super::moves::WrongMoves;
use super::prediction::Outcome;

/// Marks that are never set let a search go on until its queue overflows, and a hundred searches
/// of a large grid take long. Past this many steps nothing is claimed.
const MOST_STEPS: usize = 12_000;
/// A bit for each heading, and one for the start.
const SLOTS: usize = 9;

/// A search of one maze, with its visited marks.
pub(super) struct Searcher<'a> {
    moves: &'a WrongMoves<'a>,
    order: &'a [Heading],
    search: Search,
    has_one_mark: bool,
    marked: Vec<u16>,
}

impl<'a> Searcher<'a> {
    pub fn new(moves: &'a WrongMoves<'a>, order: &'a [Heading], search: Search) -> Self {
        let grid = moves.maze.grid();
        let marks = match search.marks {
            Marks::ByRowCount => grid.rows() * grid.rows() + grid.cols(),
            _ => grid.cell_count(),
        };
        Self {
            moves,
            order,
            search,
            has_one_mark: search.marks == Marks::Cell || !moves.maze.rules().remembers_heading(),
            marked: vec![0; marks.min(2 * grid.cell_count() + MOST_STEPS)],
        }
    }

    fn cell(&self, at: Position) -> usize {
        let grid = self.moves.maze.grid();
        match self.search.marks {
            Marks::ByRowCount => (at.row * grid.rows() + at.col) % self.marked.len(),
            Marks::OneForRow => at.row,
            Marks::OneForColumn => at.col,
            _ => grid.index(at),
        }
    }

    fn slot(&self, heading: Option<Heading>) -> usize {
        match (heading, self.search.marks) {
            _ if self.has_one_mark => 0,
            (Some(heading), Marks::Shared(first, second)) if heading == second => first as usize,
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

    fn mark_start(&mut self, start: State) {
        let marks_whole_cell = matches!(
            self.search.marks,
            Marks::Cell | Marks::PreviousHeading | Marks::TestNewSetPrevious
        );
        if self.search.start_is_marked && marks_whole_cell {
            let cell = self.cell(start.position());
            self.marked[cell] = u16::MAX;
        } else if self.search.start_is_marked {
            self.mark(start);
        }
    }

    /// Whether the search takes up this arrival. It leaves the marks that it would.
    fn admits(&mut self, from: State, heading: Heading, arrival: State) -> bool {
        if let Marks::SpringsToo { tested, marked } = self.search.marks
            && let Some(made) = self.moves.maze.make_move(from.position(), heading)
        {
            for (place, flight) in made.flights.iter().enumerate().take(marked) {
                if self.mark(State::new(flight.from, Some(heading))) && place < tested {
                    return false;
                }
            }
        }
        let new = 1 << self.slot(Some(heading));
        let previous = 1 << self.slot(from.heading());
        let (tested, set) = match self.search.marks {
            _ if self.marks_on_leaving() => (new, 0),
            Marks::PreviousHeading => (previous, previous),
            Marks::TestNewSetPrevious => (new, previous),
            _ => (new, new),
        };
        let cell = self.cell(arrival.position());
        let is_new = self.marked[cell] & tested == 0;
        if is_new {
            self.marked[cell] |= set;
        }
        is_new
    }

    fn marks_on_leaving(&self) -> bool {
        matches!(
            self.search.walk,
            Walk::Overwriting | Walk::Recursion | Walk::RecursionKeepingBest
        )
    }

    /// Adds the arrivals from a state that the search takes up.
    fn expand(&mut self, state: State, arrivals: &mut Vec<State>) {
        let allowed = self.moves.headings_after(state.heading());
        for &heading in self.order {
            let arrival = || self.moves.next(state.position(), heading);
            let met = if !allowed.contains(heading) {
                if self.search.marks == Marks::BeforeTurnTest
                    && let Some(arrival) = arrival()
                {
                    self.mark(arrival);
                }
                Break::AtForbiddenTurn
            } else {
                match arrival() {
                    None => Break::AtEdge,
                    Some(arrival) if self.admits(state, heading, arrival) => {
                        arrivals.push(arrival);
                        Break::AfterOneMove
                    }
                    Some(_) => Break::AtMark,
                }
            };
            if self.search.walk == Walk::Breaking(met) {
                break;
            }
        }
    }

    /// Tells `kept` of each arrival that is taken up, with its number of moves.
    pub fn run(mut self, mut kept: impl FnMut(State, u64)) -> Outcome {
        let (maze, walk) = (self.moves.maze, self.search.walk);
        let cells = maze.grid().cell_count();
        // What the program has written down as each state's distance, where it keeps a table.
        let mut written = vec![
            0;
            if walk == Walk::Overwriting {
                cells * SLOTS
            } else {
                0
            }
        ];
        let mut best = None;
        self.mark_start(maze.start_state());
        let mut pending = VecDeque::from([(maze.start_state(), 0)]);
        let mut arrivals = Vec::new();

        let steps_a_cell = if self.marks_on_leaving() { 80 } else { 16 };
        for _ in 0..MOST_STEPS.min(cells * steps_a_cell) {
            let next = match walk {
                Walk::Queue | Walk::Overwriting | Walk::Breaking(_) | Walk::EndingEarly => {
                    pending.pop_front()
                }
                Walk::Stack | Walk::Recursion | Walk::RecursionKeepingBest => pending.pop_back(),
            };
            let Some((state, mut moves)) = next else {
                return Outcome::Moves(best);
            };
            if walk == Walk::EndingEarly && moves > 0 && pending.is_empty() {
                return Outcome::Moves(None);
            }
            if let Some(&overwritten) = written.get(self.table_index(state)) {
                moves = overwritten;
            }
            if maze.is_goal(state) {
                if walk != Walk::RecursionKeepingBest {
                    return Outcome::Moves(Some(moves));
                }
                best = Some(best.map_or(moves, |best: u64| best.min(moves)));
                continue;
            }
            if self.marks_on_leaving() && moves > 0 && self.mark(state) {
                continue;
            }
            self.expand(state, &mut arrivals);
            for arrival in arrivals.drain(..) {
                if let Some(entry) = written.get_mut(self.table_index(arrival)) {
                    *entry = moves + 1;
                }
                kept(arrival, moves + 1);
                pending.push_back((arrival, moves + 1));
            }
        }
        Outcome::Unknown
    }

    fn table_index(&self, state: State) -> usize {
        self.cell(state.position()) * SLOTS + self.slot(state.heading())
    }
}

/// A queue of cells in which each throw costs a move.
pub(super) fn counting_throws(maze: &Maze, order: &[Heading], relaxes: bool) -> Outcome {
    let grid = maze.grid();
    let mut costs = vec![None; grid.cell_count()];
    costs[grid.index(maze.start())] = Some(0);
    let mut queue = VecDeque::from([(maze.start(), 0)]);
    while let Some((at, cost)) = queue.pop_front() {
        for made in order
            .iter()
            .filter_map(|&heading| maze.make_move(at, heading))
        {
            let cost = cost + 1 + made.flights.len() as u64;
            let known = &mut costs[grid.index(made.to)];
            if known.is_none_or(|known| relaxes && cost < known) {
                *known = Some(cost);
                queue.push_back((made.to, cost));
            }
        }
    }
    Outcome::Moves(maze.goal().and_then(|goal| costs[grid.index(goal)]))
}
