//! A line of the learner's file.

use banrye_engine::Findings;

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
