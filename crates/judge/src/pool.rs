//! Does jobs in parallel, and answers as if it had done them in order.

use banrye_runner::Mode;
use parking_lot::Mutex;

use crate::{Error, Executor, Subject};

pub(crate) struct Pool<'a> {
    executors: Vec<Box<dyn Executor + 'a>>,
    pub(crate) is_warm: bool,
}

/// What a result means for the jobs after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    Continue,
    /// No more are started.
    Pause,
    /// No more are started, and those that ran ahead are undone.
    Stop,
}

/// The results in order, and the jobs that ran ahead of a stop.
pub(crate) type Done<J, R> = (Vec<(J, R)>, Vec<J>);

impl<'a> Pool<'a> {
    pub(crate) fn new(subject: &'a dyn Subject, mode: Mode, jobs: usize) -> Result<Self, Error> {
        let executors: Vec<_> =
            (0..jobs.max(1)).map(|_| subject.open(mode)).collect::<Result<_, _>>()?;
        Ok(Self { is_warm: mode == Mode::Warm && executors[0].is_warm(), executors })
    }

    /// Of the sanitised build, if there is one.
    pub(crate) fn sanitised(subject: &'a dyn Subject, jobs: usize) -> Result<Option<Self>, Error> {
        let executors: Option<_> =
            (0..jobs.max(1)).map(|_| subject.open_sanitised()).collect::<Result<_, _>>()?;
        Ok(executors.map(|executors| Self { executors, is_warm: false }))
    }

    /// An executor for a job that is done alone.
    pub(crate) fn first(&mut self) -> &mut (dyn Executor + 'a) {
        self.executors[0].as_mut()
    }

    /// Does `work` on jobs until there are none, or until a result's `flow` says so.
    pub(crate) fn run<J: Send, R: Send>(
        &mut self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(&mut dyn Executor, &J) -> Result<R, Error> + Sync,
        flow: impl Fn(&R) -> Flow + Sync,
    ) -> Result<Done<J, R>, Error> {
        let queue = Mutex::new(Some(jobs.enumerate()));
        let queue = || queue.lock();
        let next = || queue().as_mut()?.next();
        let serve = |executor: &mut dyn Executor| {
            let mut done = Vec::new();
            while let Some((index, job)) = next() {
                let result = work(executor, &job);
                if !result.as_ref().is_ok_and(|result| flow(result) == Flow::Continue) {
                    *queue() = None;
                }
                done.push((index, job, result));
            }
            done
        };
        let done = in_parallel(self.executors.iter_mut(), |executor| serve(executor.as_mut()));
        let mut done = Vec::from_iter(done.into_iter().flatten());
        done.sort_by_key(|&(index, ..)| index);

        let (mut results, mut rest) = (Vec::new(), done.into_iter());
        for (_, job, result) in rest.by_ref() {
            results.push((job, result?));
            if results.last().is_some_and(|(_, result)| flow(result) == Flow::Stop) {
                break;
            }
        }
        Ok((results, rest.map(|(_, job, _)| job).collect()))
    }
}

/// Does `work` on each item in a thread of its own.
pub(crate) fn in_parallel<T: Send, R: Send>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(items.map(|item| scope.spawn(|| work(item))));
        let results = threads.into_iter().map(|thread| thread.join());
        results
            .map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}
