//! What a check found.

use std::collections::HashMap;
use std::sync::Arc;

use banrye_core::{Input, Model};
use banrye_runner::{Fault, Run};

use crate::observation::Key;
use crate::{Condition, Doubt, Slip, Verdict};

/// The result of a check.
#[derive(Clone)]
pub struct Report {
    /// The verdict on the counterexample, or [`Verdict::Passed`].
    pub verdict: Verdict,
    /// Fixed and random cases, up to and with the first that failed in this way. A program that
    /// meets a limit is tested on, so all of its cases count.
    pub cases_run: usize,
    /// How many of those were generated.
    pub random_cases: usize,
    /// How many of those it answered rightly.
    pub right_cases: usize,
    /// The size of the largest of those that it answered rightly.
    pub largest_right: usize,
    /// Whether time ran out before the default number of cases did.
    pub cut_short: bool,
    /// The counterexample, unless it passed.
    pub failure: Option<Failure>,
    /// Without a failure: an input on which it is open who is right.
    pub dispute: Option<Dispute>,
    /// Without a failure: the different inputs that it passed, each with its right answer.
    pub passes: Vec<(Input, Arc<str>)>,
    /// Whether those are already known to reach every line.
    pub reaches_every_line: bool,
    /// What the sanitisers found in runs whose answers were right.
    pub warnings: Vec<Warning>,
    /// Each test's result, from [`Judge::run_tests`](crate::Judge::run_tests) alone.
    pub tests: Vec<Tested>,
}

/// The result of one test.
#[derive(Clone)]
pub struct Tested {
    /// The verdict on it, unless it is open who is right.
    pub verdict: Option<Verdict>,
    /// The right answer.
    pub expected: String,
    /// What the program did.
    pub run: Run,
}

/// A run that cannot be judged, since the reference is in doubt.
#[derive(Clone)]
pub struct Dispute {
    /// The input.
    pub input: Input,
    /// What the reference answers.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// Why that settles nothing.
    pub doubt: Doubt,
}

/// A counterexample and its explanation.
#[derive(Clone)]
pub struct Failure {
    /// The smallest failing input found among those that are vouched for, or else among the others.
    pub input: Input,
    /// Whether it is known to be legal: it is a test, or the [inputs are not inferred](crate::Settings).
    pub is_vouched: bool,
    /// A smaller one that nobody vouches for, with the right answer and what the program did.
    pub smaller: Option<(Input, String, Run)>,
    /// The right answer.
    pub expected: String,
    /// What the program did with it in a fresh process.
    pub run: Run,
    /// The error behind the failure, if that run or a sanitiser shows one.
    pub fault: Option<Fault>,
    /// False if it failed once and passed when run again.
    pub repeatable: bool,
    /// The known mistake that explains every run, if exactly one does.
    pub model: Option<Model>,
    /// Without a mistake: what all failing inputs share and passing ones tend to lack.
    pub shared: Vec<Condition>,
    /// Whether the program never showed that it reads its input.
    pub ignores_input: bool,
    /// Whether it failed nine in ten of the different cases that it ran, and those were enough to tell.
    pub fails_nearly_all: bool,
    /// Whether it was stopped on a short input, though it has managed a larger one or none at all.
    pub seems_stuck: bool,
    /// Without a mistake: the two or three that each predict every run, and so cannot be told apart.
    pub one_of: Vec<Model>,
    /// Without a mistake: one that explains this input and most of the other small failures.
    pub resembles: Option<Model>,
    /// The plain slip that its wrong answers show.
    pub slip: Option<Slip>,
    /// The fixed cases that it failed.
    pub failed_fixed: Vec<Input>,
    pub(crate) others: Others,
}

/// The other inputs that were run, from the smallest up. A repair has to pass them all.
#[derive(Clone)]
pub(crate) struct Others {
    pub(crate) failing: Vec<Input>,
    pub(crate) passing: Vec<Input>,
    pub(crate) answers: HashMap<Key, Arc<str>>,
}

/// A fault that changed no answer, such as a read out of bounds.
#[derive(Clone)]
pub struct Warning {
    /// What the sanitiser said, and where.
    pub fault: Fault,
    /// A small legal input on which it happens.
    pub input: Input,
}
