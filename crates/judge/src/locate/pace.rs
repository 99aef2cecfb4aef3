//! Why a program does not finish: its time grows too fast, or a loop never ends. And where the time goes.

use std::time::Duration;

use banrye_core::Rng;
use banrye_repair::Timed;
use banrye_runner::{End, Mode};

use super::loss::has_large_numbers;
use super::{Inquiry, Suspect};
use crate::Error;
use crate::diagnose::SURELY_LARGE;

/// A shorter run is mostly noise, and after a longer one there is enough to go by.
const MEASURABLE: Duration = Duration::from_millis(12);
const ENOUGH: Duration = Duration::from_millis(300);
const LONGEST_RUN: Duration = Duration::from_millis(2500);
/// The slope is that of the last few runs, as slower terms fade.
const POINTS: usize = 3;

/// Why a program does not finish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// Its time grows with the input, and enough to account for the counterexample.
    Slow(Growth),
    /// The counterexample is small, and no such growth leads up to it.
    Endless,
}

/// How a program's time grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    /// The time is as the size to this power.
    pub exponent: f64,
    /// The largest size that the problem allows.
    pub largest: usize,
    /// The time that this gives there.
    pub seconds_at_limit: f64,
}

impl Inquiry<'_> {
    pub(super) fn pace(self) -> Result<Option<Pace>, Error> {
        let (failure, largest) = (self.failure, *self.judge.problem.space.sizes().legal.end());
        let points = self.times()?;
        let slow = fit(&points).filter(|(_, estimate)| {
            // The inputs that were timed may be of an easier kind than the counterexample.
            estimate(failure.input.size()) * 4.0 >= self.settings.time_limit.as_secs_f64()
        });
        let is_small = failure.input.size() <= SURELY_LARGE && !has_large_numbers(failure);
        Ok(match slow {
            Some((exponent, estimate)) => {
                let seconds_at_limit =
                    estimate(largest).max(self.settings.time_limit.as_secs_f64());
                Some(Pace::Slow(Growth { exponent, largest, seconds_at_limit }))
            }
            None => (is_small && points.is_empty() && failure.seems_stuck).then_some(Pace::Endless),
        })
    }

    /// Sizes and seconds, on ever larger inputs of the family that is first to take some time.
    fn times(self) -> Result<Vec<(f64, f64)>, Error> {
        let (space, failing) = (&self.judge.problem.space, self.failure.input.size());
        let mut families = Vec::from_iter(0..space.families().len());
        if self.judge.generator.is_some() || failing <= *space.sizes().legal.start() {
            return Ok(Vec::new());
        }
        let Some(program) = self.original.build(self.original.text())? else {
            return Ok(Vec::new());
        };
        let (mut worker, mut points) = (program.worker(Mode::Warm)?, Vec::new());
        // Work that doubles with each step is slow at a small size, and so is met in small steps.
        let next = |&size: &usize| {
            Some(size.saturating_add(if size < SURELY_LARGE { size / 10 + 1 } else { size }))
        };
        let sizes = std::iter::successors(Some(*space.sizes().legal.start()), next);
        let is_short = failing <= SURELY_LARGE && self.failure.seems_stuck;
        let mut start_up = Duration::MAX;
        for size in sizes.take_while(|&size| size < failing && !self.deadline.has_passed()) {
            let mut slowest = (Duration::ZERO, 0, 0);
            for &family in &families {
                let input = space.generate(family, size, &mut Rng::new(self.settings.seed, 0));
                // A runtime's first case also loads its library.
                if start_up == Duration::MAX {
                    worker.expect(&self.failure.expected);
                    worker.run(input.fed(), ENOUGH)?;
                }
                let run = worker.run(
                    input.fed(),
                    if is_short && points.is_empty() { ENOUGH } else { LONGEST_RUN },
                )?;
                if run.end == End::TimeLimit {
                    return Ok(points);
                }
                start_up = start_up.min(run.busy);
                slowest = slowest.max((run.busy - start_up, family, input.size()));
            }
            let (time, family, size) = slowest;
            if time < MEASURABLE {
                // The one before was a pause of the runtime.
                (points, families) = (Vec::new(), Vec::from_iter(0..space.families().len()));
                continue;
            }
            points.push((size as f64, time.as_secs_f64()));
            families = if points.len() > 1 { vec![family] } else { families };
            if time >= ENOUGH && points.len() > 1 {
                break;
            }
        }
        Ok(points)
    }

    pub(super) fn hot_line(self, pace: Option<Pace>) -> Result<Option<Suspect>, Error> {
        let Some(timed) = Timed::build(self.original)? else { return Ok(None) };
        Ok(Timed::hottest(&self.rerun(&timed.program)?).map(|(line, percent)| {
            let open_loop = timed.open_loop_round(line).filter(|_| pace == Some(Pace::Endless));
            open_loop.map_or(Suspect::Time(line, percent), Suspect::Loop)
        }))
    }
}

/// The power that leads through the last points, and the seconds that it gives at any size.
fn fit(points: &[(f64, f64)]) -> Option<(f64, impl Fn(usize) -> f64 + use<>)> {
    let &[(first_size, first_time), .., (size, time)] =
        &points[points.len().saturating_sub(POINTS)..]
    else {
        return None;
    };
    let exponent = (time / first_time).ln() / (size / first_size).ln();
    let estimate = move |at: usize| (time * (at as f64 / size).powf(exponent)).min(f64::MAX);
    (exponent.is_finite() && exponent > 0.25).then_some((exponent, estimate))
}

#[test]
fn a_power_is_read_from_the_last_points() {
    let (exponent, estimate) =
        fit(&[(10.0, 0.05), (100.0, 0.01), (200.0, 0.04), (400.0, 0.16)]).unwrap();
    assert!((exponent - 2.0).abs() < 1e-9 && (estimate(4000) - 16.0).abs() < 1e-6);
    assert!(fit(&[(100.0, 0.2)]).is_none() && fit(&[(100.0, 0.2), (200.0, 0.2)]).is_none());
}
