//! What the failing inputs share, for a fault that has no name.

use std::collections::HashSet;

use banrye_core::Measures;

use crate::observation::Observation;
use crate::verdict::Symptom;

/// Fewer failures than this share many things by chance.
const LEAST_FAILURES: usize = 3;
const MOST_CONDITIONS: usize = 2;

/// A bound on one measure that every failing input meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    /// The bound.
    pub bound: u64,
    /// The measure's place among an input's facts.
    pub position: usize,
    /// Whether the measure is at least the bound, or else at most.
    pub at_least: bool,
    /// The failing inputs, all of which meet it.
    pub failing: usize,
    /// The passing inputs that meet it and the conditions before it.
    pub passing: usize,
}

/// The conditions that inputs failing like `failure` meet and passing ones do not, strongest first.
pub(crate) fn shared(
    measures: &dyn Measures,
    seen: &[&Observation],
    failure: &Observation,
) -> Vec<Condition> {
    let count = measures.facts(&failure.input).len();
    let measure = |wanted: &Symptom| {
        let mut distinct = HashSet::new();
        let alike = seen
            .iter()
            .filter(|observed| observed.symptom == *wanted && distinct.insert(observed.key));
        // An input that was taken as plain text has no measures.
        Vec::from_iter(
            alike.map(|observed| measures.facts(&observed.input)).filter(|it| it.len() == count),
        )
    };
    let (failing, mut passing) = (measure(&failure.symptom), measure(&Symptom::None));
    let mut conditions = Vec::new();
    while failing.len() >= LEAST_FAILURES && conditions.len() < MOST_CONDITIONS {
        let meets = |facts: &[u64], (index, bound, at_least): (usize, u64, bool)| {
            if at_least { facts[index] >= bound } else { facts[index] <= bound }
        };
        let bounds = (0..failing[0].len()).flat_map(|index| {
            let values = || failing.iter().map(move |facts| facts[index]);
            let ends = [(values().min(), true), (values().max(), false)];
            ends.map(|(bound, at_least)| bound.map(|bound| (index, bound, at_least)))
        });
        let left = |bound| passing.iter().filter(|facts| meets(facts, bound)).count();
        // The first must rule out a third of the passing inputs, and a second most of the rest.
        let is_telling = |&bound: &_| {
            left(bound) * 3 < passing.len() * if conditions.is_empty() { 2 } else { 1 }
        };
        let Some(best) = bounds.flatten().min_by_key(|&bound| left(bound)).filter(is_telling)
        else {
            break;
        };
        passing.retain(|facts| meets(facts, best));
        conditions.push(Condition {
            bound: best.1,
            position: best.0,
            at_least: best.2,
            failing: failing.len(),
            passing: passing.len(),
        });
    }
    conditions
}
