//! The upper bound: put a price on each slot, and let every job buy what it likes.
//!
//! With prices in place of the one-payment-per-slot rule, the subtrees no longer compete, and one
//! pass over the forest solves the problem. Its value plus the price of all slots bounds the true
//! gain for any prices that rise with the slot. The prices are tuned to make that bound least.
//!
//! Slots are priced by *band*, the stretch from one need to the next. A job's band is that of the
//! slack which it leaves, and is no higher than its parent's.

use std::collections::BTreeSet;
use std::time::Instant;

use banrye_core::Options;

use super::descent;
use super::jobs::{Job, Jobs};
use super::need::NEVER;
use super::slots::Slots;

/// With more needs than this, neighbours share a band. The bound is then looser, and still true.
const ROUGH_BANDS: usize = 48;
const MOST_BANDS: usize = u8::MAX as usize;
const MOST_CELLS: usize = 1 << 22;
/// Table cells that tuning may compute in all.
const MOST_WORK: usize = 1 << 30;
/// Tuning takes about so many tables for each band.
const TABLES_PER_BAND: usize = 40;
/// Above any rounding error, and far below one sheep.
pub(super) const TOLERANCE: f64 = 1e-4;

/// The most sheep that a bound allows.
pub(super) fn floor(bound: f64) -> u32 {
    (bound + TOLERANCE) as u32
}

pub(super) struct Prices<'a> {
    jobs: &'a Jobs,
    /// Each band's first slot.
    starts: Vec<u32>,
    band_of: Vec<u8>,
    /// Each band's price per slot, and the price of all slots below it.
    rates: Vec<(f64, f64)>,
    /// By job and band: the most that its children's subtrees can make. The last row is the roots'.
    below: Vec<f64>,
    /// By job and band: the most that all but its subtree can make, with the price of all slots.
    outside: Vec<f64>,
    pub(super) bound: f64,
}

impl<'a> Prices<'a> {
    pub(super) fn rough(jobs: &'a Jobs, options: &Options) -> Self {
        let needs = needs(jobs);
        let bands = needs.len().min(ROUGH_BANDS).min(MOST_CELLS / jobs.list.len() + 1);
        Self::tuned(jobs, &needs, bands, options)
    }

    /// With as many bands as there is time to tune, if those are more.
    pub(super) fn finer(&self, options: &Options) -> Option<Self> {
        let needs = needs(self.jobs);
        let affordable = (MOST_WORK / TABLES_PER_BAND / self.jobs.list.len()).isqrt();
        let bands = needs.len().min(MOST_BANDS).min(affordable);
        (bands > self.bands().max(ROUGH_BANDS))
            .then(|| Self::tuned(self.jobs, &needs, bands, options))
    }

    fn tuned(jobs: &'a Jobs, needs: &[u32], bands: usize, options: &Options) -> Self {
        let starts: Vec<u32> = (0..bands).map(|band| needs[band * needs.len() / bands]).collect();
        let band_of = (0..=jobs.budget)
            .map(|slot| starts.partition_point(|&start| start <= slot) as u8 - 1)
            .collect();
        let below = vec![0.0; (jobs.list.len() + 1) * bands];
        let mut prices = Self {
            jobs,
            starts,
            band_of,
            rates: Vec::new(),
            below,
            outside: Vec::new(),
            bound: 0.0,
        };

        // Half of the time is left for finding a route.
        let now = Instant::now();
        let deadline =
            options.deadline.map(|deadline| now + deadline.saturating_duration_since(now) / 2);
        let mut evaluations = MOST_WORK / prices.below.len();
        let rises = descent::minimise(vec![1.0 / bands as f64; bands], |rises| {
            evaluations = evaluations
                .checked_sub(1)
                .filter(|_| deadline.is_none_or(|at| Instant::now() < at))?;
            prices.solve(rises);
            Some((prices.bound, prices.slope(rises)))
        });
        prices.solve(&rises);
        prices.fill_outside();
        prices
    }

    pub(super) fn bands(&self) -> usize {
        self.starts.len()
    }

    pub(super) fn band(&self, slack: u32) -> usize {
        self.band_of[slack as usize].into()
    }

    fn up_to(&self, slot: u32) -> f64 {
        let band = self.band(slot);
        let (rate, before) = self.rates[band];
        before + rate * f64::from(slot - self.starts[band])
    }

    pub(super) fn of(&self, slots: &Slots) -> f64 {
        slots
            .runs()
            .iter()
            .map(|&(first, count)| self.up_to(first + count) - self.up_to(first))
            .sum()
    }

    fn is_free(&self, job: &Job, band: usize) -> bool {
        job.need != NEVER && self.band(job.need) <= band
    }

    /// What a job itself makes in a band.
    fn own(&self, job: &Job, band: usize) -> f64 {
        let end = self.starts[band] + job.size;
        if self.is_free(job, band) {
            job.size.into()
        } else if end <= job.ceiling {
            self.rates[band].1 - self.up_to(end)
        } else {
            f64::NEG_INFINITY
        }
    }

    fn row<'t>(&self, table: &'t [f64], job: usize) -> &'t [f64] {
        &table[job * self.bands()..][..self.bands()]
    }

    /// By band: the most that a job's subtree can make if it may go no higher. It may stay out.
    pub(super) fn subtree(&self, job: usize) -> impl Iterator<Item = f64> {
        self.row(&self.below, job).iter().enumerate().scan(
            0.0,
            move |best: &mut f64, (band, below)| {
                *best = best.max(self.own(&self.jobs.list[job], band) + below);
                Some(*best)
            },
        )
    }

    pub(super) fn outside(&self, job: usize) -> &[f64] {
        self.row(&self.outside, job)
    }

    /// By band: the bound if this job is visited in it. One past the last job stands for the roots.
    pub(super) fn through(&self, job: usize) -> Vec<f64> {
        let own = |band| self.jobs.list.get(job).map_or(0.0, |job| self.own(job, band));
        (0..self.bands())
            .map(|band| self.outside(job)[band] + own(band) + self.row(&self.below, job)[band])
            .collect()
    }

    /// Sets the prices, each band's being the last one's plus the size of its rise, and the bound.
    fn solve(&mut self, rises: &[f64]) {
        self.rates.clear();
        let (mut rate, mut before, mut slot) = (0.0, 0.0, 0);
        for (rise, &start) in rises.iter().zip(&self.starts) {
            before += rate * f64::from(start - slot);
            (rate, slot) = (rate + rise.abs(), start);
            self.rates.push((rate, before));
        }
        self.below.fill(0.0);
        let (bands, mut made) = (self.bands(), Vec::new());
        for (index, job) in self.jobs.list.iter().enumerate().rev() {
            made.clear();
            made.extend(self.subtree(index));
            self.below[job.parent * bands..]
                .iter_mut()
                .zip(&made)
                .for_each(|(sum, made)| *sum += made);
        }
        self.bound = self.up_to(self.jobs.budget) + self.below[self.below.len() - 1];
    }

    /// How the bound changes with each rise: the slots from that band up, less those bought.
    fn slope(&self, rises: &[f64]) -> Vec<f64> {
        let mut spare: Vec<f64> =
            self.starts.iter().map(|start| f64::from(self.jobs.budget - start)).collect();
        let mut chosen = vec![None; self.jobs.list.len()];
        chosen.push(Some(self.bands() - 1));
        for (index, job) in self.jobs.list.iter().enumerate() {
            let Some(highest) = chosen[job.parent] else { continue };
            let mut best = 0.0;
            for (band, made) in self.subtree(index).take(highest + 1).enumerate() {
                if made > best {
                    (best, chosen[index]) = (made, Some(band));
                }
            }
            if let Some(band) = chosen[index].filter(|&band| !self.is_free(job, band)) {
                let end = self.starts[band] + job.size;
                for (spare, &start) in spare.iter_mut().zip(&self.starts) {
                    *spare -= f64::from(end.saturating_sub(start).min(job.size));
                }
            }
        }
        spare.iter().zip(rises).map(|(spare, rise)| spare * rise.signum()).collect()
    }

    fn fill_outside(&mut self) {
        let bands = self.bands();
        self.outside = vec![f64::NEG_INFINITY; self.below.len()];
        self.outside[self.below.len() - 1] = self.up_to(self.jobs.budget);
        for (index, job) in self.jobs.list.iter().enumerate() {
            let mut rest = self.through(job.parent);
            rest.iter_mut().zip(self.subtree(index)).for_each(|(rest, made)| *rest -= made);
            self.outside[index * bands..][..bands].copy_from_slice(&from_band_up(&rest));
        }
    }
}

/// Zero and the jobs' needs, each once and ascending.
fn needs(jobs: &Jobs) -> Vec<u32> {
    let needs = jobs.list.iter().map(|job| job.need).filter(|&need| need != NEVER);
    BTreeSet::from_iter(needs.chain([0])).into_iter().collect()
}

/// For each band, the greatest value in it or above it.
pub(super) fn from_band_up(values: &[f64]) -> Vec<f64> {
    let mut greatest = values.to_vec();
    for band in (1..greatest.len()).rev() {
        greatest[band - 1] = greatest[band - 1].max(greatest[band]);
    }
    greatest
}
