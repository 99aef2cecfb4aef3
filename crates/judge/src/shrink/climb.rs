//! Smaller counterexamples for a fault that shows once some measure is large enough, such as a
//! small "infinity" or an overflow.
//!
//! Cutting such an input down lowers the measure, so shrinking soon stops. Instead, inputs of the
//! next size down are built up by local search until the measure is large enough again.

use banrye_core::{Input, Problem, Rng};

use super::Oracle;
use crate::{Condition, Error};

const STARTS: usize = 60;
const STEPS: usize = 12_000;
/// One step in this many may lose a little, to get off a local peak.
const STEPS_PER_SLIP: usize = 150;

/// Takes an input for failing if its measure is at least the condition's bound.
pub(super) struct Threshold<'a>(pub(super) Condition, pub(super) &'a Problem);

impl Threshold<'_> {
    fn measure(&self, input: &Input) -> u64 {
        self.1.measures.facts(input).get(self.0.position).copied().unwrap_or(0)
    }

    /// The smallest input that local search can bring up to the threshold, from `best` down.
    pub(super) fn descend(&self, mut best: Input, seed: u64) -> Input {
        let (problem, mut rng) = (self.1, Rng::new(seed, u64::MAX - 1));
        while best.size() > *problem.space.sizes().legal.start()
            && let Some(smaller) = self.climb(problem, best.size() - 1, &mut rng)
        {
            best = smaller;
        }
        best
    }

    fn climb(&self, problem: &Problem, size: usize, rng: &mut Rng) -> Option<Input> {
        let families = problem.space.families().len();
        let starts = (0..STARTS).map(|index| problem.space.generate(index % families, size, rng));
        let (mut height, mut input) =
            starts.map(|input| (self.measure(&input), input)).max_by_key(|start| start.0)?;
        // A step costs more on a larger input, and a larger one is worth less.
        for step in 0..STEPS.min(STEPS * 100 / size.max(1).pow(2)) {
            if height >= self.0.bound {
                break;
            }
            let next = problem.shrinker.nudged(&input, rng).filter(|next| next.size() <= size);
            let Some(next) = next else { continue };
            let next_height = self.measure(&next);
            if next_height + 2 * u64::from(step % STEPS_PER_SLIP == 0) >= height {
                (height, input) = (next_height, next);
            }
        }
        (height >= self.0.bound).then_some(input)
    }
}

impl Oracle for Threshold<'_> {
    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>, Error> {
        Ok(inputs.iter().position(|input| self.measure(input) >= self.0.bound))
    }
}
