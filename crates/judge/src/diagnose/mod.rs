//! Which known mistake, if any, explains every run.

mod pattern;
mod refute;
mod slip;

use std::time::Duration;

use banrye_core::{Input, Mishap, Model, Prediction, Problem};
use banrye_runner::FaultKind;

use crate::Verdict;
use crate::harness::Harness;
use crate::ledger::Purpose;
use crate::observation::Observation;
use crate::pool::in_parallel;
use crate::verdict::Symptom;
pub use pattern::Condition;
pub(crate) use pattern::shared;
pub(crate) use refute::tested_pattern;
pub use slip::Slip;
pub(crate) use slip::slip;

/// No mistake is named on fewer finished runs than this.
const LEAST_EVIDENCE: usize = 60;
const SMALL_FAILURES: usize = 20;
/// An endless loop nearly always shows below this size, so stalls only above it are slowness.
pub(crate) const SURELY_LARGE: usize = 64;
/// A finished run this long shows that the program's time is on its way up.
const SLOWISH: Duration = Duration::from_millis(100);
/// Work that explodes does so from about this size, and grows by this factor as the size doubles.
const LEAST_STEEP: usize = 10;
const STEEPNESS: u32 = 10;

fn models(problem: &Problem) -> Vec<Model> {
    problem.mistakes.as_ref().map(|mistakes| mistakes.models()).unwrap_or_default()
}

/// `model` is one of the problem's, so it has mistakes.
pub(crate) fn predict(problem: &Problem, input: &Input, model: Model) -> Prediction {
    problem.mistakes.as_ref().expect("a model comes from them").predict(input, model)
}

/// Whether the input is large enough for a sound but slow program to miss a short limit.
fn is_large(problem: &Problem, input: &Input) -> bool {
    input.size() > SURELY_LARGE || input.size() * 5 / 3 >= *problem.space.sizes().legal.end()
}

/// Whether the open stalls look like a program that is slow, and not like one that is stuck.
pub(crate) fn is_only_slow(harness: &Harness) -> bool {
    let is_slowing = harness.ledger.slowest(usize::MAX) > SLOWISH;
    harness.ledger.open_stalls().iter().map(|stall| &stall.input).all(|input| {
        // Work that doubles with each step shows in the runs that only just finish.
        let was_coming = harness.ledger.slowest(input.size()) > SLOWISH * 4;
        input.size() > SURELY_LARGE
            || was_coming
            || is_steep(harness, input.size())
            || is_slowing && is_large(harness.observer.problem, input)
    })
}

/// Whether the random cases' time shot up between half of a size and the size itself. A runtime's
/// warming up slows the smallest ones instead.
fn is_steep(harness: &Harness, size: usize) -> bool {
    let slowest = |most: usize| {
        let random = harness.ledger.cases().filter(|case| case.purpose == Purpose::Random);
        let finished = random.map(|case| &case.observed).filter(|it| !it.stalled());
        finished.filter(|it| it.input.size() <= most).map(|it| it.run.busy).max()
    };
    size >= LEAST_STEEP
        && slowest(size)
            .zip(slowest(size / 2))
            .is_some_and(|(late, early)| late > SLOWISH / 2 && late > early * STEEPNESS)
}

/// The models that no run contradicts, when the program fails with `symptom`.
pub(crate) fn survivors(harness: &Harness, seen: &[&Observation], symptom: &Symptom) -> Vec<Model> {
    let (problem, jobs) = (harness.observer.problem, harness.settings.jobs.max(1));
    let explains = |model: Model, observed: &Observation| match observed.verdict {
        Verdict::RuntimeError => {
            foretells_crash(&predict(problem, &observed.input, model), observed)
        }
        Verdict::Passed | Verdict::WrongAnswer => {
            let told = predict(problem, &observed.input, model);
            gives(problem, &told, observed)
                || if observed.failed() { told.may_differ } else { told.allows(&observed.expected) }
        }
        // A wrong program may be slow as well, and a run that was cut off gave no answer.
        _ => {
            *symptom != Symptom::Stall && is_large(problem, &observed.input)
                || predict(problem, &observed.input, model).may_stall
        }
    };
    // Failures on small inputs rule out the most models for the least work.
    let mut evidence = seen.to_vec();
    evidence.sort_by_cached_key(|observed| {
        let size = observed.input.size();
        (!observed.failed() || size > SURELY_LARGE, size, !observed.failed(), observed.input.bulk())
    });
    let sift = |mut alive: Vec<Model>, runs: &mut dyn Iterator<Item = &&Observation>| {
        runs.for_each(|observed| alive.retain(|&model| explains(model, observed)));
        alive
    };
    let (first, rest) = evidence.split_at(evidence.len().min(LEAST_EVIDENCE));
    let mut alive = sift(models(problem), &mut first.iter());
    let shares =
        in_parallel(0..jobs, |job| sift(alive.clone(), &mut rest.iter().skip(job).step_by(jobs)));
    alive.retain(|model| shares.iter().all(|share| share.contains(model)));
    alive
}

/// Whether the run's answer is one that was foretold, however it is spaced.
fn gives(problem: &Problem, told: &Prediction, observed: &Observation) -> bool {
    told.answers.iter().any(|answer| problem.comparison.accepts(answer, &observed.run.answer))
}

fn foretells_crash(told: &Prediction, observed: &Observation) -> bool {
    use FaultKind::{NoSuchElement, Null, OutOfBounds, Recursion};
    // JavaScript reads past an array's end as `undefined`, and fails when it uses that.
    matches!(
        (told.may_crash, observed.run.fault.as_ref().map(|fault| fault.kind)),
        (Some(Mishap::Any), _)
            | (Some(Mishap::Index), Some(OutOfBounds | Null))
            | (Some(Mishap::Depth), Some(Recursion))
            | (Some(Mishap::Lookup), Some(NoSuchElement | Null))
    )
}

/// A model of each mistake that predicts every run, if there were enough runs to tell.
pub(crate) fn suspects(harness: &Harness, seen: &[&Observation], symptom: &Symptom) -> Vec<Model> {
    let mut alive = survivors(harness, seen, symptom);
    alive.dedup_by_key(|model| model.mistake);
    let finished = seen.iter().filter(|observed| !observed.stalled()).count();
    if finished >= LEAST_EVIDENCE { alive } else { Vec::new() }
}

/// The one mistake that gives the program's very answer on the counterexample, and on most of the
/// other small failures. One wrong answer alone is often the same by chance.
pub(crate) fn resembled(
    problem: &Problem,
    seen: &[&Observation],
    failure: &Observation,
) -> Option<Model> {
    let mut wrong = Vec::from_iter(seen.iter().filter(|it| it.verdict == Verdict::WrongAnswer));
    wrong.sort_by_cached_key(|observed| observed.input.bulk());
    let small = &wrong[..wrong.len().min(SMALL_FAILURES)];
    let fits = |model: Model, observed: &Observation| {
        gives(problem, &predict(problem, &observed.input, model), observed)
    };
    let is_like = |&model: &Model| {
        let passed = seen.iter().filter(|it| !it.failed()).take(LEAST_EVIDENCE);
        fits(model, failure)
            && small.iter().filter(|observed| fits(model, observed)).count() * 2 > small.len()
            && passed
                .into_iter()
                .all(|observed| predict(problem, &observed.input, model).allows(&observed.expected))
    };
    let alike = Vec::from_iter(
        models(problem)
            .into_iter()
            .filter(|_| failure.verdict == Verdict::WrongAnswer)
            .filter(is_like),
    );
    alike.first().copied().filter(|first| alike.iter().all(|model| model.mistake == first.mistake))
}

/// The models that foretell every stall so far.
pub(crate) struct Forecast<'a> {
    problem: &'a Problem,
    models: Vec<Model>,
    stalls: usize,
}

impl<'a> Forecast<'a> {
    pub(crate) fn new(harness: &Harness<'a>) -> Self {
        let (problem, stalls) = (harness.observer.problem, harness.ledger.open_stalls());
        let mut foretold = harness.foretold.lock();
        let mut models = if stalls.is_empty() { Vec::new() } else { models(problem) };
        models.retain(|&model| {
            stalls.iter().all(|stall| {
                let may_stall = || predict(problem, &stall.input, model).may_stall;
                *foretold.entry((stall.key, model)).or_insert_with(may_stall)
            })
        });
        Self { problem, models, stalls: stalls.len() }
    }

    pub(crate) fn holds(&self) -> bool {
        !self.models.is_empty()
    }

    /// One stall may be foretold by chance, so it takes two.
    pub(crate) fn foretells_stall(&self, input: &Input) -> bool {
        self.stalls >= 2
            && self.models.iter().any(|&model| predict(self.problem, input, model).may_stall)
    }
}
