//! What tests are worth in each layout, and what programs that do none of the work would score.

use serde_json::Value;

use crate::*;

const SUBTASKS: &str = "version = 1\nrules = 'lift'
[[subtasks]]\npoints = 30\ncolumns = [1, 10]
[[subtasks]]\npoints = 70\nscoring = 'each'";

fn inputs(folder: &Folder) -> Vec<String> {
    let mut names = folder.list("set");
    names.retain(|name| name.ends_with(".in"));
    names.iter().map(|name| format!("set/{name}")).collect()
}

fn answers(folder: &Folder) -> Vec<String> {
    let answer = |input: &String| folder.read(&input.replace(".in", ".ans"));
    inputs(folder).iter().map(answer).collect()
}

fn numbers_after(key: &str, text: &str) -> Vec<u32> {
    let number = |line: &str| line.split_once(key)?.1.parse().ok();
    text.lines().filter_map(number).collect()
}

#[test]
fn the_original_problem_and_a_constant_each_pass_at_most_a_quarter_of_the_tests() {
    for (original, change) in [
        ("grid", "turns = 'no-reverse'\n[limits]\nsides = [1, 60]"),
        ("grid", "edge = 'wrap'\n[limits]\nsides = [1, 60]"),
        ("gourd", "finish = 'pass'\n[limits]\nsides = [3, 30]"),
        ("pascal", "edge = 'stop'"),
    ] {
        let file = format!("version = 1\nrules = '{original}'\n{change}");
        let folder = Folder::with(&[("p.toml", &file)]);
        folder
            .run("tests --seed 1 --rules p.toml -o set")
            .expect(0, &["solves the original problem"]);
        let answers = answers(&folder);
        let solved = |input: &String| {
            folder
                .run(&format!("solve --rules {original} {input}"))
                .output()
        };
        let passed = inputs(&folder)
            .iter()
            .map(solved)
            .zip(&answers)
            .filter(|(printed, right)| printed == *right)
            .count();
        assert!(passed <= 5, "{file}: {passed}");
        for answer in &answers {
            assert!(
                answers.iter().filter(|other| *other == answer).count() <= 5,
                "{file}: {answer}"
            );
        }
    }
}

#[test]
fn a_change_that_alters_no_answer_is_said_to_be_idle() {
    Folder::with(&[(
        "p.toml",
        "version = 1\nrules = 'pascal'\nturns = 'no-reverse'",
    )])
    .run("tests --seed 1 --rules p.toml --count 5 -o set")
    .expect(0, &["No input was found on which the changed moves"]);
}

#[test]
fn yes_and_no_are_grouped_so_that_neither_earns_over_25() {
    let folder = Folder::with(&[]);
    folder
        .run("tests --seed 1 --rules boj16174 --layout hydro -o set")
        .output();
    let config = folder.read("set/config.yaml");
    for word in ["HaruHaru\n", "Hing\n"] {
        let mut earned = 0;
        for group in config.split("  - score: ").skip(1) {
            let outputs: Vec<&str> = group
                .lines()
                .filter_map(|line| line.trim().strip_prefix("output: "))
                .collect();
            assert_eq!(outputs.len() > 1, group.contains("type: min"));
            if outputs
                .iter()
                .all(|name| folder.read(&format!("set/{name}")) == word)
            {
                earned += group.lines().next().unwrap().parse::<u32>().unwrap();
            }
        }
        assert!(earned <= 25, "{config}");
    }
    assert_eq!(numbers_after("score: ", &config).iter().sum::<u32>(), 100);
    assert!(folder.read("set/statement.md").contains("捆绑测试"));
}

#[test]
fn subtasks_reach_every_layout() {
    let narrow = "version = 1\nrules = 'lift'\n[limits]\ncolumns = [1, 10]";
    let folder = Folder::with(&[("p.toml", SUBTASKS), ("narrow.toml", narrow)]);
    for layout in ["hydro", "luogu", "lemon", "icpc"] {
        folder
            .run(&format!(
                "tests --seed 1 --rules p.toml --count 10 --layout {layout} -o {layout}"
            ))
            .output();
    }
    folder
        .run("check --rules narrow.toml hydro/lift01.in hydro/lift02.in hydro/lift03.in")
        .output();
    folder
        .run("check --rules narrow.toml hydro/lift10.in")
        .expect(1, &[]);
    let points = [30, 10, 10, 10, 10, 10, 10, 10];
    assert_eq!(
        numbers_after("score: ", &folder.read("hydro/config.yaml")),
        points
    );

    let luogu = folder.read("luogu/config.yml");
    assert_eq!(numbers_after("score: ", &luogu)[..4], [30, 30, 30, 10]);
    assert_eq!(numbers_after("subtaskId: ", &luogu)[..4], [1, 1, 1, 0]);

    let contest: Value = serde_json::from_str(&folder.read("lemon/jumpmaze-lift.cdf")).unwrap();
    let first = &contest["tasks"][0]["testCases"][0];
    assert_eq!(
        (&first["fullScore"], &first["memoryLimit"]),
        (&30.into(), &128.into())
    );
    let third = first["outputFiles"][2].as_str().unwrap();
    assert_eq!(
        folder.read(&format!("lemon/data/{third}")),
        folder.read("hydro/lift03.out")
    );

    assert!(folder.read("icpc/problem.yaml").contains("type: scoring"));
    assert!(
        folder
            .read("icpc/data/secret/group01/testdata.yaml")
            .contains("accept_score: 30")
    );
    // Without its subtasks, the package must lose its groups.
    folder
        .run("tests --seed 1 --rules lift --count 2 --layout icpc -o icpc --force")
        .output();
    assert_eq!(
        folder.list("icpc/data/secret"),
        ["01.ans", "01.in", "02.ans", "02.in"]
    );
    assert_eq!(folder.list("icpc/data"), ["sample", "secret"]);
    assert_eq!(
        folder.list("icpc/submissions"),
        ["accepted", "wrong_answer"]
    );
    folder
        .run("tests --seed 1 --rules p.toml --count 1 -o few")
        .expect(2, &["each of the 2 subtasks needs a test"]);
}

#[test]
fn many_tests_are_each_worth_something_and_draw_the_judges_warnings() {
    let folder = Folder::with(&[]);
    folder
        .run("tests --seed 1 --rules lift --count 120 --layout hydro -o set")
        .tells(0, &["over 100 tests", "over 60 s", "at most 99 files"]);
    let points = numbers_after("score: ", &folder.read("set/config.yaml"));
    assert!(points.iter().all(|&each| each > 0) && points.iter().sum::<u32>() == 100);
    folder
        .run("tests --seed 1 --rules lift --count 31 --layout hydro -o java")
        .tells(0, &["doubles the time limits for Java"]);
    let ran = folder.run("tests --seed 1 --rules lift --count 30 --layout hydro -o fewer");
    assert_eq!(ran.err, "");
}

#[test]
fn a_hydro_problem_is_one_zip_with_its_statement_and_picture() {
    let file = "version = 1\nrules = 'lift'\nname = 'no: \"lift\"'";
    let folder = Folder::with(&[("p.toml", file)]);
    folder
        .run("tests --seed 1 --rules p.toml --count 2 --layout hydro-problem -o p.zip")
        .output();
    assert_eq!(folder.list(""), ["p.toml", "p.zip"]);
    let mut zip = zip::ZipArchive::new(fs::File::open(folder.path("p.zip")).unwrap()).unwrap();
    zip.extract(folder.path("zip")).unwrap();
    assert_eq!(
        folder.list("zip/lift"),
        [
            "additional_file",
            "problem.md",
            "problem.yaml",
            "std",
            "testdata"
        ]
    );
    assert_eq!(
        folder.read("zip/lift/problem.yaml"),
        "title: \"no: \\\"lift\\\"\"\n"
    );
    assert_eq!(
        folder.list("zip/lift/additional_file"),
        ["sample-route.png"]
    );
    let statement = folder.read("zip/lift/problem.md");
    assert!(
        ["```input1\n", "```output1\n", "(file://sample-route.png)"]
            .iter()
            .all(|part| statement.contains(part))
    );
    folder
        .run("audit --rules lift zip")
        .expect(1, &["2 tests: 0 faulty"]);
}

#[test]
fn a_package_gives_no_rights_away_and_suits_its_judge() {
    let roomy = "version = 1\nrules = 'lift'\n[limits]\nmemory = 1024";
    let folder = Folder::with(&[("p.toml", SUBTASKS), ("roomy.toml", roomy)]);
    let write = |rules: &str, layout: &str| {
        let options = format!("--rules {rules} --layout {layout} -o {layout}");
        folder.run(&format!("tests --seed 1 --count 2 --force {options}"))
    };
    write("p.toml", "icpc").tells(0, &["256 MiB", "no points for subtasks"]);
    let settings = folder.read("icpc/problem.yaml");
    assert!(settings.contains("memory: 256") && settings.contains("license: permission"));
    assert_eq!(write("roomy.toml", "icpc").err, "");
    assert!(folder.read("icpc/problem.yaml").contains("memory: 1024"));

    write("roomy.toml", "hydro").tells(0, &["over 512 MiB"]);
    write("lift", "lemon").output();
    let contest: Value = serde_json::from_str(&folder.read("lemon/jumpmaze-lift.cdf")).unwrap();
    assert_eq!(contest["tasks"][0]["subFolderCheck"], true);
}
