//! What inputs are for, and why a problem or an input cannot be used.

use jumpmaze::Question;

use super::counted;
use crate::contest::inputs::{Aim, Purpose};
use crate::contest::problem::{MOST_CELLS, Problem, Untestable};
use crate::contest::progress::Stage;
use crate::contest::stress::Unusable;

pub fn purpose(purpose: Purpose, problem: &Problem) -> &'static str {
    match purpose {
        Purpose::Given => "your own input",
        Purpose::KnownMistakes => "aimed at mistakes",
        Purpose::NearMisses => "aimed at near misses",
        Purpose::Random => "random",
        Purpose::Extreme(aim) => match aim {
            Aim::LongRoute if problem.rules.question == Question::CountRoutes => {
                "the largest count"
            }
            Aim::LongRoute => "a very long route",
            Aim::MostStates => "most states, no route",
            Aim::MostShortestRoutes => "most shortest routes",
            Aim::MostSimpleRoutes => "most simple routes, none to the goal",
            Aim::WideFrontier => "the longest queue",
            Aim::LargestNumbers if problem.has_springs() => "the largest powers",
            Aim::LargestNumbers => "the largest jumps",
            Aim::ThinAndWide => "thin and wide",
            Aim::ThinAndTall => "thin and tall",
            Aim::LongestChains => "the longest chains",
            Aim::Largest => "the largest size",
            Aim::ManyCases => "many cases",
            Aim::StartIsGoal => "the start is the goal",
            Aim::NoRoute => "no route",
        },
    }
}

pub fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Searching => "searching",
        Stage::Testing => "testing",
        Stage::Shrinking => "shrinking",
        Stage::Diagnosing => "finding the cause",
    }
}

pub fn untestable(reason: Untestable) -> String {
    match reason {
        Untestable::NoLayout => {
            "these rules have no contest format for a program to read; use a built-in \
            problem such as city or gourd, or add `format` or an `[input]` table to a rules file"
                .into()
        }
        Untestable::RoutesLoop => {
            "routes can loop under these rules, so most counts are infinite; allow only \
            directions that lead one way, and no wrapping"
                .into()
        }
        Untestable::TooLarge => {
            format!(
                "even the smallest input has over {MOST_CELLS} cells; lower the least sizes under `[limits]`"
            )
        }
        Untestable::NoRoute => {
            "there is nothing to test: no valid input with a route was found; check that \
            the directions can lead from the start to the goal, within the limits"
                .into()
        }
        Untestable::TooFewInputs(found) => format!(
            "these limits allow too few different inputs: {} found; ask for fewer tests, or widen the limits",
            counted(found, "test")
        ),
    }
}

pub fn unusable(reason: &Unusable) -> String {
    let remedy = "a right program may fail such an input, so give one that the statement allows";
    match reason {
        Unusable::Unreadable(error) => error.to_string(),
        Unusable::TooLarge => format!("it has over {MOST_CELLS} cells; give a smaller input"),
        Unusable::Invalid(violation) => {
            format!(
                "it is outside the statement: {}; {}; {remedy}",
                violation.cause(),
                violation.remedy()
            )
        }
    }
}
