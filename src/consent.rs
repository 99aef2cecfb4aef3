//! Where there is no sandbox, a collection's programs run only once the user has agreed.

use std::io::{self, IsTerminal};

use banrye_core::{Error, Result};
use banrye_problem::Collections;
use banrye_report::{Texts, t};

use crate::output::complain;

/// Whether the user lets them run. A yes is kept, and with nobody at a terminal the answer is no.
pub fn ask(name: &str, texts: &Texts) -> Result<bool> {
    // An earlier file of the same command may have got the answer.
    let collections = Collections::of_user()?;
    if collections.all().0.iter().any(|it| it.name == name && it.is_trusted) {
        return Ok(true);
    } else if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(false);
    }
    complain(&format!(
        "{}\n{}",
        t!(texts, "collection-untrusted", name),
        t!(texts, "collection-question")
    ));
    let mut answer = String::new();
    io::stdin()
        .read_line(&mut answer)
        .map_err(|error| Error::io("io-read", "-".as_ref(), &error))?;
    // With a Korean keyboard switched on, the Y key types ㅛ.
    let is_yes = ["y", "yes", "ㅛ", "예", "네"].contains(&answer.trim().to_lowercase().as_str());
    if is_yes {
        collections.trust(name)?;
    }
    Ok(is_yes)
}
