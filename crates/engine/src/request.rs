//! What a front asks for, and what it hears while it waits.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use banrye_core::Message;
use banrye_judge::{Found, Progress, Verdict};
use banrye_problem::{ProblemSpec, Source};
use banrye_runner::{Language, Runtime, Style};

/// One check of one program.
pub struct Request {
    /// The learner's program.
    pub source: Source,
    /// The problem that it is for.
    pub problem: ProblemSpec,
    /// How to go about it.
    pub options: Options,
}

/// What a user may choose about a check or a run.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How programs are run.
    pub host: Host,
    /// The number of random cases; by default 2,000, or as many as fit in about 8 s.
    pub cases: Option<usize>,
    /// The seed of the random cases.
    pub seed: u64,
    /// How many cases run at once; by default the number of cores, up to 8.
    pub jobs: Option<usize>,
    /// Replaces the problem's time limit and the language's allowance.
    pub time_limit: Option<Duration>,
    /// Replaces the problem's memory limit in MiB and the language's allowance.
    pub memory_limit_mb: Option<u64>,
    /// How long [`locate`](crate::locate) may look for the faulty line; by default 10 s, or 60 s for Kotlin.
    pub locate_time: Option<Duration>,
    /// What runs the learner's file.
    pub runtime: Runtime,
    /// The texts of earlier checks' counterexamples, which are tried before all else.
    pub earlier: Vec<String>,
}

/// How programs are run.
#[derive(Clone, Debug, Default)]
pub struct Host {
    /// Whether they get the user's full rights, even where the system could confine them.
    pub no_sandbox: bool,
    /// Once any thread sets it, the work ends promptly with [`Error::Interrupted`](banrye_core::Error).
    pub interrupt: Arc<AtomicBool>,
}

impl Host {
    /// Whether they run in the sandbox.
    pub fn confines(&self) -> bool {
        crate::task::setup(Style::Program, self).confines()
    }
}

/// What happens on the way to a result.
#[derive(Clone, Debug)]
pub enum Event {
    /// The learner's file is being built as this language.
    Building(&'static Language),
    /// The one at this index of [`Options::earlier`] was run, with this verdict.
    Retried(usize, Verdict),
    /// The judge is at work.
    Judging(Progress),
    /// The program fails on this input, which takes the place of any earlier one. The report will follow.
    Found(Found),
    /// The program seems stuck on this input. It may yet finish within the time limit.
    SeemsStuck(String),
    /// Something in the user's files was passed over.
    Note(Message),
}
