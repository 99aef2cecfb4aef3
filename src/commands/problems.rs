//! `banrye problems`

use banrye_core::Site;
use banrye_problem::Listing;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::exit::{Exit, Result};
use crate::lookup::LIBRARY;
use crate::output::{note, print, print_json};
use banrye_report::printable::printable;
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
    let mut found = LIBRARY.search(&word);
    if args.json {
        let entry = |it: &&Listing| {
            let (title, entry) = (texts.lang.pick(it.titles.each_ref()), it.entry());
            json!({
                "id": it.id,
                "judge": it.site.map(Site::id),
                "number": it.number,
                "title": title,
                "level": entry.map(|entry| entry.level),
                "mistakes": entry.map_or(0, |entry| entry.mistakes),
                "url": it.site.zip(it.number).map(|(site, number)| site.url(number)),
                "collection": it.collection(),
            })
        };
        print_json(&json!({ "problems": Vec::from_iter(found.iter().map(entry)) }))?;
    } else if found.is_empty() {
        note(
            texts,
            &format!("{}\n{}", t!(texts, "problems-none", word), t!(texts, "usage-any-problem")),
        );
    } else {
        // Thousands of lines would bury the built-in problems.
        let count = found.extract_if(.., |it| word.is_empty() && it.entry().is_none()).count();
        let others = (count > 0).then(|| t!(texts, "problems-collected", count) + "\n");
        let more = t!(texts, "problems-more") + &texts.flag();
        print(&format!("{}\n{}{more}", table(&found, texts), others.unwrap_or_default()))?;
    }
    Ok(Exit::Done)
}

fn table(listings: &[&Listing], texts: &Texts) -> String {
    let judge = |it: &Listing| it.site.map(|site| texts.judge(site)).unwrap_or_default();
    let level = |it: &Listing| {
        printable(it.entry().map(|entry| entry.level).or(it.collection()).unwrap_or_default())
    };
    let width = |cell: &dyn Fn(&Listing) -> String| {
        listings.iter().map(|it| cell(it).width()).max().unwrap_or(0)
    };
    let widths = [width(&judge), width(&level)];
    let row = |it: &&Listing| {
        let (judge, level) = (pad(&judge(it), widths[0]), pad(&level(it), widths[1]));
        let name = it.number.map_or_else(|| printable(&it.id), |number| number.to_string());
        let mistakes = it.entry().map(|entry| entry.mistakes).filter(|&count| count > 0);
        let mistakes = mistakes.map(|count| format!("  {}", t!(texts, "problems-row", count)));
        let title = printable(texts.lang.pick(it.titles.each_ref()).as_str())
            + &mistakes.unwrap_or_default();
        format!("{judge}  {STRONG}{name:>6}{STRONG:#}  {level}  {title}\n")
    };
    listings.iter().map(row).collect()
}
