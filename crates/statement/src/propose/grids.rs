//! What every sample's board has in common: one start, a wall round it, open corners, a way through.

use itertools::Itertools;

use super::Inquiry;
use crate::claim::{Property, Quantity, Rule, value};
use crate::layout::{Field, FieldId, Kind};
use crate::term::{Operator, Relation, Term};
use crate::wording::{Cue, Meaning};

/// A board with more kinds of cell than this holds amounts, and not things.
const MOST_KINDS: usize = 9;

pub(super) fn propose(inquiry: &mut Inquiry) {
    let layout = inquiry.layout;
    for (id, field) in layout.written().filter(|it| {
        it.1.is_grid()
            && it
                .1
                .counts
                .iter()
                .all(|it| it.leaves().iter().all(|&&it| !layout.fields[it].is_list()))
    }) {
        let cases = Vec::from_iter(field.cases().map(|case| {
            let texts = case.iter().map(|it| it.text.as_str());
            match field.kind {
                Kind::Word if field.tie.is_some() => {
                    Vec::from_iter(texts.flat_map(|it| it.split_inclusive(|_| true)))
                }
                _ => texts.collect(),
            }
        }));
        let Some(first) = cases.first().and_then(|it| it.first()).map(|it| (*it).to_owned()) else {
            continue;
        };
        let kinds = Vec::from_iter(cases.iter().flatten().copied().unique().take(MOST_KINDS + 1));
        let has = |property| Rule::Has(vec![id], property);
        if kinds.len() > 1 && cases.iter().any(|it| it.len() > 4) {
            inquiry.hunch(has(Property::Symmetric), &inquiry.saying(Meaning::Symmetric), true);
            let is_table = field.counts.len() == 2
                && layout.spelt(&field.counts[0]) == layout.spelt(&field.counts[1]);
            let is_network = inquiry.statement.mentions(Meaning::Graph)
                || inquiry.statement.mentions(Meaning::Linked)
                || kinds.len() > 3;
            inquiry.hunch(
                has(Property::Diagonal(first.clone())),
                &[],
                is_table && is_network
                    || cases.len() > 2 && field.counts.first() == field.tie.as_ref(),
            );
            inquiry.hunch(
                has(Property::Border(first.clone())),
                &inquiry.saying(Meaning::Border),
                true,
            );
        }
        inquiry.off_diagonal(id, field);
        for kind in &kinds {
            // Among amounts, only a value that the statement explains is a thing.
            if kinds.len() <= MOST_KINDS
                && field.kind == Kind::Word
                && !kind.starts_with(|c: char| c.is_ascii_digit())
                || inquiry.statement.legend.iter().any(|it| it.value == *kind)
                    && inquiry.statement.legend.len() > 1
                || kinds.len() <= 4
                || *kind == "-1"
            {
                inquiry.occurrences(id, kind, &cases);
            }
        }
        if kinds.len() <= MOST_KINDS && kinds.len() > 1 {
            inquiry.corners(id, field, &first, &cases);
        }
    }
}

impl Inquiry<'_> {
    fn occurrences(&mut self, id: FieldId, kind: &str, cases: &[Vec<&str>]) {
        let count = Quantity::Count(id, kind.to_owned());
        let counts = cases.iter().map(|case| case.iter().filter(|it| **it == kind).count() as i128);
        let Some((least, most)) = counts.minmax().into_option().filter(|it| it.0 > 0) else {
            return;
        };
        let compare = |relation, times| {
            Rule::Compare(Term::Leaf(count.clone()), relation, Term::Whole(times))
        };
        let is_text = self.verifier.letters(id).is_some_and(|it| it.len() > 2 * MOST_KINDS);
        let is_bounded = |side| self.verifier.limit(&count, side).is_some();
        let is_amount = self.layout.fields[id].is_integer()
            && kind != "-1"
            && !self.statement.legend.iter().any(|it| it.value == kind);
        if is_amount && cases.iter().flatten().any(|it| !matches!(*it, "0" | "1" | "2")) {
            return;
        }
        if least == most
            && least <= 2
            && !is_bounded(Relation::AtMost)
            && cases.iter().any(|it| it.len() > 3)
        {
            let cued = if least == 1 { self.cued(Cue::Single, &[id]) } else { Vec::new() };
            self.hunch(
                compare(Relation::Equal, least),
                &cued,
                !is_text && (least == 1 || cases.len() > 1),
            );
        } else if !is_bounded(Relation::AtLeast) {
            self.hunch(compare(Relation::AtLeast, 1), &[], !is_text);
        }
    }

    /// A table of costs may have a 0 on its diagonal, and nowhere else.
    fn off_diagonal(&mut self, id: FieldId, field: &Field) {
        let has_zeros =
            self.verifier.properties(id).any(|it| *it == Property::Diagonal("0".into()));
        if let [row, column] = field.positions[..]
            && has_zeros
        {
            let apart = |from, to| value(from).with(Operator::Subtract, value(to));
            let least = apart(row, column)
                .with(Operator::Max, apart(column, row))
                .with(Operator::Min, Term::Whole(1));
            self.hunch(Rule::Compare(value(id), Relation::AtLeast, least), &[], true);
        }
    }

    fn corners(&mut self, id: FieldId, field: &Field, first: &str, cases: &[Vec<&str>]) {
        let statement = self.statement;
        let is_walk = statement.mentions(Meaning::Reach)
            || statement.specifies(Meaning::Interval)
            || statement.sentences.iter().any(|it| it.is_binding() && it.has(Meaning::Promise));
        let cued = Vec::from_iter(statement.giving(Cue::Connected));
        let is_promised =
            self.open_sentences().iter().any(|&it| statement.sentences[it].has(Meaning::Promise))
                && !statement.gives(Cue::Apart);
        if field.counts.len() + usize::from(field.tie.is_some()) != 2
            || self
                .verifier
                .properties(id)
                .any(|it| matches!(it, Property::Border(_) | Property::Diagonal(_)))
        {
            return;
        }
        self.hunch(Rule::Has(vec![id], Property::Path(vec![first.to_owned()])), &cued, is_promised);
        let last = cases[0].last().copied().unwrap_or(first);
        for (corner, text) in [([0, 0], first), ([-1, -1], last)] {
            let cell = Quantity::Cell(id, corner.to_vec());
            let rule = match (text.parse(), text.parse()) {
                (Ok(number), _) if field.is_integer() => {
                    Rule::Compare(Term::Leaf(cell), Relation::Equal, Term::Whole(number))
                }
                (_, Ok(letter)) => Rule::Letter(cell, Relation::Equal, letter),
                _ => continue,
            };
            let is_single =
                cases[0].iter().filter(|it| **it == text).count() == 1 && cases.len() < 2;
            self.hunch(rule, &[], is_walk && !is_single);
        }
    }
}
