//! A folder in the layout of testcase.ac's repository, where a file's name tells its role.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_core::{Error, MAX_INPUT_BYTES, Message, Result, Site, message};
use banrye_runner::Language;

use super::Folder;
use crate::source::{files_in, lower_name};
use crate::{Limits, Names, Probe, ProblemSpec, Programs, Source, samples};

#[derive(serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    title: Option<String>,
    time_limit_ms: u32,
    memory_limit_mb: u32,
    is_special_judge: bool,
}

impl Default for Metadata {
    fn default() -> Self {
        Self { title: None, time_limit_ms: 2000, memory_limit_mb: 256, is_special_judge: false }
    }
}

pub(super) fn read(folder: &Folder, note: &dyn Fn(Message)) -> Result<ProblemSpec> {
    let paths = files_in(folder.path)?;
    let named =
        |role: &'static str| paths.iter().filter(move |path| lower_name(path).starts_with(role));
    let metadata = match named("metadata.yaml").next() {
        Some(path) => metadata(&folder.read(path)?)?,
        None if named("correct").next().is_some() => Metadata::default(),
        None => {
            let cause = message!("folder-none", path = folder.path.display().to_string());
            return Err(Error::Plain(vec![cause, message!("folder-how-to-make")]));
        }
    };
    let programs = |role: &'static str| {
        let (known, other): (Vec<&PathBuf>, _) =
            named(role).partition(|it| Language::of(it).is_some());
        // Another right program serves as well, but any other part that is left out is missed.
        for path in other.iter().filter(|_| role != "correct" || known.is_empty()) {
            note(message!("folder-other-language", name = path.display().to_string()));
        }
        known.into_iter().map(|path| folder.read(path)).collect::<Result<Vec<_>>>()
    };
    let is_slow =
        |file: &Source| Language::of(file.name()).is_none_or(|it| !it.id.starts_with('c'));
    let stored = named("testcase").filter(|path| lower_name(path).ends_with(".txt"));
    let extra = |path: &Path| {
        folder.guard(path)?;
        Ok(Probe::Text(Source::read_up_to(path, MAX_INPUT_BYTES)?.text().trim_end().to_owned()))
    };
    let site =
        folder.root.parent().filter(|site| site.ends_with(Site::Boj.id())).map(|_| Site::Boj);
    let titles = metadata.title.map(|title| [title.clone(), title]);
    Ok(ProblemSpec {
        names: Names { titles, site, ..Names::default() },
        limits: Limits {
            time: (metadata.time_limit_ms > 0)
                .then(|| Duration::from_millis(metadata.time_limit_ms.into())),
            memory_mb: (metadata.memory_limit_mb > 0).then_some(metadata.memory_limit_mb.into()),
            many_answers: metadata.is_special_judge,
            ..Limits::default()
        },
        samples: samples::in_folder(folder.path, &|path| folder.guard(path))?,
        probes: stored.map(|path| extra(path)).collect::<Result<_>>()?,
        programs: Programs {
            rights: Vec::from_iter(programs("correct")?.into_iter().min_by_key(is_slow)),
            generators: programs("generator")?,
            fixed_generators: programs("singlegen")?,
            validator: programs("validator.")?.pop(),
            checker: programs("checker.")?.pop(),
            newest_standard: true,
        },
        ..ProblemSpec::default()
    })
}

fn metadata(file: &Source) -> Result<Metadata> {
    let read: Option<Metadata> = serde_norway::from_str(&file.text()).map_err(|error| {
        message!("folder-unreadable", name = file.shown.as_str(), reason = error.to_string())
    })?;
    Ok(read.unwrap_or_default())
}
