//! Of the inputs on which it is open who is right, the one to show.

use std::time::Duration;

use banrye_core::Input;
use banrye_runner::Mode;

use crate::clock::Deadline;
use crate::harness::{Harness, short_limit};
use crate::observation::Unjudged;
use crate::shrink::{Oracle, greedily};
use crate::{Dispute, Doubt, Error, Executor};

/// A warm process or a short limit may have caused a dispute, so this many are run afresh.
const MOST_TRIED: usize = 4;
const SHRINK_TIME: Duration = Duration::from_secs(2);

/// A small one that a fresh process repeats.
pub(crate) fn plainest(harness: &mut Harness) -> Result<Option<Dispute>, Error> {
    let disputed = harness.ledger.disputed();
    let spread = disputed.iter().step_by(disputed.len().div_ceil(MOST_TRIED).max(1));
    for input in spread {
        let Some(dispute) = afresh(harness, input)? else { continue };
        // A test is known to be legal, and what it shrinks to may not be.
        if harness.settings.tests.iter().any(|test| test.text() == input.text()) {
            return Ok(Some(dispute));
        }
        let mut alike = Alike {
            executor: harness.subject.open(Mode::Warm)?,
            deadline: Deadline::after(SHRINK_TIME, harness.clock),
            doubt: &dispute.doubt,
            harness,
        };
        let smallest = greedily(harness.observer.problem, input.clone(), &mut alike)?.0;
        drop(alike);
        return Ok(afresh(harness, &smallest)?.or(Some(dispute)));
    }
    Ok(None)
}

fn afresh(harness: &mut Harness, input: &Input) -> Result<Option<Dispute>, Error> {
    // If a checked build shows a fault, that is the doubt to tell, since it names the line.
    harness.observer.answers.stands_by(input)?;
    Ok(match harness.observe_afresh(input)? {
        Err(Unjudged::Disputed(dispute)) => Some(*dispute),
        _ => None,
    })
}

/// Takes an input for failing if it is disputed for the same kind of reason.
struct Alike<'a, 'b> {
    harness: &'a Harness<'b>,
    executor: Box<dyn Executor + 'b>,
    doubt: &'a Doubt,
    deadline: Deadline<'a>,
}

impl Oracle for Alike<'_, '_> {
    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>, Error> {
        let (Harness { observer, ledger, settings, .. }, deadline) = (self.harness, self.deadline);
        for (place, input) in inputs.iter().enumerate().take_while(|_| !deadline.has_passed()) {
            let time = short_limit(ledger, settings, input);
            if let Err(Unjudged::Disputed(other)) =
                observer.observe(self.executor.as_mut(), input, time)?
                && std::mem::discriminant(&other.doubt) == std::mem::discriminant(self.doubt)
            {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn is_spent(&self) -> bool {
        self.deadline.has_passed()
    }
}
