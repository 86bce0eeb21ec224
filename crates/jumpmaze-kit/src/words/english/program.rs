//! What is wrong in a program's source: the cause, and then what to change.

use crate::program::{BuildNote, DefectKind, HabitKind};

pub fn build_note(note: &BuildNote) -> String {
    match note {
        BuildNote::Dialect(name) => format!(
            "The program does not compile with the usual settings, so it was built as {name}. \
            Choose {name} on your judge too."
        ),
        BuildNote::WindowsHeader(name) => format!(
            "A judge that runs Linux has no `{name}`, so the program will not compile there. \
            Remove that `#include`, and anything that needs it."
        ),
        BuildNote::WindowsWord { word, standard } => format!(
            "`{word}` works on Windows, but does not compile on a judge that runs Linux. \
            Write `{standard}`."
        ),
        BuildNote::VoidMain => {
            "`void main` does not compile on a judge that uses g++. Write `int main`.".into()
        }
        BuildNote::Pause => "The program waits for a key with `system(\"pause\")` or `getch()`, \
            which was left out here. Remove it before you submit."
            .into(),
    }
}

pub fn defect(kind: &DefectKind) -> String {
    match kind {
        DefectKind::IndexOutOfRange {
            index: Some(index),
            len: Some(len),
        } => format!("The program uses index {index} of an array of {len}."),
        DefectKind::IndexOutOfRange { .. } => {
            "The program reads or writes outside an array.".into()
        }
    }
}

pub fn habit(kind: &HabitKind) -> String {
    match kind {
        HabitKind::WindowsFormat => {
            "`%I64d` works on Windows, but not on a judge that runs Linux. Write `%lld`.".into()
        }
    }
}
