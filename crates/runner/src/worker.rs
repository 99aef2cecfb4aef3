//! Runs cases one at a time, in a folder of its own.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::build::Launch;
use crate::outcome::outcome;
use crate::process::{Ended, Limits};
use crate::site::{CommandLine, Site};
use crate::warm::{Reply, Warm};
use crate::workspace::{Case, Workspace};
use crate::{End, Error, Language, Run};

/// What is printed and is not the answer is only debugging.
const DEBUG_OUTPUT: u64 = 8 << 20;
/// Processes that left their group are looked for this often, and at the end.
const SWEEP_PERIOD: Duration = Duration::from_millis(250);
/// A fork server saves a millisecond, and a case that it hands back costs many.
const LONGEST_FORKED: usize = 32 << 10;
const RUNS_PER_HANDED_BACK: usize = 20;
/// A warm runtime's first case also loads the library that the program uses.
const FIRST_CASE: Duration = Duration::from_millis(300);

/// Whether cases may share a process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A new process for each case, as on the judge.
    Fresh,
    /// One runtime for many cases where the language allows, each with new globals and streams.
    /// A program that uses what cannot be reset between them gets fresh processes from then on.
    /// Time, memory and the depth of the stack still differ, so confirm those in [`Mode::Fresh`].
    Warm,
}

/// One build of a program.
#[derive(Clone, Copy)]
pub(crate) struct Runnable<'a> {
    pub(crate) language: &'static Language,
    pub(crate) site: &'a Site,
    pub(crate) launch: &'a Launch,
}

impl Runnable<'_> {
    fn memory_bytes(self) -> u64 {
        let limit = self.site.setup.memory_mb.saturating_add(self.language.runtime_mb);
        // A sanitiser pads every allocation, and holds on to what is freed.
        let (factor, extra) = if self.site.sanitisers.is_some() { (3, 512) } else { (1, 0) };
        limit.saturating_mul(factor).saturating_add(extra).saturating_mul(1 << 20)
    }
}

/// Runs one program. Dropping it ends its processes.
pub struct Worker<'a> {
    runnable: Runnable<'a>,
    warm_command: Option<&'a CommandLine>,
    warm: Option<Warm>,
    expected: Option<String>,
    runs: usize,
    /// How many of them the warm process handed back.
    handed_back: usize,
    last_sweep: Instant,
    workspace: Workspace,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(runnable: Runnable<'a>, mode: Mode) -> Result<Self, Error> {
        let workspace = Workspace::new(&runnable.site.scratch)?;
        let warm_command = runnable.launch.warm.as_ref().filter(|_| mode == Mode::Warm);
        Ok(Self {
            runnable,
            warm_command,
            warm: None,
            expected: None,
            runs: 0,
            handed_back: 0,
            last_sweep: Instant::now(),
            workspace,
        })
    }

    /// Runs the program on `input` for at most `time`, counted as [`Run::busy`] is. A warm
    /// runtime's first case gets at least 0.3 s.
    ///
    /// # Errors
    ///
    /// If the run is interrupted, the runtime cannot start, a file or process cannot be made, or
    /// [`Worker::expect`] was needed.
    pub fn run(&mut self, input: &str, time: Duration) -> Result<Run, Error> {
        self.run_with(&[], &[], input, time)
    }

    /// Runs a whole program with command-line `arguments`, in a folder that holds `files`, each a
    /// plain name and its text.
    ///
    /// # Errors
    ///
    /// As for [`Worker::run`], and if a file's name is a path.
    pub fn run_with(
        &mut self,
        arguments: &[&str],
        files: &[(&str, &str)],
        input: &str,
        time: Duration,
    ) -> Result<Run, Error> {
        let Runnable { language, site, launch } = self.runnable;
        if launch.reads_expected && self.expected.is_none() {
            return Err(Error::UnknownLength);
        }
        let expected = self.expected.clone();
        let case = Case { arguments, files, input, expected: expected.as_deref() };
        let ended = match self.run_warm(&case, time)? {
            Some(ended) => ended,
            None => self.run_fresh(&case, time)?,
        };
        self.runs += 1;
        if self.last_sweep.elapsed() > SWEEP_PERIOD {
            self.last_sweep = Instant::now();
            self.workspace.kill_strays(self.warm.as_ref().map(|warm| warm.process.child.id()));
        }
        outcome(language, site, &self.workspace, ended)
    }

    /// Tells the right answer to the inputs that follow, as JSON. An array that C returns has no
    /// length, so it is read to the dimensions of this one. Other programs take no notice.
    pub fn expect(&mut self, answer: &str) {
        if self.runnable.launch.reads_expected {
            let compact = serde_json::from_str::<serde_json::Value>(answer).ok();
            self.expected = compact.filter(|value| value.is_array()).map(|value| value.to_string());
        }
    }

    /// Whether cases share a process. It turns false for good once the program proves unfit to.
    pub fn is_warm(&self) -> bool {
        self.warm_command.is_some()
    }

    fn run_warm(&mut self, case: &Case, time: Duration) -> Result<Option<Ended>, Error> {
        let Some(line) = self.warm_command else { return Ok(None) };
        let forks = self.runnable.launch.forks;
        let is_worth_it = self.handed_back <= 2 + self.runs / RUNS_PER_HANDED_BACK;
        if forks
            && !(is_worth_it && case.arguments.is_empty() && case.input.len() <= LONGEST_FORKED)
        {
            return Ok(None);
        }
        self.lay_out(case, if self.warm.is_some() { Workspace::empty } else { Workspace::clear })?;
        let files = self.outputs();
        let time = if self.runs == 0 && !forks { time.max(FIRST_CASE) } else { time };
        let limits = self.limits(time, &files);
        if self.warm.is_none() {
            let mut command = self.command(line);
            command.envs(forks.then_some(("BANRYE_SERVE", "1")));
            self.warm = Warm::start(command, &self.workspace.launcher, &limits)?;
        }
        let reply = self.warm.as_mut().map(|warm| warm.run(case.arguments, &limits));
        match reply.transpose()?.unwrap_or(Reply::Unfit) {
            Reply::Ran(ended) => {
                self.warm.take_if(|_| !matches!(ended.end, End::Finished | End::Crashed(_)));
                return Ok(Some(ended));
            }
            Reply::Alone => self.handed_back += 1,
            Reply::Unfit => (self.warm, self.warm_command) = (None, None),
        }
        Ok(None)
    }

    fn run_fresh(&mut self, case: &Case, time: Duration) -> Result<Ended, Error> {
        self.lay_out(case, Workspace::clear)?;
        let mut command = self.command(&self.runnable.launch.fresh);
        command.args(case.arguments).stdin(File::open(self.workspace.path("input"))?);
        command.stdout(File::create(self.workspace.path("output"))?);
        command.stderr(File::create(self.workspace.path("errors"))?);
        self.workspace.launcher.start(command)?.finish(&self.limits(time, &self.outputs()))
    }

    fn lay_out(
        &mut self,
        case: &Case,
        clear: fn(&Workspace) -> io::Result<()>,
    ) -> Result<(), Error> {
        // A program can leave what cannot be deleted, such as a file that it holds open on Windows.
        if clear(&self.workspace).is_err() {
            self.warm = None;
            self.workspace = Workspace::new(&self.runnable.site.scratch)?;
        }
        Ok(self.workspace.lay_out(case)?)
    }

    fn outputs(&self) -> [(PathBuf, u64); 2] {
        let site = self.runnable.site;
        let printed = if site.signature.is_some() { DEBUG_OUTPUT } else { site.setup.output_bytes };
        [(self.workspace.path("output"), printed), (self.workspace.path("errors"), DEBUG_OUTPUT)]
    }

    fn limits<'b>(&self, time: Duration, files: &'b [(PathBuf, u64)]) -> Limits<'b>
    where
        'a: 'b,
    {
        let interrupt = &self.runnable.site.setup.interrupt;
        Limits { time, memory: self.runnable.memory_bytes(), files, interrupt }
    }

    fn command(&self, line: &CommandLine) -> Command {
        let mut command = self.runnable.site.command(&line[0]);
        let folder =
            self.runnable.launch.folder.clone().unwrap_or_else(|| self.workspace.path("cwd"));
        command.args(&line[1..]).current_dir(folder);
        command
    }
}
