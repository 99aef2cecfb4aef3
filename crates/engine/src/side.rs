//! Work on copies of a program, which can be stopped without stopping the check.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use banrye_core::{Error, Result};
use banrye_runner::Setup;

const WATCH_PERIOD: Duration = Duration::from_millis(20);

/// Gives `work` the setup with an interrupt of its own. That is set with the user's, and at `end`.
///
/// # Errors
///
/// If the user interrupts it.
pub(crate) fn with_own_interrupt<T>(
    setup: &Setup,
    end: Option<Instant>,
    work: impl FnOnce(&Setup) -> T,
) -> Result<T> {
    let own = Setup { interrupt: Arc::default(), ..setup.clone() };
    let done = std::thread::scope(|scope| {
        let watcher = scope.spawn(|| {
            let is_over = || [&own, setup].iter().any(|it| it.interrupt.load(Relaxed));
            while !is_over() && end.is_none_or(|end| Instant::now() < end) {
                std::thread::park_timeout(WATCH_PERIOD);
            }
            own.interrupt.store(true, Relaxed);
        });
        let done = {
            let _stop = StopOnDrop(&own.interrupt);
            work(&own)
        };
        watcher.thread().unpark();
        done
    });
    if setup.interrupt.load(Relaxed) { Err(Error::Interrupted) } else { Ok(done) }
}

/// Sets an interrupt however the work ends.
pub(crate) struct StopOnDrop<'a>(pub(crate) &'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
