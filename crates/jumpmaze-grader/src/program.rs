//! Someone's program, as something that can be run. How that is done is the caller's job.

use std::time::Duration;

use jumpmaze_contest::problem::single_spaced;

use crate::source::{BuildNote, Defect, Lint, Plan, SourceLanguage, Warning};

/// The program could not be run, or the user gave up. The caller knows why.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// How Python, Java, Rust and Pascal begin to report an error that ends the program. Every judge
/// fails that, even after the last answer.
const EXCEPTIONS: [&str; 5] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    " panicked at ",
    "Runtime error ",
    "An unhandled exception occurred",
];

/// Where a program gets its input, or puts its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Io {
    Files,
    Standard,
    Either,
}

pub trait Program: Send + Sync {
    /// Runs it on one input. `time_limit` is processor time, before its language's allowance.
    fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Failure>;

    /// Runs it under its language's own checks, and returns what they found, in order.
    fn defects(&self, _input: &str, _time_limit: Duration) -> Result<Vec<Defect>, Failure> {
        Ok(Vec::new())
    }

    /// What in its source looks as if it could make it fail.
    fn lints(&self) -> Vec<Lint> {
        Vec::new()
    }

    /// The files in which it is given its input, the problem's own name first.
    fn input_files(&self) -> &[String] {
        &[]
    }

    /// How it was built, if that was from a source.
    fn plan(&self) -> Option<&Plan> {
        None
    }

    /// What had to be done to build it.
    fn notes(&self) -> &[BuildNote] {
        self.plan().map_or(&[], |plan| &plan.notes)
    }

    /// Another source, to be run as this program is; or else what its compiler says of it.
    fn rebuilt(&self, _plan: &Plan) -> Result<Result<Box<dyn Program + '_>, String>, Failure> {
        Ok(Err(String::new()))
    }

    /// Those of its compiler's warnings that can change an answer.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// The program with these lints put right, if that can be built. A lint is blamed only if
    /// this fixes the failure.
    fn without(&self, _lints: &[Lint]) -> Result<Option<Box<dyn Program + '_>>, Failure> {
        Ok(None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    Signal(i32),
    /// It used up its processor time.
    TimeLimit,
    /// It used little processor time, and still did not end.
    Waited,
    OutputLimit,
    MemoryLimit,
    ProcessLimit,
    LeftChildren,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// The start of the answer file if it wrote one, and else of standard output.
    pub output: String,
    pub errors: String,
    /// The name of that answer file.
    pub answer_file: Option<String>,
    /// Processor time, divided by its language's allowance.
    pub time: Duration,
    /// The most memory that it held or declared, in bytes; 0 where that is not known.
    pub memory: u64,
    pub language: Option<SourceLanguage>,
}

impl Run {
    /// The words printed, if the program ran to its end. In C and C++ an exit code alone is no
    /// crash, since `void main` leaves any.
    pub fn printed(&self, cases: usize) -> Option<String> {
        let Ending::Exited(code) = self.ending else {
            return None;
        };
        let answered_all = self.output.split_whitespace().count() >= cases;
        // Free Pascal reports on standard output.
        let is_printed = |text: &&str| self.errors.contains(text) || self.output.contains(text);
        let may_be_harmless = match self.language {
            Some(language) => language.is_c_or_cpp(),
            None => !EXCEPTIONS.iter().any(is_printed),
        };
        (code == 0 || answered_all && may_be_harmless).then(|| single_spaced(&self.output))
    }

    /// How many times the time limit its language is given.
    pub fn allowance(&self) -> u32 {
        self.language.map_or(1, SourceLanguage::allowance)
    }

    /// Processor time, as it was measured.
    pub fn real_time(&self) -> Duration {
        self.time * self.allowance()
    }
}

/// Output as a judge compares it: its lines, without trailing blanks and final line breaks.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    let lines = output.trim_end_matches([' ', '\t', '\r', '\n']).lines();
    lines.map(|line| line.trim_end_matches([' ', '\t', '\r']))
}
