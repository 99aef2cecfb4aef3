//! `banrye check`

mod progress;
mod tests_folder;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_judge::Settings;
use banrye_problems::{Submission, message};
use banrye_runner::{LANGUAGES, Program, Setup, Style};

use crate::cli::values::{self, ProblemName};
use crate::error::{Error, Result};
use crate::locales::Texts;
use crate::render::findings::{Checked, Findings, Outcome};
use crate::render::{html, note, print, print_json, report};
use crate::{Exit, files, lookup};

const LARGEST_SOURCE: u64 = 4 << 20;
/// Each job may hold a JVM, so more than this costs memory for little gain.
const MOST_DEFAULT_JOBS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemName)]
    problem: String,
    source: PathBuf,
    #[arg(long, value_name = "N", value_parser = values::between::<usize, 0, 1_000_000>)]
    cases: Option<usize>,
    #[arg(long, value_name = "S", default_value = "0", value_parser = values::between::<u64, 0, { u64::MAX }>)]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = values::between::<usize, 1, 256>)]
    jobs: Option<usize>,
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "SECS", value_parser = values::positive_seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = values::between::<u64, 1, 1_000_000>)]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let source = read_source(&args.source)?;
    args.html.iter().try_for_each(|path| files::guard_page(path, &source))?;
    let checked = judge(args, &source, texts)?;
    let findings = Findings::new(&checked, texts);
    if args.json {
        print_json(&report::json(&checked, &findings))?;
    } else {
        print(&report::text(&findings, texts))?;
    }
    findings.notes.iter().for_each(|remark| note(texts, remark));

    if let (Some(folder), Some(failure)) = (&args.save, checked.failure()) {
        let stem = format!("{}-counterexample", checked.problem.info().id);
        let path = files::write_pair(folder, &stem, &failure.input.text(), &failure.expected)?;
        note(texts, &t!(texts, "check-saved", path = path.display().to_string()));
    }
    if let Some(path) = &args.html {
        files::write(path, &html::page(findings.show.as_ref(), Some(&findings), texts))?;
        note(texts, &t!(texts, "replay-written", path = path.display().to_string()));
    }
    Ok(if findings.passed { Exit::Done } else { Exit::Rejected })
}

fn read_source(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Error::io("io-read", path, &error))? as u64 > LARGEST_SOURCE {
        return Err(message!(
            "input-too-large",
            name = path.display().to_string(),
            limit = LARGEST_SOURCE >> 20
        )
        .into());
    }
    Ok(bytes)
}

fn judge(args: &Args, source: &[u8], texts: &Texts) -> Result<Checked> {
    let problem = lookup::problem(&args.problem)?;
    let info = problem.info();
    let tests =
        args.tests.as_ref().map(|folder| tests_folder::read(problem, folder, texts)).transpose()?;
    let name = args.source.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut setup = Setup::new(match info.submission {
        Submission::Function(ranks) => Style::Function(ranks.to_vec()),
        _ => Style::Program,
    });
    setup.memory_mb = args.memory_limit.unwrap_or(info.memory_limit_mb);
    setup.interrupt = super::catch_interrupt();

    let bar = progress::Bar::new(texts);
    let built = Program::build(&name, source, &setup);
    let (language, remarks, outcome) = match built {
        Err(banrye_runner::Error::Compile { language, output, remarks, .. }) => {
            (language, remarks, Outcome::NotBuilt(output))
        }
        Err(error) => return Err(trouble(error, &name, &setup)),
        Ok(program) => {
            let mut settings = Settings::new(
                args.time_limit.unwrap_or(program.language().time_limit(info.time_limit)),
            );
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            settings.jobs = args.jobs.unwrap_or(cores.min(MOST_DEFAULT_JOBS));
            (settings.cases, settings.seed, settings.tests) =
                (args.cases, args.seed, tests.unwrap_or_default());
            let report =
                banrye_judge::check(problem, &program, &settings, &|progress| bar.show(progress));
            let report = report.map_err(|error| trouble(error, &name, &setup))?;
            (
                program.language(),
                program.remarks().to_vec(),
                Outcome::Judged(report.into(), settings.time_limit),
            )
        }
    };
    Ok(Checked {
        problem,
        name,
        language,
        remarks,
        outcome,
        seed: args.seed,
        memory_mb: setup.memory_mb,
    })
}

fn trouble(error: banrye_runner::Error, name: &str, setup: &Setup) -> Error {
    match error {
        // Ctrl-C also reaches a compiler that is being asked for its version.
        _ if setup.interrupt.load(std::sync::atomic::Ordering::Relaxed) => {
            Error::Quiet(Exit::Interrupted)
        }
        banrye_runner::Error::MissingTool(tool) => Error::Plain(vec![
            message!("check-missing-tool", tool = tool.name()),
            message!("doctor-install", command = tool.install_command()),
        ]),
        banrye_runner::Error::UnknownLanguage => {
            let endings: Vec<_> =
                LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).collect();
            message!("check-unknown-language", name, endings = endings.join(", ")).into()
        }
        other => message!("check-cannot-run", reason = other.to_string()).into(),
    }
}
