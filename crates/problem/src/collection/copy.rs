//! Takes the problem folders out of a tree of files, and lists them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use banrye_core::{Error, Result, message};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::{Member, Step, Watcher, unwritable};
use crate::names::judge_named;
use crate::source::{TESTLIB, files_in, lower_name, testlib_near};
use crate::{Names, folder};

/// Puts the problems under `from` into the empty folder `to`, with `testlib.h` and the licence. If
/// `from` is itself a problem, its folder is called `name`. What is `ours` is moved, and not copied.
pub(super) fn problems(
    from: &Path,
    to: &Path,
    name: &str,
    is_ours: bool,
    watcher: Watcher,
) -> Result<Vec<Member>> {
    let root = from.canonicalize().map_err(|error| Error::io("io-read", from, &error))?;
    let found = find(&root, to, watcher)?;
    let licences = files_in(&root)?.into_iter().filter(|it| lower_name(it).starts_with("licen"));
    // A clone's parent folders are banrye's own, and a link could lead to any of the user's files.
    let testlib = found.iter().take(1).chain([&root]).find_map(|folder| testlib_near(folder));
    for file in licences.chain(testlib.map(|it| it.join(TESTLIB))).filter(|it| !it.is_symlink()) {
        fs::copy(&file, to.join(file.file_name().unwrap_or_default())).map_err(unwritable(to))?;
    }

    let mut members: Vec<Member> = Vec::new();
    for (done, folder) in found.iter().enumerate() {
        watcher.may_go_on()?;
        if done % found.len().div_ceil(100) == 0 {
            (watcher.tell)(Step::Doing(message!("progress-copying"), Some([done, found.len()])));
        }
        let parts = folder.strip_prefix(&root).unwrap_or(folder).iter();
        let path =
            Some(parts.map(|part| part.to_string_lossy()).join("/")).filter(|it| !it.is_empty());
        let path = path.unwrap_or(name.to_owned());
        match folder::names(folder) {
            Ok(names) => {
                take(folder, &to.join(&path), is_ours).map_err(unwritable(to))?;
                members.push(member(folder, path, names));
            }
            Err(error) => {
                let reason = error.cause().cloned().ok_or(Error::Interrupted)?;
                (watcher.tell)(Step::Note(message!("collection-left-out", path, reason)));
            }
        }
    }
    // Of two folders for one problem, the deeper is a copy, such as one for the repository's own tests.
    members.sort_by_key(|it| (it.site, it.number, it.path.matches('/').count()));
    members.dedup_by(|a, b| {
        a.site.is_some() && a.number.is_some() && (a.site, a.number) == (b.site, b.number)
    });
    Ok(members)
}

/// The problem folders under `root`, which may hold the folder that is being filled. No link is followed.
fn find(root: &Path, filled: &Path, watcher: Watcher) -> Result<Vec<PathBuf>> {
    (watcher.tell)(Step::Doing(message!("progress-searching"), None));
    let own = filled.ancestors().nth(2).and_then(|collections| collections.canonicalize().ok());
    let is_open = |entry: &DirEntry| {
        entry.file_type().is_dir() && is_shown(entry) && Some(entry.path()) != own.as_deref()
    };
    let (mut walk, mut found) =
        (WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_open), Vec::new());
    while let Some(entry) = walk.next() {
        watcher.may_go_on()?;
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(root).to_owned();
            Error::io("io-read", &path, &error.into())
        })?;
        if folder::is_problem(entry.path()) {
            walk.skip_current_dir();
            found.push(entry.into_path());
        }
    }
    Ok(found)
}

fn is_shown(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !lower_name(entry.path()).starts_with('.')
}

/// A problem reads nothing outside its folder, so a link is kept only as the file inside that it leads to.
fn take(from: &Path, to: &Path, is_ours: bool) -> io::Result<()> {
    if is_ours && !from.join(".git").exists() {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        return fs::rename(from, to);
    }
    for entry in WalkDir::new(from).into_iter().filter_entry(is_shown) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from).unwrap_or(entry.path()));
        let is_inside = |real: PathBuf| real.starts_with(from) && real.is_file();
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if entry.file_type().is_file() || entry.path().canonicalize().is_ok_and(is_inside) {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}

/// A folder such as `boj/1000` tells what its files do not. In `koi/2019/1`, the 1 is no such number.
fn member(folder: &Path, path: String, names: Names) -> Member {
    let site = names.site.or_else(|| judge_named(&lower_name(folder.parent()?)));
    let name = lower_name(folder);
    let number = name.parse().ok().filter(|_| site.is_some() || name.len() >= 4);
    Member { path, site, number: names.number.or(number), titles: names.titles.unwrap_or_default() }
}
