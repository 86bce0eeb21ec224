//! Reading, writing and checking the inputs of problems that files describe.

use jumpmaze::statement::*;
use jumpmaze::*;
use proptest::prelude::*;

use crate::random::{cases, dice};
use crate::random_problems::{maze_for, problem_file};
use crate::rules;

const LIFTS: &str = "rules = 'lift'\n[input]\nclosing-line = '0'";
const COUNTED: &str = "rules = 'lift'\n[input]\ncases = 'counted'";
const ICE: &str = "rules = 'ice'\n[input]\ncases = 'to-end'\nlines = ['rows columns', 'letters']\nsigns = { wall = '0', start = 'S', goal = 'F' }";
const ENDS_LAST: &str = "[input]\ncount-from = 0\nlines = ['side', 'numbers', 'start-row start-column goal-row goal-column']\n[limits]\nnumbers = [1, 9]\ngoal-holds = 0";

fn reader<'a>(rules: &Rules, text: &'a str) -> Reader<'a> {
    Reader::new(text.as_bytes()).rules(rules.clone())
}

fn answers(problem: &str, text: &str) -> String {
    let answer = |maze: Result<Maze, Error>| Solver::new().answer(&maze.unwrap()).to_string();
    reader(&rules(problem), text)
        .map(answer)
        .collect::<Vec<_>>()
        .join(" ")
}

fn violations(rules: &Rules, text: &str) -> Vec<Error> {
    let mut found = Vec::new();
    reader(rules, text)
        .check(|violation| found.push(violation))
        .unwrap();
    found
}

#[test]
fn the_published_samples_have_their_answers_and_pass_the_check() {
    let board = "4\n2 3 3 1\n1 2 1 3\n1 2 3 1\n3 1 1 0\n";
    for (problem, text, expected) in [
        ("rules = 'lift'", "5 1 5\n3 3 1 2 5\n", "3"),
        ("rules = 'lift'", "2 2 2\n0 0\n", "0"),
        ("rules = 'lift'", "3 1 3\n1 1 1\n", "2"),
        ("rules = 'lift'", "2 1 2\n2 2\n", "-1"),
        ("rules = 'boj1890'", board, "3"),
        ("rules = 'boi2006'", board, "3"),
        (
            "rules = 'boj16174'",
            "3\n1 1 10\n1 5 1\n2 2 -1\n",
            "HaruHaru",
        ),
        ("rules = 'boj16174'", "3\n2 2 1\n2 2 2\n1 2 -1\n", "Hing"),
        (LIFTS, "5 1 5\n3 3 1 2 5\n1 1 1\n0\n0\n", "3 0"),
        (COUNTED, "2\n5 1 5\n3 3 1 2 5\n2 2 1\n1 1\n", "3 1"),
        (ICE, "2 3\nS.0\n.F0\n1 3\nSF.\n", "2 none"),
        (ENDS_LAST, "2\n0 1\n1 1\n1 1 0 0\n", "2"),
    ] {
        assert_eq!(answers(problem, text), expected, "{text}");
        assert_eq!(violations(&rules(problem), text), [], "{text}");
    }
}

#[test]
fn a_described_input_is_read_as_generously_as_a_named_one() {
    for (problem, text, expected) in [
        ("rules = 'lift'", "5 1 5\n3 3 1\n2 5\n", "3"),
        ("rules = 'lift'", "6 1 6\n1 1 1\n1 1 1\n", "5"),
        ("rules = 'lift'", "5 1 5 3 3 1 2 5", "3"),
        ("rules = 'lift'", "5\n1\n5\n3\n3\n1\n2\n5\n", "3"),
        (
            "rules = 'lift'",
            "电梯\n５，１，５\r\n3\t3\t1\t2\t999\r\n",
            "3",
        ),
        ("rules = 'boj16174'", "2\n1 1\n1 0\n", "HaruHaru"),
        (LIFTS, "2 1 2\n1 1\n", "1"),
        (
            LIFTS,
            "Input\n2 1 2\n1 1\n0\nOutput\n1\nInput\n1 1 1\n1\n0\nOutput\n0\n",
            "1 0",
        ),
        (
            COUNTED,
            "Input\n1\n2 1 2\n1 1\nOutput\n1\nInput\n1\n1 1 1\n1\n",
            "1 0",
        ),
        (
            COUNTED,
            "2\nExample 1\n2 1 2\n1 1\nExample 2\n1 1 1\n1\n",
            "1 0",
        ),
        (ICE, "```\n2 3\nS . 0\n. F 0\n```\n", "2"),
        (ICE, "2 3\n+---+\n|S.0|\n|.F0|\n+---+\nOutput: 2\n", "2"),
        (
            "rules = 'lift'",
            "version = 1\nrules = 'lift'\ngrid = '1 S1 G1'",
            "1",
        ),
    ] {
        assert_eq!(answers(problem, text), expected, "{text}");
    }
    let lift = Rules::builtin("lift").unwrap();
    let bare = reader(&lift, "3 1 3\n1 1 1\n").format(Format::Bare).next();
    assert_eq!(bare.unwrap().unwrap().grid().rows(), 2);
}

#[test]
fn a_fault_in_a_described_input_has_its_line_and_cause() {
    for (problem, text, line, cause) in [
        (
            "rules = 'lift'",
            "5 1\n3 3 1 2 5\n",
            1,
            "2 numbers instead of 3",
        ),
        ("rules = 'lift'", "5 1 6\n3 3 1 2 5\n", 1, "off the grid"),
        ("rules = 'lift'", "5 0 5\n3 3 1 2 5\n", 1, "off the grid"),
        ("rules = 'lift'", "5 1 5\n3 3 1 2\n", 2, "too short"),
        ("rules = 'lift'", "5 1 5\n3 3 1 2 5 1\n", 2, "too long"),
        (
            "rules = 'lift'",
            "5 1 5\n3 3 1 2 5\n1 1 1 1 1\n",
            3,
            "this is row 2",
        ),
        ("rules = 'boj16174'", "2\n-1 1\n1 -1\n", 2, "not the goal"),
        ("rules = 'boj16174'", "2\n1 1\n1 -2\n", 3, "negative"),
        (LIFTS, "5 1 5\n3 3\n3 1 3\n1 1 1\n0\n", 2, "too short"),
        (LIFTS, "5 1 5\n3 3 1 2\n0\n", 2, "too short"),
        (LIFTS, "1 1 1\n1\n0\n1 1 1\n1\n", 4, "after the closing 0"),
        (
            "rules = 'city'\n[input]\nclosing-line = '0 0'",
            "2 2\n1 1\n0 0\n",
            3,
            "1 of its 2 rows",
        ),
        (COUNTED, "2\n1 1 1\n1\n", 3, "1 of its 2 cases"),
        (
            COUNTED,
            "1\n2 1 1\n1 1\n2 1 1\n1 1\n",
            4,
            "goes on after its 1 case",
        ),
        (COUNTED, "2 1 2\n1 1\n", 1, "the count of cases takes 1"),
        (ICE, "2 3\nS.#\n.F0\n", 2, "`#` is not one of"),
        (ICE, "2 3\nS.0\n..0\n", 1, "marked as the goal"),
        (ICE, "2 3\nS.F\n.F0\n", 3, "second goal"),
        (ICE, "2 3\nS.\n.F0\n", 2, "2 letters"),
        (ICE, "1 3\nS.F\n...\n1 2\nSF\n", 3, "this is row 2"),
        (ICE, "1 3\nS.F\n..\n1 2\nSF\n", 3, "not a number"),
        (ENDS_LAST, "2\n1 1\n1 0\n", 3, "is missing"),
        (ENDS_LAST, "2\n1 1\n1 0\n0 0 1\n", 4, "too short"),
        (ENDS_LAST, "2\n1 1\n1 0\n1 1\n0 0 1 1\n", 4, "this is row 3"),
        (ENDS_LAST, "2\n1 1\n1 0\n0 0 2 2\n", 4, "off the grid"),
    ] {
        let error = reader(&rules(problem), text)
            .find_map(Result::err)
            .expect(text);
        assert!(
            error.line() == Some(line) && error.cause().contains(cause),
            "{text}{error}"
        );
        assert_ne!(violations(&rules(problem), text), [], "{text}");
    }
}

#[test]
fn the_check_holds_an_input_to_every_limit() {
    let ones = |side: usize| {
        format!(
            "{side}\n{}",
            format!("{}1\n", "1 ".repeat(side - 1)).repeat(side)
        )
    };
    let open = |side| ones(side).strip_suffix("1\n").unwrap().to_owned() + "0\n";
    let shared =
        "rules = 'gourd'\n[limits]\npositions-differ = false\nsprings = [1, 2]\ncases = [2, 3]";
    let walled = "move = 'slide'\n[input]\nlines = ['columns', 'letters']";
    for (problem, text, expected) in [
        ("rules = 'lift'", "2 1 2\n2 3\n", &[(2, "is 3")][..]),
        (
            "rules = 'gourd'",
            "3 3\n1\n2 2 2147483648\n1 1\n3 3\n",
            &[(3, "the power is")],
        ),
        ("rules = 'boj1890'", &ones(4), &[(5, "does not hold 0")]),
        // 66 choose 33 is just below 2^63, and 68 choose 34 is above it.
        ("rules = 'boj1890'", &open(34), &[]),
        ("rules = 'boj1890'", &open(35), &[(1, "answer")]),
        ("rules = 'boi2006'", &open(100), &[]),
        (
            "rules = 'boj16174'",
            "2\n-1 1\n1 0\n",
            &[(2, "not the goal"), (3, "does not hold -1")],
        ),
        (
            "rules = 'lift'\n[limits]\nanswer-below = 2",
            "3 1 3\n1 1 1\n",
            &[(1, "answer")],
        ),
        (
            "rules = 'lift'\n[limits]\nanswer-below = 3",
            "3 1 3\n1 1 1\n",
            &[],
        ),
        (ENDS_LAST, "2\n0 1\n1 0\n0 0 1 1\n", &[(2, "column 1 is 0")]),
        (LIFTS, "1 1 1\n1\n", &[(2, "closing 0 is missing")]),
        (COUNTED, "0\n", &[(1, "count of cases is 0")]),
        (ICE, "1 3\nS F.\n", &[(2, "separated")]),
        (walled, "2\n.#\n", &[(2, "the goal is on a wall")]),
        (shared, "3 3\n1\n2 2 1\n2 2\n2 2\n", &[(5, "needs 2")]),
        (
            shared,
            "3 4\n2\n2 2 1\n2 2 1\n1 1\n1 1\n3 3\n0\n1 1\n1 1\n",
            &[(4, "same cell"), (8, "springs is 0")],
        ),
    ] {
        let found = violations(&rules(problem), text);
        let is_expected = |(found, (line, cause)): (&Error, &(u64, &str))| {
            found.line() == Some(*line) && found.cause().contains(cause)
        };
        assert!(
            found.len() == expected.len() && found.iter().zip(expected).all(is_expected),
            "{problem}\n{found:#?}"
        );
    }
}

#[test]
fn a_long_header_after_a_small_square_is_no_surplus_row() {
    let squares = "rules = 'pascal'\n[limits]\nsides = [3, 100]";
    let text = format!(
        "3\n000\n000\n000\n100\n{}-1\n",
        format!("{}\n", "0".repeat(100)).repeat(100)
    );
    assert_eq!(answers(squares, &text), "0 0");
}

/// Whether the cases come back from their text however it is read, and a maze file keeps the problem.
fn assert_round_trips(rules: &Rules, mazes: &[Maze]) {
    let text = rules.write_input(mazes).unwrap();
    let context = format!("{rules}\n{text}");
    let read = |reader: Reader| reader.collect::<Result<Vec<_>, _>>().expect(&context);
    assert!(read(reader(rules, &text)) == mazes, "{context}");
    assert!(
        read(reader(rules, &text).ignore_lines(true)) == mazes,
        "{context}"
    );
    assert!(
        read(reader(rules, &text.replace('\n', "\r\n")).engine(Engine::Portable)) == mazes,
        "{context}"
    );
    assert!(
        read(reader(rules, &format!("Input 1\n{text}Output 1\n7\n"))) == mazes,
        "{context}"
    );
    let file = Format::Maze.write(mazes).unwrap();
    assert!(read(Reader::new(file.as_bytes())) == mazes, "{file}");
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn valid_cases_of_any_problem_come_back_from_their_text(seed: u64) {
        let mut roll = dice(seed);
        if let Ok(rules) = Rules::parse(&problem_file(&mut roll)) {
            prop_assert_eq!(&Rules::parse(&rules.to_toml()).unwrap(), &rules);
            let statement = Statement::of(&rules).unwrap();
            let tries = (0..40).filter_map(|_| maze_for(&rules, &statement, &mut roll));
            let mazes: Vec<Maze> = tries.filter(|maze| statement.allows(maze)).take(3).collect();
            if !mazes.is_empty() {
                assert_round_trips(&rules, &mazes);
            }
        }
    }
}

#[test]
fn a_maze_is_allowed_just_when_its_text_passes_the_check() {
    let mut roll = dice(1);
    let mut passed = 0;
    let mut failed = 0;
    for _ in 0..cases(2000).cases {
        let Ok(rules) = Rules::parse(&problem_file(&mut roll)) else {
            continue;
        };
        let statement = Statement::of(&rules).unwrap();
        for maze in (0..20).filter_map(|_| maze_for(&rules, &statement, &mut roll)) {
            let Ok(text) = statement.write(std::slice::from_ref(&maze)) else {
                assert!(!statement.allows(&maze), "{maze}");
                continue;
            };
            let found = violations(&rules, &text);
            assert_eq!(
                statement.allows(&maze),
                found.is_empty(),
                "{rules}\n{text}{found:?}"
            );
            passed += usize::from(found.is_empty());
            failed += usize::from(!found.is_empty());
        }
    }
    assert!(
        passed > failed / 4 && failed > passed / 4,
        "{passed} and {failed}"
    );
}

#[test]
fn the_limits_of_a_problem_that_is_accepted_allow_some_input() {
    let mut roll = dice(2);
    let mut refused = 0;
    for _ in 0..cases(1000).cases {
        let file = problem_file(&mut roll);
        match Rules::parse(&file) {
            Ok(rules) => {
                let statement = Statement::of(&rules).unwrap();
                let mut tries =
                    (0..200_000).filter_map(|_| maze_for(&rules, &statement, &mut roll));
                assert!(tries.any(|maze| statement.allows(&maze)), "{file}");
            }
            Err(error) => {
                let causes = ["allow no input", "start of a case", "one digit"];
                assert!(
                    causes.iter().any(|cause| error.cause().contains(cause)),
                    "{file}{error}"
                );
                refused += 1;
            }
        }
    }
    assert!(refused > 0 && refused < cases(1000).cases / 2, "{refused}");
}
