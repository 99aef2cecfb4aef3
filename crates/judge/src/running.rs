//! The program itself as the oracle for shrinking. All that it runs becomes evidence.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use banrye_problems::Input;
use banrye_runner::Error;

use crate::Verdict;
use crate::observation::Observation;
use crate::shrink::Oracle;
use crate::stress::Stress;

/// After this long nothing more is run, and shrinking ends where it is.
const SHRINK_TIME: Duration = Duration::from_secs(12);

pub(crate) struct Running<'a, 'b> {
    stress: &'a mut Stress<'b>,
    verdict: Verdict,
    /// Inputs known not to fail in this way.
    cleared: HashSet<String>,
    deadline: Instant,
}

impl<'a, 'b> Running<'a, 'b> {
    pub(crate) fn new(stress: &'a mut Stress<'b>, verdict: Verdict) -> Self {
        let cleared = stress.seen.iter().filter(|observed| !observed.verdict.is_like(verdict));
        let cleared = cleared.map(|observed| observed.input.text()).collect();
        Self { stress, verdict, cleared, deadline: Instant::now() + SHRINK_TIME }
    }

    pub(crate) fn seen(&self) -> &[Observation] {
        &self.stress.seen
    }
}

impl Oracle for Running<'_, '_> {
    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>, Error> {
        let (verdict, limit) = (self.verdict, self.stress.short_limit());
        let is_worth_running = |input: &Input| {
            !self.cleared.contains(&input.text())
                && (verdict.is_stall() || !self.stress.is_foretold_to_stall(input))
        };
        let (places, inputs): (Vec<usize>, Vec<Input>) =
            inputs.iter().cloned().enumerate().filter(|(_, input)| is_worth_running(input)).unzip();
        let observations =
            self.stress.pool.run(&inputs, limit, Some(self.deadline), |observed| {
                observed.verdict.is_like(verdict)
            })?;
        let mut found = None;
        for (place, observed) in places.into_iter().zip(observations) {
            if observed.verdict.is_like(verdict) {
                found = Some(place);
            } else {
                self.cleared.insert(observed.input.text());
            }
            // A stall that was not weighed may be the machine's fault, so it refutes no model.
            if verdict.is_stall() || !observed.stalled() {
                self.stress.record(observed);
            }
        }
        Ok(found)
    }
}
