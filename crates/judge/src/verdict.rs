//! The judge's word on a run, and when two runs fail in the same way.

use banrye_runner::{End, FaultKind, Run};

/// The judge's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The verdict on a run that ended like this. `is_right` tells whether its answer is accepted.
    pub fn of(end: End, is_right: bool) -> Self {
        match end {
            End::Finished if is_right => Self::Passed,
            End::Finished => Self::WrongAnswer,
            End::TimeLimit => Self::TimeLimit,
            End::MemoryLimit => Self::MemoryLimit,
            End::OutputLimit => Self::OutputLimit,
            _ => Self::RuntimeError,
        }
    }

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
}

/// A way of failing. Shrinking keeps it, so that it does not wander from one bug to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    None,
    WrongAnswer,
    Stall,
    /// With the error's name and line, where the run shows them.
    Crash(End, Option<(String, Option<usize>)>),
}

impl Symptom {
    pub(crate) fn of(verdict: Verdict, run: &Run) -> Self {
        match verdict {
            Verdict::Passed => Self::None,
            Verdict::WrongAnswer => Self::WrongAnswer,
            _ if verdict.is_stall() => Self::Stall,
            _ => {
                // The line at which a stack runs out is an accident.
                let place = run.fault.as_ref().map(|fault| {
                    (fault.name.clone(), fault.line.filter(|_| fault.kind != FaultKind::Recursion))
                });
                Self::Crash(run.end, place)
            }
        }
    }
}
