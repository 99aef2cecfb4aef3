//! Short ways to say how a run ends.

use super::{Choice, Mishap, Prediction};

pub fn answer(answer: impl ToString) -> Prediction {
    Prediction::answer(answer)
}

pub fn count_or(count: Option<usize>, otherwise: i64) -> Prediction {
    answer(count.map_or(otherwise, |count| count as i64))
}

/// Its search finds nothing where the problem promises an answer, so it gives whatever it then gives.
pub fn lost(usual: impl ToString) -> Prediction {
    let mut told = answer(usual);
    told.may_differ = true;
    told
}

/// It may crash or it must, and otherwise it ends as `told`.
pub fn crashing(mishap: Mishap, may: bool, must: bool, told: Prediction) -> Prediction {
    if must { Prediction::new(Vec::new(), false) } else { told }.or_crash(may || must, mishap)
}

/// What else a program may do, where its details decide.
pub trait Perhaps {
    fn or(self, when: bool, answer: impl ToString) -> Self;
    fn or_crash(self, when: bool, mishap: Mishap) -> Self;
    fn or_stall(self, when: bool) -> Self;
}

impl Perhaps for Prediction {
    fn or(mut self, when: bool, answer: impl ToString) -> Self {
        self.answers.splice(..0, when.then(|| answer.to_string()));
        self
    }

    fn or_crash(mut self, when: bool, mishap: Mishap) -> Self {
        self.may_crash = self.may_crash.or(when.then_some(mishap));
        self
    }

    fn or_stall(mut self, when: bool) -> Self {
        self.may_stall |= when;
        self
    }
}

/// How deep a recursive program may go.
#[derive(Clone, Copy, PartialEq)]
pub enum Stack {
    /// Python's default, with one call for each step.
    Python,
    /// Another limit, or another order of the steps.
    Unknown,
}

impl Choice for Stack {
    const COUNT: usize = 2;

    fn nth(number: usize) -> Self {
        [Self::Python, Self::Unknown][number]
    }
}

impl Stack {
    /// Python's limit of 1,000 calls, and the few more that a runner allows for its own.
    const PYTHON_CALLS: usize = 1010;

    /// For a recursion that goes `usual` steps deep, and in no order more than `most`.
    pub fn ending(self, usual: usize, most: usize, told: Prediction) -> Prediction {
        // A step may take two calls.
        let may = 2 * most + 50 >= Self::PYTHON_CALLS;
        crashing(Mishap::Depth, may, self == Self::Python && usual >= Self::PYTHON_CALLS, told)
    }
}
