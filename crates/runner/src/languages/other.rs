//! Any other language: the user's own command runs the program, and nothing is built.

use super::Language;
use super::python::PYTHON;
use crate::build::{Build, Launch, Stop};
use crate::{Error, Fault, FaultKind, Runtime, access};

/// Nothing is known of its speed, so it gets the largest of the others' allowances.
pub(super) static OTHER: Language = Language {
    id: "other",
    name: "--run",
    extensions: &[],
    tools: &[],
    runtime_mb: 256,
    out_of_memory: &[],
    cannot_start: &[],
    environment: &[],
    prepare,
    // An exit code alone would be taken for the cause, though the runtime's words say otherwise.
    explain: |errors| (!errors.trim().is_empty()).then(|| Fault::new(FaultKind::Other, None)),
    ..PYTHON
};

fn prepare(build: &mut Build) -> Result<Launch, Stop> {
    let words = match &build.site.setup.runtime {
        Runtime::Command(words) => words.as_slice(),
        _ => &[],
    };
    let (name, folder) = (words.first().cloned().unwrap_or_default(), std::env::current_dir()?);
    let program = which::which_in(&name, std::env::var_os("PATH"), &folder)
        .map_err(|_| Error::MissingCommand(name.to_string_lossy().into_owned()))?;
    build.site.scratch.allow(|| access::named_by(words, build.site.setup.folder.as_deref()));
    let line = [program.into()].into_iter().chain(words[1..].iter().cloned()).collect();
    Ok(Launch { folder: Some(folder), ..Launch::new(line, None) })
}
