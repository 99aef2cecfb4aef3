//! `banrye replay`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use banrye_core::{Input, Model, Problem, message};

use crate::cli::parts::catch_interrupt;
use crate::cli::values;
use crate::exit::{Exit, Result};
use crate::input::InputArgs;
use crate::output::{note, write_out};
use crate::{files, lookup};
use banrye_report::Show;
use banrye_report::{Texts, t};
use banrye_report::{html, plain, terminal};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[arg(long, value_name = "ID")]
    mistake: Option<String>,
    #[arg(long, value_name = "N", requires = "mistake", value_parser = values::between::<usize, 0, 1_000_000>)]
    variant: Option<usize>,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let task = lookup::task_without_programs(&args.input.problem, texts)?;
    let problem = &task.problem;
    if problem.replayer.is_none() {
        return Err(message!("replay-none", problem = task.spec.names.key()).into());
    }
    let mistake = args.mistake.as_ref().map(|id| lookup::mistake(problem, id)).transpose()?;
    let input = args.input.read(&task, texts)?;
    let model = mistake.map(|mistake| model(problem, &input, mistake, args.variant)).transpose()?;
    let show = Show::new(&task, &input, model, texts)?;
    if let Some(path) = &args.html {
        files::write_page(path, &html::replay(&show, texts))?;
        note(texts, &t!(texts, "replay-written", path = path.display().to_string()));
    } else if io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    {
        terminal::play(&show, texts, &catch_interrupt())?;
    } else {
        write_out(|out| plain::write(out, &show, texts))?;
    }
    Ok(Exit::Done)
}

fn model(
    problem: &Problem,
    input: &Input,
    mistake: usize,
    variant: Option<usize>,
) -> Result<Model> {
    let variants = problem.mistakes.as_ref().map_or(1, |it| it.list()[mistake].variants);
    match variant {
        Some(variant) if variant >= variants => {
            Err(message!("replay-bad-variant", last = variants - 1).into())
        }
        Some(variant) => Ok(Model { mistake, variant }),
        None => Ok(Show::default_model(problem, input, mistake)),
    }
}
