//! Other people's programs: building them, and running them within limits.

mod build;
mod checked;
mod command;
mod folders;
mod installed;
mod machine;
mod own_files;
mod run;
pub mod sandbox;
mod setting;
#[cfg(all(test, unix))]
mod tests;
mod tools;
mod tree;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jumpmaze::decode;
use jumpmaze_grader::program::{Ending, Failure, Io, Program, Run};
use jumpmaze_grader::source::{
    Defect, FileNames, Home, Launch, Lint, LintKind, Lints, Plan, Source, SourceLanguage, Warning,
};
use tempfile::TempDir;

use self::build::Built;
pub use self::build::{Builder, LARGEST_SOURCE, Unfit};
use self::checked::Checks;
pub use self::folders::check_room;
use self::folders::{Folders, no_room, temporary_folder};
pub use self::own_files::{is_code, used as used_files};
use self::run::{Finished, Job, Limits, STANDARD_ERROR, STANDARD_OUTPUT};
pub use self::setting::Setting;
use crate::system::language::say;

pub const MEMORY_LIMIT: u64 = jumpmaze_grader::source::MEMORY_LIMIT;
/// For all that a run writes, to its streams and to its folder.
pub const OUTPUT_LIMIT: u64 = 64 << 20;
const STANDARD_INPUT: &str = ".stdin";
const MARK: &str = "\u{feff}";

fn limits(time: Duration) -> Limits {
    Limits {
        time,
        memory: MEMORY_LIMIT,
        written: OUTPUT_LIMIT,
        is_own_command: false,
    }
}

pub struct Runner {
    setting: Setting,
    origin: Arc<Origin>,
    folders: Folders,
    /// The copy of its headers and modules.
    own_files: Option<TempDir>,
}

enum Origin {
    Source {
        plan: Box<Plan>,
        builder: Builder,
        built: Built,
        checks: Checks,
    },
    Command {
        job: Job,
        /// What to link into the folder of each run.
        named: Vec<PathBuf>,
    },
}

impl Origin {
    fn source(plan: Plan, builder: Builder, built: Built) -> Self {
        Self::Source {
            checks: Checks::new(&plan, builder),
            builder,
            plan: Box::new(plan),
            built,
        }
    }
}

impl Runner {
    fn new(origin: impl Into<Arc<Origin>>, setting: Setting) -> Self {
        Self {
            setting,
            origin: origin.into(),
            folders: Folders::default(),
            own_files: None,
        }
    }

    /// Builds the user's own program, which is confined if that works here.
    pub fn from_own_source(path: &Path, setting: Setting) -> Result<Self> {
        let build = || {
            let source = build::read(path)?;
            let folder = std::path::absolute(path)?.with_file_name("");
            let confined = Builder { is_confined: true };
            if sandbox::check(&[]).is_ok() && confined.check(source.language, &[]).is_ok() {
                return Self::from_copy(&source, path, Some(&folder), confined, setting);
            }
            let builder = Builder { is_confined: false };
            builder.check(source.language, &[])?;
            let root = folder.clone();
            Self::from_source(&source, path, &Home { folder, root }, builder, setting)
        };
        build().with_context(|| path.display().to_string())
    }

    /// Builds a copy, which can include only what it finds in `own_folder`. Errors name no folder.
    pub fn from_copy_of(
        path: &Path,
        own_folder: Option<&Path>,
        builder: Builder,
        setting: Setting,
    ) -> Result<Self> {
        Self::from_copy(&build::read(path)?, path, own_folder, builder, setting)
    }

    fn from_copy(
        source: &Source,
        path: &Path,
        own_folder: Option<&Path>,
        builder: Builder,
        setting: Setting,
    ) -> Result<Self> {
        let copy = temporary_folder()?;
        let home = match own_folder {
            Some(folder) => own_files::copy(path, &source.text, folder, copy.path())?,
            None => own_files::empty(copy.path())?,
        };
        let mut runner = Self::from_source(source, path, &home, builder, setting)?;
        runner.own_files = Some(copy);
        Ok(runner)
    }

    fn from_source(
        source: &Source,
        path: &Path,
        home: &Home,
        builder: Builder,
        setting: Setting,
    ) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (plan, built) = builder.build(
            source,
            &name,
            home,
            setting.standard.as_deref(),
            setting.is_online_judge(),
        )?;
        Ok(Self::new(Origin::source(plan, builder, built), setting))
    }

    pub fn from_command(words: &[OsString], setting: Setting) -> Result<Self> {
        // A command that names no file can do without the current folder.
        Self::typed_in(&std::env::current_dir().unwrap_or_default(), words, setting)
    }

    fn typed_in(home: &Path, words: &[OsString], setting: Setting) -> Result<Self> {
        ensure!(
            !words.is_empty(),
            say!(
                "no command follows `--`; give one",
                "`--` 后面没有命令；请补上"
            )
        );
        ensure!(
            setting.standard.is_none(),
            say!(
                "--std is for a source file, and this is a command; leave it out",
                "--std 只用于源文件，而这里给的是命令；请去掉它"
            )
        );
        let streams = [STANDARD_OUTPUT, STANDARD_ERROR].map(String::from);
        let reserved = [setting.input.files(), setting.answer.files(), &streams].concat();
        // Some file systems ignore letter case.
        let is_reserved = |name: &OsStr| reserved.iter().any(|it| name.eq_ignore_ascii_case(it));
        let moved = command::moved(words, home, is_reserved);
        let launch = Launch {
            words: moved.words,
            environment: vec![("ONLINE_JUDGE", "true".into())],
            ..Launch::default()
        };
        let named = moved.named;
        let job = Job::unconfined(launch);
        let origin = Origin::Command { job, named };
        Ok(Self::new(origin, setting))
    }

    fn job(&self) -> &Job {
        match &*self.origin {
            Origin::Source { built, .. } => &built.job,
            Origin::Command { job, .. } => job,
        }
    }

    fn find_lints(&self) -> Option<Lints> {
        let Origin::Source { plan, built, .. } = &*self.origin else {
            return None;
        };
        let names = FileNames {
            inputs: self.setting.input.names.clone(),
            answers: self.setting.answer.names.clone(),
        };
        Some(Lints::find(plan, &built.messages, &names))
    }

    fn language(&self) -> Option<SourceLanguage> {
        match &*self.origin {
            Origin::Source { plan, .. } => Some(plan.source.language),
            Origin::Command { job, .. } => {
                let name = Path::new(&job.launch.words[0]).file_name();
                let name = name.unwrap_or_default();
                SourceLanguage::of_interpreter(&name.to_string_lossy())
            }
        }
    }

    fn allowance(&self) -> u32 {
        self.language().map_or(1, SourceLanguage::allowance)
    }

    /// Runs in an empty folder, with the input wherever the setting says.
    fn run_in(&self, folder: &Path, job: &Job, input: &str, limits: Limits) -> Result<Finished> {
        let channel = &self.setting.input;
        let input_file = folder.join(channel.files().first().map_or(STANDARD_INPUT, |it| it));
        fs::write(&input_file, input).with_context(no_room)?;
        for name in channel.files().iter().skip(1) {
            if fs::hard_link(&input_file, folder.join(name)).is_err() {
                fs::write(folder.join(name), input).with_context(no_room)?;
            }
        }
        let piped = (channel.io != Io::Files).then_some(&*input_file);
        if let Origin::Command { named, .. } = &*self.origin {
            for target in named {
                command::link(target, folder).with_context(no_room)?;
            }
        }
        run::contained(job, folder, piped, limits).with_context(|| {
            let name = &job.launch.words[0];
            if cfg!(windows) || Path::new(name).components().count() > 1 {
                say!("cannot run {name:?}", "无法运行 {name:?}")
            } else {
                say!(
                    "cannot run {name:?} (a program in this folder needs ./ before its name)",
                    "无法运行 {name:?}（当前文件夹里的程序，名字前面要加 ./）"
                )
            }
        })
    }

    /// On Windows an abort is only the exit code 3. What we build from C or C++ ends in another way,
    /// so there a 3 is the program's own.
    fn ending(&self, ending: Ending) -> Ending {
        let tells_them_apart = matches!(&*self.origin, Origin::Source { plan, .. } if plan.source.language.is_c_or_cpp());
        if cfg!(windows) && ending == Ending::Exited(3) && !tells_them_apart {
            return run::ABORTED;
        }
        ending
    }

    /// Collects what a run left in its folder.
    fn collect(&self, folder: &Path, input: &str, finished: Finished) -> Run {
        // No count of routes is as long as this many times its case.
        let kept = self.setting.output_room + 16 * input.len() as u64;
        let read = |name: &str| run::beginning_of(&folder.join(name), kept);
        let channel = &self.setting.answer;
        let (mut output, mut answer_file) = match channel.io {
            Io::Files => (Vec::new(), Some(channel.names[0].clone())),
            Io::Standard | Io::Either => (read(STANDARD_OUTPUT).unwrap_or_default(), None),
        };
        for name in channel.files() {
            let Some(written) = read(name) else { continue };
            let has_answer = !written.trim_ascii().is_empty();
            if has_answer || output.trim_ascii().is_empty() {
                output = written;
                answer_file = Some(name.clone());
            }
            if has_answer {
                break;
            }
        }
        let mut ending = self.ending(finished.ending);
        let mut memory = finished.memory;
        // A command's memory may be a build tool's, so only a source is held to the problem's limit.
        if let Origin::Source { built, .. } = &*self.origin {
            memory = memory.max(built.static_size);
            let has_ended = matches!(ending, Ending::Exited(_));
            if built.static_size > self.setting.memory || has_ended && memory > self.setting.memory
            {
                ending = Ending::MemoryLimit;
            }
        }
        // A judge takes a byte-order mark for part of the answer.
        let mark = if output.starts_with(MARK.as_bytes()) {
            MARK
        } else {
            ""
        };
        Run {
            ending,
            output: mark.to_owned() + &decode(&output),
            errors: decode(&read(STANDARD_ERROR).unwrap_or_default()),
            answer_file,
            time: finished.time / self.allowance(),
            memory,
            language: self.language(),
        }
    }
}

impl Program for Runner {
    fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Failure> {
        let limits = Limits {
            is_own_command: matches!(*self.origin, Origin::Command { .. }),
            ..limits(time_limit * self.allowance())
        };
        Ok(self.folders.lend(|folder| {
            let finished = self.run_in(folder, self.job(), input, limits)?;
            Ok(self.collect(folder, input, finished))
        })?)
    }

    fn defects(&self, input: &str, time_limit: Duration) -> Result<Vec<Defect>, Failure> {
        let Origin::Source { checks, .. } = &*self.origin else {
            return Ok(Vec::new());
        };
        let limits = checked::limits(time_limit * self.allowance());
        Ok(checks.defects(|job, folder| self.run_in(folder, job, input, limits).map(drop))?)
    }

    fn lints(&self) -> Vec<Lint> {
        let mut lints = self.find_lints().map_or_else(Vec::new, |it| it.list());
        // Only the first few are tried, and a wrong name says more than this does.
        let is_name = |lint: &Lint| matches!(lint.kind, LintKind::WrongFileNames { .. });
        let place = lints.iter().take_while(|lint| is_name(lint)).count();
        lints.splice(place..place, self.setting.lint());
        lints
    }

    fn input_files(&self) -> &[String] {
        self.setting.input.files()
    }

    fn plan(&self) -> Option<&Plan> {
        match &*self.origin {
            Origin::Source { plan, .. } => Some(plan),
            Origin::Command { .. } => None,
        }
    }

    fn rebuilt(&self, plan: &Plan) -> Result<Result<Box<dyn Program + '_>, String>, Failure> {
        let &Origin::Source { builder, .. } = &*self.origin else {
            return Ok(Err(String::new()));
        };
        let setting = if plan.is_harness() {
            self.setting.for_harness()
        } else {
            self.setting.clone()
        };
        let built = builder.follow(|folder| plan.recipe(folder))?;
        let runner = |built| Self::new(Origin::source(plan.clone(), builder, built), setting);
        Ok(built.map(|built| Box::new(runner(built)) as Box<dyn Program>))
    }

    fn warnings(&self) -> Vec<Warning> {
        match &*self.origin {
            Origin::Source { plan, built, .. } => {
                jumpmaze_grader::source::warnings(plan, &built.messages)
            }
            Origin::Command { .. } => Vec::new(),
        }
    }

    fn without(&self, lints: &[Lint]) -> Result<Option<Box<dyn Program + '_>>, Failure> {
        let is_io_fixed = self.setting.lint().is_some_and(|it| lints.contains(&it));
        let setting = if is_io_fixed {
            self.setting.lenient()
        } else {
            self.setting.clone()
        };
        let plan = self.find_lints().and_then(|found| found.fixed(lints));
        let origin = match (plan, &*self.origin) {
            (Some(plan), &Origin::Source { builder, .. }) => {
                let built = builder.follow(|folder| plan.recipe(folder))?.ok();
                built.map(|built| Arc::new(Origin::source(plan, builder, built)))
            }
            _ => is_io_fixed.then(|| Arc::clone(&self.origin)),
        };
        Ok(origin.map(|origin| Box::new(Self::new(origin, setting)) as Box<dyn Program>))
    }
}
