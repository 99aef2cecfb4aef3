//! The learner's program as the judge sees it, with the copies that the judge may ask for.

use std::sync::OnceLock;

use banrye_judge::{Executor, Subject};
use banrye_repair::Probes;
use banrye_runner::{Error, Mode, Program, Setup};

use crate::learner::Learner;

/// Each is built by the thread that first asks for it, so one can ask ahead of the judge. They only add
/// to a verdict, and a check goes on without one that cannot be built.
pub(crate) struct Copies<'a> {
    learner: Learner<'a>,
    setup: &'a Setup,
    sanitised: OnceLock<Option<Program>>,
    probes: OnceLock<Option<Probes>>,
}

impl<'a> Copies<'a> {
    pub(crate) fn new(learner: Learner<'a>, setup: &'a Setup) -> Self {
        Self { learner, setup, sanitised: OnceLock::new(), probes: OnceLock::new() }
    }

    pub(crate) fn sanitised(&self) -> Option<&Program> {
        let source = self.learner.source;
        let build = || Program::build_sanitised(source.name(), &source.bytes, self.setup).ok()?;
        self.sanitised.get_or_init(build).as_ref()
    }

    pub(crate) fn probes(&self) -> Option<&Probes> {
        self.probes
            .get_or_init(|| Probes::build(&self.learner.original(self.setup)?).ok()?)
            .as_ref()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Tested<'a> {
    pub(crate) program: &'a Program,
    pub(crate) copies: &'a Copies<'a>,
}

impl Subject for Tested<'_> {
    fn open(&self, mode: Mode) -> Result<Box<dyn Executor + '_>, Error> {
        self.program.open(mode)
    }

    fn open_sanitised(&self) -> Result<Option<Box<dyn Executor + '_>>, Error> {
        self.copies.sanitised().map(|copy| copy.open(Mode::Warm)).transpose()
    }

    fn probed(&self) -> Option<&Probes> {
        self.copies.probes()
    }
}
