//! What the quiz makes of single answers, as people type them.

use jumpmaze_contest::mistakes::quiz::{Answered, Next, Quiz};

use super::pupil::{problem, read};

const ONE_MOVE: &str = "2 1\n1 1\n";
const NO_ROUTE: &str = "2 1\n2 1\n";

fn answered(input: &str, printed: Option<&str>) -> Answered {
    Answered::new(read(&problem("city"), input).into(), printed)
}

fn next(answers: &[Answered]) -> Next {
    Quiz::new(&problem("city"), None).next(answers)
}

#[test]
fn a_typing_slip_is_asked_about_with_what_may_be_meant() {
    let slips = [
        ("11。", Some("11")),
        ("1.", Some("1")),
        ("“1”", Some("1")),
        ("+1", Some("1")),
        ("never", Some("NEVER")),
        ("Never!", Some("NEVER")),
        ("NEVRE", None),
        ("1l", None),
        ("01", None),
        ("1 1", None),
        ("答案是1", None),
    ];
    for (typed, expected) in slips {
        let answers = [
            answered(NO_ROUTE, Some(" NEVER\r\n")),
            answered(ONE_MOVE, Some(typed)),
        ];
        let Next::Slip { place: 1, meant } = next(&answers) else {
            panic!("{typed}");
        };
        assert_eq!(meant.as_deref(), expected, "{typed}");
    }
}

#[test]
fn an_odd_word_that_the_program_did_print_is_asked_about_once() {
    let mut kept = answered(NO_ROUTE, Some("never"));
    kept.recheck(Some("never"));
    let again = answered("2 1\n3 1\n", Some("never"));
    assert!(matches!(next(&[kept.clone(), again]), Next::Ask(_)));
    let other = answered(ONE_MOVE, Some("1。"));
    assert!(matches!(next(&[kept, other]), Next::Slip { place: 1, .. }));
}

#[test]
fn an_answer_that_no_mistake_gives_gets_a_second_look_and_then_fits_none() {
    let mut answers = [answered(ONE_MOVE, Some("40"))];
    assert!(matches!(next(&answers), Next::SecondLook(0)));
    answers[0].recheck(Some("40"));
    assert!(matches!(next(&answers), Next::NoneFits));
    // Some misreadings crash, so a crash alone rules out less.
    assert!(matches!(next(&[answered(ONE_MOVE, None)]), Next::Ask(_)));
}
