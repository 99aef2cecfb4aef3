//! The headers that an IDE project keeps beside the learner's file.

use lazy_regex::regex;
use std::path::{Path, PathBuf};

use banrye_core::text::decode_lines;

use crate::site::Site;
use banrye_syntax::Syntax;

/// Many keep a copy of this for their own compiler, and the judge has it anyway.
const EVERYTHING: &str = "bits/stdc++.h";
const CODE: [&str; 12] =
    ["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tpp", "c", "cc", "cpp", "cxx"];

/// The names in `#include "…"` that are files in the learner's folder.
pub(super) fn headers<'a>(site: &Site, root: Syntax<'a>) -> Vec<&'a str> {
    let paths = root.all(&["preproc_include"]).filter_map(|include| include.field("path"));
    let quoted = paths.filter_map(|path| path.text().strip_prefix('"')?.strip_suffix('"'));
    quoted.filter(|name| *name != EVERYTHING && site.beside(name).is_some()).collect()
}

/// The name and the path of the file that may define what a header only declares.
pub(super) fn companion(site: &Site, header: &str, extension: &str) -> Option<(String, PathBuf)> {
    let name = format!("{}.{extension}", header.rsplit_once('.')?.0);
    let path = site.beside(&name).filter(|_| name != site.name && name != header)?;
    Some((name, path))
}

/// The files that `text` includes, and so on for what those include. A compiler quotes what it
/// cannot read as code, so only C and C++ files within the learner's or the headers' folders count.
pub(super) fn included(site: &Site, text: &str) -> Vec<PathBuf> {
    let folders = site.setup.folder.iter().chain(&site.setup.include);
    let folders = Vec::from_iter(folders.flat_map(|folder| folder.canonicalize()));
    let is_code = |path: &PathBuf| {
        let is_hidden = |part: &std::ffi::OsStr| part.as_encoded_bytes().starts_with(b".");
        let mut within = folders.iter().flat_map(|folder| path.strip_prefix(folder));
        within.any(|rest| !rest.iter().any(is_hidden))
            && CODE
                .iter()
                .any(|it| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(it)))
            && path.is_file()
    };
    let (mut files, mut pending) = (Vec::new(), vec![(text.to_owned(), None)]);
    while let Some((text, own_folder)) = pending.pop() {
        let include = regex!(r#"^#\s*include\s*["<]([^">]+)"#);
        let directives = text.lines().map(str::trim_start).filter(|line| line.starts_with('#'));
        for name in directives.filter_map(|line| include.captures(line)) {
            let places = own_folder.iter().chain(&folders).map(|it: &PathBuf| it.join(&name[1]));
            for path in places.flat_map(|path| path.canonicalize()).filter(is_code) {
                if !files.contains(&path) {
                    let text = decode_lines(&std::fs::read(&path).unwrap_or_default());
                    pending.push((text, path.parent().map(Path::to_owned)));
                    files.push(path);
                }
            }
        }
    }
    files
}
