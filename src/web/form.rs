//! What was typed into the page, as the files and the request that the library takes.

use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf};

use banrye::{Error, Request};
use banrye_core::{Message, message};
use banrye_runner::{LANGUAGES, Language, Runtime};
use tempfile::TempDir;

use crate::exit::Result;
use crate::locales::Texts;

/// It names no file and no command, so the page can reach nothing that was not pasted into it.
#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    /// A built-in problem; none for one that the next four describe.
    problem: Option<String>,
    right: String,
    samples: String,
    limits: String,
    /// The inferred shape, if the user has corrected it.
    shape: String,
    code: String,
    /// Languages' ids; empty to go by the text.
    language: String,
    right_language: String,
    /// An input to run once, in place of a check.
    pub input: Option<String>,
    /// The last counterexample.
    earlier: Option<String>,
}

/// A folder for one job's files.
pub struct Tray(TempDir);

impl Tray {
    pub fn new() -> Result<Self> {
        let made = tempfile::Builder::new().prefix("banrye-page-").tempdir();
        made.map(Self).map_err(|error| Error::io("io-write", &std::env::temp_dir(), &error))
    }

    fn put(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.0.path().join(name);
        fs::write(&path, text).map_err(|error| Error::io("io-write", &path, &error))?;
        Ok(path)
    }

    /// The user knows of no such folder, so a message should name only the box that a file came from.
    pub fn hide_in(&self, text: &str) -> String {
        text.replace(&format!("{}{MAIN_SEPARATOR}", self.0.path().display()), "")
    }
}

impl Form {
    pub fn request(&self, tray: &Tray, mut request: Request, texts: &Texts) -> Result<Request> {
        let language = language(&self.code, &self.language, message!("web-code"))?;
        let stem = if language.id == "java" { "Main" } else { "main" };
        let name = format!("{stem}.{}", language.extensions[0]);
        (request.source, request.earlier) = (tray.put(&name, &self.code)?, self.earlier.clone());
        request.runtime = if language.id == "pypy" { Runtime::PyPy } else { Runtime::Usual };
        match &self.problem {
            Some(name) if banrye_problems::find(name).is_none() => {
                return Err(message!("web-choose-problem").into());
            }
            Some(name) => request.origin.problem = Some(name.clone()),
            // An input of one's own can be run with nothing known of the problem.
            None if self.input.is_some() && self.right.trim().is_empty() => {}
            None => self.describe(&mut request, tray, texts)?,
        }
        Ok(request)
    }

    fn describe(&self, request: &mut Request, tray: &Tray, texts: &Texts) -> Result<()> {
        let put = |label: &'static str, text: &str| {
            (!text.trim().is_empty()).then(|| tray.put(&t!(texts, label), text)).transpose()
        };
        let origin = &mut request.origin;
        if !self.right.trim().is_empty() {
            let language = language(&self.right, &self.right_language, message!("web-right"))?;
            origin.against =
                vec![tray.put(&format!("right.{}", language.extensions[0]), &self.right)?];
        }
        (origin.tests, origin.limits) =
            (put("web-samples", &self.samples)?, put("web-limits", &self.limits)?);
        origin.shape = put("web-shape", &self.shape)?;
        Ok(())
    }
}

/// `field` is what the page calls the box that holds the code.
fn language(code: &str, chosen: &str, field: Message) -> Result<&'static Language> {
    if code.trim().is_empty() {
        return Err(message!("web-empty", field).into());
    }
    let named = LANGUAGES.iter().copied().find(|language| language.id == chosen);
    let language = named.or_else(|| Language::detect("", code.as_bytes()));
    language.ok_or_else(|| message!("web-which-language", field).into())
}
