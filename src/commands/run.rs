//! `banrye run`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_core::message;
use banrye_engine::Options;
use banrye_problem::Source;
use unicode_width::UnicodeWidthStr;

use crate::cli::parts::Sandbox;
use crate::cli::runtime::RuntimeArgs;
use crate::cli::values::{self, ProblemName};
use crate::exit::{Exit, Result};
use crate::lookup::{self, LIBRARY};
use crate::output::{complain, note, print};
use crate::progress::Bar;
use banrye_report::RanWords;
use banrye_report::printable::quoted;
use banrye_report::style::{BAD, GOOD, pad};
use banrye_report::{Texts, t};

const LONGEST_INPUT: u64 = 64 << 20;

#[derive(clap::Args)]
#[command(override_usage = "banrye run [OPTIONS] [PROBLEM] <SOURCE>")]
pub struct Args {
    /// Without a `source` after it, this is the source.
    #[arg(value_parser = ProblemName)]
    problem: Option<String>,
    source: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    case: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", conflicts_with = "case", allow_hyphen_values = true)]
    input: Option<String>,
    #[arg(long, value_name = "SECS", value_parser = values::positive_seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    runtime: RuntimeArgs,
    #[command(flatten)]
    sandbox: Sandbox,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    // A mistyped name should not be found out only after an input has been pasted.
    let (problem, path) = named(args)?;
    let (source, runtime) = (Source::read(&path)?, args.runtime.of(&path)?);
    let problem = problem.map(|name| lookup::problem(&name, Some(&source), &args.sandbox, texts));
    let problem = problem.transpose()?;
    let input = input(args, texts)?;
    // Until now Ctrl-C kept its default, so that it ends the wait for an input.
    let options = Options {
        host: args.sandbox.host(),
        time_limit: args.time_limit,
        runtime,
        ..Options::default()
    };
    let ran = {
        let bar = Bar::new(texts, "progress-running");
        banrye_engine::run(&source, problem, &options, &input, &|event| bar.show(event))?
    };
    let words = RanWords::new(&ran, texts);
    words.notes.iter().for_each(|remark| note(texts, remark));
    if !words.printed.is_empty() {
        print(&words.printed)?;
    }
    if !words.errors.is_empty() {
        complain(&words.errors);
    }
    let summary = summary(&words);
    if !summary.is_empty() {
        let has_printed = !words.printed.is_empty() || !words.errors.is_empty();
        print(&format!("{}{summary}", if has_printed { "\n" } else { "" }))?;
    }
    Ok(if words.passed { Exit::Done } else { Exit::Rejected })
}

/// The problem's name, if there is one, and the source.
fn named(args: &Args) -> Result<(Option<String>, PathBuf)> {
    match (args.problem.clone(), args.source.clone()) {
        (Some(source), None) if !LIBRARY.has(&source) => Ok((None, source.into())),
        (Some(source), Some(case)) if !LIBRARY.has(&source) && Path::new(&source).is_file() => {
            let (source, case) = (quoted(&source), quoted(&case.to_string_lossy()));
            Err(message!("run-needs-case", source, case).into())
        }
        (problem, source) => {
            Ok((problem, source.ok_or_else(|| super::check::missing("<SOURCE>"))?))
        }
    }
}

fn input(args: &Args, texts: &Texts) -> Result<Source> {
    match (&args.input, &args.case) {
        (Some(text), _) => Ok(Source::new("--input", text)),
        (None, Some(path)) if path != Path::new("-") => Source::read_up_to(path, LONGEST_INPUT),
        (None, _) => {
            if io::stdin().is_terminal() {
                note(texts, &t!(texts, "run-paste", end = crate::input::END_KEYS));
            }
            Source::from_reader(&t!(texts, "input-stdin"), io::stdin().lock(), LONGEST_INPUT)
        }
    }
}

fn summary(words: &RanWords) -> String {
    let style = if words.passed { GOOD } else { BAD };
    let verdict = words.verdict.iter().map(|verdict| format!("{style}{verdict}{style:#}"));
    let width = words.answers.iter().map(|[label, _]| label.width() + 2).max().unwrap_or(0);
    let answers = words.answers.iter().map(|[label, answer]| {
        pad(label, width) + &answer.replace('\n', &format!("\n{:width$}", ""))
    });
    Vec::from_iter(verdict.chain(answers).chain(words.details.iter().cloned())).join("\n")
}
