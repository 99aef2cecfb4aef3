//! `banrye doctor`

use anstyle::Style;
use banrye_engine::{Host, unrunnable};
use banrye_runner::{Error, LANGUAGES, Tool};

use crate::exit::{Exit, Result};
use crate::output::print;
use banrye_report::printable::printable;
use banrye_report::style::{BAD, GOOD, pad};
use banrye_report::{Texts, t};

/// Few need these, so a beginner should not take their absence for something to mend.
const OPTIONAL: [&str; 2] = ["pypy", "kotlin"];

pub fn run(texts: &Texts) -> Result {
    let mut listed = Vec::new();
    for language in LANGUAGES {
        for &tool in language.tools {
            if listed.contains(&tool.name()) {
                continue;
            }
            listed.push(tool.name());
            let (style, state, detail) = examine(tool, OPTIONAL.contains(&language.id), texts);
            let (name, tool) = (pad(language.name, 12), pad(tool.name(), 9));
            print(&format!(
                "{name}{tool}{style}{}{style:#}{}",
                pad(&state, 9),
                printable(detail.trim())
            ))?;
        }
    }
    print(&format!("\n{}", t!(texts, "doctor-footer")))?;
    Ok(Exit::Done)
}

fn examine(tool: &'static Tool, is_optional: bool, texts: &Texts) -> (Style, String, String) {
    let command = tool.install_command();
    let install = t!(texts, "doctor-install", command = command.as_str());
    match tool.locate() {
        Ok(found) => {
            let state = if is_optional { "doctor-optional" } else { "doctor-found" };
            (GOOD, t!(texts, state), format!("{} ({})", found.version, found.path.display()))
        }
        Err(Error::MissingTool(_)) if is_optional => {
            (Style::new(), t!(texts, "doctor-optional"), t!(texts, "doctor-absent", command))
        }
        Err(Error::MissingTool(_)) => (BAD, t!(texts, "doctor-missing"), install),
        Err(error) => {
            let cause = unrunnable(error, "", &Host::default()).cause().map(|it| texts.say(it));
            (BAD, t!(texts, "doctor-unfit"), format!("{} {install}", cause.unwrap_or_default()))
        }
    }
}
