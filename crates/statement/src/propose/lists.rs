//! What every sample's lists and words have in common: distinct values, an order, values from another list.

use itertools::Itertools;

use super::{Inquiry, RARE};
use crate::claim::{Property, Quantity, Rule, Standing, value};
use crate::layout::{Field, FieldId, Kind};
use crate::term::Relation::{AtLeast, AtMost, Unequal};
use crate::term::{Operator, Term};
use crate::wording::{Cue, Meaning};

pub(super) fn propose(inquiry: &mut Inquiry) {
    let (layout, doubtful) = (inquiry.layout, inquiry.doubtful());
    let is_edge =
        |it: &Inquiry, id| it.verifier.properties(id).any(|it| matches!(it, Property::Graph(_)));
    let lists =
        Vec::from_iter(layout.written().filter(|it| it.1.is_list() && !is_edge(inquiry, it.0)));
    let edges =
        Vec::from_iter(layout.written().filter(|it| is_edge(inquiry, it.0)).map(|it| it.1.row));
    for &(id, field) in lists.iter().filter(|it| !edges.contains(&it.1.row)) {
        let row = Vec::from_iter(lists.iter().filter(|it| it.1.row == field.row).map(|it| it.0));
        inquiry.distinct(id, field, &row, doubtful.contains(&id));
        inquiry.sorted(id, field, row[0] == id);
        inquiry.parents(id, field);
    }
    let is_open = !inquiry.open_sentences().is_empty();
    // A few things or commands in a row, of which every case has one.
    for (id, field) in
        layout.fields.iter().enumerate().filter(|it| it.1.is_list() && !it.1.is_grid())
    {
        let is_few = field.kind == Kind::Word && field.texts().unique().count() <= 4;
        for text in field
            .texts()
            .unique()
            .filter(|_| (is_few || field.kind == Kind::Selector) && field.seen.len() > 3)
        {
            inquiry.hunch(
                Rule::Compare(
                    Term::Leaf(Quantity::Count(id, text.to_owned())),
                    AtLeast,
                    Term::Whole(1),
                ),
                &[],
                is_open,
            );
        }
    }
    for (&(pool, known), (id, field)) in lists.iter().cartesian_product(layout.written()) {
        // A lone number is seldom among values that lie far apart, unless it has to be.
        let span = known.integers().minmax().into_option().map_or(0, |(least, most)| most - least);
        if !field.is_list()
            && field.is_integer()
            && known.counts.len() == 1
            && !layout.is_count(id)
            && span > 0
        {
            let is_sparse = known.cases().all(|it| span > 2 * it.len() as i128);
            inquiry.hunch(
                Rule::Has(vec![id], Property::Among(pool)),
                &[],
                is_sparse && (is_open || field.seen.len() > 1),
            );
        }
    }
    for (&(pool, known), (id, field)) in lists.iter().cartesian_product(layout.written()) {
        let is_word = field.kind == Kind::Word
            && known.kind == Kind::Word
            && field.texts().any(|it| it.len() > 1)
            && !known.is_grid();
        let is_numbers = field.is_integer()
            && known.is_integer()
            && field.seen.len() > 2
            && !known.is_grid()
            && !layout.is_count(id)
            && doubtful.contains(&id);
        if known.line < field.line
            && (is_word && inquiry.verifier.letters(id) == inquiry.verifier.letters(pool)
                || is_numbers)
        {
            let is_once = inquiry.verifier.properties(id).any(|it| *it == Property::Distinct);
            let is_taken = is_word
                && !is_once
                && field.is_list()
                && inquiry.hunch(
                    Rule::Has(vec![id], Property::TakenFrom(pool)),
                    &[],
                    doubtful.contains(&id),
                );
            inquiry.hunch(Rule::Has(vec![id], Property::Among(pool)), &[], is_word || is_taken);
        }
    }
    for (id, field) in layout.written().filter(|it| it.1.kind == Kind::Word && !it.1.is_grid()) {
        inquiry.word(id, field, doubtful.contains(&id));
    }
}

impl Inquiry<'_> {
    fn distinct(&mut self, id: FieldId, field: &Field, row: &[FieldId], is_doubtful: bool) {
        let cued = self.cued(Cue::Distinct, &[id]);
        let is_denied = !self.cued(Cue::Repeats, &[id]).is_empty() && cued.is_empty();
        let is_hinted = self.statement.gives(Cue::Distinct) && !is_denied;
        // Values that fill their range without a repeat hardly do so by chance.
        let span = field
            .integers()
            .minmax()
            .into_option()
            .map_or(f64::MAX, |(least, most)| (most - least + 1) as f64);
        let chance: f64 = field
            .cases()
            .flat_map(|case| (0..case.len()).map(|taken| 1.0 - taken as f64 / span))
            .product();
        let is_name = field.kind == Kind::Word && !field.is_grid() && !is_denied && row[0] == id;
        let is_alone = row.len() == 1 || field.kind == Kind::Word;
        let own = if is_alone || self.naming.names.iter().any(|it| it.1 == id) && row.len() > 2 {
            &cued[..]
        } else {
            &[]
        };
        let is_place = row.len() == 2
            && row[0] == id
            && field.seen.len() > 4
            && self.naming.phrases[id].iter().any(|it| it.has(Meaning::Numbered));
        let is_ordered = is_alone && !self.cued(Cue::Ordered, &[id]).is_empty();
        let has_reason = !is_denied
            && (is_hinted && !field.is_grid() && row[0] == id
                || chance < RARE
                || is_doubtful && is_alone
                || is_place
                || is_ordered
                || is_name);
        let is_kept = self.hunch(Rule::Has(vec![id], Property::Distinct), own, has_reason)
            && (has_reason || !own.is_empty());
        if !is_kept && field.counts.len() > 1 && is_alone {
            self.hunch(
                Rule::Has(vec![id], Property::EachDistinct),
                own,
                is_hinted
                    || field.counts[1].leaves().iter().any(|&&it| self.layout.fields[it].is_list()),
            );
        }
        if row.len() > 1 && row[0] == id && !is_kept {
            let is_placed = self.statement.specifies(Meaning::Numbered) || is_doubtful;
            let mut keys = [&row[..2], row].into_iter();
            keys.any(|key| {
                self.hunch(
                    Rule::Has(key.to_vec(), Property::Distinct),
                    &cued,
                    !is_denied && (is_hinted || is_placed),
                )
            });
        }
    }

    fn sorted(&mut self, id: FieldId, field: &Field, is_first: bool) {
        let cued = if is_first { self.cued(Cue::Ordered, &[id]) } else { Vec::new() };
        let steps =
            |case: &[_]| case.iter().map(|it: &crate::layout::Seen| &it.text).dedup().count();
        let chance: f64 =
            field.cases().flat_map(|case| (1..=steps(case)).map(|it| 1.0 / it as f64)).product();
        if field.counts.len() == 1
            && (chance < 1.0 || !cued.is_empty())
            && (field.is_number() || !cued.is_empty())
        {
            [AtMost, AtLeast].into_iter().any(|order| {
                self.hunch(
                    Rule::Has(vec![id], Property::Sorted(order)),
                    &cued,
                    chance < RARE / 10.0,
                )
            });
        }
    }

    /// Each node's parent comes before it, and the root has a mark in the place of one.
    fn parents(&mut self, id: FieldId, field: &Field) {
        let ([position], Some(root)) = (&field.positions[..], field.integers().next()) else {
            return;
        };
        if !self.statement.specifies(Meaning::Parent) || !(-1..=0).contains(&root) {
            return;
        }
        let first = field.integers().filter(|&it| it != root).min().unwrap_or(root + 1);
        let earlier = value(*position).plus(first - 2);
        // This is the mark at the root, and the first node elsewhere.
        let least = value(*position)
            .plus(-1)
            .with(Operator::Multiply, Term::Whole(first - root))
            .plus(root)
            .with(Operator::Min, Term::Whole(first));
        let most = earlier.with(
            Operator::Min,
            value(*position)
                .plus(-1)
                .with(Operator::Multiply, Term::Whole(first - root))
                .plus(root),
        );
        let rules =
            [Rule::Compare(value(id), AtLeast, least), Rule::Compare(value(id), AtMost, most)];
        if rules.iter().all(|it| self.verifier.holds(it)) {
            for rule in rules {
                self.claim(rule, Standing::Implied);
            }
        }
    }

    fn word(&mut self, id: FieldId, field: &Field, is_doubtful: bool) {
        let Some(letters) = self.verifier.letters(id).cloned() else { return };
        let has = |property| Rule::Has(vec![id], property);
        if letters.contains(&' ') {
            let is_denied = self
                .statement
                .sentences
                .iter()
                .any(|it| it.has(Meaning::Space) && it.has(Meaning::May));
            self.hunch(has(Property::Trimmed), &[], !is_denied);
        }
        if letters.contains(&'(') && letters.contains(&')') {
            self.hunch(has(Property::Balanced), &self.saying(Meaning::Balanced), true);
        }
        if letters.iter().all(char::is_ascii_digit)
            && letters.contains(&'0')
            && (letters.len() > 2 || !self.statement.mentions(Meaning::Text))
            && field.tie.is_none()
        {
            let first = Quantity::Cell(id, vec![0]);
            match field.is_list() {
                true => self.claim(Rule::Letter(first, Unequal, '0'), Standing::Possible),
                false => self.hunch(Rule::Letter(first, Unequal, '0'), &[], true),
            };
        }
        if field.texts().any(|it| it.len() > 2) {
            let is_rare =
                field.seen.iter().map(|it| it.text.len().pow(2)).sum::<usize>() > 3 * letters.len();
            let cued = if is_rare && !field.is_list() {
                self.cued(Cue::Distinct, &[id])
            } else {
                Vec::new()
            };
            self.hunch(
                has(Property::EachDistinct),
                &cued,
                (is_doubtful || is_rare) && self.statement.gives(Cue::Distinct),
            );
        }
    }
}
