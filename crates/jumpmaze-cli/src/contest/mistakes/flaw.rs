//! One form of a mistake, as the output that it leads to.

use std::sync::Arc;

use jumpmaze::{Answer, Cell, Grid, Heading, Maze, Position, Question, Rules, Solver, search};

use super::searches::{self, Marks, Outcome, Walk};
use crate::contest::{Input, has_no_route, has_odd_spring};
use crate::program::words;

pub enum Flaw {
    /// A right search of other rules.
    Rules(Arc<Rules>),
    Search {
        walk: Walk,
        marks: Marks,
        start_is_marked: bool,
    },
    /// The numbers are poured into a grid of the other shape.
    HeaderSwapped,
    /// The cells are where they belong, but each coordinate has the other's bound.
    BoundsSwapped,
    Clamped,
    NoChains,
    /// Whether a cheaper way to a cell replaces the first.
    ThrowsCount {
        relaxes: bool,
    },
    FiresInFlight,
    StaleSprings,
    /// Sure only that a program fails, which is enough to choose a test and too little to name it.
    StaleMarks,
    /// Any state left over, known only by its effect.
    StaleAnything,
    FirstCaseOnly,
    StopsAfterNoRoute,
    WrongWord,
    CountsCells,
    Count32Bits {
        signed: bool,
    },
    ShortestOnly,
}

/// What a wrong program does on an input.
#[derive(PartialEq)]
pub enum Prediction {
    /// These words. `or_crashes` where a stricter language would stop instead.
    Prints { words: String, or_crashes: bool },
    /// The right numbers, and something else for each case with no route.
    OtherWord,
    /// The first answer right, and any others.
    FirstRight,
    /// Anything but the right output.
    Fails,
    /// It depends on what the catalogue does not know, such as the size of an array.
    Unknown,
}

impl Prediction {
    pub fn is_wrong(&self, input: &Input) -> bool {
        match self {
            Self::Prints { words, .. } => *words != input.expected(),
            Self::OtherWord | Self::Fails => true,
            Self::FirstRight | Self::Unknown => false,
        }
    }

    /// Whether a program may have done this; `printed` is `None` if it did not run to its end.
    pub fn allows(&self, input: &Input, printed: Option<&str>) -> bool {
        let is_right = printed == Some(&input.expected());
        let printed_words = || printed.unwrap_or_default().split(' ');
        match self {
            Self::Prints { words, or_crashes } => {
                printed.map_or(*or_crashes, |printed| printed == words)
            }
            Self::OtherWord if input.cases.len() == 1 => printed.is_some() && !is_right,
            Self::OtherWord => {
                let mut rest = printed_words();
                let mut numbers = input
                    .answers
                    .iter()
                    .filter(|answer| matches!(answer, Answer::Moves(_)));
                printed.is_some()
                    && !is_right
                    && numbers.all(|number| rest.any(|word| word == number.to_string()))
            }
            Self::FirstRight => {
                printed.is_none()
                    || printed_words().next() == Some(&input.answers[0].to_string())
                        && printed_words().count() == input.cases.len()
            }
            Self::Fails => !is_right,
            Self::Unknown => true,
        }
    }
}

impl Flaw {
    pub fn depends_on_order(&self) -> bool {
        matches!(
            self,
            Self::Search { .. } | Self::ThrowsCount { relaxes: false }
        )
    }

    /// Whether it says enough for a test to be sure of catching it.
    pub fn is_definite(&self) -> bool {
        !matches!(self, Self::StaleAnything)
    }

    pub fn predict(&self, input: &Input, order: &[Heading]) -> Prediction {
        let mut printed = Vec::new();
        for (number, (maze, right)) in input.cases.iter().zip(&input.answers).enumerate() {
            printed.push(match self {
                Self::FirstCaseOnly if number > 0 => break,
                Self::StopsAfterNoRoute
                    if number > 0 && has_no_route(&input.answers[number - 1]) =>
                {
                    break;
                }
                Self::StaleAnything if number > 0 => return Prediction::FirstRight,
                Self::WrongWord if matches!(right, Answer::NoRoute(_)) => {
                    return Prediction::OtherWord;
                }
                _ => match self.on_case(&input.cases[..number], maze, right, order) {
                    Outcome::Moves(Some(moves)) => moves.to_string(),
                    Outcome::Moves(None) => maze.rules().no_route.clone(),
                    Outcome::Word(word) => word,
                    Outcome::Fails => return Prediction::Fails,
                    Outcome::Unknown => return Prediction::Unknown,
                },
            });
        }
        let is_square = |maze: &Maze| maze.grid().rows() == maze.grid().cols();
        let or_crashes = matches!(self, Self::HeaderSwapped | Self::BoundsSwapped)
            && !input.cases.iter().all(is_square);
        Prediction::Prints {
            words: words(&printed.join(" ")),
            or_crashes,
        }
    }

    fn on_case(&self, earlier: &[Maze], maze: &Maze, right: &Answer, order: &[Heading]) -> Outcome {
        let grid = maze.grid();
        match (self, right) {
            (Self::Rules(rules), _) => solved(with_grid(maze, Arc::clone(rules), grid.clone())),
            (
                &Self::Search {
                    walk,
                    marks,
                    start_is_marked,
                },
                _,
            ) => searches::with_marks(maze, order, walk, marks, start_is_marked),
            (Self::HeaderSwapped, _) => {
                let cells: Vec<Cell> = grid.positions().map(|at| grid.cell(at)).collect();
                solved(
                    Maze::new(
                        maze.rules().clone(),
                        swapped(grid, |at| cells[at.row * grid.rows() + at.col]),
                    )
                    .ok(),
                )
            }
            (Self::BoundsSwapped, _) => bounds_swapped(maze, right),
            (Self::Clamped, _) => {
                searches::with_landing(maze, |from, heading| searches::clamped(maze, from, heading))
            }
            (Self::NoChains, _) => searches::with_landing(maze, |from, heading| {
                searches::unchained(maze, from, heading)
            }),
            (Self::FiresInFlight, _) => searches::with_landing(maze, |from, heading| {
                searches::fired_in_flight(maze, from, heading)
            }),
            (&Self::ThrowsCount { relaxes }, _) => searches::counting_throws(maze, order, relaxes),
            (Self::StaleSprings, _) => stale_springs(earlier, maze),
            (Self::StaleMarks, _) => stale_marks(earlier, maze, right),
            (Self::CountsCells, Answer::Moves(moves)) => Outcome::Moves(Some(moves + 1)),
            (&Self::Count32Bits { signed }, Answer::Routes(count)) => match count.to_u64() {
                Some(count) if signed => Outcome::Word((count as i32).to_string()),
                Some(count) => Outcome::Word((count as u32).to_string()),
                None => Outcome::Fails,
            },
            (Self::ShortestOnly, _) => {
                Outcome::Word(search::count_shortest_routes(maze).to_string())
            }
            _ => Outcome::Word(right.to_string()),
        }
    }
}

fn with_grid(maze: &Maze, rules: impl Into<Arc<Rules>>, grid: Grid) -> Option<Maze> {
    Maze::with_ends(rules, grid, maze.start(), maze.goal()?).ok()
}

fn solved(maze: Option<Maze>) -> Outcome {
    maze.map_or(Outcome::Unknown, |maze| {
        Outcome::Word(Solver::new().answer(&maze).to_string())
    })
}

fn swapped(grid: &Grid, cell: impl Fn(Position) -> Cell) -> Grid {
    let mut swapped = Grid::new(grid.cols(), grid.rows()).expect("it has as many cells");
    swapped.positions().for_each(|at| swapped.set(at, cell(at)));
    swapped
}

fn bounds_swapped(maze: &Maze, right: &Answer) -> Outcome {
    let grid = maze.grid();
    let other = swapped(grid, |at| {
        if grid.contains(at) {
            grid.cell(at)
        } else {
            Cell::Number(0)
        }
    });
    if maze.rules().movement == jumpmaze::Movement::Number {
        return solved(Maze::new(maze.rules().clone(), other).ok());
    }
    let holds_goal = maze.goal().is_some_and(|goal| other.contains(goal));
    let holds_springs = grid
        .positions()
        .all(|at| other.contains(at) || grid.cell(at) == Cell::Number(0));
    match with_grid(maze, maze.rules().clone(), other) {
        Some(other) if holds_springs && !has_odd_spring(&other) => solved(Some(other)),
        _ if !holds_goal
            && matches!(right, Answer::Moves(_))
            && maze.start().row.max(maze.start().col) < grid.rows().min(grid.cols()) =>
        {
            Outcome::Fails
        }
        _ => Outcome::Unknown,
    }
}

/// Programs differ on a spring that the statement rules out, so with one nothing can be said.
fn stale_springs(earlier: &[Maze], maze: &Maze) -> Outcome {
    let mut grid = maze.grid().clone();
    for case in earlier.iter().chain([maze]).map(Maze::grid) {
        for at in case
            .positions()
            .filter(|&at| maze.grid().contains(at) && case.cell(at) != Cell::Number(0))
        {
            grid.set(at, case.cell(at));
        }
    }
    solved(with_grid(maze, maze.rules().clone(), grid).filter(|stale| !has_odd_spring(stale)))
}

/// A goal that the first case surely marked is never found again; a count kept from it is reused.
fn stale_marks(earlier: &[Maze], maze: &Maze, right: &Answer) -> Outcome {
    let Some(first) = earlier.first() else {
        return Outcome::Word(right.to_string());
    };
    let mut solver = Solver::new();
    if maze.rules().question == Question::CountRoutes {
        let is_sure = first.grid().rows() == maze.grid().rows()
            && solver.answer(first) != *right
            && solver.fewest_moves(first).is_some();
        return if is_sure {
            Outcome::Fails
        } else {
            Outcome::Unknown
        };
    }
    let searched = solver.fewest_moves(first).unwrap_or(u64::MAX);
    let distance = maze
        .goal()
        .filter(|&goal| first.grid().contains(goal))
        .and_then(|goal| solver.distances(first)[first.grid().index(goal)]);
    let is_sure = matches!(right, Answer::Moves(2..))
        && distance.is_some_and(|distance| u64::from(distance) < searched);
    if is_sure {
        Outcome::Fails
    } else {
        Outcome::Unknown
    }
}
