//! Landlock decides which files a process may open, and seccomp which system calls it may make.
//! Neither needs special rights.
//!
//! Both bind the thread that asks for them, and all that it starts. So one thread takes on the
//! filter of system calls, which is slow to load. For each run it starts another thread, which
//! takes on that run's rules for files and starts the program. Forking, or starting a helper
//! program, would each double the time of a short run.

#[path = "syscalls.rs"]
mod syscalls;

use std::convert::Infallible;
use std::env;
use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::path::PathBuf;
use std::process::Child;
use std::process::Command;
use std::sync::LazyLock;
use std::sync::mpsc::Sender;
use std::sync::mpsc::{self};
use std::thread;

use anyhow::Context;
use anyhow::Result;
use anyhow::anyhow;
use anyhow::ensure;
use landlock::ABI;
use landlock::Access as _;
use landlock::AccessFs;
use landlock::CompatLevel;
use landlock::Compatible;
use landlock::Ruleset;
use landlock::RulesetAttr;
use landlock::RulesetCreatedAttr;
use landlock::RulesetStatus;
use landlock::Scope;
use landlock::make_bitflags;
use landlock::path_beneath_rules;
use rustix::fs::Mode;
use rustix::fs::OFlags;

use super::Access;
use crate::system::language::say;

/// The hidden first argument of our own executable. Readable paths, `--` and a command follow it.
const ENTER: &str = "--enter-sandbox";
/// The variables that a program inherits.
const VARIABLES: [&str; 6] = [
    "PATH",
    "HOME",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LD_LIBRARY_PATH",
];
const KERNEL_FILES: [&str; 4] = [
    "/sys/devices/system/cpu",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

type Task = Box<dyn FnOnce() + Send>;

/// Does the work on a new thread that is under the filter of system calls.
fn filtered<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    static TASKS: LazyLock<Sender<Task>> = LazyLock::new(|| {
        let (sender, tasks) = mpsc::channel::<Task>();
        // If anything here fails, the task is dropped, and its caller learns of that.
        let _ = thread::Builder::new().spawn(move || {
            if syscalls::restrict(keeps_signals_inside()).is_ok() {
                for task in tasks {
                    let _ = thread::Builder::new().spawn(task);
                }
            }
        });
        sender
    });
    let (sender, result) = mpsc::channel();
    let _ = TASKS.send(Box::new(move || drop(sender.send(work()))));
    result.recv().ok().context("no seccomp")
}

/// Landlock can do so from Linux 6.12.
fn keeps_signals_inside() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.scope(Scope::Signal).is_ok()
}

pub fn check() -> Result<()> {
    let restricted = filtered(|| restrict_files(&[], Path::new("/dev/null")));
    restricted.and_then(|it| it).map_err(|error| {
        anyhow!(say!(
            "this Linux cannot confine a program ({error}); that needs version 5.13 or later, with Landlock and seccomp turned on",
            "这个 Linux 不能隔离程序（{error}）；需要 5.13 或更新的内核，并启用 Landlock 和 seccomp"
        ))
    })
}

/// A command for [`spawn`], to which the caller adds its arguments and its folder.
pub fn command(program: &OsStr, access: &Access) -> io::Result<Command> {
    let mut command = Command::new(program);
    if access.reads_own_process {
        // Only the process itself can name that folder. So it starts as this executable, which
        // restricts itself and then becomes the program.
        command = Command::new(env::current_exe()?);
        command.arg(ENTER).args(&access.readable);
        command.arg("--").arg(program);
    }
    command.env_clear();
    for name in VARIABLES {
        command.envs(env::var_os(name).map(|value| (name, value)));
    }
    Ok(command)
}

pub fn spawn(mut command: Command, access: &Access) -> io::Result<Child> {
    let access = access.clone();
    let start = move || {
        if !access.reads_own_process {
            let folder = command.get_current_dir().ok_or(io::ErrorKind::NotFound)?;
            restrict_files(&access.readable, folder).map_err(io::Error::other)?;
        }
        command.spawn()
    };
    filtered(start).map_err(io::Error::other)?
}

/// Does not return if [`command`] started this process.
pub fn enter_if_asked() {
    let mut arguments = env::args_os();
    if arguments.nth(1).is_some_and(|first| first == ENTER) {
        let Err(error) = enter(arguments);
        eprintln!("{error:#}");
        std::process::exit(127);
    }
}

fn enter(mut arguments: env::ArgsOs) -> Result<Infallible> {
    const OWN_PROCESS: &str = "/proc/self";
    let paths = arguments.by_ref().take_while(|argument| argument != "--");
    let mut readable: Vec<PathBuf> = paths.map(PathBuf::from).collect();
    readable.push(OWN_PROCESS.into());
    // Stays open in the program. The kernel would otherwise be free to forget this folder and
    // make a new one, which the rule does not name.
    let _kept = rustix::fs::open(OWN_PROCESS, OFlags::PATH, Mode::empty())?;
    restrict_files(&readable, Path::new("."))?;
    let program = arguments.next().unwrap_or_default();
    Err(Command::new(program).args(arguments).exec().into())
}

fn restrict_files(readable: &[PathBuf], folder: &Path) -> Result<()> {
    // Older kernels enforce the part of this that they know, and seccomp covers the rest.
    let abi = ABI::V6;
    let read = AccessFs::from_read(abi);
    // No links, pipes or devices: we open what a program leaves, and are not confined ourselves.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let writable = [folder, Path::new("/dev/null")];
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(KERNEL_FILES, read))?
        .add_rules(path_beneath_rules(writable, read | write))?
        .restrict_self()?;
    ensure!(status.ruleset != RulesetStatus::NotEnforced, "no Landlock");
    Ok(())
}
