//! The system calls that a compiler or a program may make.
//!
//! Any other fails as if the kernel did not have it, which libraries are ready for. So there are
//! no sockets, no tracing, no io_uring, nothing that outlives a run, and no change to a file's
//! owner, mode or times, which Landlock does not guard.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files that are open.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_fstat, SYS_fstatfs, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_getdents64, SYS_dup,
    SYS_dup3, SYS_pipe2, SYS_ppoll, SYS_pselect6, SYS_recvfrom,
    // Paths, which Landlock checks.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_readlinkat, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    // Processes and threads.
    SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex,
    SYS_set_tid_address, SYS_set_robust_list, SYS_sched_yield, SYS_sched_getaffinity, SYS_getcpu,
    SYS_prctl, SYS_personality, SYS_getrusage, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid,
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getgroups, SYS_getresuid, SYS_getresgid,
    SYS_rseq, SYS_setpgid,
    // The sandbox's own.
    SYS_landlock_create_ruleset, SYS_landlock_add_rule, SYS_landlock_restrict_self,
    // Signals that arrive.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer,
    // Time, and facts about the machine.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_uname, SYS_sysinfo, SYS_getrandom,
];

/// The older forms of those calls.
#[rustfmt::skip]
#[cfg(target_arch = "x86_64")]
const OLDER: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_renameat, SYS_link, SYS_getdents, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_getpgrp, SYS_getrlimit, SYS_time, SYS_alarm, SYS_pause,
];
/// `renameat` and `getrlimit`, which `libc` does not name for every C library.
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[38, 163];

/// Allows a call if its argument, counted from 0, is one of these values.
fn argument(place: u8, test: SeccompCmpOp, values: &[c_int]) -> Result<Vec<SeccompRule>> {
    let mut rules = Vec::new();
    for &value in values {
        let value = u64::from(value.cast_unsigned());
        let condition = SeccompCondition::new(place, SeccompCmpArgLen::Dword, test.clone(), value)?;
        rules.push(SeccompRule::new(vec![condition])?);
    }
    Ok(rules)
}

/// Before Linux 6.2, Landlock lets a file that is opened for reading be emptied.
fn opening(flags: u8) -> Result<Vec<SeccompRule>> {
    let mask = MaskedEq((O_ACCMODE | O_TRUNC) as u64);
    let modes = [
        O_RDONLY,
        O_WRONLY,
        O_RDWR,
        O_WRONLY | O_TRUNC,
        O_RDWR | O_TRUNC,
    ];
    argument(flags, mask, &modes)
}

/// A process may read its own limits, and change that of its stack.
fn own_limits() -> Result<Vec<SeccompRule>> {
    let is = |place, value| SeccompCondition::new(place, SeccompCmpArgLen::Qword, Eq, value);
    let reads = SeccompRule::new(vec![is(0, 0)?, is(2, 0)?])?;
    let sets_stack = SeccompRule::new(vec![is(0, 0)?, is(1, RLIMIT_STACK as _)?])?;
    Ok(vec![reads, sets_stack])
}

/// Binds the calling thread. Unless Landlock `keeps_signals_inside`, a program may signal only its
/// whole group, and `abort` then ends it with another signal than the usual one.
pub fn restrict(keeps_signals_inside: bool) -> Result<()> {
    let always = ALLOWED.iter().chain(OLDER);
    let mut calls: BTreeMap<_, _> = always.map(|&call| (call, Vec::new())).collect();
    let descriptors = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    let streams = [TCGETS, FIOCLEX, FIONCLEX, FIONBIO, FIONREAD].map(|it| it as c_int);
    calls.extend([
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)?),
        (SYS_openat, opening(2)?),
        (SYS_fcntl, argument(1, Eq, &descriptors)?),
        (SYS_ioctl, argument(1, Eq, &streams)?),
        (SYS_prlimit64, own_limits()?),
        (SYS_kill, argument(0, Eq, &[0])?),
        // Java and rustc make such a pair for themselves. It can lead nowhere else.
        (
            SYS_socketpair,
            argument(1, MaskedEq(0xf), &[SOCK_STREAM, SOCK_SEQPACKET])?,
        ),
    ]);
    if keeps_signals_inside {
        // The thread of ours that started the program is inside too.
        let ours = std::process::id().cast_signed();
        calls.insert(SYS_tgkill, argument(0, Ne, &[ours])?);
    }
    let filter = SeccompFilter::new(
        calls,
        SeccompAction::Errno(ENOSYS.cast_unsigned()),
        SeccompAction::Allow,
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
