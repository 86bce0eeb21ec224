//! LemonLime's contest file: writing one for a problem, and reading what one requires.

use jumpmaze::Language;
use jumpmaze_kit::words::title;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Making;
use crate::scoring::Group;

/// The names under which LemonLime's wizard adds its compilers.
const COMPILERS: [&str; 6] = ["fbc", "fpc", "g++", "gcc", "jdk", "python"];
const TRADITIONAL_TASK: u8 = 0;
const IGNORE_SPACES: u8 = 1;

/// A problem of a contest.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Task {
    pub problem_title: String,
    pub source_file_name: String,
    pub input_file_name: String,
    pub output_file_name: String,
    /// The input is on the standard stream, and not in its file.
    pub standard_input_check: bool,
    pub standard_output_check: bool,
}

/// `None` if it is not a contest file in JSON; the first Lemon's is binary.
pub fn tasks(contest: &str) -> Option<Vec<Task>> {
    #[derive(Deserialize)]
    struct Contest {
        tasks: Vec<Task>,
    }
    Some(serde_json::from_str::<Contest>(contest).ok()?.tasks)
}

pub(super) fn contest(making: &Making) -> (String, Vec<u8>) {
    let statement = &making.problem.statement;
    let name = &statement.files;
    let case = |group: &Group| {
        let paths = |extension: &str| -> Vec<String> {
            let stems = group.tests.iter().map(|&test| &making.stems[test]);
            stems
                .map(|stem| format!("{name}/{stem}.{extension}"))
                .collect()
        };
        json!({
            "fullScore": group.points,
            "timeLimit": statement.time.as_millis(),
            "memoryLimit": statement.memory_mib,
            "inputFiles": paths("in"),
            "outputFiles": paths("out"),
        })
    };
    let title = title(&making.problem.rules, Language::Chinese);
    let compilers: Value = COMPILERS
        .into_iter()
        .map(|name| (name, "default"))
        .collect();
    let task = json!({
        "problemTitle": name,
        "sourceFileName": name,
        "inputFileName": format!("{name}.in"),
        "outputFileName": format!("{name}.out"),
        "standardInputCheck": false,
        "standardOutputCheck": false,
        "taskType": TRADITIONAL_TASK,
        "subFolderCheck": true,
        "comparisonMode": IGNORE_SPACES,
        "diffArguments": "",
        "realPrecision": 3,
        "specialJudge": "",
        "compilerConfiguration": compilers,
        "answerFileExtension": "out",
        "testCases": making.set.scheme.groups.iter().map(case).collect::<Value>(),
    });
    let contest =
        json!({ "version": "1.0", "contestTitle": title, "tasks": [task], "contestants": [] });
    // Not the name that a teacher would give a contest, since that file also holds its results.
    (
        format!("jumpmaze-{name}.cdf"),
        format!("{contest:#}\n").into(),
    )
}
