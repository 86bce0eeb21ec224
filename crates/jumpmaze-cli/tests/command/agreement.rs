//! What one command writes or accepts, the others take in the same way.

use crate::*;

const FROM_ZERO: &str = "version = 1\nheadings = 'queen'\nmove = 'step'\n[input]\ncount-from = 0
lines = ['spring-count side', 'start-row start-column goal-row goal-column', 'springs']";

#[test]
fn check_holds_each_grid_of_a_maze_file_to_the_limits() {
    let file =
        "version = 1\nrules = 'city'\ngrids = [\'\'\'\n1 1\n\'\'\', \'\'\'\n1 1 1\n99 0 1\n\'\'\']";
    let report = feed("check", file).expect(1, &["line 7", "99"]).out;
    assert_eq!(report.lines().count(), 2, "{report}");
    feed("check", &file.replace("99 0", "9 9")).expect(0, &["valid"]);
    feed("check --rules city --format bare", "1 1\n1 #\n1 1").expect(1, &["wall"]);
}

#[test]
fn whatever_is_written_passes_check_or_comes_with_the_reason() {
    let folder = Folder::with(&[("wide", "3 1\n99 1 1\n"), ("fine", CITY)]);
    for (command, reason) in [
        ("convert --rules city wide --to P1301 -o out.in", "99"),
        ("convert --rules city wide -o out.toml", "99"),
        ("convert fine --to 魔鬼之城 -o out.in", ""),
        (
            "generate --rules city --size 4x4 --count 2 -o out.in",
            "case",
        ),
        ("generate --rules city --size 4x4 --count 2 -o out.toml", ""),
        (
            "generate --rules gourd --size 2x9 --longest -o out.toml",
            "rows",
        ),
    ] {
        let said = folder.run(command).tells(0, &[reason]).err;
        let checked = folder.run(&format!("check {}", command.rsplit(' ').next().unwrap()));
        assert_eq!(said.is_empty(), reason.is_empty(), "{command}: {said}");
        assert_eq!(checked.code == Some(0), reason.is_empty(), "{checked:?}");
    }
}

#[test]
fn a_problem_that_counts_from_zero_does_so_everywhere_but_in_json() {
    let folder = Folder::with(&[("p.toml", FROM_ZERO), ("in", "0 3\n0 0 2 2\n")]);
    let check = |route: &str| folder.feed("check --rules p.toml in --route -", route);
    check("0 0\n1 1\n2 2").expect(0, &["optimal"]);
    check("1 1\n2 2\n3 3").expect(
        1,
        &["start is row 0, column 0; count rows and columns from 0"],
    );
    check("0 0\n1 1").expect(1, &["ends on row 1, column 1"]);
    let json = folder.run("solve --json --rules p.toml in").output();
    assert!(json.contains(r#"[{"row":1,"col":1}"#));
    check(&json).expect(0, &["optimal"]);
    folder.run("explain --rules p.toml in").expect(
        0,
        &["\n0 | .[S]", "from row 0, column 0", "to row 2, column 2"],
    );
    folder
        .run("explain --lang zh --rules p.toml in")
        .expect(0, &["第 0 行第 0 列"]);
}

#[test]
fn a_yes_or_no_and_a_goal_of_minus_one_are_shown_as_the_problem_has_them() {
    let board = "2\n1 1\n1 -1\n";
    feed("solve --json --rules boj16174", board).expect(0, &[r#""answer":"HaruHaru""#]);
    feed("explain --rules boj16174", board).expect(0, &["-1[2,G]"]);
}

#[cfg(unix)]
#[test]
fn a_city_of_one_cell_is_a_valid_input_for_every_command() {
    let folder = Folder::with(&[("one", "1 1\n1\n")]);
    folder.run("check one").expect(0, &["valid"]);
    assert_eq!(folder.run("solve one").output(), "0\n");
    let script = format!("'{JUMPMAZE} solve | sed s/^0$/NEVER/'");
    folder
        .run(&format!(
            "stress --rules city --input one -- sh -c {script}"
        ))
        .expect(1, &["your own input", "Expected: 0"]);
}

#[test]
fn a_subtask_whose_numbers_pass_its_least_side_is_told_so() {
    let file = "version = 1\nrules = 'lift'\n[[subtasks]]\npoints = 100\nnumbers = [0, 3]\n";
    let folder = Folder::with(&[("p.toml", file)]);
    folder
        .run("rules p.toml")
        .expect(2, &["line 5", "least `columns`"]);
    folder.write("p.toml", &format!("{file}columns = [3, 50]"));
    folder.run("rules p.toml").output();
}
