//! The dynamic program: for each subtree, the plans for it that could still beat the best so far.
//!
//! A plan is dropped if its bound is too low, or if another gains as much in less room. If more are
//! left than the beam is wide, the least promising go too, and the best bound among those is all
//! that the search has failed to rule out.

use banrye_core::{Cutoff, Options};
use rustc_hash::FxHashMap;

use super::Best;
use super::jobs::Jobs;
use super::need::NEVER;
use super::prices::{self, Prices, TOLERANCE};
use super::room::Room;
use super::slots::Slots;

/// A plan is compared with at most this many rivals of each of a few sizes.
const RIVALS: usize = 64;
const BYTES_PER_STEP: usize = 24;
/// A plan in the beam takes this many times the memory of a step of history.
const STEPS_PER_PLAN: usize = 64;

#[derive(Clone, Default)]
struct Plan {
    gain: u32,
    /// The slack that must be left after the paid jobs above this subtree.
    level: u32,
    slots: Slots,
    /// The gain less the price of the slots.
    net: f64,
    /// No complete plan that includes this one gains more.
    bound: f64,
    history: Step,
}

/// How a plan came about. The numbers point into [`Pass::steps`].
#[derive(Clone, Copy, Default)]
enum Step {
    #[default]
    Nothing,
    Stored(u32),
    Both(u32, u32),
    Pay {
        job: u32,
        level: u32,
        before: u32,
    },
}

/// What a pass looks for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Any gain above the best so far.
    Better,
    /// The bound itself. Few plans come near it, so this often finds it or else lowers it.
    Bound,
}

/// Improves `best` by one pass with a beam of `width`.
pub(super) fn search(
    jobs: &Jobs,
    prices: &Prices,
    width: usize,
    aim: Aim,
    best: &mut Best,
    options: &Options,
) -> Result<(), Cutoff> {
    let most_steps = options.state_limit(BYTES_PER_STEP).min(u32::MAX as usize / 2);
    if width > 1 && width * STEPS_PER_PLAN > most_steps {
        return Err(Cutoff::States);
    }
    let least = if aim == Aim::Bound { best.bound } else { best.gain + 1 };
    let target = f64::from(least) - TOLERANCE;
    let mut pass = Pass {
        jobs,
        prices,
        options,
        width,
        aim,
        target,
        most_steps,
        dropped: 0.0,
        steps: vec![Step::Nothing],
    };
    let mut waiting: Vec<Vec<(usize, Vec<Plan>)>> = vec![Vec::new(); jobs.list.len() + 1];
    for job in (0..jobs.list.len()).rev() {
        let below = pass.combine(job, std::mem::take(&mut waiting[job]))?;
        waiting[jobs.list[job].parent].push((job, pass.crown(job, below)));
    }
    let roots = waiting.pop().unwrap_or_default();
    let complete = pass.combine(jobs.list.len(), roots)?;
    if let Some(plan) =
        complete.iter().max_by_key(|plan| plan.gain).filter(|plan| plan.gain > best.gain)
    {
        (best.gain, best.payments) = (plan.gain, pass.payments(plan));
    }
    best.bound = best.bound.min(best.gain.max(least - 1).max(prices::floor(pass.dropped)));
    Ok(())
}

struct Pass<'a> {
    jobs: &'a Jobs,
    prices: &'a Prices<'a>,
    options: &'a Options,
    width: usize,
    aim: Aim,
    /// The least bound worth keeping.
    target: f64,
    /// The greatest bound of a plan that did not fit in the beam.
    dropped: f64,
    steps: Vec<Step>,
    most_steps: usize,
}

impl Pass<'_> {
    /// The plans for all of a job's children together.
    fn combine(
        &mut self,
        parent: usize,
        mut children: Vec<(usize, Vec<Plan>)>,
    ) -> Result<Vec<Plan>, Cutoff> {
        // Children with one clear best plan go first, so the beam stays narrow for longer.
        let lead = |plans: &[Plan]| {
            plans.get(1).map_or(f64::INFINITY, |second| plans[0].bound - second.bound)
        };
        children.sort_by(|(_, left), (_, right)| lead(right).total_cmp(&lead(left)));
        // With many choices open, there is nearly always room.
        let is_tight = parent == self.jobs.list.len() && self.aim == Aim::Bound;
        let mut room = is_tight.then(|| self.line_up(&mut children));
        let mut rest = self.prices.through(parent);
        let mut plans = vec![Plan::default()];
        for (child, mut choices) in children {
            rest.iter_mut().zip(self.prices.subtree(child)).for_each(|(rest, made)| *rest -= made);
            choices.sort_by(|left, right| right.net.total_cmp(&left.net));
            room.iter_mut().for_each(|room| room.remove(&self.room(&choices)));
            plans = self.pair(&plans, &choices, &prices::from_band_up(&rest), room.as_ref())?;
            if self.steps.len() > self.most_steps.saturating_add(1) {
                return Err(Cutoff::States);
            }
        }
        Ok(plans)
    }

    /// Sorts the roots by the lowest slot that is at stake in them, so that a plan soon pays for one
    /// that it leaves empty. Gives the room of them all.
    fn line_up(&self, roots: &mut [(usize, Vec<Plan>)]) -> Room {
        roots.sort_by_cached_key(|(_, plans)| {
            self.room(plans).fork(plans.iter().map(|it| &it.slots))
        });
        let mut room = self.room(&[]);
        roots.iter().for_each(|(_, plans)| room.add(&self.room(plans)));
        room
    }

    fn room(&self, choices: &[Plan]) -> Room {
        Room::of(choices.iter().map(|plan| &plan.slots), self.jobs.budget)
    }

    /// Each of `plans` with each of `choices`, which are sorted by net. `rest` bounds all else, and so
    /// may `room`.
    fn pair(
        &mut self,
        plans: &[Plan],
        choices: &[Plan],
        rest: &[f64],
        room: Option<&Room>,
    ) -> Result<Vec<Plan>, Cutoff> {
        let (mut paired, mut least) = (Vec::new(), self.target);
        for (number, plan) in plans.iter().enumerate() {
            if number % 256 == 0 {
                self.options.check_time()?;
            }
            let hope = plan.net + rest[self.prices.band(plan.level)];
            for choice in choices {
                if hope + choice.net < least {
                    break;
                }
                let history = match (plan.history, choice.history) {
                    (Step::Stored(left), Step::Stored(right)) => Step::Both(left, right),
                    (Step::Nothing, only) | (only, _) => only,
                };
                let (gain, level) = (plan.gain + choice.gain, plan.level.max(choice.level));
                let slots = plan.slots.with(&choice.slots);
                if let Some(mut both) = self.rate(gain, level, slots, history, rest) {
                    both.bound -= room.map_or(0.0, |room| room.waste(&both.slots, self.prices));
                    paired.extend((both.bound >= least).then_some(both));
                }
            }
            if paired.len() > 6 * self.width + 64 {
                least = least.max(self.narrow(&mut paired));
            }
        }
        Ok(self.keep(paired))
    }

    /// The plans for a job's subtree, from those for its children: stay out, go free, or pay.
    fn crown(&mut self, index: usize, below: Vec<Plan>) -> Vec<Plan> {
        let (job, outside) = (&self.jobs.list[index], self.prices.outside(index));
        // Nothing is paid above a root, so its level no longer tells plans apart.
        let is_root = job.parent == self.jobs.list.len();
        let asks = |level| if is_root { 0 } else { level };
        let mut plans = Vec::from_iter(self.rate(0, 0, Slots::default(), Step::Nothing, outside));
        for Plan { gain, level, slots, history, .. } in below {
            if gain > 0 && level < job.need {
                let before = if let Step::Stored(step) = history { step } else { 0 };
                let paid = Step::Pay { job: index as u32, level, before };
                plans.extend(self.rate(
                    gain,
                    asks(level),
                    slots.with(&Slots::run(level, job.size)),
                    paid,
                    outside,
                ));
            }
            if job.need != NEVER {
                plans.extend(self.rate(
                    gain + job.size,
                    asks(level.max(job.need)),
                    slots,
                    history,
                    outside,
                ));
            }
        }
        self.keep(plans)
    }

    /// A plan with its bound, if it is feasible and could beat the best so far.
    fn rate(
        &self,
        gain: u32,
        level: u32,
        slots: Slots,
        history: Step,
        rest: &[f64],
    ) -> Option<Plan> {
        if slots.end() > self.jobs.budget {
            return None;
        }
        let net = f64::from(gain) - self.prices.of(&slots);
        let bound = net + rest[self.prices.band(level)];
        (bound >= self.target).then_some(Plan { gain, level, slots, net, bound, history })
    }

    /// Drops dominated plans and then all but the best `width`. Gives the best bound so dropped.
    fn narrow(&mut self, plans: &mut Vec<Plan>) -> f64 {
        // Among bounds that differ only by rounding, the plan that has gained more goes first.
        let promise = |plan: &Plan| plan.bound + f64::from(plan.gain) * 1e-5;
        plans.sort_by(|left, right| {
            promise(right).total_cmp(&promise(left)).then(left.level.cmp(&right.level))
        });
        let mut kept: Vec<Plan> = Vec::with_capacity(plans.len().min(self.width));
        let mut by_count: FxHashMap<u32, Vec<usize>> = FxHashMap::default();
        let mut seen = rustc_hash::FxHashSet::default();
        let mut dropped = f64::NEG_INFINITY;
        for plan in plans.drain(..) {
            if kept.len() == self.width && plan.bound <= dropped {
                continue;
            }
            let count = plan.slots.count();
            let beats = |rival: &Plan| {
                rival.gain >= plan.gain
                    && rival.level <= plan.level
                    && rival.slots.fits_within(&plan.slots)
            };
            let mut rivals =
                (count.saturating_sub(1)..=count).rev().filter_map(|count| by_count.get(&count));
            if !seen.insert((plan.level, plan.slots.clone()))
                || rivals.any(|rivals| rivals.iter().take(RIVALS).any(|&rival| beats(&kept[rival])))
            {
                continue;
            } else if kept.len() == self.width {
                dropped = plan.bound;
            } else {
                by_count.entry(count).or_default().push(kept.len());
                kept.push(plan);
            }
        }
        *plans = kept;
        self.dropped = self.dropped.max(dropped);
        dropped
    }

    /// Narrows the plans, and stores the history of those that stay.
    fn keep(&mut self, mut plans: Vec<Plan>) -> Vec<Plan> {
        if plans.len() > 1 {
            self.narrow(&mut plans);
        }
        for plan in plans
            .iter_mut()
            .filter(|plan| matches!(plan.history, Step::Both(..) | Step::Pay { .. }))
        {
            let stored = Step::Stored(self.steps.len() as u32);
            self.steps.push(std::mem::replace(&mut plan.history, stored));
        }
        plans
    }

    /// A plan's paid jobs: those that must leave the most slack first, and parents before children.
    fn payments(&self, plan: &Plan) -> Vec<usize> {
        let (mut paid, mut pending) = (Vec::new(), vec![plan.history]);
        while let Some(step) = pending.pop() {
            match step {
                Step::Nothing => {}
                Step::Stored(step) => pending.push(self.steps[step as usize]),
                Step::Both(left, right) => pending.extend([left, right].map(Step::Stored)),
                Step::Pay { job, level, before } => {
                    paid.push((std::cmp::Reverse(level), job as usize));
                    pending.push(Step::Stored(before));
                }
            }
        }
        paid.sort_unstable();
        paid.into_iter().map(|(_, job)| job).collect()
    }
}
