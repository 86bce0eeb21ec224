//! `tests` and `audit`. The wrong programs of `checks/programs` meet these sets in CI.

use crate::*;

fn contents(folder: &Folder, name: &str) -> String {
    folder
        .list(name)
        .iter()
        .map(|file| folder.read(&format!("{name}/{file}")))
        .collect()
}

/// `checks/verdicts.py` asks the same of the city's, which is slow to make and which it needs anyway.
#[test]
fn a_default_set_is_valid_catches_every_mistake_thrice_and_is_pinned() {
    let folder = Folder::with(&[]);
    folder
        .run("tests --seed 1 --rules gourd -o set")
        .expect(0, &["a very long route", "thin and tall", "thin and wide"]);
    let audit = folder
        .run("audit --rules gourd set")
        .expect(0, &["20 tests: 0 faulty; 0 mistakes", "\nAll "])
        .out;
    let counts: Vec<usize> = audit
        .lines()
        .filter_map(|line| line.split_once("fails at least ")?.1.parse().ok())
        .collect();
    assert!(
        counts.len() >= 14 && counts.iter().all(|&count| count >= 3),
        "{audit}"
    );

    let answers: Vec<String> = (1..=20)
        .map(|test| folder.read(&format!("set/{test:02}.ans")))
        .collect();
    assert!(
        answers
            .iter()
            .filter(|answer| answer.contains("impossible"))
            .count()
            <= 4
    );
    assert!(
        answers
            .iter()
            .any(|answer| answer.trim().parse().is_ok_and(|moves: u32| moves > 255))
    );
    assert_eq!(fingerprint(&contents(&folder, "set")), 17412118176039237041);
}

#[test]
fn ten_tests_still_catch_every_mistake() {
    for rules in ["gourd", "pascal", "lift", "boj1890"] {
        let folder = Folder::with(&[]);
        folder
            .run(&format!("tests --rules {rules} --count 10 --seed 5 -o set"))
            .output();
        folder
            .run(&format!("audit --rules {rules} set"))
            .expect(0, &["10 tests: 0 faulty; 0 mistakes"]);
    }
}

#[test]
fn each_layout_has_its_judges_files() {
    let folder = Folder::with(&[]);
    for layout in ["hydro", "luogu", "lemon", "icpc"] {
        folder
            .run(&format!(
                "tests --seed 1 --rules gourd --count 3 --layout {layout} -o {layout}"
            ))
            .output();
    }
    assert_eq!(
        folder.list("hydro")[..3],
        ["config.yaml", "gourd01.in", "gourd01.out"]
    );
    assert!(folder.read("hydro/config.yaml").ends_with(
        "  - score: 34\n    type: sum\n    cases:\n      - input: gourd03.in\n        output: gourd03.out\n"
    ));
    assert!(
        folder
            .read("luogu/config.yml")
            .starts_with("gourd01.in:\n  timeLimit: 1000\n  memoryLimit: 131072\n  score: 33\n")
    );
    assert_eq!(folder.list("lemon/data/gourd").len(), 6);
    assert!(
        folder.read("lemon/statement.md").contains("`gourd.in`")
            && folder.read("luogu/statement.md").contains("标准输入输出")
    );
    assert_eq!(
        folder.list("icpc"),
        [
            "data",
            "domjudge-problem.ini",
            "input_validators",
            "problem.html",
            "problem.yaml",
            "problem_statement",
            "submissions"
        ]
    );
}

#[test]
fn a_zip_is_flat_and_its_statement_and_solution_lie_beside_it() {
    let folder = Folder::with(&[]);
    folder
        .run("tests --seed 1 --rules gourd --count 2 --layout luogu -o set.zip")
        .output();
    assert_eq!(
        folder.list(""),
        [
            "set-model-solution.cpp",
            "set-sample-route.png",
            "set.md",
            "set.zip"
        ]
    );
    let mut zip = zip::ZipArchive::new(fs::File::open(folder.path("set.zip")).unwrap()).unwrap();
    zip.extract(folder.path("unpacked")).unwrap();
    assert_eq!(
        folder.list("unpacked"),
        [
            "config.yml",
            "gourd01.in",
            "gourd01.out",
            "gourd02.in",
            "gourd02.out"
        ]
    );
    folder
        .run("tests --seed 1 --rules gourd --count 2 --layout luogu -o set.zip")
        .expect(2, &["--force"]);
}

#[test]
fn only_force_replaces_tests_and_even_that_keeps_other_files() {
    let folder = Folder::with(&[
        ("set/07.in", "old"),
        ("set/a.out", "mine"),
        ("set/config.yaml", ""),
    ]);
    folder
        .run("tests --seed 1 --rules gourd --count 1 -o set")
        .expect(2, &["not empty", "--force"]);
    folder
        .run("tests --seed 1 --rules ice --force -o set")
        .expect(2, &["no contest format"]);
    assert_eq!(contents(&folder, "set"), "oldmine");
    folder
        .run("tests --seed 1 --rules gourd --count 1 --force -o set")
        .expect(0, &["CAN PASS"]);
    assert_eq!(
        folder.list("set"),
        ["01.ans", "01.in", "a.out", "config.yaml"]
    );
}

#[test]
fn a_failure_among_the_renames_puts_the_old_tests_back() {
    let folder = Folder::with(&[
        ("set/01.in", "old"),
        ("set/02.ans/in-the-way", ""),
        ("set/09.in", "older"),
    ]);
    folder
        .run("tests --seed 1 --rules gourd --count 2 --force -o set")
        .expect(2, &["cannot write"]);
    assert_eq!(folder.list("set"), ["01.in", "02.ans", "09.in"]);
    assert_eq!(folder.read("set/01.in"), "old");
}

#[test]
fn counting_routes_that_can_loop_is_refused() {
    Folder::with(&[("r.toml", "version = 1\nrules = 'city'\nanswer = 'routes'")])
        .run("tests --seed 1 --rules r.toml -o set")
        .expect(2, &["can loop"]);
}

#[test]
fn audit_finds_invalid_inputs_wrong_answers_and_passing_mistakes() {
    let files = [
        ("a.in", CITY),
        ("a.out", "NEVER\n"),
        ("b.in", "2 1\n14 1\n"),
        ("b.ans", "NEVER\r\n"),
        ("c.in", CITY),
        ("d.in", CITY),
        ("d.ans", "5\n"),
        ("e.in", "6 1\r\n3 3 1 2 1 1\r\n"),
        ("e.ans", "5\n"),
    ];
    let findings = [
        "a.out: wrong answer: case 1 has NEVER, but should have 5",
        "b.in: invalid input: line 2",
        "c.in: no answer",
        "four-headings           PASSES",
        "one-mark-per-cell       fails at least 1\n",
        "e.in: invalid input",
        "5 tests: 4 faulty",
    ];
    Folder::with(&files)
        .run("audit --rules city .")
        .expect(1, &findings);
    Folder::with(&[])
        .run("audit --rules city .")
        .expect(2, &["no .in file"]);
}

#[test]
fn audit_finds_tests_by_the_names_of_hydro_and_polygon() {
    let folder = Folder::with(&[("notes1.txt", ""), ("7", "")]);
    for (input, answer) in [
        ("input1.txt", "output1.txt"),
        ("gourd.in2", "gourd.ou2"),
        ("GOURD.IN3", "GOURD.OUT3"),
        ("4.txt", "4.ans"),
        ("5.in.txt", "5.out.txt"),
        ("input6.in", "output6.out"),
        ("tests/01", "tests/01.a"),
    ] {
        folder.write(input, GOURD);
        folder.write(answer, "2\n");
    }
    folder
        .run("audit --rules gourd .")
        .expect(1, &["7 tests: 0 faulty"]);
    folder.write("tests/01.a", "3\n");
    folder
        .run("audit --rules gourd tests")
        .expect(1, &["01.a: wrong answer"]);
}

#[test]
fn near_misses_are_only_advice() {
    let folder = Folder::with(&[]);
    // Too few to go after them, and enough for the common mistakes.
    folder
        .run("tests --seed 1 --rules grid --count 4 -o set")
        .output();
    folder.write("set/05.in", "1 2\n20\n");
    folder.write("set/05.ans", "-1\n");
    folder
        .run("audit --rules grid set")
        .expect(0, &["Advice: Of "]);
}

#[cfg(unix)]
#[test]
fn audit_passes_over_what_systems_leave_and_counts_no_test_twice() {
    let folder = Folder::with(&[
        ("set/1.in", CITY),
        ("set/1.ans", "5\n"),
        ("set/._1.in", "\0"),
        ("set/__MACOSX/set/1.in", "\0"),
        ("set/more/2.in", CITY),
        ("set/more/2.ans", "5\n"),
        ("beside.in", ""),
    ]);
    for (target, link) in [
        (".", "set/loop"),
        ("..", "set/up"),
        ("more", "set/again"),
        ("1.in", "set/0.in"),
    ] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    folder
        .run("audit --rules city set")
        .expect(1, &["2 tests: 0 faulty"]);
}

#[test]
fn an_icpc_package_tells_capitals_apart_and_shows_that_with_a_submission() {
    let folder = Folder::with(&[]);
    folder
        .run("tests --seed 1 --rules gourd --count 6 --layout icpc -o set")
        .output();
    assert!(
        folder
            .read("set/problem.yaml")
            .contains("validator_flags: case_sensitive\n")
    );
    assert!(
        folder
            .read("set/submissions/wrong_answer/wrong-no-route-word.cpp")
            .contains("\"IMPOSSIBLE\"")
    );
}

#[test]
fn without_a_seed_one_is_drawn_and_told_and_is_in_no_file() {
    let folder = Folder::with(&[]);
    let told = folder.run("tests --rules lift --layout icpc -o a").output();
    let seed = told
        .split_once("--seed ")
        .unwrap()
        .1
        .split('.')
        .next()
        .unwrap();
    folder.run("tests --rules lift --layout icpc -o b").output();
    let again = format!("tests --rules lift --layout icpc -o c --seed {seed}");
    folder.run(&again).output();
    let [a, b, c] = ["a", "b", "c"].map(|set| contents(&folder, &format!("{set}/data/secret")));
    assert!(a != b && a == c);
    assert!(!folder.read("a/problem.yaml").contains(seed));
}

#[test]
fn a_set_has_very_many_routes_and_one_without_them_is_only_advised() {
    let folder = Folder::with(&[]);
    let table = folder.run("tests --seed 2 --rules lift -o set").output();
    let aimed = table.lines().filter(|row| row.contains("most shortest"));
    let aimed: Vec<&str> = aimed
        .flat_map(|row| row.split_whitespace().next())
        .collect();
    assert!(aimed.len() == 3 && table.contains("most simple routes"));
    assert!(
        !folder
            .run("audit --rules lift set")
            .output()
            .contains("Advice")
    );
    for test in aimed {
        let explained = folder
            .run(&format!("explain --rules lift set/{test:0>2}.in"))
            .output();
        let routes = explained.split_once("Shortest routes: ").unwrap().1;
        assert!(routes.lines().next().unwrap().len() > 10, "{routes}");
        fs::remove_file(folder.path(&format!("set/{test:0>2}.in"))).unwrap();
    }
    let audit = folder.run("audit --rules lift set");
    assert!(audit.out.contains("Advice: no test has very many"));
    assert_eq!(audit.code == Some(0), audit.out.contains("; 0 mistakes"));
}
