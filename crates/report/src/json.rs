//! A check's findings as JSON for a script. Keys may be added, and none is ever removed.

use banrye_core::Input;
use banrye_engine::{Conclusion, Findings, Legality};
use banrye_judge::{Explanation, Pace, Suspect, Verdict};
use banrye_runner::{End, Run};
use serde_json::{Value, json};

use super::words::Words;

/// The report, with what was found after the verdict.
pub fn report(findings: &Findings, explanation: Option<&Explanation>, words: &Words) -> Value {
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
    let growth = match explanation.and_then(|it| it.pace) {
        Some(Pace::Slow(it)) => {
            json!({ "exponent": it.exponent, "seconds_at_limit": it.seconds_at_limit })
        }
        _ => Value::Null,
    };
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
        "diagnosis": Vec::from_iter(words.preface.iter().chain(&diagnosis.lines).chain(&words.explained.reasons)),
        "messages": words.messages.as_ref().map(|(_, output)| output),
        "notes": Vec::from_iter(words.question.iter().chain(&words.notes)),
        "source": findings.source.shown,
        "legality": if task.legality() == Legality::Checked { "checked" } else { "inferred" },
        "sandbox": findings.sandbox,
        "random_cases": report.map_or(0, |report| report.random_cases),
        "suspect": suspect(explanation, words),
        "growth": growth,
        "unreached": unreached,
        "hint": diagnosis.hint,
        "warnings": Vec::from_iter(warnings),
        "tests": Vec::from_iter(tests),
    })
}

fn suspect(explanation: Option<&Explanation>, words: &Words) -> Option<Value> {
    let lines = Vec::from_iter(words.suspects().iter().map(|line| line.number));
    let basis = match explanation.and_then(|it| it.suspect.as_ref()) {
        Some(Suspect::Repair(_)) => "repair",
        Some(Suspect::Time(..) | Suspect::Loop(_)) => "time",
        Some(Suspect::Suspicion(..)) => "suspicion",
        Some(Suspect::Loss(_)) | None => "crash",
    };
    let edit = explanation.and_then(Explanation::repair);
    let edit = edit.map(|it| json!({ "before": it.before, "after": it.after, "source": it.text }));
    let held = explanation.and_then(|it| it.held.as_ref());
    let times = held.into_iter().flat_map(|it| {
        [(1, &it.first)].into_iter().chain(it.last.as_ref().map(|(time, values)| (*time, values)))
    });
    let values = times.map(|(time, values)| json!({ "time": time, "variables": Value::from_iter(values.iter().cloned()) }));
    Some(
        json!({ "line": lines.first()?, "lines": lines, "basis": basis, "edit": edit, "values": Vec::from_iter(values) }),
    )
}
