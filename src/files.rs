//! Writes files whole or not at all, and never over one of the user's own.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use banrye_core::Error;
use banrye_core::message;

use crate::exit::Result;

/// What stands near the start of every page that banrye writes.
const OWN_MARK: &[u8] = br#"<p class="brand">banrye"#;
const HEAD_BYTES: u64 = 64 << 10;

/// Refuses a path for a page if it is read-only, or holds anything but an earlier page.
pub fn guard_page(path: &Path) -> Result<()> {
    let failed = |error| Error::io("io-write", path, &error);
    if path.is_file() {
        let mut head = Vec::new();
        File::open(path)
            .and_then(|it| it.take(HEAD_BYTES).read_to_end(&mut head))
            .map_err(failed)?;
        let is_own = head.starts_with(b"<!doctype html>")
            && head.windows(OWN_MARK.len()).any(|part| part == OWN_MARK);
        if !is_own && !head.is_empty() {
            return Err(message!("io-would-overwrite", path = path.display().to_string()).into());
        }
    }
    refuse_read_only(path).map_err(failed)
}

pub fn write_page(path: &Path, page: &str) -> Result<()> {
    guard_page(path)?;
    write(path, page)
}

/// Renaming a new file into place would get round the old one's protection.
fn refuse_read_only(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(file) if file.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => Ok(()),
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    replace(path, text).map_err(|error| Error::io("io-write", path, &error))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A device or a pipe is written to; renaming would put a file in its place.
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let path = if path.is_symlink() { path.canonicalize()? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(text.as_bytes())?;
    file.persist(&path).map(drop).map_err(|failed| failed.error)
}

/// Writes `STEM.in` and `STEM.out`, and gives the first's path. If other files have those names,
/// it takes `STEM-2`, and so on.
pub fn write_pair(folder: &Path, stem: &str, input: &str, answer: &str) -> Result<PathBuf> {
    let output = format!("{answer}\n");
    let mut number = 1;
    loop {
        let stem = if number == 1 { stem.to_owned() } else { format!("{stem}-{number}") };
        let pair = [("out", output.as_str()), ("in", input)]
            .map(|(end, text)| (folder.join(format!("{stem}.{end}")), text));
        if pair.iter().all(|(path, text)| !path.exists() || holds(path, text.as_bytes())) {
            pair.iter().try_for_each(|(path, text)| write(path, text))?;
            return Ok(pair[1].0.clone());
        }
        number += 1;
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.metadata().is_ok_and(|file| file.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|held| held == bytes)
}
