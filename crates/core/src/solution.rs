//! How to solve, and what comes back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use banrye_search::{Limits, Stop};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::Input;

/// Solves inputs of the problem's own, legal or far larger.
pub trait Solver: Send + Sync {
    /// The answer, and how far it can be trusted.
    fn solve(&self, input: &Input, options: &Options) -> Solution;

    /// Solves it and hands `each` the rows of the witness as they come, keeping none. `None` for a
    /// problem whose witness is never much larger than its input.
    fn solve_by_rows(
        &self,
        input: &Input,
        options: &Options,
        each: &mut dyn FnMut(&[u32]),
    ) -> Option<Solution>;
}

/// Which solver to use. Both are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// For inputs far past the contest's sizes.
    #[default]
    Fast,
    /// Plain breadth-first search.
    Bfs,
}

/// Settings for one solve. Start from the default and set fields.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The solver.
    pub method: Method,
    /// When to give up.
    pub deadline: Option<Instant>,
    /// The most states that a search may keep; by default, what fits in about 1 GiB.
    pub max_states: Option<usize>,
    /// Whether to keep the [`Witness`].
    pub witness: bool,
    /// Once any thread sets it, the solver gives up.
    pub cancel: Option<Arc<AtomicBool>>,
}

impl Options {
    /// The most states to keep, if each takes this many bytes.
    pub fn state_limit(&self, bytes_per_state: usize) -> usize {
        self.max_states.unwrap_or((1 << 30) / bytes_per_state)
    }

    /// These options as the limits of a search.
    pub fn limits(&self, bytes_per_state: usize) -> Limits {
        let limits = Limits::default().max_states(self.state_limit(bytes_per_state));
        let limits = self.deadline.into_iter().fold(limits, Limits::deadline);
        self.cancel.iter().cloned().fold(limits, Limits::cancel_on)
    }

    /// Whether a solver may go on.
    ///
    /// # Errors
    ///
    /// If it is cancelled or past its deadline.
    pub fn check_time(&self) -> Result<(), Cutoff> {
        if self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(Cutoff::Cancelled);
        }
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Cutoff::Time),
            _ => Ok(()),
        }
    }
}

/// The limit that came before the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutoff {
    /// [`Options::deadline`].
    Time,
    /// [`Options::max_states`].
    States,
    /// [`Options::cancel`].
    Cancelled,
}

impl Cutoff {
    /// Why a search that ended like this proved nothing, if it did not.
    pub fn of(stop: Stop) -> Option<Self> {
        match stop {
            Stop::Found | Stop::Exhausted => None,
            Stop::TimeLimit => Some(Self::Time),
            Stop::Cancelled => Some(Self::Cancelled),
            _ => Some(Self::States),
        }
    }
}

/// An answer, and how far it can be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The answer; a lower bound if there is a `cutoff`.
    pub answer: u64,
    /// Why the answer is not proven, if it is not.
    pub cutoff: Option<Cutoff>,
    /// A number that the true answer does not exceed, for problems that maximise.
    pub upper_bound: Option<u64>,
    /// How the answer is reached, if that was asked for.
    pub witness: Option<Witness>,
}

impl Solution {
    /// A proven answer.
    pub fn proven(answer: u64) -> Self {
        Self { answer, cutoff: None, upper_bound: None, witness: None }
    }
}

/// The moves behind an answer, as a flat table, since there may be a hundred million.
/// It serialises as a list of objects, or of numbers if there are no `columns`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    /// What the list is called.
    pub name: &'static str,
    /// The keys of each move.
    pub columns: &'static [&'static str],
    /// The values, move by move.
    pub values: Vec<u32>,
}

impl Witness {
    /// A table of `values`, with one of each of the `columns` in a row.
    pub fn new(name: &'static str, columns: &'static [&'static str], values: Vec<u32>) -> Self {
        Self { name, columns, values }
    }

    /// One move, as the object that it serialises to.
    pub fn row<'a>(&'a self, values: &'a [u32]) -> impl Serialize + 'a {
        Row(self.columns, values)
    }
}

impl Serialize for Witness {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.columns.len() {
            0 => self.values.serialize(serializer),
            width => serializer.collect_seq(self.values.chunks(width).map(|row| self.row(row))),
        }
    }
}

struct Row<'a>(&'a [&'a str], &'a [u32]);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        self.0.iter().zip(self.1).try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}
