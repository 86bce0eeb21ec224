//! The right search, perhaps with a wrong one beside it: in step, and with the place where they part.

use std::collections::HashMap;

use jumpmaze::Heading;
use jumpmaze::Maze;
use jumpmaze::Position;
use jumpmaze::Question;
use jumpmaze::Solver;
use jumpmaze::State;

use super::flaw::CaseFlaw;
use super::flaw::Flaw;
use super::flaw::Marks;
use super::flaw::Search;
use super::flaw::Walk;
use super::marks::Searcher;
use super::marks::traced::traced_counting_throws;
use super::moves::Landings;
use super::moves::WrongMoves;
use super::predict::Prepared;
use super::predict::WrongProgram;
use super::prediction::Prediction;
use super::trace::Arrival;
use super::trace::Fate;
use super::trace::MOST_STEPS;
use super::trace::Trace;
use crate::contest::problem::Input;

/// How many steps each search has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub right: usize,
    pub wrong: usize,
}

/// What goes wrong where two searches part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difference {
    /// The route needs this arrival, and the wrong search takes it to be marked.
    ThrownAway(State),
    NotMade(Position, State),
    LandsElsewhere {
        from: Position,
        right: State,
        instead: Position,
    },
    /// The wrong search makes this move, which is none.
    Illegal(Position, State),
    Miscounted {
        state: State,
        right: u64,
        counted: u64,
    },
    /// The wrong search takes up its newest state, and not its oldest.
    DepthFirst,
    /// They take up or keep other states, though no one move is to blame.
    OtherStates,
    /// The wrong search ends while the right one goes on.
    EndsEarly,
    OtherMaze,
    CaseSkipped,
    OnlyOutput,
}

impl Difference {
    /// The arrival to point at on the right search's board, and the one on the wrong search's.
    pub fn arrivals(self) -> [Option<State>; 2] {
        match self {
            Self::ThrownAway(state) | Self::Miscounted { state, .. } => [Some(state); 2],
            Self::NotMade(_, state) => [Some(state), None],
            Self::Illegal(_, state) => [None, Some(state)],
            Self::LandsElsewhere { right, instead, .. } => {
                [Some(right), Some(State::new(instead, right.heading()))]
            }
            Self::DepthFirst
            | Self::OtherStates
            | Self::EndsEarly
            | Self::OtherMaze
            | Self::CaseSkipped
            | Self::OnlyOutput => [None; 2],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub trace: Trace,
    /// Its output for this case; `None` if that is wrong in some way that is not known.
    pub prints: Option<String>,
}

#[derive(Clone, Debug)]
pub struct WrongRun {
    pub run: Run,
    /// The place of the frame in which it parts from the right search.
    pub parts_at: usize,
    pub difference: Difference,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub right: Run,
    pub wrong: Option<WrongRun>,
    /// The first comes before any step. The last repeats the one before it, to show the routes.
    pub frames: Vec<Frame>,
}

impl Comparison {
    /// The right search alone, which tries the headings clockwise from north.
    pub fn of_right(maze: &Maze, most_steps: usize) -> Self {
        let right = right_run(maze, &Heading::ALL, most_steps);
        let steps = right.trace.steps.len();
        let frames = (0..=steps).chain([steps]);
        Self {
            frames: frames.map(|right| Frame { right, wrong: 0 }).collect(),
            right,
            wrong: None,
        }
    }

    /// On the first case that the program gets wrong. `None` if there is none, if routes are
    /// counted and not searched for, or if it is not known what the program's search does.
    pub fn of_wrong(program: &WrongProgram, input: &Input) -> Option<Self> {
        let counts: Vec<usize> = (1..=input.cases.len()).collect();
        let first_failed =
            counts.partition_point(|&count| !program.fails(&first_cases(input, count)));
        let input = first_cases(input, *counts.get(first_failed)?);
        let maze = input.cases.last()?;
        if maze.rules().question == Question::CountRoutes {
            return None;
        }
        let right = right_run(maze, program.order(), MOST_STEPS);
        let run = wrong_run(program, &input)?;
        let frames = in_step(&right.trace, &run.trace);
        let pair = Pair {
            right: &right.trace,
            wrong: &run.trace,
            frames: &frames,
        };
        let (parts_at, difference) = pair.parting();
        let wrong = Some(WrongRun {
            run,
            parts_at,
            difference,
        });
        Some(Self {
            right,
            wrong,
            frames,
        })
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        let wrong = self.wrong.as_ref().map(|wrong| &wrong.run);
        [&self.right].into_iter().chain(wrong)
    }

    /// The place of the frame that says most alone: where the searches part, or else where the
    /// goal is first put in the queue.
    pub fn telling_frame(&self) -> usize {
        if let Some(wrong) = &self.wrong {
            return wrong.parts_at;
        }
        let trace = &self.right.trace;
        let mut steps = trace.steps.iter();
        let finding = steps.position(|step| step.kept().any(|kept| Some(kept) == trace.found));
        finding.map_or(self.frames.len() - 1, |step| step + 1)
    }
}

fn first_cases(input: &Input, count: usize) -> Input {
    Input {
        cases: input.cases[..count].to_vec(),
        answers: input.answers[..count].to_vec(),
    }
}

fn right_run(maze: &Maze, order: &[Heading], most_steps: usize) -> Run {
    Run {
        trace: traced(maze, &[], order, most_steps),
        prints: Some(Solver::new().answer(maze).to_string()),
    }
}

/// Of the input's last case, where all before it are answered rightly.
fn wrong_run(program: &WrongProgram, input: &Input) -> Option<Run> {
    let case = input.cases.len() - 1;
    let believed = program.believed(input, case).ok()?;
    let prints = match program.predict(&Prepared::new(input)) {
        Prediction::Prints { words, .. } => {
            let before = first_cases(input, case).expected();
            Some(words.strip_prefix(&before)?.trim().to_owned())
        }
        _ => None,
    };
    let may_stop = program.has(Flaw::Cases(CaseFlaw::FirstCaseOnly))
        || program.has(Flaw::Cases(CaseFlaw::StopsAfterNoRoute));
    let trace = if may_stop && prints.as_deref() == Some("") {
        Trace::begin(&believed)
    } else {
        traced(&believed, program.flaws(), program.order(), MOST_STEPS)
    };
    Some(Run { trace, prints })
}

fn traced(maze: &Maze, flaws: &[Flaw], order: &[Heading], most_steps: usize) -> Trace {
    let right_search = Search {
        walk: Walk::Queue,
        marks: Marks::NewHeading,
        // Where the first move has fewer choices, coming back to the start is something new.
        start_is_marked: maze.rules().headings_after(None) == maze.rules().headings,
    };
    let mut search = right_search;
    for flaw in flaws {
        match *flaw {
            Flaw::Search(wrong) => search = wrong,
            Flaw::ThrowsCount { relaxes } => return traced_counting_throws(maze, order, relaxes),
            _ => {}
        }
    }
    let mut order = order.to_vec();
    if search == right_search {
        // A program with the wrong rules may have headings that the problem lacks.
        let headings = maze.rules().headings.iter();
        let others: Vec<Heading> = headings.filter(|each| !order.contains(each)).collect();
        order.extend(others);
    }
    let moves = WrongMoves {
        maze,
        landings: &Landings::new(maze),
        flaws,
    };
    Searcher::new(&moves, &order, search).traced(most_steps)
}

/// What makes an arrival of one search the same as one of another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Identity {
    state: State,
    moves: u64,
}

impl Identity {
    fn of(arrival: Arrival, maze: &Maze) -> Self {
        let heading = arrival.state.heading();
        let heading = heading.filter(|_| maze.rules().remembers_heading());
        Self {
            state: State::new(arrival.state.position(), heading),
            moves: arrival.moves,
        }
    }
}

/// Frames in which both searches take up the same state wherever they can. One waits while the
/// other takes up a state that it will never have.
fn in_step(right: &Trace, wrong: &Trace) -> Vec<Frame> {
    let taken_by = |trace: &Trace| -> Vec<Identity> {
        let taken = trace.steps.iter().map(|step| trace.arrivals[step.taken]);
        taken.map(|each| Identity::of(each, &right.maze)).collect()
    };
    let last_steps = |taken: &[Identity]| -> HashMap<Identity, usize> {
        taken.iter().copied().zip(0..).collect()
    };
    let by_right = taken_by(right);
    let by_wrong = taken_by(wrong);
    let last_in_right = last_steps(&by_right);
    let last_in_wrong = last_steps(&by_wrong);

    let mut frame = Frame::default();
    let mut frames = vec![frame];
    loop {
        match (by_right.get(frame.right), by_wrong.get(frame.wrong)) {
            (None, None) => break,
            (Some(_), None) => frame.right += 1,
            (None, Some(_)) => frame.wrong += 1,
            (Some(rights), Some(wrongs)) => {
                let wrong_will_follow = last_in_wrong.get(rights) >= Some(&frame.wrong);
                let right_will_follow = last_in_right.get(wrongs) >= Some(&frame.right);
                let is_in_step = wrong_will_follow == right_will_follow || wrong.is_depth_first;
                frame.right += usize::from(is_in_step || right_will_follow);
                frame.wrong += usize::from(is_in_step || wrong_will_follow);
            }
        }
        frames.push(frame);
    }
    frames.push(frame);
    frames
}

struct Pair<'t> {
    right: &'t Trace,
    wrong: &'t Trace,
    frames: &'t [Frame],
}

impl Pair<'_> {
    /// Two searches often differ harmlessly first, so a difference on a route is preferred.
    fn parting(&self) -> (usize, Difference) {
        let (real, believed) = (&self.right.maze, &self.wrong.maze);
        if self.wrong.steps.is_empty() {
            return (0, Difference::CaseSkipped);
        }
        if real.grid() != believed.grid()
            || real.start() != believed.start()
            || real.goal() != believed.goal()
        {
            return (0, Difference::OtherMaze);
        }
        let length = |trace: &Trace| trace.found.map_or(u64::MAX, |at| trace.arrivals[at].moves);
        if length(self.right) == length(self.wrong) {
            return (self.frames.len() - 1, Difference::OnlyOutput);
        }
        let on_route = if length(self.right) < length(self.wrong) {
            self.lost_move()
        } else {
            self.illegal_move()
        };
        on_route.unwrap_or_else(|| self.first_difference())
    }

    fn identity(&self, trace: &Trace, place: usize) -> Identity {
        Identity::of(trace.arrivals[place], &self.right.maze)
    }

    /// The arrival on one search's route that follows the last which the other search has too.
    fn first_unshared(&self, trace: &Trace, other: &Trace) -> Option<Arrival> {
        let is_shared = |&place: &usize| {
            let identity = self.identity(trace, place);
            (0..other.arrivals.len()).any(|place| self.identity(other, place) == identity)
        };
        let route = trace.route();
        let last_shared = route.iter().rposition(is_shared)?;
        Some(trace.arrivals[*route.get(last_shared + 1)?])
    }

    /// The frame in which the wrong search takes up this arrival, and the step that it takes.
    fn wrong_step_from(&self, identity: Identity) -> Option<(usize, usize)> {
        let mut steps = self.wrong.steps.iter();
        let step = steps.position(|step| self.identity(self.wrong, step.taken) == identity)?;
        let frame = self.frames.iter().position(|frame| frame.wrong > step)?;
        Some((frame, step))
    }

    fn lost_move(&self) -> Option<(usize, Difference)> {
        let lost = self.first_unshared(self.right, self.wrong)?;
        let before = self.identity(self.right, lost.from?);
        let (frame, step) = self.wrong_step_from(before)?;
        let from = before.state.position();
        let mut tries = self.wrong.steps[step].tries().iter();
        let tried = tries.find(|(heading, _)| Some(*heading) == lost.state.heading());
        let landing = match tried {
            Some(&(_, Fate::Kept(place))) => self.wrong.arrivals[place].state.position(),
            Some(&(_, Fate::ThrownAway(at))) => at,
            _ => return Some((frame, Difference::NotMade(from, lost.state))),
        };
        let difference = match tried {
            _ if landing != lost.state.position() => Difference::LandsElsewhere {
                from,
                right: lost.state,
                instead: landing,
            },
            Some(&(_, Fate::Kept(place))) => Difference::Miscounted {
                state: lost.state,
                right: lost.moves,
                counted: self.wrong.arrivals[place].moves,
            },
            _ => Difference::ThrownAway(lost.state),
        };
        Some((frame, difference))
    }

    fn illegal_move(&self) -> Option<(usize, Difference)> {
        let maze = &self.right.maze;
        self.wrong.route().windows(2).find_map(|pair| {
            let before = self.wrong.arrivals[pair[0]].state;
            let after = self.wrong.arrivals[pair[1]].state;
            let from = before.position();
            let mut legal = maze.legal_moves(before);
            let difference = match legal.find(|made| Some(made.heading) == after.heading()) {
                Some(made) if made.to == after.position() => return None,
                Some(made) => Difference::LandsElsewhere {
                    from,
                    right: made.state_after(),
                    instead: after.position(),
                },
                None => Difference::Illegal(from, after),
            };
            let (frame, _) = self.wrong_step_from(self.identity(self.wrong, pair[0]))?;
            Some((frame, difference))
        })
    }

    fn takes_out_of_turn(&self, step: usize) -> bool {
        let oldest = self.wrong.queue_after(step).into_iter().min();
        self.wrong.steps.get(step).map(|step| step.taken) != oldest
    }

    fn first_difference(&self) -> (usize, Difference) {
        let states = |trace: &Trace, step: usize| -> Option<Vec<Identity>> {
            let step = trace.steps.get(step)?;
            let places = [step.taken].into_iter().chain(step.kept());
            Some(places.map(|place| self.identity(trace, place)).collect())
        };
        let steps = self.right.steps.len().max(self.wrong.steps.len());
        let differs = |&step: &usize| states(self.right, step) != states(self.wrong, step);
        match (0..steps).find(differs) {
            Some(step) if step == self.wrong.steps.len() => (step + 1, Difference::EndsEarly),
            Some(step) if self.takes_out_of_turn(step) => (step + 1, Difference::DepthFirst),
            Some(step) => (step + 1, Difference::OtherStates),
            None => (self.frames.len() - 1, Difference::OnlyOutput),
        }
    }
}
