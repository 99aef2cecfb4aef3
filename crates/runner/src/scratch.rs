//! A temporary folder, which goes with all the processes started for it even if banrye is killed.

use parking_lot::Mutex;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tempfile::TempDir;

use crate::messages::read_ends;
use crate::process::{Launcher, Limits};
use crate::{End, Error, access, os};

const TOOL_MEMORY: u64 = 3 << 30;
const TOOL_OUTPUT: u64 = 16 << 20;

pub(crate) struct Scratch {
    folder: TempDir,
    guardian: os::Guardian,
    /// Marks this folder's processes among all those of the machine.
    owner: PathBuf,
    pub(crate) is_confined: bool,
    /// All that its processes may read, if they are confined.
    readable: Mutex<Vec<PathBuf>>,
}

impl Scratch {
    pub(crate) fn new(sandbox: bool) -> io::Result<Self> {
        let parent = std::path::absolute(std::env::temp_dir())?;
        let folder = tempfile::Builder::new().prefix("banrye-").tempdir_in(parent)?;
        let name = folder.path().file_name().unwrap_or_default().display();
        let owner = PathBuf::from(format!("{}-{name}", std::process::id()));
        let guardian = os::Guardian::start(folder.path(), &owner)?;
        let is_confined = sandbox && os::Sandbox::is_available();
        let readable = Mutex::new(vec![folder.path().to_owned()]);
        let scratch = Self { folder, guardian, owner, is_confined, readable };
        scratch.allow(access::system);
        Ok(scratch)
    }

    /// Lets the processes that start from now on read these files and folders too. They are looked
    /// for only if there is a sandbox.
    pub(crate) fn allow(&self, paths: impl FnOnce() -> Vec<PathBuf>) {
        if self.is_confined {
            self.readable.lock().extend(paths());
        }
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Its processes have `own` to themselves, for their temporary files too, and may write plain
    /// files in `results`, by which they are marked.
    pub(crate) fn launcher(&self, own: &Path, results: &Path) -> io::Result<Launcher> {
        let readable = self.readable.lock().clone();
        Ok(Launcher {
            environment: vec![
                ("TMPDIR", own.into()),
                (os::RUN_MARKER, results.into()),
                (os::OWNER_MARKER, self.owner.clone()),
            ],
            record: Arc::new(self.guardian.record()?),
            sandbox: self
                .is_confined
                .then(|| os::Sandbox::new(own, results, readable))
                .transpose()?,
        })
    }

    /// Runs a compiler or the like in this folder, and gives how it ended and what it printed.
    pub(crate) fn run_tool(
        &self,
        mut command: Command,
        time: Duration,
        interrupt: &AtomicBool,
    ) -> Result<(End, String), Error> {
        let log = self.path().join("tool.log");
        let file = File::create(&log)?;
        command.current_dir(self.path()).stdin(Stdio::null());
        command.stdout(file.try_clone()?).stderr(file);
        let files = [(log.clone(), TOOL_OUTPUT)];
        let limits = Limits { time, memory: TOOL_MEMORY, files: &files, interrupt };
        let launcher = self.launcher(self.path(), self.path())?;
        match launcher.start(command) {
            Ok(process) => Ok((process.finish(&limits)?.end, read_ends(&log)?)),
            // As a shell reports a command that it cannot start.
            Err(error) => Ok((End::Crashed(crate::Crash::ExitCode(126)), error.to_string())),
        }
    }
}
