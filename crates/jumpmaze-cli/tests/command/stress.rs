//! `stress`, on programs that need only a shell. Those that need compilers are a step of CI.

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
        .expect(1, &["Wrong answer", "No mistake in the catalogue"]);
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
    .expect(1, &["Crash", "No mistake in"]);
}

#[test]
fn a_program_that_crashes_loops_or_floods_is_stopped_and_reported() {
    let folder = Folder::with(&[]);
    stress(&folder, "--rules gourd", "kill -SEGV $$").expect(1, &["Crash (signal 11)"]);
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
fn ctrl_c_leaves_nothing_behind() {
    stress(
        &Folder::with(&[]),
        "--rules gourd --time-limit 600",
        "kill -INT $PPID; sleep 600",
    )
    .expect(130, &[]);
}

#[test]
fn what_cannot_be_built_or_run_is_bad_usage() {
    let folder = Folder::with(&[("a.rs", "fn main( {"), ("a.cpp", ""), ("a.txt", "")]);
    folder
        .run("stress --rules city a.rs")
        .expect(2, &["a.rs: it does not compile", "unclosed delimiter"]);
    finish(
        folder
            .command(JUMPMAZE, "stress --rules city a.cpp")
            .env("PATH", ""),
        "",
    )
    .expect(2, &["it needs g++"]);
    folder.run("stress --rules city a.txt").expect(2, &[".pas"]);
    folder
        .run("stress --rules city -- ./absent")
        .expect(2, &["cannot run"]);
    folder
        .run("stress --rules city --save a.cpp a.cpp")
        .expect(2, &["own inputs"]);
    folder
        .run("stress --rules city --save a.txt -- sh a.txt")
        .expect(2, &["own inputs"]);
}
