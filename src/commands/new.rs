//! `banrye new`

use std::path::PathBuf;

use banrye_core::message;
use banrye_engine::Task;
use banrye_problem::{Library, ProblemSpec, write_folder};

use crate::cli::parts::{PartArgs, Sandbox};
use crate::exit::{Exit, Result};
use crate::output::{note, print};
use banrye_report::printable::quoted;
use banrye_report::{Texts, assumptions, t};

#[derive(clap::Args)]
pub struct Args {
    dir: PathBuf,
    #[command(flatten)]
    parts: PartArgs,
    #[command(flatten)]
    sandbox: Sandbox,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    if !args.parts.are_a_problem() {
        return Err(message!("usage-missing", argument = "--page <FILE>").into());
    }
    let task = Task::new(
        ProblemSpec::default().with(args.parts.read(None)?)?,
        None,
        &args.sandbox.host(),
    )?;
    task.verify()?;
    write_folder(&args.dir, &task.spec, &t!(texts, "folder-inferred-comment"))?;
    assumptions(&task, texts).iter().for_each(|assumed| note(texts, assumed));
    let path = args.dir.display().to_string();
    // Under a built-in problem's name, a folder is reached only by its path.
    let is_hidden = Library::is_built_in(&path);
    let argument = quoted(&if is_hidden { format!("./{path}") } else { path.clone() });
    print(&(t!(texts, "folder-written", path, argument) + &texts.flag()))?;
    Ok(Exit::Done)
}
