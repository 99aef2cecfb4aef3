//! Says in the user's language what is wrong with a command line.

use std::error::Error as _;

use banrye_problems::{Message, message};
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::values::Expected;
use crate::error::Error;
use crate::locales::Texts;
use crate::render::{complain, print};
use crate::{Exit, lookup};

pub fn explain(error: &clap::Error, texts: &Texts) -> Error {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => text.clone(),
        Some(ContextValue::Strings(texts)) => texts.join(", "),
        _ => String::new(),
    };
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let mut lines: Vec<Message> = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            return print(error.render().ansi().to_string().trim_end())
                .err()
                .unwrap_or(Error::Quiet(Exit::Done));
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            complain(super::command(texts).render_help().ansi().to_string().trim_end());
            return Error::Quiet(Exit::Trouble);
        }
        ErrorKind::InvalidSubcommand => {
            let command = super::command(texts);
            let names: Vec<_> = command.get_subcommands().map(clap::Command::get_name).collect();
            lookup::unknown(
                "usage-unknown-command",
                &context(ContextKind::InvalidSubcommand),
                &names,
            )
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
    lines.push(message!("usage-see-help"));
    Error::Plain(lines)
}
