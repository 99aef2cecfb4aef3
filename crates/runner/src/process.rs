//! A child process and all that it starts, watched until it ends and killed when dropped.
//!
//! Memory is measured, not capped: Java and Node reserve far more address space than they use, and
//! do not start under a cap. Output goes to files, so a flood of it costs this process nothing.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::{End, Error, os};

/// How often the limits are looked at.
const TICK: Duration = Duration::from_millis(5);
/// Adding up a whole tree's memory is slower, and done on every so many ticks.
const TICKS_PER_CENSUS: u32 = 10;
/// A variable that every descendant inherits, by which strays are found.
pub(crate) const MARKER: &str = "BANRYE_RUN";

pub(crate) struct Limits<'a> {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    /// Files that the process writes, and the most bytes that each may hold.
    pub(crate) files: &'a [(PathBuf, u64)],
    pub(crate) interrupt: &'a AtomicBool,
}

impl Limits<'_> {
    pub(crate) fn output_is_over(&self) -> bool {
        self.files.iter().any(|(path, most)| path.metadata().is_ok_and(|file| file.len() > *most))
    }
}

pub(crate) struct Process {
    pub(crate) child: Child,
    tree: os::Tree,
    reaped: bool,
}

impl Process {
    /// `folder` takes the process's own temporary files, and marks its descendants.
    pub(crate) fn start(mut command: Command, folder: &Path) -> Result<Self, Error> {
        command.envs([MARKER, "TMPDIR"].map(|name| (name, folder)));
        let (child, tree) = os::spawn(&mut command)?;
        Ok(Self { child, tree, reaped: false })
    }

    /// Calls `wait` with a short time-out until it gives something, or a limit is passed.
    pub(crate) fn watch<T>(
        &self,
        limits: &Limits,
        mut wait: impl FnMut(Duration) -> Option<T>,
    ) -> Result<Result<T, End>, Error> {
        let start = Instant::now();
        for tick in 1u32.. {
            if limits.interrupt.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            }
            let awaited = wait(TICK);
            if limits.output_is_over() {
                return Ok(Err(End::OutputLimit));
            } else if start.elapsed() > limits.time {
                break;
            } else if let Some(awaited) = awaited {
                return Ok(Ok(awaited));
            } else if self.tree.memory(tick.is_multiple_of(TICKS_PER_CENSUS)) > limits.memory {
                return Ok(Err(End::MemoryLimit));
            }
        }
        Ok(Err(End::TimeLimit))
    }

    /// Waits for the process to end, within the limits.
    pub(crate) fn finish(mut self, limits: &Limits) -> Result<End, Error> {
        if let Err(end) = self.watch(limits, |time| self.tree.has_exited(time).then_some(()))? {
            return Ok(end);
        }
        self.reaped = true;
        let (crash, peak_memory) = self.tree.kill_and_reap(&mut self.child)?;
        Ok(if peak_memory > limits.memory {
            End::MemoryLimit
        } else {
            crash.map_or(End::Finished, End::Crashed)
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.reaped {
            // Nothing more can be done for a process that cannot be killed.
            let _ = self.tree.kill_and_reap(&mut self.child);
        }
    }
}
