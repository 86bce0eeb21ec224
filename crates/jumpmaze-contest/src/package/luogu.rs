//! Luogu's `config.yml`.

use super::{Files, Making};
use crate::caution::Caution;

pub(super) const LARGEST_ZIP: usize = 50_000_000;
const LARGEST_UNPACKED: usize = 100_000_000;

pub(super) fn too_large(files: &Files) -> Option<Caution> {
    let bytes: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
    let most = LARGEST_UNPACKED;
    (bytes > most).then_some(Caution::LuoguUnpacked { most })
}

/// Luogu adds up the tests of subtask 0, so the tests that stand alone go there. Each test of a
/// larger group has all of its points, of which Luogu is to take the least.
pub(super) fn config(making: &Making) -> Vec<u8> {
    let statement = &making.problem.statement;
    let millis = statement.time.as_millis();
    let kibibytes = u64::from(statement.memory_mib) * 1024;
    let mut text = String::new();
    let mut bundles = 0;
    for group in &making.set.scheme.groups {
        let is_bundle = group.tests.len() > 1;
        bundles += usize::from(is_bundle);
        let id = if is_bundle { bundles } else { 0 };
        for stem in group.tests.iter().map(|&test| &making.stems[test]) {
            text += &format!(
                "{stem}.in:\n  timeLimit: {millis}\n  memoryLimit: {kibibytes}\n  score: {}\n  subtaskId: {id}\n",
                group.points
            );
        }
    }
    text.into()
}
