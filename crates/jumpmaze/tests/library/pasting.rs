//! What people paste around a maze comes off, and no cell goes with it in silence.

use std::io::Read;

use jumpmaze::*;
use proptest::prelude::*;

use crate::random::{cases, dice};

const CITY: &str = "4 3\n2 1 12 1\n1 2 1 3\n3 1 2 1\n";
const GOURD: &str = "4 6\n2\n2 2 2\n2 4 11\n2 1\n3 6\n";
const GRID: &str = "2 1 12 1\n1 2 1 3\n3 1 2 1\n";
const ICE: &str = "# # # #\n# S . _\n# . G #\n# # # #\n";

/// Hands over so many bytes at a time.
struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

fn reader<'a>(name: &str, input: impl Read + Send + 'a) -> Reader<'a> {
    match Rules::builtin(name) {
        Some(rules) => Reader::new(input).rules(rules),
        None => Reader::new(input),
    }
}

#[derive(Debug, PartialEq)]
struct Reading {
    mazes: Result<Vec<Maze>, Error>,
    warnings: Vec<Error>,
}

fn read_all(mut reader: Reader) -> Reading {
    let mazes = reader.by_ref().collect();
    Reading {
        mazes,
        warnings: reader.take_warnings(),
    }
}

fn read(name: &str, text: &str) -> Reading {
    read_all(reader(name, text.as_bytes()))
}

/// Asserts that `pasted` is `copies` of the mazes of `clean`, without a word, with any line ends.
#[track_caller]
fn assert_same(name: &str, pasted: &str, clean: &str, copies: usize) {
    let mazes = read(name, clean).mazes.unwrap();
    let mazes = Ok(std::iter::repeat_n(mazes, copies).flatten().collect());
    let expected = Reading {
        mazes,
        warnings: Vec::new(),
    };
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(read(name, &pasted.replace('\n', end)), expected, "{pasted}");
    }
    assert_eq!(read(name, pasted.trim_end()), expected, "{pasted}");
}

#[track_caller]
fn assert_refused(name: &str, text: &str, line: u64, cause: &str) {
    let error = read(name, text).mazes.expect_err(text);
    assert!(
        error.line() == Some(line) && error.cause().contains(cause),
        "{text}\n{error}"
    );
}

/// Asserts that it is refused, and gives the mazes that it means where doubts are accepted.
#[track_caller]
fn assert_doubted(name: &str, text: &str, line: u64, cause: &str) -> Vec<Maze> {
    assert_refused(name, text, line, cause);
    let Reading { mazes, warnings } = read_all(reader(name, text.as_bytes()).accept_doubts(true));
    assert!(
        matches!(&warnings[..], [warning] if warning.line() == Some(line) && warning.cause().contains(cause)),
        "{text}\n{warnings:?}"
    );
    mazes.unwrap()
}

/// `@` stands for the input.
const PASTES: [&str; 26] = [
    "Sample Input\n@Sample Output\n7\n",
    "输入样例\n@输出样例\nNEVER\n",
    "输入输出样例\n输入 #1复制\n@输出 #1复制\n7\n说明/提示\n路线见图。\n",
    "输入 #1\n复制\n\n@\n输出 #1\n复制\n\n-1\n",
    "【样例输入 1】\n@【样例输出 1】\n7\n",
    "输入示例：\n@输出示例：\n3\n",
    "예제 입력 1 복사\n@예제 출력 1 복사\nHing\n",
    "pils.in\n@pils.out\n7\n",
    "Input:\n@Output: 7\n",
    "Input: @Output: 7\nExplanation: go east, then south.\n",
    "**Input:**\n```\n@```\n**Output:**\n```\n7\n```\n",
    "### Sample Input 1\n\n```text\n@```\n\n### Output for the Sample Input 1\n\n```text\nCase 1: 7\n```\n",
    "Sample Input\n------------\n@\nSample Output\n-------------\n7\n",
    "Why is this wrong?\n```cpp\n@```\nThanks for any help!\n",
    "~~~\n@~~~\n",
    "@```\n",
    "```@```\n",
    "@// the answer is 7\n",
    "// 3 3\n@//\n",
    "@# expected answer: 7\n",
    "#made by hand\n@# 答案是 7\n",
    "=====\n@=====\n",
    "https://example.org/problem\n@",
    "@Answer: 12345\n",
    "In:\n@Out:\n7\nMy output:\nNEVER\n",
    "入力例 1\n@出力例 1\n7\n",
];

fn inputs() -> [(&'static str, &'static str); 9] {
    [
        ("", CITY),
        ("", GOURD),
        ("city", GRID),
        ("rook", CITY.split_once('\n').unwrap().1),
        ("rook", "211\n121\n110\n"),
        ("ice", ICE),
        ("ice", "####\n#S._\n#.G#\n"),
        ("pascal", "4\n2331\n1213\n1231\n3110\n-1\n"),
        ("boj16174", "3\n1 1 10\n1 5 1\n2 2 -1\n"),
    ]
}

#[test]
fn every_paste_of_every_input_gives_the_clean_maze() {
    for (name, clean) in inputs() {
        for paste in PASTES {
            let pasted = paste.replace('@', clean);
            assert_same(name, &pasted, clean, 1);
            for margin in ["> ", "    ", "\t", "> > "] {
                let lines: String = pasted
                    .lines()
                    .map(|line| format!("{margin}{line}\n"))
                    .collect();
                assert_same(name, &lines, clean, 1);
            }
        }
    }
}

#[test]
fn samples_in_a_row_are_each_read() {
    for (name, clean) in inputs() {
        for paste in &PASTES[..14] {
            assert_same(name, &paste.replace('@', clean).repeat(3), clean, 3);
        }
    }
    assert_same(
        "",
        &format!("{CITY}Output\n7\n{CITY}Output: 7\n{CITY}"),
        CITY,
        3,
    );
}

#[test]
fn an_output_printed_beside_the_input_comes_off() {
    for (name, clean) in inputs() {
        for (headings, gap) in [
            ("【样例】\n  pils.in        pils.out", "\u{a0}\u{a0}\u{a0} "),
            ("Sample Input\tSample Output", "\t"),
        ] {
            let pasted = format!(
                "{headings}\n\n{}",
                clean.replacen('\n', &format!("{gap}4\n"), 1)
            );
            assert_same(name, &pasted, clean, 1);
            assert_same(name, &pasted.repeat(2), clean, 2);
        }
    }
    assert_refused("city", &CITY.replacen('\n', "          4\n", 1), 1, "stray");
}

#[test]
fn a_note_between_cases_takes_no_case_with_it() {
    for between in [
        "Answer: 3\n# note\n",
        "-----\nNote: the same\n",
        "Hint\n",
        "# input: the same\n",
    ] {
        assert_same("", &format!("{CITY}{between}{CITY}"), CITY, 2);
    }
}

#[test]
fn a_comment_may_end_any_line_and_backticks_may_hold_it() {
    assert_same("", &CITY.replace('\n', " // 1 2\n"), CITY, 1);
    assert_same(
        "rook",
        &GRID
            .replace('\n', "\n// next row\n")
            .replacen("// next row\n", "", 1),
        GRID,
        1,
    );
    let coded: String = CITY.lines().map(|line| format!("`{line}`\n")).collect();
    assert_same("", &coded, CITY, 1);
}

#[test]
fn a_fault_among_wrappings_keeps_its_line() {
    for paste in PASTES {
        let above = paste.split('@').next().unwrap().matches('\n').count() as u64;
        assert_refused(
            "city",
            &paste.replace('@', &CITY.replace("1 3", "1 g")),
            above + 3,
            "`g`",
        );
    }
    assert_refused(
        "city",
        "Input\n2 2\n1 1\nOutput\n1\nInput\n2 1\n1 1\n",
        3,
        "truncated",
    );
}

#[test]
fn the_check_reports_every_line_of_wrapping() {
    let violations = |text: &str| {
        let mut lines = Vec::new();
        reader("city", text.as_bytes())
            .check(|violation| lines.push(violation.line().unwrap()))
            .unwrap();
        lines
    };
    assert_eq!(
        violations(&format!("Input\n```\n{CITY}```\nOutput\n7\n")),
        [1, 2, 7, 8, 9]
    );
    assert_eq!(violations("2 1 // size\n> 1 1\n"), [1, 2]);
    for paste in PASTES {
        assert!(!violations(&paste.replace('@', CITY)).is_empty(), "{paste}");
    }
}

/// The grid in a table. In `row`, `@` stands for its cells and `%` for its number.
fn table(grid: &str, top: &str, row: &str, bar: &str, bottom: &str) -> String {
    let line = |(place, cells): (usize, &str)| {
        row.replace('%', &(place + 1).to_string())
            .replace('@', &cells.replace(' ', bar))
    };
    format!(
        "{top}{}{bottom}",
        grid.lines().enumerate().map(line).collect::<String>()
    )
}

#[test]
fn a_table_loses_its_frame_and_its_labels() {
    for (name, grid) in [("city", GRID), ("rook", GRID), ("ice", ICE)] {
        let under_first_row =
            table(grid, "", "| @ |\n", " | ", "").replacen('\n', "\n|:-:|:-:|:-:|:-:|\n", 1);
        for pasted in [
            under_first_row,
            table(
                grid,
                "| A | B | C | D |\n|---|---|---|---|\n",
                "| @ |\n",
                " | ",
                "",
            ),
            table(
                grid,
                "|  |  |  |  |\n| --- | --- | --- | --- |\n",
                "| @ |\n",
                " | ",
                "",
            ),
            table(grid, "col 1|col 2|col 3|col 4\n-|-|-|-\n", "@\n", "|", ""),
            table(
                grid,
                "| | 1 | 2 | 3 | 4 |\n|--|--|--|--|--|\n",
                "| **%** | @ |\n",
                " | ",
                "",
            ),
            table(
                grid,
                "| Row | c1 | c2 | c3 | c4 |\n|--|--|--|--|--|\n",
                "| % | @ |\n",
                " | ",
                "",
            ),
            table(
                grid,
                "| 行\\列 | A | B | C | D |\n|--|--|--|--|--|\n",
                "| 第%行 | @ |\n",
                " | ",
                "",
            ),
            table(grid, "", "| row % | @ |\n", " | ", ""),
            table(
                grid,
                "+---+---+---+---+\n",
                "| @ |\n+---+---+---+---+\n",
                " | ",
                "",
            ),
            table(
                grid,
                "-----------------\n",
                "| @ |\n-----------------\n",
                " | ",
                "",
            ),
            table(grid, "+---------+\n", "| @ |\n", " ", "+---------+\n"),
            table(
                grid,
                "┌───┬───┬───┬───┐\n",
                "│ @ │\n",
                " │ ",
                "└───┴───┴───┴───┘\n",
            ),
            table(
                grid,
                "╔═══╤═══╤═══╤═══╗\n",
                "║ @ ║\n╟───┼───┼───┼───╢\n",
                " │ ",
                "",
            ),
        ] {
            assert_same(name, &pasted, grid, 1);
            assert_same(
                name,
                &format!("Input\n```\n{pasted}```\nOutput\n7\n"),
                grid,
                1,
            );
        }
        let boxed = table(grid, "+--+--+--+--+\n", "|@|\n+--+--+--+--+\n", "|", "\n");
        assert_same(name, &boxed.repeat(2), grid, 2);
        let markdown = table(grid, "|A|B|C|D|\n|--|--|--|--|\n", "|@|\n", "|", "\n");
        assert_same(name, &markdown.repeat(2), grid, 2);
    }
    assert_same("rook", "2 2|1\n2 1|1\n", "221\n211\n", 1);
    assert_same(
        "",
        &table(GRID, "4 3\n+-+-+-+-+\n", "|@|\n", "|", "+-+-+-+-+\n"),
        CITY,
        1,
    );
    assert_same(
        "",
        &table(
            CITY,
            "| Input | Output |\n|--|--|\n",
            "| @ | 7 |\n",
            " ",
            "",
        ),
        CITY,
        1,
    );
}

#[test]
fn numbers_that_could_be_labels_or_cells_are_refused() {
    let size = |mazes: Vec<Maze>| (mazes[0].grid().rows(), mazes[0].grid().cols());
    let counted = table(GRID, "|1|2|3|4|\n|--|--|--|--|\n", "|@|\n", "|", "");
    assert_eq!(size(assert_doubted("rook", &counted, 1, "skipped")), (3, 4));
    assert_eq!(
        size(assert_doubted(
            "rook",
            "|1|2|3|\n|--|--|--|\n|1|1|1|\n",
            1,
            "read as cells"
        )),
        (2, 3)
    );
    let levels = table(
        GRID,
        "|level|c1|c2|c3|c4|\n|--|--|--|--|--|\n",
        "|%|@|\n",
        "|",
        "",
    );
    assert_eq!(
        size(assert_doubted("rook", &levels, 1, "read as cells")),
        (3, 5)
    );
    // Under letters, a first column that counts is only chance.
    assert_same(
        "rook",
        "|A|B|C|\n|--|--|--|\n|1|1|1|\n|2|1|1|\n|3|1|1|\n",
        "111\n211\n311\n",
        1,
    );
}

#[test]
fn cells_after_a_samples_output_are_not_dropped_in_silence() {
    assert_eq!(
        assert_doubted(
            "",
            "Sample Input\n2 2\n1 1\n1 1\nSample Output\n1\n1\n1\n",
            7,
            "more numbers"
        )
        .len(),
        1
    );
    assert_doubted(
        "pascal",
        "2\n11\n10\nOutput\n2\n\n2\n11\n10\n",
        7,
        "more numbers",
    );
    assert_doubted(
        "",
        &format!("{CITY}Output\n2\nExplanation\n1 1\n1 3\n"),
        8,
        "skipped",
    );
    assert_refused("rook", "111\n111\nOutput\n3\nS.o\n111\n", 5, "no number");
}

#[test]
fn a_row_with_a_label_or_a_slip_is_never_a_title_or_a_comment() {
    assert_same("rook", "Input: 1 1 1\n1 1 1\n1 1 0\n", "111\n111\n110\n", 1);
    for (name, text, line) in [
        ("rook", "Top: 1 1 1\n1 1 1\n1 1 0\n", 1),
        ("city", "first row 1 1 1 1\n1 1 1 1\n1 1 1 1\n", 1),
        ("rook", "S1 1 1 top\n1 1 1\n", 1),
        ("ice", "S . . .\n# . foo #\n. . . G\n", 2),
        ("ice", "S...\n#oo#\n...G\n", 2),
        ("ice", "S..\n#ab#\n..G\n", 2),
        ("ice", "| o | o | . |\n|---|---|---|\n| S | . | G |\n", 1),
        ("rook", "+---+---+\n| 1 | 1 |\n+---+   +\n| 1 | 1 |\n", 3),
    ] {
        assert_refused(name, text, line, "is not a");
    }
    assert_doubted("rook", "maze:111\n111\n110\n", 1, "title");
    assert_doubted("rook", "Input 111\n111\n110\n", 1, "title");
}

#[test]
fn a_cell_left_empty_is_refused_or_warned_of() {
    for (name, text, line) in [
        ("ice", "S\t\t\t#\n#\t\t\t#\n#\t\t\tG\n", 1),
        ("ice", "S\t#\t\n\t#\tG\n", 2),
        ("rook", "1\t\t1\n1\t\t1\n1\t\t0\n", 1),
        ("ice", "| S |   | # |\n| # |   | G |\n", 1),
        ("ice", "| S | # |   |\n| . | G |   |\n", 1),
        ("ice", "│ S │ . │\n│   │   │\n│ . │ G │\n", 2),
        ("ice", "S|.|\n|.|G\n", 1),
    ] {
        assert_refused(name, text, line, "empty cell");
    }
    let large = "\t1\t2\t3\t4\t5\t6\t7\t8\t9\t300\n".repeat(2000);
    assert_same("rook", &large, &large.replace('\t', " "), 1);
    assert_refused(
        "rook",
        &format!("{large}{}", large.replacen("\t5", "\t", 1)),
        2001,
        "this row",
    );
    assert_doubted("ice", "S   #\n#   #\n#   G\n", 1, "wide gap");
    assert_doubted("ice", "S .   #\n#   . G\n", 1, "wide gap");
    assert_doubted("rook", "1 1  1\n1  1 1\n", 1, "wide gap");
    for lined_up in [
        "2   1  12   1\n1   2   1   3\n3   1   2   1\n",
        "2 1 12 1\n1 2 1  3\n3  1 2 1\n",
        &GRID.replace(' ', "   "),
    ] {
        assert_same("rook", lined_up, GRID, 1);
    }
}

#[test]
fn zeros_beside_dots_are_refused_where_both_are_floor() {
    assert_doubted("ice", "S..0\n....\n..G.\n..0.\n", 1, "both . and 0");
    let file = "version = 1\nrules = 'ice'\ngrid = '''\nS..0\n0.G.\n'''";
    assert_eq!(read("", file).warnings.len(), 1);
    assert!(read("", file).mazes.is_ok());
    assert_same("ice", "S01\n00G\n", "S.#\n..G\n", 1);
    assert_same("rook", "1 . 1\n1 0 1\n", "101\n101\n", 1);
}

#[test]
fn a_fault_in_a_bare_grid_is_not_blamed_on_a_header() {
    for name in ["city", "grid", "pascal", "gourd"] {
        assert_refused(name, "5 1 3 1 1 3\n3 2 2 2 3 4\n5 2 2 1 1 g\n", 3, "`g`");
        assert_refused(
            name,
            "5 1 3 1 1 3\n3 2 2 2\n5 2 2 1 1 3\n",
            2,
            "the first row",
        );
        assert_refused(name, "5 1 3\n3 2 2\n5 2 2 1\n", 3, "the first row");
        assert_refused(name, "2 1 1 2\n3 2 g 2\n", 2, "`g`");
        assert_refused(name, "5 1 g 1\n3 2 2 2\n", 1, "`g`");
        assert_refused(name, "51311\n32g23\n52211\n", 2, "`g`");
    }
    assert_refused("", "5 1 3 1\n3 2 g 2\n", 1, "bare grid");
}

#[test]
fn a_maze_file_is_read_in_any_encoding_fenced_or_quoted() {
    let file = |name: &str| {
        format!("version = 1\nrules = \"ice\"\nname = \"{name}\"\ngrid = '''\n{ICE}'''\n")
    };
    for (bytes, name) in [
        (&b"\xb1\xf9\xc3\xd4\xb9\xac"[..], "冰迷宫"),
        (b"caf\xe9 ", "café "),
    ] {
        let template = file("@");
        let (before, after) = template.split_once('@').unwrap();
        let saved = [before.as_bytes(), bytes, after.as_bytes()].concat();
        assert_eq!(Reader::new(&saved[..]).next(), Some(file(name).parse()));
    }
    let text = format!("# A | x\n# B | y\n{}", file("a | b // `c`"));
    assert_eq!(text.parse::<Maze>().unwrap().rules().name, "a | b // `c`");
    assert_same(
        "",
        &format!("Try this:\n```toml\n{text}```\nIt takes 2 moves.\n"),
        &text,
        1,
    );
    assert_same(
        "",
        &text
            .lines()
            .map(|line| format!("> {line}\n"))
            .collect::<String>(),
        &text,
        1,
    );
    assert_refused(
        "",
        "Version = 1\nRules = 'Ice'\nGrid = 'S.G'\n",
        1,
        "`Version`",
    );
    assert_refused(
        "",
        "version = 1\ngrid = '''\n11\n11\n-----\n11\n'''\n",
        6,
        "second grid",
    );
}

#[test]
fn wrappings_come_off_after_any_length_of_plain_lines() {
    for (cols, rows) in [(3, 30_000), (20_000, 4), (50_000, 2)] {
        let clean = format!(
            "{cols} {rows}\n{}",
            format!("{}\n", "1 ".repeat(cols)).repeat(rows)
        );
        let pasted = format!("Input\n{clean}Output\n7\n").repeat(2);
        assert!(read("", &pasted) == read("", &clean.repeat(2)));
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn how_the_input_is_cut_into_reads_changes_nothing(seed: u64) {
        let mut roll = dice(seed);
        let lines: Vec<&str> = PASTES.iter().chain(&[CITY, "|1|1|\n|--|--|\n"]).flat_map(|text| text.lines()).collect();
        // Past the first stretch, which is read whole.
        let mut text = CITY.repeat(300);
        for _ in 0..roll(12) {
            text += &lines[roll(lines.len())].replace('@', CITY);
            text += ["\n", "\r\n", "\r"][roll(3)];
            text += ["", CITY][roll(2)];
        }
        let in_pieces = read_all(reader("city", Pieces(text.as_bytes(), 1 + roll(40))));
        prop_assert!(in_pieces == read("city", &text), "{}", &text[300 * CITY.len()..]);
    }
}

#[test]
fn a_lone_number_at_the_end_does_not_complete_a_short_row() {
    for (name, text, line) in [
        ("lift", "5 1 5\n3 3 1 2\n3\n", 2),
        ("lift", "5 1 5\n3 3 1\n2\n\n3", 2),
        ("lift", "2 1 2\n1\n1\n", 2),
        ("city", "4 2\n1 1 1 1\n1 1 1\n2\n", 3),
        ("grid", "2 4\n1111\n11\n12\n", 3),
    ] {
        assert_doubted(name, text, line, "too short");
    }
    assert_same("lift", "3 1 3\n1\n1\n1\n", "3 1 3\n1 1 1\n", 1);
    assert_same(
        "city",
        "4 2\n1 1 1\n1\n1 1 1\n2\n",
        "4 2\n1 1 1 1\n1 1 1 2\n",
        1,
    );
}

#[test]
fn a_bare_output_is_called_that_and_is_never_a_case() {
    let board = "4\n2331\n1213\n1231\n3110\n";
    let boards = board.repeat(2);
    for (name, text, line) in [
        ("", "3 1\n2 1 1\n1\n".to_owned(), 3),
        ("city", "3 1\n1 1 1\n\nNEVER\n".to_owned(), 4),
        ("gourd", "3 3\n0\n1 1\n3 3\n4\n".to_owned(), 5),
        ("lift", "2 1 2\n0 0\n-1\n".to_owned(), 3),
        ("pascal", format!("{boards}\n1\n0\n"), 12),
        ("pascal", format!("{boards}-1\n3\n3\n"), 12),
    ] {
        assert_refused(name, &text, line, "the sample's output");
    }
    // The last board has a line for each board before it.
    assert_same("pascal", &board.repeat(6), board, 6);
}
