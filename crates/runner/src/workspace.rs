//! A worker's folder. It holds `input`, `output`, `errors` and, for a function, `answer`. The program
//! starts in `cwd` inside it, which is emptied for each case.
//!
//! A confined program can write those files but not replace them, so it cannot lead banrye, which is
//! not confined, to write through a link.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::os;
use crate::process::Launcher;
use crate::scratch::Scratch;

const WRITTEN: [&str; 3] = ["output", "errors", "answer"];

/// All that one run is given.
pub(crate) struct Case<'a> {
    pub(crate) arguments: &'a [&'a str],
    pub(crate) files: &'a [(&'a str, &'a str)],
    pub(crate) input: &'a str,
    pub(crate) expected: Option<&'a str>,
}

pub(crate) struct Workspace {
    pub(crate) launcher: Launcher,
    folder: TempDir,
}

impl Workspace {
    pub(crate) fn new(scratch: &Scratch) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("worker-").tempdir_in(scratch.path())?;
        let own = folder.path().join("cwd");
        fs::create_dir(&own)?;
        Ok(Self { launcher: scratch.launcher(&own, folder.path())?, folder })
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Takes away all that the last case left. A process that outlived it can then write only to files that
    /// are gone.
    pub(crate) fn clear(&self) -> io::Result<()> {
        for path in WRITTEN.map(|name| self.path(name)) {
            if fs::remove_file(&path).is_err_and(|error| error.kind() != io::ErrorKind::NotFound) {
                File::create(path)?;
            }
        }
        self.clear_own()
    }

    /// The same for a warm process, which keeps the files: making them anew takes longer than a small case.
    pub(crate) fn empty(&self) -> io::Result<()> {
        // ext4 writes a file to disk when it is next closed after it was truncated, so that happens here.
        for path in WRITTEN.map(|name| self.path(name)) {
            if path.symlink_metadata().is_ok_and(|file| file.len() > 0) {
                File::create(path)?;
            }
        }
        self.clear_own()
    }

    fn clear_own(&self) -> io::Result<()> {
        for entry in fs::read_dir(self.path("cwd"))? {
            let entry = entry?;
            let remove =
                if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
        }
        Ok(())
    }

    pub(crate) fn lay_out(&self, case: &Case) -> io::Result<()> {
        for &(name, text) in case.files {
            if Path::new(name).file_name() != Some(name.as_ref()) {
                let problem = format!("{name:?} is not a plain file name");
                return Err(io::Error::new(io::ErrorKind::InvalidInput, problem));
            }
            File::create_new(self.path("cwd").join(name))?.write_all(text.as_bytes())?;
        }
        case.expected.map_or(Ok(()), |expected| self.overwrite("expected", expected))?;
        self.overwrite("input", case.input)
    }

    fn overwrite(&self, name: &str, text: &str) -> io::Result<()> {
        let mut file =
            File::options().write(true).create(true).truncate(false).open(self.path(name))?;
        file.write_all(text.as_bytes())?;
        file.set_len(text.len() as u64)
    }

    /// Kills the processes that left their group, except `spared`.
    pub(crate) fn kill_strays(&self, spared: Option<u32>) {
        os::kill_strays(self.folder.path(), spared);
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.kill_strays(None);
    }
}
