//! Systems on which banrye cannot confine a program.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use super::Tree;

pub(crate) enum Sandbox {}

impl Sandbox {
    pub(crate) fn is_available() -> bool {
        false
    }

    pub(crate) fn new(_own: &Path, _results: &Path, _readable: Vec<PathBuf>) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn spawn(&self, _command: Command) -> io::Result<(Child, Tree)> {
        match *self {}
    }
}
