//! Rules files and maze files.

use jumpmaze::*;
use proptest::prelude::*;

use crate::random::{any_rules, cases};

#[test]
fn every_built_in_is_a_rules_file_with_a_summary() {
    for (name, file) in Rules::builtin_files() {
        assert_eq!(Rules::read(file.as_bytes()).ok(), Rules::builtin(name));
        assert_eq!(
            Rules::read(format!("```toml\n{file}```\n").as_bytes()).ok(),
            Rules::builtin(name)
        );
        assert!(file.starts_with("# "));
    }
    assert_eq!(Rules::builtin("town"), None);
}

#[test]
fn a_fault_is_pointed_at_with_a_fix() {
    for (lines, line, cause, remedy) in [
        ("heading = 'rook'", 2, "unknown key", "`headings`"),
        ("zzz = 1", 2, "unknown key", "one of version"),
        ("\nedge = 'warp'", 3, "cannot be `warp`", "`wrap`"),
        ("move = 3", 2, "cannot be `3`", "number, step, slide"),
        ("headings = [\n'E',\n'up']", 4, "not a heading", "NE"),
        ("turns = [30]", 2, "multiple of 45", "degrees"),
        ("rules = 'citty'", 2, "no built-in", "`city`"),
        ("name = 4", 2, "takes text", "quotes"),
        ("no-route = \"a\\nb\"", 2, "one short line", "80"),
        ("no-route = ' '", 2, "one short line", "80"),
        ("edge = wrap", 2, "TOML", "key = "),
        ("edge =\u{a0}'wrap'", 2, "U+00A0", "again"),
        ("edge = “wrap”", 2, "U+201C", "quotes"),
        ("headings = []", 2, "no heading", "at least one"),
        ("opening = ['E', 'NE']", 2, "`headings` lacks", "allowed"),
        ("opening = []", 2, "empty", "allowed"),
        ("turns = 'alternate'", 2, "never a second move", "more"),
        ("move = 'slide'\nwalls = 'jump'", 3, "cannot jump", "stop"),
        ("format = 'gourd'", 2, "no numbers", "step"),
        ("rules = 'city'\nmove = 'step'", 3, "only numbers", "none"),
        ("rules = 'city'\nfinish = 'exit'", 3, "exits", "none"),
        ("goal = 'top-left'", 2, "same place", "move"),
    ] {
        let error = Rules::parse(&format!("version = 1\n{lines}")).unwrap_err();
        assert!(
            error.line() == Some(line)
                && error.cause().contains(cause)
                && error.remedy().contains(remedy),
            "{lines}: {error}"
        );
    }
}

#[test]
fn the_version_is_required_and_a_later_one_is_named() {
    assert!(
        Rules::parse("edge = 'wrap'")
            .unwrap_err()
            .cause()
            .contains("no `version`")
    );
    assert!(
        Rules::parse("version = 2\nnew = 1")
            .unwrap_err()
            .cause()
            .contains("newer")
    );
    assert!(
        Rules::parse("version = 0")
            .unwrap_err()
            .cause()
            .contains("not a known")
    );
}

#[test]
fn a_rules_file_may_be_one_mebibyte_and_no_more() {
    let padded = |len: usize| format!("version = 1\r\n{}", "#".repeat(len - 12));
    assert_eq!(
        Rules::read(padded(1 << 20).as_bytes()),
        Ok(Rules::default())
    );
    assert!(
        Rules::read(padded((1 << 20) + 1).as_bytes())
            .unwrap_err()
            .cause()
            .contains("too large")
    );
}

/// Every key and kind of cell of version 1. Whatever changes later, this text must keep its meaning.
#[test]
fn a_version_1_maze_file_opens_whole() {
    let text = "# typed by hand\nversion = 1\nname = 'All'\nheadings = ['N', 'east', 'SE']\nopening = ['E']\nturns = [0, 45, -90]\n\
        move = 'number'\nedge = 'wrap'\nwalls = 'jump'\nfinish = 'pass'\nstart = 'centre'\ngoal = 'top-right'\nanswer = 'routes'\n\
        no-route = 'no'\nformat = 'none'\ngrid = '''\nS3 # x .\n^2 1>N+E 2↘ G7\n'''\n";
    let maze = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    let set = |headings: &[Heading]| headings.iter().copied().collect::<Headings>();
    let mut rules = Rules::default();
    (rules.name, rules.no_route, rules.question) =
        ("All".into(), "no".into(), Question::CountRoutes);
    (rules.headings, rules.opening) = (
        set(&[Heading::North, Heading::East, Heading::SouthEast]),
        set(&[Heading::East]),
    );
    (rules.turns, rules.edge, rules.walls) = (
        Turns::from_degrees([0, 45, 270]).unwrap(),
        Edge::Wrap,
        Walls::Jump,
    );
    (rules.finish, rules.start, rules.goal) = (Finish::Pass, Place::Centre, Place::TopRight);
    assert_eq!(
        (maze.rules(), maze.start(), maze.goal()),
        (&rules, Position::new(0, 0), Some(Position::new(1, 3)))
    );
    let cells: Vec<Cell> = maze
        .grid()
        .positions()
        .map(|at| maze.grid().cell(at))
        .collect();
    let (two_ways, one_way) = (
        Cell::Arrow(1, set(&[Heading::North, Heading::East])),
        Cell::Arrow(2, set(&[Heading::SouthEast])),
    );
    assert_eq!(
        cells,
        [
            Cell::Number(3),
            Cell::Wall,
            Cell::Exit,
            Cell::Number(0),
            Cell::Spring(2),
            two_ways,
            one_way,
            Cell::Number(7)
        ]
    );
}

#[test]
fn a_fault_in_a_maze_file_has_the_line_of_the_file() {
    for (rest, good, line, cause) in [
        ("grid = '''\n1 1\n1 ?\n'''", 0, 4, "not a cell"),
        (
            "grids = [\n'11',\n\"\"\"\n11\n1\n\"\"\",\n'11']",
            1,
            6,
            "too short",
        ),
        ("grid = ''", 0, 2, "empty"),
        ("grids = []", 0, 2, "not a list"),
        ("grid = '1'\ngrids = ['1']", 0, 3, "both"),
        ("", 0, 1, "no `grid`"),
    ] {
        let text = format!("version = 1\n{rest}");
        let mut read: Vec<_> = Reader::new(text.as_bytes()).collect();
        let error = read.pop().unwrap().unwrap_err();
        assert!(
            read.len() == good && error.line() == Some(line) && error.cause().contains(cause),
            "{rest}: {error}"
        );
    }
}

#[test]
fn rules_that_are_asked_for_replace_a_files_own_with_a_warning() {
    for (rules, warnings) in [(Rules::city(), 0), (Rules::default(), 1)] {
        let mut reader =
            Reader::new("version = 1\nrules = 'city'\ngrid = '11'".as_bytes()).rules(rules.clone());
        assert_eq!(reader.next().unwrap().unwrap().rules(), &rules);
        assert_eq!(reader.take_warnings().len(), warnings);
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn rules_come_back_from_their_file_unless_they_contradict_themselves(rules in any_rules()) {
        match Rules::parse(&rules.to_toml()) {
            Ok(read) => prop_assert_eq!(read, rules),
            Err(error) => prop_assert!(["heading", "slide", "same place"].iter().any(|word| error.cause().contains(word)), "{}", error),
        }
    }
}

#[test]
fn a_name_is_one_line_of_at_most_80_characters() {
    let mut named = Rules::default();
    for (name, is_allowed) in [
        ("é".repeat(80), true),
        ("é".repeat(81), false),
        ("é".repeat(99), false),
        ("a\nb".into(), false),
    ] {
        named.name = name;
        match Rules::parse(&named.to_toml()) {
            Ok(read) => assert!(is_allowed && read == named),
            Err(error) => assert!(
                !is_allowed && error.cause().contains("one short line"),
                "{error}"
            ),
        }
    }
}
