//! How a program fared.

use std::time::Duration;

use jumpmaze_contest::inputs::Purpose;
use jumpmaze_contest::lists::distinct;
use jumpmaze_contest::mistakes::Parting;
use jumpmaze_contest::problem::{Input, Problem};

use super::suite::Suite;
use crate::diagnosis::{Bench, Diagnosis, Trial, harmless_index};
use crate::program::Ending;
use crate::source::{Defect, Plan, SourceLanguage, SourceLine};

#[derive(Clone, Debug)]
pub enum Verdict {
    Passed(Passed),
    Failed(Box<Failed>),
}

#[derive(Clone, Debug)]
pub struct Passed {
    /// How many inputs were tried for each purpose.
    pub tried: Vec<(Purpose, usize)>,
    pub answer_file: Option<String>,
    pub risks: Vec<Risk>,
}

/// Something in a program that passed, for which some judges would still fail it.
#[derive(Clone, Debug)]
pub enum Risk {
    /// The slowest run's real time, which is over the problem's limit.
    Time {
        taken: Duration,
        language: Option<SourceLanguage>,
    },
    /// In bytes. Only a command can pass with more than the problem allows.
    Memory(u64),
    ExitCode(i32),
    /// Whether it opens a file here depends on `ONLINE_JUDGE`.
    ConditionalFile(SourceLine),
    HarmlessIndex(Defect),
}

impl Risk {
    /// Its name in JSON, which is a promise.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Time { .. } => "over-time",
            Self::Memory(_) => "over-memory",
            Self::ExitCode(_) => "exit-code",
            Self::ConditionalFile(_) => "online-judge",
            Self::HarmlessIndex(_) => "index-out-of-range",
        }
    }

    pub fn line(&self) -> Option<&SourceLine> {
        match self {
            Self::ConditionalFile(line) => Some(line),
            Self::HarmlessIndex(defect) => defect.line.as_ref(),
            Self::Time { .. } | Self::Memory(_) | Self::ExitCode(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Failed {
    /// The smallest failure found.
    pub trial: Trial,
    /// Of the input that it was shrunk from.
    pub purpose: Purpose,
    pub cells_before: usize,
    /// The user gave an input, and the program passed that one.
    pub passed_given: bool,
    /// Of the inputs that were tried before any shrinking.
    pub failures: usize,
    pub tried: usize,
    pub diagnosis: Diagnosis,
    pub parting: Option<Parting>,
    /// The user's own file, if the program fails only on that very text.
    pub own_text: Option<String>,
}

impl Failed {
    /// The user's own input is only ever shrunk, never swapped for another.
    pub(super) fn may_be_replaced(&self) -> bool {
        self.purpose != Purpose::Given
    }

    /// Notes that the failure now comes from another input.
    pub(super) fn start_from(&mut self, purpose: Purpose, input: &Input) {
        (self.purpose, self.cells_before) = (purpose, input.cells());
    }

    /// The input that fails, as the program got it.
    pub fn text(&self, problem: &Problem) -> String {
        let own = self.own_text.clone();
        own.unwrap_or_else(|| problem.text(&self.trial.input))
    }
}

impl Passed {
    pub(super) fn new(bench: &Bench, suite: &Suite, trials: &[Trial]) -> Self {
        let purposes = || suite.inputs.iter().map(|aimed| aimed.purpose);
        let counted = |purpose| (purpose, purposes().filter(|&it| it == purpose).count());
        let tried = distinct(purposes()).into_iter().map(counted).collect();
        let mut runs = trials.iter().map(|trial| &trial.run);
        Self {
            tried,
            answer_file: runs.find_map(|run| run.answer_file.clone()),
            risks: risks(bench, trials),
        }
    }
}

fn risks(bench: &Bench, passes: &[Trial]) -> Vec<Risk> {
    let statement = &bench.problem.statement;
    let runs = || passes.iter().map(|trial| &trial.run);
    let mut risks = Vec::new();
    if let Some(slowest) = runs().max_by_key(|run| run.time)
        && slowest.real_time() > statement.time
    {
        risks.push(Risk::Time {
            taken: slowest.real_time(),
            language: slowest.language,
        });
    }
    let memory = runs().map(|run| run.memory).max().unwrap_or(0);
    if memory > u64::from(statement.memory_mib) << 20 {
        risks.push(Risk::Memory(memory));
    }
    risks.extend(runs().find_map(|run| match run.ending {
        Ending::Exited(code) if code != 0 => Some(Risk::ExitCode(code)),
        _ => None,
    }));
    risks.extend(
        bench
            .program
            .plan()
            .and_then(Plan::conditional_file)
            .map(Risk::ConditionalFile),
    );
    // A machine that cannot run the checks has still seen the program pass.
    let index = harmless_index(bench, passes).ok().flatten();
    risks.extend(index.map(Risk::HarmlessIndex));
    risks
}
