//! A folder in the layout of testcase.ac's repository, where a file's name tells its role. Programs
//! that are meant to be wrong or slow are called `rejected`, which is no role here.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_core::{Error, MAX_INPUT_BYTES, Message, Result, Site, message};
use banrye_runner::{LANGUAGES, Language};

use super::Folder;
use crate::samples::{self, Sample};
use crate::source::{files_in, lower_name};
use crate::{Dialect, Limits, Names, Probe, ProblemSpec, Programs, Source};

const METADATA: &str = "metadata.yaml";
/// The languages of right programs: the quick ones first, and last those that learners seldom have.
const PREFERRED: [&str; 9] =
    ["cpp", "c", "java", "javascript", "python", "kotlin", "rust", "go", "csharp"];

#[derive(serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    title: Option<String>,
    time_limit_ms: u32,
    memory_limit_mb: u32,
    is_special_judge: bool,
    /// Whether the problem has no input.
    output_only: bool,
    /// A tag for each file whose ending does not say enough of its language.
    codes: Option<HashMap<String, String>>,
}

impl Default for Metadata {
    fn default() -> Self {
        let (title, is_special_judge, output_only, codes) = Default::default();
        let (time_limit_ms, memory_limit_mb) = (2000, 256);
        Self { title, time_limit_ms, memory_limit_mb, is_special_judge, output_only, codes }
    }
}

impl Metadata {
    fn of(folder: &Folder) -> Result<Self> {
        let path = folder.path.join(METADATA);
        if !path.exists() {
            return Ok(Self::default());
        }
        let file = folder.read(&path)?;
        let read: Option<Self> = serde_norway::from_str(&file.text()).map_err(|error| {
            message!("folder-unreadable", name = file.shown.as_str(), reason = error.to_string())
        })?;
        Ok(read.unwrap_or_default())
    }

    fn names(&self, folder: &Folder) -> Names {
        let site = folder.root.parent().filter(|site| site.ends_with(Site::Boj.id()));
        let titles = self.title.clone().map(|title| [title.clone(), title]);
        Names { titles, site: site.map(|_| Site::Boj), ..Names::default() }
    }

    fn tag(&self, path: &Path) -> &str {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        self.codes.as_ref().and_then(|codes| codes.get(&*name)).map_or("", String::as_str)
    }

    /// Whether a tag says that a file is no right program, whatever it is called.
    fn is_rejected(&self, path: &Path) -> bool {
        lazy_regex::regex_is_match!(
            r"(?i)wrong|slow|reject|incorrect|^(wa|tle|mle|rte?)$",
            self.tag(path)
        )
    }

    fn dialect(&self, path: &Path) -> Dialect {
        let has_pypy = || LANGUAGES.iter().any(|it| it.id == "pypy" && it.is_installed());
        match self.tag(path) {
            "cpp14" | "cpp17" => Dialect::OlderCpp,
            "pypy3" if has_pypy() => Dialect::PyPy,
            _ => Dialect::Usual,
        }
    }
}

/// A folder with a title alone, as some of testcase.ac's are, can judge nothing.
pub(super) fn marks_a_problem(names: &[String]) -> bool {
    let is_right = |name: &String| {
        (name.starts_with("correct.") || name.starts_with("correct_"))
            && Language::of_helper(name).is_some()
    };
    let is_part = |name: &String| {
        ["validator.", "correct", "testcase"].iter().any(|role| name.starts_with(role))
            || name.ends_with(".in")
    };
    names.iter().any(is_right) || names.iter().any(|it| it == METADATA) && names.iter().any(is_part)
}

pub(super) fn names(folder: &Folder) -> Result<Names> {
    Ok(Metadata::of(folder)?.names(folder))
}

pub(super) fn read(folder: &Folder, note: &dyn Fn(Message)) -> Result<ProblemSpec> {
    let paths = files_in(folder.path)?;
    let named =
        |role: &'static str| paths.iter().filter(move |path| lower_name(path).starts_with(role));
    if named(METADATA).chain(named("correct")).next().is_none() {
        let cause = message!("folder-none", path = folder.path.display().to_string());
        return Err(Error::Plain(vec![cause, message!("folder-how-to-make")]));
    }
    let metadata = Metadata::of(folder)?;
    let programs = |role: &'static str| {
        let is_program =
            |it: &&PathBuf| !lower_name(it).ends_with(".out") && !metadata.is_rejected(it);
        let (known, other): (Vec<&PathBuf>, _) =
            named(role).filter(is_program).partition(|it| Language::of_helper(it).is_some());
        // Another right program serves as well, but any other part that is left out is missed.
        for path in other.iter().filter(|_| role != "correct" || known.is_empty()) {
            note(message!("folder-other-language", name = path.display().to_string()));
        }
        let read =
            |path: &PathBuf| Ok(Source { dialect: metadata.dialect(path), ..folder.read(path)? });
        known.into_iter().map(read).collect::<Result<Vec<_>>>()
    };
    let is_input = |path: &&PathBuf| {
        lower_name(path)
            .strip_suffix(".txt")
            .is_some_and(|it| !it.ends_with(".out") && !it.ends_with(".in"))
    };
    let stored = |path: &PathBuf| {
        folder.guard(path)?;
        Ok(Probe::Text(Source::read_up_to(path, MAX_INPUT_BYTES)?.text().trim_end().to_owned()))
    };
    let mut samples = samples::in_folder(folder.path, &|path| folder.guard(path))?;
    if metadata.output_only && samples.is_empty() {
        samples.push(Sample::of_no_input("outputOnly"));
    }
    Ok(ProblemSpec {
        names: metadata.names(folder),
        limits: Limits {
            time: (metadata.time_limit_ms > 0)
                .then(|| Duration::from_millis(metadata.time_limit_ms.into())),
            memory_mb: (metadata.memory_limit_mb > 0).then_some(metadata.memory_limit_mb.into()),
            many_answers: metadata.is_special_judge,
            ..Limits::default()
        },
        samples,
        probes: named("testcase").filter(is_input).map(stored).collect::<Result<_>>()?,
        programs: Programs {
            rights: Vec::from_iter(preferred(programs("correct")?)),
            generators: programs("generator")?,
            fixed_generators: programs("singlegen")?,
            validator: programs("validator.")?.pop(),
            checker: programs("checker.")?.pop(),
            newest_standard: true,
            has_spare_generators: true,
            untrusted: None,
        },
        ..ProblemSpec::default()
    })
}

/// Of those whose toolchain is installed, or else of all, so that an error can name the missing one.
fn preferred(mut rights: Vec<Source>) -> Option<Source> {
    let language = |file: &Source| Language::of_helper(file.name());
    let place = |id| PREFERRED.iter().take_while(|&&better| better != id).count();
    rights.sort_by_key(|file| language(file).map(|it| place(it.id)));
    let installed =
        rights.iter().position(|file| language(file).is_some_and(Language::is_installed));
    rights.into_iter().nth(installed.unwrap_or(0))
}
