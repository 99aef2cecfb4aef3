//! Brings a collection up to its source, whole or not at all.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};

use banrye_core::{Error, Message, Result, message};

use super::address::is_url;
use super::{Collection, FILE_NAME, copy, git, unwritable};

/// What happens while a collection is fetched.
pub enum Step {
    /// What is being done, and how many of how many things are done.
    Doing(Message, Option<[usize; 2]>),
    /// Something in it was passed over.
    Note(Message),
}

/// Who hears of a fetch, and can end it.
#[derive(Clone, Copy)]
pub(super) struct Watcher<'a> {
    pub(super) tell: &'a dyn Fn(Step),
    pub(super) interrupt: &'a AtomicBool,
}

impl Watcher<'_> {
    pub(super) fn may_go_on(self) -> Result<()> {
        if self.interrupt.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }
}

pub(super) fn fetch(collection: Collection, watcher: Watcher) -> Result<Collection> {
    let (folder, mut files) = (collection.folder.clone(), collection.files.clone());
    let fetched = filled(collection, watcher).and_then(|new| new.store().map(|()| new));
    fetched.iter().for_each(|new| files.clone_from(&new.files));
    // The files that are not in use are the old ones, or what a failure or a killed banrye has left.
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    for entry in
        entries.filter(|entry| entry.file_name() != FILE_NAME && entry.file_name() != *files)
    {
        let _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
    }
    let _ = fs::remove_dir(&folder);
    fetched
}

/// The collection as its source now has it. Nothing that is in use is changed.
fn filled(collection: Collection, watcher: Watcher) -> Result<Collection> {
    let Collection { source, folder, .. } = &collection;
    let fresh = |prefix| {
        let made = fs::create_dir_all(folder)
            .and_then(|()| tempfile::Builder::new().prefix(prefix).tempdir_in(folder));
        made.map(tempfile::TempDir::keep).map_err(unwritable(folder))
    };
    let (from, commit) = if is_url(source) || git::is_bare(source.as_ref()) {
        let clone = fresh("clone-")?;
        let commit = git::clone_trees(source, &clone, watcher)?;
        if collection.commit.as_ref() == Some(&commit) && collection.files().is_dir() {
            return Ok(collection);
        }
        if !commit.is_empty() {
            git::check_out_problems(source, &clone, watcher)?;
        }
        (clone, Some(commit))
    } else {
        (source.into(), None)
    };
    let files = fresh("files-")?;
    let members = copy::problems(&from, &files, &collection.name, commit.is_some(), watcher)?;
    if members.is_empty() {
        let cause = message!("collection-empty", source = source.as_str());
        return Err(Error::Plain(vec![cause, message!("folder-how-to-make")]));
    }
    let files = files.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Collection { commit, files, members, ..collection })
}
