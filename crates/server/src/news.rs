//! What a job tells the page. `page/jobs.mjs` reads it.

use banrye_engine::Findings;
use banrye_report::{RanWords, Texts, Words, html};

use crate::consent::Consent;
use crate::speech::{Both, Speech};

#[derive(serde::Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum News {
    Progress {
        text: Both,
        count: Option<[usize; 2]>,
    },
    Note {
        text: Both,
    },
    /// The smallest failure so far, until there is a report.
    Early {
        text: Both,
    },
    /// The saved counterexample at this index was run.
    Retried {
        index: usize,
        passed: bool,
    },
    /// It comes with the verdict, and again with the lines to look at.
    Report(Box<Report>),
    Ran {
        words: Box<Both<RanWords>>,
    },
    /// `offer` is a button's words, and what pressing it agrees to.
    Error {
        text: Both,
        offer: Option<(Both, Consent)>,
    },
    Done,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    html: Both,
    verdict: Both,
    /// The verdict's class in the style sheet.
    tone: &'static str,
    /// The lines to mark, from 1.
    lines: Vec<usize>,
    /// The counterexample.
    input: Option<String>,
    /// The ids and the words of the rules that would rule it out.
    rules: Vec<(String, Both)>,
    has_chosen_rules: bool,
    /// What was inferred.
    shape: Option<String>,
    pub fix: Option<Fix>,
}

#[derive(serde::Serialize)]
pub struct Fix {
    /// The report with the edit in it.
    pub html: Both,
    /// The whole program with the edit.
    pub code: String,
}

impl Report {
    /// `amend` adds what was found after the verdict.
    pub fn new(findings: &Findings, speech: &Speech, amend: impl Fn(&mut Words, &Texts)) -> Self {
        let [(korean_html, korean), (english_html, english)] = speech.each(|texts| {
            let texts = &texts.about(findings.conclusion());
            let mut words = Words::new(findings, texts);
            amend(&mut words, texts);
            (html::report(&words, texts), words)
        });
        let rule = |offer: &banrye_engine::Offer| (offer.id.clone(), speech.say(&offer.words));
        Self {
            html: [korean_html, english_html],
            tone: english.tone.class(),
            lines: english.lines(),
            verdict: [korean.verdict, english.verdict],
            input: findings.failure().map(|failure| failure.input.text().to_owned()),
            rules: findings.offers.iter().map(rule).collect(),
            has_chosen_rules: !findings.task.spec.rules.is_empty(),
            shape: findings.task.inferred_shape().map(str::to_owned),
            fix: None,
        }
    }

    /// Itself as the fix of another.
    pub fn into_fix(self, code: String) -> Fix {
        Fix { html: self.html, code }
    }
}
