//! The place where a wrong search parts from the right one.

use jumpmaze::Heading;
use jumpmaze::Maze;
use jumpmaze::Move;
use jumpmaze::Position;
use jumpmaze::Question;
use jumpmaze::Route;
use jumpmaze::Solver;
use jumpmaze::State;
use jumpmaze::search;

use super::flaw::Flaw;
use super::flaw::Marks;
use super::flaw::Search;
use super::flaw::Walk;
use super::marks::Searcher;
use super::moves::Landings;
use super::moves::WrongMoves;
use super::predict::WrongProgram;
use crate::contest::problem::Input;

#[derive(Clone, Debug, PartialEq)]
pub enum Parting {
    /// Move `number` of a shortest route is not made, or ends elsewhere.
    NotMade {
        number: usize,
        right: Move,
        instead: Option<Position>,
    },
    /// Its arrival is thrown away; with the arrival that had marked that cell, and after how many moves.
    ThrownAway {
        number: usize,
        right: Move,
        marked_by: Option<(Heading, u64)>,
    },
    /// The program's route has this move, which is none.
    Illegal {
        number: usize,
        from: Position,
        heading: Heading,
        to: Position,
    },
}

impl WrongProgram {
    /// `None` if its mistake is not in one move.
    pub fn parting(&self, input: &Input, case: usize) -> Option<Parting> {
        let is_in_a_move = |flaw: &Flaw| match flaw {
            Flaw::Rules(_) | Flaw::Turn(_) | Flaw::Move(..) => true,
            // These marks are those of the cell that is arrived at.
            Flaw::Search(Search { walk, marks, .. }) => {
                *walk == Walk::Queue
                    && matches!(
                        marks,
                        Marks::Cell
                            | Marks::Shared(..)
                            | Marks::PreviousHeading
                            | Marks::TestNewSetPrevious
                    )
            }
            Flaw::Read(_) | Flaw::ThrowsCount { .. } | Flaw::Cases(_) | Flaw::Answer(_) => false,
        };
        let maze = &input.cases[case];
        if !self.flaws().iter().all(is_in_a_move) || maze.rules().question == Question::CountRoutes
        {
            return None;
        }
        let believed = self.believed(input, case).ok()?;
        let landings = Landings::new(&believed);
        let moves = WrongMoves {
            maze: &believed,
            landings: &landings,
            flaws: self.flaws(),
        };

        let right = Solver::new().route(maze);
        let right_length = right
            .as_ref()
            .map_or(usize::MAX, |route| route.moves().len());
        match search::shortest_route(&moves) {
            Some(own) if own.len() - 1 < right_length => first_illegal(maze, &own),
            _ => first_not_made(&moves, right.as_ref()?)
                .or_else(|| self.first_thrown_away(&moves, right.as_ref()?)),
        }
    }

    fn first_thrown_away(&self, moves: &WrongMoves, route: &Route) -> Option<Parting> {
        let search: Search = self.flaws().iter().find_map(|flaw| match flaw {
            Flaw::Search(search) => Some(*search),
            _ => None,
        })?;
        let mut kept = Vec::new();
        Searcher::new(moves, self.order(), search).run(|state, moves| kept.push((state, moves)));

        // The last arrival on the route that the search has in time; the next one is the loss.
        let is_kept = |(number, made): &(u64, &Move)| {
            kept.contains(&(State::new(made.to, Some(made.heading)), *number))
        };
        let lost = (1..)
            .zip(route.moves())
            .filter(is_kept)
            .last()
            .map_or(0, |(number, _)| number as usize);
        let right = route.moves().get(lost)?.clone();
        let earlier = kept
            .iter()
            .find(|(state, moves)| state.position() == right.to && *moves <= lost as u64 + 1);
        Some(Parting::ThrownAway {
            number: lost + 1,
            marked_by: earlier.and_then(|(state, moves)| Some((state.heading()?, *moves))),
            right,
        })
    }
}

fn first_illegal(maze: &Maze, route: &[State]) -> Option<Parting> {
    (1..).zip(route.windows(2)).find_map(|(number, pair)| {
        let (from, to) = (pair[0].position(), pair[1].position());
        let heading = pair[1].heading()?;
        let is_allowed = maze
            .rules()
            .headings_after(pair[0].heading())
            .contains(heading);
        let is_legal = is_allowed && maze.landing(from, heading) == Some(to);
        (!is_legal).then_some(Parting::Illegal {
            number,
            from,
            heading,
            to,
        })
    })
}

fn first_not_made(moves: &WrongMoves, route: &Route) -> Option<Parting> {
    let mut last = None;
    for (number, made) in (1..).zip(route.moves()) {
        let is_allowed = moves.headings_after(last).contains(made.heading);
        let instead = moves
            .next(made.from, made.heading)
            .filter(|_| is_allowed)
            .map(State::position);
        if instead != Some(made.to) {
            return Some(Parting::NotMade {
                number,
                right: made.clone(),
                instead,
            });
        }
        last = Some(made.heading);
    }
    None
}
