//! One file per command.

mod check;
mod collection;
mod doctor;
mod generate;
mod group;
mod job;
mod manual;
mod mistakes;
mod new;
mod problems;
mod prompt;
mod replay;
mod run;
mod solve;
mod validate;
mod watch;
mod web;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches};

use crate::cli;
use crate::exit::Result;
use crate::lookup::LIBRARY;
use banrye_report::Texts;

#[derive(clap::Parser)]
#[command(name = "banrye", bin_name = "banrye", version, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    // Read ahead of the parser, by `cli::language`.
    #[arg(long, global = true, value_name = "ko|en", value_parser = ["ko", "en"])]
    lang: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    Web(web::Args),
    Check(Box<check::Args>),
    Run(run::Args),
    New(Box<new::Args>),
    Prompt(prompt::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Replay(replay::Args),
    Gen(generate::Args),
    Mistakes(mistakes::Args),
    Problems(problems::Args),
    Collection(collection::Args),
    Doctor,
    Completions { shell: clap_complete::Shell },
    Man,
    Help { command: Option<String> },
}

/// The whole command line, in the user's language.
fn root(texts: &Texts) -> clap::Command {
    cli::translated(Cli::command(), texts)
}

pub fn run(mut arguments: Vec<OsString>, texts: &Texts) -> Result {
    if arguments.len() == 1 && web::was_double_clicked() {
        arguments.push("web".into());
    }
    // Translating the help takes longer than a small `solve`, so that waits until it is needed.
    let words = with_titles_joined(arguments);
    let plain = Cli::command().disable_help_subcommand(true).try_get_matches_from(&words);
    let matches = plain.or_else(|_| root(texts).try_get_matches_from(&words));
    let command = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli.command,
        Err(error) => return cli::explain(&error, root(texts)),
    };
    match command {
        Command::Web(args) => web::run(&args, texts),
        Command::Check(args) => check::run(&args, texts),
        Command::Run(args) => run::run(&args, texts),
        Command::New(args) => new::run(&args, texts),
        Command::Prompt(args) => prompt::run(&args, texts),
        Command::Solve(args) => solve::run(&args, texts),
        Command::Validate(args) => validate::run(&args, texts),
        Command::Replay(args) => replay::run(&args, texts),
        Command::Gen(args) => generate::run(&args, texts),
        Command::Mistakes(args) => mistakes::run(&args, texts),
        Command::Problems(args) => problems::run(&args, texts),
        Command::Collection(args) => collection::run(&args, texts),
        Command::Doctor => doctor::run(texts),
        Command::Completions { shell } => manual::completions(shell, root(texts)),
        Command::Man => manual::man_page(root(texts)),
        Command::Help { command } => {
            let words = ["banrye".into()].into_iter().chain(command).chain(["--help".into()]);
            run(words.map(Into::into).collect(), texts)
        }
    }
}

/// A shell splits a title that is typed with its spaces, such as `아기 상어`. One title may start
/// another, as with `숨바꼭질 3`, so the longest wins.
fn with_titles_joined(mut words: Vec<OsString>) -> Vec<OsString> {
    const MOST_WORDS: usize = 6;
    let spans = (1..words.len())
        .flat_map(|start| (2..=MOST_WORDS).rev().map(move |count| start..start + count));
    let title = |span: &std::ops::Range<usize>| {
        let title = words.get(span.clone())?.join(" ".as_ref());
        let text = title.to_str().filter(|text| !text.is_ascii())?;
        // A path that follows a contest in brackets would end in a title too.
        (!text.starts_with('[') && !LIBRARY.named(text, None).is_empty()).then_some(title)
    };
    if let Some((title, span)) = spans.into_iter().find_map(|span| Some((title(&span)?, span))) {
        words.splice(span, [title]);
    }
    words
}

#[test]
fn every_command_and_argument_has_help() {
    for lang in [banrye_report::Lang::En, banrye_report::Lang::Ko] {
        let root = root(&Texts::new(lang));
        let inner = root.get_subcommands().flat_map(clap::Command::get_subcommands);
        for command in root.get_subcommands().chain(inner).chain([&root]) {
            assert!(command.get_about().is_some(), "{}", command.get_name());
            let bare = command.get_arguments().find(|argument| argument.get_help().is_none());
            assert_eq!(bare.map(clap::Arg::get_id), None, "{}", command.get_name());
        }
    }
}
