//! A line of the learner's file, and the edit that mends it.

use banrye_engine::Findings;
use banrye_judge::Repair;

use crate::locales::Texts;
use crate::printable::excerpt;

pub struct Line {
    pub file: String,
    pub number: usize,
    pub code: String,
}

impl Line {
    pub(super) fn new(number: usize, findings: &Findings) -> Self {
        Self::all(&[number], findings).swap_remove(0)
    }

    pub(super) fn all(numbers: &[usize], findings: &Findings) -> Vec<Self> {
        let text = findings.source.text();
        let lines = Vec::from_iter(text.lines());
        let line = |&number: &usize| {
            let code = lines.get(number.saturating_sub(1)).unwrap_or(&"").trim();
            Self { file: excerpt(findings.source.name()), number, code: excerpt(code) }
        };
        numbers.iter().map(line).collect()
    }
}

pub struct Mended {
    pub heading: String,
    pub line: Line,
    /// The lines to take out and to put in, for a user who has asked to see them.
    pub fix: Option<[String; 2]>,
}

impl Mended {
    pub fn new(repair: &Repair, shows_fix: bool, findings: &Findings, texts: &Texts) -> Self {
        let signed = |sign: char, text: &str| {
            Vec::from_iter(excerpt(text).lines().map(|line| format!("{sign} {line}"))).join("\n")
        };
        let id = if shows_fix { "report-repair-shown" } else { "report-repair" };
        Self {
            heading: t!(texts, id, name = findings.source.name(), line = repair.line),
            line: Line::new(repair.line, findings),
            fix: shows_fix.then(|| [signed('-', &repair.before), signed('+', &repair.after)]),
        }
    }
}
