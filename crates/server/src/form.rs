//! What was typed into the page, as the request that the engine takes.

use banrye_core::{Message, Result, message};
use banrye_engine::Options;
use banrye_problem::{Library, Parts, ProblemSpec, Source, samples};
use banrye_report::{Texts, t};
use banrye_runner::{LANGUAGES, Language, Runtime};

use crate::consent::Consent;

/// It names no file and no command, so the page can reach nothing that was not pasted into it.
#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    /// A problem that is built in or in a collection; none for one that the next four describe.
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
    /// A rule that the learner has just picked, because the last input is not allowed.
    rule: Option<String>,
    /// Whether the rules that were picked are dropped.
    forget: bool,
    /// An input to run once, in place of a check.
    pub input: Option<String>,
    /// The last counterexample.
    earlier: Option<String>,
    /// What the user has agreed to, in place of a check.
    pub consent: Option<Consent>,
}

impl Form {
    /// The learner's program, and `options` with what the form chooses.
    pub fn program(&self, options: Options) -> Result<(Source, Options)> {
        let language = language(&self.code, &self.language, message!("web-code"))?;
        let stem = if language.id == "java" { "Main" } else { "main" };
        let source = Source::new(&format!("{stem}.{}", language.extensions[0]), &self.code);
        let runtime = if language.id == "pypy" { Runtime::PyPy } else { Runtime::Usual };
        Ok((source, Options { runtime, earlier: self.earlier.clone(), ..options }))
    }

    /// Whether anything could say what is right. An input of one's own can be run without.
    pub fn has_answers(&self) -> bool {
        self.problem.is_some() || !self.right.trim().is_empty()
    }

    pub fn problem(&self, texts: &Texts) -> Result<ProblemSpec> {
        if let Some(name) = &self.problem {
            let library = Library::of_user();
            if library.named(name, None).is_empty() {
                return Err(message!("web-choose-problem").into());
            }
            return library.find(name, Some(banrye_problem::Form::of(&self.code)))?.load(&|_| {});
        }
        let filled = |label: &'static str, text: &str| {
            (!text.trim().is_empty()).then(|| Source::new(&t!(texts, label), text))
        };
        let (limits, shape) =
            (filled("web-limits", &self.limits), filled("web-shape", &self.shape));
        let mut parts = Parts { limits, shape, ..Parts::default() };
        if self.has_answers() {
            let language = language(&self.right, &self.right_language, message!("web-right"))?;
            parts.rights =
                vec![Source::new(&format!("right.{}", language.extensions[0]), &self.right)];
        }
        if let Some(pasted) = filled("web-samples", &self.samples) {
            parts.tests = samples::in_text(&pasted.shown, &pasted.text())?;
        }
        // The page has no box of its own: it is pasted where its samples or its limits would be.
        let whole = parts.limits.as_ref().and_then(|it| it.whole_page().ok());
        parts.page =
            whole.or_else(|| parts.tests.page.is_some().then(|| std::mem::take(&mut parts.tests)));
        let mut problem = ProblemSpec::default().with(parts)?.with_kept_rules();
        if self.forget || self.rule.is_some() {
            problem.rules.retain(|_| !self.forget);
            problem.rules.extend(self.rule.clone());
            problem.keep_rules()?;
        }
        Ok(problem)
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
