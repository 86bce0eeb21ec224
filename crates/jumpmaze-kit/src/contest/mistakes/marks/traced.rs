//! The same searches, with every step written down. Tests hold each to the answer of its twin.

use std::collections::HashMap;
use std::collections::VecDeque;

use jumpmaze::Heading;
use jumpmaze::Maze;
use jumpmaze::State;
use jumpmaze::search::StateSpace;

use super::super::flaw::Break;
use super::super::flaw::Walk;
use super::super::trace::Action;
use super::super::trace::Fate;
use super::super::trace::MOST_STEPS;
use super::super::trace::Step;
use super::super::trace::Trace;
use super::Searcher;

/// A search that sets the wrong marks may never end. No other takes up a cell so often.
const MOST_STEPS_A_CELL: usize = 80;

impl Searcher<'_> {
    pub fn traced(mut self, most_steps: usize) -> Trace {
        let maze = self.moves.maze;
        let walk = self.search.walk;
        let mut trace = Trace::begin(maze);
        trace.is_depth_first = matches!(
            walk,
            Walk::Stack | Walk::Recursion | Walk::RecursionKeepingBest
        );
        self.mark_start(maze.start_state());
        let mut pending = VecDeque::from([0]);
        // What the program has written down as each state's distance, where it keeps a table.
        let mut written = HashMap::new();

        loop {
            let next = if trace.is_depth_first {
                pending.pop_back()
            } else {
                pending.pop_front()
            };
            let Some(taken) = next else { break };
            if walk == Walk::EndingEarly && taken > 0 && pending.is_empty() {
                break;
            }
            if trace.steps.len() == most_steps.min(maze.grid().cell_count() * MOST_STEPS_A_CELL) {
                trace.is_cut_short = true;
                break;
            }
            let state = trace.arrivals[taken].state;
            if let Some(&overwritten) = written.get(&self.table_index(state)) {
                trace.arrivals[taken].moves = overwritten;
            }
            let moves = trace.arrivals[taken].moves;
            let action = if maze.is_goal(state) {
                let best = trace.found.map(|best| trace.arrivals[best].moves);
                if best.is_none_or(|best| moves < best) {
                    trace.found = Some(taken);
                }
                Action::FindsGoal
            } else if self.marks_on_leaving() && moves > 0 && self.mark(state) {
                Action::Skips
            } else {
                Action::Tries(self.tries(&mut trace, taken))
            };
            let step = Step { taken, action };
            for place in step.kept() {
                if walk == Walk::Overwriting {
                    written.insert(self.table_index(trace.arrivals[place].state), moves + 1);
                }
                pending.push_back(place);
            }
            trace.steps.push(step);
            if trace.found.is_some() && walk != Walk::RecursionKeepingBest {
                break;
            }
        }
        trace
    }

    fn tries(&mut self, trace: &mut Trace, taken: usize) -> Vec<(Heading, Fate)> {
        let state = trace.arrivals[taken].state;
        let moves = trace.arrivals[taken].moves + 1;
        let mut kept = Vec::new();
        self.expand(state, &mut kept);
        let allowed = self.moves.headings_after(state.heading());
        let mut has_left_loop = false;
        let mut tries = Vec::new();
        for &heading in self.order {
            if has_left_loop {
                tries.push((heading, Fate::NotTried));
                continue;
            }
            let (fate, met) = match self.moves.next(state.position(), heading) {
                _ if !allowed.contains(heading) => (Fate::TurnForbidden, Break::AtForbiddenTurn),
                None => (Fate::NoMove, Break::AtEdge),
                Some(arrival) if kept.contains(&arrival) => {
                    (trace.keep(arrival, moves, taken), Break::AfterOneMove)
                }
                Some(arrival) => (Fate::ThrownAway(arrival.position()), Break::AtMark),
            };
            has_left_loop = self.search.walk == Walk::Breaking(met);
            // A heading that the program does not have is no forbidden turn.
            if self.moves.maze.rules().headings.contains(heading) {
                tries.push((heading, fate));
            }
        }
        tries
    }
}

/// A queue of cells in which each throw costs a move.
pub fn traced_counting_throws(maze: &Maze, order: &[Heading], relaxes: bool) -> Trace {
    let mut trace = Trace::begin(maze);
    let mut cheapest = HashMap::from([(maze.start(), 0)]);
    let mut taken = 0;
    while taken < trace.arrivals.len().min(MOST_STEPS) {
        let arrival = trace.arrivals[taken];
        let mut tries = Vec::new();
        for &heading in order {
            let Some(made) = maze.make_move(arrival.state.position(), heading) else {
                tries.push((heading, Fate::NoMove));
                continue;
            };
            let cost = arrival.moves + 1 + made.flights.len() as u64;
            let known = cheapest.get(&made.to).map(|&at| trace.arrivals[at].moves);
            if known.is_none_or(|known| relaxes && cost < known) {
                cheapest.insert(made.to, trace.arrivals.len());
                let state = State::new(made.to, Some(heading));
                tries.push((heading, trace.keep(state, cost, taken)));
            } else {
                tries.push((heading, Fate::ThrownAway(made.to)));
            }
        }
        let action = Action::Tries(tries);
        trace.steps.push(Step { taken, action });
        taken += 1;
    }
    trace.is_cut_short = taken < trace.arrivals.len();
    trace.found = maze.goal().and_then(|goal| cheapest.get(&goal).copied());
    trace
}
