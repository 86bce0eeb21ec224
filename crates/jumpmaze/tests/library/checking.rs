//! The strict check: every violation, with its line.

use jumpmaze::*;

#[track_caller]
fn assert_violations(name: &str, text: &str, expected: &[(u64, &str)]) {
    let mut found = Vec::new();
    Reader::new(text.as_bytes())
        .rules(Rules::builtin(name).unwrap())
        .check(|violation| found.push(violation))
        .unwrap();
    let matches = |(found, (line, cause)): (&Error, &(u64, &str))| {
        found.line() == Some(*line) && found.cause().contains(cause)
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(matches),
        "{found:#?}"
    );
}

#[test]
fn inputs_on_the_edge_of_their_statements_pass() {
    assert_violations("city", &format!("100 1\n{}13\n", "1 ".repeat(99)), &[]);
    assert_violations(
        "gourd",
        "3 100\n1\n2 99 2147483647\n1 1\n3 100\n3 3\n0\n2 2\n1 1\n",
        &[],
    );
    assert_violations("grid", "1 2\n09\n", &[]);
    assert_violations(
        "pascal",
        &format!("{}-1\n", "4\n1111\n1111\n1111\n1110\n".repeat(30)),
        &[],
    );
    assert_violations("rook", "2 3\n1 1 1\n1  1 99", &[]);
}

#[test]
fn every_fault_of_a_city_is_listed() {
    assert_violations(
        "city",
        "3 2\n0 14 01\n1 x\n",
        &[
            (2, "is 0"),
            (2, "is 14"),
            (2, "written `01`"),
            (3, "2 numbers instead of 3"),
            (3, "not a number"),
        ],
    );
    assert_violations(
        "city",
        "101 1 1\n",
        &[(1, "3 numbers"), (1, "columns is 101"), (1, "truncated")],
    );
    assert_violations(
        "city",
        "1 1\n1\n1 1\n1\n",
        &[(3, "goes on after the 1 case")],
    );
    assert_violations("city", "Title\n1 1\n1\n", &[(1, "text")]);
    assert_violations("city", "", &[(1, "empty")]);
}

#[test]
fn whitespace_must_be_clean() {
    assert_violations("city", "2 2\r\n1 1\r\n1 1\r\n", &[(1, "CR LF")]);
    assert_violations(
        "city",
        "\u{feff}2\t2\n\n 1  1 \n1,1",
        &[
            (1, "byte-order"),
            (1, "tab"),
            (2, "blank"),
            (3, "start"),
            (3, "end"),
            (3, "doubled"),
            (4, "newline"),
            (4, "`,`"),
        ],
    );
    let utf16: Vec<u8> = "1 1\n1\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mut causes = Vec::new();
    Reader::new(utf16.as_slice())
        .check(|violation| causes.push(violation.cause().to_owned()))
        .unwrap();
    assert_eq!(causes, ["the file is in UTF-16LE"]);
}

#[test]
fn every_fault_of_a_castle_is_listed() {
    let text = "4 4\n4\n1 2 1\n2 4 0\n2 2 1\n2 2 1\n2 2\n5 0\n";
    assert_violations(
        "gourd",
        text,
        &[
            (3, "row of the spring"),
            (4, "column of the spring"),
            (4, "power"),
            (6, "line 5"),
            (7, "same cell"),
            (8, "row of the gourd"),
            (8, "column"),
        ],
    );
    assert_violations(
        "gourd",
        "2 3\n0\n1 1\n1 1\n",
        &[(1, "rows is 2"), (4, "same cell as the start")],
    );
    assert_violations(
        "gourd",
        "3 3\n2\n2 2 1\n",
        &[(2, "count of springs is 2"), (3, "truncated")],
    );
}

#[test]
fn the_formats_of_digits_have_their_own_limits() {
    assert_violations("grid", "1 1\n1\n", &[(1, "one cell")]);
    assert_violations(
        "grid",
        "2 2\n1 1\n1x1\n",
        &[(2, "separated"), (3, "3 digits"), (3, "not a digit")],
    );
    assert_violations(
        "pascal",
        "1\n1\n",
        &[(1, "side is 1"), (2, "-1 is missing")],
    );
    assert_violations("pascal", "-1\n4\n", &[(1, "no case"), (2, "more after")]);
    assert_violations("rook", "1 1 1\n1 1\n", &[(2, "too short")]);
}
