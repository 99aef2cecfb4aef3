//! `banrye new`

use std::path::PathBuf;

use banrye::Task;
use banrye_core::message;

use crate::cli::parts::{Parts, Sandbox};
use crate::exit::{Exit, Result};
use crate::locales::Texts;
use crate::printable::quoted;
use crate::render::{note, print, tell, words};

#[derive(clap::Args)]
pub struct Args {
    dir: PathBuf,
    #[command(flatten)]
    parts: Parts,
    #[command(flatten)]
    sandbox: Sandbox,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    if args.parts.against.is_empty() {
        return Err(message!("usage-missing", argument = "--against <RIGHT>").into());
    }
    let task = Task::open(&args.parts.origin(None), &args.sandbox.host(), &|it| tell(texts, it))?;
    task.write_folder(&args.dir, &t!(texts, "folder-inferred-comment"))?;
    words::assumptions(&task, texts).iter().for_each(|assumed| note(texts, assumed));
    let path = args.dir.display().to_string();
    // Under a built-in problem's name, a folder is reached only by its path.
    let is_hidden = banrye_problems::find(&path).is_some();
    let argument = quoted(&if is_hidden { format!("./{path}") } else { path.clone() });
    print(&(t!(texts, "folder-written", path, argument) + &texts.flag()))?;
    Ok(Exit::Done)
}
