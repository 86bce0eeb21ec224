//! Landlock decides which files a process may open, and seccomp which system calls it may make.
//! Neither needs special rights.

#[path = "syscalls.rs"]
mod syscalls;

use std::convert::Infallible;
use std::env::{self, ArgsOs};
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    make_bitflags, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::system::language::say;

/// The hidden first argument. The largest file, the readable paths, `--` and a command follow it.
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
/// Java and the sanitizers read these. The rest of `/proc` would show other processes' arguments.
const KERNEL_FILES: [&str; 8] = [
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];
/// How many threads may start before the watcher counts the processes and stops them.
const MAX_NEW_THREADS: u64 = 1024;

/// Enters the sandbox once, with nothing to run in it.
pub fn check() -> Result<()> {
    let ended = command(&[], 0)?.stdin(Stdio::null()).output()?;
    if !ended.status.success() {
        bail!(say!(
            "this Linux cannot confine a program ({}); that needs version 5.13 or later, with Landlock and seccomp turned on",
            "这个 Linux 不能隔离程序（{}）；需要 5.13 或更新的内核，并启用 Landlock 和 seccomp",
            String::from_utf8_lossy(&ended.stderr).trim()
        ));
    }
    Ok(())
}

/// A command to which the caller adds the program and its arguments. They may write only in the
/// command's current folder.
pub fn command(readable: &[PathBuf], largest_file: u64) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args([ENTER, &largest_file.to_string()]);
    command.args(readable).arg("--").env_clear();
    for name in VARIABLES {
        command.envs(env::var_os(name).map(|value| (name, value)));
    }
    Ok(command)
}

/// Does not return if this process was started by [`command`].
pub fn enter_if_asked() {
    let mut arguments = env::args_os();
    if arguments.nth(1).is_some_and(|first| first == ENTER) {
        let Err(error) = enter(arguments);
        eprintln!("{error:#}");
        std::process::exit(127);
    }
}

fn enter(mut arguments: ArgsOs) -> Result<Infallible> {
    let largest_file = arguments.next().and_then(|it| it.to_str()?.parse().ok());
    let readable: Vec<OsString> = arguments.by_ref().take_while(|it| it != "--").collect();
    lower(Resource::Fsize, largest_file.context("no size is given")?)?;
    lower(Resource::Core, 0)?;
    if let Some(threads) = threads_on_the_machine() {
        lower(Resource::Nproc, threads + MAX_NEW_THREADS)?;
    }
    // Stays open in the program. The kernel would otherwise be free to forget this folder and
    // make a new one, which the rule does not name.
    let _own_folder = rustix::fs::open("/proc/self", OFlags::PATH, Mode::empty())?;
    restrict_files(&readable)?;
    syscalls::restrict()?;
    let Some(program) = arguments.next() else {
        std::process::exit(0);
    };
    let error = Command::new(&program).args(arguments).exec();
    Err(error).context(program.to_string_lossy().into_owned())
}

fn lower(resource: Resource, limit: u64) -> Result<()> {
    let limit = Some(limit.min(getrlimit(resource).current.unwrap_or(u64::MAX)));
    let both = Rlimit {
        current: limit,
        maximum: limit,
    };
    Ok(setrlimit(resource, both)?)
}

/// The kernel's limit counts all of a user's threads, of which there are at most this many.
fn threads_on_the_machine() -> Option<u64> {
    let load = std::fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok()
}

fn restrict_files(readable: &[OsString]) -> Result<()> {
    // Older kernels enforce the part of this that they know, and seccomp covers the rest.
    let abi = ABI::V6;
    let read = AccessFs::from_read(abi);
    // No links, pipes or devices: we open what a program leaves, and are not confined ourselves.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(KERNEL_FILES, read))?
        .add_rules(path_beneath_rules([".", "/dev/null"], read | write))?
        .restrict_self()?;
    ensure!(status.ruleset != RulesetStatus::NotEnforced, "no Landlock");
    Ok(())
}
