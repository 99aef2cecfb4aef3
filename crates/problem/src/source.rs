//! A user's file or pasted text, read whole and within a limit.

use std::io::Read;
use std::path::{Path, PathBuf};

use banrye_core::text::decode_lines;
use banrye_core::{Error, Result, message};
use lazy_regex::regex_is_match;

/// For source code, limits and everything else that a person writes.
const LARGEST_WRITTEN: u64 = 4 << 20;

/// A program or a text, with its name.
#[derive(Clone, Debug)]
pub struct Source {
    /// What a message calls it: its path as the user gave it, or the box that it was pasted into.
    pub shown: String,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// Where a compiler may look for the files that it needs, if it has such a place.
    pub folder: Option<PathBuf>,
    /// What its problem says of its language.
    pub dialect: Dialect,
}

/// How a program differs from others with its file's ending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// It does not.
    #[default]
    Usual,
    /// It is written for C++17 or before.
    OlderCpp,
    /// It is fast enough only with PyPy.
    PyPy,
}

impl Source {
    /// A text that is in no file. The ending of `name` tells a program's language.
    pub fn new(name: &str, text: &str) -> Self {
        Self { shown: name.to_owned(), bytes: text.into(), folder: None, dialect: Dialect::Usual }
    }

    /// Reads a file.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or holds more than 4 MiB.
    pub fn read(path: &Path) -> Result<Self> {
        Self::read_up_to(path, LARGEST_WRITTEN)
    }

    /// Reads a file of at most `limit` bytes.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or holds more.
    pub fn read_up_to(path: &Path, limit: u64) -> Result<Self> {
        let file = std::fs::File::open(path).map_err(|error| Error::io("io-read", path, &error))?;
        let shown = path.display().to_string();
        if file.metadata().is_ok_and(|file| file.len() > limit) {
            return Err(too_large(&shown, limit));
        }
        let folder = path.parent().map(|folder| folder.join("."));
        Ok(Self { folder, ..Self::from_reader(&shown, file, limit)? })
    }

    /// Reads a stream of at most `limit` bytes.
    ///
    /// # Errors
    ///
    /// If it fails, or holds more.
    pub fn from_reader(name: &str, reader: impl Read, limit: u64) -> Result<Self> {
        let mut source = Self::new(name, "");
        match reader.take(limit + 1).read_to_end(&mut source.bytes) {
            Ok(length) if length as u64 > limit => Err(too_large(name, limit)),
            Ok(_) => Ok(source),
            Err(error) => Err(Error::io("io-read", name.as_ref(), &error)),
        }
    }

    /// Its name without the folder.
    pub fn name(&self) -> &str {
        self.shown.rsplit(std::path::is_separator).next().unwrap_or_default()
    }

    /// Its text, with `\n` for every line end.
    pub fn text(&self) -> String {
        decode_lines(&self.bytes)
    }

    /// This program, looking for headers where `testlib.h` is. One that needs none looks nowhere, so
    /// that the standard library's precompiled header can serve.
    pub(crate) fn near_testlib(self) -> Self {
        let has_headers = regex_is_match!(r#"testlib|#\s*include\s*""#, &self.text());
        Self {
            folder: self.folder.as_deref().filter(|_| has_headers).and_then(testlib_near),
            ..self
        }
    }
}

pub(crate) const TESTLIB: &str = "testlib.h";

/// The folder with `testlib.h`: this one, one above it, or where testcase.ac keeps it in those.
pub(crate) fn testlib_near(folder: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let mut places = folder.ancestors().flat_map(|it| [it.into(), it.join("third_party/testlib")]);
    places.find(|place| place.join(TESTLIB).is_file())
}

/// The error for a text of more than `limit` bytes.
pub fn too_large(name: &str, limit: u64) -> Error {
    message!("input-too-large", name, limit = limit >> 20).into()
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
    paths.sort_by(|left, right| natord::compare(&lower_name(left), &lower_name(right)));
    Ok(paths)
}

pub(crate) fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
