//! Running a class's programs: first for their scores, and then for the causes.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use jumpmaze_contest::lists::distinct;

use anyhow::{Error, Result};
use jumpmaze_contest::progress::{Progress, Stage};
use jumpmaze_grader::class::{Class, Entry, Feedback, HandedIn};
use jumpmaze_grader::grading::{Marker, Missing, Submission, TestResult};

use jumpmaze_grader::stress::Suite;
use jumpmaze_kit::words::layout::one_line;
use rayon::prelude::*;

use super::roll::{self, SourceFile};
use super::safety;
use super::task::Task;
use crate::program::{Builder, OUTPUT_LIMIT, Runner, Unfit, check_room};
use crate::system::input::refusal;
use crate::system::interrupt;
use crate::system::language::{language, say};
use crate::system::output::{tell, warn};

/// One pupil's work on one problem.
pub struct Marking {
    pub pupil: String,
    pub problem: usize,
    /// With its checksum.
    pub source: Result<(SourceFile, u64), Missing>,
    pub work: Submission,
    runner: Option<Runner>,
}

/// All that the class has no result for yet. A result is not given up for want of a program.
pub fn markings(roll: &[(String, PathBuf)], tasks: &[Task], class: &Class) -> Vec<Marking> {
    let mut markings = Vec::new();
    for (pupil, path) in roll {
        for (problem, task) in tasks.iter().enumerate() {
            let source = roll::source(path, &task.names).map(|it| {
                let checksum = it.checksum();
                (it, checksum)
            });
            let work = match (&source, class.entry(pupil, problem)) {
                (Ok((_, checksum)), Some(old)) if old.checksum == Some(*checksum) => continue,
                (Err(missing), Some(old)) if old.score.is_some() => {
                    warn(say!(
                        "{} keeps the earlier score for {}: {}",
                        "{} 的 {} 保留上次的分数：{}",
                        one_line(pupil, 80),
                        class.problems[problem].name,
                        one_line(
                            &jumpmaze_grader::words::class::missing(missing, language()),
                            600
                        )
                    ));
                    continue;
                }
                (Err(missing), _) => Submission::Missing(missing.clone()),
                (Ok(_), _) => Submission::NotRun(String::new()),
            };
            markings.push(Marking {
                pupil: pupil.clone(),
                problem,
                source,
                work,
                runner: None,
            });
        }
    }
    markings
}

fn marker<'a>(task: &'a Task, seed: u64, progress: &'a dyn Progress) -> Option<Marker<'a>> {
    Some(Marker {
        problem: &task.problem,
        paper: task.paper.as_ref()?,
        seed,
        progress,
    })
}

/// Does the work for each marking, and counts them. `told` says how far it is, where there is no bar to see.
fn for_each(
    markings: &mut [Marking],
    (stage, progress): (Stage, &dyn Progress),
    told: fn(usize, usize) -> String,
    work: impl Fn(&mut Marking) + Sync,
) -> Result<()> {
    let (done, count) = (AtomicUsize::new(0), markings.len());
    progress.begin(stage, count);
    markings
        .par_iter_mut()
        .with_max_len(1)
        .try_for_each(|marking| {
            work(marking);
            interrupt::check()?;
            progress.advance(1);
            if !io::stderr().is_terminal() {
                tell(told(done.fetch_add(1, Ordering::Relaxed) + 1, count));
            }
            Ok(())
        })
}

pub fn score(
    markings: &mut [Marking],
    tasks: &[Task],
    seed: u64,
    builder: Builder,
    private: &[PathBuf],
    progress: &dyn Progress,
) -> Result<()> {
    let sources = markings.iter().flat_map(|marking| &marking.source);
    let languages = distinct(sources.map(|(source, _)| source.language));
    let fault = |language| Some((language, safety::check(builder, language, private).err()?));
    let faults: Vec<_> = languages.into_par_iter().filter_map(fault).collect();
    let told = |done, count| say!("marked {done} of {count}", "已评测 {done} / {count} 份");
    for_each(markings, (Stage::Testing, progress), told, |marking| {
        let task = &tasks[marking.problem];
        let (Ok((source, _)), Some(marker)) = (&marking.source, marker(task, seed, progress))
        else {
            return;
        };
        (marking.work, marking.runner) = match faults.iter().find(|(it, _)| *it == source.language)
        {
            Some((_, fault)) => (Submission::NotRun(format!("{fault:#}")), None),
            None => scored(source, builder, task, &marker)
                .unwrap_or_else(|error| (Submission::NotRun(format!("{error:#}")), None)),
        };
    })
}

/// Fails only for a fault that is not the program's. A failure counts once the machine has been
/// seen to work after it, since a disk can fill up at any time.
fn scored(
    source: &SourceFile,
    builder: Builder,
    task: &Task,
    marker: &Marker,
) -> Result<(Submission, Option<Runner>)> {
    let own_folder = source.own_folder.as_deref();
    let runner = match Runner::from_copy_of(&source.path, own_folder, builder, task.setting.clone())
    {
        Ok(runner) => runner,
        Err(error) => {
            let unfit = error.downcast::<Unfit>()?;
            builder.check(source.language, &[])?;
            return Ok((Submission::NotCompiled(unfit.to_string()), None));
        }
    };
    let scored = marker.score(&runner).map_err(Error::from_boxed)?;
    if scored.outcomes.iter().any(|&it| it != TestResult::Accepted) {
        check_room()?;
    }
    Ok((Submission::Scored(scored), Some(runner)))
}

/// A program whose cause cannot be looked for keeps its score.
pub fn diagnose(
    markings: &mut [Marking],
    tasks: &[Task],
    seed: u64,
    progress: &dyn Progress,
) -> Result<()> {
    let suite = |(place, task): (usize, &Task)| {
        let is_needed = markings
            .iter()
            .any(|marking| marking.problem == place && marking.runner.is_some());
        let suite = is_needed.then(|| Suite::new(&task.problem, seed, progress));
        suite
            .transpose()
            .map_err(|reason| refusal(&task.rules, reason))
    };
    let suites: Vec<Option<Suite>> = tasks
        .par_iter()
        .enumerate()
        .map(suite)
        .collect::<Result<_>>()?;
    let told = |done, count| {
        say!(
            "looked for the cause in {done} of {count}",
            "已查找错因 {done} / {count} 份"
        )
    };
    for_each(markings, (Stage::Diagnosing, progress), told, |marking| {
        let marker = marker(&tasks[marking.problem], seed, progress);
        if let (Some(runner), Submission::Scored(scored)) =
            (marking.runner.take(), &mut marking.work)
            && let (Some(marker), Some(suite)) = (marker, &suites[marking.problem])
            && let Err(error) = marker.diagnose(&runner, suite, scored)
            && !progress.is_cancelled()
        {
            warn(format_args!("{}: {error}", one_line(&marking.pupil, 80)));
        }
    })
}

impl Marking {
    pub fn entry(&self, task: &Task) -> Entry {
        let feedback = Feedback {
            problem: &task.problem,
            paper: task.paper.as_ref(),
            program_name: &task.program_name,
            output_limit: OUTPUT_LIMIT,
            language: language(),
        };
        let source = self.source.as_ref().ok();
        let text = source.map(|(it, _)| it.text()).unwrap_or_default();
        let handed_in = source.map(|(it, checksum)| HandedIn {
            file: &it.shown,
            text: &text,
            checksum: *checksum,
        });
        feedback.entry(handed_in, &self.work)
    }
}
