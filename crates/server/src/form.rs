//! What was typed into the page, as the request that the engine takes.

use banrye_core::{Result, message};
use banrye_engine::Options;
use banrye_problem::{Library, Parts, ProblemSpec, Source};
use banrye_runner::{LANGUAGES, Language, Runtime};

use crate::consent::Consent;
use crate::problem::{Given, is_name};

/// It names no file and no command, so the page can reach nothing that was not pasted into it.
#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Form {
    /// A name, a whole page, or samples.
    problem: String,
    code: String,
    /// A right program, or a chatbot's reply.
    right: String,
    checker: String,
    /// Languages' ids; empty to go by the text.
    language: String,
    right_language: String,
    checker_language: String,
    limits: String,
    /// The inferred shape, if the user has corrected it.
    shape: String,
    /// A rule that the learner has just picked, because the last input is not allowed.
    rule: Option<String>,
    /// Whether the rules that were picked are dropped.
    forget: bool,
    /// An input to run once, in place of a check.
    pub input: Option<String>,
    /// The saved counterexamples.
    earlier: Vec<String>,
    /// What the user has agreed to, in place of a check.
    pub consent: Option<Consent>,
}

impl Form {
    /// The learner's program, and `options` with what the form chooses.
    pub fn program(&self, options: Options) -> Result<(Source, Options)> {
        let language = language(&self.code, &self.language, "web-box-code")?;
        let stem = if language.id == "java" { "Main" } else { "main" };
        let runtime = if language.id == "pypy" { Runtime::PyPy } else { Runtime::Usual };
        let options = Options { runtime, earlier: self.earlier.clone(), ..options };
        Ok((file(stem, language, &self.code), options))
    }

    /// None if the boxes describe no problem.
    pub fn problem(&self) -> Result<Option<ProblemSpec>> {
        let library = Library::of_user();
        let (known, mut parts) = match Given::of(&self.problem, &library)? {
            // Both judges may have its number, and only one would take this program.
            Given::Known(_) if is_name(&self.problem) => {
                let form = banrye_problem::Form::of(&self.code);
                (Some(library.find(self.problem.trim(), Some(form))?), Parts::default())
            }
            Given::Known(listing) => (Some(listing), Parts::default()),
            Given::Pasted(parts) => (None, *parts),
            Given::Lacking(error, _) => return Err(error),
            Given::Open if self.shape.trim().is_empty() => return Ok(None),
            Given::Open => (None, Parts::default()),
        };
        let filled =
            |label, text: &str| (!text.trim().is_empty()).then(|| Source::new(label, text));
        let program = |stem, label, code: &str, chosen: &str| {
            let is_filled = !code.trim().is_empty();
            is_filled
                .then(|| language(code, chosen, label).map(|it| file(stem, it, code)))
                .transpose()
        };
        parts.limits = filled("web-box-limits", &self.limits);
        parts.shape = filled("web-box-shape", &self.shape);
        parts.checker =
            program("checker", "web-box-checker", &self.checker, &self.checker_language)?;
        if is_reply(&self.right) {
            parts.reply = filled("web-box-right", &self.right);
        } else {
            parts.rights.extend(program(
                "right",
                "web-box-right",
                &self.right,
                &self.right_language,
            )?);
        }
        let known = known.map(|listing| listing.load(&|_| {})).transpose()?;
        let mut problem = known.unwrap_or_default().with(parts)?.with_kept_rules();
        if self.forget || self.rule.is_some() {
            problem.rules.retain(|_| !self.forget);
            problem.rules.extend(self.rule.clone());
            problem.keep_rules()?;
        }
        Ok(Some(problem))
    }
}

/// A reply has fenced blocks, and no program has a line that starts so.
pub fn is_reply(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with("```"))
}

/// The language that was chosen by its id, or else the one that the code seems to be in.
pub fn language_of(code: &str, chosen: &str) -> Option<&'static Language> {
    let named = LANGUAGES.iter().copied().find(|language| language.id == chosen);
    named.or_else(|| Language::detect("", code.as_bytes()))
}

/// `label` is the id of what the page calls the box that holds the code.
fn language(code: &str, chosen: &str, label: &'static str) -> Result<&'static Language> {
    let field = message!(label);
    if code.trim().is_empty() {
        return Err(message!("web-empty", field).into());
    }
    language_of(code, chosen).ok_or_else(|| message!("web-which-language", field).into())
}

fn file(stem: &str, language: &Language, code: &str) -> Source {
    Source::new(&format!("{stem}.{}", language.extensions[0]), code)
}
