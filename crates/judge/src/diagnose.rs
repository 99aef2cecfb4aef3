//! Which known mistake, if any, explains every run.

use banrye_problems::{Input, Model, Problem, models};
use banrye_runner::Error;

use crate::Verdict;
use crate::observation::{Observation, bulk};
use crate::shrink::Oracle;

/// No mistake is named on fewer finished runs than this.
const LEAST_EVIDENCE: usize = 60;

/// Whether the input is large enough for a sound but slow program to miss a short limit.
pub(crate) fn is_large(problem: &dyn Problem, input: &Input) -> bool {
    input.size() * 5 >= problem.info().contest_sizes.end() * 3
}

/// The models that no run contradicts, when the program's fault is `verdict`.
pub(crate) fn survivors(
    problem: &dyn Problem,
    seen: &[Observation],
    verdict: Verdict,
) -> Vec<Model> {
    let explains = |model: Model, observed: &Observation| match observed.verdict {
        Verdict::RuntimeError => false,
        Verdict::Passed | Verdict::WrongAnswer => {
            observed.input.predict(model).allows(&observed.run.answer)
        }
        // A wrong program may be slow as well, and a run that was cut off gave no answer.
        _ => {
            !verdict.is_stall() && is_large(problem, &observed.input)
                || observed.input.predict(model).may_stall
        }
    };
    // Failures on small inputs rule out the most models for the least work.
    let mut evidence: Vec<&Observation> = seen.iter().collect();
    evidence.sort_by_cached_key(|observed| {
        (observed.input.size(), !observed.failed(), bulk(&observed.input))
    });
    let mut alive = models(problem);
    for observed in evidence {
        alive.retain(|&model| explains(model, observed));
    }
    alive
}

/// The model to name: the survivors must all be one mistake.
pub(crate) fn name(problem: &dyn Problem, seen: &[Observation], verdict: Verdict) -> Option<Model> {
    let alive = survivors(problem, seen, verdict);
    let &first = alive.first()?;
    let finished = seen.iter().filter(|observed| !observed.stalled()).count();
    let is_alone = alive.iter().all(|model| model.mistake == first.mistake);
    (is_alone && finished >= LEAST_EVIDENCE).then_some(first)
}

/// A model as the program under test. It fails thousands of times faster than a process.
pub(crate) struct Modelled {
    pub(crate) model: Model,
    pub(crate) stalls: bool,
}

impl Modelled {
    pub(crate) fn fails(&self, input: &Input) -> bool {
        let told = input.predict(self.model);
        told.answers.is_empty() == self.stalls && !told.allows(&input.answer())
    }
}

impl Oracle for Modelled {
    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>, Error> {
        Ok(inputs.iter().position(|input| self.fails(input)))
    }
}
