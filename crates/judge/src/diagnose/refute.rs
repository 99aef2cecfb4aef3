//! Tries to refute a pattern before it is stated, since it may describe the generator and not the bug.

use std::collections::HashSet;
use std::time::Duration;

use banrye_core::{Input, Rng};

use super::{Condition, shared};
use crate::clock::Deadline;
use crate::harness::Harness;
use crate::observation::Observation;
use crate::pool::Flow;
use crate::rare::{Rare, answer_kind};
use crate::{Error, paths};

const ROUNDS: usize = 5;
const DRAWN: usize = 600;
/// Of those, this many that lie just outside the pattern are run, and no fewer will do.
const RUN: usize = 60;
const LEAST_RUN: usize = 15;
const TIME: Duration = Duration::from_millis(6000);
const LARGEST_DRAWN: usize = 64;
/// The neighbours of rare inputs that are tried first, and their time.
const MUTANTS: (usize, Duration) = (600, Duration::from_secs(3));
/// Where the failures all have one answer, so many inputs outside the pattern must have it too.
const LEAST_ALIKE: usize = 5;

/// The pattern that is left when inputs just outside it have been tried, and none of them failed.
pub(crate) fn tested_pattern(
    harness: &mut Harness,
    failure: &Observation,
) -> Result<Vec<Condition>, Error> {
    let (mut deadline, symptom) = (Deadline::after(TIME, harness.clock), &failure.symptom);
    let mut rng = Rng::new(harness.settings.seed, u64::MAX - 2);
    let mut has_explored = false;
    for _ in 0..ROUNDS {
        let conditions =
            shared(&*harness.observer.problem.measures, &harness.ledger.evidence(symptom), failure);
        if conditions.is_empty() || failure.stalled() || failure.input.size() > LARGEST_DRAWN {
            return Ok(Vec::new());
        } else if is_telling(&conditions) && !std::mem::replace(&mut has_explored, true) {
            Rare::of(harness).explore(harness, MUTANTS, Flow::Continue)?;
            deadline = deadline.paused_for(|| harness.subject.probed());
            paths::explore(harness, paths::THOROUGH, Flow::Continue)?;
            continue;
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
            let is_tested = is_tested && !is_about_the_answer(harness, &conditions, failure);
            return Ok(if is_tested && is_telling(&conditions) { conditions } else { Vec::new() });
        }
    }
    Ok(Vec::new())
}

/// Whether the failures all have one answer, such as "Yes", that hardly an input outside the pattern
/// has had. The pattern may then only say where that answer is easy to come by.
fn is_about_the_answer(harness: &Harness, conditions: &[Condition], failure: &Observation) -> bool {
    let (seen, kind) = (harness.ledger.evidence(&failure.symptom), answer_kind(&failure.expected));
    let mut failing = seen.iter().filter(|it| it.symptom == failure.symptom);
    let is_one_word =
        !kind.ends_with("digits") && failing.all(|it| it.expected == failure.expected);
    let alike = seen.iter().filter(|it| it.expected == failure.expected);
    let outside = alike.filter(|it| distance(harness, conditions, &it.input) > 0).map(|it| it.key);
    is_one_word && HashSet::<_>::from_iter(outside).len() < LEAST_ALIKE
}

/// By how much an input misses the conditions.
fn distance(harness: &Harness, conditions: &[Condition], input: &Input) -> u64 {
    let facts = harness.observer.problem.measures.facts(input);
    let misses = conditions.iter().filter_map(|it| {
        let value = *facts.get(it.position)?;
        Some(if it.at_least {
            it.bound.saturating_sub(value)
        } else {
            value.saturating_sub(it.bound)
        })
    });
    misses.fold(0, u64::saturating_add)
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
    let drawn = (0..DRAWN).filter_map(draw).filter(|input| input.is_legal());
    let mut outside = Vec::from_iter(
        drawn
            .map(|input| (distance(harness, conditions, &input), input))
            .filter(|(distance, _)| *distance > 0),
    );
    outside.sort_by_key(|(distance, _)| *distance);
    outside.into_iter().take(RUN).map(|(_, input)| input).collect()
}
