//! Hydro's `config.yaml`.

use super::package::scores;
use crate::contest::problem::Problem;

pub(super) fn config(
    problem: &Problem,
    stems: &[String],
    file_name: Option<&str>,
) -> (String, Vec<u8>) {
    let statement = &problem.statement;
    let time = match statement.time.as_millis() {
        millis if millis % 1000 == 0 => format!("{}s", millis / 1000),
        millis => format!("{millis}ms"),
    };
    let mut text = format!("time: {time}\nmemory: {}m\n", statement.memory_mib);
    if let Some(name) = file_name {
        text += &format!("filename: {}\n", yaml_text(name));
    }
    text += "subtasks:\n";
    for (stem, score) in stems.iter().zip(scores(stems.len())) {
        text += &format!("  - score: {score}\n    type: sum\n    cases:\n");
        text += &format!("      - input: {stem}.in\n        output: {stem}.out\n");
    }
    ("config.yaml".to_owned(), text.into())
}

/// YAML would take a name such as `1301` or `no` for something other than text.
fn yaml_text(name: &str) -> String {
    let keywords = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"];
    let is_plain =
        name.starts_with(char::is_alphabetic) && !keywords.contains(&name.to_lowercase().as_str());
    if is_plain {
        name.to_owned()
    } else {
        format!("\"{name}\"")
    }
}
