//! The words of the report on a new set.

use super::counted;
use super::problem::untestable;
use crate::contest::caution::Caution;
use crate::contest::points::{FILE, Unreadable};
use crate::contest::test_set::Refusal;

pub const TEST_COLUMNS: [&str; 6] = ["subtask", "test", "points", "size", "answer", "purpose"];
pub const SCORE_COLUMNS: [&str; 3] = ["wrong program", "score at most", "tests failed"];
pub const BUNDLES: &str = "A | joins a test to the one above: their points need all of them.";
pub const ORIGINAL: &str = "solves the original problem";
pub const NO_NEAR_MISSES: &str = "A set of under 10 tests does not go after the near misses.";
pub const CHANGE_IS_IDLE: &str = "No input was found on which the changed moves give another answer, \
    so a program for the original problem passes. Change the rules in another way.";

pub fn cases(count: usize, largest: &str) -> String {
    format!("{count} cases, to {largest}")
}

pub fn tests(count: usize) -> String {
    counted(count, "test")
}

pub fn constant(answer: &str) -> String {
    format!("prints a constant ({answer})")
}

pub fn can_pass(id: &str) -> String {
    format!("{id} CAN PASS every test; ask for more tests.")
}

pub fn fails_few(id: &str, wanted: usize) -> String {
    format!("{id} could not be made to fail {wanted} tests; ask for more tests.")
}

pub fn constant_scores(most: u32) -> String {
    format!(
        "A constant could not be kept to {most} points; ask for more tests, or widen the limits."
    )
}

pub fn original_scores(most: u32) -> String {
    format!(
        "A program for the original problem could not be kept to {most} points; ask for more tests, or widen the limits."
    )
}

pub fn near_misses(total: usize, passing: usize, which: &str) -> String {
    let meaning = "(rarer slips, such as one wrong direction, turn or number)";
    match passing {
        0 => format!("All {total} near misses {meaning} fail a test."),
        _ => format!(
            "Of {total} near misses {meaning}, {passing} may pass every test: {which}. More tests would help."
        ),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Problem(reason) => untestable(reason),
        Refusal::Subtask(number, reason) => format!("subtask {number}: {}", untestable(reason)),
        Refusal::FewerTestsThanSubtasks(count) => {
            format!("each of the {count} subtasks needs a test; ask for more tests")
        }
    }
}

pub fn caution(caution: Caution) -> String {
    let remedy = "ask for fewer tests, or have that limit raised";
    match caution {
        Caution::HydroTests { most } => format!("by default Hydro does not judge a problem with over {most} tests; {remedy}"),
        Caution::HydroSeconds { most } => format!("by default Hydro does not judge a problem whose time limits add up to over {most} s; {remedy}"),
        Caution::HydroFiles { most } => format!("by default Hydro takes at most {most} files a problem from an ordinary user; {remedy}"),
        Caution::LuoguBytes { most } => format!("Luogu takes a zip of at most {} MB; ask for fewer tests, or lower the limits", most / 1_000_000),
        Caution::HydroNeedsZip => "Hydro imports a zip of what this folder holds; end the name in .zip to have that made".to_owned(),
        Caution::HydroJava { most } => format!("Hydro doubles the time limits for Java, and by default does not judge it once they add up to over {most} s; if Java is used, {remedy}"),
        Caution::HydroMemory { most } => format!("by default Hydro refuses a memory limit over {most} MiB; lower `memory` in the problem file, or have that limit raised"),
        Caution::LuoguUnpacked { most } => format!("Luogu takes at most {} MB of tests once they are unpacked; ask for fewer tests, or lower the limits", most / 1_000_000),
        Caution::DomjudgeMemory { mib } => format!("problem.yaml allows {mib} MiB of memory, which is more than the problem does, because DOMjudge cannot run Java in less"),
        Caution::DomjudgeSubtasks => "DOMjudge up to 9.0 gives no points for subtasks: there a program passes only if it passes every test".to_owned(),
        Caution::LuoguGroups => "some tests earn their points only together; on Luogu, after the upload, \
            set the scoring of every subtask but 0 to the minimum".to_owned(),
        Caution::GroupsAreNotTold => format!("some tests earn their points only together, as {FILE} says; \
            the scores shown hold only on a judge that is given those groups"),
        Caution::KattisName => "Kattis wants a package's name to be lower-case letters and digits; rename it before you install it".to_owned(),
    }
}

pub fn unreadable_points(reason: &Unreadable) -> String {
    match reason {
        Unreadable::Empty => {
            "it names no test; remove the file, or add a row for each test".to_owned()
        }
        Unreadable::Row { line } => format!(
            "line {line}: this is not a test, a group and its points; under the line \
            `test,group,points`, write rows such as `01.in,1,5`, with whole points above 0"
        ),
        Unreadable::PointsDiffer { line } => format!(
            "line {line}: this group has other points in an earlier row; give each of its rows the points of the whole group"
        ),
    }
}
