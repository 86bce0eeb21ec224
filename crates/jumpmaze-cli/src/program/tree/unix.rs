//! On macOS and the BSDs the members share a process group, and `ps` shows them.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};

use super::{Access, Caps, Sample};
use crate::program::sandbox;

pub struct Members {
    group: Pid,
}

pub fn is_own_peak(_peak: u64) -> bool {
    true
}

/// Reads `1:02.50` or `00:01:02`.
fn clock_time(text: &str) -> Duration {
    let mut seconds = 0.0;
    for part in text.split(':') {
        seconds = seconds * 60.0 + part.parse().unwrap_or(0.0);
    }
    Duration::try_from_secs_f64(seconds).unwrap_or_default()
}

impl Members {
    pub fn start(mut command: Command, access: Option<&Access>) -> io::Result<(Child, Self)> {
        let child = match access {
            Some(access) => sandbox::spawn(command, access)?,
            None => command.spawn()?,
        };
        let group = Pid::from_child(&child);
        Ok((child, Self { group }))
    }

    /// These systems cannot change the limits of another process.
    pub fn cap(&self, _caps: Caps) -> io::Result<()> {
        Ok(())
    }

    pub fn sample(&self) -> Sample {
        let mut sample = Sample::default();
        if test_kill_process_group(self.group).is_err() {
            return sample;
        }
        let mut ps = Command::new("/bin/ps");
        ps.args("-A -o pgid= -o state= -o rss= -o time=".split(' '));
        let Ok(listing) = ps.env("LC_ALL", "C").output() else {
            return sample;
        };
        for line in String::from_utf8_lossy(&listing.stdout).lines() {
            let fields: Vec<&str> = line.split_whitespace().collect();
            let [group, state, memory, time] = fields[..] else {
                continue;
            };
            if group.parse() == Ok(self.group.as_raw_nonzero()) && !state.starts_with('Z') {
                sample.is_alive = true;
                sample.processes += 1;
                sample.is_runnable |= state.starts_with(['R', 'D', 'U']);
                sample.memory += memory.parse().unwrap_or(0) * 1024;
                sample.time += clock_time(time);
            }
        }
        sample
    }

    pub fn kill(&self) {
        let _ = kill_process_group(self.group, Signal::KILL);
    }
}
