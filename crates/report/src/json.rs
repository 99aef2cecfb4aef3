//! A check's findings as JSON for a script. Keys may be added, and none is ever removed.

use banrye_core::Input;
use banrye_engine::{Conclusion, Findings, Legality};
use banrye_judge::{Repair, Verdict};
use banrye_runner::{End, Run};
use serde_json::{Value, json};

use super::words::Words;

/// The report, with the edit of a `repair`.
pub fn report(findings: &Findings, repair: Option<&Repair>, words: &Words) -> Value {
    let (task, report, diagnosis) = (&findings.task, findings.report(), &words.diagnosis);
    let case = |input: &Input, expected: &str, run: &Run| {
        let actual = (run.end == End::Finished).then_some(&run.answer);
        json!({ "input": input.text(), "expected": expected, "actual": actual })
    };
    let counterexample = findings.failure().map(|it| case(&it.input, &it.expected, &it.run));
    let dispute = report.and_then(|report| report.dispute.as_ref());
    let unreached = words.unreached.as_ref();
    let unreached =
        unreached.map(|(_, lines)| Vec::from_iter(lines.iter().map(|line| line.number)));
    let mistake = diagnosis.mistake.as_ref();
    let mistake = mistake
        .map(|(id, summary)| json!({ "id": id, "summary": summary, "hint": diagnosis.hint }));
    let edit = repair.map(|repair| json!({ "before": repair.before, "after": repair.after }));
    let warnings = words.warnings.iter().map(|warning| {
        let line = warning.line.as_ref().map(|line| line.number);
        json!({ "line": line, "message": warning.message, "input": warning.input })
    });
    let tests = report.iter().flat_map(|report| report.tests.iter().zip(&findings.tests));
    let tests = tests.map(|(test, name)| json!({ "name": name, "verdict": test.verdict.map_or(Conclusion::Inconclusive.id(), Verdict::id) }));
    json!({
        "problem": task.spec.names.key(),
        "language": findings.language.id,
        "verdict": findings.conclusion().id(),
        "failure": findings.conclusion().failure().map(Verdict::id),
        "cases_run": report.map_or(0, |report| report.cases_run),
        "seed": findings.options.seed,
        "counterexample": counterexample,
        "disputed": dispute.map(|it| case(&it.input, &it.expected, &it.run)),
        "rules": Vec::from_iter(words.offers.iter().map(|(id, rule)| json!({ "id": id, "rule": rule }))),
        "mistake": mistake,
        "diagnosis": Vec::from_iter(words.preface.iter().chain(&diagnosis.lines)),
        "messages": words.messages.as_ref().map(|(_, output)| output),
        "notes": Vec::from_iter(words.question.iter().chain(&words.notes)),
        "source": findings.source.shown,
        "legality": if task.legality() == Legality::Checked { "checked" } else { "inferred" },
        "sandbox": findings.sandbox,
        "random_cases": report.map_or(0, |report| report.random_cases),
        "suspect": words.suspect().map(|line| json!({ "line": line.number, "edit": edit })),
        "unreached": unreached,
        "hint": diagnosis.hint,
        "warnings": Vec::from_iter(warnings),
        "tests": Vec::from_iter(tests),
    })
}
