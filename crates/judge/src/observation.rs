//! One run, judged.

use banrye_problems::Input;
use banrye_runner::{End, Run};

use crate::Verdict;

/// Enough of an answer to show, and to tell that it is no right one.
const LONGEST_ANSWER: usize = 4096;

#[derive(Clone)]
pub(crate) struct Observation {
    pub(crate) input: Input,
    pub(crate) expected: String,
    pub(crate) run: Run,
    pub(crate) verdict: Verdict,
}

impl Observation {
    /// Space round the words of an answer does not count.
    pub(crate) fn judge(input: Input, mut run: Run) -> Self {
        let expected = input.answer();
        let verdict = match run.end {
            End::Finished if run.answer.split_whitespace().eq(expected.split_whitespace()) => {
                Verdict::Passed
            }
            End::Finished => Verdict::WrongAnswer,
            End::TimeLimit => Verdict::TimeLimit,
            End::MemoryLimit => Verdict::MemoryLimit,
            End::OutputLimit => Verdict::OutputLimit,
            _ => Verdict::RuntimeError,
        };
        run.answer = run.answer.trim().chars().take(LONGEST_ANSWER).collect();
        Self { input, expected, run, verdict }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    pub(crate) fn stalled(&self) -> bool {
        self.verdict.is_stall()
    }
}

/// Orders inputs from the one that a person would rather read.
pub(crate) fn bulk(input: &Input) -> (usize, [usize; 2]) {
    (input.size(), input.weight())
}
