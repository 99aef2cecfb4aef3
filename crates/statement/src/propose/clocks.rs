//! Times and dates: the range of each dial, the hours that a statement allows, and a start before an end.

use itertools::Itertools;
use lazy_regex::regex_captures;

use super::Inquiry;
use crate::claim::{Amount, Rule, Standing, value};
use crate::layout::{FieldId, Kind, Piece};
use crate::term::Relation::{AtLeast, AtMost, Less};
use crate::term::{Operator, Term};
use crate::wording::Meaning;

pub(super) fn propose(inquiry: &mut Inquiry) {
    let mut times: Vec<(usize, Amount)> = Vec::new();
    for field in &inquiry.layout.fields {
        let Kind::Form(pieces) = &field.kind else { continue };
        for (id, least, most) in (0..pieces.len()).filter_map(|at| dial(pieces, at)) {
            let rules = [(AtLeast, least), (AtMost, most)]
                .map(|(side, limit)| Rule::Compare(value(id), side, Term::Whole(limit)));
            // Minutes before seconds look like hours.
            let rules = if inquiry.verifier.holds(&rules[1]) {
                rules
            } else {
                [rules[0].clone(), Rule::Compare(value(id), AtMost, Term::Whole(59))]
            };
            for rule in rules {
                inquiry.claim(rule, Standing::Implied);
            }
        }
        for (before, joint, after) in pieces.iter().tuple_windows() {
            if let (Piece::Field(hour, 2), Piece::Text(joint), Piece::Field(minute, 2)) =
                (before, joint, after)
                && joint == ":"
                && times.iter().all(|it| !it.1.leaves().iter().any(|it| it.field() == *hour))
            {
                times.push((
                    field.row,
                    value(*hour)
                        .with(Operator::Multiply, Term::Whole(60))
                        .with(Operator::Add, value(*minute)),
                ));
            }
        }
    }
    for ((row, start), (other, end)) in times.iter().tuple_windows() {
        if row == other {
            inquiry.hunch(Rule::Compare(start.clone(), Less, end.clone()), &[], true);
        }
    }
    for number in inquiry.saying(Meaning::From) {
        let quoted = inquiry.statement.legend.iter().filter(|it| it.sentence == number);
        let minutes = quoted.filter_map(|it| {
            let (_, hour, minute) = regex_captures!(r"^(\d\d):(\d\d)$", &it.value)?;
            Some(hour.parse::<i128>().ok()? * 60 + minute.parse::<i128>().ok()?)
        });
        for ((side, limit), (_, time)) in Vec::from_iter([AtLeast, AtMost].into_iter().zip(minutes))
            .into_iter()
            .cartesian_product(&times)
        {
            inquiry.hunch(Rule::Compare(time.clone(), side, Term::Whole(limit)), &[number], true);
        }
    }
}

/// An hour, a minute, a month or a day, by its place in a form, with its range.
fn dial(pieces: &[Piece], at: usize) -> Option<(FieldId, i128, i128)> {
    let Piece::Field(id, 2) = pieces[at] else { return None };
    let joint = |at: Option<usize>| match at.and_then(|at| pieces.get(at)) {
        Some(Piece::Text(text)) => text.as_str(),
        _ => "",
    };
    match (joint(at.checked_sub(1)), joint(Some(at + 1))) {
        (":", _) => Some((id, 0, 59)),
        (_, ":") => Some((id, 0, 23)),
        ("." | "-" | "/", "." | "-" | "/") => Some((id, 1, 12)),
        ("." | "-" | "/", _) => Some((id, 1, 28)),
        _ => None,
    }
}
