//! The flags that describe a problem and say how its programs run.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use banrye_core::{Result, message};
use banrye_engine::Host;
use banrye_problem::{Source, samples};

#[derive(clap::Args)]
pub struct PartArgs {
    #[arg(long, value_name = "FILE")]
    pub page: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["against", "shape"])]
    reply: Option<PathBuf>,
    #[arg(long, value_name = "RIGHT")]
    pub against: Vec<PathBuf>,
    #[arg(long, value_name = "PATH")]
    pub tests: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    limits: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    shape: Option<PathBuf>,
    #[arg(long = "gen", value_name = "FILE")]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
}

impl PartArgs {
    /// The tests may be those that an editor keeps for the learner's `source`.
    pub fn read(&self, source: Option<&Path>) -> Result<banrye_problem::Parts> {
        let read = |path: &Option<PathBuf>| path.as_deref().map(Source::read).transpose();
        let pasted =
            |path: &Option<PathBuf>| path.as_deref().map(banrye_problem::read_page).transpose();
        let right = |path: &PathBuf| {
            Source::read(path).map_err(|it| it.advise(message!("blame-right-file")))
        };
        Ok(banrye_problem::Parts {
            rights: self.against.iter().map(right).collect::<Result<_>>()?,
            page: pasted(&self.page)?.map(|it| it.whole_page()).transpose()?,
            tests: self
                .tests
                .as_ref()
                .map(|path| samples::read(path, source))
                .transpose()?
                .unwrap_or_default(),
            limits: pasted(&self.limits)?,
            reply: read(&self.reply)?,
            shape: read(&self.shape)?,
            generator: read(&self.generator)?,
            validator: read(&self.validator)?,
            checker: read(&self.checker)?,
        })
    }

    /// Whether they describe a problem, and do not only amend one.
    pub fn are_a_problem(&self) -> bool {
        !self.against.is_empty()
            || [&self.page, &self.reply, &self.tests].iter().any(|it| it.is_some())
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        let Self { page, reply, against, tests, limits, shape, generator, validator, checker } =
            self;
        [page, reply, tests, limits, shape, generator, validator, checker]
            .into_iter()
            .flatten()
            .chain(against)
    }
}

#[derive(clap::Args)]
pub struct Sandbox {
    #[arg(long)]
    no_sandbox: bool,
}

impl Sandbox {
    pub fn confines(&self) -> bool {
        Host { no_sandbox: self.no_sandbox, ..Host::default() }.confines()
    }

    /// A host that Ctrl-C interrupts, so that the programs' files are cleared away.
    pub fn host(&self) -> Host {
        Host { no_sandbox: self.no_sandbox, interrupt: catch_interrupt() }
    }
}

/// A flag that Ctrl-C or a request to terminate sets, for a command that must clean up first.
pub fn catch_interrupt() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    let raised = Arc::clone(&flag);
    // If no handler can be set, the signal keeps its default and ends the process at once.
    let _ = ctrlc::set_handler(move || {
        // A second Ctrl-C ends even a command that is waiting for its input.
        if raised.swap(true, Ordering::Relaxed) {
            std::process::exit(crate::exit::Exit::Interrupted as i32);
        }
    });
    flag
}
