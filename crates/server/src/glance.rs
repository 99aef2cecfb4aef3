//! What the page says of a box while it is typed into. No program of the user's runs for this.

use banrye_core::{Error, message};
use banrye_engine::{Host, unrunnable};
use banrye_shape::Shape;

use crate::form::{is_reply, language_of};
use crate::speech::{Both, Speech};

/// The text of a box with a program, and the id of the language that was chosen for it, if any.
#[derive(serde::Deserialize)]
pub struct Code {
    code: String,
    language: String,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OfCode {
    /// Its id and its name.
    language: Option<[&'static str; 2]>,
    is_reply: bool,
    /// What must be installed before it can run, and how.
    lack: Option<Both>,
}

pub fn at_code(Code { code, language }: Code) -> OfCode {
    let is_reply = is_reply(&code);
    let language = language_of(&code, &language).filter(|_| !is_reply);
    let lack = language.iter().flat_map(|it| it.tools).find_map(|tool| tool.locate().err());
    let lack = lack.map(|error| with_restart(unrunnable(error, "", &Host::default())));
    OfCode {
        language: language.map(|it| [it.id, it.name]),
        lack: lack.map(|error| Speech::new().error(&error)),
        is_reply,
    }
}

/// An installer changes the `PATH` only of programs that start after it.
pub fn with_restart(error: Error) -> Error {
    match &error {
        Error::Plain(lines) if lines.iter().any(|it| it.id == "doctor-install") => {
            error.advise(message!("web-restart"))
        }
        _ => error,
    }
}

/// Words beside one line of a shape.
#[derive(serde::Serialize)]
pub struct Gloss {
    line: usize,
    /// Where the line goes wrong, in characters from 1, if this is an error.
    column: Option<usize>,
    text: Both,
}

pub fn at_shape(text: String) -> Vec<Gloss> {
    let speech = Speech::new();
    let error = Shape::parse(&text).err().filter(|_| !text.trim().is_empty());
    let is_unread = text.len() > banrye_shape::MAX_SHAPE_BYTES;
    let meanings = banrye_shape::glosses(if is_unread { "" } else { &text }).into_iter();
    let meanings = meanings.filter(|(line, _)| error.as_ref().is_none_or(|it| it.line != *line));
    let meanings = meanings.map(|(line, meaning)| (line, None, meaning));
    let error = error.iter().map(|it| (it.line, Some(it.column), it.cause.clone()));
    let gloss = |(line, column, words)| Gloss { line, column, text: speech.say(&words) };
    meanings.chain(error).map(gloss).collect()
}
