//! Says in the user's language what is wrong with a command line.

use std::error::Error as _;

use banrye_core::Error;
use banrye_core::{Message, message};
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::values::Expected;
use crate::exit::{Exit, Result};
use crate::output::{complain, print};

/// Help and the version also come as errors, and end without one.
pub fn explain(error: &clap::Error, mut root: clap::Command) -> Result {
    let see_help = message!("usage-see-help");
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => text.clone(),
        Some(ContextValue::Strings(texts)) => texts.join(", "),
        _ => String::new(),
    };
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let lines: Vec<Message> = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            return print(error.render().ansi().to_string().trim_end()).map(|()| Exit::Done);
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            complain(root.render_help().ansi().to_string().trim_end());
            return Ok(Exit::Trouble);
        }
        ErrorKind::InvalidSubcommand => {
            let names: Vec<_> = root.get_subcommands().map(clap::Command::get_name).collect();
            let name = context(ContextKind::InvalidSubcommand);
            return Err(Error::unknown("usage-unknown-command", &name, &names).advise(see_help));
        }
        ErrorKind::UnknownArgument => {
            let name = Some(context(ContextKind::SuggestedArg)).filter(|name| !name.is_empty());
            let suggestion = name.map(|name| message!("usage-did-you-mean", name));
            [message!("usage-unknown-argument", argument)].into_iter().chain(suggestion).collect()
        }
        ErrorKind::MissingRequiredArgument => vec![message!("usage-missing", argument)],
        ErrorKind::InvalidValue if value.is_empty() => vec![message!("usage-no-value", argument)],
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let advice = match error.source().and_then(|source| source.downcast_ref()) {
                Some(Expected(advice)) => advice.clone(),
                None => message!("usage-choices", names = context(ContextKind::ValidValue)),
            };
            vec![message!("usage-bad-value", argument, value), advice]
        }
        ErrorKind::ArgumentConflict => {
            vec![message!("usage-conflict", argument, other = context(ContextKind::PriorArg))]
        }
        _ => vec![message!("usage-unreadable")],
    };
    Err(Error::Plain(lines).advise(see_help))
}
