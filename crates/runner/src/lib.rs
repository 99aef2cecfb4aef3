//! Builds one source file with its real toolchain and runs it under limits. Knows no problem.
//!
//! The file runs with the user's rights, unless [`Setup::sandbox`] is set and the system can confine it.
//!
//! ```
//! use std::time::Duration;
//! use banrye_runner::{Mode, Program, Setup, Style};
//!
//! let source = b"print(2 * int(input()))";
//! let program = Program::build("double.py", source, &Setup::new(Style::Program))?;
//! let run = program.worker(Mode::Warm)?.run("21\n", Duration::from_secs(10))?;
//! assert_eq!(run.answer.trim(), "42");
//! # Ok::<(), banrye_runner::Error>(())
//! ```

mod access;
mod answer;
mod build;
mod cache;
mod declaration;
mod error;
mod fault;
mod languages;
mod messages;
mod os;
mod outcome;
mod process;
mod program;
mod remark;
mod run;
mod scratch;
mod setup;
mod site;
mod stopwatch;
mod tool;
mod warm;
mod worker;
mod workspace;

pub use declaration::Declaration;
pub use error::Error;
pub use fault::{Fault, FaultKind};
pub use languages::{LANGUAGES, Language, declaration};
pub use program::Program;
pub use remark::Remark;
pub use run::{Crash, End, Run};
pub use setup::{Runtime, Setup, Style};
pub use tool::{Installed, Tool};
pub use worker::{Mode, Worker};
