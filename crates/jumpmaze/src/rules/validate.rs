//! Rules that defeat themselves, and problems that no input can meet.

use super::{Finish, Movement, Question, Rules, Walls};
use crate::error::cause::{BadProblem, BadRules, Cause};
use crate::heading::Headings;
use crate::position::{MAX_CELLS, Size};
use crate::statement::Statement;
use crate::statement::layout::{Field, Line};

const LONGEST_LABEL: usize = 80;

pub(super) struct Contradiction {
    /// The keys that take part, the likeliest to be at fault first.
    pub keys: Vec<&'static str>,
    pub cause: Cause,
}

fn blame(keys: &[&'static str], cause: impl Into<Cause>) -> Option<Contradiction> {
    Some(Contradiction {
        keys: keys.to_vec(),
        cause: cause.into(),
    })
}

pub(super) fn contradiction(rules: &Rules, statement: Option<&Statement>) -> Option<Contradiction> {
    let Rules {
        name,
        headings,
        opening,
        turns: _,
        movement,
        edge: _,
        walls,
        finish,
        start,
        goal,
        question,
        has_route,
        no_route,
        contest: _,
    } = rules;

    // A label is printed among answers, so it must stay on its line.
    for (key, label) in [
        ("name", name),
        ("has-route", has_route),
        ("no-route", no_route),
    ] {
        let is_missing = key != "name" && label.trim().is_empty();
        if is_missing || label.chars().count() > LONGEST_LABEL || label.contains(char::is_control) {
            return blame(&[key], BadRules::BadLabel { key });
        }
    }
    if *question == Question::HasRoute
        && has_route.split_whitespace().eq(no_route.split_whitespace())
    {
        return blame(&["has-route", "no-route"], BadRules::SameWordForBoth);
    }

    if headings.is_empty() {
        return blame(&["headings"], BadRules::NoHeading);
    }
    let first_moves = rules.headings_after(None);
    if first_moves.is_empty() || *opening != Headings::QUEEN && first_moves != *opening {
        return blame(&["opening", "headings"], BadRules::BadOpening);
    }
    if headings
        .iter()
        .all(|last| rules.headings_after(Some(last)).is_empty())
    {
        return blame(&["turns", "headings"], BadRules::NoSecondMove);
    }
    if *movement == Movement::Slide && *walls == Walls::Jump {
        return blame(&["walls", "move"], BadRules::SlideJumpsWalls);
    }

    if let Some(found) = statement.and_then(|statement| unfit_layout(rules, statement)) {
        return Some(found);
    }
    let input_gives_an_end = statement
        .is_some_and(|statement| statement.layout.gives_start() || statement.layout.gives_goal());
    if start == goal && *finish != Finish::Exit && !input_gives_an_end {
        return blame(&["start", "goal"], BadRules::StartIsGoal);
    }
    statement.and_then(|statement| unfit_limits(rules, statement))
}

fn unfit_layout(rules: &Rules, statement: &Statement) -> Option<Contradiction> {
    let holds_numbers = match statement.layout.block() {
        Line::Numbers | Line::Digits => true,
        Line::Letters | Line::Springs | Line::Fields(_) => false,
    };
    let keys = ["lines", "format", "move"];
    if rules.movement.uses_numbers() && !holds_numbers {
        return blame(&keys, BadRules::NoNumbersToMoveBy(rules.contest.format));
    }
    if !rules.movement.uses_numbers() && holds_numbers {
        return blame(&keys, BadRules::NumbersIgnored(rules.contest.format));
    }
    match rules.finish {
        Finish::Land | Finish::Pass => None,
        Finish::Exit => blame(&["finish", "format", "lines"], BadRules::NoExitsInLayout),
    }
}

pub(super) fn unfit_limits(rules: &Rules, statement: &Statement) -> Option<Contradiction> {
    let Statement { layout, bounds, .. } = statement;
    let largest = Size {
        rows: *bounds.rows.end(),
        cols: *bounds.cols.end(),
    };
    let sizes = ["sides", "rows", "columns", "cells", "lines"];
    if largest.cells().min(*bounds.cells.end()) > MAX_CELLS {
        return blame(&sizes, BadProblem::GridMayBeTooLarge);
    }
    if *layout.block() == Line::Digits {
        if *statement.numbers(largest.rows, largest.cols).end() > 9 {
            return blame(
                &["numbers", "sides", "rows", "columns"],
                BadProblem::MoreThanADigit { key: "numbers" },
            );
        }
        if bounds
            .goal_holds
            .is_some_and(|number| !(0..=9).contains(&number))
        {
            return blame(
                &["goal-holds"],
                BadProblem::MoreThanADigit { key: "goal-holds" },
            );
        }
    }
    if *layout.block() == Line::Springs && bounds.smallest_number == 0 {
        return blame(&["numbers"], BadProblem::PowerOfZero);
    }
    if layout.signs.goal.is_some() && bounds.goal_holds.is_some() {
        return blame(&["goal-holds"], BadProblem::GoalWrittenTwice);
    }
    if let Some(need) = unmet_need(rules, statement) {
        let key = need.key();
        return blame(&[&[key], &sizes[..]].concat(), BadProblem::NoInput { key });
    }

    // A contestant's program tells the closing line from a header by its first numbers.
    let closing = layout.closing_line()?;
    let could_be = |(word, &field): (&str, &Field)| {
        word.parse()
            .is_ok_and(|number| statement.range_of(field, largest).contains(&number))
    };
    if closing.split(' ').zip(layout.header()).all(could_be) {
        let keys = [&["closing-line"], &sizes[..], &["count-from"]].concat();
        return blame(&keys, BadProblem::ClosingLineOpensCase(closing.to_owned()));
    }
    None
}

/// What a size of grid must allow, in the order in which it is asked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Cells,
    Numbers,
    DifferentEnds,
    TwoSigns,
    Springs,
}

impl Need {
    fn key(self) -> &'static str {
        match self {
            Self::Cells => "cells",
            Self::Numbers => "numbers",
            Self::DifferentEnds => "positions-differ",
            Self::TwoSigns => "signs",
            Self::Springs => "springs",
        }
    }
}

/// The need that stops the size that comes nearest; `None` if some size meets them all.
///
/// A longer side never hurts, and one side of any grid is short. So it is enough to try each short
/// side with the longest that may go with it.
fn unmet_need(rules: &Rules, statement: &Statement) -> Option<Need> {
    let bounds = &statement.bounds;
    let is_square = statement.layout.has(Field::Side);
    let mut furthest = Need::Cells;
    for short in 1..=MAX_CELLS.isqrt() {
        let long = if is_square {
            short
        } else {
            bounds.cells.end() / short
        };
        let wide = Size {
            rows: short,
            cols: long.min(*bounds.cols.end()),
        };
        let tall = Size {
            rows: long.min(*bounds.rows.end()),
            cols: short,
        };
        for size in [wide, tall] {
            if bounds.rows.contains(&size.rows) && bounds.cols.contains(&size.cols) {
                furthest = furthest.max(unmet_by(size, rules, statement)?);
            }
        }
    }
    Some(furthest)
}

fn unmet_by(size: Size, rules: &Rules, statement: &Statement) -> Option<Need> {
    let Statement { layout, bounds, .. } = statement;
    if !bounds.cells.contains(&size.cells()) {
        return Some(Need::Cells);
    }
    if statement.numbers(size.rows, size.cols).is_empty() {
        return Some(Need::Numbers);
    }
    let fixed_start = (!layout.gives_start()).then(|| rules.start.locate(size));
    let fixed_goal = (!layout.gives_goal()).then(|| rules.goal.locate(size));
    let ends_meet = size.cells() == 1 || fixed_start.is_some() && fixed_start == fixed_goal;
    if ends_meet && bounds.positions_differ {
        return Some(Need::DifferentEnds);
    }
    if ends_meet && layout.signs.start.is_some() && layout.signs.goal.is_some() {
        return Some(Need::TwoSigns);
    }
    // An end that the input places can go on the border, if the springs may not.
    let margin = statement.spring_margin();
    let mut room = statement.spring_cells(size);
    for end in [fixed_start, fixed_goal] {
        let takes_room = end.map_or(margin == 0, |at| size.has_inside(at, margin));
        if bounds.positions_differ && takes_room {
            room = room.saturating_sub(1);
        }
    }
    (*bounds.springs.start() > room).then_some(Need::Springs)
}
