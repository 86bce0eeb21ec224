//! Luogu's `config.yml`.

use super::package::scores;
use crate::contest::problem::Problem;

pub(super) fn config(problem: &Problem, stems: &[String]) -> (String, Vec<u8>) {
    let millis = problem.statement.time.as_millis();
    let kibibytes = u64::from(problem.statement.memory_mib) * 1024;
    let entry = |(stem, score)| {
        format!(
            "{stem}.in:\n  timeLimit: {millis}\n  memoryLimit: {kibibytes}\n  score: {score}\n  subtaskId: 0\n"
        )
    };
    let text: String = stems.iter().zip(scores(stems.len())).map(entry).collect();
    ("config.yml".to_owned(), text.into())
}
