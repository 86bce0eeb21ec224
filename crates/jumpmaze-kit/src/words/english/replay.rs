//! What is right or wrong with someone's route.

use jumpmaze::Heading;

use super::rules::broken_turn;
use super::{counted, listed, one_line, place};
use crate::replay::{Finding, Illegal, IllegalMove, RouteFault, Unreadable};

const JSON_SHAPE: &str = r#"write {"route":[{"row":1,"col":1},...]}"#;
const TEXT_SHAPE: &str = "give each cell from the start to the goal as `row col`, or the directions as `S SE E` or `RDD`";

pub fn finding(finding: &Finding, first: usize) -> String {
    let moves_of = |count: u64| counted(count, "move");
    match *finding {
        Finding::Optimal { moves } => {
            format!(
                "optimal: a legal route of {}, and none is shorter",
                moves_of(moves)
            )
        }
        Finding::RightlyNoRoute => "right: there is no route".into(),
        Finding::MissedRoute { fewest } => {
            format!(
                "wrong: it says that there is no route, but one takes {}",
                moves_of(fewest)
            )
        }
        Finding::NotShortest { moves, fewest } => format!(
            "legal but not shortest: it takes {}, and the fewest is {fewest}",
            moves_of(moves)
        ),
        Finding::Miscounted { moves, stated } => format!(
            "miscounted: the route is a shortest one, of {}, but `moves` says {stated}",
            moves_of(moves)
        ),
        Finding::Illegal(ref fault) => format!("illegal: {}", illegal(fault, first)),
    }
}

fn illegal(fault: &Illegal, first: usize) -> String {
    match fault {
        Illegal::WrongStart {
            cell: (row, col),
            start,
        } => {
            let other = 1 - first as i64;
            let is_shifted = (*row, *col) == (start.row as i64 + other, start.col as i64 + other);
            let hint = if is_shifted {
                format!("; count rows and columns from {first}")
            } else {
                String::new()
            };
            let start = place(*start, first);
            format!("it begins on row {row}, column {col}, but the start is {start}{hint}")
        }
        Illegal::WrongEnd(at) => format!("it ends on {}, which is not the goal", place(*at, first)),
        Illegal::Move {
            number,
            from,
            to,
            fault,
        } => {
            let to = to.map_or(String::new(), |(row, col)| {
                format!(" to row {row}, column {col}")
            });
            let from = place(*from, first);
            format!(
                "move {number}, from {from}{to}, {}",
                illegal_move(fault, first)
            )
        }
    }
}

fn illegal_move(fault: &IllegalMove, first: usize) -> String {
    match fault {
        IllegalMove::AfterTheFinish => "comes after the route has finished".into(),
        IllegalMove::OffTheGrid => "leaves the grid".into(),
        IllegalMove::Turn { last, heading } => broken_turn(*last, *heading),
        IllegalMove::NoSuchLanding(legal) if legal.is_empty() => {
            "is not a move; there is none from there".into()
        }
        IllegalMove::NoSuchLanding(legal) => {
            let legal: Vec<String> = legal.iter().map(|&at| place(at, first)).collect();
            format!(
                "is not a move; those from there end on {}",
                listed(&legal, ";", "or")
            )
        }
        IllegalMove::NoSuchHeading(heading, legal) if legal.is_empty() => {
            format!("cannot go {heading}; there is no move from there")
        }
        IllegalMove::NoSuchHeading(heading, legal) => {
            format!(
                "cannot go {heading}; the moves from there go {}",
                listed(legal, ",", "or")
            )
        }
    }
}

pub fn unreadable(error: &Unreadable) -> String {
    let message = match &error.fault {
        RouteFault::Empty => format!("the route is empty; {TEXT_SHAPE}"),
        RouteFault::NotPairs => format!("this is not pairs of whole numbers; {TEXT_SHAPE}"),
        RouteFault::NotAHeading(word) => {
            format!(
                "`{}` is not a direction or a cell; {TEXT_SHAPE}",
                one_line(word, 24)
            )
        }
        RouteFault::AmbiguousLetters(diagonal) => ambiguous(*diagonal),
        RouteFault::InvalidJson(why) => format!("this is not valid JSON: {why}; {JSON_SHAPE}"),
        RouteFault::NotAWholeNumber(key) => format!("`{key}` is not a whole number; {JSON_SHAPE}"),
        RouteFault::IncompleteCell(place) => {
            format!("cell {place} of the route lacks a whole `row` or `col`; {JSON_SHAPE}")
        }
        RouteFault::NoCells => format!("there is no `route` with cells in it; {JSON_SHAPE}"),
        RouteFault::CaseZero => "`case` is 0; count cases from 1".into(),
    };
    format!("line {}: {message}", error.line)
}

fn ambiguous(diagonal: Heading) -> String {
    format!(
        "the letters are ambiguous: two of them may be one move {diagonal}, or two moves; \
         put a space between moves, or write `{diagonal}`"
    )
}
