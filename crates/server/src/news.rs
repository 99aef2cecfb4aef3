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

/// A check's findings in both languages. They are put into words once, since that plays their replay.
pub struct Worded<'a> {
    findings: &'a Findings,
    words: Both<(Words, Texts)>,
}

impl<'a> Worded<'a> {
    pub fn new(findings: &'a Findings, speech: &Speech) -> Self {
        let words = speech.each(|texts| {
            let texts = texts.about(findings.conclusion());
            (Words::new(findings, &texts), texts)
        });
        Self { findings, words }
    }

    /// Adds what was found after the verdict.
    pub fn amend(&mut self, amend: impl Fn(&mut Words, &Texts)) {
        self.words.iter_mut().for_each(|(words, texts)| amend(words, texts));
    }

    pub fn html(&self) -> Both {
        self.words.each_ref().map(|(words, texts)| html::report(words, texts))
    }

    pub fn report(&self) -> Report {
        let (findings, [(korean, _), (english, _)]) = (self.findings, &self.words);
        let offers = korean.offers.iter().zip(&english.offers);
        Report {
            html: self.html(),
            tone: english.tone.class(),
            lines: english.lines(),
            verdict: [korean, english].map(|words| words.verdict.clone()),
            input: findings.failure().map(|failure| failure.input.text().to_owned()),
            rules: offers
                .map(|((id, ko), (_, en))| (id.clone(), [ko.clone(), en.clone()]))
                .collect(),
            has_chosen_rules: !findings.task.spec.rules.is_empty(),
            shape: findings.task.inferred_shape().map(str::to_owned),
            fix: None,
        }
    }
}
