//! What to tell a learner about a failure: a named mistake, a cause that a run shows, or else what
//! the runs have in common. Each comes with a next step that fits it.

use banrye_core::{Model, message};
use banrye_engine::{Findings, Legality, Strength, Task};
use banrye_judge::{Condition, Failure, Report, Verdict};
use banrye_runner::{End, Remark};

use super::cause::Cause;
use super::line::Line;
use super::notes;
use crate::locales::Texts;
use crate::show::Show;

const DECISIONS_LISTED: usize = 3;
/// So near the least size, no judge's tests are gentler, and a program that does not finish is stuck.
const TINY_SIZES: usize = 6;

#[derive(Default)]
pub struct Diagnosis {
    pub heading: String,
    pub lines: Vec<String>,
    pub hint: String,
    /// The known mistake's id and summary.
    pub mistake: Option<(&'static str, String)>,
    /// The line that an error or a sanitiser names.
    pub suspect: Option<Line>,
}

impl Diagnosis {
    pub(super) fn new(findings: &Findings, show: Option<&Show>, texts: &Texts) -> Self {
        let (Some(report), Some(failure)) = (findings.report(), findings.failure()) else {
            return Self::without_failure(findings, texts);
        };
        let proven = Cause::of(failure, findings).map(|cause| Self {
            heading: t!(texts, "report-cause"),
            lines: cause.lines.iter().map(|line| texts.say(line)).collect(),
            hint: texts.say(&cause.hint),
            mistake: None,
            suspect: cause.line.map(|number| Line::new(number, findings)),
        });
        let mut diagnosis = match (failure.model, proven) {
            (Some(model), proven) => {
                let (id, [summary, why, hint]) = mistake(model, findings, texts);
                let parting = show.and_then(|show| show.parting.clone());
                Self {
                    heading: t!(texts, "report-mistake", id),
                    lines: [summary.clone(), why].into_iter().chain(parting).collect(),
                    hint,
                    mistake: Some((id, summary)),
                    suspect: proven.and_then(|proven| proven.suspect),
                }
            }
            (None, Some(proven)) => proven,
            (None, None) => Self::unexplained(report, failure, findings, show, texts),
        };
        if report.tests.is_empty() {
            let (count, largest) = (report.right_cases, report.largest_right);
            let is_news = was_stopped(failure) && may_be_accepted(findings, texts).is_none();
            diagnosis
                .lines
                .extend(is_news.then(|| t!(texts, "report-other-answers", count, largest)));
            let count =
                failure.failed_fixed.iter().filter(|it| findings.task.is_sample(it)).count();
            let is_sample = findings.task.is_sample(&failure.input);
            diagnosis.lines.extend(is_sample.then(|| t!(texts, "report-is-sample")));
            let count = count.saturating_sub(is_sample.into());
            diagnosis.lines.extend((count > 0).then(|| t!(texts, "report-fails-samples", count)));
        }
        if !failure.is_vouched {
            diagnosis.hint = format!("{} {}", t!(texts, "report-differs-hint"), diagnosis.hint);
        }
        diagnosis
    }

    /// What was tried, or why that was too little.
    fn without_failure(findings: &Findings, texts: &Texts) -> Self {
        let Strength { tried, weaknesses, .. } = &findings.strength;
        let causes = weaknesses.iter().map(|weakness| &weakness.cause);
        let lines = causes.chain(tried).map(|line| texts.say(line)).collect();
        let remedies =
            Vec::from_iter(weaknesses.iter().map(|weakness| texts.say(&weakness.remedy)));
        let (heading, hint) = match remedies.is_empty() {
            true => ("report-tried", t!(texts, next_step(findings))),
            false => ("report-why-open", remedies.join(" ")),
        };
        Self { heading: t!(texts, heading), lines, hint, ..Self::default() }
    }

    fn unexplained(
        report: &Report,
        failure: &Failure,
        findings: &Findings,
        show: Option<&Show>,
        texts: &Texts,
    ) -> Self {
        let has_mistakes = findings.task.problem.mistakes.is_some();
        let heading =
            if has_mistakes { t!(texts, "report-no-mistake") } else { t!(texts, "report-seen") };
        if !failure.one_of.is_empty() {
            let line = |&model| {
                let (id, [summary, ..]) = mistake(model, findings, texts);
                format!("- {id}: {summary}")
            };
            let problem = findings.task.spec.names.key();
            let (heading, hint) = (t!(texts, "report-one-of"), t!(texts, "mistakes-more", problem));
            return Self {
                heading,
                lines: failure.one_of.iter().map(line).collect(),
                hint,
                ..Self::default()
            };
        }
        if let Some(model) = failure.resembles {
            let (id, [summary, _, hint]) = mistake(model, findings, texts);
            let lines =
                vec![t!(texts, "report-resembles", id, summary), t!(texts, "report-second-bug")];
            return Self {
                heading: t!(texts, "report-no-one-mistake"),
                lines,
                hint,
                ..Self::default()
            };
        }
        let mut lines =
            Vec::from_iter(shared(failure, findings, texts).filter(|_| report.tests.is_empty()));
        let show = show.filter(|_| report.verdict == Verdict::WrongAnswer);
        lines.extend(show.iter().flat_map(|show| decisions(show, texts)));
        if matches!(report.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            lines.extend(slow_habits(findings, texts));
        }
        let hint = match report.verdict {
            Verdict::WrongAnswer if show.is_some() => "report-general-hint",
            Verdict::WrongAnswer => "report-by-hand-hint",
            Verdict::OutputLimit => "report-output-hint",
            Verdict::RuntimeError => "report-crash-hint",
            _ if failure.seems_stuck => "report-stuck-hint",
            Verdict::MemoryLimit => "report-memory-hint",
            _ => "report-slow-hint",
        };
        Self { heading, lines, hint: t!(texts, hint), ..Self::default() }
    }
}

/// What a program that is right and only slow must hear first, where the judge's tests are gentle.
pub(super) fn may_be_accepted(findings: &Findings, texts: &Texts) -> Option<String> {
    let (report, failure, task) = (findings.report()?, findings.failure()?, &findings.task);
    let least = *task.problem.space.sizes().legal.start();
    let is_only_slow = report.verdict == Verdict::TimeLimit
        && report.right_cases > 0
        && report.tests.is_empty()
        && failure.input.size() > least + TINY_SIZES;
    let (count, largest) = (report.right_cases, report.largest_right);
    (is_only_slow && task.spec.limits.judge_accepts_slow && findings.options.time_limit.is_none())
        .then(|| {
            [t!(texts, "report-other-answers", count, largest), t!(texts, "report-judge-gentle")]
                .join(" ")
        })
}

/// The id of what to do where there is no counterexample.
fn next_step(findings: &Findings) -> &'static str {
    let entry = findings
        .remarks
        .iter()
        .find_map(|it| if let Remark::NoEntry(entry) = it { Some(*entry) } else { None });
    match (findings.report(), entry) {
        (None, Some("solution")) => "report-no-solution-hint",
        (None, Some(_)) => "report-no-main-hint",
        (None, None) => "report-compile-hint",
        (Some(report), _) if !report.warnings.is_empty() => "report-warning-hint",
        (Some(_), _) if findings.task.takes_no_input() => "report-no-input-hint",
        (Some(report), _) if !report.tests.is_empty() => "report-tests-hint",
        (Some(_), _) if findings.task.legality() == Legality::Inferred => "report-inferred-hint",
        (Some(_), _) if !findings.strength.is_thorough => "report-small-hint",
        (Some(_), _) if notes::ask_for_a_change(findings) => "report-notes-hint",
        (Some(_), _) => "report-passed-hint",
    }
}

fn mistake(model: Model, findings: &Findings, texts: &Texts) -> (&'static str, [String; 3]) {
    let Task { problem, spec, .. } = &findings.task;
    let id = problem.mistakes.as_ref().map_or("", |it| it.list()[model.mistake].id);
    (id, texts.mistake(spec.names.key(), id))
}

/// They change no answer, so no run can tell them apart.
fn slow_habits(findings: &Findings, texts: &Texts) -> Vec<String> {
    let Task { problem, spec, .. } = &findings.task;
    let habits = Vec::from_iter(problem.mistakes.iter().flat_map(|it| it.slow_habits()));
    let heading = (!habits.is_empty()).then(|| t!(texts, "report-likely"));
    let line = |id| format!("- {}", texts.mistake(spec.names.key(), id)[0]);
    heading.into_iter().chain(habits.into_iter().map(line)).collect()
}

fn was_stopped(failure: &Failure) -> bool {
    !matches!(failure.run.end, End::Finished | End::Crashed(_))
}

fn shared(failure: &Failure, findings: &Findings, texts: &Texts) -> Option<String> {
    let Some(&Condition { failing, passing, .. }) = failure.shared.last() else {
        return (failure.fails_nearly_all && !was_stopped(failure))
            .then(|| t!(texts, "report-nearly-all"));
    };
    let bound = |condition: &Condition| {
        let id = if condition.at_least { "report-at-least" } else { "report-at-most" };
        let fact = findings.task.problem.measures.fact_name(condition.position);
        message!(id, fact, value = condition.bound)
    };
    let conditions = failure
        .shared
        .iter()
        .map(bound)
        .reduce(|first, second| message!("report-both", first, second))?;
    let id = if passing == 0 { "report-shared-exactly" } else { "report-shared" };
    Some(t!(texts, id, conditions, failing, passing))
}

/// The right run's first turns, for the learner to hold against their own.
fn decisions(show: &Show, texts: &Texts) -> Vec<String> {
    let all: Vec<_> = show.replay.runs[0]
        .steps
        .iter()
        .filter(|step| step.decision.is_some() && !step.is_aside)
        .collect();
    let listed =
        all.iter().take(DECISIONS_LISTED).map(|step| format!("- {}", texts.say(&step.caption)));
    let more = (all.len() > DECISIONS_LISTED).then(|| "- ...".to_owned());
    [t!(texts, "report-right-run")].into_iter().chain(listed).chain(more).collect()
}
