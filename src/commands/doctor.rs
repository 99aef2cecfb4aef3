//! `banrye doctor`

use banrye_runner::LANGUAGES;

use crate::Exit;
use crate::error::Result;
use crate::locales::Texts;
use crate::render::{BAD, GOOD, pad, print, printable};

pub fn run(texts: &Texts) -> Result {
    for language in LANGUAGES {
        for tool in language.tools {
            let (style, state, detail) = match tool.find() {
                Some(found) => (
                    GOOD,
                    t!(texts, "doctor-found"),
                    format!("{} ({})", found.version, found.path.display()),
                ),
                None => (
                    BAD,
                    t!(texts, "doctor-missing"),
                    t!(texts, "doctor-install", command = tool.install_command()),
                ),
            };
            let (name, tool) = (pad(language.name, 12), pad(tool.name(), 9));
            print(&format!(
                "{name}{tool}{style}{}{style:#}{}",
                pad(&state, 9),
                printable(&detail)
            ))?;
        }
    }
    print(&format!("\n{}", t!(texts, "doctor-footer")))?;
    Ok(Exit::Done)
}
