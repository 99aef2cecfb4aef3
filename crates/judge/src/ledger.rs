//! The record of every run. The verdict is read from it and from nothing else.
//!
//! A run in a warm process, or one that missed a short time limit, is only a lead. A failure in a
//! fresh process is *firm*, and no later run takes it back.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use banrye_core::Input;

use crate::observation::{Key, Observation};
use crate::verdict::Symptom;
use crate::{Settings, Verdict};

/// One or two stalls that a fresh process does not repeat may be a pause of the runtime.
const MOST_FALSE_STALLS: usize = 2;

/// Why an input was run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Fixed,
    Random,
    /// An earlier input with a small change.
    Mutant,
    /// A step of shrinking.
    Trial,
    /// A stall, again and with more time.
    Retry,
    /// Alone, in a fresh process, under the full limits, and with the right answer worked out anew.
    Confirmation,
}

pub(crate) struct Entry {
    pub(crate) observed: Observation,
    pub(crate) purpose: Purpose,
    pub(crate) warm: bool,
}

impl Entry {
    pub(crate) fn is_case(&self) -> bool {
        matches!(self.purpose, Purpose::Fixed | Purpose::Random)
    }

    pub(crate) fn is_confirmed_failure(&self) -> bool {
        self.purpose == Purpose::Confirmation && self.observed.failed()
    }

    fn is_firm_failure(&self) -> bool {
        let is_sure = self.observed.failed() && self.observed.verdict != Verdict::TimeLimit;
        self.is_confirmed_failure() || !self.warm && is_sure
    }
}

#[derive(Default)]
pub(crate) struct Ledger {
    entries: Vec<Entry>,
    /// Each input's entries.
    by_input: HashMap<Key, Vec<usize>>,
    /// The longest finished run at each size where that is longer than at any smaller one.
    slowest: BTreeMap<usize, Duration>,
    /// The inputs on which it is open who is right.
    disputed: HashMap<Key, Input>,
    /// The inputs that are known to be legal, unless they all are.
    vouched: Option<HashSet<Key>>,
    false_stalls: usize,
    warmth_shows: bool,
}

impl Ledger {
    pub(crate) fn new(settings: &Settings) -> Self {
        let vouched = settings.is_inferred.then(|| settings.tests.iter().map(Key::of).collect());
        Self { vouched, ..Self::default() }
    }

    pub(crate) fn dispute(&mut self, input: &Input) {
        self.disputed.insert(Key::of(input), input.clone());
    }

    /// The disputed inputs, from the smallest up.
    pub(crate) fn disputed(&self) -> Vec<Input> {
        let mut inputs = Vec::from_iter(self.disputed.iter());
        inputs.sort_by_cached_key(|(key, input)| (input.bulk(), **key));
        inputs.into_iter().map(|(_, input)| input.clone()).collect()
    }

    pub(crate) fn is_vouched(&self, key: Key) -> bool {
        self.vouched.as_ref().is_none_or(|vouched| vouched.contains(&key))
    }

    pub(crate) fn record(&mut self, entry: Entry) {
        let observed = &entry.observed;
        let earlier_warm =
            self.on(observed.key).filter(|earlier| earlier.warm && !entry.warm).last();
        match earlier_warm.map(|earlier| &earlier.observed) {
            Some(warm) if warm.stalled() => {
                let was_only_slow =
                    warm.verdict == Verdict::TimeLimit && observed.run.busy * 2 >= warm.run.busy;
                self.false_stalls += usize::from(!observed.stalled() && !was_only_slow);
                self.warmth_shows |= self.false_stalls > MOST_FALSE_STALLS;
            }
            Some(warm) => self.warmth_shows |= warm.verdict != observed.verdict,
            None => {}
        }
        let (size, busy) = (observed.input.size(), observed.run.busy);
        if !observed.stalled() && busy > self.slowest(size) {
            self.slowest.retain(|&other, &mut time| other < size || time > busy);
            self.slowest.insert(size, busy);
        }
        self.by_input.entry(observed.key).or_default().push(self.entries.len());
        self.entries.push(entry);
    }

    /// Keeps only the runs that were held against an answer worked out with care.
    pub(crate) fn doubt_the_answers(&mut self) {
        let Self { entries, vouched, warmth_shows, .. } = std::mem::take(self);
        (self.vouched, self.warmth_shows) = (vouched, warmth_shows);
        let careful = entries.into_iter().filter(|entry| entry.purpose == Purpose::Confirmation);
        careful.for_each(|entry| self.record(entry));
    }

    /// Whether a warm process has behaved unlike a fresh one. If so, no warm run counts.
    pub(crate) fn warmth_shows(&self) -> bool {
        self.warmth_shows
    }

    fn counts(&self, entry: &Entry) -> bool {
        !(entry.warm && self.warmth_shows)
    }

    /// Every run that counts, in its order.
    pub(crate) fn counting(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(|entry| self.counts(entry))
    }

    /// The runs on one input.
    pub(crate) fn on(&self, key: Key) -> impl Iterator<Item = &Entry> {
        let entries = self.by_input.get(&key).into_iter().flatten();
        entries.map(|&index| &self.entries[index]).filter(|entry| self.counts(entry))
    }

    pub(crate) fn has_finished(&self, key: Key) -> bool {
        self.disputed.contains_key(&key) || self.on(key).any(|entry| !entry.observed.stalled())
    }

    /// The longest finished run on an input of at most this size.
    pub(crate) fn slowest(&self, size: usize) -> Duration {
        self.slowest.range(..=size).next_back().map(|(_, &time)| time).unwrap_or_default()
    }

    /// The largest size that has been run under the full limits.
    pub(crate) fn largest_confirmed(&self) -> usize {
        let confirmed = self.counting().filter(|entry| entry.purpose == Purpose::Confirmation);
        confirmed.map(|entry| entry.observed.input.size()).max().unwrap_or(0)
    }

    /// The first wrong answer or crash.
    pub(crate) fn lead(&self) -> Option<&Entry> {
        self.counting().find(|entry| entry.observed.broke())
    }

    /// The cases that were stopped, and that no later run has finished.
    pub(crate) fn open_stalls(&self) -> Vec<&Observation> {
        let cases = self.counting().filter(|entry| entry.is_case()).map(|entry| &entry.observed);
        cases.filter(|observed| observed.stalled() && !self.has_finished(observed.key)).collect()
    }

    /// How many stalls have stalled again when they had more time.
    pub(crate) fn repeated_stalls(&self) -> usize {
        let retries = self.counting().filter(|entry| entry.purpose == Purpose::Retry);
        let stalled = retries.filter(|entry| entry.observed.stalled());
        stalled.filter(|entry| !self.has_finished(entry.observed.key)).count()
    }

    /// The fixed and random cases, in their order.
    pub(crate) fn cases(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.counting().filter(|entry| entry.is_case())
    }

    /// Whether some run on this case's input gave the right answer.
    pub(crate) fn has_passed(&self, case: &Entry) -> bool {
        let observed = &case.observed;
        !observed.broke() && self.on(observed.key).any(|entry| !entry.observed.failed())
    }

    /// The cases that it took to meet a failure like `symptom`.
    pub(crate) fn cases_until(&self, symptom: &Symptom) -> Vec<&Entry> {
        let is_end = |entry: &Entry| entry.observed.broke() && entry.observed.symptom == *symptom;
        // After a new start, a run that still counts may come before every case.
        let entries = || self.counting().skip_while(|entry| !entry.is_case());
        let count = entries().position(is_end).map_or(usize::MAX, |last| last + 1);
        entries().take(count).filter(|entry| entry.is_case()).collect()
    }

    /// The runs that an explanation of `symptom` must fit. A stall that nobody looked into says
    /// nothing about a wrong answer.
    pub(crate) fn evidence(&self, symptom: &Symptom) -> Vec<&Observation> {
        let is_evidence = |entry: &&Entry| {
            let is_weighed = entry.purpose != Purpose::Trial || *symptom == Symptom::Stall;
            !entry.observed.stalled() || is_weighed && !self.has_finished(entry.observed.key)
        };
        self.counting().filter(is_evidence).map(|entry| &entry.observed).collect()
    }

    /// The `count` smallest inputs that have shown `symptom`, each once.
    pub(crate) fn smallest_showing(&self, symptom: &Symptom, count: usize) -> Vec<Input> {
        let (mut distinct, evidence) = (HashSet::new(), self.evidence(symptom).into_iter());
        let alike = evidence.filter(|it| it.symptom == *symptom && distinct.insert(it.key));
        let mut inputs = Vec::from_iter(alike.map(|observed| observed.input.clone()));
        inputs.sort_by_cached_key(Input::bulk);
        inputs.truncate(count);
        inputs
    }

    /// The failure to report, or `None` for a pass. One on an input that is vouched for comes first.
    pub(crate) fn failure(&self) -> Option<&Entry> {
        self.plainest_failure(|entry| self.is_vouched(entry.observed.key))
            .or_else(|| self.plainest_failure(|_| true))
    }

    /// A wrong answer or a crash teaches more than a stall; after that, one that was repeated comes
    /// first, and then the smallest.
    pub(crate) fn plainest_failure(&self, wanted: impl Fn(&Entry) -> bool) -> Option<&Entry> {
        self.entries.iter().filter(|it| it.is_firm_failure() && wanted(it)).min_by_key(|entry| {
            (entry.observed.stalled(), !entry.is_confirmed_failure(), entry.observed.input.bulk())
        })
    }
}
