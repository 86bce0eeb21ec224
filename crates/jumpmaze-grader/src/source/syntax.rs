//! Brackets and neighbours, in code that has no comments or strings.

use std::ops::Range;

/// The offset of the bracket that closes the one at `open`.
pub(super) fn closing(code: &str, open: usize) -> Option<usize> {
    let mut depth = 0;
    for (offset, byte) in code.bytes().enumerate().skip(open) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 1 => return Some(offset),
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// How many more brackets this code opens than it closes.
pub(super) fn depth(code: &str) -> isize {
    code.matches(['(', '[', '{']).count() as isize - code.matches([')', ']', '}']).count() as isize
}

/// The parts of `within` between those separators that are in no bracket, trimmed.
pub(super) fn split(code: &str, within: Range<usize>, separator: u8) -> Vec<Range<usize>> {
    let trimmed = |part: Range<usize>| {
        let start = part.end - code[part.clone()].trim_start().len();
        start..start + code[part].trim().len()
    };
    let mut parts = Vec::new();
    let mut start = within.start;
    let mut depth = 0;
    for offset in within.clone() {
        match code.as_bytes()[offset] {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            byte if byte == separator && depth == 0 => {
                parts.push(trimmed(start..offset));
                start = offset + 1;
            }
            _ => {}
        }
    }
    parts.push(trimmed(start..within.end));
    parts
}

/// A call, or a keyword with its condition.
pub(super) struct Call<'a> {
    pub name: &'a str,
    /// From the name to just past the closing bracket.
    pub whole: Range<usize>,
    pub inside: Range<usize>,
    pub arguments: Vec<Range<usize>>,
}

/// Every call of one of these names.
pub(super) fn calls<'a>(code: &'a str, names: &[&str]) -> Vec<Call<'a>> {
    let mut calls = Vec::new();
    for found in pattern!(r"\w+\s*\(").find_iter(code) {
        let name = found.as_str().trim_end_matches('(').trim_end();
        if names.contains(&name)
            && let Some(close) = closing(code, found.end() - 1)
        {
            calls.push(Call {
                name,
                whole: found.start()..close + 1,
                inside: found.end()..close,
                arguments: split(code, found.end()..close, b','),
            });
        }
    }
    calls
}

pub(super) fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The word at the end of this code; nothing, if it ends in a sign.
pub(super) fn last_word(code: &str) -> &str {
    let code = code.trim_end();
    &code[code.trim_end_matches(is_word).len()..]
}

/// The statement that this code ends in the middle of, so far.
pub(super) fn last_statement(code: &str) -> &str {
    code.rsplit([';', '{', '}']).next().unwrap_or(code).trim()
}

/// Whether the name that follows this C or C++ code is being declared.
pub(super) fn declares_next(code: &str) -> bool {
    let word = last_word(code);
    if !word.is_empty() {
        return !["return", "else", "do", "case", "sizeof", "and", "or", "not"].contains(&word);
    }
    // A pointer, or a later name of a list: `int a[2] = {1, 2}, b[2]`.
    let Some(list) = list_so_far(code).map(str::trim_end) else {
        return false;
    };
    let opening = pattern!(r"^(?:\s*#.*\n)*\s*([\w:]+)(?:<[^()]*>)?[\s*]+(?:\w|$)");
    let has_type = opening
        .captures(list)
        .is_some_and(|found| !["return", "else", "do"].contains(&&found[1]));
    has_type && (list.ends_with(',') || list.ends_with('*') && !list.contains('='))
}

/// The statement so far, with its initialisers, unless this code ends inside round brackets.
fn list_so_far(code: &str) -> Option<&str> {
    let mut depth = 0;
    let mut block_end = code.len();
    for (offset, byte) in code.bytes().enumerate().rev() {
        match byte {
            b';' if depth > 0 && block_end < code.len() => return Some(&code[block_end..]),
            b';' | b'{' if depth == 0 => return Some(&code[offset + 1..]),
            b'(' if depth == 0 && last_word(&code[..offset]) == "for" => {
                return Some(&code[offset + 1..]);
            }
            b'(' | b'[' if depth == 0 => return None,
            b'{' if depth == 1 && !code[..offset].trim_end().ends_with('=') => {
                return Some(&code[block_end..]);
            }
            b'(' | b'[' | b'{' => depth -= 1,
            b'}' if depth == 0 => {
                block_end = offset + 1;
                depth = 1;
            }
            b')' | b']' | b'}' => depth += 1,
            _ => {}
        }
    }
    Some(code)
}
