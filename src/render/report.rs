//! A check's findings as text for a beginner, and as JSON for a script.

use banrye_runner::End;
use unicode_width::UnicodeWidthStr;

use super::findings::{Checked, Findings, Outcome};
use super::{BAD, GOOD, STRONG, pad};
use crate::locales::Texts;

pub fn text(findings: &Findings, texts: &Texts) -> String {
    let style = if findings.passed { GOOD } else { BAD };
    let indented = |text: &str| format!("  {}", text.replace('\n', "\n  "));
    let mut blocks = vec![format!("{style}{}{style:#} {}", findings.verdict, findings.headline)];
    if let Some(counterexample) = &findings.counterexample {
        // The input is not indented, so that it can be pasted as it is.
        blocks.push(counterexample.input.trim_end().to_owned());
        let labels = [t!(texts, "report-expected"), t!(texts, "report-actual")];
        let width = labels[0].width().max(labels[1].width()) + 2;
        let [right, yours] = labels.map(|label| pad(&label, width));
        let actual = counterexample.actual.replace('\n', &format!("\n{:width$}", ""));
        blocks.push(format!(
            "{right}{GOOD}{}{GOOD:#}\n{yours}{BAD}{actual}{BAD:#}",
            counterexample.expected
        ));
    }
    blocks.extend(
        findings
            .messages
            .iter()
            .map(|(heading, output)| format!("{STRONG}{heading}{STRONG:#}\n{}", indented(output))),
    );
    blocks.extend(findings.diagnosis.iter().map(|(heading, lines)| {
        format!("{STRONG}{heading}{STRONG:#}\n{}", indented(&lines.join("\n")))
    }));
    blocks.extend(
        findings
            .hint
            .iter()
            .map(|hint| format!("{STRONG}{}{STRONG:#} {hint}", t!(texts, "label-hint"))),
    );
    blocks.extend(
        findings
            .show
            .iter()
            .map(|show| format!("{}\n  {}", t!(texts, "report-watch"), show.command)),
    );
    blocks.join("\n\n")
}

#[derive(serde::Serialize)]
pub struct Json<'a> {
    problem: &'a str,
    language: &'a str,
    verdict: &'a str,
    cases_run: usize,
    seed: u64,
    counterexample: Option<Counterexample<'a>>,
    mistake: Option<Mistake<'a>>,
    diagnosis: &'a [String],
    messages: Option<&'a str>,
    notes: &'a [String],
}

#[derive(serde::Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: &'a str,
    actual: Option<&'a str>,
}

#[derive(serde::Serialize)]
struct Mistake<'a> {
    id: &'a str,
    summary: &'a str,
    hint: &'a str,
}

pub fn json<'a>(checked: &'a Checked, findings: &'a Findings) -> Json<'a> {
    let (verdict, cases_run) = match &checked.outcome {
        Outcome::NotBuilt(_) => ("compile_error", 0),
        Outcome::Judged(report, _) => (report.verdict.id(), report.cases_run),
    };
    let mistake = findings.show.as_ref().and_then(|show| show.mistake.as_ref());
    Json {
        problem: checked.problem.info().id,
        language: checked.language.id,
        verdict,
        cases_run,
        seed: checked.seed,
        counterexample: checked.failure().map(|failure| Counterexample {
            input: failure.input.text(),
            expected: &failure.expected,
            actual: (failure.run.end == End::Finished).then_some(&failure.run.answer),
        }),
        mistake: mistake.map(|[id, summary, hint]| Mistake { id, summary, hint }),
        diagnosis: findings.diagnosis.as_ref().map_or(&[], |(_, lines)| lines),
        messages: findings.messages.as_ref().map(|(_, output)| output.as_str()),
        notes: &findings.notes,
    }
}
