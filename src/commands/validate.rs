//! `banrye validate`

use crate::Exit;
use crate::error::Result;
use crate::input::InputArgs;
use crate::locales::Texts;
use crate::render::print;

pub fn run(args: &InputArgs, texts: &Texts) -> Result {
    let violations = args.read(texts)?.0.violations();
    if violations.is_empty() {
        print(&t!(texts, "validate-legal"))?;
        return Ok(Exit::Done);
    }
    let reasons: String =
        violations.iter().map(|reason| format!("\n  {}", texts.say(reason))).collect();
    print(&(t!(texts, "validate-illegal") + &reasons))?;
    Ok(Exit::Rejected)
}
