//! `banrye validate`

use crate::cli::parts::Sandbox;
use crate::exit::{Exit, Result};
use crate::input::InputArgs;
use crate::locales::Texts;
use crate::lookup;
use crate::render::print;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    sandbox: Sandbox,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let name = &args.input.problem;
    let task = lookup::task(name, &args.sandbox.host_for(name), texts)?;
    let violations = task.violations(&args.input.read(&task, texts)?)?;
    if violations.is_empty() {
        print(&t!(texts, "validate-legal"))?;
        return Ok(Exit::Done);
    }
    let reasons: String =
        violations.iter().map(|reason| format!("\n  {}", texts.say(reason))).collect();
    print(&(t!(texts, "validate-illegal") + &reasons))?;
    Ok(Exit::Rejected)
}
