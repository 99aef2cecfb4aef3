//! What Linux and macOS share: a process group for each child.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process,
    kill_process_group, setrlimit, waitid,
};

use crate::Crash;

pub(crate) const PYTHON_COMMANDS: &[&str] = &["python3", "python"];
const STACK_BYTES: u64 = 60 << 20;

/// Sets the limits that children inherit: a judge's deep stack, and no core dumps. Setting them in
/// each child would cost a `fork` for every case.
pub(crate) fn prepare() {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let maximum = getrlimit(resource).maximum;
        // If the system refuses, programs run with its own limits.
        let _ = setrlimit(
            resource,
            Rlimit { current: Some(wanted.min(maximum.unwrap_or(u64::MAX))), maximum },
        );
    }
}

pub(super) fn spawn_group(command: &mut Command) -> io::Result<(Child, Pid)> {
    let child = command.process_group(0).spawn()?;
    let leader = Pid::from_child(&child);
    Ok((child, leader))
}

/// Leaves the process unreaped, so that its id cannot pass to another before the group is killed.
pub(super) fn has_exited(pid: Pid) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(waitid(WaitId::Pid(pid), options), Ok(None))
}

/// Polls with growing pauses, for systems that cannot wait for a process with a time-out.
pub(super) fn exits_within(pid: Pid, time: std::time::Duration) -> bool {
    [32, 16, 8, 4, 2].into_iter().any(|share| {
        std::thread::sleep(time / share);
        has_exited(pid)
    })
}

/// Gives how the leader ended, and its peak memory in the system's unit or 0 if that is unknown.
pub(super) fn kill_and_reap(leader: Pid) -> io::Result<(Option<Crash>, u64)> {
    // Either may fail, when nothing is left to kill. The leader may have left its group.
    let _ = kill_process_group(leader, Signal::KILL);
    let _ = kill_process(leader, Signal::KILL);
    let mut status = 0;
    // SAFETY: all-zero bytes are a valid `rusage`.
    let (mut usage, mut own): (libc::rusage, libc::rusage) = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals of the right type.
    while unsafe { libc::wait4(leader.as_raw_pid(), &raw mut status, 0, &raw mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    // SAFETY: the pointer is to a live local of the right type.
    unsafe { libc::getrusage(libc::RUSAGE_SELF, &raw mut own) };
    // A child's figure starts from its parent's, so it says something only if it is higher.
    let peak = if usage.ru_maxrss > own.ru_maxrss { usage.ru_maxrss as u64 } else { 0 };

    let status = ExitStatus::from_raw(status);
    let crash = match status.signal() {
        Some(libc::SIGSEGV | libc::SIGBUS) => Some(Crash::BadAccess),
        Some(libc::SIGFPE) => Some(Crash::Arithmetic),
        Some(signal) => Some(Crash::Signal(signal)),
        None => status.code().filter(|&code| code != 0).map(Crash::ExitCode),
    };
    Ok((crash, peak))
}
