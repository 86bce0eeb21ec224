//! `stress`, on programs that need only a shell. `compiled.rs` has some in C++.

use crate::*;

fn stress(folder: &Folder, options: &str, script: &str) -> Ran {
    folder.write("program.sh", &script.replace("JUMPMAZE", JUMPMAZE));
    fs::create_dir_all(folder.path("tmp")).unwrap();
    let mut command = folder.command(JUMPMAZE, &format!("stress {options} -- sh program.sh"));
    let ran = finish(command.env("TMPDIR", folder.path("tmp")), "");
    assert_eq!(folder.list("tmp"), [""; 0], "no temporary folder is left");
    ran
}

#[test]
fn a_right_program_passes_on_streams_or_on_files_and_sees_only_valid_inputs() {
    let folder = Folder::with(&[]);
    stress(
        &folder,
        "--rules gourd",
        "JUMPMAZE check pils.in >&2 && JUMPMAZE solve",
    )
    .expect(0, &["No failure", "standard output", "the longest chains"]);
    stress(
        &folder,
        "--rules city",
        "JUMPMAZE check >&2 && JUMPMAZE solve pils.in > pils.out; exit 9",
    )
    .expect(0, &["pils.out", "exit code was 9"]);
}

#[test]
fn a_table_far_longer_than_its_input_is_read_whole() {
    let file = "version = 1\nrules = 'p1443'\n[limits]\nsides = [1, 90]";
    let folder = Folder::with(&[("r.toml", file)]);
    let script = format!(
        "JUMPMAZE solve --rules {} | sed 's/ /          /g'",
        folder.path("r.toml").display()
    );
    stress(&folder, "--rules r.toml", &script).expect(0, &["No failure"]);
}

#[test]
fn a_mistake_is_shrunk_saved_and_named_the_same_way_each_time() {
    let folder = Folder::with(&[("any.toml", "version = 1\nrules = 'city'\nturns = 'any'")]);
    let script = format!(
        "JUMPMAZE solve --rules {}",
        folder.path("any.toml").display()
    );
    let ran = stress(&folder, "--rules city --save bad.in", &script).expect(
        1,
        &[
            "Wrong answer on an input of 3 cells",
            "Mistake: repeat-allowed",
            "no-repeat rule",
        ],
    );
    assert_eq!(folder.run("solve bad.in").output(), "NEVER\n");
    assert_eq!(
        stress(&folder, "--rules city --save bad.in", &script).out,
        ran.out
    );
}

#[test]
fn a_bug_outside_the_catalogue_is_not_given_a_name() {
    let folder = Folder::with(&[]);
    stress(&folder, "--rules gourd", "JUMPMAZE solve | sed s/^3$/4/")
        .expect(1, &["Wrong answer", "The cause is not known"]);
    stress(&folder, "--rules gourd", "JUMPMAZE solve | head -n 1")
        .expect(1, &["Mistake: first-case-only"]);
    stress(
        &folder,
        "--rules gourd",
        "JUMPMAZE solve | sed /impossible/q",
    )
    .expect(1, &["Mistake: stops-after-no-route"]);
    stress(
        &folder,
        "--rules gourd",
        "[ $(JUMPMAZE solve | wc -l) = 1 ] && JUMPMAZE solve pils.in",
    )
    .expect(1, &["Crash", "The cause is not known"]);
}

#[test]
fn a_program_that_crashes_loops_or_floods_is_stopped_and_reported() {
    let folder = Folder::with(&[]);
    stress(&folder, "--rules gourd", "kill -SEGV $$")
        .expect(1, &["Crash (signal 11)", "The cause is not known"]);
    stress(&folder, "--rules gourd --time-limit 0.1", "sleep 60").expect(1, &["Time-out"]);
    stress(&folder, "--rules gourd --time-limit 60", "yes").expect(1, &["Too much output"]);
}

#[cfg(target_os = "linux")]
#[test]
fn children_are_stopped_even_outside_the_process_group() {
    let folder = Folder::with(&[]);
    let script = format!(
        "setsid sleep 600 & echo $! >> {}; JUMPMAZE solve",
        folder.path("children").display()
    );
    stress(&folder, "--rules gourd", &script).expect(1, &["Child processes left running"]);
    for child in folder.read("children").lines() {
        assert!(
            !fs::read_to_string(format!("/proc/{child}/status"))
                .unwrap_or_default()
                .contains("VmRSS"),
            "{child} lives"
        );
    }
}

#[test]
fn python_2_does_not_stand_in_for_a_missing_python_3() {
    let folder = Folder::with(&[("a.py", "print(1)"), ("bin/python2", "#!/bin/sh\n")]);
    let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    fs::set_permissions(folder.path("bin/python2"), runnable).unwrap();
    let mut command = folder.command(JUMPMAZE, "stress --rules lift a.py");
    finish(command.env("PATH", folder.path("bin")), "").expect(2, &["it needs python3"]);
}

#[test]
fn ctrl_c_leaves_nothing_behind() {
    stress(
        &Folder::with(&[]),
        "--rules gourd --time-limit 600",
        "kill -INT $PPID; sleep 600",
    )
    .expect(130, &[]);
}

#[test]
fn ctrl_c_after_the_verdict_keeps_it() {
    let folder = Folder::with(&[]);
    let runs = folder.path("runs");
    let script = format!(
        "echo 99; echo >> {0}; if [ $(wc -l < {0}) -gt 60 ]; then kill -INT $PPID; sleep 600; fi",
        runs.display()
    );
    stress(
        &folder,
        "--rules lift --time-limit 600 --save bad.in",
        &script,
    )
    .expect(130, &["Wrong answer", "Input:", "was interrupted"]);
    assert_ne!(folder.run("solve --rules lift bad.in").output(), "99\n");
}

#[test]
fn what_cannot_be_built_or_run_is_bad_usage() {
    let folder = Folder::with(&[("a.rs", "fn main( {"), ("a.cpp", ""), ("a.txt", "")]);
    folder
        .run("stress --rules gourd a.rs")
        .expect(2, &["a.rs: Compilation failed:", "unclosed delimiter"]);
    finish(
        folder
            .command(JUMPMAZE, "stress --rules gourd a.cpp")
            .env("PATH", ""),
        "",
    )
    .expect(2, &["it needs g++"]);
    folder
        .run("stress --rules gourd a.txt")
        .expect(2, &[".pas"]);
    folder
        .run("stress --rules gourd -- ./absent")
        .expect(2, &["cannot run"]);
    folder
        .run("stress --rules gourd --save a.cpp a.cpp")
        .expect(2, &["own inputs"]);
    folder
        .run("stress --rules gourd --save a.txt -- sh a.txt")
        .expect(2, &["own inputs"]);
}

fn json(ran: &Ran) -> serde_json::Value {
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn json_is_one_object_with_the_verdict_and_the_failure() {
    let folder = Folder::with(&[]);
    let report = json(
        &stress(
            &folder,
            "--rules lift --json",
            "JUMPMAZE solve --rules lift | sed s/-1/none/",
        )
        .expect(1, &[]),
    );
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(
        report["mistakes"],
        serde_json::json!(["wrong-no-route-word"])
    );
    assert_eq!([&report["expected"], &report["actual"]], ["-1\n", "none\n"]);
    assert!(report["line"].is_null());
    assert_eq!(
        feed("solve --rules lift", report["input"].as_str().unwrap()).output(),
        "-1\n"
    );

    let report = json(
        &stress(
            &folder,
            "--rules lift --json",
            "JUMPMAZE solve --rules lift",
        )
        .expect(0, &[]),
    );
    let passed = r#"{"verdict":"pass","mistakes":[],"line":null,"fix":null,"input":null,"expected":null,"actual":null}"#;
    assert_eq!(
        report,
        serde_json::from_str::<serde_json::Value>(passed).unwrap()
    );
}

#[test]
fn the_users_own_input_is_shrunk_and_an_invalid_one_blames_no_one() {
    let folder = Folder::with(&[
        ("mine.in", "9 1 9\r\n1 1 7 1 7 1 1 1 1\r\n"),
        ("invalid.in", "3 1 3\n1 9 1\n"),
    ]);
    let only_with_sevens = "grep -q '7 1 7' lift.in && echo 99 || JUMPMAZE solve --rules lift";
    let ran = stress(
        &folder,
        "--rules lift --input mine.in --save small.in",
        only_with_sevens,
    );
    ran.expect(1, &["your own input; shrunk from 9"]);
    assert!(folder.read("small.in").starts_with("7 "));
    stress(&folder, "--rules lift --input invalid.in", "true")
        .expect(2, &["invalid.in", "outside the statement"]);
    stress(
        &folder,
        "--rules lift --input mine.in --save mine.in",
        "true",
    )
    .expect(2, &["own inputs"]);
}

#[test]
fn a_word_that_only_happens_to_name_a_file_reaches_the_program_unchanged() {
    let folder = Folder::with(&[("solve", ""), ("lift", "")]);
    folder
        .run(&format!(
            "stress --rules lift -- {JUMPMAZE} solve --rules lift"
        ))
        .expect(0, &["No failure"]);
}

#[test]
fn a_pass_warns_of_the_problems_own_time_limit() {
    let folder = Folder::with(&[(
        "quick.toml",
        "version = 1\nrules = 'lift'\n[limits]\ntime = 0.001",
    )]);
    let busy_once = format!(
        "mkdir {} && i=0 && while [ $i -lt 20000 ]; do i=$((i + 1)); done; JUMPMAZE solve --rules lift",
        folder.path("once").display()
    );
    stress(&folder, "--rules quick.toml", &busy_once)
        .expect(0, &["No failure", "the problem allows 0.001 s"]);
}

#[test]
fn answers_are_compared_line_by_line() {
    let folder = Folder::with(&[]);
    let after = |filter: &str| {
        let script = format!("JUMPMAZE solve --rules pascal | {filter}");
        stress(&folder, "--rules pascal", &script)
    };
    after("sed 's/$/ \\r/'; echo; echo").expect(0, &["No failure"]);
    after("tr '\\n' ' '").expect(1, &["missing-line-break"]);
    after("sed 's/^/ /'").expect(1, &["extra-whitespace"]);
    after("sed G").expect(1, &["extra-whitespace"]);
    after("cat; echo 'Runtime error 103 at $0040' >&2; exit 103").expect(1, &["Crash"]);
}

#[test]
fn the_users_own_input_is_run_byte_for_byte_if_only_whitespace_is_amiss() {
    let folder = Folder::with(&[]);
    let solve = "JUMPMAZE solve --rules lift --ignore-lines";
    for (text, trips, cause) in [
        ("2 1 2 \r\n1 1\r\n", "grep -q $(printf '\\r')", "(CRLF)"),
        ("2 1 2 \n1 1\r\n", "grep -q ' $'", "trailing spaces"),
        ("2 1 2\n\n1 1\n", "grep -q '^$'", "blank lines"),
        ("2 1 2\n1 1", "[ $(wc -l < lift.in) = 1 ]", "no line break"),
        ("2 1\n2 1\n1\n", "[ $(wc -l < lift.in) = 3 ]", "unusual"),
    ] {
        folder.write("mine.in", text);
        let script = format!("{trips} < lift.in && echo 9 || {solve}");
        stress(&folder, "--rules lift --input mine.in --save b.in", &script)
            .expect(1, &["input-whitespace", cause]);
        assert_eq!(folder.read("b.in"), text);
    }
    folder.write("mine.in", "\u{feff}2 1 2\r\n1 1\r\n");
    let script = format!("grep -q $(printf '\\r') lift.in && echo 9 || {solve}");
    stress(&folder, "--rules lift --input mine.in", &script).tells(0, &["a cleaned copy"]);
}
