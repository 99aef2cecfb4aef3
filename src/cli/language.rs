//! Which language to speak.

use std::ffi::OsString;

use banrye_report::{Lang, Texts};

/// That of `--lang`, or else the system's. It looks ahead of the parser, whose own help and errors
/// need the language.
pub fn language(arguments: &[OsString]) -> Texts {
    let words = arguments.iter().map(|word| word.to_string_lossy());
    let words = Vec::from_iter(words.take_while(|word| word != "--"));
    let given = words.iter().enumerate().rev().find_map(|(index, word)| {
        match word.strip_prefix("--lang")? {
            "" => words.get(index + 1).map(AsRef::as_ref),
            value => value.strip_prefix('='),
        }
    });
    match given {
        Some(code) => Texts::named(Lang::of(code)),
        None => Texts::new(Lang::of(&sys_locale::get_locale().unwrap_or_default())),
    }
}
