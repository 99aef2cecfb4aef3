//! Gets an input's bytes, and refuses one past the limits before it is all in memory.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Deref;
use std::path::Path;

use banrye_core::{Error, MAX_INPUT_BYTES, Problem, decode};

use crate::exit::Result;

/// This much is parsed before the rest is read, in case it already states a size past the limit.
const PREVIEW_BYTES: u64 = 1 << 16;

pub type Bytes = Box<dyn Deref<Target = [u8]>>;

pub fn read_file(problem: &Problem, path: &Path) -> Result<Bytes> {
    let file = File::open(path).map_err(|error| Error::io("io-read", path, &error))?;
    read(problem, path, &file, Some(&file))
}

pub fn read_stdin(problem: &Problem, name: &str) -> Result<Bytes> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let at_start = |mut file: &File| file.stream_position().is_ok_and(|position| position == 0);
    read(
        problem,
        Path::new(name),
        io::stdin().lock(),
        handle.map(File::from).ok().filter(at_start).as_ref(),
    )
}

/// `file` is what `reader` reads, if it may be a file read from its start.
fn read(
    problem: &Problem,
    path: &Path,
    mut reader: impl Read,
    file: Option<&File>,
) -> Result<Bytes> {
    let name = path.display().to_string();
    let too_large = || banrye_problem::too_large(&name, MAX_INPUT_BYTES);
    let length = file
        .and_then(|file| file.metadata().ok())
        .filter(|file| file.is_file())
        .map(|file| file.len());
    if length > Some(MAX_INPUT_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let mut read_up_to = |bytes: &mut Vec<u8>, most| {
        reader
            .by_ref()
            .take(most)
            .read_to_end(bytes)
            .map_err(|error| Error::io("io-read", path, &error))
    };
    if read_up_to(&mut bytes, PREVIEW_BYTES)? as u64 == PREVIEW_BYTES {
        if let Err(error) = problem.space.parse(&decode(&bytes))
            && error.over_limit
        {
            return Err(Error::Input(name, error.into()));
        }
        if let Some(mapped) = file.filter(|_| length >= Some(PREVIEW_BYTES)).and_then(map) {
            return Ok(mapped);
        }
        read_up_to(&mut bytes, MAX_INPUT_BYTES + 1 - PREVIEW_BYTES)?;
    }
    if bytes.len() as u64 > MAX_INPUT_BYTES { Err(too_large()) } else { Ok(Box::new(bytes)) }
}

/// Copying a large board into fresh pages takes longer than parsing it.
#[allow(unsafe_code, reason = "a third of the time of a large solve")]
fn map(file: &File) -> Option<Bytes> {
    // SAFETY: this holds unless another program rewrites the file during the moment that parsing
    // takes. The map is only read.
    Some(Box::new(unsafe { memmap2::MmapOptions::new().populate().map(file) }.ok()?))
}
