//! A child process and all that it starts, watched until it ends and killed when dropped.
//!
//! Memory is measured, not capped: Java and Node reserve far more address space than they use, and
//! do not start under a cap. Output goes to files, so a flood of it costs this process nothing.

use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::stopwatch::Stopwatch;
use crate::{Crash, End, Error, access, os};

/// How often the limits are looked at.
const TICK: Duration = Duration::from_millis(5);
/// Adding up a whole tree's memory is slower, and done on every so many ticks.
const TICKS_PER_CENSUS: u32 = 10;

pub(crate) struct Limits<'a> {
    /// The most [busy](crate::Run::busy) time.
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    /// Files that the process writes, and the most bytes that each may hold.
    pub(crate) files: &'a [(PathBuf, u64)],
    pub(crate) interrupt: &'a AtomicBool,
}

impl Limits<'_> {
    fn output_is_over(&self) -> bool {
        self.files.iter().any(|(path, most)| path.metadata().is_ok_and(|file| file.len() > *most))
    }

    /// However busy the machine is, a run ends after this long on the clock.
    fn backstop(&self) -> Duration {
        self.time.saturating_mul(20).saturating_add(Duration::from_secs(5))
    }
}

/// How a run ended, and how long it took.
pub(crate) struct Ended {
    pub(crate) end: End,
    pub(crate) elapsed: Duration,
    pub(crate) busy: Duration,
}

/// Starts one process at a time, marked and recorded so that none is lost.
pub(crate) struct Launcher {
    pub(crate) environment: Vec<(&'static str, PathBuf)>,
    pub(crate) record: Arc<os::Record>,
    pub(crate) sandbox: Option<os::Sandbox>,
}

impl Launcher {
    pub(crate) fn start(&self, mut command: Command) -> io::Result<Process> {
        command.envs(self.environment.iter().map(|(name, value)| (name, value)));
        let stopwatch = Stopwatch::start(Duration::ZERO);
        let (child, tree) = match &self.sandbox {
            Some(sandbox) => sandbox.spawn(access::with_needed_variables(command)),
            None => os::spawn(&mut command),
        }?;
        self.record.set(child.id());
        Ok(Process { child, tree, stopwatch, record: Some(Arc::clone(&self.record)) })
    }
}

pub(crate) struct Process {
    pub(crate) child: Child,
    tree: os::Tree,
    stopwatch: Stopwatch,
    /// Gone once the process is reaped.
    record: Option<Arc<os::Record>>,
}

impl Process {
    pub(crate) fn restart_clock(&mut self) {
        self.stopwatch = Stopwatch::start(self.tree.processor_time());
    }

    /// Calls `wait` with a short time-out until it gives something, or a limit is passed.
    pub(crate) fn watch<T>(
        &mut self,
        limits: &Limits,
        mut wait: impl FnMut(&os::Tree, Duration) -> Option<T>,
    ) -> Result<Result<T, End>, Error> {
        for tick in 1u32.. {
            if limits.interrupt.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            }
            let awaited = wait(&self.tree, TICK);
            self.stopwatch.look(&self.tree, awaited.is_some());
            if limits.output_is_over() {
                return Ok(Err(End::OutputLimit));
            } else if self.stopwatch.busy() > limits.time {
                break;
            } else if let Some(awaited) = awaited {
                return Ok(Ok(awaited));
            } else if self.tree.memory(tick.is_multiple_of(TICKS_PER_CENSUS)) > limits.memory {
                return Ok(Err(End::MemoryLimit));
            } else if self.stopwatch.elapsed() > limits.backstop() {
                break;
            }
        }
        Ok(Err(End::TimeLimit))
    }

    /// With the times at the last look.
    pub(crate) fn ended(&self, end: End) -> Ended {
        Ended { end, elapsed: self.stopwatch.elapsed(), busy: self.stopwatch.busy() }
    }

    /// Waits for the process to end, within the limits.
    pub(crate) fn finish(mut self, limits: &Limits) -> Result<Ended, Error> {
        if let Err(end) = self.watch(limits, |tree, time| tree.has_exited(time).then_some(()))? {
            return Ok(self.ended(end));
        }
        let (crash, peak_memory) = self.kill_and_reap()?;
        let end = crash.map_or(End::Finished, End::Crashed);
        Ok(self.ended(if peak_memory > limits.memory { End::MemoryLimit } else { end }))
    }

    fn kill_and_reap(&mut self) -> io::Result<(Option<Crash>, u64)> {
        let Some(record) = self.record.take() else { return Ok((None, 0)) };
        let reaped = self.tree.kill_and_reap(&mut self.child);
        record.set(0);
        reaped
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Nothing more can be done for a process that cannot be killed.
        let _ = self.kill_and_reap();
    }
}
