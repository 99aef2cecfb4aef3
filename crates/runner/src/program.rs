//! A built program, in a temporary folder that goes when it does.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tempfile::TempDir;

use crate::build::{Build, Launch};
use crate::source::{self, Source};
use crate::{Error, Language, Mode, Remark, Worker, os};

/// How a learner's code is called.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// It reads standard input and prints the answer.
    Program,
    /// It defines `solution`, which returns an integer. Each number is a parameter's rank: 0 for an
    /// integer, 1 for an array of integers, 2 for an array of those. A run's input is the arguments
    /// as one JSON array without spaces.
    Function(Vec<u8>),
}

/// What a program is built for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// How it is called.
    pub style: Style,
    /// The memory limit in MiB. What a runtime itself takes is allowed on top.
    pub memory_mb: u64,
    /// Once set, every build and run ends promptly with [`Error::Interrupted`].
    pub interrupt: Arc<AtomicBool>,
}

impl Setup {
    /// 512 MiB, and a flag that nobody sets.
    pub fn new(style: Style) -> Self {
        Self { style, memory_mb: 512, interrupt: Arc::default() }
    }
}

/// A source file, built and ready to run.
pub struct Program {
    pub(crate) language: &'static Language,
    pub(crate) setup: Setup,
    pub(crate) name: String,
    pub(crate) launch: Launch,
    pub(crate) folder: TempDir,
    remarks: Vec<Remark>,
}

impl Program {
    /// Builds the file called `name`. It also sets this process's stack and core-dump
    /// limits, for its children to inherit.
    ///
    /// # Errors
    ///
    /// If the language is unknown, its toolchain is missing, or the file does not compile.
    pub fn build(name: &str, bytes: &[u8], setup: &Setup) -> Result<Self, Error> {
        os::prepare();
        let text = source::decode(bytes);
        let (language, remark) = Language::detect(name, &text).ok_or(Error::UnknownLanguage)?;
        let folder = tempfile::Builder::new()
            .prefix("banrye-")
            .tempdir_in(std::path::absolute(std::env::temp_dir())?)?;
        let source = Source::new(text, language.comments);
        let remarks = remark.into_iter().chain(source.local_file()).collect();
        let mut build = Build { language, setup, name, folder: folder.path(), source, remarks };
        let launch = (language.prepare)(&mut build)?;
        let remarks = build.remarks;
        Ok(Self { language, setup: setup.clone(), name: name.to_owned(), launch, folder, remarks })
    }

    /// The language that it is in.
    pub fn language(&self) -> &'static Language {
        self.language
    }

    /// What was noticed in the file.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Something that runs the program, one case at a time. Workers are independent.
    ///
    /// # Errors
    ///
    /// If its folder cannot be made.
    pub fn worker(&self, mode: Mode) -> Result<Worker<'_>, Error> {
        Worker::new(self, mode)
    }
}
