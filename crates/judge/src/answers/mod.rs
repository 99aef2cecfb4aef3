//! Where the truth comes from. Rust code, a right program and a checker all stand behind one trait.

mod checker;
mod doubt;
mod helper;
mod programs;

use std::sync::Arc;
use std::time::Duration;

use banrye_core::Input;
use banrye_runner::Run;

use crate::{Error, Verdict};
pub use doubt::Doubt;
pub use helper::Helper;
pub use programs::{Gaps, Programs};

/// Knows the right answers. It is asked from several threads at once.
pub trait Answers: Sync {
    /// The answer to an input.
    fn answer(&self, input: &Input) -> Result<Answer, Error>;

    /// Whether `output` is right for an input whose answer is `expected`.
    fn accepts(&self, input: &Input, expected: &str, output: &str) -> Result<bool, Error>;

    /// Why the verdict on a run of an input that it has answered should not count, if it should not.
    fn doubt(&self, _input: &Input, _run: &Run, _verdict: Verdict) -> Result<Option<Doubt>, Error> {
        Ok(None)
    }

    /// Works an answer out again with every care, and says whether it stands. It may say no only
    /// once, and must take that care over every answer from then on.
    fn confirm(&self, _input: &Input) -> Result<bool, Error> {
        Ok(true)
    }

    /// Looks for the costly reasons to doubt an answer that a program has failed to give, and says
    /// whether there are none. It may say no only once, and must look for them from then on.
    fn stands_by(&self, _input: &Input) -> Result<bool, Error> {
        Ok(true)
    }
}

/// What [`Answers`] say of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is legal.
    Right {
        /// A right output.
        text: Arc<str>,
        /// No program is called slow for taking this long.
        least_time: Duration,
    },
    /// The contest would not hold it.
    Illegal,
    /// The reference ran out of time or memory on it.
    Unknown,
}

impl Answer {
    /// A right output, which says nothing about time.
    pub fn right(text: impl Into<Arc<str>>) -> Self {
        Self::Right { text: text.into(), least_time: Duration::ZERO }
    }
}

/// Makes random inputs in place of a problem's families. It is asked from several threads at once.
pub trait Generator: Sync {
    /// The input for a seed below 2³¹.
    fn generate(&self, seed: u64) -> Result<Input, Error>;
}
