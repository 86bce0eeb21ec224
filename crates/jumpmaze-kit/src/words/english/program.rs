//! What is wrong in a program's source: the cause, and then what to change.

use crate::program::{DefectKind, HabitKind};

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
