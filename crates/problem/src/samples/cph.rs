//! The tests that the cph extension keeps: `.cph/.SOURCE_HASH.prob`, one file for each program.

use std::path::{Path, PathBuf};

use banrye_core::{Result, message};

use super::{Guard, Sample, load};
use crate::source::{all_files_in, lower_name};

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    tests: Vec<Test>,
    src_path: Option<PathBuf>,
}

#[derive(serde::Deserialize)]
struct Test {
    input: String,
    output: String,
}

pub(super) fn is_its(path: &Path) -> bool {
    let name = lower_name(path);
    name.ends_with(".prob") && !name.starts_with("._")
}

/// The tests in the folder's only file, or in the one that belongs to `source`.
pub(super) fn in_folder(folder: &Path, source: Option<&Path>, guard: Guard) -> Result<Vec<Sample>> {
    let all = Vec::from_iter(all_files_in(folder)?.into_iter().filter(|path| is_its(path)));
    let is_named_for = |path: &&PathBuf| {
        let name = lower_name(path);
        let stem = name.trim_start_matches('.').rsplit_once('_').map(|(stem, _)| stem);
        source.is_some_and(|source| stem == Some(&lower_name(source)))
    };
    // A program that was moved leaves the file of its old place behind.
    let is_at = |path: &&PathBuf| {
        let saved = load(path, guard).and_then(|(name, text)| parse(&name, &text));
        let place = saved.ok().and_then(|saved| saved.src_path?.canonicalize().ok());
        place.is_some() && place == source.and_then(|source| source.canonicalize().ok())
    };
    let named = Vec::from_iter(all.iter().filter(is_named_for));
    let chosen = match (&all[..], &named[..]) {
        ([], _) => return Ok(Vec::new()),
        ([only], _) | (_, &[only]) => Some(only),
        _ => named.iter().copied().find(is_at),
    };
    let Some(path) = chosen else {
        let names = Vec::from_iter(all.iter().map(|path| path.display().to_string())).join(", ");
        return Err(message!("check-which-cph", names).into());
    };
    load(path, guard).and_then(|(name, text)| samples(&name, &text))
}

fn parse(name: &str, text: &str) -> Result<Saved> {
    serde_json::from_str(text)
        .map_err(|error| message!("folder-unreadable", name, reason = error.to_string()).into())
}

pub(super) fn samples(name: &str, text: &str) -> Result<Vec<Sample>> {
    // cph keeps the empty boxes of a test that was never filled in.
    let is_filled = |test: &Test| !test.input.trim().is_empty() || !test.output.trim().is_empty();
    let sample = |(Test { input, output }, number): (Test, usize)| {
        Sample::new(&format!("{name} #{number}"), &input, Some(&output))
    };
    Ok(parse(name, text)?.tests.into_iter().filter(is_filled).zip(1..).map(sample).collect())
}
