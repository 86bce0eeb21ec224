//! `mark`, on programs in Rust, which needs no other compiler.

use crate::*;

pub const RIGHT: &str = include_str!("../../../../samples/class/seat-1.rs");
const WRONG: &str = include_str!("../../../../samples/class/seat-2/gourd.rs");
/// Two tests: one without a spring, and one with a chain.
pub const TESTS: [(&str, &str); 4] = [
    ("tests/input1.txt", "3 3\r\n0\r\n1 1\r\n3 3\r\n"),
    ("tests/output1.txt", "4\r\n"),
    ("tests/input2.txt", GOURD),
    ("tests/output2.txt", "2\n"),
];

/// Only Linux runs programs without being told to.
const MARK: &str = if cfg!(target_os = "linux") {
    "mark --seed 1"
} else {
    "mark --seed 1 --unconfined"
};

pub fn mark(folder: &Folder, options: &str) -> Ran {
    folder.run(&format!("{MARK} {options}"))
}

/// The right program, which does this first.
pub fn right_after(first: &str) -> String {
    RIGHT.replace("fn main() {", &format!("fn main() {{ {first}"))
}

/// The right program, on `gourd.in` and `gourd.out`.
fn with_files() -> String {
    let input = "std::fs::File::open(\"gourd.in\").unwrap()";
    let output = "use std::io::Write; let mut out = std::fs::File::create(\"gourd.out\").unwrap();";
    let text = right_after(output).replace("std::io::stdin()", input);
    text.replace("println!(", "let _ = writeln!(out, ")
}

/// The pupil, score, mistakes and status of each row.
pub fn marks(folder: &Folder) -> Vec<String> {
    rows(folder).iter().map(|row| row[..4].join(",")).collect()
}

/// The cells of each row after the first, which must have no comma.
pub fn rows(folder: &Folder) -> Vec<Vec<String>> {
    let text = folder.read("out/marks.csv");
    assert!(text.starts_with("\u{feff}pupil,score,mistakes,status,") && text.ends_with("\r\n"));
    let cells = |line: &str| line.split(',').map(String::from).collect();
    text.lines().skip(1).map(cells).collect()
}

#[test]
fn every_pupil_is_a_row_whatever_they_handed_in() {
    let folder = Folder::with(&TESTS);
    let peeks = r#"fn main() { print!("{}", std::fs::read_to_string("../../tests/output1.txt").unwrap()) }"#;
    for (name, text) in [
        ("class/=1+1.rs", "fn main() { <b>"),
        ("class/endless.rs", "fn main() { loop {} }"),
        ("class/nobody/readme.txt", ""),
        ("class/peeks/gourd.rs", peeks),
        ("class/张三/gourd/gourd.rs", RIGHT),
        ("class/李四/GOURD.rs", WRONG),
        ("class/李四/other.rs", RIGHT),
        ("class/list.xlsx", ""),
    ] {
        folder.write(name, text);
    }
    mark(&folder, "--rules gourd class -o out --tests tests")
        .expect(
            0,
            &["李四        50  .W\n", "李四     springs-do-not-chain"],
        )
        .tells(
            0,
            &[
                "nobody has no score",
                "list.xlsx: passed over",
                "marked 6 of 6",
            ],
        );
    let rows = rows(&folder);
    let marks: Vec<&[String]> = rows.iter().map(|row| &row[..4]).collect();
    assert_eq!(
        marks[..3],
        [
            ["'=1+1", "0", "", "compile-error"],
            ["endless", "0", "never-ends", "marked"],
            ["nobody", "", "", "missing"]
        ]
    );
    assert_eq!(rows[3][6..], ["RE", "RE"]);
    assert_eq!(
        marks[4..],
        [
            ["张三", "100", "", "marked"],
            ["李四", "50", "springs-do-not-chain", "marked"]
        ]
    );

    let summary = folder.read("out/summary.html");
    assert!(summary.contains("<li>Only the first spring throws (1 pupil)"));
    for row in &rows {
        let page = folder.read(&format!("out/{}", row[5]));
        for name in ["张三", "李四", "nobody", "peeks"] {
            assert_eq!(page.contains(name), name == row[0], "{name} on {}", row[5]);
            assert!(!summary.contains(name));
        }
    }
    let page = folder.read("out/feedback/李四.html");
    assert!(
        page.contains("<svg")
            && page.contains("data-search")
            && page.contains("springs-do-not-chain")
    );
    assert!(
        folder
            .read("out/feedback/=1+1.html")
            .contains("{ &#60;b&#62;")
    );
}

#[test]
fn a_class_scores_the_same_on_its_own_tests_and_on_a_written_set_with_subtasks() {
    let problem = "version = 1\nrules = 'gourd'\n[limits]\nsides = [3, 20]
[[subtasks]]\npoints = 35\nsprings = [0, 1]\n[[subtasks]]\npoints = 65";
    let folder = Folder::with(&[("p.toml", problem), ("contest/source/a/gourd.rs", WRONG)]);
    let written = folder
        .run("tests --seed 1 --rules p.toml --layout lemon -o contest --force")
        .output();
    let foretold = written
        .lines()
        .find(|line| line.starts_with("springs-do-not-chain"));
    assert_eq!(foretold.unwrap().split_whitespace().nth(1), Some("35"));

    mark(&folder, "--rules p.toml contest -o out --io either").output();
    let own = rows(&folder);
    assert_eq!(own[0][..2], ["a", "35"]);
    mark(&folder, "--rules p.toml contest -o out").expect(2, &["--force"]);
    folder.write("out/feedback/left.html", "");
    mark(
        &folder,
        "--lang zh --rules p.toml contest -o out --tests contest/data --force --io either",
    )
    .expect(0, &["得分", "已删除"]);
    assert_eq!(
        (rows(&folder), folder.list("out/feedback")),
        (own, vec!["a.html".to_owned()])
    );
    assert!(folder.read("out/feedback/a.html").contains("错在哪里"));
}

#[test]
fn a_test_that_would_fail_a_right_program_stops_the_marking_before_it_begins() {
    let folder = Folder::with(&TESTS);
    folder.write("class/a.rs", RIGHT);
    let refused = |phrase: &str| {
        mark(&folder, "--rules gourd class -o out --tests tests").expect(2, &[phrase]);
        assert!(!folder.path("out").exists());
    };
    folder.write("tests/output2.txt", "3\n");
    refused("output2.txt: wrong answer");
    folder.write("tests/output2.txt", "2\n");
    folder.write("tests/points.csv", "test,group,points\ninput1.txt,1,100\n");
    refused("input2.txt: tests/points.csv does not list this test");
    fs::remove_file(folder.path("tests/points.csv")).unwrap();
    folder.write("tests/input2.txt", "3 101\n0\n1 1\n1 3\n");
    refused("input2.txt: it is outside the statement");
    folder.write("tests/input2.txt", "3 7\nx\n");
    refused("input2.txt: invalid input");
    folder.write("tests/points.csv", "test,group,points\ninput1.txt,1,many\n");
    refused("points.csv: line 2");
    mark(&folder, "--rules gourd tests -o out").expect(2, &["no pupil"]);
}

#[test]
fn a_place_that_cannot_be_written_is_found_before_the_work() {
    let folder = Folder::with(&[("class/a.rs", RIGHT), ("file", ""), ("out/marks.csv/x", "")]);
    for place in ["file/out", "out --force"] {
        let ran = mark(&folder, &format!("--rules gourd class -o {place}")).expect(2, &[]);
        assert!(!ran.err.contains("searching"), "{ran:?}");
    }
}

#[test]
fn the_right_file_is_marked_with_its_own_modules_and_a_doubt_has_no_score() {
    let folder = Folder::with(&TESTS);
    // Whitespace is no reason to refuse a test, and the pupils get it cleaned.
    folder.write("tests/input1.txt", "\n 3\t3 0 1 1\r\n\r\n3   3 ");
    let strict = right_after("").replace("let mut numbers", "own::check(&text); let mut numbers");
    let check = "pub fn check(text: &str) { assert!(!text.contains(['\\r', '\\t'])) }";
    for (name, text) in [
        ("a/宝葫芦.rs", &*(strict + "mod own;")),
        ("a/own.rs", check),
        ("a/lift.rs", ""),
        ("b/lift.rs", RIGHT),
        ("c/gourd.rs", RIGHT),
        ("c/宝葫芦.rs", WRONG),
    ] {
        folder.write(&format!("class/{name}"), text);
    }
    let lines = [
        "b has no score: The only program",
        "c has no score: It is not clear",
    ];
    mark(&folder, "--rules gourd class -o out --tests tests").tells(0, &lines);
    assert_eq!(
        marks(&folder),
        ["a,100,,marked", "b,,,missing", "c,,,missing"]
    );
}

#[test]
fn a_lemon_contest_requires_files_unless_io_says_otherwise() {
    let folder = Folder::with(&TESTS);
    folder
        .run("tests --seed 1 --count 1 --rules gourd --layout lemon -o contest")
        .output();
    // Lemon does not define the name, so there this uses the files.
    let unless_online =
        with_files().replace("fn main() {", "fn main() { assert!(!cfg!(ONLINE_JUDGE));");
    folder.write("contest/source/files/gourd/gourd.rs", &unless_online);
    folder.write("contest/source/streams/gourd.rs", RIGHT);
    let marked = |options: &str| {
        mark(
            &folder,
            &format!("--rules gourd -o out --tests tests --force {options}"),
        )
        .output();
        marks(&folder)
    };
    assert_eq!(
        marked("contest"),
        ["files,100,,marked", "streams,0,wrong-io,marked"]
    );
    assert!(
        folder
            .read("out/feedback/streams.html")
            .contains("gourd.in")
    );

    let contest = folder.read("contest/jumpmaze-gourd.cdf");
    folder.write(
        "contest/own.cdf",
        &contest.replace("Check\": false", "Check\": true"),
    );
    folder.write("contest/source/files/gourd/gourd.rs", &with_files());
    assert_eq!(
        marked("contest/source"),
        ["files,0,wrong-io,marked", "streams,100,,marked"]
    );
    assert_eq!(
        marked("contest --io either"),
        ["files,100,,marked", "streams,100,,marked"]
    );
}

#[test]
fn the_summary_quotes_no_pupil_and_a_drawn_seed_is_only_the_teachers() {
    let folder = Folder::with(&TESTS);
    let large = "static mut A: [u8; 400 << 20] = [0; 400 << 20]; std::hint::black_box(&raw mut A);";
    for (name, text) in [
        ("a", right_after("println!(\"Zhang\");")),
        ("b", right_after("panic!(\"Zhang\");")),
        (
            "c",
            right_after("std::fs::read(\"D:/Zhang/a.in\").unwrap();"),
        ),
        ("d", right_after(large)),
    ] {
        folder.write(&format!("class/{name}.rs"), &text);
    }
    let command = MARK.replace("--seed 1", "--rules gourd class -o out --tests tests");
    folder.run(&command).output();
    assert_eq!(rows(&folder)[3][6..], ["MLE", "MLE"]);
    let (summary, seed) = (folder.read("out/summary.html"), folder.read("out/seed.txt"));
    for id in [
        "extra-words",
        "exception",
        "wrong-file-name",
        "too-much-memory",
    ] {
        assert!(summary.contains(id), "{id}");
    }
    let page = folder.read("out/feedback/a.html");
    assert!(page.contains("Zhang") && !summary.contains("Zhang"));
    assert!(seed.trim().len() > 9 && !(summary + &page).contains(seed.trim()));
}

#[cfg(unix)]
#[test]
fn a_fault_of_the_machine_leaves_a_score_empty_and_the_others_are_written() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::with(&TESTS);
    for (name, text) in [("a.rs", RIGHT), ("b.py", ""), ("c.java", ""), ("d.c", "")] {
        folder.write(&format!("class/{name}"), text);
    }
    for (name, script) in [
        ("python3", "echo No Python >&2; exit 1"),
        ("javac", "exit 0"),
        ("java", "exit 0"),
        (
            "gcc",
            "case $1 in -print*) ;; *) echo No space left on device >&2; exit 1; esac",
        ),
    ] {
        let name = format!("stubs/{name}");
        folder.write(&name, &format!("#!/bin/sh\n{script}"));
        fs::set_permissions(folder.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!(
        "{}:{}",
        folder.path("stubs").display(),
        std::env::var("PATH").unwrap()
    );
    let options = format!("{MARK} --rules gourd class -o out --tests tests");
    finish(folder.command(JUMPMAZE, &options).env("PATH", path), "").expect(
        2,
        &[
            "No Python",
            "smallest Java",
            "No space left",
            "3 of the programs",
        ],
    );
    assert_eq!(
        marks(&folder),
        ["a,100,,marked", "b,,,not-run", "c,,,not-run", "d,,,not-run"]
    );
}

fn sheet(folder: &Folder) -> String {
    let mut book =
        zip::ZipArchive::new(fs::File::open(folder.path("out/marks.xlsx")).unwrap()).unwrap();
    std::io::read_to_string(book.by_name("xl/sharedStrings.xml").unwrap()).unwrap()
}

#[test]
fn marking_again_sees_a_module_of_a_module_change_and_takes_up_another_language() {
    let folder = Folder::with(&TESTS);
    folder.write(
        "class/a/gourd.rs",
        &(right_after("first::run();") + "mod first;"),
    );
    folder.write("class/a/first.rs", "include!(\"Second.rs\");");
    for (body, language, score, title) in [
        ("", "en", "100", "Magic Gourd"),
        ("std::process::exit(0)", "en", "0", "Magic Gourd"),
        ("std::process::exit(0)", "zh", "0", "宝葫芦"),
    ] {
        folder.write("class/a/Second.rs", &format!("pub fn run() {{ {body} }}"));
        mark(
            &folder,
            &format!("--lang {language} --rules gourd class -o out --tests tests"),
        )
        .output();
        assert_eq!(rows(&folder)[0][1], score);
        assert!(folder.read("out/summary.html").contains(title));
    }
}

#[test]
fn marking_again_adds_a_late_pupil_and_keeps_every_other_row_and_page() {
    let folder = Folder::with(&TESTS);
    for (name, text) in [
        ("class/0012.rs", WRONG),
        ("class/3-12.rs", WRONG),
        ("late/110101200801011234.rs", RIGHT),
    ] {
        folder.write(name, text);
    }
    let again = |class: &str| {
        folder.run(&MARK.replace(
            "--seed 1",
            &format!("--lang zh --rules gourd --tests tests -o out {class}"),
        ))
    };
    let first = again("class").output();
    assert!(
        first.find(" 50 ").unwrap() < first.find("springs-do-not-chain").unwrap(),
        "{first}"
    );
    let seed = folder.read("out/seed.txt");
    folder.write("out/feedback/0012.html", "the teacher's own words");
    again("class").expect(0, &["评测了 0 份程序"]);
    again("late").expect(0, &["评测了 1 份程序"]);
    folder.write("class/3-12.rs", RIGHT);
    again("class").expect(0, &["评测了 1 份程序"]);
    let expected = [
        "0012,50,springs-do-not-chain,marked",
        "3-12,100,,marked",
        "110101200801011234,100,,marked",
    ];
    assert_eq!(marks(&folder), expected);
    assert_eq!(
        folder.read("out/feedback/0012.html"),
        "the teacher's own words"
    );
    assert_eq!(folder.read("out/seed.txt"), seed);
    assert!(
        folder
            .read("out/summary.html")
            .contains("<li>没有连续弹射（1 人）")
    );
    for text in ["学生", "0012", "3-12", "110101200801011234", "没有连续弹射"] {
        assert!(sheet(&folder).contains(&format!("<t>{text}</t>")), "{text}");
    }

    // Nothing is lost in silence, and no two rows are on different tests.
    mark(&folder, "--rules gourd --tests tests -o out class").expect(2, &["other tests"]);
    again("class --io standard").expect(2, &["--io", "--force"]);
    let edited = folder.read("out/marks.csv").replace(",50,", ",60,");
    folder.write("out/marks.csv", &edited);
    again("class").expect(2, &["marks.csv"]);
    assert_eq!(folder.read("out/marks.csv"), edited);
    folder.write("out/record.json", "{");
    again("class").expect(2, &["record.json"]);
}

#[test]
fn a_contest_is_written_as_one_and_marked_with_a_total() {
    let small = "version = 1\nrules = 'gourd'\n[limits]\nsides = [3, 9]\nfiles = 'easy'
[[subtasks]]\npoints = 35\nsprings = [0, 1]\n[[subtasks]]\npoints = 65";
    let folder = Folder::with(&[
        ("easy.toml", small),
        ("hard.toml", &small.replace("easy", "hard")),
    ]);
    let rules = "--rules easy.toml --rules hard.toml";
    folder
        .run(&format!("tests {rules} --count 10 -o contest"))
        .expect(2, &["--layout lemon"]);
    folder
        .run("tests --rules lift --rules P1135 --layout lemon -o contest")
        .expect(2, &["`files`"]);
    folder
        .run(&format!(
            "tests {rules} --count 10 --seed 1 --layout lemon -o contest"
        ))
        .output();
    let tasks =
        jumpmaze_contest::package::lemon::tasks(&folder.read("contest/jumpmaze-contest.cdf"))
            .unwrap();
    assert_eq!(
        Vec::from_iter(tasks.iter().map(|it| &it.source_file_name)),
        ["easy", "hard"]
    );
    assert!(
        folder.read("contest/easy.md").contains("easy.in")
            && folder.read("contest/hard.md").contains("hard.in")
    );

    for (name, text) in [
        ("a/easy/easy.rs", RIGHT),
        ("a/hard/hard.rs", WRONG),
        ("b/hard.rs", RIGHT),
        ("c/gourd.rs", RIGHT),
    ] {
        folder.write(&format!("contest/source/{name}"), text);
    }
    mark(
        &folder,
        &format!("{rules} contest --tests contest --io either -o out"),
    )
    .tells(0, &["b (easy) has no score"]);
    assert_eq!(
        folder.read("out/marks.csv"),
        "\u{feff}pupil,total,easy,hard\r\na,135,100,35\r\nb,100,,100\r\nc,,,\r\n"
    );
    let page = folder.read("out/feedback/a.html");
    for part in [
        "135 out of 200",
        "<td>35 / 35</td>",
        "<td>0 / 65</td>",
        " ms</small>",
        "<li>fn main() {</li>",
    ] {
        assert!(page.contains(part), "{part}");
    }
}
