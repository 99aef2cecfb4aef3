//! The helping programs of a problem, built.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_core::{Problem, message};
use banrye_judge::{Helper, Programs, Role};
use banrye_runner::{Exact, Program, Remark, Setup, Style};

use crate::file::File;
use crate::materials::Materials;
use crate::{Error, Host, Result, blame};

/// The longest input that a generator may print, and the longest answer.
pub(crate) const LONGEST_OUTPUT: u64 = 64 << 20;
/// A helper is not in the contest, so it gets at least this much time and memory.
const LEAST_TIME: Duration = Duration::from_secs(10);
const LEAST_MEMORY_MB: u64 = 2048;

pub(super) struct Member {
    role: Role,
    name: String,
    pub(super) program: Program,
    exact: Option<Exact>,
    time: Duration,
}

impl Member {
    pub(super) fn helper(&self) -> Helper<'_> {
        let mut helper = Helper::new(self.role, &self.name, &self.program, self.time);
        helper.exact = self.exact.as_ref();
        helper
    }
}

/// Builds the files side by side, since testlib takes seconds to compile.
pub(super) fn build<'a>(
    files: impl Iterator<Item = (Role, &'a File)>,
    right_style: &Style,
    materials: &Materials,
    host: &Host,
) -> Result<Vec<Member>> {
    let build = |(role, file): (Role, &File)| {
        let mut setup =
            setup(if role == Role::Right { right_style.clone() } else { Style::Program }, host);
        setup.memory_mb = LEAST_MEMORY_MB.max(materials.memory_limit_mb.unwrap_or(0) * 2);
        (setup.output_bytes, setup.newest_standard) = (LONGEST_OUTPUT, materials.newest_standard);
        setup.include = headers_near(&file.path);
        setup.cache = cache();
        setup.skip_all_test_calls = true;
        let program = Program::build(&file.name(), &file.bytes, &setup)
            .map_err(|error| unbuilt(error, role, file, host))?;
        let time = program.language().time_limit(materials.time_limit.unwrap_or_default());
        let exact = Exact::of(&file.name(), &file.bytes, &setup).filter(|_| role == Role::Right);
        Ok(Member { role, name: file.shown(), program, exact, time: time.max(LEAST_TIME) })
    };
    let files: Vec<_> = files.collect();
    let mut members = Vec::new();
    for together in files.chunks(std::thread::available_parallelism().map_or(1, usize::from).min(4))
    {
        std::thread::scope(|scope| {
            let builds =
                Vec::from_iter(together.iter().map(|&part| scope.spawn(move || build(part))));
            members.extend(builds.into_iter().map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }));
        });
    }
    members.into_iter().collect()
}

pub(crate) fn cache() -> Option<PathBuf> {
    dirs::cache_dir().map(|folder| folder.join("banrye"))
}

pub(crate) fn setup(style: Style, host: &Host) -> Setup {
    let mut setup = Setup::new(style);
    (setup.sandbox, setup.interrupt) = (!host.no_sandbox, host.interrupt.clone());
    setup
}

/// `testlib.h` lies beside the file, or where testcase.ac keeps it.
fn headers_near(path: &Path) -> Vec<PathBuf> {
    let path = path.canonicalize().unwrap_or_default();
    let places =
        path.ancestors().skip(1).flat_map(|it| [it.to_owned(), it.join("third_party/testlib")]);
    Vec::from_iter(places.into_iter().find(|folder| folder.join("testlib.h").is_file()))
}

fn unbuilt(error: banrye_runner::Error, role: Role, file: &File, host: &Host) -> Error {
    let banrye_runner::Error::Compile { output, remarks, .. } = error else {
        return blame::runner(error, &file.shown(), host);
    };
    let cause = message!("blame-unbuilt", role = blame::role(role), name = file.shown());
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

/// The reference that the right programs, the validator and the checker among `members` make.
pub(super) fn reference<'a>(members: &'a [Member], problem: &'a dyn Problem) -> Programs<'a> {
    let with = |role| members.iter().filter(move |member| member.role == role).map(Member::helper);
    let mut programs = Programs::new(problem, with(Role::Right).collect());
    (programs.validator, programs.checker) =
        (with(Role::Validator).next(), with(Role::Checker).next());
    programs
}
