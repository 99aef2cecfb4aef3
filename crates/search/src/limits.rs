//! Budgets for a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::Stop;

/// When a search must give up. The default is never.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub(crate) states: Option<usize>,
    pub(crate) depth: Option<usize>,
    deadline: Option<Instant>,
    cancel: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// Keeps at most this many states. The start is always kept.
    ///
    /// ```
    /// # use banrye_search::{Limits, Search, Stop};
    /// let mut search = Search::hashed(|&n: &u64| n).with_limits(Limits::default().max_states(10));
    /// let outcome = search.explore(0, |&n, next| next.push((), n + 1));
    /// assert_eq!((outcome.stop, outcome.stats.states), (Stop::StateLimit, 10));
    /// ```
    #[must_use]
    pub fn max_states(mut self, states: usize) -> Self {
        self.states = Some(states.max(1));
        self
    }

    /// Looks no further than this many actions from the start.
    ///
    /// ```
    /// # use banrye_search::{Limits, Search, Stop};
    /// let mut search = Search::hashed(|&n: &u64| n).with_limits(Limits::default().max_depth(3));
    /// let outcome = search.explore(0, |&n, next| next.push((), n + 1));
    /// assert_eq!((outcome.stop, outcome.stats.states), (Stop::DepthLimit, 4));
    /// ```
    #[must_use]
    pub fn max_depth(mut self, depth: usize) -> Self {
        self.depth = Some(depth);
        self
    }

    /// Stops at this moment. The clock is read at least once per 64 expansions.
    ///
    /// ```
    /// # use banrye_search::{Limits, Search, Stop};
    /// let limits = Limits::default().deadline(std::time::Instant::now());
    /// let mut search = Search::hashed(|&n: &u64| n).with_limits(limits);
    /// assert_eq!(search.explore(0, |&n, next| next.push((), n + 1)).stop, Stop::TimeLimit);
    /// ```
    #[must_use]
    pub fn deadline(mut self, deadline: Instant) -> Self {
        self.deadline = Some(deadline);
        self
    }

    /// Stops once any thread sets the flag. It is read as often as the clock.
    ///
    /// ```
    /// # use banrye_search::{Limits, Search, Stop};
    /// # use std::sync::{Arc, atomic::AtomicBool};
    /// let limits = Limits::default().cancel_on(Arc::new(AtomicBool::new(true)));
    /// let mut search = Search::hashed(|&n: &u64| n).with_limits(limits);
    /// assert_eq!(search.explore(0, |&n, next| next.push((), n + 1)).stop, Stop::Cancelled);
    /// ```
    #[must_use]
    pub fn cancel_on(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancel = Some(flag);
        self
    }

    #[inline]
    pub(crate) fn interruption(&self) -> Option<Stop> {
        if self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Some(Stop::Cancelled);
        }
        self.deadline.filter(|&at| Instant::now() >= at).map(|_| Stop::TimeLimit)
    }
}
