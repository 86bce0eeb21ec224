//! A process and all that it starts, which are killed together when this is dropped.
//!
//! On Unix they share a process group. Linux's `/proc` also shows their memory, and those that
//! have left the group, which still carry a mark in their environment.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::LazyLock;

const MARK: &str = "JUMPMAZE_RUN";

/// What was running before any run began, and so need never be looked at.
static BYSTANDERS: LazyLock<HashSet<u32>> = LazyLock::new(|| processes().collect());

pub struct Family {
    pub leader: Child,
    mark: Vec<u8>,
}

fn processes() -> impl Iterator<Item = u32> {
    fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

impl Family {
    pub fn start(command: &mut Command, folder: &Path) -> io::Result<Self> {
        LazyLock::force(&BYSTANDERS);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mark = [MARK.as_bytes(), b"=", folder.as_os_str().as_encoded_bytes()].concat();
        Ok(Self {
            leader: command.env(MARK, folder).spawn()?,
            mark,
        })
    }

    /// The living members, each with its memory in bytes.
    fn members(&self) -> impl Iterator<Item = (u32, u64)> {
        processes()
            .filter(|id| !BYSTANDERS.contains(id))
            .filter_map(|id| {
                let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
                let field = |name: &str| {
                    status.lines().find_map(|line| {
                        line.strip_prefix(name)?
                            .split_whitespace()
                            .next()?
                            .parse::<u64>()
                            .ok()
                    })
                };
                // A process that has ended has no memory to report.
                let memory = field("VmRSS:")? * 1024;
                let is_marked = || {
                    fs::read(format!("/proc/{id}/environ")).is_ok_and(|all| {
                        all.split(|&byte| byte == 0).any(|entry| entry == self.mark)
                    })
                };
                (field("NSpgid:") == Some(self.leader.id().into()) || is_marked())
                    .then_some((id, memory))
            })
    }

    pub fn memory(&self) -> u64 {
        self.members().map(|(_, memory)| memory).sum()
    }

    pub fn has_survivors(&self) -> bool {
        self.members().next().is_some()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
            // Again and again, since a member may start another before the signal reaches it.
            for _ in 0..500 {
                let members: Vec<Pid> = self
                    .members()
                    .filter_map(|(id, _)| Pid::from_raw(id as i32))
                    .collect();
                if members.is_empty() {
                    break;
                }
                for member in members {
                    let _ = kill_process(member, Signal::KILL);
                }
                std::thread::sleep(std::time::Duration::from_millis(2));
            }
        }
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
