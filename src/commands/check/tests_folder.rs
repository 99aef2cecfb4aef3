//! The user's own cases: `NAME.in` with `NAME.out` or `NAME.ans`, as `oj` and `banrye gen` write them.

use std::path::{Path, PathBuf};

use banrye_problems::{Input, Problem, decode, message};

use crate::error::{Error, Result};
use crate::input;
use crate::locales::Texts;
use crate::render::note;

pub fn read(problem: &dyn Problem, folder: &Path, texts: &Texts) -> Result<Vec<Input>> {
    let mut paths = inputs_in(folder)?;
    // `oj download` puts them one level down.
    if paths.is_empty() && folder.join("test").is_dir() {
        paths = inputs_in(&folder.join("test"))?;
    }
    if paths.is_empty() {
        return Err(message!("check-no-tests", path = folder.display().to_string()).into());
    }
    let mut cases = Vec::new();
    for path in paths {
        let name = path.display().to_string();
        let case = input::parse(problem, &name, &input::read_file(problem, &path)?, texts)?;
        if let Some(violation) = case.violations().first() {
            note(texts, &t!(texts, "check-test-skipped", name, reason = texts.say(violation)));
            continue;
        }
        for answer in ["out", "ans"].map(|extension| path.with_extension(extension)) {
            if answer.is_file() {
                require_answer(problem, &answer, &case.answer())?;
            }
        }
        cases.push(case);
    }
    Ok(cases)
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| Error::io("io-read", folder, &error))?;
    // macOS leaves a `._NAME` beside each file on a shared drive.
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    paths.retain(|path| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")) && !is_hidden(path)
    });
    paths.sort();
    Ok(paths)
}

/// A wrong answer in the user's file would fail a right program, so it is an error in the file.
fn require_answer(problem: &dyn Problem, path: &Path, right: &str) -> Result<()> {
    let (name, bytes) = (path.display().to_string(), input::read_file(problem, path)?);
    let stated = decode(&bytes).map_err(|error| Error::Input(name.clone(), error.into()))?;
    if stated.split_whitespace().eq(right.split_whitespace()) {
        return Ok(());
    }
    let stated: String = stated.trim().chars().take(40).collect();
    Err(message!("check-test-disagrees", name, stated, right).into())
}
