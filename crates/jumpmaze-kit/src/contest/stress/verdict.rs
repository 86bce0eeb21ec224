//! How a program fared.

use std::time::Duration;

use super::battery::Battery;
use crate::contest::diagnosis::{Diagnosis, Trial};
use crate::contest::inputs::Purpose;
use crate::contest::mistakes::Parting;
use crate::program::Ending;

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
    /// One other than 0, which some judges reject.
    pub exit_code: Option<i32>,
    pub longest_time: Duration,
    pub most_memory: u64,
}

#[derive(Clone, Debug)]
pub struct Failed {
    /// The smallest failure found.
    pub trial: Trial,
    /// Of the input that failed first.
    pub purpose: Purpose,
    pub cells_before: usize,
    /// The user gave an input, and the program passed that one.
    pub passed_given: bool,
    /// Of the inputs that were tried before any shrinking.
    pub failures: usize,
    pub tried: usize,
    pub diagnosis: Diagnosis,
    pub parting: Option<Parting>,
}

impl Passed {
    pub(super) fn new(battery: &Battery, trials: &[Trial]) -> Self {
        let mut tried: Vec<(Purpose, usize)> = Vec::new();
        for aimed in &battery.inputs {
            match tried
                .iter_mut()
                .find(|(purpose, _)| *purpose == aimed.purpose)
            {
                Some((_, count)) => *count += 1,
                None => tried.push((aimed.purpose, 1)),
            }
        }
        let runs = || trials.iter().map(|trial| &trial.run);
        Self {
            tried,
            answer_file: runs().find_map(|run| run.answer_file.clone()),
            exit_code: runs().find_map(|run| match run.ending {
                Ending::Exited(code) if code != 0 => Some(code),
                _ => None,
            }),
            longest_time: runs().map(|run| run.time).max().unwrap_or_default(),
            most_memory: runs().map(|run| run.memory).max().unwrap_or(0),
        }
    }
}
