//! One file per command.

mod check;
mod doctor;
mod generate;
mod manual;
mod mistakes;
mod replay;
mod solve;
mod validate;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::Result;
use crate::locales::Texts;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Solve(solve::Args),
    Validate(crate::input::InputArgs),
    Replay(replay::Args),
    Gen(generate::Args),
    Mistakes(mistakes::Args),
    Doctor,
    Completions { shell: clap_complete::Shell },
    Man,
    Help { command: Option<String> },
}

pub fn run(command: Command, texts: &Texts) -> Result {
    match command {
        Command::Check(args) => check::run(&args, texts),
        Command::Solve(args) => solve::run(&args, texts),
        Command::Validate(args) => validate::run(&args, texts),
        Command::Replay(args) => replay::run(&args, texts),
        Command::Gen(args) => generate::run(&args, texts),
        Command::Mistakes(args) => mistakes::run(&args, texts),
        Command::Doctor => doctor::run(texts),
        Command::Completions { shell } => manual::completions(shell, texts),
        Command::Man => manual::man_page(texts),
        Command::Help { command } => manual::help(command, texts),
    }
}

/// A flag that Ctrl-C or a request to terminate sets, for a command that must clean up first.
fn catch_interrupt() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    let raised = Arc::clone(&flag);
    // If no handler can be set, the signal keeps its default and ends the process at once.
    let _ = ctrlc::set_handler(move || raised.store(true, Ordering::Relaxed));
    flag
}
