//! A check's findings put into words, once, for the terminal, JSON and HTML.

mod cause;
mod counterexample;
mod diagnosis;
mod explained;
mod line;
mod notes;
mod ran;

use std::path::Path;

use banrye_engine::{Conclusion, Findings, Outcome};
use banrye_judge::{Dispute, Doubt, Explanation, Report, Tested, Verdict};

use super::show::Show;
use crate::locales::Texts;
use crate::printable::{excerpt, printable};
use crate::title::{short_title, title};
pub use counterexample::{Counterexample, Marked};
pub use diagnosis::Diagnosis;
pub use explained::Explained;
pub use line::Line;
pub use notes::assumptions;
pub use ran::RanWords;

/// A check's findings in words. All of it is safe to print, but for the counterexample's own text.
#[derive(Default)]
pub struct Words {
    /// How the verdict is coloured.
    pub tone: Tone,
    /// The problem.
    pub(crate) title: Option<String>,
    /// What must be read before the verdict.
    pub(crate) preface: Option<String>,
    /// The verdict, as a sentence.
    pub verdict: String,
    pub(crate) headline: String,
    /// A line for each test, if only tests were run.
    pub(crate) tests: Vec<TestLine>,
    /// The input on which it fails, or on which it is open who is right.
    pub(crate) counterexample: Option<Counterexample>,
    /// A heading, and a smaller input than a test that it fails.
    pub(crate) smaller: Option<(String, Counterexample)>,
    /// Whether the statement allows the input, and what banrye took for granted about it.
    pub(crate) question: Option<String>,
    /// The rules that would rule that input out, each with its id.
    pub offers: Vec<(String, String)>,
    /// A heading, and what the compiler or the program had to say.
    pub(crate) messages: Option<(String, String)>,
    /// What a function printed on the counterexample.
    pub(crate) printed: Option<String>,
    /// The error and the line at which it crashed.
    pub(crate) crash: Option<(String, Line)>,
    pub(crate) diagnosis: Diagnosis,
    /// It comes later than the rest.
    pub(crate) explained: Explained,
    /// A heading, and the lines that no input reached. It too comes later.
    pub(crate) unreached: Option<(String, Vec<Line>)>,
    /// The whole file, for the page.
    pub(crate) source: Vec<String>,
    /// Faults that changed no answer.
    pub(crate) warnings: Vec<Warning>,
    pub(crate) show: Option<Show>,
    /// What to change before submitting, and other asides.
    pub notes: Vec<String>,
}

/// How a result is coloured.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    /// It is right.
    Good,
    /// It is wrong.
    #[default]
    Bad,
    /// Nothing says whether it is good or bad.
    Open,
}

impl Tone {
    /// Its class in the page's style sheet.
    pub fn class(self) -> &'static str {
        match self {
            Self::Good => "right",
            Self::Bad => "wrong",
            Self::Open => "open",
        }
    }
}

pub struct TestLine {
    pub tone: Tone,
    pub name: String,
    pub verdict: String,
    /// Where a wrong answer first differs.
    pub detail: String,
}

pub struct Warning {
    pub message: String,
    pub line: Option<Line>,
    pub input: String,
}

impl Words {
    /// All that is known with the verdict.
    pub fn new(findings: &Findings, texts: &Texts) -> Self {
        let title = title(&findings.task, texts);
        let name = match short_title(&findings.task, texts) {
            Some(title) => format!("{} ({title})", findings.source.name()),
            None => findings.source.name().to_owned(),
        };
        let notes = notes::all(findings, texts);
        let offers =
            findings.offers.iter().map(|it| (it.id.clone(), texts.say(&it.words))).collect();
        let mut words = Self { title, notes, offers, ..Self::default() };
        match &findings.outcome {
            Outcome::Judged(report) => words.describe(report, &name, findings, texts),
            Outcome::NotBuilt(output) => {
                words.verdict = t!(texts, "verdict-compile");
                words.headline =
                    t!(texts, "report-compile", name, language = findings.language.name);
                words.messages = (!output.is_empty())
                    .then(|| (t!(texts, "report-compiler-says"), excerpt(output)));
            }
        }
        words.preface = diagnosis::may_be_accepted(findings, texts);
        words.diagnosis = Diagnosis::new(findings, words.show.as_ref(), texts);
        words.source = findings.source.text().lines().map(printable).collect();
        words
    }

    /// Adds the faulty line and why it fails, and the edit too if it `shows_fix`.
    pub fn add_explanation(
        &mut self,
        explanation: &Explanation,
        shows_fix: bool,
        findings: &Findings,
        texts: &Texts,
    ) {
        self.explained = Explained::new(explanation, shows_fix, findings, texts);
    }

    /// Adds the lines that no input reached, of which there may be none.
    pub fn add_unreached(&mut self, numbers: &[usize], findings: &Findings, texts: &Texts) {
        let id = if numbers.is_empty() { "report-all-reached" } else { "report-unreached" };
        let lines = Line::all(numbers, findings);
        self.unreached = Some((t!(texts, id, name = findings.source.name()), lines));
    }

    /// Whether the counterexample is too long for the screen, or for the command that replays it.
    pub fn needs_file(&self) -> bool {
        self.counterexample.as_ref().is_some_and(|it| it.is_cut)
            || self.show.as_ref().is_some_and(|show| show.needs_file)
    }

    /// Has the report name the file that now holds a long counterexample.
    pub fn read_from(&mut self, path: &Path) {
        self.show.iter_mut().for_each(|show| show.read_from(path));
    }

    /// The id of the known mistake that it names.
    pub fn mistake(&self) -> Option<&'static str> {
        self.diagnosis.mistake.as_ref().map(|&(id, _)| id)
    }

    /// The number of the line to look at.
    pub fn line(&self) -> Option<usize> {
        self.suspects().first().map(|line| line.number)
    }

    /// The numbers of all the lines to look at.
    pub fn lines(&self) -> Vec<usize> {
        self.suspects().iter().map(|line| line.number).collect()
    }

    /// The lines that the explanation points at, or else the one that an error names.
    pub(crate) fn suspects(&self) -> &[Line] {
        self.explained
            .pointed
            .as_ref()
            .map_or(self.diagnosis.suspect.as_slice(), |(_, lines)| lines)
    }

    /// Whether a line, from 1, is among them.
    pub(crate) fn is_suspect(&self, number: &usize) -> bool {
        self.suspects().iter().any(|line| line.number == *number)
    }

    fn describe(&mut self, report: &Report, name: &str, findings: &Findings, texts: &Texts) {
        let (conclusion, task) = (findings.conclusion(), &findings.task);
        let (verdict, headline) = ids(report.verdict);
        let (tone, verdict, headline) = match conclusion {
            Conclusion::Passed if report.tests.is_empty() => (Tone::Good, verdict, headline),
            Conclusion::Passed => (Tone::Good, verdict, "report-tests-passed"),
            Conclusion::Differs(_) => (Tone::Open, "verdict-differs", headline),
            Conclusion::Inconclusive if report.dispute.is_some() => {
                (Tone::Open, "verdict-inconclusive", "report-disputed")
            }
            Conclusion::Inconclusive => (Tone::Open, "verdict-inconclusive", "report-weak"),
            Conclusion::Failed(_) | Conclusion::NotBuilt => (Tone::Bad, verdict, headline),
        };
        let (cases, random) = (report.cases_run, report.random_cases);
        let seconds = findings.settings.time_limit.as_secs_f64().to_string();
        (self.tone, self.verdict) = (tone, t!(texts, verdict));
        self.headline =
            t!(texts, headline, name, cases, random, seconds, megabytes = findings.setup.memory_mb);
        let line = |(test, name): (&Tested, &String)| {
            let (tone, verdict) = match test.verdict {
                Some(Verdict::Passed) => (Tone::Good, "verdict-passed"),
                Some(verdict) => (Tone::Bad, ids(verdict).0),
                None => (Tone::Open, "verdict-inconclusive"),
            };
            let detail = counterexample::difference(task, &test.expected, &test.run, texts)
                .filter(|_| test.verdict == Some(Verdict::WrongAnswer));
            TestLine {
                tone,
                name: texts.name(name),
                verdict: t!(texts, verdict),
                detail: detail.unwrap_or_default(),
            }
        };
        // Dozens of generated inputs would each say only that they were not judged.
        let is_news = |(it, _): &(&Tested, _)| it.verdict.is_some() || !task.only_validates();
        self.tests = report.tests.iter().zip(&findings.tests).filter(is_news).map(line).collect();
        self.warnings = Vec::from_iter(report.warnings.iter().map(|warning| Warning {
            message: cause::warning(&warning.fault, texts),
            line: warning.fault.line.map(|number| Line::new(number, findings)),
            input: warning.input.text().to_owned(),
        }));
        if let Some(Dispute { input, expected, run, doubt }) = &report.dispute {
            let source = match doubt {
                Doubt::Contested(..) | Doubt::ManyAnswers => None,
                Doubt::Unlike => task.spec.programs.rights.first().map(|it| printable(it.name())),
                Doubt::OddAnswer(name)
                | Doubt::Faulty(name, _)
                | Doubt::CutShort(name)
                | Doubt::Rejected(name) => Some(printable(name)),
            };
            let mut shown = Counterexample::new((input, expected, run), task, false, texts);
            shown.labels[0] = source.unwrap_or_else(|| t!(texts, "report-one-answer"));
            self.counterexample = Some(Counterexample { difference: None, ..shown });
            self.question = (!self.offers.is_empty()).then(|| t!(texts, "report-question"));
        }
        let Some(failure) = &report.failure else { return };
        let run = (&failure.input, failure.expected.as_str(), &failure.run);
        self.counterexample = Some(Counterexample::new(run, task, failure.is_vouched, texts));
        self.smaller = failure.smaller.as_ref().map(|(input, expected, run)| {
            let shown = Counterexample::new((input, expected, run), task, false, texts);
            (t!(texts, "report-smaller"), Counterexample { difference: None, ..shown })
        });
        self.question = (!failure.is_vouched).then(|| {
            let assumed = notes::correctable_assumptions(task, texts);
            Vec::from_iter([t!(texts, "report-question")].into_iter().chain(assumed)).join("\n")
        });
        let errors = &failure.run.errors;
        self.messages =
            (!errors.is_empty()).then(|| (t!(texts, "report-program-says"), excerpt(errors)));
        // A mistake's model may end in several ways, and a replay must not contradict the run.
        let mut shows = [failure.model, None]
            .into_iter()
            .filter_map(|model| Show::new(task, &failure.input, model, texts).ok());
        self.show = shows.find(|show| show.agrees_with(failure.run.end));
        self.printed =
            (!failure.run.printed.trim().is_empty()).then(|| excerpt(&failure.run.printed));
        let fault = failure.fault.as_ref().filter(|_| report.verdict == Verdict::RuntimeError);
        if let Some((error, line)) = fault.and_then(|fault| cause::said(fault).zip(fault.line)) {
            self.headline = t!(texts, "report-crash-at", name, line);
            self.crash = Some((texts.say(&error), Line::new(line, findings)));
        }
    }
}

/// The ids of a verdict's word and of its headline.
fn ids(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Passed => ("verdict-passed", "report-passed"),
        Verdict::WrongAnswer => ("verdict-wrong", "report-wrong"),
        Verdict::TimeLimit => ("verdict-time", "report-time"),
        Verdict::MemoryLimit => ("verdict-memory", "report-memory"),
        Verdict::OutputLimit => ("verdict-output", "report-output"),
        _ => ("verdict-crash", "report-crash"),
    }
}
