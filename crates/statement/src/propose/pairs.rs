//! How two values stand to each other in every sample: `a < b` in a row, `K <= N`.

use itertools::Itertools;

use super::Inquiry;
use crate::claim::{Property, Quantity, Rule, Standing, value};
use crate::layout::{FieldId, Kind, Origin};
use crate::term::Relation::{self, AtLeast, AtMost, Equal, Greater, Less, Unequal};
use crate::term::Term;
use crate::wording::{Cue, Meaning};

pub(super) fn propose(inquiry: &mut Inquiry) {
    let (layout, doubtful) = (inquiry.layout, inquiry.doubtful());
    let numbers = Vec::from_iter(
        layout.values().filter(|it| it.1.is_integer() && !layout.counts_cases(it.0)).take(24),
    );
    for (&(first, earlier), &(second, later)) in numbers.iter().tuple_combinations() {
        let is_beside = earlier.row == later.row
            && earlier.counts == later.counts
            && later.origin == Origin::Written;
        let is_edge = [first, second]
            .iter()
            .all(|&id| inquiry.verifier.properties(id).any(|it| matches!(it, Property::Graph(_))));
        let is_related = inquiry.verifier.rules().any(|it| {
            matches!(it, Rule::Compare(..))
                && it.fields().contains(&first)
                && it.fields().contains(&second)
        });
        let is_choice = [first, second]
            .iter()
            .any(|&id| inquiry.verifier.properties(id).any(|it| matches!(it, Property::OneOf(_))));
        if is_related || is_choice || earlier.is_list() && later.is_list() && !is_beside {
            continue;
        }
        let is_doubtful = doubtful.contains(&first) || doubtful.contains(&second);
        let range = |id: FieldId| {
            [AtLeast, AtMost].map(|side| inquiry.verifier.limit(&Quantity::Value(id), side))
        };
        let ([low, high], [other_low, other_high]) = (range(first), range(second));
        if high < other_low || other_high < low {
            continue;
        }
        let is_peer = is_beside && (high == other_high || is_doubtful);
        let is_rare = is_peer && later.seen.len() >= 6 && !is_edge;
        let is_span = is_peer
            && inquiry.statement.mentions(Meaning::Interval)
            && !is_edge
            && later.seen.len() > 1;
        let is_pair = is_beside && layout.written().filter(|it| it.1.row == later.row).count() <= 3;
        let cued = if is_peer && (is_pair || !later.is_list()) {
            inquiry.cued(Cue::Distinct, &[first, second])
        } else {
            Vec::new()
        };
        let compare = |relation: Relation| Rule::Compare(value(first), relation, value(second));
        // Which of two equal numbers is the count cannot be known, and does not matter while they stay equal.
        let is_twin = (layout.is_count(first) || layout.is_count(second))
            && !earlier.is_list()
            && !later.is_list();
        if inquiry.verifier.holds(&compare(Equal)) {
            inquiry.hunch(
                compare(Equal),
                &[],
                is_twin && inquiry.has_rival
                    || is_doubtful && later.seen.len() > 1
                    || later.seen.len() > 3,
            );
            continue;
        }
        // Only what has no bound of its own may be held below something else that it has nothing to do with.
        let is_named = doubtful.contains(&first)
            && doubtful.contains(&second)
            && (is_beside
                || !inquiry.unbounded.contains(&first) && !inquiry.unbounded.contains(&second));
        let is_free = |id: FieldId, other: FieldId| {
            inquiry.unbounded.contains(&id)
                && !layout.fields[other].is_list()
                && (layout.fields[id].origin == Origin::Written
                    || layout.fields[other].origin == Origin::Written)
        };
        let has_reason = |below: FieldId, above: FieldId| {
            (is_named || is_free(below, above) || is_beside && is_doubtful) && !is_edge
                || is_rare
                || is_span
        };
        let (up, down) = (has_reason(first, second), has_reason(second, first));
        let orders = [(Less, up), (Greater, down), (AtMost, up), (AtLeast, down)];
        let order = orders
            .into_iter()
            .find(|&(it, has_reason)| inquiry.hunch(compare(it), &[], has_reason));
        let is_strict = matches!(order, Some((Less | Greater, true)));
        if is_peer && !is_edge && (!is_strict || !cued.is_empty()) {
            inquiry.hunch(
                compare(Unequal),
                &cued,
                is_doubtful && (is_pair || later.seen.len() > 2),
            );
        }
    }
    capacities(inquiry);
    let words = layout.written().filter(|it| it.1.kind == Kind::Word && it.1.is_list());
    for ((first, earlier), (second, later)) in words.tuple_windows() {
        let is_drawn =
            |id| inquiry.verifier.properties(id).any(|it| matches!(it, Property::Among(_)));
        if earlier.row == later.row && is_drawn(first) && is_drawn(second) {
            inquiry.hunch(Rule::Compare(value(first), Unequal, value(second)), &[], true);
        }
    }
    // A case's own number, as in SWEA's inputs.
    for repeat in layout.repeats().into_iter().filter(|it| it.body.len() > 1 || it.is_cases) {
        let position = &layout.fields[repeat.position];
        let first = layout.written().find(|it| it.1.line == position.line && it.1.is_integer());
        if let Some((id, _)) = first.filter(|it| position.seen.len() > 2 && !layout.is_count(it.0))
        {
            inquiry
                .claim(Rule::Compare(value(id), Equal, value(repeat.position)), Standing::Implied);
        }
    }
}

/// A promise that was not understood often says that a lone amount can be reached, or is enough.
fn capacities(inquiry: &mut Inquiry) {
    let (layout, open) = (inquiry.layout, inquiry.open_sentences());
    let amounts = layout.written().filter(|it| it.1.is_integer() && !layout.is_count(it.0));
    let (lists, lone): (Vec<_>, Vec<_>) = amounts.take(8).partition(|it| it.1.is_list());
    let lists =
        lists.iter().filter(|it| it.1.counts.len() == 1 && it.1.integers().all(|it| it >= 0));
    for (&(list, _), &(id, _)) in lists.cartesian_product(&lone) {
        let is_index = |id| {
            inquiry
                .verifier
                .bounds(&Quantity::Value(id), AtMost)
                .iter()
                .any(|it| it.constant().is_none())
        };
        if is_index(list) || is_index(id) {
            continue;
        }
        let (sum, greatest) =
            (Term::Leaf(Quantity::Sum(list)), Term::Leaf(Quantity::Greatest(list)));
        let is_said = |meaning| open.iter().any(|&it| inquiry.statement.sentences[it].has(meaning));
        let is_promised =
            is_said(Meaning::Promise) || is_said(Meaning::May) || is_said(Meaning::Sum);
        let rules = [
            (AtMost, sum.clone(), is_promised),
            (AtLeast, sum, is_promised),
            (AtLeast, greatest, is_said(Meaning::Greatest)),
        ];
        for (relation, total, has_reason) in rules {
            let standing = if has_reason { Standing::Implied } else { Standing::Possible };
            inquiry.claim(Rule::Compare(value(id), relation, total), standing);
        }
    }
}
