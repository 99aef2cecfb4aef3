//! Finding compilers and runtimes.

use lazy_regex::regex;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::scratch::Scratch;
use crate::{End, Error, access, os};

/// What the stand-ins say that Windows and macOS ship for a tool that is not installed.
const STAND_INS: [&str; 5] = [
    "Microsoft Store",
    "No installed Python",
    "Unable to locate a Java Runtime",
    "No Java runtime present",
    "xcode-select",
];

/// A compiler or runtime.
#[derive(Debug)]
pub struct Tool {
    /// The commands that it may go by, in the order to try them.
    pub(crate) commands: &'static [&'static str],
    /// Whether it is also installed with a version in its name, as `g++-15`.
    pub(crate) is_numbered: bool,
    /// Arguments that make it print its version and succeed. With none, it is taken on trust.
    pub(crate) probe: &'static [&'static str],
    /// Arguments that make it print the path of its own program, its home folder, or `java.home`, if it can.
    pub(crate) whereabouts: &'static [&'static str],
    /// The version that a program's installation states. A build goes by that, and shows any trouble itself.
    pub(crate) stated_version: fn(&Path) -> Option<String>,
    pub(crate) oldest: &'static str,
    /// Before this version it refuses syntax that is common on the judges.
    pub(crate) current: &'static str,
    pub(crate) packages: os::Packages,
    pub(crate) found: OnceLock<Installed>,
    pub(crate) launched: OnceLock<PathBuf>,
}

/// A tool that was found and works.
#[derive(Clone, Debug)]
pub struct Installed {
    /// Where it is.
    pub path: PathBuf,
    /// The first line of its version; empty for a tool that is too slow to ask.
    pub version: String,
}

/// Why a command that exists is of no use.
enum Unfit {
    Old(String),
    Broken(String),
    Silent,
}

impl Installed {
    /// As in `12.2.0`. Java's `1.8.0` is 8.0.
    pub(crate) fn number(&self) -> Option<String> {
        let unbracketed = regex!(r"\(.*?\)").replace_all(&self.version, "");
        let number = regex!(r#"(?:^v|[ "])(?:1\.)?(\d+(?:\.\d+)*)"#).captures(&unbracketed)?;
        Some(number[1].to_owned())
    }

    /// A version that cannot be read is taken to be new.
    pub(crate) fn is_before(&self, version: &str) -> bool {
        let parts = |number: &str| number.split('.').flat_map(str::parse).collect::<Vec<u32>>();
        self.number().is_some_and(|number| parts(&number) < parts(version))
    }
}

impl Tool {
    /// How long a tool may take to tell its version.
    pub const PROBE_TIME: Duration = Duration::from_secs(10);

    /// Its usual command.
    pub fn name(&self) -> &'static str {
        self.commands[0]
    }

    /// The oldest version that works, such as `3.8`.
    pub fn oldest(&self) -> &'static str {
        self.oldest
    }

    /// The command that installs it on this system, or else the address of its makers' instructions.
    pub fn install_command(&self) -> String {
        os::install_command(&self.packages)
    }

    /// Looks along `PATH`, and runs what it finds until one works and is new enough.
    pub fn find(&self) -> Option<Installed> {
        self.search(|_| None, &AtomicBool::new(false)).ok()?.ok()
    }

    /// Like [`Tool::find`], with the reason if there is none.
    ///
    /// # Errors
    ///
    /// If it is missing, too old, does not start, or does not answer.
    pub fn locate(&'static self) -> Result<Installed, Error> {
        self.locate_by(|_| None, &AtomicBool::new(false))
    }

    /// As a build finds it.
    pub(crate) fn locate_unless(&'static self, interrupt: &AtomicBool) -> Result<Installed, Error> {
        self.locate_by(self.stated_version, interrupt)
    }

    fn locate_by(
        &'static self,
        stated: fn(&Path) -> Option<String>,
        interrupt: &AtomicBool,
    ) -> Result<Installed, Error> {
        self.search(stated, interrupt)?.map_err(|unfit| match unfit {
            None => Error::MissingTool(self),
            Some(Unfit::Old(version)) => Error::OldTool { tool: self, version },
            Some(Unfit::Broken(output)) => Error::CannotStart { tool: self, output },
            Some(Unfit::Silent) => Error::ProbeTimedOut(self),
        })
    }

    /// The program that the command at `path` starts. A version manager's launcher chooses it by
    /// settings and variables that the sandbox hides, so it is asked once, outside.
    pub(crate) fn behind_launcher(
        &self,
        path: &Path,
        interrupt: &AtomicBool,
    ) -> Result<PathBuf, Error> {
        if self.whereabouts.is_empty() || !access::is_launcher(path) {
            return Ok(path.to_owned());
        } else if let Some(launched) = self.launched.get() {
            return Ok(launched.clone());
        }
        let mut command = Command::new(path);
        command.args(self.whereabouts);
        let (_, output) = Scratch::new(false)?.run_tool(command, Self::PROBE_TIME, interrupt)?;
        Ok(self.note_launched(&output).unwrap_or(path.to_owned()))
    }

    /// The program that its answer to `whereabouts` names.
    fn note_launched(&self, output: &str) -> Option<PathBuf> {
        let mut named = output.lines().map(|line| match line.trim().strip_prefix("java.home = ") {
            // Java 8 names the runtime within its kit.
            Some(home) => Path::new(home.trim_end_matches("/jre")).join("bin").join(self.name()),
            None if Path::new(line).is_dir() => Path::new(line).join("bin").join(self.name()),
            None => line.into(),
        });
        let launched = named.find(|it| it.is_absolute() && it.is_file())?;
        Some(self.launched.get_or_init(|| launched).clone())
    }

    /// Only success is remembered: a tool may be installed while banrye watches a file.
    fn search(
        &self,
        stated: fn(&Path) -> Option<String>,
        interrupt: &AtomicBool,
    ) -> Result<Result<Installed, Option<Unfit>>, Error> {
        if let Some(found) = self.found.get() {
            return Ok(Ok(found.clone()));
        }
        let (mut first_unfit, mut tried) = (None, Vec::new());
        for path in self.candidates() {
            // `/bin` is often `/usr/bin`, and a tool that hangs should be waited for once.
            let real = path.canonicalize().unwrap_or(path.clone());
            if tried.contains(&real) {
                continue;
            }
            tried.push(real);
            let path = std::path::absolute(path)?;
            let stated = stated(&path).filter(|_| !access::is_launcher(&path));
            let trusted = stated.map(|version| Installed { path: path.clone(), version });
            let tried = match trusted.filter(|it| !it.is_before(self.oldest)) {
                Some(trusted) => Ok(trusted),
                None => self.try_out(&path, interrupt)?,
            };
            match tried {
                Ok(found) => return Ok(Ok(self.found.get_or_init(|| found).clone())),
                Err(Unfit::Broken(output))
                    if STAND_INS.iter().any(|sign| output.contains(sign)) => {}
                Err(unfit) => drop(first_unfit.get_or_insert(unfit)),
            }
        }
        Ok(Err(first_unfit))
    }

    /// On macOS `g++` is Clang, and the judge's compiler is Homebrew's numbered one.
    fn candidates(&self) -> impl Iterator<Item = PathBuf> {
        let mut commands: Vec<_> = self.commands.iter().map(ToString::to_string).collect();
        if self.is_numbered {
            let place = usize::from(!cfg!(target_os = "macos"));
            let numbered = (9..=20).rev().map(|number| format!("{}-{number}", self.name()));
            commands.splice(place..place, numbered);
        }
        commands.into_iter().filter_map(|command| which::which_all(command).ok()).flatten()
    }

    fn try_out(
        &self,
        path: &Path,
        interrupt: &AtomicBool,
    ) -> Result<Result<Installed, Unfit>, Error> {
        if self.probe.is_empty() {
            return Ok(Ok(Installed { path: path.to_owned(), version: String::new() }));
        }
        let mut command = Command::new(path);
        command.args(self.probe);
        let (end, output) = Scratch::new(false)?.run_tool(command, Self::PROBE_TIME, interrupt)?;
        let mut lines = output.lines().filter(|line| !line.contains("Picked up"));
        let version = lines.next().unwrap_or_default().trim().to_owned();
        let found = Installed { path: path.to_owned(), version };
        Ok(match end {
            End::TimeLimit => Err(Unfit::Silent),
            End::Finished if found.is_before(self.oldest) => {
                Err(Unfit::Old(found.number().unwrap_or_default()))
            }
            End::Finished => {
                if self.probe == self.whereabouts {
                    self.note_launched(&output);
                }
                Ok(found)
            }
            _ => Err(Unfit::Broken(output.trim().to_owned())),
        })
    }
}
