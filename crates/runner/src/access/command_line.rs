//! The files that the user's own command needs in order to run a program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::toolchain::interpreter;
use super::{command, entries, is_personal, name, real, toolchain};
use crate::messages::read_start;

/// The ends of names of what compilers leave beside a program, for it to load.
const BUILT: [&str; 7] =
    [".class", ".jar", ".dll", ".so", ".beam", ".runtimeconfig.json", ".deps.json"];
const LONGEST_SOURCE: u64 = 1 << 20;

/// The commands, files and folders that `words` name. Of the current folder, the learner's, and
/// others that hold all sorts of things, only code is opened.
pub(crate) fn named_by(words: &[OsString], learners: Option<&Path>) -> Vec<PathBuf> {
    let learners = learners.and_then(real);
    let is_mixed = |folder: &Path| {
        is_personal(folder) || learners.as_ref().is_some_and(|it| it.starts_with(folder))
    };
    // A word may be a list of paths, a flag with one, or a command for a shell.
    let pieces =
        words.iter().flat_map(|word| word.to_str()).flat_map(|it| it.split([' ', ':', '=']));
    let named = words.iter().map(Path::new).chain(pieces.map(Path::new)).chain([Path::new(".")]);
    let mut needed = Vec::new();
    for path in named {
        if path.parent() == Some(Path::new("")) {
            needed.extend(command(name(path)));
        }
        // Java looks for the class `boj.Main` in the folder `boj`.
        let class = PathBuf::from(name(path).replace('.', "/")).with_extension("class");
        needed.extend(class.parent().filter(|_| class.is_file()).into_iter().flat_map(built));
        match real(path) {
            Some(folder) if folder.is_dir() && is_mixed(&folder) => needed.extend(built(&folder)),
            Some(folder) if folder.is_dir() => needed.push(folder),
            Some(file) if file.is_file() => needed.extend(with_companions(path, file)),
            _ => {}
        }
    }
    needed.sort();
    needed.dedup();
    needed
}

fn with_companions(path: &Path, file: PathBuf) -> Vec<PathBuf> {
    let mut needed = interpreter(&file);
    if path.parent().is_some_and(|folder| name(folder) == "bin") {
        needed.extend(toolchain(path));
    }
    needed.extend(file.parent().into_iter().flat_map(built));
    needed.extend(modules(file));
    needed
}

/// The plain files in a folder. A link could lead anywhere.
fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder).filter(|path| path.is_file() && !path.is_symlink())
}

fn built(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files(folder).filter(|path| BUILT.iter().any(|end| name(path).ends_with(end)))
}

/// A file, those beside it in the same language whose names it mentions, and so on.
fn modules(file: PathBuf) -> Vec<PathBuf> {
    let is_alike = |other: &PathBuf| {
        other.extension().is_some_and(|it| it != "txt" && Some(it) == file.extension())
    };
    let mut others = Vec::from_iter(file.parent().into_iter().flat_map(files).filter(is_alike));
    let (mut pending, mut found) = (vec![file], Vec::new());
    while let Some(file) = pending.pop() {
        let bytes = read_start(&file, LONGEST_SOURCE).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let words =
            Vec::from_iter(text.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it)));
        let is_named =
            |other: &mut PathBuf| words.iter().any(|word| other.file_stem() == Some(word.as_ref()));
        pending.extend(others.extract_if(.., is_named));
        found.push(file);
    }
    found
}
