//! `problem.toml`. It is stored data: every later release must open what an earlier one wrote.

use std::path::PathBuf;
use std::time::Duration;

use banrye_core::{ParseError, message};
use serde::Deserialize;
use toml::Spanned;

use super::{Folder, MANIFEST};
use crate::materials::{Described, Materials};
use crate::{Error, Result, samples};

pub(super) const FORMAT: u64 = 1;
const LONGEST_SECONDS: f64 = 3600.0;
const MOST_MEMORY_MB: u64 = 1_000_000;

/// Read first and alone, since a newer format may mean anything by the other keys.
#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "format")]
    _format: u64,
    title: Option<String>,
    time_limit: Option<Spanned<f64>>,
    memory_limit: Option<Spanned<u64>>,
    #[serde(default)]
    right: Vec<String>,
    tests: Option<String>,
    limits: Option<String>,
    generator: Option<String>,
    validator: Option<String>,
    checker: Option<String>,
    #[serde(default)]
    many_answers: bool,
    #[serde(default)]
    inferred: bool,
    shape: Option<Spanned<String>>,
}

pub(super) fn read(folder: &Folder) -> Result<Materials> {
    let file = folder.read(&folder.path.join(MANIFEST))?;
    let (name, text) = (file.shown(), file.text()?);
    let error_at = |offset, cause| {
        Error::Input(
            name.clone(),
            ParseError::new(&text, text.floor_char_boundary(offset), cause).into(),
        )
    };
    let unreadable = |error: toml::de::Error| {
        let cause = message!("folder-unreadable", name = MANIFEST, reason = error.message());
        error_at(error.span().unwrap_or_default().start, cause)
    };
    let Version { format } = toml::from_str(&text).map_err(unreadable)?;
    if format != FORMAT {
        let id = if format > FORMAT { "folder-newer" } else { "folder-no-format" };
        return Err(message!(id, name = name.as_str(), format, known = FORMAT).into());
    }
    let manifest: Manifest = toml::from_str(&text).map_err(unreadable)?;

    let time_limit = manifest.time_limit.map(|seconds| match *seconds.get_ref() {
        seconds @ 0.001..=LONGEST_SECONDS => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(error_at(seconds.span().start, message!("usage-seconds"))),
    });
    let memory_limit_mb = manifest.memory_limit.map(|megabytes| match *megabytes.get_ref() {
        megabytes @ 1..=MOST_MEMORY_MB => Ok(megabytes),
        _ => {
            let cause = message!("usage-number", least = 1_u8, most = MOST_MEMORY_MB);
            Err(error_at(megabytes.span().start, cause))
        }
    });
    let shape = manifest.shape.map(|shape| {
        // TOML drops a line break straight after the opening quotes.
        let starts_below = text[shape.span()].trim_start_matches(['\'', '"']).starts_with('\n');
        let lines_before =
            text[..shape.span().start].matches('\n').count() + usize::from(starts_below);
        Described {
            name: name.clone(),
            lines_before,
            text: shape.into_inner(),
            is_inferred: manifest.inferred,
        }
    });
    // A folder that was written on Windows opens everywhere.
    let path = |relative: &String| -> PathBuf { folder.path.join(relative.replace('\\', "/")) };
    let part =
        |relative: &Option<String>| relative.as_ref().map(|it| folder.read(&path(it))).transpose();
    let samples = manifest.tests.as_ref().map(path).map(|tests| {
        folder.guard(&tests)?;
        samples::read(&tests, None, &|path| folder.guard(path))
    });
    Ok(Materials {
        title: manifest.title,
        rights: manifest.right.iter().map(|it| folder.read(&path(it))).collect::<Result<_>>()?,
        samples: samples.transpose()?.unwrap_or_default(),
        limits: part(&manifest.limits)?,
        shape,
        generators: Vec::from_iter(part(&manifest.generator)?),
        validator: part(&manifest.validator)?,
        checker: part(&manifest.checker)?,
        time_limit: time_limit.transpose()?,
        memory_limit_mb: memory_limit_mb.transpose()?,
        many_answers: manifest.many_answers,
        ..Materials::default()
    })
}
