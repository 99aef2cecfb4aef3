//! What the user is asked at a terminal.

use std::io::{self, IsTerminal};

use banrye_core::{Error, Result};
use banrye_problem::Collections;
use banrye_report::{Texts, t};

use crate::output::complain;

fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

fn answer() -> Result<String> {
    let mut answer = String::new();
    io::stdin()
        .read_line(&mut answer)
        .map_err(|error| Error::io("io-read", "-".as_ref(), &error))?;
    Ok(answer.trim().to_lowercase())
}

/// The id of the rule that the user picks from the report's list, if the input is not allowed.
pub fn choose_rule(ids: &[String], texts: &Texts) -> Result<Option<String>> {
    while !ids.is_empty() && is_attended() && io::stdout().is_terminal() {
        complain(&format!("\n{}", t!(texts, "offer-question", count = ids.len())));
        let answer = answer()?;
        let picked = answer.parse().ok().and_then(|number: usize| ids.get(number.checked_sub(1)?));
        if picked.is_some() || answer.is_empty() {
            return Ok(picked.cloned());
        }
    }
    Ok(None)
}

/// Whether the user lets a collection's programs run where there is no sandbox. A yes is kept, and with nobody at a terminal the answer is no.
pub fn ask(name: &str, texts: &Texts) -> Result<bool> {
    // An earlier file of the same command may have got the answer.
    let collections = Collections::of_user()?;
    if collections.all().0.iter().any(|it| it.name == name && it.is_trusted) {
        return Ok(true);
    } else if !is_attended() {
        return Ok(false);
    }
    complain(&format!(
        "{}\n{}",
        t!(texts, "collection-untrusted", name),
        t!(texts, "collection-question")
    ));
    // With a Korean keyboard switched on, the Y key types ㅛ.
    let is_yes = ["y", "yes", "ㅛ", "예", "네"].contains(&answer()?.as_str());
    if is_yes {
        collections.trust(name)?;
    }
    Ok(is_yes)
}
