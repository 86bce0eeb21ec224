//! On Windows the members share a job object, which counts their time and kills them when closed.

use std::cell::{Cell, RefCell};
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use win32job::{ExtendedLimitInfo, Job};

use super::Sample;

/// Windows does not say who is runnable, but gives such a thread a turn about this often.
const LONGEST_STARVING: Duration = Duration::from_millis(300);

pub struct Members {
    job: RefCell<Option<Job>>,
    leader: OwnedHandle,
    time: Cell<Duration>,
    last_ran: Cell<Instant>,
}

pub fn is_own_peak(_peak: u64) -> bool {
    true
}

impl Members {
    pub fn start(command: &mut Command, _folder: &Path) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        let assigned = job.assign_process(child.as_raw_handle() as isize);
        // One that has ended already cannot join, and need not.
        if let Err(error) = assigned
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        let members = Self {
            job: RefCell::new(Some(job)),
            leader: child.as_handle().try_clone_to_owned()?,
            time: Cell::default(),
            last_ran: Cell::new(Instant::now()),
        };
        Ok((child, members))
    }

    pub fn sample(&self) -> Sample {
        let job = self.job.borrow();
        let Some(Ok(counts)) = job.as_ref().map(Job::query_basic_and_io_accounting_info) else {
            return Sample::default();
        };
        let time = counts.total_user_time + counts.total_kernel_time;
        if self.time.replace(time) < time {
            self.last_ran.set(Instant::now());
        }
        let memory = win32job::utils::get_process_memory_info(self.leader.as_raw_handle() as isize);
        Sample {
            is_alive: counts.active_processes > 0,
            is_runnable: self.last_ran.get().elapsed() < LONGEST_STARVING,
            time,
            memory: memory.map_or(0, |memory| memory.peak_working_set_size as u64),
        }
    }

    pub fn kill(&self) {
        self.job.take();
    }
}
