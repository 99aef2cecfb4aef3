//! What a check that found no failure is worth: what it tried, and why that may have been too little.

use std::collections::HashMap;

use banrye_core::{Input, Message, Sizes, message};
use banrye_judge::{Doubt, Gaps, Report};

use crate::task::Test;
use crate::{Legality, Task, blame};

/// A check needs this many different inputs, or this share of all that there are, or of those asked for.
const ENOUGH_INPUTS: usize = 100;
const SHARE_OF_ALL: usize = 8;
const SHARE_OF_ASKED: usize = 4;
/// A validator is there to refuse inputs, and is a weakness only if it refuses this many for each that it takes.
const MOST_REFUSED: usize = 9;
/// Answers are alike if fewer than one in this many differs from the commonest, and fewer than that
/// many in all.
const RARE: usize = 20;
const ENOUGH_OTHERS: usize = 30;

/// The evidence behind a check that found no failure.
#[derive(Clone, Debug, Default)]
pub struct Strength {
    /// How many inputs were tried, and how large they were.
    pub tried: Vec<Message>,
    /// Why it is no pass; empty if it is one.
    pub weaknesses: Vec<Weakness>,
    /// Whether the inputs were vouched for, and reached the largest sizes.
    pub is_thorough: bool,
}

/// One reason why a bug could have gone unseen.
#[derive(Clone, Debug)]
pub struct Weakness {
    /// What was lacking.
    pub cause: Message,
    /// What would settle it.
    pub remedy: Message,
}

impl Strength {
    /// `cases` is the number of random cases, if the user chose it.
    pub(crate) fn of(
        task: &Task,
        report: &Report,
        gaps: &Gaps,
        tests: &[Test],
        cases: Option<usize>,
    ) -> Self {
        let mut found = Vec::from_iter(report.dispute.as_ref().map(|it| doubted(&it.doubt, task)));
        let unanswered = tests.iter().filter(|test| !test.is_answered).count();
        if task.is_blind() && cases != Some(0) {
            found.push((
                message!("weak-no-right", count = report.passes.len()),
                message!("weak-blind-hint"),
            ));
        } else if unanswered > 0 && task.only_validates() {
            let cause = message!("weak-no-right", count = unanswered);
            found.push((cause, message!("report-tests-hint")));
        } else if unanswered > 0 {
            found.push((
                message!("weak-unanswered", count = unanswered),
                message!("weak-unanswered-hint"),
            ));
        }
        let is_search = (task.has_answers() || task.spec.is_searched_blind && task.unfit.is_some())
            && cases != Some(0)
            && !task.takes_no_input();
        if is_search && !report.tests.is_empty() {
            found.extend(task.unfit.iter().map(|reason| {
                (message!("weak-no-shape", reason = reason.clone()), message!("check-give-a-shape"))
            }));
        } else if is_search {
            found.extend(unbounded(task));
            found.extend(dropped(report, gaps));
            // Disputed and dropped inputs are missing from these counts, and have been told.
            if found.is_empty() {
                found.extend(few(task, report, cases).or_else(|| alike(task, report)));
            }
        }
        let weaknesses = found.into_iter().map(|(cause, remedy)| Weakness { cause, remedy });
        let largest = report.passes.iter().map(|(input, _)| input);
        let largest = largest.max_by_key(|input| input.bulk());
        let largest = largest.filter(|_| report.tests.is_empty() && report.dispute.is_none());
        let (sizes, is_largest) = largest.map(|input| sizes(task, input)).unzip();
        let is_largest = is_largest == Some(true) && report.random_cases > 0;
        Self {
            tried: Vec::from_iter(
                sizes.map(|sizes| message!("tried-inputs", count = report.passes.len(), sizes)),
            ),
            weaknesses: weaknesses.collect(),
            is_thorough: is_largest && task.legality() == Legality::Checked,
        }
    }
}

/// The sizes of an input, and whether they are about the largest that the problem allows.
fn sizes(task: &Task, input: &Input) -> (Message, bool) {
    let Sizes { legal, is_capped, .. } = task.problem.space.sizes();
    let (most, is_known) = (*legal.end(), task.unbounded.is_empty() && !is_capped);
    let is_near = input.size() >= most - most / 10;
    let each = task.problem.measures.dimensions(input).into_iter();
    let sizes = Vec::from_iter(each.map(|(name, size)| format!("{name} = {size}"))).join(", ");
    let said = match (sizes.is_empty(), is_known) {
        // A text that the problem cannot read has no size but its length.
        (true, _) if !is_known || !legal.contains(&input.size()) => {
            return (message!("tried-bytes", bytes = input.text().len()), false);
        }
        (true, _) => message!("tried-size", size = input.size(), most),
        (false, true) if !is_near => message!("tried-below", sizes, most),
        (false, _) => message!("tried-sizes", sizes),
    };
    (said, is_near && is_known)
}

/// What a doubt comes to, and what would settle it.
pub(crate) fn doubted(doubt: &Doubt, task: &Task) -> (Message, Message) {
    let cause = match doubt {
        Doubt::ManyAnswers => return (message!("doubt-many"), message!("doubt-many-hint")),
        Doubt::Contested(other, answer) => {
            let answer = String::from_iter(answer.chars().take(60));
            let cause = message!("doubt-contested", other = other.as_str(), answer);
            return (cause, message!("doubt-contested-hint"));
        }
        Doubt::Unlike => return (message!("doubt-unlike"), message!("doubt-unlike-hint")),
        Doubt::OddAnswer(name) => message!("doubt-odd", name = name.as_str()),
        Doubt::CutShort(name) => message!("doubt-cut", name = name.as_str()),
        Doubt::Rejected(name) => message!("doubt-rejected", name = name.as_str()),
        Doubt::Faulty(name, fault) => blame::fault(name, fault),
    };
    let is_inferred = task.legality() == Legality::Inferred;
    (cause, if is_inferred { message!("doubt-inferred-hint") } else { message!("doubt-hint") })
}

/// A generator chooses its own values, whatever the limits leave open.
fn unbounded(task: &Task) -> Option<(Message, Message)> {
    let names = task.unbounded.join(", ");
    (!names.is_empty() && task.spec.programs.generators.is_empty())
        .then(|| (message!("weak-unbounded", names), message!("weak-unbounded-hint")))
}

fn dropped(report: &Report, gaps: &Gaps) -> Option<(Message, Message)> {
    let kept = report.passes.len();
    let (count, blame) = match gaps {
        Gaps { unanswered, first_failure: Some(blame), .. } if *unanswered > kept => {
            (unanswered, blame)
        }
        Gaps { refused, first_refusal: Some(blame), .. } if *refused > kept * MOST_REFUSED => {
            (refused, blame)
        }
        _ => return None,
    };
    let cause = message!("weak-dropped", count = *count, kept, reason = blame::deed(blame));
    Some((cause, message!("weak-dropped-hint")))
}

fn few(task: &Task, report: &Report, cases: Option<usize>) -> Option<(Message, Message)> {
    let all = task.problem.space.sizes().variety;
    // A generator that ignores its seed makes a shape that has room for nothing else.
    let of_all =
        (all / SHARE_OF_ALL).max(if task.spec.programs.generators.is_empty() { 0 } else { 2 });
    let wanted = ENOUGH_INPUTS.min(of_all).min(cases.unwrap_or(usize::MAX) / SHARE_OF_ASKED);
    let count = report.passes.len();
    let remedy =
        if report.cut_short { message!("weak-slow-hint") } else { message!("weak-few-hint") };
    (count < wanted).then(|| (message!("weak-few", count), remedy))
}

fn alike(task: &Task, report: &Report) -> Option<(Message, Message)> {
    // Where a sample answers its queries in several ways, `NO NO` and `NO NO NO` are one answer.
    let samples = task.spec.samples.iter().filter_map(|sample| sample.answer.as_ref());
    let has_queries = samples.into_iter().any(|stated| repeated_part(&stated.text).is_none());
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for (_, answer) in &report.passes {
        *counts
            .entry(repeated_part(answer).filter(|_| has_queries).unwrap_or(answer))
            .or_default() += 1;
    }
    let (answer, count) = counts.into_iter().max_by_key(|&(answer, count)| (count, answer))?;
    let (total, all) = (report.passes.len(), task.problem.space.sizes().variety);
    let others = total - count;
    let is_weak = total >= RARE && others * RARE <= total && others < ENOUGH_OTHERS && total < all;
    let answer = String::from_iter(answer.chars().take(40));
    is_weak.then(|| (message!("weak-alike", count, total, answer), message!("weak-alike-hint")))
}

/// The one line or element that an answer has throughout, if it has only one.
fn repeated_part(answer: &str) -> Option<&str> {
    let mut parts = answer.trim().trim_matches(['[', ']']).split(['\n', ',']).map(str::trim);
    parts.next().filter(|&first| parts.all(|other| other == first))
}
