//! Inputs with a rare answer or a rare path, and more like them.
//!
//! Where nearly every random input gives "No", random inputs say nothing of what a program does on a
//! "Yes". So inputs are filed by kind, every kind gets the same attention however few it has, and new
//! ones are made by changing the old a little.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use banrye_core::{Input, Literal, Rng, Shrinker};
use itertools::Itertools;

use crate::Error;
use crate::clock::Deadline;
use crate::harness::Harness;
use crate::observation::{Key, Observation};
use crate::pool::Flow;

/// A longer input costs more to run than its neighbours are likely to tell.
pub(crate) const LONGEST_KEPT: usize = 1000;
/// Sizes up to this are each a kind of their own.
const LARGEST_EXACT: usize = 8;
/// So many are made before any is run. It does not depend on the jobs, and so neither does the report.
pub(crate) const GENERATION: usize = 48;
/// A change may not apply, or may give an input that is known.
const TRIES: usize = 4;
/// So many inputs with a literal are made at a time.
const MOST_HOLDING: usize = 150;

/// What an answer is like: a word or a special number itself, and else its sign and its length.
pub(crate) fn answer_kind(answer: &str) -> String {
    let mut words = answer.split_whitespace().take(2).map(|word| match word.parse::<f64>() {
        Ok(number) if ![-1.0, 0.0, 1.0].contains(&number) => {
            format!("{} digits", number.signum() * word.len().div_ceil(3) as f64)
        }
        _ => word.chars().take(12).collect(),
    });
    // SWEA numbers its answers.
    words.find(|word| !word.starts_with('#')).unwrap_or_default()
}

/// Inputs by the kind of their answer, and within that by their niche.
#[derive(Clone)]
pub(crate) struct Rare {
    kinds: BTreeMap<String, BTreeMap<Niche, Vec<Input>>>,
    known: HashSet<Key>,
    rng: Rng,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Niche {
    size: usize,
    has_failed: bool,
    path: u64,
}

impl Rare {
    pub(crate) fn new(seed: u64) -> Self {
        Self { kinds: BTreeMap::new(), known: HashSet::new(), rng: Rng::new(seed, u64::MAX - 3) }
    }

    /// Of all that a harness has run.
    pub(crate) fn of(harness: &Harness) -> Self {
        let mut rare = Self::new(harness.settings.seed);
        harness.ledger.counting().for_each(|entry| rare.keep_observed(&entry.observed));
        rare
    }

    fn keep_observed(&mut self, observed: &Observation) {
        if !observed.stalled() {
            self.keep(&observed.input, &observed.expected, observed.failed(), 0);
        }
    }

    /// Files an input. `path` stands for the branches that a run took on it, if they are known.
    pub(crate) fn keep(&mut self, input: &Input, answer: &str, has_failed: bool, path: u64) {
        self.keep_as(answer_kind(answer), input, has_failed, path);
    }

    /// Likewise, under a kind that the caller names.
    pub(crate) fn keep_as(&mut self, kind: String, input: &Input, has_failed: bool, path: u64) {
        if input.text().len() <= LONGEST_KEPT {
            self.known.insert(Key::of(input));
            let size = match input.size() {
                small @ ..=LARGEST_EXACT => small,
                large => LARGEST_EXACT + large.ilog(4) as usize,
            };
            let niches = self.kinds.entry(kind).or_default();
            niches.entry(Niche { size, has_failed, path }).or_default().push(input.clone());
        }
    }

    /// Whether nine in ten of its inputs have one kind of answer.
    pub(crate) fn is_lopsided(&self) -> bool {
        let counts = self.kinds.values().map(|niches| niches.values().map(Vec::len).sum::<usize>());
        counts.clone().max().unwrap_or(0) * 10 >= counts.sum::<usize>() * 9
    }

    /// Up to `count` that have failed, or that have not: one of each kind of answer in turn, and within
    /// a kind one of each niche in turn.
    pub(crate) fn spread(&self, has_failed: bool, count: usize) -> Vec<Input> {
        let of_kind = |niches: &'_ BTreeMap<Niche, Vec<Input>>| {
            let wanted = niches.iter().filter(|(niche, _)| niche.has_failed == has_failed);
            in_turn(wanted.map(|(_, inputs)| scattered(inputs, count)).collect(), count)
        };
        in_turn(self.kinds.values().map(of_kind).collect(), count)
    }

    /// One of a kind that is drawn evenly, and then of a niche that is.
    fn parent(&mut self) -> Option<Input> {
        let Self { kinds, rng, .. } = self;
        let niches = kinds.values().nth(rng.below(kinds.len().max(1)))?;
        let inputs = niches.values().nth(rng.below(niches.len()))?;
        Some(inputs[rng.below(inputs.len())].clone())
    }

    /// A legal input that it does not know, a change or two away from one that it does.
    pub(crate) fn mutant(&mut self, shrinker: &dyn Shrinker) -> Option<Input> {
        (0..TRIES).find_map(|_| {
            let mut input = shrinker.nudged(&self.parent()?, &mut self.rng)?;
            if self.rng.percent(25) {
                input = shrinker.nudged(&input, &mut self.rng).unwrap_or(input);
            }
            (input.is_legal() && self.known.insert(Key::of(&input))).then_some(input)
        })
    }

    /// Legal inputs that each hold one of the literals: changes of `parent`, or else of any that it knows.
    pub(crate) fn holding(
        &mut self,
        literals: &[Literal],
        parent: Option<&Input>,
        shrinker: &dyn Shrinker,
    ) -> Vec<Input> {
        let with = |literal| match parent.cloned().or_else(|| self.parent()) {
            Some(parent) => shrinker.holding(&parent, literal, &mut self.rng),
            None => Vec::new(),
        };
        let inputs = literals.iter().flat_map(with).filter(|it| it.text().len() <= LONGEST_KEPT);
        inputs.unique_by(Key::of).take(MOST_HOLDING).collect()
    }

    /// Runs the inputs that hold a literal, and then up to `count` mutants, for about `time`. Each is
    /// kept as a parent of later ones. With [`Flow::Stop`] it ends at the first wrong answer or crash. A
    /// stall always ends it. The run that ends it is given.
    pub(crate) fn explore(
        &mut self,
        harness: &mut Harness,
        (count, time): (usize, Duration),
        on_failure: Flow,
    ) -> Result<Option<Observation>, Error> {
        let deadline = Deadline::after(time, harness.clock);
        let shrinker = &*harness.observer.problem.shrinker;
        let mut batch = self.holding(&harness.settings.literals, None, shrinker);
        for made in (0..count).step_by(GENERATION).take_while(|_| !deadline.has_passed()) {
            batch
                .extend((made..count.min(made + GENERATION)).filter_map(|_| self.mutant(shrinker)));
            let inputs = batch.drain(..).take_while(|_| !deadline.has_passed());
            let (finished, end) = harness.run_mutants(inputs, on_failure)?;
            finished.iter().for_each(|observed| self.keep_observed(observed));
            if end.is_some() {
                return Ok(end);
            }
        }
        Ok(None)
    }
}

/// Up to `count` of them, in an order of which any beginning is spread over the whole.
pub(crate) fn scattered(inputs: &[Input], count: usize) -> Vec<Input> {
    let mut order = Vec::from_iter(0..inputs.len());
    order.sort_by_key(|place| place.reverse_bits());
    order.into_iter().take(count).map(|place| inputs[place].clone()).collect()
}

/// The first of each list, then the second of each, and so on up to `count`.
pub(crate) fn in_turn(lists: Vec<Vec<Input>>, count: usize) -> Vec<Input> {
    let turns = (0..count).flat_map(|turn| lists.iter().filter_map(move |list| list.get(turn)));
    turns.take(count).cloned().collect()
}
