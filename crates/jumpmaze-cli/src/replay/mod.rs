//! Replaying someone's route with the maze's plain moves and the reference search alone.

pub mod route_file;

use jumpmaze::{Heading, Maze, Position, search};

use self::route_file::Claim;
use crate::show::rules::broken_turn;
use crate::show::{counted, listed};

/// A sentence about the claim: `Ok` if it is optimal.
pub fn judge(maze: &Maze, claim: &Claim) -> Result<String, String> {
    let Some(cells) = &claim.cells else {
        return match search::fewest_moves(maze) {
            None => Ok("right: there is no route".to_owned()),
            Some(best) => Err(format!(
                "wrong: it says that there is no route, but one takes {}",
                counted(best, "move")
            )),
        };
    };
    replay(maze, cells).map_err(|fault| format!("illegal: {fault}"))?;
    let moves = cells.len() as u64 - 1;
    let best = search::fewest_moves(maze).expect("the route just replayed is one");
    match claim.moves {
        _ if moves > best => Err(format!(
            "legal but not shortest: it takes {}, and the fewest is {best}",
            counted(moves, "move")
        )),
        Some(stated) if stated != moves => Err(format!(
            "miscounted: the route is a shortest one, of {}, but `moves` says {stated}",
            counted(moves, "move")
        )),
        _ => Ok(format!(
            "optimal: a legal route of {}, and none is shorter",
            counted(moves, "move")
        )),
    }
}

fn replay(maze: &Maze, cells: &[(i64, i64)]) -> Result<(), String> {
    let position = |(row, col): (i64, i64)| {
        let from_zero = |n: i64| usize::try_from(n).ok()?.checked_sub(1);
        Some(Position::new(from_zero(row)?, from_zero(col)?)).filter(|&at| maze.grid().contains(at))
    };
    let mut at = maze.start();
    if position(cells[0]) != Some(at) {
        return Err(format!(
            "it begins on row {}, column {}, but the start is {at}",
            cells[0].0, cells[0].1
        ));
    }
    // Where the edge wraps, several headings can lead to one cell, so keep all that would.
    let mut lasts: Vec<Option<Heading>> = vec![None];
    for (number, &(row, col)) in (1..).zip(&cells[1..]) {
        let fault =
            |why: String| format!("move {number}, from {at} to row {row}, column {col}, {why}");
        if maze.finishes_at(at) {
            return Err(fault("comes after the route has finished".to_owned()));
        }
        let to = position((row, col)).ok_or_else(|| fault("leaves the grid".to_owned()))?;
        let is_allowed = |heading: &Heading| {
            lasts
                .iter()
                .any(|&last| maze.rules().headings_after(last).contains(*heading))
        };
        let leading_there: Vec<Heading> = maze
            .rules()
            .headings
            .iter()
            .filter(|&heading| maze.landing(at, heading) == Some(to))
            .collect();
        let allowed: Vec<Option<Heading>> = leading_there
            .iter()
            .copied()
            .filter(is_allowed)
            .map(Some)
            .collect();
        if allowed.is_empty() {
            let legal: Vec<String> = Heading::ALL
                .into_iter()
                .filter(is_allowed)
                .filter_map(|heading| Some(maze.landing(at, heading)?.to_string()))
                .collect();
            return Err(fault(match leading_there.first() {
                Some(&heading) => broken_turn(lasts[0], heading),
                None if legal.is_empty() => "is not a move; there is none from there".to_owned(),
                None => format!(
                    "is not a move; those from there end on {}",
                    listed(&legal, ";", "or")
                ),
            }));
        }
        (at, lasts) = (to, allowed);
    }
    if maze.finishes_at(at) {
        Ok(())
    } else {
        Err(format!("it ends on {at}, which is not the goal"))
    }
}
