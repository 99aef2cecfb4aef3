//! Builds one source file with its real toolchain and runs it under limits. Knows no problem.
//!
//! This is no sandbox: the file runs with the user's rights.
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

/// A regular expression that is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

mod build;
mod error;
mod languages;
mod os;
mod process;
mod program;
mod run;
mod source;
mod tool;
mod warm;
mod worker;

pub use error::Error;
pub use languages::{LANGUAGES, Language};
pub use program::{Program, Setup, Style};
pub use run::{Crash, End, Run};
pub use source::Remark;
pub use tool::{Installed, Tool};
pub use worker::{Mode, Worker};
