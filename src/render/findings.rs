//! A check's result put into words, once, for the terminal, JSON and HTML.

use std::time::Duration;

use banrye_judge::{Condition, Failure, Report, Verdict};
use banrye_problems::{Problem, message};
use banrye_runner::{Crash, End, Language, Remark};

use super::printable;
use super::show::Show;
use crate::locales::Texts;

/// Lines kept from each end of a program's or a compiler's output, and characters of each line.
const LINES_KEPT: usize = 10;
const LINE_LENGTH: usize = 200;
const DECISIONS_LISTED: usize = 6;

/// What `check` did and found.
pub struct Checked {
    pub problem: &'static dyn Problem,
    /// The file's name.
    pub name: String,
    pub language: &'static Language,
    pub remarks: Vec<Remark>,
    pub outcome: Outcome,
    pub seed: u64,
    pub memory_mb: u64,
}

pub enum Outcome {
    /// With the compiler's output.
    NotBuilt(String),
    /// With the time limit.
    Judged(Box<Report>, Duration),
}

impl Checked {
    pub fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            Outcome::Judged(report, _) => report.failure.as_ref(),
            Outcome::NotBuilt(_) => None,
        }
    }
}

/// All of it is safe to print.
#[derive(Default)]
pub struct Findings {
    pub passed: bool,
    pub verdict: String,
    pub headline: String,
    pub counterexample: Option<Counterexample>,
    /// A heading, and what the compiler or the program had to say.
    pub messages: Option<(String, String)>,
    /// What is known about the cause: a heading and sentences.
    pub diagnosis: Option<(String, Vec<String>)>,
    pub hint: Option<String>,
    pub show: Option<Show>,
    /// What to change before submitting, and other asides.
    pub notes: Vec<String>,
}

pub struct Counterexample {
    pub input: String,
    pub expected: String,
    pub actual: String,
}

impl Findings {
    pub fn new(checked: &Checked, texts: &Texts) -> Self {
        let notes =
            checked.remarks.iter().filter_map(|remark| note(remark, checked, texts)).collect();
        let (mut findings, name) = (Self { notes, ..Self::default() }, checked.name.as_str());
        let (report, time_limit) = match &checked.outcome {
            Outcome::Judged(report, time_limit) => (report, time_limit),
            Outcome::NotBuilt(output) => {
                findings.verdict = t!(texts, "verdict-compile");
                findings.headline =
                    t!(texts, "report-compile", name, language = checked.language.name);
                findings.messages = (!output.is_empty())
                    .then(|| (t!(texts, "report-compiler-says"), excerpt(output)));
                return findings;
            }
        };
        let (verdict, headline) = match report.verdict {
            Verdict::Passed => ("verdict-passed", "report-passed"),
            Verdict::WrongAnswer => ("verdict-wrong", "report-wrong"),
            Verdict::TimeLimit => ("verdict-time", "report-time"),
            Verdict::MemoryLimit => ("verdict-memory", "report-memory"),
            Verdict::OutputLimit => ("verdict-output", "report-output"),
            _ => ("verdict-crash", "report-crash"),
        };
        let (cases, seconds) = (report.cases_run, time_limit.as_secs_f64().to_string());
        findings.verdict = t!(texts, verdict);
        findings.headline =
            t!(texts, headline, name, cases, seconds, megabytes = checked.memory_mb);
        findings.notes.extend(report.cut_short.then(|| t!(texts, "note-cut-short")));
        match &report.failure {
            Some(failure) => findings.explain(failure, checked, texts),
            None => findings.passed = true,
        }
        findings
    }

    fn explain(&mut self, failure: &Failure, checked: &Checked, texts: &Texts) {
        let (input, expected) = (failure.input.text(), failure.expected.clone());
        self.counterexample =
            Some(Counterexample { input, expected, actual: actual(failure, texts) });
        let errors = &failure.run.errors;
        self.messages =
            (!errors.is_empty()).then(|| (t!(texts, "report-program-says"), excerpt(errors)));
        self.notes.extend((!failure.repeatable).then(|| t!(texts, "note-unrepeatable")));
        self.show = Show::new(checked.problem, &failure.input, failure.model, texts).ok();

        let local_file = checked.remarks.iter().find_map(|remark| match remark {
            Remark::LocalFile(line, code) if failure.ignores_input => Some((*line, code.as_str())),
            _ => None,
        });
        self.diagnosis = Some(if let Some((line, code)) = local_file {
            let cause = t!(texts, "report-local-file", name = checked.name.as_str(), line, code);
            self.hint = Some(t!(texts, "report-local-file-hint"));
            (t!(texts, "report-cause"), vec![cause])
        } else if let Some(model) = failure.model {
            let id = checked.problem.mistakes()[model.mistake].id;
            let [summary, why, hint] = texts.mistake(checked.problem.info().id, id);
            let parting = self.show.as_ref().and_then(|show| show.parting.clone());
            self.hint = Some(hint);
            (t!(texts, "report-mistake", id), [summary, why].into_iter().chain(parting).collect())
        } else {
            let mut lines = shared(failure, texts);
            lines.extend(self.show.iter().flat_map(|show| decisions(show, texts)));
            self.hint = Some(t!(texts, "report-general-hint"));
            (t!(texts, "report-no-mistake"), lines)
        });
    }
}

fn actual(failure: &Failure, texts: &Texts) -> String {
    texts.say(&match failure.run.end {
        End::Finished if failure.run.answer.is_empty() => message!("report-nothing"),
        End::Finished => return excerpt(&failure.run.answer),
        End::Crashed(Crash::ExitCode(code)) => {
            message!("report-exit-code", code = code.to_string())
        }
        End::Crashed(Crash::BadAccess) => message!("report-bad-access"),
        End::Crashed(Crash::Arithmetic) => message!("report-arithmetic"),
        End::Crashed(Crash::Signal(signal)) => {
            message!("report-signal", signal = signal.to_string())
        }
        _ => message!("report-stopped"),
    })
}

fn shared(failure: &Failure, texts: &Texts) -> Vec<String> {
    let Some(&Condition { failing, passing, .. }) = failure.shared.last() else {
        return vec![if failure.ignores_input {
            t!(texts, "report-nearly-all")
        } else {
            t!(texts, "report-nothing-shared")
        }];
    };
    let bound = |condition: &Condition| {
        let id = if condition.at_least { "report-at-least" } else { "report-at-most" };
        t!(texts, id, fact = t!(texts, condition.fact.id), value = condition.fact.value)
    };
    let conditions = failure
        .shared
        .iter()
        .map(bound)
        .reduce(|first, second| t!(texts, "report-both", first, second));
    let id = if passing == 0 { "report-shared-exactly" } else { "report-shared" };
    vec![t!(texts, id, conditions = conditions.unwrap_or_default(), failing, passing)]
}

/// The right run's first turns, for the learner to hold against their own.
fn decisions(show: &Show, texts: &Texts) -> Vec<String> {
    let all: Vec<_> =
        show.replay.runs[0].steps.iter().filter(|step| step.decision.is_some()).collect();
    let listed =
        all.iter().take(DECISIONS_LISTED).map(|step| format!("- {}", texts.say(&step.caption)));
    let more = (all.len() > DECISIONS_LISTED).then(|| "- ...".to_owned());
    [t!(texts, "report-right-run")].into_iter().chain(listed).chain(more).collect()
}

fn note(remark: &Remark, checked: &Checked, texts: &Texts) -> Option<String> {
    Some(texts.say(&match remark {
        Remark::Package(line) => message!("note-package", line = *line),
        Remark::ClassName(found, wanted) => {
            message!("note-class", found = found.as_str(), wanted = *wanted)
        }
        Remark::LeftoverMain(line) => message!("note-main", line = *line),
        Remark::TestCall(line) => message!("note-test-call", line = *line),
        Remark::WrongExtension => message!("note-extension", language = checked.language.name),
        Remark::NoEntry(entry) => message!(
            "note-no-entry",
            entry = *entry,
            title = texts.title(checked.problem.info().id)
        ),
        _ => return None,
    }))
}

/// Both ends of a long output, made printable.
fn excerpt(output: &str) -> String {
    let shorten = |line: &str| match line.char_indices().nth(LINE_LENGTH) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    let mut lines: Vec<_> = output.lines().map(shorten).collect();
    if lines.len() > 2 * LINES_KEPT + 1 {
        lines.splice(LINES_KEPT..lines.len() - LINES_KEPT, ["...".to_owned()]);
    }
    lines.join("\n")
}
