//! The reports of the sanitizers, of the C++ library, and of our own handlers, which imitate them.

use super::{DefectKind, Found, exception, index_in, numbers_after};

/// A program that goes on after its first defect can report thousands.
const MAX_REPORTS: usize = 200;

pub(super) fn read(report: &str, file: &str, trap: Option<&DefectKind>) -> Vec<Found> {
    let opening = pattern!(concat!(
        r"(?:\S+ )?runtime error: (?<undefined>.*)|ERROR: (?:AddressSanitizer|jumpmaze): (?<fault>.*)",
        r"|(?<library>[Ee]rror: (?:attempt to|comparison|function requires|elements in)",
        r"|Assertion ['`f]|terminate called)"
    ));
    let openings: Vec<_> = opening.captures_iter(report).take(MAX_REPORTS).collect();
    let start_of = |found: &regex_lite::Captures| found.get(0).map_or(0, |all| all.start());
    let in_file = format!("{file}:");
    let mut found = Vec::new();
    for (place, opening) in openings.iter().enumerate() {
        let start = start_of(opening);
        if opening.name("library").is_some() {
            // The library aborts, and the report of that signal has the line.
            let rest = &report[start..];
            let line = numbers_after(rest, &in_file).next();
            let kind = library_message(rest);
            found.push(Found { kind, line });
            break;
        }
        let end = openings.get(place + 1).map_or(report.len(), start_of);
        let line = numbers_after(&report[start..end], &in_file).next();
        let kind = match opening.name("undefined") {
            Some(message) => undefined(message.as_str()),
            None => fault(&opening["fault"], trap),
        };
        found.extend(kind.map(|kind| Found { kind, line }));
    }
    found
}

fn undefined(message: &str) -> Option<DefectKind> {
    let has = |words| message.contains(words);
    if has("out of bounds") {
        let facts = pattern!(r"index (?<index>-?\d+) out of bounds[^\[]*(?:\[(?<len>\d+)\])?");
        Some(index_in(message, facts))
    } else if has("division by zero") {
        Some(DefectKind::DivisionByZero)
    } else if has("overflow") || has("cannot be represented") || has("shift exponent") {
        Some(DefectKind::IntegerOverflow)
    } else if has("without returning a value") {
        Some(DefectKind::NoReturnValue)
    } else if has("null pointer") {
        Some(DefectKind::BadPointer)
    } else {
        None
    }
}

fn fault(message: &str, trap: Option<&DefectKind>) -> Option<DefectKind> {
    let name = message.split([' ', ':']).next()?.trim();
    match name {
        "stack-overflow" => Some(DefectKind::StackOverflow),
        "SEGV" | "BUS" | "unknown-crash" => Some(DefectKind::BadPointer),
        "FPE" => Some(DefectKind::DivisionByZero),
        "ILL" => trap.cloned(),
        "ABRT" => Some(exception("abort")),
        "attempting" => Some(DefectKind::FreedMemory),
        "requested" | "allocator" | "out" => Some(DefectKind::OutOfMemory),
        _ if name.contains("use-after") => Some(DefectKind::FreedMemory),
        _ if name.ends_with("flow") || name == "negative-size-param" => {
            Some(DefectKind::OUTSIDE_ARRAY)
        }
        _ => None,
    }
}

fn library_message(rest: &str) -> DefectKind {
    let end = pattern!(r"Objects involved|AddressSanitizer|ERROR: jumpmaze|This application");
    let message = end.split(rest).next().unwrap_or(rest);
    // The library wraps its lines.
    let message = message.split_whitespace().collect::<Vec<_>>().join(" ");
    let has = |words| message.contains(words);
    // Only the library's own assertions are quoted so, or hold its names.
    let is_own_assertion = message.starts_with("Assertion") && !has("__") && !has("this->");
    if is_own_assertion {
        DefectKind::FailedAssertion
    } else if has("empty container") || has("empty()") {
        DefectKind::EmptyContainer
    } else if has("out-of-bounds") {
        let facts = pattern!(r"index (?<index>-?\d+), but container only holds (?<len>\d+)");
        index_in(&message, facts)
    } else if has("bad_alloc") {
        DefectKind::OutOfMemory
    } else if has("what(): sto") {
        DefectKind::NotANumber { text: None }
    } else if has("size()") && !has("max_size()") {
        let facts = pattern!(r"which is (?<index>\d+)\).*which is (?<len>\d+)");
        index_in(&message, facts)
    } else if has("singular iterator") {
        DefectKind::FreedMemory
    } else {
        let message = message.trim_start_matches("terminate called after throwing an instance of");
        exception(&message.replace("what(): ", ""))
    }
}
