//! Input as people really have it: the same maze, or a message with the line and the cause.

use std::io::Read;

use jumpmaze::*;
use proptest::prelude::*;

use crate::random::{cases, dice};

const CITY: &str = "4 3\n2 1 12 1\n1 2 1 3\n3 1 2 1\n";
const GOURD: &str = "4 6\n2\n2 2 2\n2 4 11\n2 1\n3 6\n";

/// Hands over a byte at a time, so that every word and character is cut somewhere.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn read(bytes: &[u8]) -> Result<Vec<Maze>, Error> {
    Reader::new(bytes).collect()
}

fn read_as(name: &str, text: &str) -> Result<Vec<Maze>, Error> {
    Reader::new(text.as_bytes())
        .rules(Rules::builtin(name).unwrap())
        .collect()
}

/// Asserts that `good` mazes are read, and then an error on `line` that mentions `cause`.
#[track_caller]
fn assert_fault(name: &str, text: &str, good: usize, line: u64, cause: &str) {
    let mut read: Vec<_> = Reader::new(text.as_bytes())
        .rules(Rules::builtin(name).unwrap())
        .collect();
    let error = read.pop().unwrap().expect_err(text);
    assert_eq!((read.len(), error.line()), (good, Some(line)), "{error}");
    assert!(
        error.cause().contains(cause) && !error.remedy().is_empty(),
        "{error}"
    );
}

fn variants(clean: &str) -> Vec<Vec<u8>> {
    let wide = |c: char| {
        c.to_digit(10)
            .map_or(c, |digit| char::from_u32(0xff10 + digit).unwrap())
    };
    let mut texts: Vec<String> = ["\t", ",", ";", "，", "\u{a0}", "\u{3000}", ", ", "  "]
        .map(|gap| clean.replace(' ', gap))
        .into();
    texts.extend(
        ["\r\n", "\r", "\n\n", "\n   ", ",,,\n", " \n,,\n", " "]
            .map(|end| clean.replace('\n', end)),
    );
    texts.extend(
        [
            "\u{feff}",
            "Test 1\n",
            "# made in 2024\n\n",
            "魔鬼之城\n",
            "=====\n",
            "sep=;\n",
            "2024 round\n",
            "2024-05-01\n",
        ]
        .map(|top| format!("{top}{clean}")),
    );
    texts.extend([
        clean.trim_end().to_owned(),
        format!("{clean}\u{1a}"),
        clean.chars().map(wide).collect(),
    ]);
    texts.push(
        clean
            .lines()
            .map(|line| format!("\"{}\"\n", line.replace(' ', "\",\"")))
            .collect(),
    );
    let mut variants: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    for text in [clean.to_owned(), format!("\u{feff}{clean}")] {
        variants.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        variants.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    let with_gap = |gap: &[u8]| {
        clean
            .as_bytes()
            .split(|&byte| byte == b' ')
            .collect::<Vec<_>>()
            .join(gap)
    };
    variants.push([b"\xb2\xe2\xca\xd4 1\r\n".as_slice(), clean.as_bytes()].concat());
    variants.extend([
        with_gap(b"\xa3\xac"),
        with_gap(b"\xa1\xa1"),
        with_gap(b"\xa0"),
    ]);
    variants
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_maze() {
    for clean in [CITY, GOURD] {
        let expected = read(clean.as_bytes());
        assert_eq!(expected.as_ref().map(Vec::len), Ok(1));
        for variant in variants(clean) {
            assert_eq!(read(&variant), expected, "{}", variant.escape_ascii());
            assert_eq!(
                Reader::new(Trickle(&variant)).collect::<Result<Vec<_>, _>>(),
                expected
            );
        }
    }
}

#[test]
fn digits_may_be_full_width_too() {
    assert_eq!(
        read_as("grid", "2 3\n１２1\n2１０\n"),
        read_as("grid", "2 3\n1 2 1\n2 1 0\n")
    );
    assert!(read_as("grid", "2 3\n１２1\n2１０\n").is_ok());
}

#[test]
fn rows_may_be_wrapped_or_joined() {
    for text in [
        "4 3\n2 1\n12 1\n1 2\n1 3\n3 1\n2 1\n",
        "4 3\n2 1 12\n1\n1 2 1 3\n3 1 2 1\n",
        "4 3\n2 1 12 1\n1 2 1 3\n3 1\n2 1\n",
        "4 3\n2\n1 12 1\n1 2 1 3\n3 1 2 1\n",
        "4 3\n2 1 12 1 1 2 1 3 3 1 2 1\n",
        "4 3 2 1 12 1 1 2 1 3 3 1 2 1\n",
        &CITY.replace(' ', "\n"),
    ] {
        assert_eq!(read_as("city", text), read_as("city", CITY), "{text}");
        assert_eq!(
            read_as("city", &text.repeat(2)),
            read_as("city", &CITY.repeat(2)),
            "{text}"
        );
        assert_eq!(read(text.as_bytes()), read_as("city", CITY), "{text}");
    }
}

#[test]
fn a_faulty_city_is_named_with_its_line_after_the_good_cases() {
    for (text, line, cause) in [
        ("4 3\n2 1 1 1\n1 2 1 3\n", 3, "truncated"),
        ("4 3\n2 1\n1 1\n1 2\n1 3\n", 5, "truncated"),
        ("4 3\n", 1, "truncated"),
        ("4 3\n2 1 1 1\n1 2 1\n3 1 2 1\n", 3, "too short"),
        ("4 3\n2 1 1 1\n1 2 1 3\n3 1 2\n", 4, "too short"),
        (
            "4 3\n2 1 1 1\n1 2 1 3 9\n3 1 2 1\n",
            3,
            "too long: it has 5",
        ),
        (
            "4 3\n2 1 1 1 9 9\n1 2 1 3\n3 1 2 1\n",
            2,
            "too long: it has 6",
        ),
        ("3 4\n2 1 1 1\n1 2 1 3\n3 1 2 1\n", 1, "swapped"),
        ("4 3\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n", 1, "swapped"),
        ("4 2\n1 1\n1 1\n1 1\n1 1\n", 1, "swapped"),
        ("1 3\n1 1 1\n", 1, "swapped"),
        ("3 1\n1\n1\n1\n", 1, "swapped"),
        ("4 3 9\n2 1 1 1\n1 2 1 3\n3 1 2 1\n", 1, "stray"),
        ("3 2 9\n2 1 1\n1 2 1\n", 1, "stray"),
        ("9 3 2\n2 1 1\n1 2 1\n", 1, "stray"),
        ("1 1 9\n2\n", 1, "stray"),
        ("2 2 1 1 1 1 1\n", 1, "more numbers"),
        ("1\n2 2\n1 1\n1 1\n", 1, "header has 1 number"),
        ("3 1\n1 1 1\n1 1 1\n", 3, "this is row 2"),
        ("2 1\n1 -1\n", 2, "negative"),
        ("2 1\n1 1.5\n", 2, "fractional"),
        ("2 1\n1 4294967296\n", 2, "too large"),
        ("2 1\n1 l\n", 2, "not a number"),
        ("2 1\n1 1 # fine\n", 2, "not a number"),
        ("0 3\n", 1, "no cells"),
        ("16385 16384\n", 1, "too large"),
        ("16384 16384\n1 1\n", 2, "too short"),
        ("the end\n", 1, "no maze"),
    ] {
        assert_fault("city", text, 0, line, cause);
        assert_fault(
            "city",
            &format!("5 1\n1 1 1 1 1\n{text}"),
            1,
            line + 2,
            cause,
        );
    }
    assert_fault("city", " \n", 0, 1, "empty");
    assert_fault("city", "3 1\n1 1 1\n3 1 9\n1 1 1\n", 1, 3, "stray");
}

#[test]
fn a_case_never_makes_up_its_numbers_from_the_next_header() {
    assert_fault(
        "city",
        &format!("4 2\n1 1 1 1\n1 1\n{CITY}"),
        0,
        3,
        "too short",
    );
    assert_fault(
        "city",
        "4 2\n1 1 1 1\n1 1\n2 2\n1 1\n1 1\n",
        0,
        3,
        "too short",
    );
    assert_fault("city", &format!("2 2\n1 1\n{CITY}"), 0, 3, "truncated");
    assert_fault(
        "city",
        "4 3\n1 1 1 1\n1 1 1 1\n2 1\n1 1\n",
        0,
        4,
        "truncated",
    );
    assert_fault(
        "city",
        "3 1\n2 1 1\n2 3 1\n3 1\n1 1 1\n",
        0,
        3,
        "this is row 2",
    );
    assert_fault("pascal", "2\n11\n-1\n", 0, 2, "truncated");
    assert!(read(b"4 5\n1\n3 4 2\n1 4\n2 1\n2 1\n6 5\n1\n2 3 3\n2 5\n2 4\n").is_err());
    assert_fault("gourd", &format!("5 6\n0\n1 1\n{GOURD}"), 0, 4, "truncated");
    assert_fault(
        "gourd",
        "5 6\n0\n1 1\n3 3\n0\n1 1\n2 2\n",
        0,
        4,
        "truncated",
    );
    assert_fault("gourd", &format!("{GOURD}4\n2\n"), 1, 8, "truncated");
}

#[test]
fn a_faulty_castle_is_named_with_its_line() {
    for (text, line, cause) in [
        ("3 3\n1\n2 2 1\n1 1\n", 4, "truncated"),
        ("3 3\n2\n2 2 1\n1 1\n3 3\n", 4, "too short"),
        ("3 3\n0\n2 2 1\n1 1\n3 3\n", 3, "too long: it has 3"),
        ("3 3 1\n0\n1 1\n3 3\n", 1, "stray"),
        ("3 3 0 1 1 3 3 3\n", 1, "more numbers"),
        ("3 3\n1\n2 4 1\n1 1\n3 3\n", 3, "off the grid"),
        ("3 3\n0\n0 1\n3 3\n", 3, "off the grid"),
        ("3 3\n0\n1 1\n4 3\n", 4, "off the grid"),
        ("3 3\n4294967295\n2 2 1\n", 3, "truncated"),
    ] {
        assert_fault("gourd", text, 0, line, cause);
        assert_fault("gourd", &format!("{GOURD}{text}"), 1, line + 6, cause);
    }
}

#[test]
fn what_the_gourd_statement_rules_out_is_read_with_a_warning() {
    for (text, lines) in [
        (GOURD, vec![]),
        (
            "3 3\n4\n1 2 1\n2 1 1\n3 2 1\n2 3 1\n1 1\n3 3\n",
            vec![3, 4, 5, 6],
        ),
        ("3 3\n2\n2 2 1\n2 2 1\n2 2\n2 2\n", vec![4, 5, 6]),
        ("3 3\n0\n1 1\n1 1\n", vec![4]),
        ("3 3\n1\n2 2 0\n1 1\n3 3\n", vec![3]),
    ] {
        let mut reader = Reader::new(text.as_bytes()).rules(Rules::gourd());
        assert!(reader.next().unwrap().is_ok());
        assert_eq!(
            reader
                .take_warnings()
                .iter()
                .filter_map(Error::line)
                .collect::<Vec<_>>(),
            lines
        );
    }
}

#[test]
fn a_reading_that_may_not_be_what_was_meant_is_refused_if_another_fits_as_well() {
    for (name, text, line, is_refused) in [
        ("city", "2 rows 2 cols\n2 1\n1 1\n", 1, true),
        ("city", "Test 1 of 2\n3 1\n2 1 1\n", 1, false),
        ("city", "3 3 1\n1 1 1\n1 1 1\n", 1, false),
        ("rook", "111\n111\n\n111\n111\n", 4, true),
    ] {
        let reader = || Reader::new(text.as_bytes()).rules(Rules::builtin(name).unwrap());
        let refusal = reader().next().unwrap().err();
        assert_eq!(refusal.and_then(|it| it.line()), is_refused.then_some(line));
        let mut reader = reader().accept_doubts(true);
        assert!(reader.next().unwrap().is_ok());
        assert_eq!(
            reader
                .take_warnings()
                .iter()
                .filter_map(Error::line)
                .collect::<Vec<_>>(),
            [line],
            "{text}"
        );
    }
}

#[test]
fn a_guess_that_the_input_casts_doubt_on_is_refused() {
    let guesses = |reader: Reader| {
        let found: Vec<Error> = reader.filter_map(Result::err).collect();
        assert!(found.iter().all(|it| it.settings() == [Setting::AnyRules]));
        found
    };
    let crowded = format!("3 3\n50\n{}1 1\n3 3\n", "2 2 1\n".repeat(50));
    for (good, doubtful, problem, evidence) in [
        (
            CITY,
            "3 3\n2 1 1\n1 1 1\n1 1 0\n",
            "Devil's City",
            "number 0",
        ),
        (CITY, "3 1\n1 14 1\n", "Devil's City", "number 14"),
        (CITY, "3 1\n1 300 1\n", "Devil's City", "number 300"),
        (GOURD, "2 5\n0\n1 1\n2 2\n", "Magic Gourd", "2 rows"),
        (GOURD, "3 3\n1\n1 2 1\n1 1\n3 3\n", "Magic Gourd", "spring"),
        (GOURD, &crowded, "Magic Gourd", "spring"),
    ] {
        let text = format!("{good}{doubtful}{doubtful}");
        let [warning] = &guesses(Reader::new(text.as_bytes()))[..] else {
            panic!("not one warning for {text}");
        };
        assert_eq!(warning.line(), Some(good.lines().count() as u64 + 1));
        assert!(
            warning.cause().contains(problem) && warning.cause().contains(evidence),
            "{warning}"
        );
        let rules = good.parse::<Maze>().unwrap().rules().clone();
        assert_eq!(guesses(Reader::new(text.as_bytes()).rules(rules)), []);
    }
    let large = format!("200 1\n{}\n", "13 1 ".repeat(100)).repeat(2);
    assert_eq!(guesses(Reader::new(large.as_bytes())), []);
}

#[test]
fn ignoring_lines_reads_bare_numbers() {
    for (clean, format) in [(CITY, Format::City), (GOURD, Format::Gourd)] {
        let ragged = clean.repeat(2).replace('\n', " ").replace("1 ", "1\n");
        assert!(read(ragged.as_bytes()).is_err());
        assert_eq!(
            Reader::new(ragged.as_bytes())
                .format(format)
                .ignore_lines(true)
                .collect::<Result<Vec<_>, _>>(),
            read(clean.repeat(2).as_bytes())
        );
    }
    let mut truncated = Reader::new("2 2 1\n1 1".as_bytes())
        .format(Format::City)
        .ignore_lines(true);
    assert!(
        truncated
            .next()
            .unwrap()
            .unwrap_err()
            .cause()
            .contains("3 of its 4")
    );
}

#[test]
fn the_format_is_recognised_or_called_ambiguous() {
    let format =
        |text: &str| read(text.as_bytes()).map(|mazes| mazes[0].rules().contest.format().unwrap());
    assert_eq!(format("1 3\n1\n1\n1\n"), Ok(Format::City));
    assert_eq!(format("1 1\n3\n2 2\n1 1\n1 1\n"), Ok(Format::City));
    assert_eq!(format("3 4\n0\n1 1\n1 4\n"), Ok(Format::Gourd));
    assert!(
        format("2 4 1 1 2 1 1 1 2 2")
            .unwrap_err()
            .cause()
            .contains("ambiguous")
    );
    assert!(
        format("1 2 3\n3 2 1\n1 1 1\n")
            .unwrap_err()
            .cause()
            .contains("bare grid")
    );
    assert_eq!(
        format("3 3\n1\n2 2 1\n1 1\n9 9\n").unwrap_err().line(),
        Some(5)
    );
}

#[test]
fn a_bare_grid_works_with_any_rules() {
    for name in ["city", "grid", "rook", "pascal"] {
        let expected = Maze::new(
            Rules::builtin(name).unwrap(),
            Grid::from_numbers(3, 3, &[2, 1, 1, 1, 2, 1, 1, 1, 0]).unwrap(),
        );
        for text in [
            "2 1 1\n1 2 1\n1 1 0\n",
            "2,1,1\n1,2,1\n1,1,*",
            "211\n121\n110\n",
            "My maze\n211\n121\n11G",
        ] {
            assert_eq!(
                read_as(name, text),
                Ok(vec![expected.clone().unwrap()]),
                "{name}: {text}"
            );
        }
    }
    assert_eq!(
        read_as("gourd", "0 0 0\n0 2 0\n0 0 0\n"),
        read_as("gourd", "3 3\n1\n2 2 2\n1 1\n3 3\n")
    );
    assert_eq!(
        read_as("gourd", ".S.\n.2.\nG..\n"),
        read_as("gourd", "3 3\n1\n2 2 2\n1 2\n3 1\n")
    );
    for headed in [
        "3 3\n2 1 1\n1 2 1\n1 1 0\n",
        "3 3\n211\n121\n110\n",
        "3\n2 1 1\n1 2 1\n1 1 0\n",
        "3\n211\n121\n110\n",
    ] {
        assert_eq!(
            read_as("rook", headed),
            read_as("rook", "211\n121\n110"),
            "{headed}"
        );
    }
    assert_eq!(
        read_as("rook", "1 2\n1 1\n1 1\n").unwrap()[0].grid().rows(),
        3
    );
}

#[test]
fn a_faulty_grid_of_cells_or_digits_is_named_with_its_line() {
    assert_fault("rook", "1 1 1\n1 1\n", 0, 2, "too short");
    assert_fault("rook", "111\n\n11111\n", 0, 3, "too long: it has 5");
    assert_fault("rook", "1 1 1\n1 ? 1\n", 0, 2, "not a cell");
    assert_fault("rook", "2 2\n1 1\n1 1\n", 0, 1, "ambiguous");
    assert_fault("rook", "s9 1 1\n1 1 1\n", 0, 1, "not a number");
    assert_fault("ice", "S.o.\n...G\n", 0, 1, "not a cell");
    assert_fault("ice", "2 3\nS..\n..G\n", 0, 1, "no header");
    assert_fault("ice", "S,,#\n#,,G\n", 0, 1, "empty cell");
    assert_fault("rook", "2,,3\n1,1,1\n1,1,0\n", 0, 1, "empty cell");
    assert_fault("rook", "1,1,1,\n,1,1,1\n", 0, 2, "empty cell");
    assert_fault("city", "1 1 1\n1 1 1\n1 1 1\n", 0, 1, "ambiguous");
    assert_fault("rook", "S 1 1\n", 0, 1, "no number");
    assert_fault("rook", "1 >E 1\n", 0, 1, "no number");
    assert_fault("ice", "S.G\n.S.\n", 0, 2, "second start");
    assert_fault("klondike", "111\n111\n", 0, 1, "has none");
    assert_fault("klondike", "x11\n11G\n", 0, 2, "not on a goal");
    assert_fault("grid", "2 3\n111\n1x1\n", 0, 3, "not a digit");
    assert_fault(
        "grid",
        "2 3\n111\n1111\n",
        0,
        3,
        "too long: it has 4 digits",
    );
    assert_fault("grid", "2 3\n111\n111\n111\n", 0, 4, "this is row 3");
    assert_fault("grid", "3 2\n111\n111\n", 0, 1, "swapped");
    assert_fault("pascal", "2\n11\n10\n-1\n2 2\n", 1, 5, "after the closing");
}

#[test]
fn endless_and_binary_input_ends_in_a_message() {
    for (byte, cause) in [
        (b'7', "too long"),
        (b'y', "too long"),
        (b' ', "blanks"),
        (0, "binary"),
    ] {
        let error = Reader::new(std::io::repeat(byte))
            .next()
            .unwrap()
            .unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
    assert_fault(
        "city",
        &"some\nlonger text\n".repeat(100),
        0,
        101,
        "lines of text",
    );
}

#[test]
fn files_longer_than_the_look_ahead_are_recognised_too() {
    let row = "1 12 ".repeat(100) + "\n";
    let rows = row.repeat(1200);
    let expected = read_as("city", &format!("200 1200\n{rows}")).unwrap();
    assert_eq!(
        read(format!("200 1200 {}", rows.replace('\n', "")).as_bytes()).unwrap(),
        expected
    );
    assert_eq!(read_as("city", &rows).unwrap(), expected);
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn the_bulk_path_reads_the_numbers_that_were_written(cols in 1..200usize, rows in 1..5usize, seed: u64) {
        let mut roll = dice(seed);
        let (bound, gaps) = ([3, 14, 100, 104, 300, 1 << 31][roll(6)], [1, 1, 4, 6][roll(4)]);
        let numbers: Vec<u32> = (0..rows * cols).map(|_| roll(bound) as u32).collect();
        let mut text = format!("{cols} {rows}\n");
        for (index, number) in numbers.iter().enumerate() {
            let gap = if (index + 1) % cols == 0 { ["\n", "\r\n", " \n"][roll(3)] } else { [" ", ",", "\t", "  ", ";", "\u{a0}"][roll(gaps)] };
            text += &format!("{number}{gap}");
        }
        let expected = Grid::from_numbers(rows, cols, &numbers).unwrap();
        for (engine, ignore) in [(Engine::Fast, false), (Engine::Fast, true), (Engine::Portable, false)] {
            let twice = text.repeat(2);
            let read: Vec<_> = Reader::new(twice.as_bytes()).format(Format::City).engine(engine).ignore_lines(ignore).map(|maze| maze.unwrap().grid().clone()).collect();
            prop_assert_eq!(read, [expected.clone(), expected.clone()]);
        }
    }

    #[test]
    fn the_bulk_path_passes_no_fault(place in 0..150usize, fault in "1[./:a-]2|-1|[a-c]") {
        let words: Vec<&str> = (0..150).map(|index| if index == place { &fault } else { "11" }).collect();
        let error = read_as("city", &format!("150 2\n{}\n{}\n", words.join(" "), "1 ".repeat(150))).unwrap_err();
        prop_assert!(error.line() == Some(2) && error.cause().contains(&fault), "{}", error);
    }
}

#[test]
fn a_faulty_narrow_grid_is_not_answered_as_cases_of_one_cell() {
    assert_fault("city", "1 1 2\n1 1 1\n1 1 1\n1 2\n", 0, 4, "too short");
    assert_fault("city", "2 1 1 1\n1 2 1 1\n1 1 g 1\n", 0, 3, "`g`");
}

proptest! {
    #![proptest_config(crate::random::cases(300))]

    #[test]
    fn the_bulk_path_reads_each_sign_of_a_long_row(
        cols in 1..200usize,
        signs in prop::collection::vec(prop::sample::select(&b"....##AZ"[..]), 600),
        ends in any::<[usize; 2]>(),
        line_end in prop::sample::select(&["\n", "\r\n", " \n"][..]),
    ) {
        let rules = "version = 1\nmove = 'step'\n[input]\nlines = ['rows columns', 'letters']\n\
            [legend]\n'.' = 'floor'\n'#' = 'wall'\nA = { cost = 2 }\nZ = 'wall'\nS = 'start'\nG = 'goal'\n";
        let mut signs = signs[..3 * cols].to_vec();
        let [start, goal] = [ends[0] % cols, 2 * cols + ends[1] % cols];
        (signs[start], signs[goal]) = (b'S', b'G');
        let rows = signs.chunks(cols).map(|row| String::from_utf8_lossy(row) + line_end);
        let text = format!("3 {cols}\n{}", String::from_iter(rows));
        for engine in [Engine::Fast, Engine::Portable] {
            let mut reader = Reader::new(text.as_bytes()).rules(Rules::parse(rules).unwrap()).engine(engine);
            let maze = reader.next().unwrap().unwrap();
            let (grid, legend) = (maze.grid(), maze.rules().legend());
            prop_assert_eq!([maze.start(), maze.goal().unwrap()].map(|at| grid.index(at)), [start, goal]);
            for (at, sign) in grid.positions().zip(&signs) {
                let written = legend.entries().find(|(it, _)| it.text.as_bytes() == [*sign]);
                prop_assert_eq!(Some(grid.cell(at)), written.map(|(_, cell)| cell));
            }
        }
    }
}
