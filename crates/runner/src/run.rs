//! What one run of a program gave.

use std::time::Duration;

/// One run on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// What a program printed, or what a function returned.
    pub answer: String,
    /// The ends of its standard error, with the file's own name in stack traces.
    pub errors: String,
    /// The time on the clock.
    pub elapsed: Duration,
}

impl Run {
    /// A run with nothing on standard error, for runners other than this crate's.
    pub fn new(end: End, answer: String, elapsed: Duration) -> Self {
        Self { end, answer, errors: String::new(), elapsed }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// With exit code 0.
    Finished,
    /// By itself, but badly.
    Crashed(Crash),
    /// It took too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
}

/// The way in which a program crashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Crash {
    /// An exit code other than 0, as after an uncaught exception.
    ExitCode(i32),
    /// A bad memory access or a stack overflow.
    BadAccess,
    /// A division by zero.
    Arithmetic,
    /// Any other signal.
    Signal(i32),
}
