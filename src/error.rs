//! Why a command could not do its job, and how that is shown.

use std::io;
use std::path::Path;

use banrye_problems::{Message, ParseError, message};
use unicode_width::UnicodeWidthStr;

use crate::Exit;
use crate::locales::Texts;
use crate::render::{BAD, complain, printable};

pub type Result<T = Exit> = std::result::Result<T, Error>;

pub enum Error {
    /// The cause, then lines of advice.
    Plain(Vec<Message>),
    /// The input's name, and what is wrong in it.
    Input(String, Box<ParseError>),
    /// There is nothing to say: help was printed, or the user pressed Ctrl-C.
    Quiet(Exit),
}

impl From<Message> for Error {
    fn from(cause: Message) -> Self {
        Self::Plain(vec![cause])
    }
}

impl Error {
    /// `action` is the id of a message that takes the path.
    pub fn io(action: &'static str, path: &Path, error: &io::Error) -> Self {
        let reason = match error.kind() {
            io::ErrorKind::NotFound => message!("io-not-found"),
            io::ErrorKind::PermissionDenied => message!("io-denied"),
            io::ErrorKind::IsADirectory => message!("io-is-folder"),
            io::ErrorKind::NotADirectory => message!("io-not-folder"),
            _ => message!("io-other", reason = error.to_string()),
        };
        Self::Plain(vec![message!(action, path = path.display().to_string()), reason])
    }

    pub fn print(&self, texts: &Texts) {
        let lines = match self {
            Self::Quiet(_) => return,
            Self::Plain(messages) => messages.iter().map(|message| texts.say(message)).collect(),
            Self::Input(name, error) => {
                let [before, after] =
                    [&error.before, &error.after].map(|part| printable(&part.replace('\t', " ")));
                let gutter = " ".repeat(error.line.to_string().len());
                vec![
                    texts.say(&error.cause),
                    t!(
                        texts,
                        "error-place",
                        name = name.as_str(),
                        line = error.line,
                        column = error.column
                    ),
                    format!("{} | {before}{after}", error.line),
                    format!("{gutter} | {}{BAD}^{BAD:#}", " ".repeat(before.width())),
                ]
            }
        };
        complain(&format!("{BAD}{}{BAD:#} {}", t!(texts, "label-error"), lines.join("\n  ")));
    }
}
