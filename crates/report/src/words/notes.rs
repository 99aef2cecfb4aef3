//! Asides: what was assumed, what to change before submitting, and what limits the verdict.

use banrye_core::{Message, Site, message};
use banrye_engine::{Conclusion, Findings, Task};
use banrye_judge::Verdict;
use banrye_runner::{Language, Remark};

use crate::locales::Texts;

/// A pass on fewer random cases than this says that time was short.
const FEW_CASES: usize = 200;

pub(super) fn all(findings: &Findings, texts: &Texts) -> Vec<String> {
    // One that is the cause is in the diagnosis.
    let is_aside =
        |it: &&Remark| findings.cause.is_none() || !matches!(it, Remark::KeptTestCall { .. });
    let asides = findings.remarks.iter().filter(is_aside);
    let mut messages =
        Vec::from_iter(asides.filter_map(|it| remark(it, Some(&findings.task), findings.language)));
    messages.extend(findings.notes.iter().cloned());
    let report = findings.report();
    let few = report.filter(|report| report.cut_short && report.random_cases < FEW_CASES);
    let few = few.filter(|_| findings.conclusion() == Conclusion::Passed);
    messages.extend(few.map(|report| message!("note-cut-short", count = report.random_cases)));
    let unrepeatable = findings.failure().filter(|failure| !failure.repeatable);
    messages.extend(unrepeatable.map(|_| message!("note-unrepeatable")));
    messages.extend(lone_right_program(findings));

    // Beside an inferred input they are part of the report.
    let is_asked = matches!(findings.conclusion(), Conclusion::Differs(_));
    let has_used_shape = report.is_some_and(|report| report.tests.is_empty()) && !is_asked;
    let assumed = correctable_assumptions(&findings.task, texts).filter(|_| has_used_shape);
    assumed.into_iter().chain(messages.iter().map(|message| texts.say(message))).collect()
}

/// The program behind a wrong answer, if it is the only one and the report names the problem instead.
fn lone_right_program(findings: &Findings) -> Option<Message> {
    let (task, failure) = (&findings.task, findings.failure()?);
    let [right] = &task.spec.programs.rights[..] else { return None };
    let is_wrong = findings.conclusion() == Conclusion::Failed(Verdict::WrongAnswer);
    (is_wrong && task.spec.names.titles.is_some() && !task.is_sample(&failure.input))
        .then(|| message!("note-lone-right", name = right.name()))
}

/// The [`assumptions`], and how to correct them.
pub(super) fn correctable_assumptions(task: &Task, texts: &Texts) -> Option<String> {
    Some(format!("{}\n  {}", assumptions(task, texts)?, t!(texts, "note-correct-assumptions")))
}

/// Whether a note names something that the judge may refuse.
pub(super) fn ask_for_a_change(findings: &Findings) -> bool {
    findings.remarks.iter().any(|it| remark(it, Some(&findings.task), findings.language).is_some())
}

/// What inference took for granted, as a short list.
pub fn assumptions(task: &Task, texts: &Texts) -> Option<String> {
    let item = |assumed: &Message| format!("\n  - {}", texts.say(assumed));
    let items: String = task.assumptions.iter().map(item).collect();
    (!items.is_empty()).then(|| t!(texts, "note-assumed") + &items)
}

pub(super) fn remark(remark: &Remark, task: Option<&Task>, language: &Language) -> Option<Message> {
    let site = task.and_then(|task| task.spec.names.site);
    let is_baekjoon = site == Some(Site::Boj);
    Some(match remark {
        Remark::Package(line) => message!("note-package", line = *line),
        // SWEA wants this name, and a problem of no known judge may be one of SWEA's.
        Remark::ClassName(found, _) if found == "Solution" && site.is_none() => return None,
        Remark::ClassName(found, wanted) => {
            message!("note-class", found = found.as_str(), wanted = *wanted)
        }
        Remark::LeftoverMain(line) => message!("note-main", line = *line),
        Remark::TestCall(line) => message!("note-test-call", line = *line),
        Remark::KeptTestCall { line, .. } => {
            message!("note-kept-call", line = *line)
        }
        Remark::WrongExtension => message!("note-extension", language = language.name),
        Remark::NoEntry(entry) => message!("note-no-entry", entry = *entry),
        Remark::OutsideModule(line, module) => {
            let id = if is_baekjoon { "note-module" } else { "note-module-may-lack" };
            message!(id, line = *line, module = module.as_str())
        }
        Remark::UnstartableMain(line) => message!("note-unstartable", line = *line),
        Remark::NewerJava(line, feature) => {
            let id = if is_baekjoon { "note-newer-java" } else { "note-newer-java-may-lack" };
            message!(id, line = *line, feature = feature.as_str())
        }
        Remark::VoidMain(line) => message!("note-void-main", line = *line),
        Remark::Beside(file) => message!("note-beside", file = file.as_str()),
        Remark::OnlyCpp14 => message!("note-older-standard"),
        Remark::OlderThanJudge(tool, version) => {
            message!("note-older-tool", tool = *tool, version = version.as_str())
        }
        _ => return None,
    })
}
