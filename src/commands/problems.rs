//! `banrye problems`

use banrye_problem::{ENTRIES, Entry, mentions};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::exit::{Exit, Result};
use crate::output::{note, print, print_json};
use banrye_report::style::{STRONG, pad};
use banrye_report::{Texts, t};

#[derive(clap::Args)]
pub struct Args {
    word: Vec<String>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let word = args.word.join(" ");
    let is_wanted =
        |it: &&Entry| mentions(it, &word) || texts.judge(it.site).eq_ignore_ascii_case(&word);
    let mut found = Vec::from_iter(ENTRIES.iter().filter(is_wanted));
    found.sort_by_key(|entry| (entry.site.id(), entry.number));
    if args.json {
        let entry = |it: &&Entry| {
            let (title, mistakes) = (texts.lang.pick(it.titles), it.mistakes);
            json!({ "id": it.id, "judge": it.site.id(), "number": it.number, "title": title, "mistakes": mistakes, "url": it.site.url(it.number) })
        };
        print_json(&json!({ "problems": Vec::from_iter(found.iter().map(entry)) }))?;
    } else if found.is_empty() {
        note(
            texts,
            &format!("{}\n{}", t!(texts, "problems-none", word), t!(texts, "usage-any-problem")),
        );
    } else {
        print(&format!(
            "{}\n{}{}",
            table(&found, texts),
            t!(texts, "problems-more"),
            texts.flag()
        ))?;
    }
    Ok(Exit::Done)
}

fn table(entries: &[&Entry], texts: &Texts) -> String {
    let cells = |it: &&Entry| [texts.judge(it.site), texts.lang.pick(it.titles).to_owned()];
    let width = |column: usize| entries.iter().map(|it| cells(it)[column].width() + 2).max();
    let widths = [0, 1].map(|column| width(column).unwrap_or(0));
    let row = |it: &&Entry| {
        let [judge, title] = [0, 1].map(|column| pad(&cells(it)[column], widths[column]));
        let mistakes = t!(texts, "problems-row", count = it.mistakes);
        format!("{judge}{STRONG}{:>6}{STRONG:#}  {title}{mistakes}\n", it.number)
    };
    entries.iter().map(row).collect()
}
