//! Why a file could not be built or run.

use crate::{Language, Remark, Tool};

/// A failure of the runner or of the build. What a built program does wrong is a [`Run`](crate::Run).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Neither the name nor the text shows a supported language.
    #[error("unknown language")]
    UnknownLanguage,
    /// A compiler or runtime is not installed.
    #[error("{} is not installed", .0.name())]
    MissingTool(&'static Tool),
    /// The file does not compile, or has nothing to call.
    #[error("the file does not compile:\n{output}")]
    #[non_exhaustive]
    Compile {
        /// What it was compiled as.
        language: &'static Language,
        /// The compiler's words, with the file's own name and lines.
        output: String,
        /// What was noticed in the file.
        remarks: Vec<Remark>,
    },
    /// [`Setup::interrupt`](crate::Setup::interrupt) was set.
    #[error("interrupted")]
    Interrupted,
    /// A temporary file or a process failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
