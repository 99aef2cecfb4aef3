//! `banrye validate`

use crate::cli::parts::Sandbox;
use crate::exit::{Exit, Result};
use crate::input::InputArgs;
use crate::lookup;
use crate::output::{note, print};
use banrye_report::{Texts, t};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    sandbox: Sandbox,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let task = lookup::task(&args.input.problem, &args.sandbox, texts)?;
    let input = args.input.read(&task, texts)?;
    let violations = task.violations(&input)?;
    if violations.is_empty() {
        let rules = task.unmet_assumptions(&input).join("; ");
        if !rules.is_empty() {
            note(texts, &t!(texts, "validate-unassumed", rules));
        }
        print(&t!(texts, "validate-legal"))?;
        return Ok(Exit::Done);
    }
    let reasons: String =
        violations.iter().map(|reason| format!("\n  {}", texts.say(reason))).collect();
    print(&(t!(texts, "validate-illegal") + &reasons))?;
    Ok(Exit::Rejected)
}
