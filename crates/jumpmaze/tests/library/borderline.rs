//! Inputs on the line between two readings, and on either side of a limit.

use jumpmaze::*;

fn reader<'a>(name: &str, text: &'a str) -> Reader<'a> {
    Rules::builtin(name)
        .into_iter()
        .fold(Reader::new(text.as_bytes()), Reader::rules)
}

fn line(kind: &str, error: &Error) -> String {
    format!("{kind} on {}", error.line().unwrap_or(0))
}

/// The size of each maze, and the line of each warning and error.
fn read(mut reader: Reader) -> String {
    let mut found = Vec::new();
    while let Some(maze) = reader.next() {
        found.extend(
            reader
                .take_warnings()
                .iter()
                .map(|warning| line("warning", warning)),
        );
        let size = |maze: Maze| format!("{}x{}", maze.grid().rows(), maze.grid().cols());
        found.push(maze.map_or_else(|error| line("error", &error), size));
    }
    found.join(", ")
}

/// The line of each violation, and of what ended the check.
fn check(mut reader: Reader) -> String {
    let mut found = Vec::new();
    let ending = reader.check(|violation| found.push(violation.line().unwrap_or(0).to_string()));
    found.extend(ending.err().map(|error| line("error", &error)));
    found.join(", ")
}

#[test]
fn wrapped_rows_are_told_from_missing_and_surplus_ones() {
    for (name, text, expected) in [
        ("city", "5 2\n2 3\n3 2\n3\n1 3\n2 1\n1\n", "2x5"),
        (
            "city",
            "5,4\n2,2,3,3,3\n2,2,3,2,1\n1,2,2,0,2\n1,3\n1\n3\n2\n",
            "error on 5",
        ),
        ("city", "1 1\n1\n1", "error on 3"),
        ("city", "1 2\n6\n6\n13\n", "error on 4"),
        ("", "3 1\n1 1\n1\n", "error on 2"),
        ("", "4 1\n1 1\n1 1\n", "1x4"),
        ("", "3,2\n22,13\n21\n", "error on 2"),
        ("", "4 2\n2\n3 1 0\n1\n2\n4 1\n", "error on 1"),
        ("", "2 1\n1\n9", "error on 2"),
        ("grid", "1\n2\n1\n", "error on 3"),
        ("grid", "2 3\n3\n11", "error on 2"),
        ("grid", "2 3\n111\n1１11\n", "error on 3"),
        ("pascal", "2\n1 1\n1\n1\n-1\n", "2x2"),
        ("pascal", "2,01,13\n", "2x2"),
        ("pascal", "2\n1;11\n11\n1\n1\n", "error on 3"),
        ("pascal", "2\n31\n34\n1 1\n-1\n", "error on 4"),
        ("rook", "1 1 \n1 \n1 \n", "error on 3"),
        ("rook", "1 1\n0\n 1\n1 1\n", "error on 3"),
        ("rook", "2;2\n22\n22\n-1\n", "error on 4"),
        (
            "rook",
            "1 4\n2\n1 1\n0\n1 3\n0\n1 2\n1 1\n",
            "1x4, 1x3, error on 8",
        ),
        ("gourd", "3 3 1 2 2\n", "error on 1"),
        (
            "",
            "version = 1\ngrids = ['''\n1 1\n''', '''\n1 ?\n''']\n",
            "1x2, error on 5",
        ),
        ("gourd", "3 3\n0\n1 1\n2 2\n0\n1 1\n2\n", "3x3, error on 5"),
    ] {
        assert_eq!(read(reader(name, text)), expected, "{text:?}");
    }
}

#[test]
fn headers_and_titles_are_told_from_the_first_row_of_a_bare_grid() {
    for (name, text, expected) in [
        ("city", "0\n3", "error on 1"),
        ("rook", "Test\n211\n121\n", "2x3"),
        ("gourd", "33\n44", "2x2"),
        ("pascal", "1\t3\t4\n3\t3\t1", "2x3"),
        ("rook", "1 1", "1x2"),
        ("rook", "1\n1\n", "2x1"),
        ("rook", "1,0\n1\n", "error on 1"),
        ("ice", "0;3\n", "error on 1"),
        ("ice", "S 3 0\n", "1x3"),
        ("ice", "3", "error on 1"),
        ("ice", "0 0", "1x2"),
        ("klondike", "x1 2", "warning on 1, error on 1"),
        ("klondike", ".1→ 3\n", "warning on 1, error on 1"),
    ] {
        assert_eq!(read(reader(name, text)), expected, "{text:?}");
    }
    assert!(
        reader("ice", "1;3\n")
            .next()
            .unwrap()
            .unwrap_err()
            .cause()
            .contains("on a wall")
    );
    assert!(
        reader("rook", "1,0\n1\n")
            .next()
            .unwrap()
            .unwrap_err()
            .cause()
            .contains("no cells")
    );
    let ragged = "3 4\n1\n2 3 3\n1 4\n2 2\n0\n1 1\n5 1\n";
    assert_eq!(
        read(reader("gourd", ragged).ignore_lines(true)),
        "3x4, error on 6"
    );
}

#[test]
fn the_check_goes_by_the_format_asked_for_or_else_by_the_shape() {
    for (name, text, expected) in [
        ("gourd", "^\nS1", "1, 1"),
        ("gourd", "2 2\n2\n1 0 1\n", "1, 1, 2, 3, 3, 3"),
        ("gourd", "3 4\n1\n3 2 1\n1 1\n3 4\n", "3"),
        (
            "city",
            "version = 1\nrules = 'city'\ngrid = '1 99 1'\n",
            "3",
        ),
        ("rook", "1 1\0", "error on 0"),
        ("", "S\nX", "error on 1"),
        ("", "0 0\n", "1, 1"),
        ("", "1.1\n", "1, 1"),
        ("", "2\n2\n0\n1\n", "1"),
    ] {
        assert_eq!(check(reader(name, text)), expected, "{text:?}");
    }
    assert_eq!(check(reader("city", "1 2\n10\n").format(Format::Grid)), "");
}

#[test]
fn limits_hold_from_both_sides() {
    let padded = |len: usize| format!("2 1\n1 {}\n", "0".repeat(len));
    assert_eq!(
        [100, 101].map(|len| read(reader("city", &padded(len)))),
        ["1x2", "error on 2"]
    );
    let wide = format!("2 1\n1 {}\n", "é".repeat(99));
    assert!(
        reader("city", &wide)
            .next()
            .unwrap()
            .unwrap_err()
            .cause()
            .contains("too long")
    );

    let ending = |text: &str| {
        reader("city", text)
            .check(drop)
            .err()
            .map(|error| error.line())
    };
    let long = |len: usize| format!("1 1\n{}\n", "1".repeat(len));
    assert_eq!(
        [ending(&long(1 << 20)), ending(&long((1 << 20) + 1))],
        [None, Some(Some(2))]
    );
    let blank = |lines: usize| format!("{}1 1\n1\n", "\n".repeat(lines));
    assert_eq!(
        [ending(&blank(100_000)), ending(&blank(100_001))],
        [None, Some(Some(100_002))]
    );
    assert!(ending(&" a  b \n".repeat(100_000)).is_some());

    let repeated = format!("3 3\n50\n{}1 1\n3 3\n", "2 2 1\n".repeat(50));
    assert_eq!(
        read(reader("gourd", &repeated)).matches("warning").count(),
        20
    );
}

#[test]
fn numbers_in_long_bare_rows_mean_what_they_do_in_short_ones() {
    let row = |gap: &str| format!("0{}\n", format!("{gap}0{gap}2").repeat(60));
    let rows = row(" ").repeat(3);
    let cell = |name, text: &str| {
        reader(name, text)
            .format(Format::Bare)
            .next()
            .unwrap()
            .map(|maze| maze.grid().cell(Position::new(1, 2)))
    };
    assert_eq!(cell("gourd", &rows), Ok(Cell::Spring(2)));
    assert_eq!(cell("rook", &row("").repeat(3)), Ok(Cell::Number(2)));
    assert_eq!(
        cell(
            "rook",
            &format!(
                "{}\n{}",
                "1".repeat(90),
                "12".to_owned() + &" 1".repeat(88) + "\n" + &"1".repeat(90)
            )
        ),
        Ok(Cell::Number(1))
    );
    assert!(
        cell(
            "rook",
            &(row(",") + &row(",").replacen(',', ",,", 1) + &row(","))
        )
        .unwrap_err()
        .cause()
        .contains("empty cell")
    );
    let too_long = format!("{}1 300 {}", row(" "), row(" ").repeat(2));
    assert!(
        cell("rook", &too_long)
            .unwrap_err()
            .cause()
            .contains("it has 123")
    );
}
