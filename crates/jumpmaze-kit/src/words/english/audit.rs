//! What is wrong with someone's test set.

use super::{counted, one_line};
use crate::contest::audit::{Summary, TestFault};
use crate::contest::problem::MOST_CELLS;
use crate::contest::test_set::Caught;

pub const FAULTY_CATCH_NOTHING: &str = "A faulty test counts as catching nothing.";
pub const LACKS_MANY_ROUTES: &str = "Advice: no test has very many shortest routes, so an exponential \
    search may pass: one that backtracks, or marks a state only as it leaves the queue. \
    `jumpmaze tests` writes such tests.";
pub const ADVICE: &str = "Advice: ";

/// `input` and `answers` are the names of the test's files.
pub fn fault(fault: &TestFault, input: &str, answers: &[String]) -> String {
    let shown = |word: &Option<String>| {
        word.as_ref()
            .map_or("nothing".to_owned(), |word| one_line(word, 40))
    };
    match fault {
        TestFault::Invalid(violation) => format!("{input}: invalid input: {violation}"),
        TestFault::MoreViolations(more) => format!("{input}: and {more} more"),
        TestFault::NoAnswer => format!("{input}: no answer: there is no .ans or .out beside it"),
        TestFault::WrongAnswer {
            file,
            case,
            given,
            right,
        } => format!(
            "{}: wrong answer: case {case} has {}, but should have {}",
            answers[*file],
            shown(given),
            shown(right)
        ),
    }
}

pub fn too_large() -> String {
    format!(
        "it has over {MOST_CELLS} cells, which is the limit for one test; split it, or move it away"
    )
}

pub fn outcome(caught: &Caught) -> String {
    match (caught.fewest, caught.most) {
        (_, 0) => "PASSES every test".to_owned(),
        (0, _) => "PASSES every test in some of its forms".to_owned(),
        (fewest, _) => format!("fails at least {fewest}"),
    }
}

pub fn totals(summary: &Summary) -> String {
    let tests = counted(summary.tests, "test");
    let passing = counted(summary.passing(), "mistake");
    format!("{tests}: {} faulty; {passing} would pass.", summary.faulty)
}
