//! The learner's program as the judge sees it, with a copy that is built only if it is asked for.

use std::sync::OnceLock;

use banrye_judge::{Executor, Subject};
use banrye_repair::{Original, Probes};
use banrye_runner::{Error, Mode, Program};

pub(crate) struct Tested<'a> {
    program: &'a Program,
    /// Its text, unless no copy of that would do what the program does.
    original: Option<Original>,
    probes: OnceLock<Option<Probes>>,
}

impl<'a> Tested<'a> {
    pub(crate) fn new(program: &'a Program, original: Option<Original>) -> Self {
        Self { program, original, probes: OnceLock::new() }
    }
}

impl Subject for Tested<'_> {
    fn open(&self, mode: Mode) -> Result<Box<dyn Executor + '_>, Error> {
        self.program.open(mode)
    }

    fn open_sanitised(&self) -> Result<Option<Box<dyn Executor + '_>>, Error> {
        self.program.open_sanitised()
    }

    /// The copy is only a guide, so a check goes on without one that cannot be built.
    fn probed(&self) -> Option<&Probes> {
        self.probes.get_or_init(|| Probes::build(self.original.as_ref()?).ok()?).as_ref()
    }
}
