//! On Windows the members share a job object, which counts their time and kills them when closed.

// Two system calls that `win32job` does not wrap.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::Command;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use wait4::{ResUse, ResourceUsage, Wait4};
use win32job::utils::{ProcessMemoryCounters, get_process_memory_info};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::JobObjects::{
    JOB_OBJECT_LIMIT_ACTIVE_PROCESS, JOB_OBJECT_LIMIT_JOB_MEMORY,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
};

use super::{Access, Caps, Sample};
use crate::program::sandbox;

/// Windows does not say who is runnable, but gives such a thread a turn about this often.
const LONGEST_STARVING: Duration = Duration::from_millis(300);

pub struct Members {
    job: RefCell<Option<Job>>,
    leader: OwnedHandle,
    began: Instant,
    time: Cell<Duration>,
    last_ran: Cell<Instant>,
}

pub fn is_own_peak(_peak: u64) -> bool {
    true
}

/// The first process.
pub struct Leader(Box<dyn ChildWrapper>);

impl Wait4 for Leader {
    fn wait4(&mut self) -> io::Result<ResUse> {
        Ok(ResUse {
            // The wrapper itself would wait for all the members.
            status: self.0.inner_mut().wait()?,
            // A sample still has these after the end.
            rusage: ResourceUsage {
                utime: Duration::ZERO,
                stime: Duration::ZERO,
                maxrss: 0,
            },
        })
    }
}

fn open(id: usize) -> Option<OwnedHandle> {
    let rights = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the call takes no pointer, and returns either null or a handle that is ours to close.
    let handle = unsafe { HandleOrNull::from_raw_handle(OpenProcess(rights, 0, id as u32)) };
    handle.try_into().ok()
}

fn memory_of(process: &OwnedHandle) -> Option<ProcessMemoryCounters> {
    get_process_memory_info(process.as_raw_handle() as isize).ok()
}

impl Members {
    pub fn start(command: Command, access: Option<&Access>) -> io::Result<(Leader, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let join_our_job = |command: &mut Command| {
            let mut child = match access {
                Some(access) => {
                    sandbox::spawn(std::mem::replace(command, Command::new("")), access)?
                }
                None => command.spawn()?,
            };
            if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
                child.kill()?;
                return Err(error.into());
            }
            Ok(child)
        };
        // The wrapper holds the process still until it has joined, so that nothing which it starts
        // can escape. The wrapper's own job cannot be measured.
        let mut wrapped = CommandWrap::from(command);
        let child = wrapped.wrap(JobObject).spawn_with(join_our_job)?;
        let members = Self {
            job: RefCell::new(Some(job)),
            leader: child.inner_child().as_handle().try_clone_to_owned()?,
            began: Instant::now(),
            time: Cell::default(),
            last_ran: Cell::new(Instant::now()),
        };
        Ok((Leader(child), members))
    }

    pub fn cap(&self, caps: Caps) -> io::Result<()> {
        let job = self.job.borrow();
        let Some(job) = job.as_ref() else {
            return Ok(());
        };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            JobMemoryLimit: usize::try_from(caps.memory).unwrap_or(usize::MAX),
            ..Default::default()
        };
        limits.BasicLimitInformation.ActiveProcessLimit = caps.processes;
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        // SAFETY: the job is open, and the pointer and size are those of the structure named.
        let succeeded = unsafe {
            SetInformationJobObject(
                job.handle() as _,
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        };
        if succeeded == 0 {
            return Err(io::Error::last_os_error());
        }
        Ok(())
    }

    pub fn sample(&self) -> Sample {
        let job = self.job.borrow();
        let Some(job) = job.as_ref() else {
            return Sample::default();
        };
        // The first process may only start the real one, as a virtual environment's Python does.
        let ids = job.query_process_id_list().unwrap_or_default();
        let members = ids.iter().filter_map(|&id| memory_of(&open(id)?));
        let together: usize = members.map(|memory| memory.working_set_size).sum();
        let first = memory_of(&self.leader).map_or(0, |memory| memory.peak_working_set_size);
        let memory = together.max(first) as u64;
        let Ok(counts) = job.query_basic_and_io_accounting_info() else {
            // Wine counts no processor time, so there the clock stands in for it.
            return Sample {
                is_alive: !ids.is_empty(),
                is_runnable: true,
                time: self.began.elapsed(),
                memory,
                processes: ids.len() as u32,
                written: 0,
            };
        };
        let time = counts.total_user_time + counts.total_kernel_time;
        if self.time.replace(time) < time {
            self.last_ran.set(Instant::now());
        }
        Sample {
            is_alive: counts.active_processes > 0,
            is_runnable: self.last_ran.get().elapsed() < LONGEST_STARVING,
            time,
            memory,
            processes: counts.active_processes,
            written: counts.write_transfer_count,
        }
    }

    pub fn kill(&self) {
        self.job.take();
    }
}
