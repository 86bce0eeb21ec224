//! Running a program on an input, and judging the run.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jumpmaze::Answer;
use jumpmaze_contest::problem::{Input, Problem, single_spaced};
use jumpmaze_contest::progress::Progress;
use jumpmaze_kit::sampling::Random;
use rayon::prelude::*;

use crate::program::{Ending, Failure, Program, Run, lines};
use crate::source::Defect;

/// Inputs up to this many cells show a program's logic, and none of its limits.
pub const SMALL: usize = 200;
/// Runs of one input that must agree for a program to count as steady.
const REPEATS: usize = 8;
const SHORTEST_QUICK_LIMIT: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    WrongAnswer,
    Crash,
    /// Stopped for passing a limit.
    Stopped(Ending),
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub run: Run,
    /// Its words, if it ran to its end.
    pub printed: Option<String>,
    pub fault: Option<Fault>,
}

/// The columns of a table may be padded.
fn is_right(output: &str, input: &Input) -> bool {
    let expected = input.answer_file();
    if matches!(input.answers[..], [Answer::Table(_), ..]) {
        return lines(output)
            .map(single_spaced)
            .eq(lines(&expected).map(single_spaced));
    }
    lines(output).eq(lines(&expected))
}

impl Trial {
    pub fn new(input: Input, run: Run) -> Self {
        let printed = run.printed(input.cases.len());
        let fault = match (&printed, run.ending) {
            (Some(_), _) if is_right(&run.output, &input) => None,
            (Some(_), _) => Some(Fault::WrongAnswer),
            (None, Ending::Exited(_) | Ending::Signal(_)) => Some(Fault::Crash),
            (None, ending) => Some(Fault::Stopped(ending)),
        };
        Self {
            input,
            run,
            printed,
            fault,
        }
    }

    pub fn fails(&self) -> bool {
        self.fault.is_some()
    }

    pub fn is_small(&self) -> bool {
        self.input.cells() <= SMALL
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.fault, Some(Fault::Stopped(_)))
    }

    /// Which of time and memory runs out first depends on the machine.
    pub fn is_exhausted(&self) -> bool {
        matches!(self.run.ending, Ending::TimeLimit | Ending::MemoryLimit)
    }

    /// The first case whose answer is wrong or missing.
    pub fn wrong_case(&self) -> usize {
        let mut printed = self.run.output.split_whitespace();
        let is_wrong = |case| {
            self.input
                .output_of(case)
                .split_whitespace()
                .any(|word| printed.next() != Some(word))
        };
        (0..self.input.answers.len())
            .position(is_wrong)
            .unwrap_or(0)
    }
}

/// A program on a problem.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    pub problem: &'a Problem,
    pub program: &'a dyn Program,
    pub time_limit: Duration,
    pub seed: u64,
    pub progress: &'a dyn Progress,
}

impl Bench<'_> {
    /// The same with a changed program.
    pub(super) fn with<'p>(&'p self, program: &'p dyn Program) -> Bench<'p> {
        Bench { program, ..*self }
    }

    pub fn random(&self, stream: u64) -> Random {
        Random::new(self.seed, stream)
    }

    /// What a search finds once it is cancelled means nothing.
    pub fn check_cancelled(&self) -> Result<(), Failure> {
        if self.progress.is_cancelled() {
            Err("cancelled".into())
        } else {
            Ok(())
        }
    }

    pub fn run(&self, input: &Input) -> Result<Trial, Failure> {
        self.run_text(input, &self.problem.text(input))
    }

    pub fn run_text(&self, input: &Input, text: &str) -> Result<Trial, Failure> {
        let run = self.program.run(text, self.time_limit)?;
        self.progress.advance(1);
        Ok(Trial::new(input.clone(), run))
    }

    pub fn run_all<'i>(
        &self,
        inputs: impl IntoIterator<Item = &'i Input>,
    ) -> Result<Vec<Trial>, Failure> {
        let inputs: Vec<&Input> = inputs.into_iter().collect();
        inputs
            .into_par_iter()
            .with_max_len(1)
            .map(|input| self.run(input))
            .collect()
    }

    /// Runs these side by side, and gives those up to the first that fails.
    pub fn run_to_failure(&self, inputs: Vec<&Input>) -> Result<Vec<Trial>, Failure> {
        let last = AtomicUsize::new(inputs.len());
        let run = |(place, input)| {
            if place > last.load(Relaxed) {
                return None;
            }
            Some(self.run(input).inspect(|trial| {
                if trial.fails() {
                    last.fetch_min(place, Relaxed);
                }
            }))
        };
        let runs = inputs.into_par_iter().with_max_len(1).enumerate();
        let mut trials: Vec<Trial> = runs.filter_map(run).collect::<Result<_, _>>()?;
        trials.truncate(last.into_inner() + 1);
        Ok(trials)
    }

    pub fn defects(&self, input: &Input) -> Result<Vec<Defect>, Failure> {
        self.program
            .defects(&self.problem.text(input), self.time_limit)
    }

    /// Whether the program does the same again, every time.
    pub(super) fn repeats(&self, trial: &Trial) -> Result<bool, Failure> {
        let again = self.run_all([&trial.input; REPEATS])?;
        Ok(again.iter().all(|other| other.printed == trial.printed))
    }

    /// With a time limit that is ample for a small input, so that an endless loop costs little.
    pub fn quick(&self, trials: &[Trial]) -> Self {
        let small = trials
            .iter()
            .filter(|trial| !trial.is_stopped() && trial.is_small());
        let mut times: Vec<Duration> = small.map(|trial| trial.run.time).collect();
        times.sort();
        let usual = times
            .get(times.len() / 2)
            .copied()
            .unwrap_or(SHORTEST_QUICK_LIMIT / 2);
        Self {
            time_limit: (5 * usual).max(SHORTEST_QUICK_LIMIT).min(self.time_limit),
            ..*self
        }
    }

    /// For a checked run that need not reach its end.
    pub(super) fn hurried(&self) -> Self {
        Self {
            time_limit: self.time_limit / 4,
            ..*self
        }
    }

    /// For running a failure again: a small input that never ended is not given its full time twice.
    pub(super) fn impatient(&self, failure: &Trial, trials: &[Trial]) -> Self {
        if failure.is_exhausted() && failure.is_small() {
            self.quick(trials)
        } else {
            *self
        }
    }
}

/// Up to `most` of these, spread evenly over them.
pub(super) fn spread<'t, T>(items: impl Iterator<Item = &'t T>, most: usize) -> Vec<&'t T> {
    let all: Vec<&T> = items.collect();
    all.iter()
        .copied()
        .step_by(all.len().div_ceil(most).max(1))
        .collect()
}
