//! The program under test, as far as the judge needs to know it.

use std::time::Duration;

use banrye_runner::{Error, Mode, Program, Run, Worker};

/// A program that can be run many times, in parallel.
pub trait Subject: Sync {
    /// Opens a way to run it that is independent of all others.
    fn open(&self, mode: Mode) -> Result<Box<dyn Executor + '_>, Error>;
}

/// Runs a program on one input after another.
pub trait Executor: Send {
    /// Runs it for at most `time`.
    fn run(&mut self, input: &str, time: Duration) -> Result<Run, Error>;
}

impl Subject for Program {
    fn open(&self, mode: Mode) -> Result<Box<dyn Executor + '_>, Error> {
        Ok(Box::new(self.worker(mode)?))
    }
}

impl Executor for Worker<'_> {
    fn run(&mut self, input: &str, time: Duration) -> Result<Run, Error> {
        Worker::run(self, input, time)
    }
}
