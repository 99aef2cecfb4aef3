//! What a check is asked to do, and what it tells while it works.

use std::sync::Arc;
use std::time::Duration;

use banrye_core::{Input, Literal};

/// The settings of one check.
#[derive(Clone)]
pub struct Settings {
    /// The number of random cases. `None` means 2,000, or as many as fit in about 8 s.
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
        let (cases, tests, extras, literals, is_inferred, is_patient) = Default::default();
        Self {
            cases,
            seed: 0,
            jobs: 1,
            time_limit,
            tests,
            extras,
            literals,
            is_inferred,
            is_patient,
        }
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
