//! Landlock decides which files a process may open, and seccomp which system calls it may make.
//! Neither needs special rights.
//!
//! Both bind the thread that asks for them, and all that it starts. So one thread takes on the
//! filter of system calls, which is slow to load. For each command and folder it starts another
//! thread, which takes on their rules for files and then starts every run. Forking, or starting a
//! helper program, would each double the time of a short run.

#[path = "syscalls.rs"]
mod syscalls;

use std::convert::Infallible;
use std::ffi::OsStr;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{LazyLock, PoisonError};
use std::{env, io, thread};

use anyhow::{Context, Result, anyhow, ensure};
use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, Scope, make_bitflags, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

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

/// Starts a thread that is under the filter of system calls. If that cannot be done, the task is
/// dropped.
fn start_filtered(task: Task) {
    static TASKS: LazyLock<Sender<Task>> = LazyLock::new(|| {
        let (sender, tasks) = mpsc::channel::<Task>();
        let _ = thread::Builder::new().spawn(move || {
            if syscalls::restrict(keeps_signals_inside()).is_ok() {
                for task in tasks {
                    let _ = thread::Builder::new().spawn(task);
                }
            }
        });
        sender
    });
    let _ = TASKS.send(task);
}

/// A confined thread, which starts the commands that it is sent until this is dropped.
pub struct Starter {
    commands: Sender<Command>,
    children: Receiver<io::Result<Child>>,
}

impl Starter {
    /// `restrict` is run on the new thread.
    fn new(restrict: impl FnOnce() -> Result<()> + Send + 'static) -> Result<Self> {
        let (commands, to_start) = mpsc::channel::<Command>();
        let (started, children) = mpsc::channel();
        let (restricted, result) = mpsc::channel();
        start_filtered(Box::new(move || {
            let result = restrict();
            let is_confined = result.is_ok();
            let _ = restricted.send(result);
            if is_confined {
                for mut command in to_start {
                    let _ = started.send(command.spawn());
                }
            }
        }));
        result.recv().ok().context("no seccomp")??;
        Ok(Self { commands, children })
    }
}

/// Landlock can do so from Linux 6.12.
fn keeps_signals_inside() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.scope(Scope::Signal).is_ok()
}

pub fn check() -> Result<()> {
    let starter = Starter::new(|| restrict_files(&[], Path::new("/dev/null")));
    starter.map(drop).map_err(|error| {
        anyhow!(say!(
            "this Linux cannot confine a program ({error}); that needs version 5.13 or later, \
            with Landlock and seccomp turned on",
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

pub fn spawn(command: Command, access: &Access) -> io::Result<Child> {
    let folder = command
        .get_current_dir()
        .ok_or(io::ErrorKind::NotFound)?
        .to_owned();
    let mut starters = access
        .starters
        .lock()
        .unwrap_or_else(PoisonError::into_inner);
    if !starters.contains_key(&folder) {
        starters.retain(|old, _| old.exists());
        let (readable, writable) = (access.readable.clone(), folder.clone());
        let starter = if access.reads_own_process {
            Starter::new(|| Ok(()))
        } else {
            Starter::new(move || restrict_files(&readable, &writable))
        };
        starters.insert(folder.clone(), starter.map_err(io::Error::other)?);
    }
    let starter = &starters[&folder];
    let _ = starter.commands.send(command);
    starter.children.recv().map_err(io::Error::other)?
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
