//! The judge's only source of time, so that a test can script it.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Tells the time.
pub trait Clock: Sync {
    /// The time since some fixed moment. It never falls.
    fn now(&self) -> Duration;
}

pub(crate) struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    clock: &'a dyn Clock,
    end: Duration,
}

impl<'a> Deadline<'a> {
    pub(crate) fn after(time: Duration, clock: &'a dyn Clock) -> Self {
        Self { clock, end: clock.now() + time }
    }

    /// When this share of the time that is left will have gone.
    pub(crate) fn part(self, share: f64) -> Self {
        Self::after(self.end.saturating_sub(self.clock.now()).mul_f64(share), self.clock)
    }

    /// This deadline, put off by the time that `work` takes.
    pub(crate) fn paused_for<T>(self, work: impl FnOnce() -> T) -> Self {
        let start = self.clock.now();
        work();
        Self { end: self.end + (self.clock.now() - start), ..self }
    }

    pub(crate) fn has_passed(self) -> bool {
        self.clock.now() >= self.end
    }
}
