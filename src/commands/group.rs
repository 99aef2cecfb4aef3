//! `banrye check` with several files: each one's report, and then a table.

use std::path::{Path, PathBuf};

use banrye::{Error, Request};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::check::Checked;
use crate::exit::{Exit, Result};
use crate::locales::Texts;
use crate::printable::printable;
use crate::render::{BAD, STRONG, complain, error, pad, print, print_json, report};

const NOTHING: &str = "-";

/// Windows shells leave a pattern such as `*.py` to the program.
pub fn expanded(source: &Path) -> Vec<PathBuf> {
    let pattern = source.to_str().filter(|name| name.contains(['*', '?']) && !source.exists());
    // Brackets are common in the names of folders, as in `[1주차]`, and a Windows user means them.
    let found = pattern.and_then(|pattern| glob::glob(&pattern.replace('[', "[[]")).ok());
    let files = Vec::from_iter(found.into_iter().flatten().flatten().filter(|it| it.is_file()));
    if files.is_empty() { vec![source.to_owned()] } else { files }
}

pub fn run(
    requests: &[Request],
    as_json: bool,
    texts: &Texts,
    check: impl Fn(&Request) -> Result<Checked>,
) -> Result {
    let mut results = Vec::new();
    for request in requests {
        if !as_json {
            print(&format!("{STRONG}== {} =={STRONG:#}", name(request)))?;
        }
        let result = check(request);
        match &result {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(trouble) => {
                complain(&error::text(trouble, texts));
                if as_json {
                    let (source, error) = (request.source.to_string_lossy(), cause(trouble, texts));
                    print_json(&json!({ "source": source, "verdict": null, "error": error }))?;
                }
            }
            Ok(_) => {}
        }
        if !as_json {
            print("")?;
        }
        results.push(result);
    }
    if !as_json {
        print(&table(requests, &results, texts))?;
    }
    let exits =
        Vec::from_iter(results.iter().map(|it| it.as_ref().map_or(Exit::Trouble, |it| it.exit)));
    let gravest = [Exit::Rejected, Exit::Trouble, Exit::Unproven];
    Ok(gravest.into_iter().find(|exit| exits.contains(exit)).unwrap_or(Exit::Done))
}

fn name(request: &Request) -> String {
    printable(&request.source.display().to_string())
}

fn cause(trouble: &Error, texts: &Texts) -> String {
    trouble.cause().map(|cause| texts.say(cause)).unwrap_or_default()
}

fn table(requests: &[Request], results: &[Result<Checked>], texts: &Texts) -> String {
    let headings = ["group-file", "group-verdict", "group-mistake", "group-size", "group-line"];
    let mut rows = vec![(STRONG, headings.map(|id| t!(texts, id)))];
    for (request, result) in requests.iter().zip(results) {
        let checked = result.as_ref().ok();
        let number = |number: Option<usize>| number.map_or(NOTHING.to_owned(), |it| it.to_string());
        let verdict = checked.map(|it| it.verdict.trim_end_matches('.').to_owned());
        let cells = [
            name(request),
            verdict.unwrap_or_else(|| t!(texts, "group-unchecked")),
            checked.and_then(|it| it.mistake).unwrap_or(NOTHING).to_owned(),
            number(checked.and_then(|it| Some(it.counterexample.as_ref()?.size()))),
            number(checked.and_then(|it| it.line)),
        ];
        rows.push((checked.map_or(BAD, |it| report::style(it.tone)), cells));
    }
    let width = |column: usize| rows.iter().map(|(_, cells)| cells[column].width() + 2).max();
    let line = |(style, cells): &(anstyle::Style, [String; 5])| {
        let cell = |column: usize| pad(&cells[column], width(column).unwrap_or(0));
        let (file, verdict, rest) = (cell(0), cell(1), cell(2) + &cell(3) + &cells[4]);
        match *style == STRONG {
            true => format!("{style}{file}{verdict}{rest}{style:#}"),
            false => format!("{file}{style}{verdict}{style:#}{rest}"),
        }
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
