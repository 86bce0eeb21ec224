//! Running one command until it ends or passes a limit, and leaving nothing of it behind.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use jumpmaze::decode;
use jumpmaze_grader::program::Ending;
use jumpmaze_grader::source::Launch;

use super::folders::{no_room, size_of};
use super::installed;
use super::sandbox::{self, Access};
use super::tree::{Caps, ProcessTree, Sample};
use crate::system::interrupt;
use crate::system::language::say;

pub const STANDARD_OUTPUT: &str = ".stdout";
pub const STANDARD_ERROR: &str = ".stderr";

pub const ABORTED: Ending = Ending::Signal(6);

/// How often a program that has not ended is measured.
const INTERVAL: Duration = Duration::from_millis(20);
/// A wrapper's helpers may take a moment to follow it out.
const GRACE: Duration = Duration::from_millis(300);
/// A program may be asleep for this long, and its time limit besides.
const PATIENCE: Duration = Duration::from_millis(1400);
/// One that is always runnable and never gets its time is given up after this many such waits.
const MAX_WAITS: u32 = 50;

const TOOL_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 4 << 30,
    written: 512 << 20,
    is_own_command: false,
};
/// Enough for the errors that follow thousands of warnings.
const MESSAGES_KEPT: u64 = 4 << 20;
const MAX_PROCESSES: u32 = 32;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    pub memory: u64,
    /// In bytes, to its streams and its files together.
    pub written: u64,
    /// A command that the user typed may be a build tool. Its processes are not counted, nor is
    /// what it writes outside the top of its folder.
    pub is_own_command: bool,
}

/// A command that is ready to run.
pub struct Job {
    pub launch: Launch,
    /// `None` if it is not confined.
    pub access: Option<Access>,
}

impl Job {
    pub fn unconfined(launch: Launch) -> Self {
        Self {
            launch,
            access: None,
        }
    }
}

pub struct Finished {
    pub ending: Ending,
    pub time: Duration,
    pub memory: u64,
}

/// The first bytes of a plain file.
pub fn beginning_of(path: &Path, most: u64) -> Option<Vec<u8>> {
    // Opening a pipe of that name would wait for ever, and a link could lead anywhere.
    fs::symlink_metadata(path)
        .ok()
        .filter(fs::Metadata::is_file)?;
    let mut bytes = Vec::new();
    let mut file = File::open(path).ok()?.take(most);
    file.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// Runs in `folder`, and leaves what was printed in two files there.
pub fn contained(
    job: &Job,
    folder: &Path,
    input: Option<&Path>,
    limits: Limits,
) -> Result<Finished> {
    interrupt::check()?;
    let words = &job.launch.words;
    let mut command = match &job.access {
        Some(access) => sandbox::command(&words[0], access)?,
        None => Command::new(&words[0]),
    };
    let create = |name| File::create(folder.join(name)).with_context(no_room);
    command
        .args(&words[1..])
        .current_dir(folder)
        .env("TMPDIR", folder)
        .envs(job.launch.environment.iter().cloned())
        .stdout(create(STANDARD_OUTPUT)?)
        .stderr(create(STANDARD_ERROR)?);
    command.envs(installed::search_path().map(|path| ("PATH", path)));
    match input {
        Some(path) => command.stdin(File::open(path)?),
        None => command.stdin(Stdio::null()),
    };
    let size = || size_of(folder, !limits.is_own_command);
    let room = limits.written + size();
    let (processes, sent) = if limits.is_own_command {
        (u32::MAX, u64::MAX)
    } else {
        (MAX_PROCESSES, limits.written)
    };
    let tree = ProcessTree::start(command, job.access.as_ref())?;
    if !limits.is_own_command {
        tree.cap(Caps {
            memory: 2 * limits.memory,
            processes: 2 * processes,
            file_size: limits.written + 1,
        })?;
    }
    watch(&tree, limits, |sample| {
        if sample.processes > processes {
            return Some(Ending::ProcessLimit);
        }
        // The system's count also has files that were deleted.
        (sample.written > sent || size() > room).then_some(Ending::OutputLimit)
    })
}

/// What a compiler printed.
pub struct Said {
    pub succeeded: bool,
    pub output: String,
    pub errors: String,
}

impl Said {
    pub fn last_line(&self) -> &str {
        let mut lines = self.output.lines().chain(self.errors.lines());
        lines.rfind(|line| !line.trim().is_empty()).unwrap_or("-")
    }
}

/// Runs a compiler or one of its kin.
pub fn tool(job: &Job, folder: &Path) -> Result<Said> {
    let name = Path::new(&job.launch.words[0]).display();
    let finished = contained(job, folder, None, TOOL_LIMITS)
        .with_context(|| say!("cannot run {name}", "无法运行 {name}"))?;
    let text = |file| decode(&beginning_of(&folder.join(file), MESSAGES_KEPT).unwrap_or_default());
    let mut said = Said {
        succeeded: false,
        output: text(STANDARD_OUTPUT),
        errors: text(STANDARD_ERROR),
    };
    match finished.ending {
        Ending::Exited(0) | Ending::LeftChildren => said.succeeded = true,
        Ending::Exited(_) => {}
        Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit | Ending::ProcessLimit => {
            said.output.clear();
            said.errors = say!(
                "error: compiling it takes too much time, memory or disk space",
                "error: 编译它要用的时间、内存或磁盘空间太多"
            );
        }
        Ending::Signal(_) | Ending::Waited => bail!(say!(
            "{name} crashed or stopped working; check that it works on this machine",
            "{name} 崩溃或者卡住了；请检查它在这台电脑上能否正常使用"
        )),
    }
    Ok(said)
}

/// `excess` tells whether a limit other than those of time and memory is passed.
fn watch(
    tree: &ProcessTree,
    limits: Limits,
    excess: impl Fn(&Sample) -> Option<Ending>,
) -> Result<Finished> {
    let longest_wait = PATIENCE + limits.time;
    let mut time = Duration::ZERO;
    let mut memory = 0;
    let mut watched = Duration::ZERO;
    let mut asleep = Duration::ZERO;
    let mut last_look = Instant::now();
    let ending = loop {
        let ended = tree.wait(INTERVAL)?;
        interrupt::check()?;
        let sample = tree.sample();
        time = time.max(sample.time);
        memory = memory.max(sample.memory);
        if let Some(ended) = &ended {
            time = time.max(ended.rusage.utime + ended.rusage.stime);
            memory = memory.max(ended.rusage.maxrss);
        }
        // A longer gap means that we were held up ourselves, and says nothing of the program.
        let gap = last_look.elapsed().min(5 * INTERVAL);
        last_look = Instant::now();
        watched += gap;
        if !sample.is_runnable {
            asleep += gap;
        }

        if let Some(ending) = excess(&sample) {
            break ending;
        }
        match ended {
            _ if memory > limits.memory => break Ending::MemoryLimit,
            _ if time > limits.time => break Ending::TimeLimit,
            Some(_) if sample.is_alive && !dies_out(tree) => break Ending::LeftChildren,
            Some(ended) => break ending_of(ended.status),
            None if asleep > longest_wait => break Ending::Waited,
            None if watched > longest_wait * MAX_WAITS => break Ending::Waited,
            None => {}
        }
    };
    Ok(Finished {
        ending,
        time,
        memory,
    })
}

fn dies_out(tree: &ProcessTree) -> bool {
    let began = Instant::now();
    loop {
        let sample = tree.sample();
        if !sample.is_alive {
            return true;
        }
        // On a busy machine, one that is on its way out may have to wait for a processor.
        let grace = if sample.is_runnable { PATIENCE } else { GRACE };
        if began.elapsed() > grace {
            return false;
        }
        sleep(INTERVAL / 4);
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    // Windows reports a crash by an exit code, larger than any on Unix. Each stands for the
    // signal that a judge would report.
    let code = status.code().unwrap_or(1);
    match code as u32 {
        // An access violation, or a full stack.
        0xC000_0005 | 0xC000_00FD => Ending::Signal(11),
        // A division by zero.
        0xC000_0094 => Ending::Signal(8),
        // An illegal instruction, or a breakpoint.
        0xC000_001D | 0x8000_0003 => Ending::Signal(4),
        // An abort, an exception that nothing caught, a damaged heap, or any other fatal status.
        0x4000_0015 | 0xE06D_7363 | 0xC000_0000..=0xC000_FFFF => ABORTED,
        _ => Ending::Exited(code),
    }
}
