//! The helping programs of a problem, built.

use std::time::Duration;

use banrye_core::{Error, Result, message};
use banrye_judge::{Helper, Role};
use banrye_problem::{Dialect, ProblemSpec, Source};
use banrye_repair::Exact;
use banrye_runner::{Program, Remark, Runtime, Setup, Style};

use crate::{Host, blame};

/// The longest input that a generator may print, and the longest answer.
pub(crate) const LONGEST_OUTPUT: u64 = 64 << 20;
/// A helper is not in the contest, so it gets at least this much time and memory.
const LEAST_TIME: Duration = Duration::from_secs(10);
const LEAST_MEMORY_MB: u64 = 2048;

pub(super) struct Built {
    pub(super) role: Role,
    name: String,
    pub(super) program: Program,
    exact: Option<Exact>,
    time: Duration,
}

impl Built {
    pub(super) fn helper(&self) -> Helper<'_> {
        let mut helper = Helper::new(self.role, &self.name, &self.program, self.time);
        helper.exact = self.exact.as_ref();
        helper
    }
}

/// Builds the files side by side, since testlib takes seconds to compile.
pub(super) fn build<'a>(
    files: impl Iterator<Item = (Role, &'a Source)>,
    right_style: &Style,
    spec: &ProblemSpec,
    host: &Host,
) -> Vec<Result<Built>> {
    let build = |(role, file): (Role, &Source)| {
        if let Some(name) = spec.programs.untrusted.as_deref().filter(|_| !host.confines()) {
            let advice = message!("collection-how-to-trust", name);
            return Err(Error::Plain(vec![message!("collection-untrusted", name), advice]));
        }
        let mut setup =
            setup(if role == Role::Right { right_style.clone() } else { Style::Program }, host);
        setup.memory_mb = LEAST_MEMORY_MB.max(spec.limits.memory_mb.unwrap_or(0) * 2);
        (setup.output_bytes, setup.newest_standard) =
            (LONGEST_OUTPUT, spec.programs.newest_standard && file.dialect != Dialect::OlderCpp);
        setup.runtime = match file.dialect {
            Dialect::PyPy => Runtime::PyPy,
            _ if setup.style == Style::Program => Runtime::Helper,
            _ => Runtime::Usual,
        };
        setup.include = Vec::from_iter(file.folder.clone());
        setup.skip_all_test_calls = true;
        let program = Program::build(file.name(), &file.bytes, &setup)
            .map_err(|error| unbuilt(error, role, file, host))?;
        let time = program.language().time_limit(spec.limits.time.unwrap_or_default());
        let exact = Exact::of(file.name(), &file.bytes, &setup).filter(|_| role == Role::Right);
        Ok(Built { role, name: file.shown.clone(), program, exact, time: time.max(LEAST_TIME) })
    };
    let files: Vec<_> = files.collect();
    let mut built = Vec::new();
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    for together in files.chunks(if files.len() > 1 { cores().min(4) } else { 1 }) {
        std::thread::scope(|scope| {
            let builds =
                Vec::from_iter(together.iter().map(|&part| scope.spawn(move || build(part))));
            built.extend(builds.into_iter().map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }));
        });
    }
    built
}

pub(crate) fn setup(style: Style, host: &Host) -> Setup {
    let mut setup = Setup::new(style);
    (setup.sandbox, setup.interrupt) = (!host.no_sandbox, host.interrupt.clone());
    setup.cache = dirs::cache_dir().map(|folder| folder.join("banrye"));
    setup
}

fn unbuilt(error: banrye_runner::Error, role: Role, file: &Source, host: &Host) -> Error {
    if let banrye_runner::Error::MissingTool(tool) = error {
        let (role, name) = (blame::role(role), file.name());
        let cause = message!("blame-missing-tool", role, name, tool = tool.name());
        let advice = message!("doctor-install", command = tool.install_command());
        return Error::Plain(vec![cause, advice]);
    }
    let banrye_runner::Error::Compile { output, remarks, .. } = error else {
        return blame::unrunnable(error, &file.shown, host);
    };
    let cause = message!("blame-unbuilt", role = blame::role(role), name = file.shown.clone());
    let missing = remarks.iter().filter_map(|remark| match remark {
        Remark::NoEntry(entry) => Some(message!("note-no-entry", entry = *entry)),
        _ => None,
    });
    let lines = [cause].into_iter().chain(missing).chain([message!("blame-not-yours")]).collect();
    Error::Quoting(
        lines,
        Vec::from_iter((!output.is_empty()).then(|| (message!("blame-says"), output))),
    )
}
