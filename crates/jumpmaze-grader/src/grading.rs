//! Marking the programs of a class on one set of tests.

use jumpmaze_contest::inputs::Purpose;
use jumpmaze_contest::problem::{Input, Problem};
use jumpmaze_contest::progress::Progress;
use jumpmaze_contest::scoring::Scheme;
use jumpmaze_contest::test_set::TestSet;
use rayon::prelude::*;

use serde::{Deserialize, Serialize};

use super::diagnosis::{Bench, Fault, Trial};
use super::stress::{self, Failed, Suite, Verdict};
use crate::program::{Ending, Failure, Program, Run};
use crate::source::BuildNote;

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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

pub struct Scored {
    pub score: u32,
    pub outcomes: Vec<TestResult>,
    pub runs: Vec<Run>,
    pub notes: Vec<BuildNote>,
    /// Also on inputs that are not tests, so a program with full marks may have failed. It comes
    /// some time after the score.
    pub verdict: Option<Verdict>,
}

/// Why no file of a pupil's was scored. Files go by their paths in the pupil's own folder.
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
pub enum Submission {
    Missing(Missing),
    /// With the compiler's message.
    NotCompiled(String),
    /// Through no fault of the program, such as for want of a compiler.
    NotRun(String),
    Scored(Scored),
}

impl Submission {
    /// `None` where a 0 would not be the truth about the pupil's program.
    pub fn score(&self) -> Option<u32> {
        match self {
            Submission::Scored(scored) => Some(scored.score),
            Submission::NotCompiled(_) => Some(0),
            Submission::Missing(_) | Submission::NotRun(_) => None,
        }
    }

    pub fn scored(&self) -> Option<&Scored> {
        match self {
            Submission::Scored(scored) => Some(scored),
            Submission::Missing(_) | Submission::NotCompiled(_) | Submission::NotRun(_) => None,
        }
    }

    pub fn failure(&self) -> Option<&Failed> {
        match self.scored()?.verdict.as_ref()? {
            Verdict::Failed(failed) => Some(failed),
            Verdict::Passed(_) => None,
        }
    }

    /// Its name in the table of marks, which is a promise.
    pub fn status(&self) -> &'static str {
        match self {
            Submission::Missing(_) => "missing",
            Submission::NotCompiled(_) => "compile-error",
            Submission::NotRun(_) => "not-run",
            Submission::Scored(_) => "marked",
        }
    }
}

/// What is the same for the whole class.
pub struct Marker<'a> {
    pub problem: &'a Problem,
    pub paper: &'a Paper,

    pub seed: u64,
    pub progress: &'a dyn Progress,
}

impl Marker<'_> {
    pub fn score(&self, program: &dyn Program) -> Result<Scored, Failure> {
        let progress = OnlyCancelling(self.progress);
        let bench = self.bench(program, &progress);
        let run = |test: &PaperTest| {
            let trial = bench.run_text(&test.input, &test.text)?;
            Ok((TestResult::of(&trial), trial.run))
        };
        let tests = self.paper.tests.par_iter().with_max_len(1);
        let (outcomes, runs): (Vec<_>, _) = tests.map(run).collect::<Result<_, Failure>>()?;
        let score = self
            .paper
            .scheme
            .score(|test| outcomes[test] == TestResult::Accepted);
        Ok(Scored {
            score,
            outcomes,
            runs,
            notes: program.notes().to_vec(),
            verdict: None,
        })
    }

    /// `suite` has the small inputs that show the causes.
    pub fn diagnose(
        &self,
        program: &dyn Program,
        suite: &Suite,
        scored: &mut Scored,
    ) -> Result<(), Failure> {
        let progress = OnlyCancelling(self.progress);
        let trial = |(test, run): (&PaperTest, &Run)| {
            (test.purpose, Trial::new(test.input.clone(), run.clone()))
        };
        let evidence = self
            .paper
            .tests
            .iter()
            .zip(&scored.runs)
            .map(trial)
            .collect();
        scored.verdict = Some(stress::after_tests(
            &self.bench(program, &progress),
            suite.clone(),
            evidence,
        )?);
        Ok(())
    }

    fn bench<'b>(&'b self, program: &'b dyn Program, progress: &'b dyn Progress) -> Bench<'b> {
        Bench {
            problem: self.problem,
            program,
            time_limit: self.problem.statement.time,
            seed: self.seed,
            progress,
        }
    }
}

/// The class's progress is counted in pupils, not in runs.
struct OnlyCancelling<'a>(&'a dyn Progress);

impl Progress for OnlyCancelling<'_> {
    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}
