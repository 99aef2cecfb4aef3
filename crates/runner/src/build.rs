//! What a language needs in order to turn a file into commands.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::site::{CommandLine, Compiled, Site};
use crate::{Error, Installed, Remark, Tool, access};
use banrye_syntax::Source;

/// How to start a built program.
pub(crate) struct Launch {
    /// Runs one case.
    pub(crate) fresh: CommandLine,
    /// Runs case after case; see [`crate::warm`].
    pub(crate) warm: Option<CommandLine>,
    /// Whether that forks a copy for each case.
    pub(crate) forks: bool,
    /// Whether the driver reads the right answer, for the lengths of its arrays.
    pub(crate) reads_expected: bool,
    /// Where it starts, if not in the worker's own empty folder.
    pub(crate) folder: Option<PathBuf>,
}

impl Launch {
    pub(crate) fn new(fresh: CommandLine, warm: Option<CommandLine>) -> Self {
        Self { fresh, warm, forks: false, reads_expected: false, folder: None }
    }
}

/// A C or C++ compiler, and what it is told apart from how to link.
#[derive(Clone)]
pub(crate) struct Recipe {
    pub(crate) tool: &'static Tool,
    pub(crate) compiler: Installed,
    pub(crate) file: String,
    pub(crate) flags: Vec<OsString>,
    /// Whether the file starts with `bits/stdc++.h`.
    pub(crate) precompiles: bool,
    /// The flags for the build that runs the cases.
    pub(crate) optimisation: &'static str,
}

/// Why a build ended early.
pub(crate) enum Stop {
    /// The file is at fault, in the compiler's own words.
    Refused(String),
    Failed(Error),
}

impl<Cause: Into<Error>> From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::Failed(cause.into())
    }
}

/// A build in progress.
pub(crate) struct Build<'a> {
    pub(crate) site: &'a Site,
    pub(crate) source: &'a Source,
    pub(crate) remarks: Vec<Remark>,
}

impl Build<'_> {
    pub(crate) fn is_function(&self) -> bool {
        self.site.signature.is_some()
    }

    /// Finds a tool, and lets the sandbox read it.
    pub(crate) fn tool(&self, tool: &'static Tool) -> Result<Installed, Error> {
        let (scratch, interrupt) = (&self.site.scratch, &self.site.setup.interrupt);
        let mut found = tool.locate_unless(interrupt)?;
        if scratch.is_confined {
            found.path = tool.behind_launcher(&found.path, interrupt)?;
        }
        scratch.allow(|| access::toolchain(&found.path));
        Ok(found)
    }

    /// Fails unless the code names the function that will be called.
    pub(crate) fn require(&mut self, entry: &'static str) -> Result<(), Stop> {
        if self.source.may_define(entry) {
            return Ok(());
        }
        self.remarks.push(Remark::NoEntry(entry));
        Err(Stop::Refused(String::new()))
    }

    /// Decides whose fault a refusal is. `empty` is how the tool then fared on an empty program.
    pub(crate) fn blame(
        &mut self,
        (tool, installed): (&'static Tool, &Installed),
        refusal: String,
        empty: Compiled,
    ) -> Stop {
        if let Err(output) = empty {
            return Error::CannotBuild { tool, output: output.trim().to_owned() }.into();
        }
        let old = installed.number().filter(|_| installed.is_before(tool.current));
        self.remarks.extend(old.map(|version| Remark::OlderThanJudge(tool.name(), version)));
        Stop::Refused(refusal)
    }
}
