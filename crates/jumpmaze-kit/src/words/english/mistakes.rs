//! Each mistake of logic: what it is, and what to change.

use jumpmaze::{Edge, Finish, Heading, Headings};

use super::{counted, listed};
use crate::contest::mistakes::{
    AnswerFlaw, Break, Flaw, Form, Marks, Misplaced, Misreading, Mistake, MoveFlaw, Parting,
    RuleChange, Search, Side, Walk,
};
use crate::contest::problem::Problem;
use crate::words::failure::{gives_columns_first, lost};

pub fn explanation(form: Form, problem: &Problem) -> String {
    let text = of_this_form(form, problem).unwrap_or_else(|| of_any_form(form.mistake, problem));
    match form.flaw {
        Flaw::Move(MoveFlaw::GoesInstead(_), _) => text,
        Flaw::Move(_, headings) if headings != Headings::QUEEN => {
            let ways: Vec<Heading> = headings.iter().collect();
            format!(
                "{text} It happens only going {}, so look at the code for that direction.",
                listed(&ways, ",", "or")
            )
        }
        _ => text,
    }
}

/// For the forms that have something of their own to say.
fn of_this_form(form: Form, problem: &Problem) -> Option<String> {
    let rules = &problem.rules;
    Some(match (form.mistake, form.flaw) {
        (Mistake::MissingHeading, Flaw::Rules(RuleChange::Headings(headings))) => format!(
            "It is as if the program never moves {}. Look for a loop that stops one short, or a \
             wrong entry in the table of directions.",
            lost(rules.headings, headings)?
        ),
        (_, Flaw::Move(MoveFlaw::GoesInstead(other), headings)) => format!(
            "It is as if the table of directions has {other} where it should have {}. Check each \
             pair of dx and dy.",
            headings.iter().next()?
        ),
        (Mistake::StartHasHeading, Flaw::Rules(RuleChange::Opening(opening))) => format!(
            "The first move never goes {}: the start is given a last direction that is a real \
             one, often 0. Give it a value that is no direction, such as -1.",
            lost(rules.headings_after(None), opening)?
        ),
        (Mistake::EightHeadings, Flaw::Rules(RuleChange::Headings(Headings::ROOK))) => {
            let allowed: Vec<Heading> = rules.headings.iter().collect();
            format!("All four directions are tried. Only {} are moves.", listed(&allowed, ",", "and"))
        }
        (_, Flaw::Turn(turn)) if turn.is_allowed && turn.last == turn.next => format!(
            "It is as if the program may jump {} twice in a row. Look at how the last direction is \
             compared, and at whether this one shares its value with \"no direction\".",
            turn.next
        ),
        (_, Flaw::Turn(turn)) if turn.is_allowed => format!(
            "It is as if the program may jump {} after {}, which the rules forbid. Look at how \
             the last direction is compared.",
            turn.next, turn.last
        ),
        (_, Flaw::Turn(turn)) => format!(
            "It is as if the program never jumps {} after {}. The rules allow that turn, so look \
             at the test that skips a direction.",
            turn.next, turn.last
        ),
        (_, Flaw::Search(search)) => of_search(search)?,
        (_, Flaw::Read(Misreading::Shifted(misplaced, down, right))) => of_shift(misplaced, down, right),
        (_, Flaw::Read(misreading)) => of_misreading(misreading)?.into(),
        (_, Flaw::Move(flaw, _)) => of_move(flaw)?,
        (Mistake::GoalInPassing, Flaw::Rules(RuleChange::Finish(Finish::Land))) => {
            "Only coming to rest on the goal is counted. In this problem, passing over it is enough.".into()
        }
        (Mistake::ClampedJumps | Mistake::WallCancelsMove, _) if rules.edge == Edge::Wrap => {
            "A move that leaves the grid does not come back in on the other side. Take each \
             coordinate modulo the size, and mind negative numbers."
                .into()
        }
        (Mistake::WallCancelsMove, _) if !problem.has_springs() => {
            "A move that would pass the edge is dropped. The edge stops you, and the move ends on \
             the last cell inside."
                .into()
        }
        (_, Flaw::Answer(AnswerFlaw::CountBits { bits, .. })) => {
            let cure = match problem.statement.bounds.answer_below {
                Some(_) => "Use a 64-bit integer (long long) for every cell's count, and for printing it.",
                None => "No built-in integer is large enough: keep each count as an array of digits.",
            };
            format!("The count is kept in {bits} bits, and grows past that. {cure}")
        }
        _ => return None,
    })
}

fn of_search(search: Search) -> Option<String> {
    match (search.marks, search.walk) {
        (Marks::Shared(first, second), _) => Some(format!(
            "It is as if arriving {first} and arriving {second} share one visited mark. Each \
             direction needs a mark of its own, so look at how the mark's index is worked out."
        )),
        (Marks::ByRowCount, _) => Some(
            "It is as if cells are numbered row * rows + column, so that different cells share a \
             visited mark. Multiply by the number of columns."
                .into(),
        ),
        (_, Walk::Breaking(place)) => Some(format!(
            "It is as if the loop over the directions ends {}, so that the later directions are \
             never tried. {}",
            match place {
                Break::AtEdge => "at the first move that would leave the grid",
                Break::AtMark => "at the first cell that is visited already",
                Break::AtForbiddenTurn => "at the first direction that is forbidden",
                Break::AfterOneMove => "once it has made one move",
            },
            match place {
                Break::AfterOneMove => "Look for an `else`, a `break` or a `return`.",
                _ => "Write `continue` there, not `break` or `return`.",
            }
        )),
        (_, Walk::RecursionKeepingBest) => Some(
            "The search is depth first and never enters a cell again, even by a shorter route. \
             Search breadth first, with a queue."
                .into(),
        ),
        _ => None,
    }
}

fn of_misreading(misreading: Misreading) -> Option<&'static str> {
    match misreading {
        Misreading::GoalTransposed => Some(
            "The goal's row and column are swapped in the test for the goal. Compare the row with the row.",
        ),
        Misreading::EndsTransposed => Some(
            "The row and the column of the start and the goal are swapped. Check which the input gives first.",
        ),
        Misreading::CellsTransposed => Some(
            "Cells are stored by [row][column] and looked up by [column][row], or the other way round.",
        ),
        Misreading::StartInCorner => {
            Some("The search starts from the first cell. Start where the input says.")
        }
        Misreading::GoalInCorner => {
            Some("The search takes the last cell for the goal. Use the goal that the input gives.")
        }
        _ => None,
    }
}

fn of_shift(misplaced: Misplaced, down: isize, right: isize) -> String {
    let what = match misplaced {
        Misplaced::Start => "the start",
        Misplaced::Goal => "the goal",
        Misplaced::Cells => "each cell that it looks up",
    };
    let index = match (down, right) {
        (0, _) => "the column",
        (_, 0) => "the row",
        _ => "the row and the column",
    };
    let way = if down + right > 0 { "large" } else { "small" };
    format!(
        "It is as if the program has {index} of {what} one too {way}. Count from 0 everywhere, \
         or from 1 everywhere."
    )
}

fn of_move(flaw: MoveFlaw) -> Option<String> {
    match flaw {
        MoveFlaw::ThrowsAtMost(most @ 2..) => Some(format!(
            "It is as if a move ends after {}. A chain of springs can be of any length: use a loop.",
            counted(most, "spring")
        )),
        MoveFlaw::LongerBy(extra) => Some(format!(
            "It is as if every jump or throw is one cell too {}. Go exactly as many cells as the number says.",
            if extra > 0 { "long" } else { "short" }
        )),
        MoveFlaw::DeadEnd(number) => Some(format!(
            "It is as if the program never leaves a cell that holds {number}. Look for a bound on \
             the numbers, or a special value that is a real one."
        )),
        MoveFlaw::NeverLandsOn(side) => {
            let side = match side {
                Side::Top => "first row",
                Side::Bottom => "last row",
                Side::Left => "first column",
                Side::Right => "last column",
            };
            Some(format!(
                "It is as if the program never lands in the {side}. Check the bounds: < or <=, and \
                 whether you count from 0 or from 1."
            ))
        }
        _ => None,
    }
}

pub(super) fn order_of_sides(problem: &Problem) -> &'static str {
    if gives_columns_first(problem) {
        "the columns first, then the rows"
    } else {
        "the rows first, then the columns"
    }
}

fn of_any_form(mistake: Mistake, problem: &Problem) -> String {
    let text = match mistake {
        Mistake::OneMarkPerCell => {
            "The search keeps one visited mark per cell. Which moves come next depends on the direction \
             that you arrived in, so a shortest route may enter a cell twice. Mark (cell, direction)."
        }
        Mistake::MarkPreviousHeading => {
            "The new cell is marked for the direction of the move before, not of the move just made. \
             So states are marked that were never reached. Test and set the mark with the new direction."
        }
        Mistake::StartHasHeading => {
            "The start is given a last direction that is a real one. Give it a value that is no \
             direction, such as -1."
        }
        Mistake::RepeatAllowed => {
            "The rule on which direction may follow which is not applied. Keep the last direction in \
             the state, and skip the moves that it forbids."
        }
        Mistake::NoReversing => {
            "Going straight back is forbidden as well as going straight on. Only the same direction is \
             forbidden, and a route often has to turn back."
        }
        Mistake::ReverseBannedInstead => {
            "The program forbids going straight back, and allows going straight on. The rule is the \
             other way round: compare the new direction with the last one, not with its opposite."
        }
        Mistake::RowsColsSwapped => {
            return format!(
                "Rows and columns are mixed up, which shows only on a grid that is not square. The input \
                 gives {}. Check that, and which of them bounds each coordinate.",
                order_of_sides(problem)
            );
        }
        Mistake::FourHeadings => {
            "Only up, down, left and right are tried. The four diagonals are moves too."
        }
        Mistake::EightHeadings => {
            "The diagonals are tried too. Only up, down, left and right are moves."
        }
        Mistake::MissingHeading => {
            "One direction is never tried. Check the table of directions, and the loop over it."
        }
        Mistake::NeverGoesBack => {
            "Only moves right and down are tried, as in a table filled in one sweep. A route may have \
             to move away from the goal, so search breadth first."
        }
        Mistake::ClampedJumps => {
            "A move that would leave the grid is cut short at the edge. Such a move may not be made at all."
        }
        Mistake::GoalInPassing => {
            "Flying over the goal is taken for reaching it. You must come to rest on it."
        }
        Mistake::FirstRouteFound => {
            "The search is depth first, and prints the first route that it finds, which need not be the \
             shortest. Search breadth first, with a queue."
        }
        Mistake::SpringsDoNotChain => {
            "Only the first spring of a move throws. Landing on another throws you again, until you \
             reach an empty cell or the wall: use a loop."
        }
        Mistake::SpringCostsAMove => {
            "Each throw is counted as a move. The step and all the throws that follow it are one move."
        }
        Mistake::SpringFiresInFlight => {
            "A spring that is flown over throws too. Only the cell that you land on matters, so add the \
             whole power at once."
        }
        Mistake::WallCancelsMove => {
            "A throw that would pass the wall is dropped. The wall stops you, and the move ends on the \
             border cell."
        }
        Mistake::StaleState => {
            "Something is left over from one case to the next: each case is right alone, but not after \
             another. Clear the grid, the visited marks and the queue for every case."
        }
        Mistake::FirstCaseOnly => {
            "Only the first case is answered. The input holds several, so read them in a loop."
        }
        Mistake::StopsAfterNoRoute => {
            "The program ends after the first case with no route. Go on to the next case instead: \
             continue, do not return."
        }
        Mistake::WrongNoRouteWord => {
            return format!(
                "The answers are right where there is a route, but not where there is none. There, print \
                 exactly `{}`, with the same capitals.",
                problem.rules.no_route
            );
        }
        Mistake::CountsCells => {
            "Every answer is one too large: it counts the cells of the route, not the moves between \
             them. The start is at distance 0."
        }
        Mistake::CountOverflows => {
            "The count grows past the integer that holds it. Use a larger one."
        }
        Mistake::CountsShortestOnly => {
            "Only the routes with the fewest moves are counted. Routes of every length count."
        }
        Mistake::StartIsGoal => {
            "The program is wrong only where the start is the goal. Test for the goal before making a \
             move: that route has 0 moves."
        }
        Mistake::OneTooFew => {
            "Every answer is one too small. The last move, onto the goal, counts too."
        }
        Mistake::ZeroJumpsToItself => {
            "The goal holds 0, so it jumps to itself and adds its count to itself. Skip every cell that holds 0."
        }
        Mistake::DistanceOverwritten => {
            "A cell is marked only when it leaves the queue, so a later, longer route overwrites its \
             distance. Mark it when you put it into the queue."
        }
        Mistake::EndsMixedUp => {
            "The search goes from the goal to the start. Moves cannot be reversed, so swap the two."
        }
        Mistake::OpeningIgnored => {
            "The first move may go any way in the program, and the rules allow only some."
        }
        Mistake::MovesOneCell => {
            "Every move goes just one cell. Read again how far a move goes in this problem."
        }
        Mistake::SpringsIgnored => {
            "It is as if springs never throw. Check that they are stored, and looked up after each step."
        }
        Mistake::StopsShortOfEdge => {
            "A throw that meets the wall stops one cell before the border. It should end on the border cell itself."
        }
        Mistake::EdgeWraps => {
            "It is as if a move that leaves the grid comes back in on the other side. Check the bounds \
             before using an index; in Python a negative one counts from the end."
        }
        Mistake::LengthOffByOne => "Jumps or throws are one cell too long or too short.",
        Mistake::FirstDigitOnly => {
            "Only the first digit of a number is used, so 12 jumps 1. Read whole numbers."
        }
        Mistake::NumberNeverUsed => "Cells that hold one particular number are never left.",
        Mistake::BoundTooTight => {
            "One side of the grid is taken to be outside it. Check the bounds."
        }
        Mistake::StartNeverRevisited => {
            "The start is marked as visited in every direction. A route may have to come back to it."
        }
        Mistake::TurnNeverMade => "One turn that the rules allow is never made.",
        Mistake::TurnWronglyAllowed => "One turn that the rules forbid is made.",
        Mistake::SharedRows => {
            "It is as if a whole row or column of cells shares its visited marks. In Python, \
             `[[0] * m] * n` repeats one list: write `[[0] * m for _ in range(n)]`, at every level."
        }
        Mistake::MarkedTooEarly => {
            "A state is marked as visited before its direction is tested, so a forbidden jump blocks \
             a later one that is allowed. Test the direction first, and mark only what you queue."
        }
        Mistake::SpringUsedOnce => {
            "A spring is marked as visited, so it is never used from another direction. Mark only \
             the cell where the move ends."
        }
        Mistake::LoopLeftEarly => "The loop over the directions ends too soon.",
        Mistake::GoalArrivalMissed => {
            "It is as if an arrival at the goal is not counted. Take the best over every direction of arrival."
        }
        Mistake::CoordinatesOffByOne => "A row or a column is off by one.",
        Mistake::NumbersReadAsDigits => {
            "The numbers are read one character at a time, so 12 fills two cells. Read each into an integer."
        }
        Mistake::LineBreaksReadAsCells => {
            "The line break after a row is read as a cell, so the later rows are shifted. Read each \
             row as a string, or skip white space with scanf(\" %c\")."
        }
        Mistake::ZeroIsAWall => {
            "It is as if the program never lands on a cell that holds 0. You cannot leave one, but \
             you may land on it, and the goal may be one."
        }
        Mistake::FirstPowerKept => {
            "Every spring of a chain throws as far as the first one. Look up the power again after each throw."
        }
        Mistake::QueueEndsEarly => {
            "It is as if the search ends while one state is still in the queue. If `tail` is the last \
             filled place, go on while head <= tail."
        }
        Mistake::SharedMark => "Two directions share one visited mark.",
    };
    text.into()
}

pub fn parting(parting: &Parting, first: usize) -> String {
    match parting {
        Parting::NotMade {
            number,
            right,
            instead,
        } => {
            let outcome = match instead {
                Some(instead) => format!(
                    "Your search ends that move on {}.",
                    super::place(*instead, first)
                ),
                None => "Your search never makes that move.".into(),
            };
            format!(
                "The route is lost at move {number}, which goes {} from {} to {}. {outcome}",
                right.heading,
                super::place(right.from, first),
                super::place(right.to, first)
            )
        }
        Parting::ThrownAway {
            number,
            right,
            marked_by,
        } => {
            let reason = match marked_by {
                Some((heading, moves)) => format!(
                    "an arrival going {heading}, after {}, has marked the cell",
                    counted(*moves, "move")
                ),
                None => "it is marked as visited already".into(),
            };
            format!(
                "The route is lost at move {number}, which arrives at {} going {}. Your search throws \
                 that arrival away, because {reason}.",
                super::place(right.to, first),
                right.heading
            )
        }
        Parting::Illegal {
            number,
            from,
            heading,
            to,
        } => format!(
            "Your search finds a route whose move {number} goes {heading} from {} to {}. \
             The rules do not allow that move.",
            super::place(*from, first),
            super::place(*to, first)
        ),
    }
}
