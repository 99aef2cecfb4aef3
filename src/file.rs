//! A user's file, read whole and within a limit.

use std::io::Read;
use std::path::{Path, PathBuf};

use banrye_core::{decode, message};

use crate::{Error, Result};

/// For source code, limits and everything else that a person writes.
const LARGEST_WRITTEN: u64 = 4 << 20;

#[derive(Clone, Debug)]
pub(crate) struct File {
    pub(crate) path: PathBuf,
    pub(crate) bytes: Vec<u8>,
}

impl File {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::read_up_to(path, LARGEST_WRITTEN)
    }

    pub(crate) fn read_up_to(path: &Path, limit: u64) -> Result<Self> {
        let mut bytes = Vec::new();
        let length = std::fs::File::open(path).and_then(|file| match file.metadata()?.len() {
            stated if stated > limit => Ok(stated),
            _ => Ok(file.take(limit + 1).read_to_end(&mut bytes)? as u64),
        });
        if length.map_err(|error| Error::io("io-read", path, &error))? > limit {
            let name = path.display().to_string();
            return Err(message!("input-too-large", name, limit = limit >> 20).into());
        }
        Ok(Self { path: path.to_owned(), bytes })
    }

    /// Its name without the folder.
    pub(crate) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Its path, for a message.
    pub(crate) fn shown(&self) -> String {
        self.path.display().to_string()
    }

    /// Its text, with `\n` for every line end.
    pub(crate) fn text(&self) -> Result<String> {
        let text = decode(&self.bytes).map_err(|error| Error::Input(self.shown(), error.into()))?;
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }
}

/// The files in a folder that are not hidden, with `2.in` before `10.in`.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = all_files_in(folder)?;
    // macOS leaves a `._NAME` beside each file on a shared drive.
    paths.retain(|path| !lower_name(path).starts_with('.'));
    Ok(paths)
}

/// The same with the hidden ones.
pub(crate) fn all_files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| Error::io("io-read", folder, &error))?;
    paths.retain(|path| !path.is_dir());
    paths.sort_by_cached_key(|path| {
        let name = lower_name(path);
        (name.replace(|c: char| c.is_ascii_digit(), ""), name.len(), name)
    });
    Ok(paths)
}

pub(crate) fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
