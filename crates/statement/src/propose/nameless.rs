//! Limits on what has no symbol: `각 수는 1,000 이하이다`. Such a limit goes to the value that its
//! words and its place suit best.

use itertools::Itertools;

use super::Inquiry;
use super::resolve::likeness;
use crate::claim::{Quantity, Standing};
use crate::layout::{Kind, Origin};
use crate::term::{Relation, Term};
use crate::wording::Meaning::{self, Amount, Answer, Cases, Columns, Element, Length, Rows, Size};
use crate::wording::{Remark, Says, Subject};

/// A value that suits a limit less than this is not given it.
const LEAST_SCORE: f64 = -0.9;
/// A higher limit is on no length.
const LONGEST_LIST: f64 = 2e7;

pub(super) fn propose(inquiry: &mut Inquiry) {
    let statement = inquiry.statement;
    let is_open = |it: &&Remark| {
        let is_unknown = |it: &Subject| {
            inquiry.naming.quantities(it, statement).is_empty()
                && it
                    .symbol
                    .as_ref()
                    .is_none_or(|it| inquiry.naming.named(it).is_empty() && it.name.len() > 1)
        };
        statement.sentences[it.sentence].is_binding()
            && it
                .about
                .leaf()
                .is_some_and(|it| is_unknown(it) && !it.has(Answer) && !it.has(Meaning::Sum))
    };
    let remarks = Vec::from_iter(statement.remarks.iter().filter(is_open));
    let mut groups: Vec<Vec<&Remark>> = Vec::new();
    for remark in remarks {
        let is_same = |it: &&mut Vec<&Remark>| {
            it[0].sentence == remark.sentence
                && it[0]
                    .about
                    .leaf()
                    .zip(remark.about.leaf())
                    .is_some_and(|(a, b)| a.nouns == b.nouns && a.has(Length) == b.has(Length))
        };
        match groups.iter_mut().find(is_same) {
            Some(group) => group.push(remark),
            None => groups.push(vec![remark]),
        }
    }
    // A mere kind of number, as in `자연수가 주어진다`, must not take a value from a real limit.
    groups.sort_by_key(|group| group.iter().all(|it| matches!(it.says, Says::StartsAt(_))));
    groups.into_iter().for_each(|group| inquiry.place(&group));
}

impl Inquiry<'_> {
    fn place(&mut self, group: &[&Remark]) {
        let Some(subject) =
            group.iter().filter_map(|it| it.about.leaf()).max_by_key(|it| it.measures.len())
        else {
            return;
        };
        let targets = self.layout.values().filter_map(|(id, field)| match field.kind {
            Kind::Word => (field.tie.is_none() && self.verifier.letters(id).is_some())
                .then_some(Quantity::Length(id)),
            _ => Some(Quantity::Value(id)),
        });
        let claims = |it: &Self, target: &Quantity, standing| {
            let about = Term::Leaf(target.clone());
            Vec::from_iter(group.iter().flat_map(|remark| {
                it.claims_of(remark, &about, standing)
                    .into_iter()
                    .map(|claim| (matches!(remark.says, Says::StartsAt(_)), claim))
            }))
        };
        let scored = targets.filter_map(|target| {
            let claims = claims(self, &target, Standing::Implied);
            let is_possible = !claims.is_empty()
                && claims.iter().all(|it| it.0 || self.verifier.holds(&it.1.rule));
            let is_needed = claims
                .iter()
                .filter(|it| !it.0 || claims.len() == 1)
                .any(|it| self.fills_a_gap(&it.1.rule));
            is_possible.then(|| {
                (
                    self.suitability(subject, group, &target) - if is_needed { 0.0 } else { 2.2 },
                    target,
                )
            })
        });
        let scored = Vec::from_iter(scored.sorted_by(|a, b| b.0.total_cmp(&a.0)));
        let Some((best, first)) = scored.first().filter(|it| it.0 > LEAST_SCORE) else { return };
        let field = |it: &Quantity| &self.layout.fields[it.field()];
        let is_general = subject.nouns.is_empty()
            || subject.has(Meaning::All)
            || self.layout.result.is_none() && subject.has(Meaning::Text);
        let is_alike = |(score, it): &&(f64, Quantity)| {
            let is_beside =
                field(it).line == field(first).line && field(it).origin == field(first).origin;
            let is_peer = self.layout.is_count(it.field()) == self.layout.is_count(first.field())
                && std::mem::discriminant(it) == std::mem::discriminant(first);
            let margin = if subject.has(Meaning::Text) {
                3.0
            } else if subject.has(Meaning::All) {
                1.7
            } else {
                0.3
            };
            it == first
                || is_peer
                    && best - score < margin
                    && (is_beside && (self.layout.result.is_none() || field(it).is_list())
                        || is_general && self.layout.result.is_none())
        };
        for (score, target) in Vec::from_iter(scored.iter().filter(is_alike)) {
            for (is_kind, claim) in claims(
                self,
                target,
                if *score >= 3.0 { Standing::Stated } else { Standing::Implied },
            ) {
                if !is_kind || self.fills_a_gap(&claim.rule) {
                    self.verifier.admit(claim);
                }
            }
        }
    }

    fn suitability(&self, subject: &Subject, group: &[&Remark], target: &Quantity) -> f64 {
        let remark = group[0];
        let is_huge = group.iter().any(|it| it.says.constant() > Some(LONGEST_LIST));
        let id = target.field();
        let field = &self.layout.fields[id];
        let (is_length, is_hidden) =
            (matches!(target, Quantity::Length(_)), field.origin != Origin::Written);
        let is_count = self.layout.is_count(id);
        // A length is described by what it is the length of.
        let owners = self.layout.written().filter(|it| {
            it.0 == id
                || is_hidden
                    && it.1.counts.iter().chain(&it.1.tie).any(|it| it.leaves().contains(&&id))
        });
        let phrases = Vec::from_iter(owners.flat_map(|it| &self.naming.phrases[it.0]));
        let is_amount = |it: &Subject| it.has(Amount);
        let words = phrases.iter().map(|it| {
            likeness(&subject.nouns, &it.nouns)
                - if !is_hidden && is_amount(it) != is_amount(subject) { 0.8 } else { 0.0 }
        });
        let is_inner =
            self.layout.fields.iter().any(|it| {
                it.counts.iter().chain(&it.tie).skip(1).any(|it| it.leaves().contains(&&id))
            });
        let near = self.naming.line_at(&self.statement.sentences[remark.sentence], remark.at);
        let is_bounded = self.verifier.limit(target, Relation::AtMost).is_some();
        let row =
            Vec::from_iter(self.layout.written().filter(|it| it.1.row == field.row).map(|it| it.0));
        let is_within = |(count, it): (_, &crate::layout::Field)| {
            it.is_integer()
                && !it.is_list()
                && row.iter().take(2).all(|&end| {
                    self.layout.keeps(&Term::Leaf(end), Relation::AtMost, &Term::Leaf(count))
                })
        };
        let is_end = field.is_list()
            && row.len() > 2
            && row[..2].contains(&id)
            && self.statement.mentions(Meaning::Graph)
            && self.layout.written().any(is_within);
        let scores = [
            (
                field.is_grid()
                    && field.seen.len() > 8
                    && field.integers().all(|it| it == 0 || it == 1)
                    && !is_length,
                -1.5,
            ),
            (is_huge && (is_count || is_length), -3.0),
            (
                subject.nouns.is_empty()
                    && subject.measures.iter().any(|&measure| {
                        phrases.iter().any(|it| it.nouns.is_empty() && it.has(measure))
                    }),
                2.0,
            ),
            (is_end && !subject.has(Meaning::Numbered), -1.5),
            (true, words.fold(0.0, f64::max) - 0.02 * field.line as f64),
            (
                is_length,
                if subject.has(Length) {
                    2.0
                } else if subject.has(Size) || subject.has(Amount) {
                    -0.3
                } else {
                    -2.5
                },
            ),
            (
                is_count && !is_length,
                if subject.has(Amount) {
                    1.3
                } else if subject.has(Length) || subject.has(Size) {
                    0.3
                } else {
                    -1.2
                },
            ),
            (
                !is_count && !is_length && subject.has(Amount),
                if field.is_list() { -0.4 } else { 0.5 },
            ),
            (subject.measures == [Element], if field.is_list() && !is_hidden { 1.5 } else { -3.0 }),
            (
                subject.has(Rows) != subject.has(Columns) && is_count,
                if subject.has(Columns) == is_inner { 1.0 } else { -1.0 },
            ),
            (
                self.layout.counts_cases(id),
                if subject.has(Cases) {
                    2.0
                } else if is_hidden {
                    -4.0
                } else {
                    -0.8
                },
            ),
            (subject.has(Cases) && !self.layout.counts_lines(id) && subject.has(Amount), -2.0),
            (subject.nouns.is_empty() && field.is_list() && !is_bounded, 0.4),
            (
                near.is_some(),
                if near == Some(field.line) {
                    1.5
                } else if near < Some(field.line) {
                    -1.2
                } else {
                    0.0
                },
            ),
        ];
        scores.into_iter().filter(|it| it.0).map(|it| it.1).sum()
    }
}
