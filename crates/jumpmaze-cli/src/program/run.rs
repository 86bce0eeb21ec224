//! Running one command until it ends or passes a limit, and leaving nothing of it behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::family::Family;
use crate::system::interrupt;

pub const MEMORY_LIMIT: u64 = 1 << 30;
/// For all that a run writes, to its streams and to its folder.
pub const OUTPUT_LIMIT: u64 = 64 << 20;
const OUTPUT_KEPT: u64 = 1 << 16;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// A wrapper's helpers may take a moment to follow it out.
const GRACE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(i32),
    Signal(i32),
    TimeLimit,
    OutputLimit,
    MemoryLimit,
    LeftChildren,
}

pub struct Finished {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

/// The start of a plain file, as text.
pub fn beginning_of(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    // Opening a pipe of that name would wait for ever.
    fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    File::open(path)
        .ok()?
        .take(OUTPUT_KEPT)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

pub fn contained(
    words: &[OsString],
    folder: &Path,
    input: Option<&Path>,
    time_limit: Duration,
    memory_limit: u64,
) -> Result<Finished> {
    interrupt::check()?;
    let (output, errors) = (folder.join(".stdout"), folder.join(".stderr"));
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .current_dir(folder)
        .env("TMPDIR", folder);
    command.stdin(
        input
            .map(File::open)
            .transpose()?
            .map_or_else(Stdio::null, Stdio::from),
    );
    command
        .stdout(File::create(&output)?)
        .stderr(File::create(&errors)?);
    let written = || {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.metadata().ok())
            .map(|file| file.len())
            .sum::<u64>()
    };

    let mut family = Family::start(&mut command, folder)?;
    let began = Instant::now();
    let ending = loop {
        sleep((began.elapsed() / 8).clamp(Duration::from_micros(300), LONGEST_PAUSE));
        interrupt::check()?;
        match family.leader.try_wait()? {
            _ if written() > OUTPUT_LIMIT => break Ending::OutputLimit,
            Some(_) if !dies_out(&family) => break Ending::LeftChildren,
            Some(status) => break ending_of(status),
            None if began.elapsed() > time_limit => break Ending::TimeLimit,
            None if began.elapsed() > 4 * LONGEST_PAUSE && family.memory() > memory_limit => {
                break Ending::MemoryLimit;
            }
            None => {}
        }
    };
    drop(family);
    Ok(Finished {
        ending,
        output: beginning_of(&output).unwrap_or_default(),
        errors: beginning_of(&errors).unwrap_or_default(),
    })
}

fn dies_out(family: &Family) -> bool {
    let began = Instant::now();
    while family.has_survivors() {
        if began.elapsed() > GRACE {
            return false;
        }
        sleep(LONGEST_PAUSE);
    }
    true
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    Ending::Exited(status.code().unwrap_or(1))
}
