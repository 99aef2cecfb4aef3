//! Finds the smallest failing input, doing as much as it can on a stand-in for the program.
//!
//! A mistake's model or a threshold fails thousands of times faster than a process. What they find
//! is only a proposal, until the program has failed on it too.

mod climb;
mod running;
mod search;

use std::time::Duration;

use banrye_core::{Input, Model, Problem};

use crate::clock::Deadline;
use crate::harness::Harness;
use crate::pool::in_parallel;
use crate::verdict::Symptom;
use crate::{Error, Settings, diagnose};
use climb::Threshold;
use running::Running;
use search::{Effort, minimise};
pub(crate) use search::{Oracle, greedily};

const ON_MODEL: Effort =
    Effort { enumerated: 150_000, random: 3000, for_restarts: 6000, for_drift: 6000 };
/// Random inputs times their size squared.
const MODEL_WORK: usize = 1_500_000;
const ON_PROGRAM: Effort =
    Effort { enumerated: 2000, random: 700, for_restarts: 800, for_drift: 2000 };
/// Where a model that predicts every run has already done the searching.
const AFTER_MODEL: Effort = Effort { enumerated: 512, random: 128, for_restarts: 0, for_drift: 0 };
/// Where each failure costs a time-out, or a threshold has already done the searching.
const IN_PASSING: Effort = Effort { enumerated: 1400, random: 200, for_restarts: 0, for_drift: 0 };
/// Where no input has a smaller size, so that only its values could still be simpler.
const AT_LEAST_SIZE: Effort = Effort { enumerated: 128, random: 64, for_restarts: 0, for_drift: 0 };
/// A stand-in is used only on inputs up to this size.
const LARGEST_STOOD_IN: usize = 64;
/// Fewer inputs than this are not worth a thread.
const LEAST_SHARED: usize = 512;
/// Only a model that is itself a long search meets this.
const MODEL_TIME: Duration = Duration::from_secs(3);

/// The smallest input found that shows `symptom`, if any run in the ledger does.
pub(crate) fn smallest(harness: &mut Harness, symptom: &Symptom) -> Result<Option<Input>, Error> {
    let (problem, &Settings { seed, jobs, .. }) = (harness.observer.problem, harness.settings);
    let (stalls, seen) = (*symptom == Symptom::Stall, harness.ledger.evidence(symptom));
    let mut failing = Vec::from_iter(seen.iter().filter(|observed| observed.symptom == *symptom));
    failing.sort_by_cached_key(|observed| observed.input.bulk());
    let Some(first) = failing.first().map(|&&observed| observed.clone()) else { return Ok(None) };

    // The wait for a time-out is long enough as it is.
    let time = if stalls { MODEL_TIME.min(harness.settings.time_limit / 16) } else { MODEL_TIME };
    let mut proposal = None;
    if let Some(&model) = diagnose::survivors(harness, &seen, symptom).first()
        && !matches!(symptom, Symptom::Crash(..))
        && let deadline = Deadline::after(time, harness.clock)
        && let mut modelled = (Modelled { problem, model, stalls, deadline, jobs })
        && let Some(start) = failing.iter().find(|observed| modelled.fails(&observed.input))
        && start.input.size() <= LARGEST_STOOD_IN
    {
        let smallest = minimise(problem, start.input.clone(), &mut modelled, ON_MODEL, seed)?;
        if stalls {
            // Every further try would cost a time-out; the confirmation checks this one.
            return Ok(Some(smallest));
        }
        // Small inputs are cheap, so a rare fault is hunted further there. A mistake's own example is
        // what the longest such hunt has given.
        let example = problem.mistakes.as_ref().map(|it| it.example(model.mistake));
        let is_least = example.is_some_and(|it| smallest.bulk() <= it.bulk());
        let random = if is_least { 0 } else { MODEL_WORK / smallest.size().max(5).pow(2) };
        let further = Effort { enumerated: 0, random, for_restarts: random, for_drift: 0 };
        proposal = Some(minimise(problem, smallest, &mut modelled, further, seed.wrapping_add(1))?);
    }
    let (mut running, mut best) = (Running::new(harness, symptom), first.input.clone());
    let after_proposal = if proposal.is_some() { AFTER_MODEL } else { IN_PASSING };
    if proposal.is_none() {
        // This also brings the failures' least measure down to the true threshold.
        best = greedily(problem, best, &mut running)?.0;
        if let [condition] =
            diagnose::shared(&*problem.measures, &running.harness.ledger.evidence(symptom), &first)
                [..]
            && condition.at_least
            && condition.passing == 0
            && best.size() <= LARGEST_STOOD_IN
        {
            let mut threshold = Threshold(condition, problem);
            proposal =
                Some(greedily(problem, threshold.descend(best.clone(), seed), &mut threshold)?.0);
        }
    }
    let mut effort = if stalls { IN_PASSING } else { ON_PROGRAM };
    if let Some(proposal) = proposal
        && running.first_failing(std::slice::from_ref(&proposal))?.is_some()
    {
        (best, effort) = (std::cmp::min_by_key(best, proposal, Input::bulk), after_proposal);
    }
    let (least, most) = problem.space.sizes().legal.clone().into_inner();
    if best.size() <= least && least < most {
        effort = AT_LEAST_SIZE;
    }
    minimise(problem, best, &mut running, effort, seed).map(Some)
}

/// A model as the program under test. It fails thousands of times faster than a process.
struct Modelled<'a> {
    problem: &'a Problem,
    model: Model,
    stalls: bool,
    deadline: Deadline<'a>,
    jobs: usize,
}

impl Modelled<'_> {
    fn fails(&self, input: &Input) -> bool {
        let told = diagnose::predict(self.problem, input, self.model);
        let answer = || self.problem.reference.as_ref()?.answer(input);
        told.answers.is_empty() == self.stalls && answer().is_some_and(|it| !told.allows(&it))
    }
}

impl Oracle for Modelled<'_> {
    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>, Error> {
        let first = |start: usize, step: usize| {
            (start..inputs.len()).step_by(step).find(|&place| self.fails(&inputs[place]))
        };
        Ok(match self.jobs {
            jobs @ 2.. if inputs.len() >= LEAST_SHARED => {
                in_parallel(0..jobs, |job| first(job, jobs)).into_iter().flatten().min()
            }
            _ => first(0, 1),
        })
    }

    fn is_spent(&self) -> bool {
        self.deadline.has_passed()
    }
}
