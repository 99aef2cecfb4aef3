//! Puts `--help` into the user's language. clap's own headings and flags are English only, so they
//! are replaced.

use clap::{Arg, ArgAction, Command};

use banrye_report::Texts;
use banrye_report::style::STRONG;

pub fn translated(root: Command, texts: &Texts) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let root = root.disable_version_flag(true).arg(version);
    let examples = texts.find("help-examples").unwrap_or_default();
    translate(root, texts).after_help(examples)
}

fn heading(texts: &Texts, name: &str) -> String {
    texts.find(&format!("help-heading-{name}")).unwrap_or_default()
}

fn translate(command: Command, texts: &Texts) -> Command {
    let name = command.get_name().to_owned();
    let command = command.mut_subcommands(|inner| translate(inner, texts));
    let command =
        command.subcommand_help_heading(heading(texts, "commands")).disable_help_subcommand(true);
    let usage = heading(texts, "usage");
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let command = command.disable_help_flag(true).arg(help).mut_args(|argument| {
        let id = argument.get_id().as_str().replace('_', "-");
        let help =
            texts.find(&format!("help-{name}-{id}")).or_else(|| texts.find(&format!("help-{id}")));
        let section =
            heading(texts, if argument.is_positional() { "arguments" } else { "options" });
        let takes_value = argument.get_action().takes_values();
        let argument = help.into_iter().fold(argument, Arg::help);
        argument
            .help_heading(section)
            .hide_possible_values(takes_value)
            .hide_default_value(takes_value)
    });
    let about = texts.find(&format!("help-{name}"));
    let template =
        format!("{{about}}\n\n{STRONG}{usage}:{STRONG:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    about.into_iter().fold(command, Command::about).help_template(template)
}
