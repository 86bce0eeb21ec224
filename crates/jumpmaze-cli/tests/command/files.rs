//! Users' files: nothing that a command has read is lost, and nothing is left lying about.

use crate::*;

const WRAPPING: &str = "version = 1\nrules = 'city'\nedge = 'wrap'\ngrid = '1 2 1'\n";
const RULES: &str = "version = 1\nheadings = 'queen'\n";

#[track_caller]
fn assert_kept(folder: &Folder, name: &str, arguments: &str, phrase: &str) {
    let (before, listing) = (folder.read(name), folder.list(""));
    folder.run(arguments).expect(2, &[phrase]);
    assert_eq!(
        (folder.read(name), folder.list("")),
        (before, listing),
        "{arguments}"
    );
}

#[test]
fn no_command_writes_over_its_own_input_by_any_name() {
    let folder = Folder::with(&[
        ("m.toml", WRAPPING),
        ("m.svg", CITY),
        ("lift.txt", "4 1 4\n1 1 1 1\n"),
        ("z.toml", RULES),
        ("z.svg", RULES),
        ("g.txt", "1 1 1\n1 1 0\n"),
        ("noted.toml", &format!("# by Zoë\n{WRAPPING}")),
        ("titled.txt", &format!("Homework 3\n{CITY}")),
        ("set.md", "version = 1\nrules = 'lift'\n"),
    ]);
    fs::hard_link(folder.path("m.svg"), folder.path("link.svg")).unwrap();
    for (name, arguments) in [
        ("m.toml", "convert m.toml --to bare -o m.toml"),
        ("m.toml", "convert m.toml --rules city -o ./m.toml"),
        ("z.toml", "convert --rules z.toml g.txt -o z.toml"),
        ("noted.toml", "convert noted.toml -o noted.toml"),
        ("titled.txt", "convert titled.txt -o titled.txt"),
        (
            "lift.txt",
            "convert --rules lift lift.txt --to bare -o lift.txt",
        ),
        ("m.svg", "draw m.svg -o m.svg"),
        ("m.svg", "draw m.svg -o link.svg"),
        ("z.svg", "draw g.txt --rules z.svg -o z.svg"),
        ("z.toml", "generate --rules z.toml --size 4x4 -o z.toml"),
        (
            "set.md",
            "tests --seed 1 --rules set.md --count 1 --layout luogu --force -o set.zip",
        ),
    ] {
        assert_kept(&folder, name, arguments, "own inputs");
    }
    let mut redirected = folder.command(JUMPMAZE, "draw -o m.svg");
    let ran = redirected
        .stdin(fs::File::open(folder.path("m.svg")).unwrap())
        .output()
        .unwrap();
    assert_eq!(
        (ran.status.code(), folder.read("m.svg").as_str()),
        (Some(2), CITY)
    );
}

#[test]
fn a_file_is_converted_in_place_where_nothing_is_lost() {
    let folder = Folder::with(&[("a", "6 1\r\n3,3,1,2,1,1"), ("m.toml", WRAPPING)]);
    folder.run("convert a --to city -o a").output();
    assert_eq!(folder.read("a"), CITY);
    folder.run("convert a -o a").output();
    folder.run("convert a --to city -o a").output();
    assert_eq!(folder.read("a"), CITY);
    folder.run("convert m.toml -o m.toml").output();
    assert!(folder.read("m.toml").contains("edge = \"wrap\""));
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::with(&[
        ("city", CITY),
        ("a.svg", "old"),
        ("set/01.in", "old"),
        ("other/09.in", "old"),
    ]);
    for name in ["a.svg", "set/01.in", "other/09.in"] {
        let mut permissions = fs::metadata(folder.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(folder.path(name), permissions).unwrap();
    }
    for (name, arguments) in [
        ("a.svg", "draw city -o a.svg"),
        ("set/01.in", "convert city -o set/01.in"),
        ("a.svg", "generate --rules rook --size 4x4 -o a.svg"),
        ("a.svg", "stress --rules lift --save a.svg -- true"),
        (
            "set/01.in",
            "tests --seed 1 --rules lift --count 1 --force -o set",
        ),
        (
            "other/09.in",
            "tests --seed 1 --rules lift --count 1 --force -o other",
        ),
    ] {
        assert_kept(&folder, name, arguments, "read-only");
    }
}

#[test]
fn force_removes_only_what_the_layout_could_have_written_and_says_so() {
    let theirs = [
        "00.in",
        "07.out",
        "1.in",
        "2024.ans",
        "hard2024.ans",
        "lift07.in",
        "sample1.in",
    ];
    let folder = Folder::with(&[("set/01.in", "old"), ("set/07.in", ""), ("set/120.ans", "")]);
    for name in theirs {
        folder.write(&format!("set/{name}"), "");
    }
    let removed = |name: &str| format!("Removed {}\n", PathBuf::from("set").join(name).display());
    let ran = folder.run("tests --seed 1 --rules lift --count 1 --force -o set");
    ran.expect(
        0,
        &[&removed("07.in"), &removed("120.ans"), "Replaced 1 file"],
    );
    let mut expected = [&theirs[..], &["01.ans", "01.in"]].concat();
    expected.sort();
    assert_eq!(folder.list("set"), expected);
}

#[test]
fn of_two_runs_into_one_new_place_one_fails_and_the_others_set_is_whole() {
    for place in ["set", "set.zip"] {
        let folder = Folder::with(&[]);
        let start = |count| {
            let mut command = folder.command(
                JUMPMAZE,
                &format!("tests --seed 1 --rules lift --count {count} -o {place}"),
            );
            command
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        };
        let codes = [3, 4].map(start).map(|mut run| run.wait().unwrap().code());
        assert!(
            matches!(codes, [Some(0), Some(2)] | [Some(2), Some(0)]),
            "{codes:?}"
        );
        assert_eq!(folder.list(""), [place]);
        if place == "set" {
            assert_eq!(
                folder.list(place).len(),
                if codes[0] == Some(0) { 6 } else { 8 }
            );
        }
    }
}

#[test]
fn text_is_not_written_under_the_name_of_a_picture_nor_of_standard_output() {
    let folder = Folder::with(&[("city", CITY)]);
    folder
        .run("convert city -o x.png")
        .expect(2, &["x.png", "plain text"]);
    folder
        .run("generate --rules rook --size 4x4 -o x.JPG")
        .expect(2, &["x.JPG"]);
    for command in ["convert city", "generate --rules rook --size 4x4"] {
        let printed = folder.run(command).output();
        assert_eq!(folder.run(&format!("{command} -o -")).output(), printed);
    }
    for command in [
        "tests --rules lift -o -",
        "draw city -o -",
        "stress --rules city --save - -- true",
    ] {
        folder.run(command).expect(2, &[]);
    }
    folder
        .run("stress --rules city --save mine.cpp -- true")
        .expect(2, &["source file"]);
    assert_eq!(folder.list(""), ["city"]);
    assert_eq!(folder.run("convert city -o x.in").expect(0, &[]).err, "");
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_a_file_is_written_leaves_no_temporary_one() {
    let folder = Folder::with(&[("castle", "2500 2500\n0\n1 1\n2 2\n")]);
    let mut run = folder
        .command(JUMPMAZE, "convert castle --to bare -o out")
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while folder.list("").len() == 1 {
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
    let pid = rustix::process::Pid::from_child(&run);
    rustix::process::kill_process(pid, rustix::process::Signal::INT).unwrap();
    run.wait().unwrap();
    // The signal may come just after the file is whole.
    assert!(
        folder
            .list("")
            .iter()
            .all(|name| name == "castle" || name == "out")
    );
}
