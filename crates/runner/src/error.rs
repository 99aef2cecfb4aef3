//! Why a file could not be built or run.

use crate::{Language, Remark, Tool};

/// A failure of the runner or of the build. What a built program does wrong is a [`Run`](crate::Run).
///
/// Only [`Error::Compile`] and [`Error::UnknownLanguage`] are the file's fault.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Neither the name nor the text shows a supported language.
    #[error("unknown language")]
    UnknownLanguage,
    /// A compiler or runtime is not installed.
    #[error("{} is not installed", .0.name())]
    MissingTool(&'static Tool),
    /// The program that [`Runtime::Command`](crate::Runtime::Command) names is not there.
    #[error("{0} is not a command")]
    MissingCommand(String),
    /// A compiler or runtime is older than [`Tool::oldest`].
    #[error("{} {version} is too old: {} or later is needed", tool.name(), tool.oldest())]
    OldTool {
        /// Which one.
        tool: &'static Tool,
        /// Its version number, such as `10.24.1`.
        version: String,
    },
    /// A compiler or runtime is installed, but does not start.
    #[error("{} cannot start:\n{output}", tool.name())]
    CannotStart {
        /// Which one.
        tool: &'static Tool,
        /// Its words, or the system's.
        output: String,
    },
    /// A compiler fails on an empty program too, or the machine stopped it. With
    /// [`Setup::sandbox`](crate::Setup::sandbox), the sandbox may be the cause.
    #[error("{} cannot build on this machine:\n{output}", tool.name())]
    CannotBuild {
        /// Which one.
        tool: &'static Tool,
        /// Its words, or how it ended.
        output: String,
    },
    /// A compiler or runtime did not tell its version within [`Tool::PROBE_TIME`].
    #[error("{} does not answer", .0.name())]
    ProbeTimedOut(&'static Tool),
    /// The file does not compile, or has nothing to call.
    #[error("the file does not compile:\n{output}")]
    Compile {
        /// What it was compiled as.
        language: &'static Language,
        /// The compiler's words, with the file's own name and lines.
        output: String,
        /// What was noticed in the file.
        remarks: Vec<Remark>,
    },
    /// A C `solution` returns an array, and [`Worker::expect`](crate::Worker::expect) has not told
    /// its length. Such a file can be checked, but cannot be the source of right answers.
    #[error("the length of an array that C returns is unknown")]
    UnknownLength,
    /// [`Setup::interrupt`](crate::Setup::interrupt) was set.
    #[error("interrupted")]
    Interrupted,
    /// A temporary file or a process failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
