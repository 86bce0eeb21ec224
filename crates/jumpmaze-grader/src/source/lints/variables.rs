//! Variables that are not set, are set wrongly, or are too small.

use std::ops::Range;

use super::{Edit, LintKind, Lints, Source};
use crate::source::compiler::Message;
use crate::source::syntax::{calls, declares_next, is_word, last_statement};
use crate::source::text::span;

pub(super) fn memsets(source: &Source, lints: &mut Lints) {
    let code = &source.code;
    for call in calls(&source.bare, &["memset"]) {
        let [array, value, size] = &call.arguments[..] else {
            continue;
        };
        let name = &code[array.clone()];
        if !name.chars().all(is_word) {
            continue;
        }
        let kind = LintKind::MemsetSize { array: name.into() };
        let whole = format!("sizeof({name})");
        let measured = code[size.clone()].replace(['(', ')', ' '], "");
        let value_text = &code[value.clone()];
        // One byte, repeated, makes these what they are meant to be.
        let repeats_well = pattern!(r"(?i)^(0|-1|false|true|63|12[678]|255|0x(\w\w)+|'.*')$");
        if value_text.contains("sizeof") {
            let swapped = format!("{}, {whole}", &code[size.clone()]);
            let fix = Edit::replace(value.start..size.end, swapped);
            lints.add(kind, call.whole.start, [fix]);
        } else if measured != format!("sizeof{name}") {
            lints.add(kind, call.whole.start, [Edit::replace(size.clone(), whole)]);
        } else if !repeats_well.is_match(value_text) {
            let each = format!(
                "({{ unsigned i_; for (i_ = 0; i_ < {whole} / sizeof(int); i_++) \
                ((int *){name})[i_] = ({value_text}); }})"
            );
            let fix = Edit::replace(call.whole.clone(), each);
            lints.add(LintKind::MemsetValue, call.whole.start, [fix]);
        }
    }
}

/// A variable that is declared with no value.
struct Declared<'a> {
    name: &'a str,
    /// The name, with the sizes of an array.
    range: Range<usize>,
}

fn declared_without_value(code: &str) -> Vec<Declared<'_>> {
    let mut declared = Vec::new();
    for found in pattern!(r"\b(([A-Za-z_]\w*)(?:\s*\[[^\]]+\])*)\s*[,;]").captures_iter(code) {
        let range = span(&found, 1);
        if declares_next(&code[..range.start]) {
            let name = &code[span(&found, 2)];
            declared.push(Declared { name, range });
        }
    }
    declared
}

/// Whether what follows this code is in the body of a function.
fn is_local(code: &str) -> bool {
    let mut open = Vec::new();
    for (offset, brace) in code.match_indices(['{', '}']) {
        if brace == "{" {
            open.push(offset);
        } else {
            open.pop();
        }
    }
    let statement = last_statement(code);
    let is_in_parameters = statement.matches('(').count() > statement.matches(')').count();
    let is_in_function = open.iter().any(|&at| code[..at].trim_end().ends_with(')'));
    is_in_function && !is_in_parameters && !statement.contains("static")
}

pub(super) fn unset(source: &Source, messages: &[Message], lints: &mut Lints) {
    let code = &source.bare;
    let declared = declared_without_value(code);
    let cleared = |variable: &Declared| {
        let end = variable.range.end + code[variable.range.end..].find(';')? + 1;
        let clear = format!(" __builtin_memset(&{0}, 0, sizeof {0});", variable.name);
        Some(Edit::insert(end, clear))
    };
    let mut add = |variable: &Declared, fix: Option<Edit>| {
        let name = variable.name.to_owned();
        lints.add(LintKind::UnsetVariable { name }, variable.range.start, fix);
    };

    let warning = pattern!(r"^'(\w+)[^']*' (?:is|may be) used uninitialized");
    for message in messages {
        let Some(found) = warning.captures(message.text) else {
            continue;
        };
        // The oldest compilers point at the declaration itself.
        let is_it = |it: &&Declared| it.name == &found[1] && it.range.start <= message.offset;
        if let Some(variable) = declared.iter().rfind(is_it) {
            // No statement can follow the declaration in the head of a `for`.
            if last_statement(&code[..variable.range.start]).starts_with("for") {
                add(variable, Some(Edit::insert(variable.range.end, " = 0")));
            } else {
                add(variable, cleared(variable));
            }
        }
    }

    // Compilers seldom notice an array that is set only in part.
    let memsets = calls(code, &["memset"]);
    for variable in &declared {
        let before = &code[..variable.range.start];
        let is_array = variable.range.len() > variable.name.len();
        let is_set = memsets
            .iter()
            .any(|it| &code[it.arguments[0].clone()] == variable.name);
        let statement = last_statement(before);
        let holds_numbers = pattern!(r"^(int|long|bool|short|unsigned|char|ll|LL)\b");
        if is_array && !is_set && holds_numbers.is_match(statement) && is_local(before) {
            add(variable, cleared(variable));
        }
    }
}

pub(super) fn pascal(source: &Source, messages: &[Message], lints: &mut Lints) {
    let code = &source.bare.to_ascii_lowercase();
    let warning = pattern!(r#"^Local variable "(\w+)" does not seem to be initialized"#);
    for message in messages {
        let Some(found) = warning.captures(message.text) else {
            continue;
        };
        let name = found[1].to_owned();
        let lists = pattern!(r"([\w\s,]+):[^=]").captures_iter(&code[..message.offset]);
        let has_it = |list: &str| {
            list.split(|c| !is_word(c))
                .any(|it| it.eq_ignore_ascii_case(&name))
        };
        if let Some(list) = lists.filter(|list| has_it(&list[1])).last()
            && let Some(begin) = pattern!(r"\bbegin\b").find_at(code, span(&list, 0).end)
        {
            let clear = format!(" fillchar({name}, sizeof({name}), 0);");
            let fix = Edit::insert(begin.end(), clear);
            lints.add(LintKind::UnsetVariable { name }, message.offset, [fix]);
        }
    }

    // In these modes it has 32 bits.
    if !pattern!(r"(?i)\{\$mode\s+(objfpc|delphi)").is_match(&source.text) {
        let types = pattern!(r"\binteger\b").find_iter(code);
        let fix = types.map(|found| Edit::replace(found.range(), "longint"));
        lints.add_everywhere(LintKind::ShortInteger, fix.collect());
    }
}
