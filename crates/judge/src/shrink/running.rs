//! The program itself as the oracle for shrinking. All that it runs goes into the ledger.

use std::time::Duration;

use banrye_core::Input;

use super::Oracle;
use crate::Error;
use crate::clock::Deadline;
use crate::diagnose::{Forecast, is_only_slow};
use crate::harness::Harness;
use crate::verdict::Symptom;

/// After this long nothing more is run, and shrinking ends where it is.
const SHRINK_TIME: Duration = Duration::from_secs(12);

pub(super) struct Running<'a, 'b> {
    pub(super) harness: &'a mut Harness<'b>,
    symptom: &'a Symptom,
    forecast: Forecast<'b>,
    deadline: Deadline<'b>,
}

impl<'a, 'b> Running<'a, 'b> {
    pub(super) fn new(harness: &'a mut Harness<'b>, symptom: &'a Symptom) -> Self {
        let forecast = Forecast::new(harness);
        Self { deadline: Deadline::after(SHRINK_TIME, harness.clock), harness, symptom, forecast }
    }
}

impl Oracle for Running<'_, '_> {
    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>, Error> {
        let worth_running = inputs.iter().cloned().enumerate().filter(|(_, input)| {
            *self.symptom == Symptom::Stall || !self.forecast.foretells_stall(input)
        });
        self.harness.first_showing(self.symptom, worth_running, self.deadline)
    }

    /// A trial that only just finishes may show that a program is slow, and not stuck.
    fn is_spent(&self) -> bool {
        self.deadline.has_passed() || *self.symptom == Symptom::Stall && is_only_slow(self.harness)
    }
}
