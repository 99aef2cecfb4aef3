//! What a check found.

use banrye_problems::{Input, Model};
use banrye_runner::Run;

use crate::Condition;

/// The judge's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No case failed.
    Passed,
    /// It finished with another answer.
    WrongAnswer,
    /// It crashed.
    RuntimeError,
    /// It took too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
}

impl Verdict {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong_answer",
            Self::RuntimeError => "runtime_error",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
        }
    }

    /// Whether the program was stopped. Which limit an endless loop meets first is an accident.
    pub(crate) fn is_stall(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub(crate) fn is_like(self, other: Self) -> bool {
        self == other || self.is_stall() && other.is_stall()
    }
}

/// The result of a check.
#[derive(Clone)]
#[non_exhaustive]
pub struct Report {
    /// The verdict on the counterexample, or [`Verdict::Passed`].
    pub verdict: Verdict,
    /// Fixed and random cases, up to and with the first that failed in this way.
    pub cases_run: usize,
    /// Whether a slow program passed fewer than the default number of cases.
    pub cut_short: bool,
    /// The counterexample, unless it passed.
    pub failure: Option<Failure>,
}

/// A counterexample and its explanation.
#[derive(Clone)]
#[non_exhaustive]
pub struct Failure {
    /// The smallest failing input found. It is legal in the contest.
    pub input: Input,
    /// The right answer.
    pub expected: String,
    /// What the program did with it in a fresh process.
    pub run: Run,
    /// False if it failed once and passed when run again.
    pub repeatable: bool,
    /// The known mistake that explains every run, if exactly one does.
    pub model: Option<Model>,
    /// Without a mistake: what all failing inputs share and passing ones tend to lack.
    pub shared: Vec<Condition>,
    /// Whether the program never showed that it reads its input.
    pub ignores_input: bool,
}
