//! Which cases are run, and in what order: the fixed ones, then rounds of random ones.
//!
//! Every round goes from the smallest size to the largest, so the first failure is usually small.
//! When time is short, each size has an allowance of it. A size that has spent its own waits, so
//! the costly sizes cannot starve the cheap ones, nor the early sizes the late ones. A large
//! size ends early once it has had every family and some time: it is there for what only size shows.
//! Once the plan is *settled*, every size ends so, and its time is short.

use std::collections::VecDeque;
use std::time::Duration;

use banrye_core::Input;

use crate::DrawnProbe;
use crate::diagnose::SURELY_LARGE;

const ROUND: usize = 250;
/// A fixed case of this many bytes waits until the small random ones have had their chance.
const HEAVY_BYTES: usize = 16 << 10;
/// A size is left alone while it has this many stalls.
const MOST_STALLS: usize = 3;
/// Once the reference is too slow at this many of the largest sizes tried, larger ones are not tried.
const MOST_UNANSWERED: usize = 2;
/// While fewer random cases than this have run, they may take this many times their budget.
const FEW_CASES: usize = 200;
const MOST_OVERTIME: u32 = 3;
/// A large size that has had every family is done after this long, and the largest after the second.
const ENOUGH_TIME: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(1500)];

/// One case to run.
#[derive(Clone)]
pub(super) enum Slot {
    Fixed(Input),
    /// A fixed case that is long. Its time counts as the largest size's.
    Heavy(Input),
    /// Such a case that is still to be drawn, as that takes a while.
    Probe(DrawnProbe),
    Random(Draw),
}

#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub(super) number: usize,
    pub(super) size: usize,
    /// Counts the draws of one size, so that each size meets the families in turn.
    pub(super) turn: usize,
    rung: usize,
}

/// One size, and what has been done at it.
#[derive(Default)]
struct Rung {
    size: usize,
    share: usize,
    planned: usize,
    spent: Duration,
    /// How many of its cases have been run.
    run: usize,
    stalls: usize,
    is_tried: bool,
    is_answered: bool,
    is_unanswered: bool,
    waiting: VecDeque<Draw>,
}

pub(super) struct Plan {
    queue: VecDeque<Slot>,
    rungs: Vec<Rung>,
    planned: usize,
    families: usize,
    /// The time for all random cases, added up over the jobs.
    budget: Option<Duration>,
    /// The same for a plan that is settled.
    settled_budget: Option<Duration>,
    /// Whether the cases that had to wait are still wanted.
    catches_up: bool,
    /// Whether stalls have cost so much that it is time to confirm one.
    has_costly_stalls: bool,
}

impl Plan {
    /// `sizes` ascend, each with its share of a round.
    pub(super) fn new(
        (fixed, probes): (Vec<Input>, &[DrawnProbe]),
        sizes: impl Iterator<Item = (usize, usize)>,
        (cases, families): (usize, usize),
        budget: Option<Duration>,
    ) -> Self {
        let rungs =
            sizes.map(|(size, share)| Rung { size, share: share.max(1), ..Rung::default() });
        let (light, heavy): (Vec<_>, Vec<_>) =
            fixed.into_iter().partition(|input| input.text().len() < HEAVY_BYTES);
        let queue = light.into_iter().map(Slot::Fixed).collect();
        let mut plan = Self {
            queue,
            rungs: rungs.collect(),
            planned: 0,
            families,
            budget,
            settled_budget: None,
            catches_up: true,
            has_costly_stalls: false,
        };
        plan.extend_to(cases);
        let is_largest =
            |slot: &Slot| matches!(slot, Slot::Random(draw) if draw.rung + 1 == plan.rungs.len());
        let place = plan.queue.iter().position(is_largest).unwrap_or(plan.queue.len());
        let heavy =
            heavy.into_iter().map(Slot::Heavy).chain(probes.iter().copied().map(Slot::Probe));
        heavy.rev().for_each(|slot| plan.queue.insert(place, slot));
        plan
    }

    fn extend_to(&mut self, cases: usize) {
        while self.planned < cases && !self.rungs.is_empty() {
            for rung in self.round((cases - self.planned).min(ROUND.max(self.rungs.len()))) {
                let Rung { size, planned, .. } = &mut self.rungs[rung];
                let draw = Draw { number: self.planned, size: *size, turn: *planned + rung, rung };
                self.queue.push_back(Slot::Random(draw));
                (*planned, self.planned) = (*planned + 1, self.planned + 1);
            }
        }
    }

    /// The rungs of a round: each once and the rest by share, or as even a spread as `length` allows.
    fn round(&self, length: usize) -> Vec<usize> {
        let count = self.rungs.len();
        let Some(spare) = length.checked_sub(count) else {
            return (1..=length).map(|place| (place * count - 1) / length).collect();
        };
        let (total, mut before) = (self.total_share(), 0);
        let repeat = |(index, rung): (usize, &Rung)| {
            let more = (before + rung.share) * spare / total - before * spare / total;
            before += rung.share;
            std::iter::repeat_n(index, 1 + more)
        };
        self.rungs.iter().enumerate().flat_map(repeat).collect()
    }

    fn total_share(&self) -> usize {
        self.rungs.iter().map(|rung| rung.share).sum()
    }

    /// From now on it holds the first `cases` random cases up to a size, with a budget of their own.
    pub(super) fn narrow(&mut self, cases: usize, largest: usize, budget: Duration) {
        self.extend_to(cases);
        self.queue.retain(|slot| match slot {
            Slot::Fixed(_) => true,
            Slot::Heavy(input) => input.size() <= largest,
            Slot::Probe(probe) => probe.size <= largest,
            Slot::Random(draw) => draw.number < cases && draw.size <= largest,
        });
        self.rungs.iter_mut().for_each(|rung| rung.spent = Duration::ZERO);
        (self.budget, self.settled_budget, self.catches_up) = (Some(budget), None, false);
    }

    /// Whether it may still be settled: it is neither narrowed nor of a stated number of cases.
    pub(super) fn may_settle(&self) -> bool {
        self.catches_up && self.budget.is_some() && !self.is_settled()
    }

    /// From now on a size ends once it has had every family, and its part of `budget`.
    pub(super) fn settle(&mut self, budget: Duration) {
        self.settled_budget = Some(budget);
    }

    pub(super) fn is_settled(&self) -> bool {
        self.settled_budget.is_some()
    }

    /// Hears the sizes of the cases that have stalled, and whether they have cost much time.
    pub(super) fn set_stalls(&mut self, sizes: impl Iterator<Item = usize>, are_costly: bool) {
        self.rungs.iter_mut().for_each(|rung| rung.stalls = 0);
        for size in sizes {
            let index = self.rungs.partition_point(|rung| rung.size <= size).saturating_sub(1);
            self.rungs.get_mut(index).into_iter().for_each(|rung| rung.stalls += 1);
        }
        self.has_costly_stalls = are_costly;
    }

    pub(super) fn next(&mut self) -> Option<Slot> {
        while let Some(slot) = self.queue.pop_front() {
            match slot {
                Slot::Random(draw) if self.is_done(draw.rung) => {}
                Slot::Random(draw) if self.must_wait(draw.rung) => self.put_off(draw),
                slot => return Some(slot),
            }
        }
        for index in 0..self.rungs.len() {
            if self.is_done(index) {
                self.rungs[index].waiting.clear();
            }
        }
        // What time is left goes to the size that has had the least.
        let spent: Duration = self.rungs.iter().map(|rung| rung.spent).sum();
        let overtime =
            if self.planned.saturating_sub(self.left()) < FEW_CASES { MOST_OVERTIME } else { 1 };
        let has_time = self.budget.is_none_or(|budget| spent < budget * overtime);
        if !self.catches_up || self.rungs.iter().any(|rung| rung.stalls > 0) {
            return None;
        }
        let open = (0..self.rungs.len())
            .filter(|&rung| has_time || !self.rungs[rung].is_tried)
            .filter(|&rung| !self.rungs[rung].waiting.is_empty() && !self.is_out_of_reach(rung));
        let neediest = open.min_by_key(|&rung| self.rungs[rung].spent)?;
        self.rungs[neediest].waiting.pop_front().map(Slot::Random)
    }

    /// A stated number of cases is run in full.
    fn is_done(&self, index: usize) -> bool {
        let (rung, is_largest) = (&self.rungs[index], index + 1 == self.rungs.len());
        let is_large = self.budget.is_some() && rung.size > SURELY_LARGE;
        rung.run >= self.families
            && (is_large && rung.spent >= ENOUGH_TIME[usize::from(is_largest)]
                || self.has_spent(index, self.settled_budget))
    }

    /// Half of a budget is split evenly, and half by share.
    fn has_spent(&self, index: usize, budget: Option<Duration>) -> bool {
        let rung = &self.rungs[index];
        let part =
            0.5 / self.rungs.len() as f64 + 0.5 * rung.share as f64 / self.total_share() as f64;
        budget.is_some_and(|budget| rung.spent >= budget.mul_f64(part))
    }

    /// Every size gets its first case.
    fn must_wait(&self, index: usize) -> bool {
        let (rung, is_spent) = (&self.rungs[index], self.has_spent(index, self.budget));
        rung.is_tried && (is_spent || rung.stalls >= MOST_STALLS)
            || self.is_near_a_stall(index)
            || self.is_out_of_reach(index)
    }

    /// Past a stall, a size gets its one case only if it is twice as large, or the largest of all.
    fn is_near_a_stall(&self, index: usize) -> bool {
        let (rung, is_largest) = (&self.rungs[index], index + 1 == self.rungs.len());
        let stalled =
            self.rungs[..=index].iter().rfind(|it| self.has_costly_stalls && it.stalls > 0);
        stalled.is_some_and(|stalled| rung.is_tried || !is_largest && rung.size < 2 * stalled.size)
    }

    fn is_out_of_reach(&self, index: usize) -> bool {
        let unanswered = self.rungs[..index].iter().rev().take_while(|rung| !rung.is_answered);
        unanswered.filter(|rung| rung.is_unanswered).count() >= MOST_UNANSWERED
    }

    pub(super) fn put_off(&mut self, draw: Draw) {
        self.rungs[draw.rung].waiting.push_back(draw);
    }

    /// Returns cases that were taken, in their order.
    pub(super) fn put_back(&mut self, slots: Vec<Slot>) {
        slots.into_iter().rev().for_each(|slot| self.queue.push_front(slot));
    }

    /// Counts the time that a case took. `answered` is `None` if the reference had no say.
    pub(super) fn charge(&mut self, draw: Draw, time: Duration, answered: Option<bool>) {
        let rung = &mut self.rungs[draw.rung];
        rung.spent += time;
        rung.run += usize::from(answered.is_some());
        rung.is_tried = true;
        rung.is_answered |= answered == Some(true);
        rung.is_unanswered |= answered == Some(false);
    }

    /// Counts the time that a heavy case took. The largest size still gets a random one.
    pub(super) fn charge_heavy(&mut self, time: Duration) {
        self.rungs.last_mut().into_iter().for_each(|rung| rung.spent += time);
    }

    /// The cases that have not been run.
    pub(super) fn left(&self) -> usize {
        self.queue.len() + self.rungs.iter().map(|rung| rung.waiting.len()).sum::<usize>()
    }
}

#[test]
fn a_large_size_ends_once_it_has_had_every_family_and_some_time() {
    let runs = |budget: Option<Duration>| {
        let sizes = [(5, 1), (1000, 1), (100_000, 1)];
        let (mut plan, mut runs) =
            (Plan::new((Vec::new(), &[]), sizes.into_iter(), (90, 7), budget), [0; 3]);
        while let Some(Slot::Random(draw)) = plan.next() {
            runs[draw.rung] += 1;
            plan.charge(draw, Duration::from_millis(100), Some(true));
        }
        (runs, plan.left())
    };
    assert_eq!(runs(Some(Duration::from_secs(16))), ([30, 7, 15], 0));
    assert_eq!(runs(None), ([30; 3], 0));
}
