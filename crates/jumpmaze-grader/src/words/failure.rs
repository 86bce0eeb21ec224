//! Facts about a failed run that only its report needs.

use std::time::Duration;

use crate::diagnosis::{Fault, Trial};

/// The limits at which a run was stopped.
#[derive(Clone, Copy, Debug)]
pub struct RunLimits {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
}

/// How a wrong answer differs from the right one. It is all that is said if the cause is not known.
#[derive(Clone, Copy, Debug)]
pub enum Symptom {
    StartIsGoal,
    MissesRoute,
    InventsRoute,
    TooLarge,
    TooSmall,
}

impl Symptom {
    pub fn of(trial: &Trial) -> Option<Self> {
        let case = trial.wrong_case();
        let maze = &trial.input.cases[case];
        let no_route = &maze.rules().no_route;
        let printed = trial
            .run
            .output
            .split_whitespace()
            .nth(case)
            .unwrap_or_default();
        let right = trial.input.answers[case].to_string();
        match (printed.parse::<u128>(), right.parse::<u128>()) {
            _ if trial.fault != Some(Fault::WrongAnswer) => None,
            _ if maze.goal().is_some() && maze.only_start() == maze.goal() => {
                Some(Self::StartIsGoal)
            }
            // Then `printed` is not this case's answer.
            _ if trial.input.expected().split(' ').count() != trial.input.answers.len() => None,
            _ if printed == no_route && right != *no_route => Some(Self::MissesRoute),
            (Ok(_), _) if right == *no_route => Some(Self::InventsRoute),
            (Ok(printed), Ok(right)) if printed > right => Some(Self::TooLarge),
            (Ok(printed), Ok(right)) if printed < right => Some(Self::TooSmall),
            _ => None,
        }
    }
}
