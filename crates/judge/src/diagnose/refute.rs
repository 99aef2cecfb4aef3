//! Tries to refute a pattern before it is stated, since it may describe the generator and not the bug.

use std::time::Duration;

use banrye_core::{Input, Rng};

use super::{Condition, shared};
use crate::Error;
use crate::clock::Deadline;
use crate::harness::Harness;
use crate::observation::Observation;

const ROUNDS: usize = 4;
const DRAWN: usize = 600;
/// Of those, this many that lie just outside the pattern are run, and no fewer will do.
const RUN: usize = 60;
const LEAST_RUN: usize = 15;
const TIME: Duration = Duration::from_millis(1500);
const LARGEST_DRAWN: usize = 64;

/// The pattern that is left when inputs just outside it have been tried, and none of them failed.
pub(crate) fn tested_pattern(
    harness: &mut Harness,
    failure: &Observation,
) -> Result<Vec<Condition>, Error> {
    let (deadline, symptom) = (Deadline::after(TIME, harness.clock), &failure.symptom);
    let mut rng = Rng::new(harness.settings.seed, u64::MAX - 2);
    for _ in 0..ROUNDS {
        let conditions =
            shared(&*harness.observer.problem.measures, &harness.ledger.evidence(symptom), failure);
        if conditions.is_empty() || failure.stalled() || failure.input.size() > LARGEST_DRAWN {
            return Ok(Vec::new());
        }
        let outside = just_outside(harness, &conditions, failure, &mut rng);
        let count = outside.len();
        if harness.first_showing(symptom, outside.into_iter().enumerate(), deadline)?.is_none() {
            let is_tested = count >= LEAST_RUN && !deadline.has_passed();
            let conditions = shared(
                &*harness.observer.problem.measures,
                &harness.ledger.evidence(symptom),
                failure,
            );
            return Ok(if is_tested && is_telling(&conditions) { conditions } else { Vec::new() });
        }
    }
    Ok(Vec::new())
}

/// Nearly every failure needs some size. A pattern says more if most inputs that fit it fail, or if
/// it is that something is there at all.
fn is_telling(conditions: &[Condition]) -> bool {
    let is_presence = |it: &Condition| it.at_least && it.bound == 1;
    let is_range = matches!(conditions, [first, second] if first.position == second.position);
    conditions
        .last()
        .is_some_and(|last| last.passing == 0 || !is_range && last.failing >= 3 * last.passing)
        || !conditions.is_empty() && conditions.iter().all(is_presence)
}

/// Failing inputs with a small change, and random ones, that miss a condition by the least.
fn just_outside(
    harness: &Harness,
    conditions: &[Condition],
    failure: &Observation,
    rng: &mut Rng,
) -> Vec<Input> {
    let (problem, failing) =
        (harness.observer.problem, harness.ledger.smallest_showing(&failure.symptom, RUN));
    let sizes = Vec::from_iter(
        problem
            .space
            .sizes()
            .ladder
            .iter()
            .map(|rung| rung.0)
            .filter(|&size| size <= LARGEST_DRAWN),
    );
    let families = problem.space.families().len();
    let draw = |number: usize| match number % 2 {
        0 => problem.shrinker.nudged(&failing[rng.below(failing.len())], rng),
        _ if families == 0 || sizes.is_empty() => None,
        _ => Some(problem.space.generate(rng.below(families), rng.pick(&sizes), rng)),
    };
    let distance = |input: &Input| {
        let facts = problem.measures.facts(input);
        let misses = conditions.iter().filter_map(|it| {
            let value = *facts.get(it.position)?;
            Some(if it.at_least {
                it.bound.saturating_sub(value)
            } else {
                value.saturating_sub(it.bound)
            })
        });
        misses.fold(0, u64::saturating_add)
    };
    let drawn = (0..DRAWN).filter_map(draw).filter(|input| input.is_legal());
    let mut outside = Vec::from_iter(
        drawn.map(|input| (distance(&input), input)).filter(|(distance, _)| *distance > 0),
    );
    outside.sort_by_key(|(distance, _)| *distance);
    outside.into_iter().take(RUN).map(|(_, input)| input).collect()
}
