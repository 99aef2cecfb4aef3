//! A built program, in a temporary folder that goes when it does.

use parking_lot::Mutex;
use std::sync::OnceLock;

use crate::build::{Build, Launch, Stop};
use crate::languages::{SANITISERS, local_file};
use crate::messages::tidy;
use crate::scratch::Scratch;
use crate::site::Site;
use crate::worker::Runnable;
use crate::{Error, Language, Mode, Remark, Setup, Worker, os};

/// A source file, built and ready to run.
pub struct Program {
    language: &'static Language,
    site: Site,
    launch: Launch,
    remarks: Vec<Remark>,
    bytes: Vec<u8>,
    sanitised: OnceLock<Option<Box<Program>>>,
    /// Held while the sanitised build is made, so that threads wait for one.
    sanitising: Mutex<()>,
}

impl Program {
    /// Builds the file called `name`. It also sets this process's stack and core-dump
    /// limits, for its children to inherit.
    ///
    /// # Errors
    ///
    /// If the language is unknown, its toolchain is missing or does not work, or the file does not
    /// compile.
    pub fn build(name: &str, bytes: &[u8], setup: &Setup) -> Result<Self, Error> {
        Self::build_with(name, bytes, setup, None)
    }

    /// Builds it with AddressSanitizer, UBSan and the standard library's bounds checks, or with those of
    /// them that the toolchain has. A run stops at its first fault, with
    /// [`Fault::sanitiser`](crate::Fault) set, and is several times slower. `None` for other languages
    /// than C and C++, and if no such build works here.
    ///
    /// # Errors
    ///
    /// If there is no compiler, the build is interrupted, or a folder cannot be made.
    pub fn build_sanitised(name: &str, bytes: &[u8], setup: &Setup) -> Result<Option<Self>, Error> {
        let language = Language::detect_for(name, bytes, &setup.runtime);
        let has_them = language.is_some_and(|it| ["c", "cpp"].contains(&it.id));
        for sanitisers in SANITISERS.into_iter().filter(|_| has_them) {
            match Self::build_with(name, bytes, setup, Some(sanitisers)) {
                Err(Error::Compile { .. } | Error::CannotBuild { .. }) => {}
                built => return built.map(Some),
            }
        }
        Ok(None)
    }

    fn build_with(
        name: &str,
        bytes: &[u8],
        setup: &Setup,
        sanitisers: Option<&'static str>,
    ) -> Result<Self, Error> {
        os::prepare();
        let (language, source, remark) =
            Language::read_for(name, bytes, &setup.runtime).ok_or(Error::UnknownLanguage)?;
        let site = Site {
            scratch: Scratch::new(setup.sandbox)?,
            setup: setup.clone(),
            signature: setup.style.signature(),
            name: name.to_owned(),
            lines: source.text.lines().count(),
            environment: language.environment,
            sanitisers,
        };
        let remarks = remark.into_iter().chain(local_file(&source)).collect();
        let mut build = Build { site: &site, source: &source, remarks };
        let prepared = (language.prepare)(&mut build);
        let remarks = build.remarks;
        match prepared {
            Ok(launch) => {
                let (sanitised, sanitising) = Default::default();
                Ok(Self {
                    language,
                    site,
                    launch,
                    remarks,
                    bytes: bytes.to_vec(),
                    sanitised,
                    sanitising,
                })
            }
            Err(Stop::Refused(output)) => {
                Err(Error::Compile { language, output: tidy(&output, name), remarks })
            }
            Err(Stop::Failed(error)) => Err(error),
        }
    }

    /// The language that it is in.
    pub fn language(&self) -> &'static Language {
        self.language
    }

    /// What was noticed in the file.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Whether it runs in the sandbox: [`Setup::sandbox`] asked for it, and the system can confine.
    pub fn is_confined(&self) -> bool {
        self.site.scratch.is_confined
    }

    /// Whether its workers need [`Worker::expect`]: it is C, and returns an array.
    pub fn needs_expected_answer(&self) -> bool {
        self.launch.reads_expected
    }

    /// Something that runs the program, one case at a time. Workers are independent.
    ///
    /// # Errors
    ///
    /// If its folder cannot be made.
    pub fn worker(&self, mode: Mode) -> Result<Worker<'_>, Error> {
        Worker::new(
            Runnable { language: self.language, site: &self.site, launch: &self.launch },
            mode,
        )
    }

    /// A worker for its [sanitised build](Self::build_sanitised), which the first call makes. `None` too if
    /// it is that build.
    ///
    /// # Errors
    ///
    /// If the build is interrupted, or a folder cannot be made.
    pub fn sanitised_worker(&self) -> Result<Option<Worker<'_>>, Error> {
        if self.site.sanitisers.is_some() {
            return Ok(None);
        }
        let building = self.sanitising.lock();
        let program = match self.sanitised.get() {
            Some(program) => program,
            None => {
                let built = Self::build_sanitised(&self.site.name, &self.bytes, &self.site.setup)?;
                self.sanitised.get_or_init(|| built.map(Box::new))
            }
        };
        drop(building);
        program.as_ref().map(|program| program.worker(Mode::Fresh)).transpose()
    }
}
