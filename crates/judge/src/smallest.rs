//! Finds the smallest failing input, doing as much as it can on a stand-in for the program.
//!
//! A mistake's model or a threshold fails thousands of times faster than a process. What they find
//! is only a proposal, until the program has failed on it too.

use banrye_problems::Input;
use banrye_runner::Error;

use crate::climb::Threshold;
use crate::diagnose::{self, Modelled};
use crate::observation::bulk;
use crate::running::Running;
use crate::shrink::{Effort, Oracle, greedily, minimise};
use crate::stress::Stress;
use crate::{Verdict, pattern};

const ON_MODEL: Effort = Effort { enumerated: 150_000, random: 3000, for_restarts: 6000 };
/// Random inputs times their size squared.
const MODEL_WORK: usize = 1_500_000;
const ON_PROGRAM: Effort = Effort { enumerated: 2000, random: 700, for_restarts: 800 };
/// Where each failure costs a time-out, or a stand-in has already done the searching.
const IN_PASSING: Effort = Effort { enumerated: 1400, random: 200, for_restarts: 0 };

/// The evidence must hold a run that fails like `verdict`.
pub(crate) fn find(stress: &mut Stress, verdict: Verdict) -> Result<Input, Error> {
    let (problem, seed, stalls) = (stress.problem, stress.settings.seed, verdict.is_stall());
    let alike = stress.seen.iter().filter(|observed| observed.verdict.is_like(verdict));
    let mut failing: Vec<Input> = alike.map(|observed| observed.input.clone()).collect();
    failing.sort_by_cached_key(bulk);
    let mut best = failing[0].clone();

    let mut proposal = None;
    if let Some(&model) = diagnose::survivors(problem, &stress.seen, verdict).first()
        && let mut modelled = (Modelled { model, stalls })
        && let Some(start) = failing.iter().find(|input| modelled.fails(input))
    {
        let smallest = minimise(problem, start.clone(), &mut modelled, ON_MODEL, seed)?;
        if stalls {
            // Every further try would cost a time-out; the confirmation checks this one.
            return Ok(smallest);
        }
        // Small inputs are cheap, so a rare fault is hunted further there.
        let random = MODEL_WORK / smallest.size().max(5).pow(2);
        let further = Effort { enumerated: 0, random, for_restarts: random };
        proposal = Some(minimise(problem, smallest, &mut modelled, further, seed.wrapping_add(1))?);
    }
    let mut running = Running::new(stress, verdict);
    if proposal.is_none() {
        // This also brings the failures' least measure down to the true threshold.
        best = greedily(best, &mut running)?.0;
        if let [condition] = pattern::shared(running.seen(), verdict)[..]
            && condition.at_least
            && condition.passing == 0
        {
            let mut threshold = Threshold(condition.fact);
            proposal =
                Some(greedily(threshold.descend(problem, best.clone(), seed), &mut threshold)?.0);
        }
    }
    let mut effort = if stalls { IN_PASSING } else { ON_PROGRAM };
    if let Some(proposal) = proposal
        && running.first_failing(std::slice::from_ref(&proposal))?.is_some()
    {
        (best, effort) = (std::cmp::min_by_key(best, proposal, bulk), IN_PASSING);
    }
    minimise(problem, best, &mut running, effort, seed)
}
