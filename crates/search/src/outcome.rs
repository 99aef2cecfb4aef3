//! What a search gives back.

/// The result of a search, with the reason that it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<T> {
    /// What the search was looking for.
    pub found: T,
    /// Why it ended.
    pub stop: Stop,
    /// How much work it did.
    pub stats: Stats,
}

impl<T> Outcome<T> {
    pub(crate) fn with<U>(self, found: U) -> Outcome<U> {
        Outcome { found, stop: self.stop, stats: self.stats }
    }
}

/// A state and its distance from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found<S> {
    /// The state.
    pub state: S,
    /// The fewest actions that reach it.
    pub depth: usize,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// It reached a goal.
    Found,
    /// It saw every reachable state.
    Exhausted,
    /// There were more states than it may keep.
    StateLimit,
    /// It reached the greatest depth allowed.
    DepthLimit,
    /// The deadline passed.
    TimeLimit,
    /// The cancel flag was set.
    Cancelled,
}

/// Counts of the work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Distinct states kept, with the start.
    pub states: usize,
    /// States whose successors were generated.
    pub expanded: usize,
    /// Successors dropped because their key had been seen.
    pub duplicates: usize,
    /// States in the largest layer.
    pub widest_frontier: usize,
}
