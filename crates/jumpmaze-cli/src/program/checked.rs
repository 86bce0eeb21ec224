//! A program under its language's own checks, each built when it is first needed.

use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::Result;
use jumpmaze::decode;
use jumpmaze_grader::program::Ending;
use jumpmaze_grader::source::{Check, Defect, Plan};

use super::build::{Builder, Built};
use super::folders::Folders;
use super::run::{self, Job, Limits, STANDARD_ERROR, STANDARD_OUTPUT};
use super::tools::NotInstalled;
use super::{MEMORY_LIMIT, OUTPUT_LIMIT};

/// Checks slow a program down, and printing a report with its lines takes time too.
const SLOWDOWN: u32 = 2;
const TIME_TO_REPORT: Duration = Duration::from_secs(2);
/// A report follows whatever the program printed itself, so the end is kept.
const REPORT_KEPT: usize = 1 << 20;

pub struct Checks {
    builder: Builder,
    ways: Vec<Vec<LazyBuild>>,
    folders: Folders,
}

struct LazyBuild {
    check: Check,
    /// Holds nothing if this machine cannot build it.
    built: OnceLock<Option<Built>>,
    building: Mutex<()>,
}

pub fn limits(time_limit: Duration) -> Limits {
    Limits {
        // Room to fill the whole stack, and for the checks' own records.
        memory: 2 * MEMORY_LIMIT,
        ..super::limits(time_limit * SLOWDOWN + TIME_TO_REPORT)
    }
}

impl Checks {
    pub fn new(plan: &Plan, builder: Builder) -> Self {
        let lazy = |check| LazyBuild {
            check,
            built: OnceLock::new(),
            building: Mutex::default(),
        };
        let ways = Check::ways(plan).into_iter();
        Self {
            builder,
            ways: ways
                .map(|way| way.into_iter().map(lazy).collect())
                .collect(),
            folders: Folders::default(),
        }
    }

    /// `run` runs one build, in an empty folder.
    pub fn defects(&self, run: impl Fn(&Job, &Path) -> Result<()>) -> Result<Vec<Defect>> {
        let mut defects = Vec::new();
        for way in &self.ways {
            let mut last_report: Option<String> = None;
            for build in way {
                if let Some(report) = &last_report
                    && !build.check.could_add_to(report)
                {
                    continue;
                }
                let Some(built) = build.get(self.builder)? else {
                    continue;
                };
                let report = self.folders.lend(|folder| {
                    run(&built.job, folder)?;
                    report_in(folder, &build.check, built, self.builder)
                })?;
                build.check.read(&report, &mut defects);
                last_report = Some(report);
            }
            if last_report.is_some() {
                break;
            }
        }
        Ok(defects)
    }
}

impl LazyBuild {
    fn get(&self, builder: Builder) -> Result<Option<&Built>> {
        let _building = self.building.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(built) = self.built.get() {
            return Ok(built.as_ref());
        }
        let mut built = None;
        if works_here(&self.check, builder)? {
            built = build(&self.check, builder)?;
        }
        Ok(self.built.get_or_init(|| built).as_ref())
    }
}

fn build(check: &Check, builder: Builder) -> Result<Option<Built>> {
    let mut built = builder.follow(|folder| check.recipe(folder))?.ok();
    if let Some(access) = built.as_mut().and_then(|built| built.job.access.as_mut()) {
        access.reads_own_process = true;
    }
    Ok(built)
}

fn works_here(check: &Check, builder: Builder) -> Result<bool> {
    let Some(empty) = check.of_empty_program() else {
        return Ok(true);
    };
    let Some(built) = build(&empty, builder)? else {
        return Ok(false);
    };
    // Sanitizers can link and still not start, as under a limit on addresses.
    let folder = built.folder.path();
    let finished = run::contained(&built.job, folder, None, limits(Duration::ZERO))?;
    Ok(finished.ending == Ending::Exited(0))
}

/// What the checks printed in a run's folder, with lines for its addresses.
fn report_in(folder: &Path, check: &Check, built: &Built, builder: Builder) -> Result<String> {
    let mut report = String::new();
    // Free Pascal reports on standard output.
    for name in [STANDARD_OUTPUT, STANDARD_ERROR] {
        let bytes = run::beginning_of(&folder.join(name), OUTPUT_LIMIT).unwrap_or_default();
        report += &decode(&bytes[bytes.len().saturating_sub(REPORT_KEPT)..]);
        report.push('\n');
    }
    if let Some(command) = check.addresses_to_lines(&report, built.folder.path()) {
        match builder.tool(command, built.folder.path(), folder) {
            Ok(said) => report += &said.output,
            Err(error) if error.is::<NotInstalled>() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(report)
}
