//! A check of each `a[i]`, written into the source for compilers that have none.
//!
//! The compiler decides whether `a` is an array, and how long. If a declaration is taken for a use,
//! the result does not compile, and the next way to check is tried.

use std::collections::HashSet;

use crate::source::Source;
use crate::source::syntax::{closing, declares_next, last_statement};
use crate::source::text::Edit;

pub(super) fn checked(source: &Source) -> Source {
    let code = &source.bare;
    let mut seen = HashSet::new();
    let mut edits = Vec::new();
    for found in pattern!(r"\b[A-Za-z_]\w*\s*\[").find_iter(code) {
        let name = found.as_str().trim_end_matches('[').trim_end();
        let before = code[..found.start()].trim_end();
        let is_first = seen.insert(name);
        let is_member = before.ends_with('.') || before.ends_with("->") || before.ends_with("::");
        // `&a[n]` is a right way to name the end of an array.
        let is_address = before.ends_with('&')
            && !before.ends_with("&&")
            && !last_statement(before).contains("scanf");
        let is_keyword = ["return", "operator", "delete", "auto", "int", "char"].contains(&name);
        if is_first || is_member || is_address || is_keyword || declares_next(before) {
            continue;
        }

        let mut array = name.to_owned();
        let mut open = found.end() - 1;
        while code[open..].starts_with('[')
            && let Some(close) = closing(code, open)
            && !code[open + 1..close].trim().is_empty()
        {
            edits.push(Edit::insert(open + 1, format!("JUMPMAZE_AT({array}, (")));
            edits.push(Edit::insert(close, "))"));
            // A key may be a string. An index is not repeated if it changes anything.
            let index = source.code[open + 1..close].replace('\n', " ");
            let changes = index.contains("++") || index.contains("--");
            array = format!("{array}[{}]", if changes { "0" } else { &index });
            open = code.len() - code[close + 1..].trim_start().len();
        }
    }
    source.edited(edits)
}
