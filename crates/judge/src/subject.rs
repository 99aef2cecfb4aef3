//! The program under test, as far as the judge needs to know it.

use std::time::Duration;

use banrye_repair::Probes;
use banrye_runner::{Error, Mode, Program, Run, Worker};

/// A program that can be run many times, in parallel.
pub trait Subject: Sync {
    /// Opens a way to run it that is independent of all others.
    fn open(&self, mode: Mode) -> Result<Box<dyn Executor + '_>, Error>;

    /// Opens a way to run it that reports undefined behaviour, if there is one.
    fn open_sanitised(&self) -> Result<Option<Box<dyn Executor + '_>>, Error> {
        Ok(None)
    }

    /// A copy of it that tells which branches a run takes, if there is one.
    fn probed(&self) -> Option<&Probes> {
        None
    }
}

/// Runs a program on one input after another.
pub trait Executor: Send {
    /// Runs it for at most `time`.
    fn run(&mut self, input: &str, time: Duration) -> Result<Run, Error>;

    /// Hears the right answer to the next input. An array that C returns has no length of its own.
    fn expect(&mut self, _answer: &str) {}

    /// Whether one opened as [`Mode::Warm`] does share a process between its runs.
    fn is_warm(&self) -> bool {
        true
    }
}

impl Subject for Program {
    fn open(&self, mode: Mode) -> Result<Box<dyn Executor + '_>, Error> {
        Ok(Box::new(self.worker(mode)?))
    }

    fn open_sanitised(&self) -> Result<Option<Box<dyn Executor + '_>>, Error> {
        Ok(self.sanitised_worker()?.map(|worker| Box::new(worker) as _))
    }
}

impl Executor for Worker<'_> {
    fn run(&mut self, input: &str, time: Duration) -> Result<Run, Error> {
        Worker::run(self, input, time)
    }

    fn expect(&mut self, answer: &str) {
        Worker::expect(self, answer);
    }

    fn is_warm(&self) -> bool {
        Worker::is_warm(self)
    }
}
