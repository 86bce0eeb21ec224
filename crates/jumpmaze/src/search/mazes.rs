//! A maze as a space of states, directly or through its table of moves.

use super::space::StateSpace;
use crate::heading::Heading;
use crate::maze::Maze;
use crate::maze::move_table::MoveTable;
use crate::maze::state::State;
use crate::position::Position;

impl StateSpace for Maze {
    type State = State;

    fn start_state(&self) -> State {
        State::new(self.start(), None)
    }

    #[inline]
    fn is_goal(&self, state: State) -> bool {
        self.finishes_at(state.position())
    }

    #[inline]
    fn moves(&self, state: State, visit: impl FnMut(State)) {
        visit_moves(self, state, |at, heading| self.landing(at, heading), visit);
    }

    fn state_count(&self) -> usize {
        self.grid().cell_count() * self.layers + 1
    }

    #[inline]
    fn state_index(&self, state: State) -> usize {
        let cell = self.grid().index(state.position());
        match state.heading() {
            Some(heading) => cell * self.layers + (heading as usize & (self.layers - 1)),
            // Coming back to the start is the same state only if it offers the same moves.
            None if self.layers == 1 && self.rules().opens_freely() => cell,
            None => self.state_count() - 1,
        }
    }
}

impl StateSpace for MoveTable<'_> {
    type State = State;

    fn start_state(&self) -> State {
        self.maze.start_state()
    }

    #[inline]
    fn is_goal(&self, state: State) -> bool {
        self.maze.is_goal(state)
    }

    #[inline]
    fn moves(&self, state: State, visit: impl FnMut(State)) {
        visit_moves(
            self.maze,
            state,
            |at, heading| self.landing(at, heading),
            visit,
        );
    }

    fn state_count(&self) -> usize {
        self.maze.state_count()
    }

    #[inline]
    fn state_index(&self, state: State) -> usize {
        self.maze.state_index(state)
    }
}

#[inline]
fn visit_moves(
    maze: &Maze,
    from: State,
    landing: impl Fn(Position, Heading) -> Option<Position>,
    mut visit: impl FnMut(State),
) {
    for heading in maze.rules().headings_after(from.heading()).iter() {
        if let Some(to) = landing(from.position(), heading) {
            visit(State::new(to, Some(heading)));
        }
    }
}
