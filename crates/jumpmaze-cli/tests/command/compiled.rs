//! `stress` on programs in C++. `checks/verdicts.py` has many more, in six languages.

use crate::*;

const RIGHT: &str = include_str!("../../../../checks/windows/lift.cpp");

/// The tests need only Rust, so on a machine with no `g++` the right result is to be told of that.
#[track_caller]
fn assert_report(source: &str, code: i32, phrases: &[&str]) {
    let ran = Folder::with(&[("lift.cpp", source)]).run("stress --rules lift lift.cpp");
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
    let wrong = RIGHT.replace("= start] = 0", "= start] = 1");
    assert_report(&wrong, 1, &["Mistake: counts-cells", "line 17: "]);
}

#[test]
fn a_slip_is_given_its_line() {
    // It is built with `long long`, and quoted as it is written.
    let slip = RIGHT.replace("// AT THE END", "*(volatile __int64 *)0 = 1;");
    let highlighted = "*(volatile __int64 *)0 = 1;\n           ^";
    assert_report(
        &slip,
        1,
        &["Crash", "line 27: *(volatile __int64", highlighted],
    );
}

#[test]
fn a_lint_that_is_meant_is_not_blamed_for_a_later_one_of_its_kind() {
    // Without its semicolon, the first does not compile, and the second does no harm.
    for meant in ["while (--count);", "while (--count); {}"] {
        let slip = RIGHT
            .replace("if (count > 1) spin();", meant)
            .replace("moves[to] < 0)", "moves[to] < 0);");
        assert_report(
            &slip,
            1,
            &["Mistake: stray-semicolon", "line 22: if (to >= 1"],
        );
    }
}

#[test]
fn a_fix_is_shown_only_if_asked_for_and_never_by_mark() {
    const RIGHT_TEST: &str = "to <= floors";
    let slip = RIGHT
        .replace(RIGHT_TEST, "to < floors")
        .replace("<cassert>", "<conio.h>");
    let folder = Folder::with(&[("class/a.cpp", &slip)]);
    let stress = |option| folder.run(&format!("stress --rules lift class/a.cpp {option}"));
    if which::which("g++").is_err() {
        stress("").expect(2, &["it needs g++"]);
        return;
    }
    let report = stress("").expect(
        1,
        &[
            "line 22: if (to >= 1 && to < floors",
            "   ^\n",
            "--show-fix",
        ],
    );
    assert!(!report.out.contains(RIGHT_TEST));
    stress("--show-fix").expect(1, &[RIGHT_TEST]);

    let json: serde_json::Value = serde_json::from_str(&stress("--json").out).unwrap();
    let [was, now] = [&slip[..], RIGHT].map(|it| it.lines().nth(21).unwrap());
    assert_eq!(json["line"], 22);
    assert_eq!(
        json["fix"],
        serde_json::json!([{"line": 22, "was": was, "now": now}])
    );

    folder
        .run("mark --rules lift --seed 1 --unconfined class -o marks")
        .output();
    let page = folder.read("marks/feedback/a.html");
    assert!(
        page.contains("<li><mark>            if (to")
            && page.contains("to <mark>&#60;</mark> floors")
            && !page.contains("to &#60;= floors")
            && !page.contains("--show-fix")
            && page.contains("Linux has no `conio.h`")
    );
}
