//! Reads a problem's input from a file, standard input or the command line.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use banrye_problems::{Input, MAX_INPUT_BYTES, Problem, decode, message};

use crate::cli::values::ProblemName;
use crate::error::{Error, Result};
use crate::locales::Texts;
use crate::lookup;
use crate::render::note;

/// This much is parsed before the rest is read, in case it already states a size past the limit.
const PREVIEW_BYTES: u64 = 1 << 16;

#[derive(clap::Args)]
pub struct InputArgs {
    #[arg(value_parser = ProblemName)]
    problem: String,
    file: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", conflicts_with = "file")]
    input: Option<String>,
}

impl InputArgs {
    pub fn problem(&self) -> Result<&'static dyn Problem> {
        lookup::problem(&self.problem)
    }

    /// The input, and the bytes that it was read from.
    pub fn read(&self, texts: &Texts) -> Result<(Input, Vec<u8>)> {
        let problem = self.problem()?;
        let (name, bytes) = match (&self.input, &self.file) {
            (Some(text), _) => ("--input".to_owned(), text.clone().into_bytes()),
            (None, Some(path)) if path != Path::new("-") => {
                (path.display().to_string(), read_file(problem, path)?)
            }
            (None, _) => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
                    note(
                        texts,
                        &t!(texts, "input-paste", title = texts.title(problem.info().id), end),
                    );
                }
                let name = t!(texts, "input-stdin");
                let bytes =
                    read_all(problem, Path::new(&name), io::stdin().lock(), stdin_length())?;
                (name, bytes)
            }
        };
        Ok((parse(problem, &name, &bytes, texts)?, bytes))
    }
}

pub fn parse(problem: &dyn Problem, name: &str, bytes: &[u8], texts: &Texts) -> Result<Input> {
    let parsed = decode(bytes).and_then(|text| problem.parse(&text));
    let parsed = parsed.map_err(|error| Error::Input(name.to_owned(), error.into()))?;
    parsed.notes.iter().for_each(|remark| note(texts, &texts.say(remark)));
    Ok(parsed.case)
}

pub fn read_file(problem: &dyn Problem, path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|error| Error::io("io-read", path, &error))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    read_all(problem, path, file, length)
}

/// `length` is 0 if it is not known.
fn read_all(
    problem: &dyn Problem,
    path: &Path,
    mut reader: impl Read,
    length: u64,
) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    let too_large =
        || message!("input-too-large", name = name.as_str(), limit = MAX_INPUT_BYTES >> 20).into();
    if length > MAX_INPUT_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let mut read = |bytes: &mut Vec<u8>, most| {
        reader
            .by_ref()
            .take(most)
            .read_to_end(bytes)
            .map_err(|error| Error::io("io-read", path, &error))
    };
    if read(&mut bytes, PREVIEW_BYTES)? as u64 == PREVIEW_BYTES {
        if let Err(error) = decode(&bytes).and_then(|start| problem.parse(&start))
            && error.over_limit
        {
            return Err(Error::Input(name, error.into()));
        }
        bytes.reserve_exact(length as usize);
        read(&mut bytes, MAX_INPUT_BYTES + 1 - PREVIEW_BYTES)?;
    }
    if bytes.len() as u64 > MAX_INPUT_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// The length of standard input if it is a file, else 0.
fn stdin_length() -> u64 {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.and_then(|handle| File::from(handle).metadata()).map_or(0, |metadata| metadata.len())
}
