//! The built-in problems, by the names that people call them.

use banrye_core::Result;

use crate::manifest::Manifest;
use crate::{ENTRIES, Entry, Inputs, ProblemSpec};

/// No answer to one of them is longer, so a flood of output is stopped sooner.
const OUTPUT_MB: u64 = 8;

/// The problem with this id, number, title or URL. Case, spaces and a title's punctuation do not matter.
pub fn find(name: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| is_named(entry, name))
}

/// Whether a word is part of one of a problem's names.
pub fn mentions(entry: &Entry, word: &str) -> bool {
    let number = format!("{}:{}", entry.site.id(), entry.number);
    let mut names = entry.titles.into_iter().chain([entry.id, &number]);
    names.any(|name| plain(name).contains(&plain(word))) || is_named(entry, word)
}

pub(crate) fn load(entry: &Entry) -> Result<ProblemSpec> {
    let manifest = Manifest::parse(entry.id, entry.manifest)?;
    let mut spec = manifest.spec()?;
    let problem = (entry.problem)(manifest.space(entry.extras)?);
    spec.inputs = Some(Inputs { problem, shape: manifest.shape_text(), is_inferred: false });
    (spec.names.id, spec.limits.output_mb) = (Some(entry.id.to_owned()), Some(OUTPUT_MB));
    Ok(spec)
}

fn is_named(entry: &Entry, name: &str) -> bool {
    let name: String = name.to_lowercase().split_whitespace().collect();
    let address = name.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    let is_before_number = |start: &str| {
        let is_page = |page: &&str| {
            start.strip_suffix(page).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        entry.site.pages().iter().any(is_page) || start.strip_suffix(':') == Some(entry.site.id())
    };
    let number = entry.number.to_string();
    // Programmers puts the contest that a problem came from before its title, in brackets.
    let title = name.rsplit([']', '/']).next().filter(|_| name.starts_with('['));
    [entry.id, &number].contains(&name.as_str())
        || address.strip_suffix(&number).is_some_and(is_before_number)
        || entry.titles.iter().any(|own| plain(own) == plain(title.unwrap_or(&name)))
}

/// A title without what people type in different ways. The dot of `./NAME` stays, as that is a folder.
fn plain(title: &str) -> String {
    let title = title.trim().trim_end_matches('.').to_lowercase();
    title.chars().filter(|&c| !c.is_whitespace() && c != ',').collect()
}
