//! Windows: a job object for each child, which takes in all that the child starts and is killed
//! with its last handle, even if banrye itself is.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use windows_sys::Win32::Foundation::{
    HANDLE, STATUS_ACCESS_VIOLATION, STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_STACK_OVERFLOW, WAIT_TIMEOUT,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject,
};

use super::Packages;
use crate::Crash;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library does not hand out a child's first thread, which `ResumeThread` needs.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// No DLLs to find at run time, and a stack of 256 MiB. Every thread reserves as much, so a 32-bit
/// program has no room for more.
pub(crate) const LINK_FLAGS: &[&str] = &["-static", "-Wl,--stack,268435456"];
pub(crate) const SANITISED_LINK_FLAGS: &[&str] = LINK_FLAGS;
pub(crate) const PYTHON_COMMANDS: &[&str] = &["python", "py", "python3", "pypy3"];
pub(crate) const UTF8_LOCALE: &str = "C.UTF-8";

pub(crate) fn install_command(packages: &Packages) -> String {
    super::install_with("winget install", packages.winget)
}

/// Children inherit this: a crash ends the program instead of opening a dialog.
pub(crate) fn prepare() {
    // SAFETY: the call takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// A runtime's own file fixes its main thread's stack, and may ask for as little as this.
pub(crate) fn main_stack_bytes() -> u64 {
    1 << 20
}

/// The extension is enough.
pub(crate) fn make_executable(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// Jobs die with banrye, so there is nothing to guard or to record.
pub(crate) struct Guardian;
pub(crate) struct Record;

impl Guardian {
    pub(crate) fn start(_folder: &Path, _owner: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub(crate) fn record(&self) -> io::Result<Record> {
        Ok(Record)
    }
}

impl Record {
    pub(crate) fn set(&self, _group: u32) {}
}

pub(crate) struct Tree {
    job: OwnedHandle,
    leader: OwnedHandle,
}

pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Tree)> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: the handle is checked before it is owned, and `limits` is live with its size given.
    let job = unsafe {
        let job = CreateJobObjectW(std::ptr::null(), std::ptr::null());
        if job.is_null() {
            return Err(io::Error::last_os_error());
        }
        let job = OwnedHandle::from_raw_handle(job);
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // Without these limits, a program would outlive a banrye that is killed.
        if SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size)
            == 0
        {
            return Err(io::Error::last_os_error());
        }
        job
    };
    // In a group of its own the child does not get the console's Ctrl-C, which banrye handles.
    // It is held until it is in the job, so that nothing which it starts is outside.
    let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
    match enlist(&child, job) {
        Ok(tree) => Ok((child, tree)),
        Err(error) => child.kill().and(Err(error)),
    }
}

fn enlist(child: &Child, job: OwnedHandle) -> io::Result<Tree> {
    let leader = child.as_handle().try_clone_to_owned()?;
    // SAFETY: both handles are live.
    if unsafe { AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle()) } == 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is live, and has all rights to the process.
    match unsafe { NtResumeProcess(leader.as_raw_handle()) } {
        0.. => Ok(Tree { job, leader }),
        status => Err(io::Error::other(format!("NtResumeProcess gave {status:#x}"))),
    }
}

impl Tree {
    pub(crate) fn has_exited(&self, within: Duration) -> bool {
        // SAFETY: the handle is live.
        unsafe {
            WaitForSingleObject(self.leader.as_raw_handle(), within.as_millis() as u32)
                != WAIT_TIMEOUT
        }
    }

    /// What the whole job has used; zero if it cannot be told.
    pub(crate) fn processor_time(&self) -> Duration {
        let mut job = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the handle and the structure are live, with its size given.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut job).cast(),
                size_of_val(&job) as u32,
                std::ptr::null_mut(),
            )
        };
        Duration::from_nanos(100 * (job.TotalUserTime + job.TotalKernelTime) as u64)
    }

    /// Windows tells this only in a list of all the machine's threads.
    pub(crate) fn is_asleep(&self) -> Option<bool> {
        None
    }

    /// The leader's peak working set; for the whole tree, plus what the rest of the job has
    /// committed.
    pub(crate) fn memory(&self, whole_tree: bool) -> u64 {
        let mut leader = PROCESS_MEMORY_COUNTERS::default();
        let mut job = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // SAFETY: the handles and both structures are live, with their sizes given. A failed call
        // leaves zeros.
        unsafe {
            K32GetProcessMemoryInfo(
                self.leader.as_raw_handle(),
                &raw mut leader,
                size_of_val(&leader) as u32,
            );
            if whole_tree {
                let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&job) as u32);
                QueryInformationJobObject(
                    self.job.as_raw_handle(),
                    class,
                    (&raw mut job).cast(),
                    size,
                    std::ptr::null_mut(),
                );
            }
        }
        (leader.PeakWorkingSetSize + job.PeakJobMemoryUsed.saturating_sub(leader.PeakPagefileUsage))
            as u64
    }

    /// Gives how the leader ended, and its peak memory in bytes.
    pub(crate) fn kill_and_reap(&self, child: &mut Child) -> io::Result<(Option<Crash>, u64)> {
        let peak = self.memory(false);
        // SAFETY: the handle is live.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // This fails when the job has already done it.
        let _ = child.kill();
        let crash = match child.wait()?.code() {
            None | Some(0) => None,
            Some(STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW) => Some(Crash::BadAccess),
            Some(STATUS_INTEGER_DIVIDE_BY_ZERO) => Some(Crash::Arithmetic),
            // SIGILL, as a trap gives elsewhere.
            Some(STATUS_ILLEGAL_INSTRUCTION) => Some(Crash::Signal(4)),
            Some(code) => Some(Crash::ExitCode(code)),
        };
        Ok((crash, peak))
    }
}

/// Nothing can leave a job.
pub(crate) fn kill_strays(_folder: &Path, _spared: Option<u32>) {}
