//! A second look, under the sanitisers, at the counterexample and at a share of the passes.
//!
//! The verdict stays that of the plain build, as on the judge. A fault that right answers come with
//! too is taken for the cause of a wrong one only if more wrong answers show it than chance would have.

use std::collections::HashSet;
use std::time::Duration;

use banrye_core::Input;
use banrye_runner::{Fault, FaultKind};

use crate::clock::Deadline;
use crate::harness::{Harness, short_limit};
use crate::ledger::{Ledger, Purpose};
use crate::observation::Observer;
use crate::pool::{Flow, Pool};
use crate::shrink::{Oracle, greedily};
use crate::verdict::Symptom;
use crate::{Error, Executor, Report, Settings, Verdict, Warning};

const MOST_CASES: usize = 150;
/// Beside a failure that no fault explains, passes are looked at only for warnings.
const CASES_BESIDE_FAILURE: usize = 12;
const TESTING_TIME: Duration = Duration::from_secs(2);
const SHRINK_TIME: Duration = Duration::from_millis(1500);
/// Failing inputs on which a doubtful cause is looked for, and how likely chance alone may be.
const WITNESSES: usize = 12;
const MOST_CHANCE: f64 = 0.05;
const MOST_WARNINGS: usize = 3;
/// A sanitised run gets this many times the usual short limit.
const SLOWDOWN: u32 = 4;
/// A sanitiser needs time to start, and to name the line.
const LEAST_TIME: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct Inspection {
    /// The fault behind the failure.
    cause: Option<Fault>,
    warnings: Vec<Warning>,
}

impl Inspection {
    pub(crate) fn add_to(self, report: &mut Report) {
        report.warnings = self.warnings;
        if let Some(failure) = &mut report.failure {
            failure.fault = self.cause.or(failure.fault.take());
        }
    }
}

pub(crate) fn inspect(harness: &mut Harness) -> Result<Inspection, Error> {
    let subject = harness.subject;
    let Some(mut pool) = Pool::sanitised(subject, harness.settings.jobs)? else {
        return Ok(Inspection::default());
    };
    let failure = harness.ledger.failure().map(|entry| entry.observed.clone());
    let mut cause = match &failure {
        // A run that is merely slow would only be slower.
        Some(failure) if !failure.stalled() || failure.input.text().len() < 4096 => {
            fault_on(harness.parts(), pool.first(), &failure.input)?
        }
        _ => None,
    };

    let (deadline, parts) = (Deadline::after(TESTING_TIME, harness.clock), harness.parts());
    let most = if failure.is_some() && cause.is_none() { CASES_BESIDE_FAILURE } else { MOST_CASES };
    let (runs, _) = pool.run(
        share_of_passes(harness, most).into_iter().take_while(|_| !deadline.has_passed()),
        |executor, input| fault_on(parts, executor, input),
        |_| Flow::Continue,
    )?;
    let tried = runs.len();
    let mut faults =
        Vec::from_iter(runs.into_iter().filter_map(|(input, fault)| Some((fault?, input))));
    if let (Some(fault), Some(failure)) = (&cause, &failure)
        && let harmless @ 1.. = faults.iter().filter(|(other, _)| is_same(other, fault)).count()
        && failure.verdict != Verdict::RuntimeError
    {
        let mut chance = 1.0;
        for input in harness.ledger.smallest_showing(&failure.symptom, WITNESSES) {
            let shown = fault_on(harness.parts(), pool.first(), &input)?;
            let is_shown = shown.is_some_and(|shown| is_same(&shown, fault));
            chance *= if is_shown { harmless as f64 / tried as f64 } else { f64::INFINITY };
        }
        cause = cause.filter(|_| chance <= MOST_CHANCE);
    }

    faults.sort_by_cached_key(|(_, input)| input.bulk());
    let mut warnings: Vec<Warning> = Vec::new();
    for (fault, input) in faults {
        let mut known = warnings.iter().map(|warning| &warning.fault).chain(&cause);
        if warnings.len() < MOST_WARNINGS && !known.any(|known| is_same(known, &fault)) {
            // Beside a failure, a warning is not worth the wait.
            let time = if failure.is_some() { Duration::ZERO } else { SHRINK_TIME };
            let deadline = Deadline::after(time, harness.clock);
            let problem = harness.observer.problem;
            let mut harmless = Harmless { harness, executor: pool.first(), fault, deadline };
            let input = greedily(problem, input, &mut harmless)?.0;
            warnings.push(Warning { fault: harmless.fault, input });
        }
    }
    Ok(Inspection { cause, warnings })
}

/// Passed cases from all over the plan. The largest come first, since short arrays show there.
fn share_of_passes(harness: &Harness, most: usize) -> Vec<Input> {
    let mut distinct = HashSet::new();
    let cases =
        harness.ledger.counting().filter(|it| it.purpose != Purpose::Trial).map(|it| &it.observed);
    let passes = cases.filter(|observed| !observed.failed() && distinct.insert(observed.key));
    let mut inputs: Vec<Input> = passes.map(|observed| observed.input.clone()).collect();
    inputs.sort_by_key(|input| std::cmp::Reverse(input.size()));
    // Any beginning of this order is spread over the sizes, in case time runs out.
    let mut order: Vec<usize> = (0..inputs.len()).collect();
    order.sort_by_key(|&place| (place >= 4, place.reverse_bits()));
    order.into_iter().take(most).map(|place| inputs[place].clone()).collect()
}

fn is_same(left: &Fault, right: &Fault) -> bool {
    (left.line, left.kind) == (right.line, right.kind)
}

fn fault_on(
    (observer, ledger, settings): (Observer, &Ledger, &Settings),
    executor: &mut dyn Executor,
    input: &Input,
) -> Result<Option<Fault>, Error> {
    let time = short_limit(ledger, settings, input).max(LEAST_TIME) * SLOWDOWN;
    let Ok(observed) = observer.observe(executor, input, time)? else { return Ok(None) };
    // A sanitised frame is larger, so only the plain build can say that the stack ran out.
    let ran_out = |verdict| matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    let crashed = ledger.on(observed.key).any(|entry| ran_out(entry.observed.verdict));
    let is_real =
        |fault: &Fault| fault.sanitiser && (fault.kind != FaultKind::Recursion || crashed);
    Ok(observed.run.fault.filter(is_real))
}

/// Takes an input for failing if it shows one fault, and the plain build still answers rightly.
struct Harmless<'a, 'b> {
    harness: &'a mut Harness<'b>,
    executor: &'a mut dyn Executor,
    /// As the last such input showed it.
    fault: Fault,
    deadline: Deadline<'a>,
}

impl Oracle for Harmless<'_, '_> {
    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>, Error> {
        let deadline = self.deadline;
        for (place, input) in inputs.iter().enumerate().take_while(|_| !deadline.has_passed()) {
            let alone = std::iter::once((place, input.clone()));
            if let Some(fault) = fault_on(self.harness.parts(), self.executor, input)?
                && is_same(&fault, &self.fault)
                && self.harness.first_showing(&Symptom::None, alone, deadline)?.is_some()
            {
                self.fault = fault;
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn is_spent(&self) -> bool {
        self.deadline.has_passed()
    }
}
