//! A user's program in the service of the judge.

use std::time::Duration;

use banrye_repair::Exact;
use banrye_runner::{End, Fault, FaultKind, Mode, Program, Run, Worker};
use parking_lot::Mutex;

use crate::{Blame, Error, Role, Trouble};

/// A right program, a generator, a validator or a checker, which any thread may run.
pub struct Helper<'a> {
    role: Role,
    pub(super) name: String,
    program: &'a Program,
    /// Its build that stops at an overflow, if it is Java.
    pub exact: Option<&'a Exact>,
    /// Its time limit.
    pub(super) time: Duration,
    idle: Mutex<Vec<Worker<'a>>>,
}

impl<'a> Helper<'a> {
    /// `name` is what an error calls it, and `time` is the limit of one run.
    pub fn new(role: Role, name: &str, program: &'a Program, time: Duration) -> Self {
        Self { role, name: name.to_owned(), program, exact: None, time, idle: Mutex::default() }
    }

    /// Lends a worker to `job`. Warm ones are kept for the next.
    pub(super) fn with_worker(
        &self,
        mode: Mode,
        job: impl FnOnce(&mut Worker) -> Result<Run, banrye_runner::Error>,
    ) -> Result<Run, Error> {
        let idle = || self.idle.lock();
        let kept = if mode == Mode::Warm { idle().pop() } else { None };
        let mut worker = kept.map_or_else(|| self.program.worker(mode), Ok)?;
        let run = job(&mut worker)?;
        idle().extend((mode == Mode::Warm).then_some(worker));
        Ok(run)
    }

    /// What it prints with `seed` as its argument, as a generator is run.
    ///
    /// # Errors
    ///
    /// If it crashes, meets a limit, or prints nothing.
    pub fn output(&self, seed: u64) -> Result<String, Error> {
        let seed = seed.to_string();
        let run =
            self.with_worker(Mode::Warm, |worker| worker.run_with(&[&seed], &[], "", self.time))?;
        if run.end == End::Finished && !run.answer.trim().is_empty() {
            return Ok(run.answer);
        }
        Err(Error::Helper(self.blame(Trouble::Failed, &seed, run)))
    }

    /// What stops a checked build of it on an input to which it answers `expected`.
    pub(super) fn fault_on(&self, input: &str, expected: &str) -> Result<Option<Fault>, Error> {
        let worker = match self.exact.and_then(Exact::program) {
            Some(exact) => Some(exact.worker(Mode::Fresh)?),
            None => self.program.sanitised_worker()?,
        };
        let Some(mut worker) = worker else { return Ok(None) };
        worker.expect(expected);
        // A checked frame is larger, so a stack that runs out says nothing of the plain build.
        let is_real = |fault: &Fault| match fault.kind {
            FaultKind::Recursion => false,
            kind => fault.sanitiser || kind == FaultKind::Overflow,
        };
        Ok(worker.run(input, self.time)?.fault.filter(is_real))
    }

    pub(super) fn blame(&self, trouble: Trouble, input: &str, run: Run) -> Box<Blame> {
        let (role, name, input) = (self.role, self.name.clone(), input.to_owned());
        Box::new(Blame { role, name, trouble, input, run })
    }
}
