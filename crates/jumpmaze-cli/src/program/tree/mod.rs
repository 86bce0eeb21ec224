//! A process and all that it starts, which are measured together, and killed when this is dropped.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(all(unix, not(target_os = "linux")), path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, ErrorKind};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use wait4::{ResUse, Wait4};

use super::sandbox::Access;

/// What the system itself refuses, as far as it can. These lie above the real limits, so that the
/// watcher sees a limit passed and can say which; they hold a program back between two samples.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "no system can limit all of them")]
pub struct Caps {
    pub memory: u64,
    pub processes: u32,
    pub file_size: u64,
}

/// What the members of a tree are doing at one moment.
#[derive(Default)]
pub struct Sample {
    pub is_alive: bool,
    /// Some thread is running, or would be if a processor were free.
    pub is_runnable: bool,
    /// Processor time so far.
    pub time: Duration,
    pub memory: u64,
    pub processes: u32,
    /// The bytes written so far; 0 where the system does not count them.
    pub written: u64,
}

pub struct ProcessTree {
    members: system::Members,
    /// A thread waits for the first process, so that its end is seen at once on every system.
    leader: Receiver<io::Result<ResUse>>,
}

impl ProcessTree {
    /// With `access`, it starts in the sandbox.
    pub fn start(command: Command, access: Option<&Access>) -> io::Result<Self> {
        #[cfg(unix)]
        let command = {
            let mut command = command;
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            allow_large_stacks();
            command
        };
        let (mut child, members) = system::Members::start(command, access)?;
        let (sender, leader) = mpsc::channel();
        let tree = Self { members, leader };
        thread::Builder::new().spawn(move || {
            let mut ended = child.wait4();
            while matches!(&ended, Err(error) if error.kind() == ErrorKind::Interrupted) {
                ended = child.wait4();
            }
            let _ = sender.send(ended);
        })?;
        Ok(tree)
    }

    pub fn cap(&self, caps: Caps) -> io::Result<()> {
        self.members.cap(caps)
    }

    /// How the first process ended, if it does so within this time.
    pub fn wait(&self, time: Duration) -> io::Result<Option<ResUse>> {
        let Ok(ended) = self.leader.recv_timeout(time) else {
            return Ok(None);
        };
        let mut ended = ended?;
        if !system::is_own_peak(ended.rusage.maxrss) {
            ended.rusage.maxrss = 0;
        }
        Ok(Some(ended))
    }

    pub fn sample(&self) -> Sample {
        self.members.sample()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.members.kill();
        // Its files cannot be removed on Windows until it has gone.
        let _ = self.leader.recv_timeout(Duration::from_secs(10));
    }
}

/// Raises our own limit, which children inherit. A stack takes memory only as it is used.
#[cfg(unix)]
fn allow_large_stacks() {
    use rustix::process::{Resource, getrlimit, setrlimit};

    let mut limit = getrlimit(Resource::Stack);
    // Every thread of a child reserves as much, which a limit on addresses may not allow.
    let addresses = getrlimit(Resource::As).current.unwrap_or(u64::MAX);
    let most = limit.maximum.unwrap_or(u64::MAX).min(addresses / 16);
    limit.current = Some(super::MEMORY_LIMIT.min(most));
    let _ = setrlimit(Resource::Stack, limit);
}
