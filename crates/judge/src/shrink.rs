//! Makes a failing input as small as it can, whether a program or a model is failing.
//!
//! Greedy shrinking alone stops at the first input with no simpler failing neighbour. So the
//! smallest inputs of all are also tried in order, and shrinking starts again from other failures.

use std::collections::HashSet;

use banrye_problems::{Input, Problem, Rng};
use banrye_runner::Error;

use crate::observation::bulk;

const BATCH: usize = 64;

/// Tells which inputs fail.
pub(crate) trait Oracle {
    /// The position of the first that does.
    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>, Error>;
}

/// How many inputs of each kind may be tried, beyond the greedy steps.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub(crate) enumerated: usize,
    pub(crate) random: usize,
    /// Shrinking starts again from failures that are no smaller, until it has tried this many.
    pub(crate) for_restarts: usize,
}

pub(crate) fn minimise(
    problem: &dyn Problem,
    start: Input,
    oracle: &mut dyn Oracle,
    effort: Effort,
    seed: u64,
) -> Result<Input, Error> {
    let mut best = greedily(start, oracle)?.0;
    let least = *problem.info().contest_sizes.start();

    // The first failure in this order is the smallest that the problem can list.
    let bound = bulk(&best);
    let all = (least..=best.size()).flat_map(|size| problem.enumerate(size));
    let lighter =
        all.take_while(|input| (input.size(), input.weight()[0]) <= (bound.0, bound.1[0]));
    let mut lighter = lighter.take(effort.enumerated).filter(|input| bulk(input) < bound);
    while let batch = Vec::from_iter(lighter.by_ref().take(BATCH))
        && !batch.is_empty()
    {
        if let Some(found) = oracle.first_failing(&batch)? {
            return Ok(greedily(batch[found].clone(), oracle)?.0);
        }
    }

    let (mut spent, mut tried) = (0, HashSet::new());
    let (families, mut rng) = (problem.families().len(), Rng::new(seed, u64::MAX));
    for _ in 0..effort.random / BATCH {
        let mut random = |_| {
            // Mostly just below the best, where a smaller failure is likeliest.
            let below = [0, 1, 1, 2, rng.below(best.size())][rng.below(5)];
            problem.generate(
                rng.below(families),
                best.size().saturating_sub(below).max(least),
                &mut rng,
            )
        };
        let mut batch: Vec<Input> =
            (0..BATCH).map(&mut random).filter(|input| tried.insert(input.text())).collect();
        loop {
            batch.retain(|input| spent < effort.for_restarts || bulk(input) < bulk(&best));
            let Some(found) = oracle.first_failing(&batch)? else { break };
            let (shrunk, tries) = greedily(batch[found].clone(), oracle)?;
            (best, spent) = (std::cmp::min_by_key(best, shrunk, bulk), spent + tries + 1);
            batch.drain(..=found);
        }
    }
    Ok(best)
}

/// Takes simpler failing inputs until there is none. After a success it goes on from the same place
/// in the list, since the bolder steps before it have just been refused. Also counts its tries.
pub(crate) fn greedily(mut best: Input, oracle: &mut dyn Oracle) -> Result<(Input, usize), Error> {
    let (mut place, mut tries) = (0, 0);
    loop {
        let (mut simpler, mut distinct) = (best.simpler(), HashSet::new());
        let bound = bulk(&best);
        simpler.retain(|input| {
            bulk(input) < bound && input.violations().is_empty() && distinct.insert(input.text())
        });
        let count = simpler.len();
        place = if place < count { place } else { 0 };
        simpler.rotate_left(place);
        let Some(found) = oracle.first_failing(&simpler)? else { return Ok((best, tries + count)) };
        tries += found + 1;
        best = simpler.swap_remove(found);
        place = if best.size() < bound.0 { 0 } else { (place + found) % count };
    }
}
