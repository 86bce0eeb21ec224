//! On Linux the members share a process group, and `/proc` shows them. Those that have left the
//! group still carry a tag: their limit on file locks, which Linux does not use, which children
//! inherit, and which the sandbox does not let them change.

use std::process::{Child, Command};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, getrlimit, kill_process, kill_process_group, prlimit, setrlimit,
};

use super::{Access, Caps, Sample};
use crate::program::sandbox;

/// The kernel counts threads as processes, and Java alone has twenty.
const THREADS_A_PROCESS: u64 = 16;
/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);
/// Beyond this many ids, listing `/proc` is quicker than trying each.
const MAX_IDS_TRIED: u32 = 64;

pub struct Members {
    leader: u32,
    tag: u64,
}

struct Member {
    id: u32,
    /// It has none once it has ended, though it keeps its id until its parent waits for it.
    memory: Option<u64>,
}

/// The number after `name` in a process's `status` file.
fn field(status: &str, name: &str) -> Option<u64> {
    let line = status.lines().find_map(|line| line.strip_prefix(name))?;
    line.split_whitespace().next()?.parse().ok()
}

/// The fields of a `stat` file that follow the program's name, which may hold spaces.
fn stat(path: &str) -> Vec<String> {
    let text = fs::read(path).unwrap_or_default();
    let text = String::from_utf8_lossy(&text);
    let fields = text.rsplit(')').next().unwrap_or_default();
    fields.split_whitespace().map(String::from).collect()
}

fn ids_in(folder: &str) -> Vec<u32> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect()
}

/// The kernel's limit counts all of a user's threads, of which there are at most this many.
fn threads_on_the_machine() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok()
}

/// A child's peak of memory starts at its parent's, so only a higher one is surely its own.
pub fn is_own_peak(peak: u64) -> bool {
    // The kernel's counts lag by some pages on each processor.
    const SLACK: u64 = 8 << 20;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    field(&status, "VmHWM:").is_some_and(|ours| peak > ours * 1024 + SLACK)
}

impl Members {
    pub fn start(mut command: Command, access: Option<&Access>) -> io::Result<(Child, Self)> {
        // The tag is our own limit for as long as this is locked.
        static RUNS: Mutex<u32> = Mutex::new(0);
        let mut runs = RUNS.lock().unwrap_or_else(PoisonError::into_inner);
        *runs += 1;
        let tag = u64::from(std::process::id()) << 32 | u64::from(*runs);
        let usual = getrlimit(Resource::Locks);
        let current = Some(tag);
        let _ = setrlimit(Resource::Locks, Rlimit { current, ..usual });
        let child = match access {
            Some(access) => sandbox::spawn(command, access),
            None => command.spawn(),
        };
        let _ = setrlimit(Resource::Locks, usual);
        let child = child?;
        let leader = child.id();
        Ok((child, Self { leader, tag }))
    }

    pub fn cap(&self, caps: Caps) -> io::Result<()> {
        let more_threads = THREADS_A_PROCESS * u64::from(caps.processes);
        let threads = threads_on_the_machine().map(|threads| threads + more_threads);
        for (resource, limit) in [
            (Resource::Core, Some(0)),
            (Resource::Fsize, Some(caps.file_size)),
            (Resource::Nproc, threads),
        ] {
            let ours = getrlimit(resource).current;
            let current = limit.into_iter().chain(ours).min();
            let maximum = current;
            // It may have ended already.
            let leader = Pid::from_raw(self.leader as i32);
            let _ = prlimit(leader, resource, Rlimit { current, maximum });
        }
        Ok(())
    }

    /// Ids are given out in order, so a member's lies between the leader's and the newest.
    fn candidates(&self) -> Vec<u32> {
        let newest = fs::read_to_string("/proc/sys/kernel/ns_last_pid").unwrap_or_default();
        let Ok(newest) = newest.trim().parse::<u32>() else {
            return ids_in("/proc");
        };
        if newest < self.leader {
            // They have started again from the lowest.
            return ids_in("/proc");
        }
        let since = self.leader..=newest;
        if newest - self.leader <= MAX_IDS_TRIED {
            return since.collect();
        }
        let mut ids = ids_in("/proc");
        ids.retain(|id| since.contains(id));
        ids
    }

    fn member(&self, id: u32) -> Option<Member> {
        let status = fs::read(format!("/proc/{id}/status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        // Threads have ids too.
        if field(&status, "Tgid:")? != u64::from(id) {
            return None;
        }
        let memory = field(&status, "VmRSS:").map(|kib| kib * 1024);
        let is_tagged = || {
            let limits = fs::read_to_string(format!("/proc/{id}/limits")).unwrap_or_default();
            field(&limits, "Max file locks") == Some(self.tag)
        };
        let is_in_group = field(&status, "NSpgid:") == Some(self.leader.into());
        (is_in_group || is_tagged()).then_some(Member { id, memory })
    }

    fn all(&self) -> Vec<Member> {
        let ids = self.candidates().into_iter();
        ids.filter_map(|id| self.member(id)).collect()
    }

    pub fn sample(&self) -> Sample {
        let mut sample = Sample::default();
        for Member { id, memory } in self.all() {
            sample.processes += 1;
            let Some(memory) = memory else { continue };
            sample.is_alive = true;
            sample.memory += memory;
            let counts = fs::read_to_string(format!("/proc/{id}/io")).unwrap_or_default();
            sample.written += field(&counts, "wchar:").unwrap_or(0);
            // Its own user and system time, then those of the children that it has waited for.
            for ticks in stat(&format!("/proc/{id}/stat")).iter().skip(11).take(4) {
                sample.time += TICK * ticks.parse().unwrap_or(0);
            }
            for thread in ids_in(&format!("/proc/{id}/task")) {
                let fields = stat(&format!("/proc/{id}/task/{thread}/stat"));
                // D is a wait for the disk, which a busy machine also makes longer.
                sample.is_runnable |= matches!(fields.first().map(String::as_str), Some("R" | "D"));
            }
        }
        sample
    }

    pub fn kill(&self) {
        if let Some(group) = Pid::from_raw(self.leader as i32) {
            let _ = kill_process_group(group, Signal::KILL);
        }
        // Again and again, since a member may start another before the signal reaches it.
        for _ in 0..500 {
            let mut members = self.all();
            members.retain(|member| member.memory.is_some());
            if members.is_empty() {
                break;
            }
            for id in members.iter().filter_map(|it| Pid::from_raw(it.id as i32)) {
                let _ = kill_process(id, Signal::KILL);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}
