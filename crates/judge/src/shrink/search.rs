//! Makes a failing input as small as it can, whether a program or a model is failing.
//!
//! Greedy shrinking alone stops at the first input with no simpler failing neighbour. So the
//! smallest inputs of all are also tried in order, and shrinking starts again from other failures,
//! drawn at random or drifted to.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use banrye_core::{Input, Problem, Rng, Shrinker};

use crate::Error;
use crate::observation::Key;

const BATCH: usize = 64;
const LONGEST_BATCH: usize = 2048;
/// Past this size, other random inputs cost more than they are likely to give.
const LARGEST_DRAWN: usize = 1000;
/// An input of so many values drifts: a shorter one is easy to read, and a longer one has too many cuts.
const DRIFTING: RangeInclusive<usize> = 30..=230;
const DRIFT_STEPS: usize = 60;

/// Tells which inputs fail.
pub(crate) trait Oracle {
    /// The position of the first that does.
    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>, Error>;

    /// Whether it has run out of time, and will find no more.
    fn is_spent(&self) -> bool {
        false
    }
}

/// How many inputs of each kind may be tried, beyond the greedy steps.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) enumerated: usize,
    pub(super) random: usize,
    /// Shrinking starts again from failures that are no smaller, until it has tried this many.
    pub(super) for_restarts: usize,
    pub(super) for_drift: usize,
}

pub(super) fn minimise(
    problem: &Problem,
    start: Input,
    oracle: &mut dyn Oracle,
    effort: Effort,
    seed: u64,
) -> Result<Input, Error> {
    let mut best = greedily(problem, start, oracle)?.0;
    let (least, most) = problem.space.sizes().legal.clone().into_inner();

    // The first failure in this order is the smallest that the problem can list.
    let bound = best.bulk();
    let all =
        (least..=best.size().min(LARGEST_DRAWN)).flat_map(|size| problem.shrinker.enumerate(size));
    let lighter =
        all.take_while(|input| (input.size(), input.weight()[0]) <= (bound.0, bound.1[0]));
    let mut lighter = lighter.take(effort.enumerated).filter(|input| input.bulk() < bound);
    let mut length = BATCH;
    while let batch = Vec::from_iter(lighter.by_ref().take(length))
        && !batch.is_empty()
        && !oracle.is_spent()
    {
        if let Some(found) = oracle.first_failing(&batch)? {
            return Ok(greedily(problem, batch[found].clone(), oracle)?.0);
        }
        length = LONGEST_BATCH.min(2 * length);
    }

    let (mut spent, mut tried) = (0, HashSet::new());
    let (families, mut rng) = (problem.space.families().len(), Rng::new(seed, u64::MAX));
    for _ in 0..effort.random / BATCH {
        if families == 0 || best.size() > LARGEST_DRAWN || oracle.is_spent() {
            break;
        }
        let mut random = |_| {
            // Mostly just below the best, where a smaller failure is likeliest.
            let below = [0, 1, 1, 2, rng.below(best.size().max(1))][rng.below(5)];
            problem.space.generate(
                rng.below(families),
                best.size().saturating_sub(below).clamp(least, most),
                &mut rng,
            )
        };
        let mut batch: Vec<Input> =
            (0..BATCH).map(&mut random).filter(|input| tried.insert(Key::of(input))).collect();
        loop {
            batch.retain(|input| spent < effort.for_restarts || input.bulk() < best.bulk());
            let Some(found) = oracle.first_failing(&batch)? else { break };
            let (shrunk, tries) = greedily(problem, batch[found].clone(), oracle)?;
            (best, spent) = (std::cmp::min_by_key(best, shrunk, Input::bulk), spent + tries + 1);
            batch.drain(..=found);
        }
    }
    drift(problem, best, oracle, effort.for_drift, &mut rng)
}

/// A board whose every wall matters cannot lose a row. So it is changed at random for as long as it
/// still fails, and shrunk again from there, until `most` inputs have been tried with no gain in size.
fn drift(
    problem: &Problem,
    mut best: Input,
    oracle: &mut dyn Oracle,
    most: usize,
    rng: &mut Rng,
) -> Result<Input, Error> {
    let (mut current, mut spent) = (best.clone(), 0);
    while spent < most && DRIFTING.contains(&best.weight()[0]) && !oracle.is_spent() {
        for _ in 0..DRIFT_STEPS {
            let nudged = (0..4).filter_map(|_| problem.shrinker.nudged(&current, rng));
            let mut nudged =
                Vec::from_iter(nudged.filter(|it| it.size() <= current.size() && it.is_legal()));
            let found = oracle.first_failing(&nudged)?;
            spent += found.unwrap_or(nudged.len()) + 1;
            current = found.map_or(current, |found| nudged.swap_remove(found));
        }
        let is_shorter = |input: &Input| {
            input.size() < current.size() || input.weight()[0] < current.weight()[0]
        };
        let cuts = problem.shrinker.edits(&current).filter_map(|edit| edit());
        let cuts = Vec::from_iter(cuts.filter(|it| is_shorter(it) && it.is_legal()));
        spent += cuts.len();
        if let Some(found) = oracle.first_failing(&cuts)? {
            current = greedily(problem, cuts[found].clone(), oracle)?.0;
            (best, spent) = (std::cmp::min_by_key(best, current.clone(), Input::bulk), 0);
        }
    }
    Ok(best)
}

/// Takes simpler failing inputs until there is none. After a success it goes on from the same place
/// in the list, since the bolder steps before it have just been refused. Also counts its tries.
pub(crate) fn greedily(
    problem: &Problem,
    mut best: Input,
    oracle: &mut dyn Oracle,
) -> Result<(Input, usize), Error> {
    let (mut place, mut tries) = (0, 0);
    while let Some((found, simpler)) =
        simpler_failing(&*problem.shrinker, &best, place, oracle, &mut tries)?
    {
        place = if simpler.size() < best.size() { 0 } else { found };
        best = simpler;
    }
    Ok((best, tries))
}

/// The first of an input's edits that still fails, from `start` round to `start`, and its place.
/// Edits are carried out a few at a time, since each may be as large as the input.
fn simpler_failing(
    shrinker: &dyn Shrinker,
    input: &Input,
    start: usize,
    oracle: &mut dyn Oracle,
    tries: &mut usize,
) -> Result<Option<(usize, Input)>, Error> {
    let (bound, mut distinct) = (input.bulk(), HashSet::new());
    let before = std::iter::once_with(|| shrinker.edits(input).enumerate().take(start)).flatten();
    let mut edits = shrinker.edits(input).enumerate().skip(start).chain(before).peekable();
    let (mut length, longest) = (2, if bound.0 > LARGEST_DRAWN { 4 } else { BATCH });
    while edits.peek().is_some() && !oracle.is_spent() {
        let made = edits.by_ref().take(length).filter_map(|(place, edit)| Some((place, edit()?)));
        let (places, mut batch): (Vec<usize>, Vec<Input>) = made
            .filter(|(_, simpler)| simpler.bulk() < bound && simpler.is_legal())
            .filter(|(_, simpler)| distinct.insert(Key::of(simpler)))
            .unzip();
        if let Some(found) = oracle.first_failing(&batch)? {
            *tries += found + 1;
            return Ok(Some((places[found], batch.swap_remove(found))));
        }
        (*tries, length) = (*tries + batch.len(), longest.min(length * 2));
    }
    Ok(None)
}
