//! `banrye check`

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye::{Conclusion, Error, Findings, Host, Request, Task};
use banrye_core::{Input, message};
use banrye_runner::{Language, Remark, Runtime};

use super::{group, watch};
use crate::cli::parts::{Parts, Sandbox};
use crate::cli::runtime::RuntimeArgs;
use crate::cli::values::{self, ProblemName};
use crate::exit::{Exit, Result};
use crate::files;
use crate::locales::Texts;
use crate::printable::quoted;
use crate::render::progress::{self, Bar};
use crate::render::words::{self, Mended, Tone, Words};
use crate::render::{error, html, json, note, print, print_json, report};

#[derive(clap::Args)]
#[command(override_usage = "banrye check [OPTIONS] <PROBLEM> <SOURCE>...
       banrye check [OPTIONS] <SOURCE>... --against <RIGHT> --tests <PATH> [--limits <FILE>]
       banrye check [OPTIONS] <SOURCE>... --tests <PATH>")]
pub struct Args {
    /// With `--against` or `--tests`, this may be the first source.
    #[arg(value_parser = ProblemName)]
    problem: Option<String>,
    source: Vec<PathBuf>,
    #[command(flatten)]
    parts: Parts,
    #[arg(long, value_name = "N", value_parser = values::between::<usize, 0, 1_000_000>)]
    cases: Option<usize>,
    #[arg(long, value_name = "S", default_value = "0", value_parser = values::between::<u64, 0, { u64::MAX }>)]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = values::between::<usize, 1, 256>)]
    jobs: Option<usize>,
    #[arg(long, value_name = "SECS", value_parser = values::positive_seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = values::between::<u64, 1, 1_000_000>)]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "SECS", value_parser = values::seconds)]
    locate_time: Option<Duration>,
    #[arg(long)]
    show_fix: bool,
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    runtime: RuntimeArgs,
    #[command(flatten)]
    sandbox: Sandbox,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

/// What a table or a later check needs of a check that has been reported.
pub struct Checked {
    pub exit: Exit,
    pub tone: Tone,
    pub verdict: String,
    pub mistake: Option<&'static str>,
    pub counterexample: Option<Input>,
    pub line: Option<usize>,
    /// The names of the files beside the source that it was built with.
    pub beside: Vec<String>,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let check = |request: &Request| check(request, args, texts);
    match &requests(args)?[..] {
        [request] if args.watch => watch::run(request.clone(), texts, check),
        [request] => Ok(check(request)?.exit),
        several if args.watch || args.html.is_some() => {
            let flag = if args.watch { "--watch" } else { "--html" };
            Err(message!("group-one-file", flag, count = several.len()).into())
        }
        // The one program's verdict would be given to every file.
        [first, second, ..]
            if matches!(first.runtime, Runtime::Command(_))
                && first.runtime == second.runtime
                && first.source != second.source =>
        {
            Err(message!("group-same-command").into())
        }
        several => group::run(several, args.json, texts, check),
    }
}

fn check(request: &Request, args: &Args, texts: &Texts) -> Result<Checked> {
    args.html.iter().try_for_each(|page| files::guard_page(page))?;
    let findings = {
        let bar = Bar::new(texts, "progress-building");
        banrye::check(request, &|event| bar.show(event))?
    };
    let texts = &texts.about(findings.conclusion());
    let mut words = Words::new(&findings, texts);
    words.notes.iter().for_each(|remark| note(texts, remark));
    let is_long = words.counterexample.as_ref().is_some_and(|it| it.is_cut)
        || words.show.as_ref().is_some_and(|show| show.needs_file);
    let saved = match &args.save {
        Some(folder) => save(&findings, folder, texts),
        // The verdict stands even where the user's folder cannot be written to.
        None if is_long && !args.json => save(&findings, Path::new(""), texts).or_else(|failed| {
            note(texts, &error::text(&failed, texts));
            Ok(None)
        }),
        None => Ok(None),
    };
    if let (Some(show), Ok(Some(path))) = (&mut words.show, &saved) {
        show.read_from(path);
    }
    if !args.json {
        print(&report::text(&words, texts))?;
    }

    let (repair, unreached) = {
        let _bar = Bar::new(texts, progress::afterwards(&findings));
        (banrye::locate(request, &findings)?, banrye::unreached(request, &findings)?)
    };
    words.unreached = unreached.map(|lines| words::unreached(&lines, &findings, texts));
    words.mended = repair.as_ref().map(|it| Mended::new(it, args.show_fix, &findings, texts));
    if args.json {
        print_json(&json::report(&request.source, &findings, repair.as_ref(), &words))?;
    } else if let Some(mended) = &words.mended {
        print(&report::repair(mended))?;
    } else if let Some(unreached) = &words.unreached {
        print(&report::unreached(unreached))?;
    }
    saved?;
    if let Some(path) = &args.html {
        files::write_page(path, &html::page(words.show.as_ref(), Some(&words), texts))?;
        note(texts, &t!(texts, "replay-written", path = path.display().to_string()));
    }
    let beside =
        |remark: &Remark| if let Remark::Beside(name) = remark { Some(name.clone()) } else { None };
    Ok(Checked {
        exit: match findings.conclusion() {
            Conclusion::Passed => Exit::Done,
            Conclusion::Inconclusive => Exit::Unproven,
            _ => Exit::Rejected,
        },
        tone: words.tone,
        mistake: words.diagnosis.mistake.as_ref().map(|&(id, _)| id),
        counterexample: findings.failure().map(|failure| failure.input.clone()),
        line: words.suspect().map(|line| line.number),
        beside: findings.remarks.iter().filter_map(beside).collect(),
        verdict: words.verdict,
    })
}

/// The problem's name, if the first word is one, and the sources.
fn named(args: &Args) -> Result<(Option<String>, Vec<PathBuf>)> {
    let has_parts = !args.parts.against.is_empty() || args.parts.tests.is_some();
    let (first, rest) = (args.problem.clone().ok_or_else(|| missing("<SOURCE>"))?, &args.source);
    let is_file = rest.is_empty() || Language::of(&first).is_some() || Path::new(&first).is_file();
    if Task::exists(&first) {
        return if rest.is_empty() {
            Err(missing("<SOURCE>"))
        } else {
            Ok((Some(first), rest.clone()))
        };
    }
    match rest.iter().find(|later| Task::exists(&later.to_string_lossy())) {
        Some(later) => {
            let (problem, source) = (quoted(&later.to_string_lossy()), quoted(&first));
            Err(message!("usage-swapped", problem, source).into())
        }
        None if is_file && has_parts => Ok((None, [&[first.into()], &rest[..]].concat())),
        None if is_file => {
            let cause = message!("usage-no-problem", source = first);
            Err(Error::Plain(vec![cause, message!("usage-any-problem")]))
        }
        // The library knows which problems have names like it.
        None => Task::open(&args.parts.origin(Some(first.clone())), &Host::default(), &|_| {})
            .map(|_| (Some(first), rest.clone())),
    }
}

fn requests(args: &Args) -> Result<Vec<Request>> {
    let (problem, sources) = named(args)?;
    let mut request = Request::new("");
    (request.origin, request.host) = (args.parts.origin(problem), args.sandbox.host());
    (request.cases, request.seed, request.jobs) = (args.cases, args.seed, args.jobs);
    (request.time_limit, request.memory_limit_mb) = (args.time_limit, args.memory_limit);
    request.locate_time = args.locate_time.unwrap_or(request.locate_time);
    let for_source = |source: PathBuf| {
        let mut request = request.clone();
        (request.runtime, request.source) = (args.runtime.of(&source)?, source);
        Ok(request)
    };
    sources.iter().flat_map(|source| group::expanded(source)).map(for_source).collect()
}

pub fn missing(argument: &str) -> Error {
    Error::Plain(vec![message!("usage-missing", argument), message!("usage-see-help")])
}

fn save(findings: &Findings, folder: &Path, texts: &Texts) -> Result<Option<PathBuf>> {
    let Some(failure) = findings.failure() else { return Ok(None) };
    let stem = match findings.task.is_built_in() {
        true => format!("{}-counterexample", findings.task.problem().info().id),
        false => "counterexample".to_owned(),
    };
    let path = files::write_pair(folder, &stem, &failure.input.text(), &failure.expected)?;
    note(texts, &t!(texts, "check-saved", path = path.display().to_string()));
    Ok(Some(path))
}
