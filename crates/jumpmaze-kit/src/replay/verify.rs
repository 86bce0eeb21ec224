//! Replaying a claim, move by move.

use jumpmaze::{Heading, Maze, MoveTable, Position, Solver};

use super::claim::{Claim, ClaimedRoute, RouteFault, Unreadable};

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Optimal { moves: u64 },
    RightlyNoRoute,
    MissedRoute { fewest: u64 },
    NotShortest { moves: u64, fewest: u64 },
    Miscounted { moves: u64, stated: u64 },
    Illegal(Illegal),
}

impl Finding {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Optimal { .. } | Self::RightlyNoRoute)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Illegal {
    WrongStart {
        cell: (i64, i64),
        start: Position,
    },
    WrongEnd(Position),
    Move {
        number: usize,
        from: Position,
        /// As written, if the route gives cells.
        to: Option<(i64, i64)>,
        fault: IllegalMove,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum IllegalMove {
    AfterTheFinish,
    OffTheGrid,
    Turn {
        last: Option<Heading>,
        heading: Heading,
    },
    /// With the cells on which the legal moves end.
    NoSuchLanding(Vec<Position>),
    /// With the headings of the legal moves.
    NoSuchHeading(Heading, Vec<Heading>),
}

/// Fails if the claim means two things under this maze's rules.
pub fn verify(maze: &Maze, claim: &Claim) -> Result<Finding, Unreadable> {
    let mut solver = Solver::new();
    let replayed = match &claim.route {
        ClaimedRoute::None => {
            return Ok(match solver.fewest_moves(maze) {
                None => Finding::RightlyNoRoute,
                Some(fewest) => Finding::MissedRoute { fewest },
            });
        }
        ClaimedRoute::Cells(cells) => {
            replay_cells(maze, cells, claim.count_from).map(|()| cells.len() - 1)
        }
        ClaimedRoute::Headings {
            headings,
            could_spell,
        } => {
            if let Some((diagonals, line)) = *could_spell
                && let Some(diagonal) = diagonals
                    .iter()
                    .find(|&each| maze.rules().headings.contains(each))
            {
                return Err(RouteFault::AmbiguousLetters(diagonal).on_line(line));
            }
            replay_headings(maze, headings).map(|()| headings.len())
        }
    };
    let moves = match replayed {
        Ok(moves) => moves as u64,
        Err(illegal) => return Ok(Finding::Illegal(illegal)),
    };
    let fewest = solver
        .fewest_moves(maze)
        .expect("the route just replayed is one");
    Ok(match claim.moves {
        _ if moves > fewest => Finding::NotShortest { moves, fewest },
        Some(stated) if stated != moves => Finding::Miscounted { moves, stated },
        _ => Finding::Optimal { moves },
    })
}

fn must_finish(maze: &Maze, at: Position) -> Result<(), Illegal> {
    if maze.finishes_at(at) {
        Ok(())
    } else {
        Err(Illegal::WrongEnd(at))
    }
}

/// A lift is a maze of one row, along which people say up and down.
fn as_meant(maze: &Maze, written: Heading) -> Heading {
    let is_lift = maze.grid().rows() == 1 && !maze.rules().headings.contains(written);
    match written {
        Heading::North if is_lift => Heading::East,
        Heading::South if is_lift => Heading::West,
        _ => written,
    }
}

fn replay_headings(maze: &Maze, headings: &[Heading]) -> Result<(), Illegal> {
    let table = MoveTable::new(maze);
    let mut at = maze.start();
    let mut last = None;
    for (number, &written) in (1..).zip(headings) {
        let heading = as_meant(maze, written);
        let allowed = maze.rules().headings_after(last);
        let landing = table
            .landing(at, heading)
            .filter(|_| maze.rules().headings.contains(heading));
        let fault = match landing {
            _ if maze.finishes_at(at) => IllegalMove::AfterTheFinish,
            None => {
                let legal = allowed
                    .iter()
                    .filter(|&other| table.landing(at, other).is_some());
                IllegalMove::NoSuchHeading(heading, legal.collect())
            }
            Some(_) if !allowed.contains(heading) => IllegalMove::Turn { last, heading },
            Some(to) => {
                at = to;
                last = Some(heading);
                continue;
            }
        };
        return Err(Illegal::Move {
            number,
            from: at,
            to: None,
            fault,
        });
    }
    must_finish(maze, at)
}

fn on_grid(maze: &Maze, (row, col): (i64, i64), first: usize) -> Option<Position> {
    let from_zero = |number: i64| usize::try_from(number).ok()?.checked_sub(first);
    let at = Position::new(from_zero(row)?, from_zero(col)?);
    maze.grid().contains(at).then_some(at)
}

fn replay_cells(maze: &Maze, cells: &[(i64, i64)], first: usize) -> Result<(), Illegal> {
    let mut at = maze.start();
    if on_grid(maze, cells[0], first) != Some(at) {
        return Err(Illegal::WrongStart {
            cell: cells[0],
            start: at,
        });
    }
    let table = MoveTable::new(maze);
    // Where the edge wraps, several headings can lead to one cell, so keep all that would.
    let mut lasts = vec![None];
    for (number, &cell) in (1..).zip(&cells[1..]) {
        let illegal = |fault| Illegal::Move {
            number,
            from: at,
            to: Some(cell),
            fault,
        };
        if maze.finishes_at(at) {
            return Err(illegal(IllegalMove::AfterTheFinish));
        }
        let to = on_grid(maze, cell, first).ok_or_else(|| illegal(IllegalMove::OffTheGrid))?;
        lasts = headings_to(maze, &table, at, &lasts, to).map_err(illegal)?;
        at = to;
    }
    must_finish(maze, at)
}

/// The headings that lead from one cell to another and may follow one of `lasts`.
fn headings_to(
    maze: &Maze,
    table: &MoveTable,
    from: Position,
    lasts: &[Option<Heading>],
    to: Position,
) -> Result<Vec<Option<Heading>>, IllegalMove> {
    let rules = maze.rules();
    let is_allowed = |heading: &Heading| {
        lasts
            .iter()
            .any(|&last| rules.headings_after(last).contains(*heading))
    };
    let leading_there = || {
        rules
            .headings
            .iter()
            .filter(|&heading| table.landing(from, heading) == Some(to))
    };
    let allowed: Vec<_> = leading_there().filter(is_allowed).map(Some).collect();
    if !allowed.is_empty() {
        return Ok(allowed);
    }
    if let Some(heading) = leading_there().next() {
        return Err(IllegalMove::Turn {
            last: lasts[0],
            heading,
        });
    }
    let legal = rules.headings.iter().filter(is_allowed);
    let landings = legal.filter_map(|heading| table.landing(from, heading));
    Err(IllegalMove::NoSuchLanding(landings.collect()))
}
