//! `stress` on programs in C++. `checks/verdicts.py` has many more, in six languages.

use crate::*;

const WRONG: &str =
    include_str!("../../../../checks/programs/gourd/wrong/springs-do-not-chain.cpp");
const RIGHT: &str = include_str!("../../../../checks/programs/gourd/right/bfs.cpp");

/// The tests need only Rust, so on a machine with no `g++` the right result is to be told of that.
#[track_caller]
fn assert_report(source: &str, code: i32, phrases: &[&str]) {
    let ran = Folder::with(&[("gourd.cpp", source)]).run("stress --rules gourd gourd.cpp");
    if which::which("g++").is_ok() {
        ran.expect(code, phrases);
    } else {
        ran.expect(2, &["it needs g++"]);
    }
}

#[test]
fn a_right_program_passes() {
    assert_report(RIGHT, 0, &["No failure"]);
}

#[test]
fn a_mistake_of_logic_is_named() {
    assert_report(WRONG, 1, &["Mistake: springs-do-not-chain"]);
}

#[test]
fn a_slip_is_given_its_line() {
    let slip = RIGHT.replacen("int main() {", "int main() { *(volatile int *)0 = 1;", 1);
    let line = slip.lines().position(|it| it.contains("volatile")).unwrap() + 1;
    assert_report(&slip, 1, &["Crash", &format!("line {line}: int main()")]);
}
