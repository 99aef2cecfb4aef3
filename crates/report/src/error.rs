//! An error as text.

use banrye_core::Error;
use unicode_width::UnicodeWidthStr;

use crate::locales::Texts;
use crate::printable::{excerpt, printable};
use crate::style::{BAD, indented};

/// Its cause, its place and its advice.
pub fn text(error: &Error, texts: &Texts) -> String {
    let say = |messages: &[_]| Vec::from_iter(messages.iter().map(|message| texts.say(message)));
    let lines = match error {
        Error::Plain(messages) => say(messages),
        Error::Quoting(messages, quotes) => {
            let quote = |(heading, text): &(_, String)| {
                format!("{}\n{}", texts.say(heading), indented(&excerpt(text)))
            };
            [say(messages), quotes.iter().map(quote).collect()].concat()
        }
        Error::Input(name, error) => {
            let [before, after] =
                [&error.before, &error.after].map(|part| printable(&part.replace('\t', " ")));
            let (line, gutter) = (error.line, " ".repeat(error.line.to_string().len()));
            vec![
                texts.say(&error.cause),
                t!(texts, "error-place", name = name.as_str(), line, column = error.column),
                format!("{line} | {before}{after}"),
                format!("{gutter} | {}{BAD}^{BAD:#}", " ".repeat(before.width())),
            ]
        }
        Error::Interrupted => vec![error.to_string()],
    };
    format!("{BAD}{}{BAD:#} {}", t!(texts, "label-error"), indented(&lines.join("\n")).trim_start())
}
