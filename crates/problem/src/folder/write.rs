//! Writes a problem folder, whole or not at all, and never over anything.

use std::fs;
use std::io;
use std::path::Path;

use banrye_core::{Error, Result, message};
use toml::Value;

use crate::manifest::{FILE_NAME, FORMAT};
use crate::{Inputs, ProblemSpec, Source};

/// Writes a problem as a new folder. `inferred_comment` stands above the key `inferred`.
///
/// # Errors
///
/// If there is already something at `path`, or it cannot be written.
pub fn write(path: &Path, spec: &ProblemSpec, inferred_comment: &str) -> Result<()> {
    let failed = |error: io::Error| Error::io("io-write", path, &error);
    let path = std::path::absolute(path).map_err(failed)?;
    let is_empty = fs::read_dir(&path).is_ok_and(|mut entries| entries.next().is_none());
    if path.symlink_metadata().is_ok() && !is_empty {
        return Err(message!("folder-exists", path = path.display().to_string()).into());
    }
    let title = path.file_name().unwrap_or_default().to_string_lossy();
    let files = contents(&title, spec, inferred_comment);
    let written = files.iter().try_for_each(|(name, bytes)| {
        let file = path.join(name);
        fs::create_dir_all(file.parent().unwrap_or(&path))?;
        io::Write::write_all(&mut fs::File::create_new(file)?, bytes)
    });
    written.map_err(failed)
}

/// Each file's name and bytes. The manifest is last, so a folder that has one is whole.
fn contents(title: &str, spec: &ProblemSpec, inferred_comment: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    let mut keep = |stem: &str, file: &Source| {
        let extension =
            Path::new(file.name()).extension().unwrap_or("txt".as_ref()).to_string_lossy();
        files.push((format!("{stem}.{extension}"), file.bytes.clone()));
        Value::from(format!("{stem}.{extension}"))
    };
    let rights = (1..).zip(&spec.programs.rights).map(|(number, file)| match number {
        1 => keep("right", file),
        _ => keep(&format!("right{number}"), file),
    });
    let rights = Value::Array(rights.collect());
    let statement = spec.statement.as_ref().map(|it| Source::new("limits.txt", &it.statement()));
    let mut part = |key, file: Option<&Source>| (key, file.map(|file| keep(key, file)));
    let keys = [
        ("format", Some(Value::Integer(FORMAT as i64))),
        ("title", Some(spec.names.titles.as_ref().map_or(title, |it| &it[0]).into())),
        ("time_limit", spec.limits.time.map(|time| time.as_secs_f64().into())),
        ("memory_limit", spec.limits.memory_mb.map(|limit| Value::Integer(limit as i64))),
        ("right", Some(rights)),
        ("tests", (!spec.samples.is_empty()).then(|| "tests".into())),
        part("limits", statement.as_ref()),
        part("generator", spec.programs.generators.first()),
        part("validator", spec.programs.validator.as_ref()),
        part("checker", spec.programs.checker.as_ref()),
        ("small", spec.small.as_deref().map(Value::from)),
        ("many_answers", spec.limits.many_answers.then(|| true.into())),
    ];
    let line = |(key, value): (&str, Option<Value>)| Some(format!("{key} = {}\n", value?));
    let mut manifest: String = keys.into_iter().filter_map(line).collect();
    if let Some(Inputs { shape: Some(shape), is_inferred, .. }) = &spec.inputs {
        if *is_inferred {
            manifest += &format!("\n# {inferred_comment}\ninferred = true");
        }
        // A literal string shows the shape's own quotes and backslashes as they are.
        let text = format!("{}\n", shape.trim_end());
        let is_literal =
            !text.contains("'''") && !text.contains(|c: char| c.is_control() && c != '\n');
        let value =
            if is_literal { format!("'''\n{text}'''") } else { Value::from(text).to_string() };
        manifest += &format!("\nshape = {value}\n");
    }
    for (number, sample) in (1..).zip(&spec.samples) {
        files.push((format!("tests/{number}.in"), sample.input.clone().into()));
        let answer = sample.answer.iter().map(|answer| answer.text.trim_end().to_owned() + "\n");
        files.extend(answer.map(|text| (format!("tests/{number}.out"), text.into())));
    }
    files.push((FILE_NAME.to_owned(), manifest.into()));
    files
}
