//! `banrye check`

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_core::{Error, message};
use banrye_engine::{Conclusion, Findings, Options, Request};
use banrye_problem::{ProblemSpec, Source};
use banrye_runner::{Language, Remark, Runtime};

use super::job::{Checked, Job};
use super::{group, watch};
use crate::cli::parts::{PartArgs, Sandbox};
use crate::cli::runtime::RuntimeArgs;
use crate::cli::values::{self, ProblemName};
use crate::exit::{Exit, Result};
use crate::lookup::LIBRARY;
use crate::output::{note, print, print_json};
use crate::progress::Bar;
use crate::{consent, files, lookup};
use banrye_report::printable::quoted;
use banrye_report::{Texts, t};
use banrye_report::{Words, progress};
use banrye_report::{error, html, json, text};

#[derive(clap::Args)]
#[command(override_usage = "banrye check [OPTIONS] [PROBLEM] <SOURCE>...
       banrye check [OPTIONS] <SOURCE>... --page <FILE> [--against <RIGHT> | --reply <FILE>]
       banrye check [OPTIONS] <SOURCE>... --against <RIGHT> --tests <PATH> [--limits <FILE>]
       banrye check [OPTIONS] <SOURCE>... --tests <PATH>")]
pub struct Args {
    /// This may be the first source.
    #[arg(value_parser = ProblemName)]
    problem: Option<String>,
    source: Vec<PathBuf>,
    #[command(flatten)]
    parts: PartArgs,
    #[arg(long, value_name = "ID")]
    rule: Vec<String>,
    #[arg(long)]
    forget_rules: bool,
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

pub fn run(args: &Args, texts: &Texts) -> Result {
    let (problem, sources) = named(args, texts)?;
    let check = |job: &Job| check(job, None, args, texts);
    match &jobs(problem, &sources, args, texts)?[..] {
        [job] if args.watch => watch::run(job.clone(), args.parts.paths(), texts, check),
        [job] => settle(job, args, texts),
        several if args.watch || args.html.is_some() => {
            let flag = if args.watch { "--watch" } else { "--html" };
            Err(message!("group-one-file", flag, count = several.len()).into())
        }
        // The one program's verdict would be given to every file.
        [first, second, ..]
            if matches!(first.options.runtime, Runtime::Command(_))
                && first.options.runtime == second.options.runtime
                && first.source != second.source =>
        {
            Err(message!("group-same-command").into())
        }
        several => group::run(several, args.json, texts, check),
    }
}

/// Checks one file, and again for as long as the learner rules the input out.
fn settle(job: &Job, args: &Args, texts: &Texts) -> Result {
    let mut checked = check(job, None, args, texts)?;
    while !args.json
        && let Some(rule) = consent::choose_rule(&checked.offers, texts)?
    {
        checked = check(job, Some(rule), args, texts)?;
    }
    Ok(checked.exit)
}

/// The problem with its parts and the learner's rules. `chosen` is one that was just picked from a list.
fn problem(
    job: &Job,
    source: &Source,
    chosen: Option<String>,
    args: &Args,
    texts: &Texts,
) -> Result<ProblemSpec> {
    let parts = args.parts.read(Some(&job.source))?;
    let on_page = || {
        lookup::problem_on(parts.page.as_ref().filter(|_| parts.reply.is_none())?, source, texts)
    };
    let known = job
        .problem
        .clone()
        .or_else(on_page)
        .map(|name| lookup::problem(&name, Some(source), &args.sandbox, texts));
    let mut problem = known.transpose()?.unwrap_or_default().with(parts)?;
    if !args.forget_rules || chosen.is_some() {
        problem = problem.with_kept_rules();
    }
    problem.rules.extend(args.rule.iter().cloned().chain(chosen));
    Ok(problem)
}

fn check(job: &Job, chosen: Option<String>, args: &Args, texts: &Texts) -> Result<Checked> {
    args.html.iter().try_for_each(|page| files::guard_page(page))?;
    let source = Source::read(&job.source)?;
    let has_new_rules = chosen.is_some() || args.forget_rules || !args.rule.is_empty();
    let problem = problem(job, &source, chosen, args, texts)?;
    let findings = {
        let bar = Bar::new(texts, "progress-building");
        banrye_engine::check(Request { source, problem, options: job.options.clone() }, &|event| {
            bar.show(event)
        })?
    };
    if let Some(id) = args.rule.iter().find(|id| !findings.task.spec.rules.contains(id)) {
        return Err(message!("offer-unknown", id = id.as_str()).into());
    } else if has_new_rules {
        findings.task.spec.keep_rules()?;
    }
    let texts = &texts.about(findings.conclusion());
    let mut words = Words::new(&findings, texts);
    words.notes.iter().for_each(|remark| note(texts, remark));
    let saved = match &args.save {
        Some(folder) => save(&findings, folder, texts),
        // The verdict stands even where the user's folder cannot be written to.
        None if words.needs_file() && !args.json => {
            save(&findings, Path::new(""), texts).or_else(|failed| {
                note(texts, &error::text(&failed, texts));
                Ok(None)
            })
        }
        None => Ok(None),
    };
    if let Ok(Some(path)) = &saved {
        words.read_from(path);
    }
    if !args.json {
        print(&text::report(&words, texts))?;
    }

    let (explanation, unreached) = {
        let _bar = Bar::new(texts, progress::afterwards(&findings));
        (banrye_engine::locate(&findings)?, banrye_engine::unreached(&findings)?)
    };
    unreached.iter().for_each(|lines| words.add_unreached(lines, &findings, texts));
    explanation.iter().for_each(|it| words.add_explanation(it, args.show_fix, &findings, texts));
    if args.json {
        print_json(&json::report(&findings, explanation.as_ref(), &words))?;
    } else if let Some(ending) = text::ending(&words) {
        print(&ending)?;
    }
    saved?;
    if let Some(path) = &args.html {
        files::write_page(path, &html::report(&words, texts))?;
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
        mistake: words.mistake(),
        counterexample: findings.failure().map(|failure| failure.input.clone()),
        line: words.line(),
        beside: findings.remarks.iter().filter_map(beside).collect(),
        offers: findings.offers.iter().map(|it| it.id.clone()).collect(),
        verdict: words.verdict,
    })
}

/// The problem's name, if the first word is one, and the sources.
fn named(args: &Args, texts: &Texts) -> Result<(Option<String>, Vec<PathBuf>)> {
    let (first, rest) = (args.problem.clone().ok_or_else(|| missing("<SOURCE>"))?, &args.source);
    let is_file = rest.is_empty() || Language::of(&first).is_some() || Path::new(&first).is_file();
    if LIBRARY.has(&first) {
        return if rest.is_empty() {
            Err(missing("<SOURCE>"))
        } else {
            Ok((Some(first), rest.clone()))
        };
    }
    let is_problem = |word: &Path| !word.is_file() && LIBRARY.has(&word.to_string_lossy());
    match rest.iter().find(|later| is_problem(later)) {
        Some(later) => {
            let (problem, source) = (quoted(&later.to_string_lossy()), quoted(&first));
            Err(message!("usage-swapped", problem, source).into())
        }
        None if is_file => Ok((None, [&[first.into()], &rest[..]].concat())),
        // Its error names the problems with names like it.
        None => lookup::task_without_programs(&first, texts).map(|_| (Some(first), rest.clone())),
    }
}

fn jobs(
    problem: Option<String>,
    sources: &[PathBuf],
    args: &Args,
    texts: &Texts,
) -> Result<Vec<Job>> {
    let Args { cases, seed, jobs, time_limit, memory_limit: memory_limit_mb, .. } = *args;
    let host = args.sandbox.host();
    let mut options =
        Options { host, cases, seed, jobs, time_limit, memory_limit_mb, ..Options::default() };
    options.locate_time = args.locate_time;
    let has_parts = args.parts.are_a_problem();
    let job = |source: PathBuf| {
        Ok(Job {
            problem: match &problem {
                None if !has_parts => Some(lookup::problem_of(&source, texts)?),
                given => given.clone(),
            },
            options: Options { runtime: args.runtime.of(&source)?, ..options.clone() },
            source,
        })
    };
    sources.iter().flat_map(|source| group::expanded(source)).map(job).collect()
}

pub fn missing(argument: &str) -> Error {
    Error::Plain(vec![message!("usage-missing", argument), message!("usage-see-help")])
}

fn save(findings: &Findings, folder: &Path, texts: &Texts) -> Result<Option<PathBuf>> {
    let Some(failure) = findings.failure() else { return Ok(None) };
    let stem = match &findings.task.spec.names.id {
        Some(id) => format!("{id}-counterexample"),
        None => "counterexample".to_owned(),
    };
    let path = files::write_pair(folder, &stem, failure.input.text(), &failure.expected)?;
    note(texts, &t!(texts, "check-saved", path = path.display().to_string()));
    Ok(Some(path))
}
