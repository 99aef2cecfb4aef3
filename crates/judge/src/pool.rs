//! Runs inputs in parallel, and answers as if it had run them in order.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use banrye_problems::{Input, Submission};
use banrye_runner::{Error, Mode};

use crate::observation::Observation;
use crate::{Executor, Subject};

pub(crate) struct Pool<'a> {
    submission: Submission,
    executors: Vec<Box<dyn Executor + 'a>>,
    fresh: Box<dyn Executor + 'a>,
    pub(crate) mode: Mode,
}

impl<'a> Pool<'a> {
    pub(crate) fn new(
        subject: &'a dyn Subject,
        submission: Submission,
        mode: Mode,
        jobs: usize,
    ) -> Result<Self, Error> {
        let executors = (0..jobs.max(1)).map(|_| subject.open(mode)).collect::<Result<_, _>>()?;
        Ok(Self { submission, executors, fresh: subject.open(Mode::Fresh)?, mode })
    }

    /// Runs one input alone, in a new process.
    pub(crate) fn run_fresh(
        &mut self,
        input: &Input,
        time: Duration,
    ) -> Result<Observation, Error> {
        observe(self.fresh.as_mut(), self.submission, input, time)
    }

    /// Observes the inputs up to the first that `stops`, or as many as start before the deadline.
    /// Whatever ran ahead of that is forgotten.
    pub(crate) fn run(
        &mut self,
        inputs: &[Input],
        time: Duration,
        deadline: Option<Instant>,
        stops: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Vec<Observation>, Error> {
        let (next, end, submission) =
            (AtomicUsize::new(0), AtomicUsize::new(inputs.len()), self.submission);
        let work = |executor: &mut dyn Executor| {
            let mut done = Vec::new();
            while deadline.is_none_or(|deadline| Instant::now() < deadline) {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) {
                    break;
                }
                let observed = observe(executor, submission, &inputs[index], time);
                if observed.as_ref().map_or(true, &stops) {
                    end.fetch_min(index + 1, Relaxed);
                }
                done.push((index, observed));
            }
            done
        };
        let mut done: Vec<_> = std::thread::scope(|scope| {
            let busy = self.executors.iter_mut().take(inputs.len());
            let threads: Vec<_> =
                busy.map(|executor| scope.spawn(|| work(executor.as_mut()))).collect();
            threads
                .into_iter()
                .flat_map(|thread| {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        done.sort_by_key(|&(index, _)| index);
        done.into_iter().take(end.into_inner()).map(|(_, observed)| observed).collect()
    }
}

fn observe(
    executor: &mut dyn Executor,
    submission: Submission,
    input: &Input,
    time: Duration,
) -> Result<Observation, Error> {
    let text = if submission == Submission::Program { input.text() } else { input.arguments() };
    Ok(Observation::judge(input.clone(), executor.run(&text, time)?))
}
