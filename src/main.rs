//! The `banrye` command: arguments in, text, JSON or HTML out. The algorithms are in `crates/`.

#[macro_use]
mod locales;

mod cli;
mod commands;
mod error;
mod files;
mod input;
mod lookup;
mod render;

use std::process::ExitCode;

use error::Error;
use locales::{Lang, Texts};

/// The exit codes that scripts rely on.
#[derive(Clone, Copy)]
enum Exit {
    Done = 0,
    /// The checked program failed, or the input is not legal in the contest.
    Rejected = 1,
    Trouble = 2,
    Unproven = 3,
    Interrupted = 130,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let texts = Texts::new(Lang::chosen(&arguments));
    let exit =
        match cli::parse(arguments, &texts).and_then(|command| commands::run(command, &texts)) {
            Ok(exit) => exit,
            Err(Error::Quiet(exit)) => exit,
            Err(error) => {
                error.print(&texts);
                Exit::Trouble
            }
        };
    ExitCode::from(exit as u8)
}
