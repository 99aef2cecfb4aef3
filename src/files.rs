//! Writes files whole or not at all, and never over an input or a source file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use banrye_problems::message;
use banrye_runner::LANGUAGES;

use crate::error::{Error, Result};

/// Refuses a path for a page if it holds what was just read, or is named like an input or a program.
pub fn guard_page(path: &Path, read: &[u8]) -> Result<()> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut precious =
        LANGUAGES.iter().flat_map(|language| language.extensions).chain(&["in", "out", "ans"]);
    if path.is_file() && (precious.any(|known| *known == extension) || holds(path, read)) {
        return Err(message!("io-would-overwrite", path = path.display().to_string()).into());
    }
    Ok(())
}

pub fn write(path: &Path, text: &str) -> Result<()> {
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
