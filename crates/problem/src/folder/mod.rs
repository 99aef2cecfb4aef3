//! Problem folders: banrye's own, with a `problem.toml`, and testcase.ac's.
//!
//! A folder may come from a stranger, so nothing in it may lead to a file outside it.

mod testcase_ac;
mod write;

use std::path::{Path, PathBuf};

use banrye_core::{Error, Message, Result, message};
use banrye_shape::Extras;

use crate::manifest::{FILE_NAME, Manifest};
use crate::source::{files_in, lower_name};
use crate::{Inputs, Limits, Names, ProblemSpec, Programs, Source, samples};
pub use write::write;

pub(crate) fn read(path: &Path, note: &dyn Fn(Message)) -> Result<ProblemSpec> {
    let folder = Folder::new(path)?;
    let mut spec = match path.join(FILE_NAME).exists() {
        true => with_manifest(&folder)?,
        false => testcase_ac::read(&folder, note)?,
    };
    spec.names = folder.titled(spec.names);
    Ok(spec)
}

/// What a problem folder calls its problem, without a look at the rest.
pub(crate) fn names(path: &Path) -> Result<Names> {
    let folder = Folder::new(path)?;
    if !path.join(FILE_NAME).exists() {
        return Ok(folder.titled(testcase_ac::names(&folder)?));
    }
    let file = folder.read(&path.join(FILE_NAME))?;
    Ok(folder.titled(Manifest::parse(&file.shown, &file.text())?.spec()?.names))
}

pub(crate) fn is_problem(path: &Path) -> bool {
    let paths = files_in(path).unwrap_or_default();
    marks_a_problem(&Vec::from_iter(paths.iter().map(|path| lower_name(path))))
}

/// Whether a folder with files of these names, in lower case, is a problem's.
pub(crate) fn marks_a_problem(names: &[String]) -> bool {
    names.iter().any(|name| name == FILE_NAME) || testcase_ac::marks_a_problem(names)
}

fn with_manifest(folder: &Folder) -> Result<ProblemSpec> {
    let file = folder.read(&folder.path.join(FILE_NAME))?;
    let text = file.text();
    let manifest = Manifest::parse(&file.shown, &text)?;
    let (mut spec, keys) = (manifest.spec()?, &manifest.keys);
    // A folder that was written on Windows opens everywhere.
    let path = |relative: &String| folder.path.join(relative.replace('\\', "/"));
    let part =
        |relative: &Option<String>| relative.as_ref().map(|it| folder.read(&path(it))).transpose();
    if let Some(tests) = keys.tests.as_ref().map(path) {
        folder.guard(&tests)?;
        spec.samples
            .extend(samples::read_guarded(&tests, None, &|path| folder.guard(path))?.samples);
    }
    spec.programs = Programs {
        rights: keys.right.iter().map(|it| folder.read(&path(it))).collect::<Result<_>>()?,
        generators: Vec::from_iter(part(&keys.generator)?),
        validator: part(&keys.validator)?,
        checker: part(&keys.checker)?,
        ..Programs::default()
    };
    spec.statement =
        part(&keys.limits)?.map(|it| it.piece_of_page()).transpose()?.and_then(|it| it.page);
    spec.small.clone_from(&keys.small);
    spec.is_searched_blind = keys.inferred;
    spec.limits =
        spec.limits.or(spec.statement.as_ref().map(Limits::stated_in).unwrap_or_default());
    spec.inputs = manifest.space(Extras::NONE)?.map(|space| Inputs {
        problem: space.problem(),
        shape: manifest.shape_text(),
        is_inferred: keys.inferred,
    });
    Ok(spec)
}

/// The folder that a name stands for: its own path, or that of its `problem.toml`.
pub(crate) fn named(name: &str) -> Option<&Path> {
    let path = Path::new(name);
    match path.parent().filter(|_| path.ends_with(FILE_NAME) && path.is_file()) {
        Some(parent) if parent.as_os_str().is_empty() => Some(Path::new(".")),
        Some(parent) => Some(parent),
        None => path.is_dir().then_some(path),
    }
}

struct Folder<'a> {
    /// As the user gave it.
    path: &'a Path,
    /// With every link followed.
    root: PathBuf,
}

impl<'a> Folder<'a> {
    fn new(path: &'a Path) -> Result<Self> {
        let root = path.canonicalize().map_err(|error| Error::io("io-read", path, &error))?;
        Ok(Self { path, root })
    }

    /// The names, with the folder's own for a title if they have none.
    fn titled(&self, names: Names) -> Names {
        let name = self.root.file_name().unwrap_or_default().to_string_lossy();
        let titles = names.titles.filter(|[title, _]| !title.is_empty());
        Names { titles: titles.or_else(|| Some([name.to_string(), name.to_string()])), ..names }
    }

    fn guard(&self, path: &Path) -> Result<()> {
        let outside = || message!("folder-outside", path = path.display().to_string()).into();
        let climbs = |rest: &Path| rest.components().any(|part| part.as_os_str() == "..");
        if path.strip_prefix(self.path).map_or(true, climbs) {
            return Err(outside());
        }
        let real = path.canonicalize().map_err(|error| Error::io("io-read", path, &error))?;
        // A pipe or a device would hang the reader.
        let is_plain = real.is_file() || real.is_dir();
        if real.starts_with(&self.root) && is_plain { Ok(()) } else { Err(outside()) }
    }

    fn read(&self, path: &Path) -> Result<Source> {
        self.guard(path)?;
        Source::read(path).map(Source::near_testlib)
    }
}
