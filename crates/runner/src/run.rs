//! What one run of a program gave.

use std::time::Duration;

use crate::Fault;

/// One run on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// What a program printed, even before a crash, or what a function returned. It is as it was
    /// written: a byte-order mark stays, and bytes that are not UTF-8 become U+FFFD.
    pub answer: String,
    /// The ends of its standard error, with the file's own name in stack traces.
    pub errors: String,
    /// The time on the clock.
    pub elapsed: Duration,
    /// The time that counts against the limit: computing and sleeping, but not waiting for a busy
    /// machine's processor. It is never more than `elapsed`. If it is below the limit after
    /// [`End::TimeLimit`], the machine was too busy to tell.
    pub busy: Duration,
    /// The ends of what a function printed. It is empty for a whole program.
    pub printed: String,
    /// Why it went wrong. Every crash has one.
    pub fault: Option<Fault>,
}

impl Run {
    /// A run with nothing on standard error, for runners other than this crate's.
    pub fn new(end: End, answer: String, elapsed: Duration) -> Self {
        let (errors, printed) = (String::new(), String::new());
        Self { end, answer, errors, elapsed, busy: elapsed, printed, fault: None }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
