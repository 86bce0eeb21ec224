//! From what a search finds to what a judge expects.

use std::fmt;

use crate::maze::Maze;
use crate::rules::Question;
use crate::rules::output::Plus;
use crate::search::Count;

/// The answer to the [question](Question) that a maze's rules ask. It displays as a judge
/// expects it, but for the case's [label](crate::Output::label).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The fewest moves; or any other distance that is asked for, with what the rules add to it.
    Moves(u64),
    /// That number, and the sentence that holds it.
    Sentence(u64, String),
    /// A line for each row, with no newline after the last.
    Table(String),
    /// There is a route, and no more is asked; this is the rules' word for that.
    Route(String),
    /// There is no route; this is the rules' word for that.
    NoRoute(String),
    /// The number of routes, which may be 0.
    Routes(Count),
    /// A route can go round a loop, so there is no end to their number.
    InfiniteRoutes,
}

impl Answer {
    /// The distance that it gives, if it gives just one.
    pub fn distance(&self) -> Option<u64> {
        match *self {
            Self::Moves(number) | Self::Sentence(number, _) => Some(number),
            _ => None,
        }
    }

    /// For a maze whose cheapest route, or farthest cell, has this cost.
    pub fn of_cost(maze: &Maze, cost: Option<u64>) -> Self {
        let rules = maze.rules();
        let Some(cost) = cost else {
            return Self::NoRoute(rules.no_route.clone());
        };
        let number = cost.saturating_add_signed(maze.added_to_cost());
        match rules.output.sentence.as_str() {
            _ if rules.question == Question::HasRoute => Self::Route(rules.has_route.clone()),
            "" => Self::Moves(number),
            _ => Self::Sentence(number, rules.output.worded(number)),
        }
    }

    /// For a maze with no goal, whose cells have these distances, row by row.
    pub fn of_distances(maze: &Maze, distances: &[Option<u64>]) -> Self {
        let (rules, grid) = (maze.rules(), maze.grid());
        let cells = grid.positions().zip(distances);
        if rules.question != Question::Table {
            let mut open =
                cells.filter(|&(at, distance)| distance.is_some() || !grid.cell(at).is_closed());
            return Self::of_cost(
                maze,
                open.try_fold(0, |most, (_, &distance)| Some(distance?.max(most))),
            );
        }
        let added = maze.added_to_cost();
        let (mut table, mut digits) = (String::new(), itoa::Buffer::new());
        for (at, distance) in cells {
            table.push(if at.col == 0 { '\n' } else { ' ' });
            match distance {
                Some(distance) => table += digits.format(distance.saturating_add_signed(added)),
                None if grid.cell(at).is_closed() && !rules.output.at_wall.is_empty() => {
                    table += &rules.output.at_wall
                }
                None => table += &rules.no_route,
            }
        }
        table.remove(0);
        Self::Table(table)
    }
}

impl Maze {
    /// What an answer adds to the cost of a route.
    pub fn added_to_cost(&self) -> i64 {
        match self.rules().output.plus {
            Plus::Constant(constant) => constant.into(),
            Plus::StartCost => self.terrain(self.start()).cost.unwrap_or(1).into(),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(moves) => moves.fmt(f),
            Self::Route(text)
            | Self::NoRoute(text)
            | Self::Sentence(_, text)
            | Self::Table(text) => f.pad(text),
            Self::Routes(count) => count.fmt(f),
            Self::InfiniteRoutes => f.pad("infinite"),
        }
    }
}
