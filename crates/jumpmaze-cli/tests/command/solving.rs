//! `solve`, `check`, `convert`, `rules` and `pils`.

use std::process::Stdio;

use crate::*;

fn pils(folder: &Folder) -> Ran {
    finish(&mut folder.command(env!("CARGO_BIN_EXE_pils"), ""), "")
}

#[test]
fn solve_prints_one_line_a_case_and_nothing_else_on_every_engine() {
    let folder = Folder::with(&[("a", &format!("{CITY}3 1\n1 1 1\n")), ("b", GOURD)]);
    for engine in ["fast", "portable", "reference"] {
        let ran = folder.feed(&format!("solve a - b --engine {engine}"), "1 1\n5\n");
        assert_eq!(
            (ran.code, ran.out.as_str(), ran.err.as_str()),
            (Some(0), "5\nNEVER\n0\n2\n", "")
        );
    }
}

#[test]
fn threads_keep_the_order_and_stop_at_the_first_fault() {
    let case = |cols: usize| format!("{cols} 1\n{} {}\n", cols - 1, "9 ".repeat(cols - 1)) + CITY;
    let cases: String = (0..9000)
        .map(|n| {
            if n % 7 == 0 {
                case(3)
            } else {
                "3 1\n1 1 1\n".to_owned()
            }
        })
        .collect();
    let expected: String = (0..9000)
        .map(|n| if n % 7 == 0 { "1\n5\n" } else { "NEVER\n" })
        .collect();
    for threads in [1, 2, 7] {
        assert_eq!(
            feed(&format!("solve --threads {threads}"), &cases).output(),
            expected
        );
        let faulty = feed(
            &format!("solve --threads {threads}"),
            &format!("{cases}2 1\n1 -1\n{cases}"),
        );
        assert_eq!(
            faulty.expect(2, &["standard input: line ", "negative"]).out,
            expected
        );
    }
}

#[test]
fn a_fault_names_the_file_and_line_after_the_earlier_answers() {
    let folder = Folder::with(&[("bad.txt", &format!("{CITY}3 2\n1 1 1\n1 1\n"))]);
    assert_eq!(
        folder
            .run("solve bad.txt")
            .expect(
                2,
                &["bad.txt: line 5: this row is too short", "--ignore-lines"]
            )
            .out,
        "5\n"
    );
    folder
        .run("solve missing.txt")
        .expect(2, &["missing.txt: cannot open"]);
    folder.run("solve .").expect(2, &["cannot"]);
    folder.run("solve").expect(2, &["empty"]);
    folder
        .run("solve --rules town")
        .expect(2, &["`jumpmaze rules` lists"]);
    folder.run("solve --engine steam").expect(2, &[]);
    assert_eq!(
        feed("solve --rules city --ignore-lines", "6\n1 3 3\n1 2 1 1").output(),
        "5\n"
    );
}

#[test]
fn a_warning_goes_to_standard_error_and_the_answer_stands() {
    assert_eq!(
        feed("solve --rules gourd", "3 3\n1\n2 2 1\n1 1\n2 2\n")
            .tells(0, &["warning: standard input: line 5"])
            .out,
        "impossible\n"
    );
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_verdict() {
    let folder = Folder::with(&[("many", &CITY.repeat(100_000))]);
    for (arguments, code) in [
        ("solve many", 0),
        ("solve --json many", 0),
        ("check many", 1),
        ("convert many --to city", 0),
    ] {
        let mut child = folder
            .command(JUMPMAZE, arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr.as_slice()),
            (Some(code), &b""[..]),
            "{arguments}"
        );
    }
}

#[test]
fn check_lists_violations_and_gives_a_verdict() {
    let folder = Folder::with(&[("good", CITY), ("bad", "2 1\n14 0 \n")]);
    assert_eq!(folder.run("check good").output(), "good: valid\n");
    let ran = folder.run("check bad good").expect(
        1,
        &["bad: line 2: the number in column 1 is 14", "good: valid"],
    );
    assert_eq!(ran.out.lines().count(), 4);
    feed("check --rules city", "\0").expect(2, &["binary"]);
}

#[test]
fn pils_answers_as_scanf_would_and_only_warns() {
    for (input, warning) in [
        (CITY, ""),
        ("6 1 3\n3 1 2\n1 1", "without regard to lines"),
        (&CITY.repeat(2), "ignored"),
    ] {
        let folder = Folder::with(&[("pils.in", input)]);
        let ran = pils(&folder).tells(0, &[warning]);
        assert_eq!(
            (
                folder.read("pils.out").as_str(),
                ran.out.as_str(),
                ran.err.is_empty()
            ),
            ("5\n", "", warning.is_empty())
        );
    }
}

#[test]
fn pils_leaves_no_stale_answer() {
    for files in [
        &[("pils.out", "7\n"), ("pils.in", "2 2\n1 1 1")][..],
        &[("pils.out", "7\n")],
    ] {
        let folder = Folder::with(files);
        pils(&folder).expect(2, &["pils.in"]);
        assert!(!folder.path("pils.out").exists());
    }
}

#[test]
fn convert_goes_there_and_back_without_loss() {
    for (format, text) in [
        ("city", CITY),
        ("gourd", GOURD),
        ("grid", "2 2\n10\n19\n"),
        ("pascal", "2\n11\n10\n1\n0\n-1\n"),
    ] {
        let own = feed(&format!("convert --rules {format}"), text).output();
        assert_eq!(feed(&format!("convert --to {format}"), &own).output(), text);
    }
}

#[test]
fn convert_does_not_give_up_listed_moves_or_a_count_unasked() {
    feed("convert --rules ybt1257 --to p1746", "1\n4\n0 0\n1 2\n")
        .expect(2, &["cannot express", "[[moves]]"]);
    feed("convert --rules p2802 --to p1746", "2 2\n2 1\n1 3\n")
        .expect(2, &["cannot express", "[count]"]);
}

#[test]
fn convert_says_what_cannot_be_expressed_and_keeps_the_old_file() {
    let folder = Folder::with(&[("out", "old")]);
    let wrapping = "version = 1\nrules = 'city'\nedge = 'wrap'\ngrid = '1 2'";
    folder
        .feed("convert --to city -o out", wrapping)
        .expect(2, &["cannot express", "edge = \"wrap\""]);
    folder
        .feed("convert --to city -o out", GOURD)
        .expect(2, &["cannot express the spring at row 2, column 2"]);
    assert_eq!(
        (folder.read("out"), folder.list("")),
        ("old".to_owned(), vec!["out".to_owned()])
    );
    assert_eq!(
        folder
            .feed("convert --to city --rules city", wrapping)
            .output(),
        "2 1\n1 2\n"
    );
}

#[test]
fn a_printed_built_in_works_as_a_rules_file() {
    let listing = feed("rules", "").output();
    let names: Vec<&str> = listing
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(names.starts_with(&["city", "gourd"]) && names.ends_with(&["boj16173"]));
    let folder = Folder::with(&[
        ("mine.toml", &feed("rules city", "").output()),
        ("bad.toml", "version = 1\nedges = 'wrap'"),
    ]);
    assert_eq!(folder.feed("solve --rules mine.toml", CITY).output(), "5\n");
    folder
        .feed("solve --rules bad.toml", CITY)
        .expect(2, &["bad.toml: line 2", "did you mean `edge`"]);
}

#[test]
fn pils_passes_on_the_readers_warnings() {
    let folder = Folder::with(&[("pils.in", "2 rows 2 cols\n2 1\n1 1\n")]);
    pils(&folder).tells(0, &["warning: pils.in: line 1", "title"]);
    assert_eq!(folder.read("pils.out"), "1\n");
}

#[test]
fn a_message_names_the_flag_that_its_remedy_speaks_of() {
    feed("solve", "1 2 3\n3 2 1\n1 1 1\n").expect(2, &["bare grid", "--rules NAME"]);
    feed("solve --rules rook", "2 2\n1 1\n1 1\n").expect(2, &["--format grid or --format bare"]);
    let guessed =
        feed("solve", "3 3\n2 1 1\n1 1 1\n1 1 0\n").expect(2, &["guessed", "--rules NAME"]);
    assert_eq!(guessed.out, "");
}
