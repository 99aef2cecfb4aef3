//! When the payments are made.
//!
//! Slot `s` is the payment that leaves slack `s`. A payment that must leave at least `level` takes
//! the lowest free slot from `level` up. The slots so taken do not depend on the order of taking,
//! so they are all that a plan needs to remember about its deadlines.

use std::ops::Range;

use smallvec::SmallVec;

/// Taken slots, as `(first, count)` runs, ascending and apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Slots(SmallVec<[(u32, u32); 4]>);

impl Slots {
    pub(super) fn run(first: u32, count: u32) -> Self {
        Self([(first, count)].into_iter().collect())
    }

    pub(super) fn runs(&self) -> &[(u32, u32)] {
        &self.0
    }

    /// One past the highest slot: the slack that these payments need at the start.
    pub(super) fn end(&self) -> u32 {
        self.0.last().map_or(0, |(first, count)| first + count)
    }

    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|(_, count)| count).sum()
    }

    /// How many are below a slack.
    pub(super) fn below(&self, slack: u32) -> u32 {
        self.0.iter().map(|&(first, count)| count.min(slack.saturating_sub(first))).sum()
    }

    /// The stretches of free slots below a slack.
    pub(super) fn gaps(&self, slack: u32) -> impl Iterator<Item = Range<u32>> {
        let starts = [0].into_iter().chain(self.0.iter().map(|(first, count)| first + count));
        let ends = self.0.iter().map(|&(first, _)| first).chain([slack]);
        starts.zip(ends).map(move |(start, end)| start..end.min(slack))
    }

    /// The slots taken when both sets of payments are made.
    pub(super) fn with(&self, other: &Self) -> Self {
        let (mut left, mut right, mut merged) = (self.runs(), other.runs(), Self::default());
        loop {
            if left.is_empty() || right.first().is_some_and(|run| *run < left[0]) {
                std::mem::swap(&mut left, &mut right);
            }
            let Some(&(first, count)) = left.split_off_first() else { return merged };
            match merged.0.last_mut() {
                Some(last) if first <= last.0 + last.1 => last.1 += count,
                _ => merged.0.push((first, count)),
            }
        }
    }

    /// Whether these leave at least as much room as `other`: from any level up, no more are taken.
    pub(super) fn fits_within(&self, other: &Self) -> bool {
        let (mut theirs, mut own, mut passed) = (other.runs(), 0, 0);
        self.0.iter().rev().all(|&(first, count)| {
            own += count;
            while let [rest @ .., (start, count)] = theirs
                && *start >= first
            {
                (theirs, passed) = (rest, passed + count);
            }
            own <= passed
                + theirs.last().map_or(0, |(start, count)| (start + count).saturating_sub(first))
        })
    }
}
