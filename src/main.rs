//! The `banrye` command: arguments and files in, text, JSON or HTML out. The engine does the work.

mod cli;
mod commands;
mod consent;
mod exit;
mod files;
mod input;
mod lookup;
mod output;
mod progress;

use std::process::ExitCode;

use banrye_core::Error;
use exit::Exit;

/// It asks for huge pages, without which page faults are half of a large `solve`.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let texts = cli::language(&arguments);
    let exit = match commands::run(arguments, &texts) {
        Ok(exit) => exit,
        Err(Error::Interrupted) => Exit::Interrupted,
        Err(error) => {
            output::complain(&banrye_report::error::text(&error, &texts));
            Exit::Trouble
        }
    };
    ExitCode::from(exit as u8)
}
