//! macOS: `libproc` for memory.

use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::Pid;

use super::unix;
pub(crate) use super::unix::{PYTHON_COMMANDS, prepare};
use crate::Crash;
use crate::tool::Packages;

/// macOS has no static C library.
pub(crate) const LINK_FLAGS: &[&str] = &[];
pub(crate) const UTF8_LOCALE: &str = "en_US.UTF-8";

pub(crate) fn install_command(packages: &Packages) -> String {
    format!("brew install {}", packages.brew)
}

pub(crate) struct Tree(Pid);

pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Tree)> {
    unix::spawn_group(command).map(|(child, leader)| (child, Tree(leader)))
}

impl Tree {
    pub(crate) fn has_exited(&self, within: Duration) -> bool {
        unix::exits_within(self.0, within)
    }

    /// Resident bytes of the leader, or of its whole group.
    pub(crate) fn memory(&self, whole_tree: bool) -> u64 {
        let leader = self.0.as_raw_pid();
        if !whole_tree {
            return resident_bytes(leader);
        }
        let mut pids = [0i32; 256];
        // SAFETY: the buffer is live, and its size in bytes is given.
        unsafe {
            libc::proc_listpgrppids(leader, pids.as_mut_ptr().cast(), size_of_val(&pids) as i32)
        };
        pids.into_iter().filter(|&pid| pid > 0).map(resident_bytes).sum()
    }

    /// Gives how the leader ended, and its peak memory in bytes or 0.
    pub(crate) fn kill_and_reap(&self, _child: &mut Child) -> io::Result<(Option<Crash>, u64)> {
        unix::kill_and_reap(self.0)
    }
}

fn resident_bytes(pid: i32) -> u64 {
    // SAFETY: all-zero bytes are a valid `proc_taskinfo`; the call writes at most the size given,
    // and leaves the zeros if the process is gone.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        libc::proc_pidinfo(
            pid,
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut task).cast(),
            size_of_val(&task) as i32,
        );
        task.pti_resident_size
    }
}

/// A process that leaves its group is beyond reach here.
pub(crate) fn kill_strays(_folder: &Path, _spared: Option<u32>) {}
