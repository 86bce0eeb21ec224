//! Marking the programs of a class on one set of tests.

use jumpmaze_contest::inputs::Purpose;
use jumpmaze_contest::problem::{Input, Problem};
use jumpmaze_contest::progress::Progress;
use jumpmaze_contest::scoring::Scheme;
use jumpmaze_contest::test_set::TestSet;
use rayon::prelude::*;

use super::diagnosis::{Bench, Cause, Fault, Trial};
use super::stress::{self, Failed, Suite, Verdict};
use crate::program::{Ending, Failure, Program};

pub struct PaperTest {
    pub name: String,
    pub purpose: Purpose,
    pub input: Input,
    /// As programs get it.
    pub text: String,
}

/// The tests that everyone takes, and what they are worth.
pub struct Paper {
    pub tests: Vec<PaperTest>,
    pub scheme: Scheme,
}

impl Paper {
    pub fn of(set: TestSet, problem: &Problem) -> Self {
        let test = |(number, test): (usize, jumpmaze_contest::test_set::Test)| PaperTest {
            name: format!("{number:02}"),
            purpose: test.purpose,
            text: problem.text(&test.input),
            input: test.input,
        };
        Self {
            tests: (1..).zip(set.tests).map(test).collect(),
            scheme: set.scheme,
        }
    }

    /// For tests that come with no points: each goes to the first subtask whose limits it meets,
    /// or else to the last. Fails with the number of a subtask that is left with none.
    pub fn scheme_for(tests: &[PaperTest], problem: &Problem) -> Result<Scheme, usize> {
        let statement = &problem.statement;
        if statement.subtasks.is_empty() {
            return Ok(Scheme::even(tests.len()));
        }
        let narrowed: Vec<_> = statement
            .subtasks
            .iter()
            .map(|subtask| problem.narrowed_to(subtask))
            .collect();
        let home = |test: &PaperTest| {
            let admits = |part: &Result<Problem, _>| {
                part.as_ref().is_ok_and(|part| part.accepts(&test.input))
            };
            narrowed
                .iter()
                .position(admits)
                .unwrap_or(narrowed.len() - 1)
        };
        let homes: Vec<usize> = tests.iter().map(home).collect();
        let mut scheme = Scheme::default();
        for (place, subtask) in statement.subtasks.iter().enumerate() {
            let own: Vec<usize> = (0..tests.len())
                .filter(|&test| homes[test] == place)
                .collect();
            if own.is_empty() {
                return Err(place + 1);
            }
            scheme.add_subtask(place, subtask.points, subtask.scoring, own);
        }
        Ok(scheme)
    }
}

/// A test's result, as judges name it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TestResult {
    Accepted,
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl TestResult {
    pub const ALL: [Self; 6] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::Crash,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
    ];

    fn of(trial: &Trial) -> Self {
        match trial.fault {
            None => Self::Accepted,
            Some(Fault::WrongAnswer) => Self::WrongAnswer,
            Some(Fault::Crash) => Self::Crash,
            Some(Fault::Stopped(ending)) => match ending {
                Ending::TimeLimit | Ending::Waited => Self::TimeLimit,
                Ending::MemoryLimit => Self::MemoryLimit,
                Ending::OutputLimit => Self::OutputLimit,
                Ending::ProcessLimit
                | Ending::LeftChildren
                | Ending::Exited(_)
                | Ending::Signal(_) => Self::Crash,
            },
        }
    }

    /// The same in every language.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::Crash => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
        }
    }
}

pub struct Marked {
    pub score: u32,
    pub outcomes: Vec<TestResult>,
    /// Also on inputs that are not tests, so a program with full marks may have failed.
    pub verdict: Verdict,
}

/// Why no file of a pupil's was marked. Files go by their paths in the pupil's own folder.
#[derive(Clone, Debug, PartialEq)]
pub enum Missing {
    /// With the other files that are there.
    NoProgram(Vec<String>),
    /// The only program is named for another problem.
    OtherProblem(String),
    /// Any of these could be the one.
    Doubt(Vec<String>),
}

/// What a pupil handed in, and what came of it.
pub enum Work {
    Missing(Missing),
    /// With the compiler's message.
    NotCompiled(String),
    /// Through no fault of the program, such as for want of a compiler.
    NotRun(String),
    Marked(Marked),
}

pub struct Pupil {
    pub name: String,
    /// The source file, by its path in the pupil's own folder.
    pub file: Option<String>,
    pub work: Work,
}

impl Pupil {
    /// `None` where a 0 would not be the truth about the pupil's program.
    pub fn score(&self) -> Option<u32> {
        match &self.work {
            Work::Marked(marked) => Some(marked.score),
            Work::NotCompiled(_) => Some(0),
            Work::Missing(_) | Work::NotRun(_) => None,
        }
    }

    pub fn marked(&self) -> Option<&Marked> {
        match &self.work {
            Work::Marked(marked) => Some(marked),
            Work::Missing(_) | Work::NotCompiled(_) | Work::NotRun(_) => None,
        }
    }

    pub fn failure(&self) -> Option<&Failed> {
        match &self.marked()?.verdict {
            Verdict::Failed(failed) => Some(failed),
            Verdict::Passed(_) => None,
        }
    }

    pub fn mistakes(&self) -> Vec<&'static str> {
        self.failure()
            .map_or_else(Vec::new, |failed| failed.diagnosis.ids())
    }

    /// Its name in the table of marks, which is a promise.
    pub fn status(&self) -> &'static str {
        match &self.work {
            Work::Missing(_) => "missing",
            Work::NotCompiled(_) => "compile-error",
            Work::NotRun(_) => "not-run",
            Work::Marked(_) => "marked",
        }
    }
}

/// A mistake that some of a class made.
pub struct Common<'a> {
    pub id: &'static str,
    pub pupils: usize,
    /// The smallest failure that shows it, with no other mistake if that can be had.
    pub example: &'a Failed,
    pub cause: &'a Cause,
}

/// The most made first.
pub fn common_mistakes(pupils: &[Pupil]) -> Vec<Common<'_>> {
    let muddle = |failed: &Failed| (failed.diagnosis.ids().len(), failed.trial.input.cells());
    let mut all: Vec<Common> = Vec::new();
    for failed in pupils.iter().filter_map(Pupil::failure) {
        for id in failed.diagnosis.ids() {
            let mut causes = failed.diagnosis.causes.iter();
            let Some(cause) = causes.find(|cause| cause.ids().contains(&id)) else {
                continue;
            };
            let Some(known) = all.iter_mut().find(|known| known.id == id) else {
                all.push(Common {
                    id,
                    pupils: 1,
                    example: failed,
                    cause,
                });
                continue;
            };
            known.pupils += 1;
            if muddle(failed) < muddle(known.example) {
                known.example = failed;
                known.cause = cause;
            }
        }
    }
    all.sort_by_key(|common| (std::cmp::Reverse(common.pupils), common.id));
    all
}

/// What is the same for the whole class.
pub struct Marker<'a> {
    pub problem: &'a Problem,
    pub paper: &'a Paper,
    /// The small inputs that show the causes.
    pub suite: &'a Suite,
    pub seed: u64,
    pub progress: &'a dyn Progress,
}

impl Marker<'_> {
    pub fn mark(&self, program: &dyn Program) -> Result<Marked, Failure> {
        let Self { problem, paper, .. } = *self;
        let bench = Bench {
            problem,
            program,
            time_limit: problem.statement.time,
            seed: self.seed,
            progress: &OnlyCancelling(self.progress),
        };
        let run = |test: &PaperTest| bench.run_text(&test.input, &test.text);
        let trials: Vec<Trial> = paper
            .tests
            .par_iter()
            .with_max_len(1)
            .map(run)
            .collect::<Result<_, _>>()?;
        let outcomes: Vec<TestResult> = trials.iter().map(TestResult::of).collect();

        let purposes = paper.tests.iter().map(|test| test.purpose);
        let evidence = purposes.zip(trials);
        Ok(Marked {
            score: paper
                .scheme
                .score(|test| outcomes[test] == TestResult::Accepted),
            verdict: stress::after_tests(&bench, self.suite.clone(), evidence.collect())?,
            outcomes,
        })
    }
}

/// The class's progress is counted in pupils, not in runs.
struct OnlyCancelling<'a>(&'a dyn Progress);

impl Progress for OnlyCancelling<'_> {
    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}
