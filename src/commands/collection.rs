//! `banrye collection`

use banrye_core::Error;
use banrye_engine::Host;
use banrye_problem::{Collection, Collections, Step};
use banrye_report::printable::printable;
use banrye_report::style::{STRONG, pad};
use banrye_report::{Texts, error, t};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::cli::parts::catch_interrupt;
use crate::consent;
use crate::exit::{Exit, Result};
use crate::output::{complain, note, print, print_json};
use crate::progress::Bar;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    #[arg(long, short, global = true)]
    yes: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    Add {
        #[arg(value_name = "PATH|URL")]
        source: String,
        #[arg(long)]
        name: Option<String>,
    },
    List {
        #[arg(long)]
        json: bool,
    },
    Update {
        name: Option<String>,
    },
    Remove {
        name: String,
    },
    Trust {
        name: String,
    },
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let collections = Collections::of_user()?;
    match args.action.as_ref().unwrap_or(&Action::List { json: false }) {
        Action::Add { source, name } => {
            let interrupt = catch_interrupt();
            let added =
                with_bar(texts, |tell| collections.add(source, name.as_deref(), tell, &interrupt))?;
            let (name, count) = (added.name.as_str(), added.size());
            print(&t!(texts, "collection-added", name, count))?;
            if args.yes {
                collections.trust(name)?;
            } else if !Host::default().confines() && !consent::ask(name, texts)? {
                note(texts, &t!(texts, "collection-how-to-trust", name));
            }
            print(&(t!(texts, "problems-more") + &texts.flag()))?;
        }
        Action::List { json } => list(&collections, *json, texts)?,
        Action::Update { name } => {
            return update(
                &collections,
                name.clone().map_or_else(|| collections.names(), |it| vec![it]),
                texts,
            );
        }
        Action::Remove { name } => {
            print(&t!(texts, "collection-removed", name = collections.remove(name)?))?;
        }
        Action::Trust { name } => {
            collections.trust(name)?;
            print(&t!(texts, "collection-trusted", name = name.as_str()))?;
        }
    }
    Ok(Exit::Done)
}

fn with_bar<T>(texts: &Texts, work: impl FnOnce(&dyn Fn(Step)) -> T) -> T {
    let bar = Bar::new(texts, "progress-connecting");
    work(&|step| bar.update(step.into()))
}

/// One that fails does not keep the others from being updated.
fn update(collections: &Collections, names: Vec<String>, texts: &Texts) -> Result {
    let (interrupt, mut exit) = (catch_interrupt(), Exit::Done);
    if names.is_empty() {
        note(texts, &t!(texts, "collection-none"));
    }
    for name in names {
        match with_bar(texts, |tell| collections.update(&name, tell, &interrupt)) {
            Ok(it) => print(&t!(texts, "collection-updated", count = it.size(), name = it.name))?,
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(failure) => {
                complain(&error::text(&failure, texts));
                exit = Exit::Trouble;
            }
        }
    }
    Ok(exit)
}

fn list(collections: &Collections, is_json: bool, texts: &Texts) -> Result<()> {
    let (all, faults) = collections.all();
    faults.iter().for_each(|fault| note(texts, &texts.say(fault)));
    if is_json {
        let entry = |it: &Collection| json!({ "name": it.name, "source": it.source, "problems": it.size(), "trusted": it.is_trusted });
        return print_json(&json!({ "collections": Vec::from_iter(all.iter().map(entry)) }));
    } else if all.is_empty() {
        note(
            texts,
            &format!("{}\n{}", t!(texts, "collection-none"), t!(texts, "collection-offer")),
        );
    }
    let width = all.iter().map(|it| it.name.width()).max().unwrap_or(0);
    all.iter().try_for_each(|it| {
        let (name, size) =
            (pad(&printable(&it.name), width), t!(texts, "collection-size", count = it.size()));
        print(&format!("{STRONG}{name}{STRONG:#}  {size}  {}", printable(&it.source)))
    })
}
