//! The headings that judges and textbooks put above a sample's input and output.

use crate::text::characters::{is_gap, narrowed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Input,
    Output,
    /// An explanation of a sample.
    Notes,
    /// A whole sample, whose input comes first.
    Sample,
    /// The label of a web page's button, which is copied along with a sample.
    Button,
}

/// Where one word begins another, the longer comes first.
const WORDS: &[(Option<Kind>, &[&str])] = &[
    (
        Some(Kind::Sample),
        &[
            "输入输出",
            "輸入輸出",
            "samples",
            "sample",
            "examples",
            "example",
            "样例",
            "示例",
            "样本",
            "范例",
            "樣例",
            "範例",
            "例",
            "예제",
        ],
    ),
    (
        Some(Kind::Input),
        &[
            "inputs", "input", "stdin", "in", "入力", "输入", "輸入", "입력",
        ],
    ),
    (
        Some(Kind::Output),
        &[
            "outputs", "output", "stdout", "out", "answers", "answer", "ans", "出力", "expected",
            "result", "输出", "輸出", "答案", "结果", "출력",
        ],
    ),
    (
        Some(Kind::Notes),
        &[
            "explanation",
            "notes",
            "note",
            "hints",
            "hint",
            "说明",
            "提示",
            "解释",
            "힌트",
        ],
    ),
    (Some(Kind::Button), &["copy", "复制", "複製", "복사"]),
    (
        None,
        &[
            "standard", "correct", "my", "your", "test", "case", "data", "for", "the", "of",
            "code", "标准", "测试", "数据", "正确", "期望", "代码",
        ],
    ),
];

/// A longer line is a sentence.
const LONGEST_HEADING: usize = 120;

pub(super) struct Heading<'l> {
    pub kind: Kind,
    /// The digits of its number, as in `Sample Input 1`.
    pub digits: usize,
    /// What follows its colon.
    pub rest: &'l str,
}

pub(super) fn parse(line: &str) -> Option<Heading<'_>> {
    let (head, mut rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    let (kind, digits) = kind_of(head)?;
    if head.contains("**") {
        rest = rest.strip_prefix("**").unwrap_or(rest);
    }
    if rest.chars().all(is_gap) || kind_of(rest) == Some((Kind::Button, 0)) {
        rest = "";
    }
    Some(Heading { kind, digits, rest })
}

/// Whether the line heads two columns: the input, and well to its right the output.
pub(super) fn are_side_by_side(line: &str) -> bool {
    let is = |text, kind| {
        parse(text).is_some_and(|heading| heading.kind == kind && heading.rest.is_empty())
    };
    two_columns(line).is_some_and(|(left, right)| is(left, Kind::Input) && is(right, Kind::Output))
}

/// The line's two parts, if exactly one of its gaps is wide.
pub(super) fn two_columns(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_matches(is_gap);
    let (left, right) = line.split_at(wide_gap(line)?);
    let right = right.trim_start();
    wide_gap(right).is_none().then_some((left, right))
}

/// Where the first tab, or run of blanks as wide as one, begins.
fn wide_gap(text: &str) -> Option<usize> {
    const TAB_WIDTH: usize = 4;
    let is_wide = |rest: &str| {
        let blanks = rest
            .chars()
            .take(TAB_WIDTH)
            .take_while(|c| c.is_whitespace());
        rest.starts_with('\t') || blanks.count() == TAB_WIDTH
    };
    text.char_indices()
        .map(|(place, _)| place)
        .find(|&place| is_wide(&text[place..]))
}

/// What a text names, if it is only words of headings and at most one number; and its digits.
fn kind_of(head: &str) -> Option<(Kind, usize)> {
    if head.len() > LONGEST_HEADING {
        return None;
    }
    let head: String = head
        .chars()
        .map(narrowed)
        .flat_map(char::to_lowercase)
        .collect();
    let mut kinds = Vec::new();
    let mut digits = 0;
    let mut rest = head.as_str();
    loop {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        if rest.is_empty() {
            break;
        }
        if let Some((kind, after)) = file_name(rest).or_else(|| known_word(rest)) {
            kinds.extend(kind);
            rest = after;
            continue;
        }
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        if digits > 0 || after.len() == rest.len() {
            return None;
        }
        digits = rest.len() - after.len();
        rest = after;
    }
    // "Output for the sample input" is an output, and "sample input and output" begins with input.
    let first_of = |wanted: &[Kind]| kinds.iter().copied().find(|kind| wanted.contains(kind));
    let kind = first_of(&[Kind::Notes])
        .or_else(|| first_of(&[Kind::Input, Kind::Output]))
        .or_else(|| first_of(&[Kind::Sample]))
        .or_else(|| first_of(&[Kind::Button]))?;
    Some((kind, digits))
}

fn known_word(text: &str) -> Option<(Option<Kind>, &str)> {
    WORDS.iter().find_map(|(kind, words)| {
        let after = words.iter().find_map(|word| text.strip_prefix(word))?;
        Some((*kind, after))
    })
}

/// A name such as `pils.in`.
fn file_name(text: &str) -> Option<(Option<Kind>, &str)> {
    let ending = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let endings = [
        (".in", Kind::Input),
        (".out", Kind::Output),
        (".ans", Kind::Output),
    ];
    endings
        .into_iter()
        .find_map(|(known, kind)| Some((Some(kind), ending.strip_prefix(known)?)))
}
