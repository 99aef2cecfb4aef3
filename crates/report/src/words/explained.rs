//! What is found after the verdict: the line to look at, why it fails there, and what it held.

use banrye_core::{Message, message};
use banrye_engine::Findings;
use banrye_judge::{Explanation, Ground, Growth, Pace, Suspect};
use banrye_repair::{Held, Loss, LossKind, Patch};

use super::Line;
use crate::locales::Texts;
use crate::printable::excerpt;

/// Past this power the time doubles with each step or so, and an estimate is only a lower bound.
const STEEPEST_POWER: f64 = 4.5;
const LONGEST_VALUE: usize = 30;
/// Units of time, each with its seconds. One is used once there are two of it.
const UNITS: [(&str, f64); 5] = [
    ("why-years", 31_557_600.0),
    ("why-days", 86_400.0),
    ("why-hours", 3600.0),
    ("why-minutes", 60.0),
    ("why-seconds", 1.0),
];

#[derive(Default)]
pub struct Explained {
    /// What the runs show of the cause.
    pub reasons: Vec<String>,
    /// A heading, and the lines that it speaks of.
    pub pointed: Option<(String, Vec<Line>)>,
    /// The lines to take out and to put in, for a user who has asked to see them.
    pub fix: Option<[String; 2]>,
    /// What the variables held there.
    pub values: Vec<String>,
}

impl Explained {
    pub fn new(
        explanation: &Explanation,
        shows_fix: bool,
        findings: &Findings,
        texts: &Texts,
    ) -> Self {
        let Explanation { suspect, loss, pace, held } = explanation;
        let reasons = loss.iter().map(lost).chain(pace.iter().map(paced));
        let pointed = suspect.as_ref().map(|suspect| {
            let heading = heading(suspect, shows_fix).with("name", findings.source.name());
            (
                texts.say(&heading.with("line", suspect.lines()[0])),
                Line::all(suspect.lines(), findings),
            )
        });
        let signed = |sign: char, text: &str| {
            Vec::from_iter(excerpt(text).lines().map(|line| format!("{sign} {line}"))).join("\n")
        };
        let patch = explanation.repair().filter(|_| shows_fix);
        Self {
            reasons: reasons.map(|reason| texts.say(&reason)).collect(),
            pointed,
            fix: patch.map(|patch| [signed('-', &patch.before), signed('+', &patch.after)]),
            values: held.iter().flat_map(values).map(|line| texts.say(&line)).collect(),
        }
    }
}

fn heading(suspect: &Suspect, shows_fix: bool) -> Message {
    match *suspect {
        Suspect::Repair(Patch { ref lines, ref before, .. }) => {
            let all = Vec::from_iter(lines.iter().map(usize::to_string)).join(", ");
            let id = match (lines.len(), before.is_empty(), shows_fix) {
                (2.., _, false) => "report-repair-several",
                (2.., _, true) => "report-repair-several-shown",
                (_, true, false) => "report-repair-missing",
                (_, true, true) => "report-repair-missing-shown",
                (.., false) => "report-repair",
                (.., true) => "report-repair-shown",
            };
            message!(id, lines = all)
        }
        Suspect::Loss(_) => message!("report-line"),
        Suspect::Time(_, percent) => message!("why-hot-line", percent),
        Suspect::Loop(_) => message!("why-hot-loop"),
        Suspect::Suspicion(_, Ground::Decides { mended, failing }) => {
            message!("why-decides", mended, failing)
        }
        Suspect::Suspicion(_, Ground::Branch { failing, passing }) => {
            message!("why-branch", failing, passing)
        }
    }
}

fn lost(Loss { line, kind, operation, exact, kept }: &Loss) -> Message {
    let id = match kind {
        LossKind::Int => "why-int",
        LossKind::Long => "why-long",
        LossKind::Float => "why-float",
        LossKind::Fraction => "why-fraction",
    };
    message!(
        id,
        line = *line,
        operation = operation.as_str(),
        exact = exact.as_str(),
        kept = kept.as_str()
    )
}

fn paced(pace: &Pace) -> Message {
    let &Pace::Slow(Growth { exponent, largest, seconds_at_limit: seconds }) = pace else {
        return message!("why-endless");
    };
    let (unit, length) = UNITS.into_iter().find(|unit| seconds >= 2.0 * unit.1).unwrap_or(UNITS[4]);
    let time = message!(unit, count = (seconds / length).round().clamp(1.0, 1e6) as u64);
    match exponent > STEEPEST_POWER || seconds > 1e6 * UNITS[0].1 {
        true => message!("why-explodes", largest, time),
        false => message!("why-slow", power = format!("{exponent:.1}"), largest, time),
    }
}

fn values(Held { first, last }: &Held) -> Vec<Message> {
    let mut lines = vec![message!(
        if last.is_some() { "why-held-first" } else { "why-held" },
        values = listed(first)
    )];
    lines.extend(
        // A stack that has run out leaves no room to look at the variables.
        last.iter()
            .filter(|(_, last)| !last.is_empty())
            .map(|(count, last)| message!("why-held-last", count = *count, values = listed(last))),
    );
    lines
}

/// A long value, such as a board, is cut. Beside two short ones it is left out.
fn listed(values: &[(String, String)]) -> String {
    let end = |value: &str| value.char_indices().nth(LONGEST_VALUE).map(|(end, _)| end);
    let has_enough = values.iter().filter(|(_, value)| end(value).is_none()).count() >= 2;
    let each = values.iter().filter_map(|(name, value)| match end(value) {
        None => Some(format!("{name} = {value}")),
        Some(end) => (!has_enough).then(|| format!("{name} = {}...", &value[..end])),
    });
    Vec::from_iter(each).join(", ")
}
