//! A process and all that it starts, which are measured together, and killed when this is dropped.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(all(unix, not(target_os = "linux")), path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use wait4::{ResUse, Wait4};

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
    /// Starts a command. No other running tree may have the same `folder`.
    pub fn start(command: &mut Command, folder: &Path) -> io::Result<Self> {
        #[cfg(unix)]
        {
            std::os::unix::process::CommandExt::process_group(command, 0);
            allow_large_stacks();
        }
        let (mut child, members) = system::Members::start(command, folder)?;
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

    /// Has Windows itself refuse more than this. On Linux the sandbox sets what the kernel can limit.
    pub fn cap(&self, memory: u64, processes: u32) -> io::Result<()> {
        #[cfg(windows)]
        self.members.cap(memory, processes)?;
        let _ = (self, memory, processes);
        Ok(())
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
