//! What a front asks for, and what it hears while it waits.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use banrye_core::Message;
use banrye_judge::{Progress, Verdict};
use banrye_runner::{Language, Runtime};

/// One check of one file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The learner's file.
    pub source: PathBuf,
    /// The problem that it is for.
    pub origin: Origin,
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
    /// How long [`locate`](crate::locate) may look for the faulty line.
    pub locate_time: Duration,
    /// What runs the learner's file.
    pub runtime: Runtime,
    /// The text of an earlier check's counterexample, which is tried before all else.
    pub earlier: Option<String>,
}

impl Request {
    /// A request with the defaults, and no problem yet.
    pub fn new(source: impl Into<PathBuf>) -> Self {
        Self {
            source: source.into(),
            origin: Origin::default(),
            host: Host::default(),
            cases: None,
            seed: 0,
            jobs: None,
            time_limit: None,
            memory_limit_mb: None,
            locate_time: Duration::from_secs(10),
            runtime: Runtime::Usual,
            earlier: None,
        }
    }

    /// The files that it names, which a front may watch.
    pub fn files(&self) -> Vec<&Path> {
        let Origin { against, tests, limits, shape, generator, validator, checker, .. } =
            &self.origin;
        let parts = [tests, limits, shape, generator, validator, checker].into_iter().flatten();
        parts.chain(against).chain([&self.source]).map(PathBuf::as_path).collect()
    }
}

/// Where a problem comes from. A part that is given replaces that of a problem folder.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Origin {
    /// A built-in problem's name, or the path of a problem folder.
    pub problem: Option<String>,
    /// Right programs. An input counts only if they all agree on it.
    pub against: Vec<PathBuf>,
    /// A folder or a file of samples.
    pub tests: Option<PathBuf>,
    /// The statement's limits, as pasted.
    pub limits: Option<PathBuf>,
    /// A shape, in place of an inferred one.
    pub shape: Option<PathBuf>,
    /// A program that prints an input for a seed.
    pub generator: Option<PathBuf>,
    /// A program that exits with 0 on a legal input.
    pub validator: Option<PathBuf>,
    /// A program that says whether an output is right.
    pub checker: Option<PathBuf>,
}

/// How programs are run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Host {
    /// Whether they get the user's full rights, even where the system could confine them.
    pub no_sandbox: bool,
    /// Once any thread sets it, the work ends promptly with [`Error::Interrupted`](crate::Error).
    pub interrupt: Arc<AtomicBool>,
}

/// What happens on the way to a result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// The learner's file is being built as this language.
    Building(&'static Language),
    /// [`Request::earlier`] was run, with this verdict.
    Retried(Verdict),
    /// The judge is at work.
    Judging(Progress),
    /// The program seems stuck on this input. It may yet finish within the time limit.
    SeemsStuck(String),
    /// Something in the user's files was passed over.
    Note(Message),
}
