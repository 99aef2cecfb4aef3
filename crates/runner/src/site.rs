//! The folder that a file is built and run in.
//!
//! The learner's file is saved as `banrye_source.*` and drivers as `banrye_driver.*`, so no name of
//! the learner's ever reaches a command line.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use banrye_core::Signature;

use crate::scratch::Scratch;
use crate::{Crash, End, Error, Setup, Tool};

const COMPILER_TIME: Duration = Duration::from_secs(60);
/// What a compiler says when the machine, and not the file, stopped it.
const STOPPED: [&str; 8] = [
    "File size limit exceeded",
    "File too large",
    "No space left on device",
    "Disk quota exceeded",
    "signal terminated program",
    "virtual memory exhausted",
    "out of memory allocating",
    "Error occurred during initialization of VM",
];

/// A program and its arguments. It starts two folders below the site.
pub(crate) type CommandLine = Vec<OsString>;

pub(crate) fn command_line(program: impl Into<OsString>, arguments: &[&str]) -> CommandLine {
    [program.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect()
}

/// What a compiler printed, as it accepted a file or refused it.
pub(crate) type Compiled = Result<String, String>;

pub(crate) struct Site {
    pub(crate) scratch: Scratch,
    pub(crate) setup: Setup,
    /// The function's types, unless it is a whole program.
    pub(crate) signature: Option<Signature>,
    /// The file's name as the learner knows it.
    pub(crate) name: String,
    /// How many lines it has.
    pub(crate) lines: usize,
    /// What the language's tools and programs need.
    pub(crate) environment: &'static [(&'static str, &'static str)],
    /// The compiler's flags for them, if it is a sanitised build.
    pub(crate) sanitisers: Option<&'static str>,
}

impl Site {
    /// How a driver is told the style: `program`, or as in `solution(int[],string)`.
    pub(crate) fn style(&self) -> String {
        let Some(signature) = &self.signature else { return "program".to_owned() };
        let kinds: Vec<_> = signature.parameters.iter().map(|(_, kind)| kind.to_string()).collect();
        format!("solution({})", kinds.join(","))
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        let path = self.scratch.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.scratch.path()))?;
        Ok(fs::write(path, bytes)?)
    }

    /// The path of a file beside the learner's, if there is one of this name.
    pub(crate) fn beside(&self, name: &str) -> Option<PathBuf> {
        std::path::absolute(self.setup.folder.as_ref()?.join(name)).ok().filter(|it| it.is_file())
    }

    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.envs(self.environment.iter().copied());
        command.envs(self.setup.unbuffered.then_some(("PYTHONUNBUFFERED", "1")));
        command
    }

    /// Runs a tool that is installed at `path`.
    ///
    /// # Errors
    ///
    /// [`Error::CannotBuild`] if the machine stopped it.
    pub(crate) fn compile(
        &self,
        tool: &'static Tool,
        path: &Path,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<Compiled, Error> {
        let mut command = self.command(path);
        command.args(arguments);
        self.run_compiler(tool, command)
    }

    /// The same, for a [command](Self::command) that the caller has made.
    pub(crate) fn run_compiler(
        &self,
        tool: &'static Tool,
        command: Command,
    ) -> Result<Compiled, Error> {
        let (end, printed) =
            self.scratch.run_tool(command, COMPILER_TIME, &self.setup.interrupt)?;
        let stopped = |how: &str| {
            Err(Error::CannotBuild { tool, output: format!("{printed}\n{how}").trim().to_owned() })
        };
        // A compiler indents the lines of the file that it quotes.
        let shows_stop =
            |line: &str| !line.starts_with(' ') && STOPPED.iter().any(|sign| line.contains(sign));
        match end {
            End::Finished => Ok(Ok(printed)),
            _ if printed.lines().any(shows_stop) => stopped(""),
            End::Crashed(Crash::ExitCode(_)) | End::OutputLimit => Ok(Err(printed)),
            End::Crashed(Crash::Signal(signal)) => stopped(&format!("signal {signal}")),
            End::TimeLimit => stopped(&format!("time > {COMPILER_TIME:?}")),
            other => stopped(&format!("{other:?}")),
        }
    }
}
