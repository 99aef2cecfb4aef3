//! `banrye run`

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye::{Error, Request, Task};
use banrye_core::{decode, message};
use unicode_width::UnicodeWidthStr;

use crate::cli::parts::Sandbox;
use crate::cli::runtime::RuntimeArgs;
use crate::cli::values::{self, ProblemName};
use crate::exit::{Exit, Result};
use crate::locales::Texts;
use crate::printable::quoted;
use crate::render::progress::Bar;
use crate::render::words::RanWords;
use crate::render::{BAD, GOOD, complain, note, pad, print};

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
    let mut request = request(args)?;
    let (name, input) = input(args, texts)?;
    // Until now Ctrl-C kept its default, so that it ends the wait for an input.
    request.host = args.sandbox.host();
    let ran = {
        let bar = Bar::new(texts, "progress-running");
        banrye::run(&request, &name, &input, &|event| bar.show(event))?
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

fn request(args: &Args) -> Result<Request> {
    let (problem, source) = match (args.problem.clone(), args.source.clone()) {
        (Some(source), None) if !Task::exists(&source) => (None, source.into()),
        (Some(source), Some(case)) if !Task::exists(&source) && Path::new(&source).is_file() => {
            let (source, case) = (quoted(&source), quoted(&case.to_string_lossy()));
            return Err(message!("run-needs-case", source, case).into());
        }
        (problem, source) => (problem, source.ok_or_else(|| super::check::missing("<SOURCE>"))?),
    };
    // A mistyped name should not be found out only after an input has been pasted.
    source.metadata().map_err(|error| Error::io("io-read", &source, &error))?;
    let mut request = Request::new(source);
    (request.origin.problem, request.time_limit) = (problem, args.time_limit);
    request.runtime = args.runtime.of(&request.source)?;
    Ok(request)
}

/// What messages call the input, and its text.
fn input(args: &Args, texts: &Texts) -> Result<(String, String)> {
    let (name, reader): (String, Box<dyn Read>) = match (&args.input, &args.case) {
        (Some(text), _) => return Ok(("--input".to_owned(), text.clone())),
        (None, Some(path)) if path != Path::new("-") => {
            let file = std::fs::File::open(path).map_err(|it| Error::io("io-read", path, &it))?;
            (path.display().to_string(), Box::new(file))
        }
        (None, _) => {
            if io::stdin().is_terminal() {
                note(texts, &t!(texts, "run-paste", end = crate::input::END_KEYS));
            }
            (t!(texts, "input-stdin"), Box::new(io::stdin().lock()))
        }
    };
    let mut bytes = Vec::new();
    let length = reader.take(LONGEST_INPUT + 1).read_to_end(&mut bytes);
    if length.map_err(|error| Error::io("io-read", name.as_ref(), &error))? as u64 > LONGEST_INPUT {
        return Err(message!("input-too-large", name, limit = LONGEST_INPUT >> 20).into());
    }
    match decode(&bytes) {
        Ok(text) => Ok((name, text.into_owned())),
        Err(error) => Err(Error::Input(name, error.into())),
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
