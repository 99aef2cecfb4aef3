//! `banrye check` with several files: each one's report, and then a table.

use std::path::{Path, PathBuf};

use banrye_core::Error;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::job::{Checked, Job};
use crate::exit::{Exit, Result};
use crate::output::{complain, print, print_json};
use banrye_report::printable::printable;
use banrye_report::style::{BAD, STRONG, pad};
use banrye_report::{Texts, t};
use banrye_report::{error, text};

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
    jobs: &[Job],
    as_json: bool,
    texts: &Texts,
    check: impl Fn(&Job) -> Result<Checked>,
) -> Result {
    let mut results = Vec::new();
    for job in jobs {
        if !as_json {
            print(&format!("{STRONG}== {} =={STRONG:#}", name(job)))?;
        }
        let result = check(job);
        match &result {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(trouble) => {
                complain(&error::text(trouble, texts));
                if as_json {
                    let (source, error) = (job.source.to_string_lossy(), cause(trouble, texts));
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
        print(&table(jobs, &results, texts))?;
    }
    let exits =
        Vec::from_iter(results.iter().map(|it| it.as_ref().map_or(Exit::Trouble, |it| it.exit)));
    let gravest = [Exit::Rejected, Exit::Trouble, Exit::Unproven];
    Ok(gravest.into_iter().find(|exit| exits.contains(exit)).unwrap_or(Exit::Done))
}

fn name(job: &Job) -> String {
    printable(&job.source.display().to_string())
}

fn cause(trouble: &Error, texts: &Texts) -> String {
    trouble.cause().map(|cause| texts.say(cause)).unwrap_or_default()
}

fn table(jobs: &[Job], results: &[Result<Checked>], texts: &Texts) -> String {
    let headings = ["group-file", "group-verdict", "group-mistake", "group-size", "group-line"];
    let mut rows = vec![(STRONG, headings.map(|id| t!(texts, id)))];
    for (job, result) in jobs.iter().zip(results) {
        let checked = result.as_ref().ok();
        let number = |number: Option<usize>| number.map_or(NOTHING.to_owned(), |it| it.to_string());
        let verdict = checked.map(|it| it.verdict.trim_end_matches('.').to_owned());
        let cells = [
            name(job),
            verdict.unwrap_or_else(|| t!(texts, "group-unchecked")),
            checked.and_then(|it| it.mistake).unwrap_or(NOTHING).to_owned(),
            number(checked.and_then(|it| Some(it.counterexample.as_ref()?.size()))),
            number(checked.and_then(|it| it.line)),
        ];
        rows.push((checked.map_or(BAD, |it| text::style(it.tone)), cells));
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
