//! How a program fared, as JSON. The fields are a promise: later releases only add to them.

use jumpmaze_contest::problem::Problem;
use serde::Serialize;

use crate::diagnosis::{Fault, Proof, Repair, Trial};
use crate::program::Ending;
use crate::stress::{Risk, Verdict};

#[derive(Serialize, Default)]
struct Report<'a> {
    verdict: &'static str,
    mistakes: Vec<&'static str>,
    line: Option<u32>,
    fix: Option<Vec<Change<'a>>>,
    input: Option<String>,
    expected: Option<String>,
    actual: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<&'static str>,
}

#[derive(Serialize)]
struct Change<'a> {
    line: u32,
    was: &'a str,
    now: &'a str,
}

fn changes(repair: &Repair) -> Vec<Change<'_>> {
    repair
        .lines
        .iter()
        .map(|it| Change {
            line: it.was.number,
            was: &it.was.text,
            now: &it.now,
        })
        .collect()
}

/// One line.
pub fn verdict(verdict: &Verdict, problem: &Problem) -> String {
    let report = match verdict {
        Verdict::Passed(passed) => Report {
            verdict: "pass",
            warnings: passed.risks.iter().map(Risk::id).collect(),
            ..Report::default()
        },
        Verdict::Failed(failed) => Report {
            verdict: name(&failed.trial),
            mistakes: failed.diagnosis.ids(),
            line: failed.diagnosis.line().map(|line| line.number),
            fix: failed
                .diagnosis
                .repairs
                .first()
                .filter(|it| it.proof == Proof::Whole)
                .map(changes),
            input: Some(failed.text(problem)),
            expected: Some(failed.trial.input.answer_file()),
            actual: Some(&failed.trial.run.output),
            warnings: Vec::new(),
        },
    };
    serde_json::to_string(&report).expect("it holds only text and numbers") + "\n"
}

fn name(trial: &Trial) -> &'static str {
    match trial.run.ending {
        _ if trial.fault == Some(Fault::WrongAnswer) => "wrong-answer",
        Ending::Exited(_) | Ending::Signal(_) => "crash",
        Ending::TimeLimit | Ending::Waited => "time-limit",
        Ending::MemoryLimit => "memory-limit",
        Ending::OutputLimit => "output-limit",
        Ending::ProcessLimit => "process-limit",
        Ending::LeftChildren => "left-children",
    }
}
