//! What a check is asked to do, and what it tells while it works.

use std::sync::Arc;
use std::time::Duration;

use banrye_core::{Input, Literal, Problem, Rng};

/// The settings of one check.
#[derive(Clone)]
pub struct Settings {
    /// The number of random cases. `None` means up to 2,000, and fewer where they take long.
    pub cases: Option<usize>,
    /// The seed of the random cases.
    pub seed: u64,
    /// How many cases run at once.
    pub jobs: usize,
    /// The full time limit of one run.
    pub time_limit: Duration,
    /// The user's tests. They are legal in the contest, and each is run in a fresh process.
    pub tests: Vec<Input>,
    /// More fixed cases, which are run as the generated ones are.
    pub extras: Vec<Input>,
    /// More such cases, which are drawn only when their turn comes.
    pub probes: Vec<DrawnProbe>,
    /// The [values that the programs write out](crate::literals). Some inputs are made to hold them.
    pub literals: Vec<Literal>,
    /// Whether the rules of all inputs but the tests are only inferred.
    pub is_inferred: bool,
    /// Whether a stall will be taken for a failure unconfirmed, so that small inputs need more time.
    pub(crate) is_patient: bool,
}

impl Settings {
    /// The default cases from seed 0, one at a time.
    pub fn new(time_limit: Duration) -> Self {
        let (cases, tests, extras, probes, literals, is_inferred, is_patient) = Default::default();
        Self {
            cases,
            seed: 0,
            jobs: 1,
            time_limit,
            tests,
            extras,
            probes,
            literals,
            is_inferred,
            is_patient,
        }
    }
}

/// A fixed case that is one draw from a family, and may take a while to draw.
#[derive(Clone, Copy, Debug)]
pub struct DrawnProbe {
    /// The family's place among the problem's.
    pub family: usize,
    /// The size to draw it at.
    pub size: usize,
}

impl DrawnProbe {
    /// Its input, which is the same for every seed.
    pub fn draw(self, problem: &Problem) -> Input {
        problem.space.generate(self.family, self.size, &mut Rng::new(0, 0))
    }
}

/// A failure that may yet be shrunk.
#[derive(Clone, Debug)]
pub struct Found {
    /// The input.
    pub input: Input,
    /// The right answer.
    pub expected: Arc<str>,
    /// The program's answer, unless it crashed.
    pub answer: Option<String>,
}

/// What a check is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It has run the first number of cases out of the second.
    Testing(usize, usize),
    /// It has a failure, and is looking for its cause and a smaller input.
    Shrinking,
    /// It is running one input in a fresh process under the full limits.
    Confirming,
}
