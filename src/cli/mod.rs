//! The command line. Its help is in the locales: `help-COMMAND`, and `help-COMMAND-ARGUMENT` or
//! `help-ARGUMENT`.

mod help;
mod mistyped;
pub mod values;

use std::ffi::OsString;

use clap::FromArgMatches;
pub use help::command;

use crate::commands::Command;
use crate::error::Result;
use crate::locales::{Lang, Texts};

#[derive(clap::Parser)]
#[command(name = "banrye", bin_name = "banrye", version, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    // Read ahead of the parser, by `Lang::chosen`.
    #[arg(long, global = true, value_name = "ko|en")]
    lang: Option<Lang>,
}

pub fn parse(arguments: Vec<OsString>, texts: &Texts) -> Result<Command> {
    let matches = command(texts).try_get_matches_from(arguments);
    let cli = matches.and_then(|matches| Cli::from_arg_matches(&matches));
    cli.map(|cli| cli.command).map_err(|error| mistyped::explain(&error, texts))
}
