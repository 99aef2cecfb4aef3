//! Bounds for what the statement leaves without one. An illegal counterexample is worse than none, so
//! such a value stays within what the samples show.

use banrye_core::Type;
use itertools::Itertools;

use super::Inquiry;
use super::resolve::likeness;
use crate::claim::{Property, Quantity, Rule, Standing, value};
use crate::layout::{Field, FieldId, Kind, Node, Origin};
use crate::term::Relation::{self, AtLeast, AtMost};
use crate::term::{Operator, Term, compares};
use crate::verify::WIDEST;
use crate::wording::Meaning;

/// An input may have so many cases where nothing says how many.
const USUAL_CASES: i128 = 5;

/// A value that nothing bounds, and that is never above a count, numbers what that counts.
pub(super) fn numberings(inquiry: &mut Inquiry) {
    let (layout, statement) = (inquiry.layout, inquiry.statement);
    let is_numbered = [
        Meaning::Numbered,
        Meaning::Graph,
        Meaning::Tree,
        Meaning::Permutation,
        Meaning::Interval,
        Meaning::Nth,
    ]
    .iter()
    .any(|&it| statement.mentions(it));
    for (id, field) in layout.written().filter(|it| it.1.is_integer() && !layout.is_count(it.0)) {
        let Some(least) = field.integers().min() else { continue };
        let quantity = Quantity::Value(id);
        let is_bounded = inquiry.verifier.limit(&quantity, AtMost).is_some();
        let is_relative =
            inquiry.verifier.bounds(&quantity, AtMost).iter().any(|it| it.constant().is_none());
        if is_bounded && is_relative
            || least < -1
            || field.is_grid()
            || field.integers().all(|it| it == 0 || it == 1) && field.seen.len() > 4
        {
            continue;
        }
        let row = || layout.written().filter(|it| it.1.row == field.row && it.1.is_integer());
        let first = row()
            .take(2)
            .flat_map(|it| it.1.integers())
            .chain([least])
            .min()
            .unwrap_or(1)
            .clamp(0, 1);
        let counts = layout.values().filter(|(other, it)| {
            *other != id
                && it.is_integer()
                && !it.is_list()
                && !layout.counts_cases(*other)
                && (layout.result.is_some()
                    || it.line < field.line
                    || it.line == field.line && *other < id)
        });
        let counts = counts.filter(|it| {
            layout.is_count(it.0)
                || !it.1.name.is_empty()
                    && inquiry.naming.phrases[it.0].iter().any(|it| it.has(Meaning::Amount))
                || it.1.name.eq_ignore_ascii_case("n")
        });
        let counts = Vec::from_iter(
            counts.map(|it| it.0).sorted_by_key(|&it| layout.fields[it].origin != Origin::Written),
        );
        let own = &inquiry.naming.phrases[id];
        let is_said = own.iter().any(|it| {
            let mut counted = counts.iter().flat_map(|&count| &inquiry.naming.phrases[count]);
            [Meaning::Numbered, Meaning::Graph, Meaning::Parent].iter().any(|&word| it.has(word))
                || !it.has(Meaning::Amount)
                    && counted.any(|other| {
                        other.has(Meaning::Amount)
                            && likeness(&it.nouns, &other.nouns) >= 2.0
                            && row().count() > 1
                    })
        });
        let is_end = is_numbered
            && field.is_list()
            && row().count() > 1
            && row().take(2).any(|it| it.0 == id);
        let last = |count: FieldId| value(count).plus(first - 1);
        let Some(count) = counts
            .into_iter()
            .find(|&it| inquiry.verifier.holds(&Rule::Compare(value(id), AtMost, last(it))))
        else {
            continue;
        };
        // The ends of edges may have a loose bound beside their true one.
        let is_edge = is_end
            && field.seen.len() > 2
            && (statement.specifies(Meaning::Graph)
                || statement.specifies(Meaning::Reach)
                || is_said);
        if is_bounded {
            inquiry.hunch(Rule::Compare(value(id), AtMost, last(count)), &[], is_edge);
        } else if is_said
            || is_end
            || field.seen.len() > 3 && statement.specifies(Meaning::Numbered)
            || !field.is_list() && statement.mentions(Meaning::Graph)
        {
            inquiry.claim(Rule::Compare(value(id), AtMost, last(count)), Standing::Implied);
            if inquiry.verifier.limit(&quantity, AtLeast).is_none() {
                inquiry.claim(
                    Rule::Compare(value(id), AtLeast, Term::Whole(first.min(least))),
                    Standing::Implied,
                );
            }
        }
    }
}

/// Numbers that stand for kinds of things.
pub(super) fn choices(inquiry: &mut Inquiry) {
    let (layout, statement) = (inquiry.layout, inquiry.statement);
    for (id, field) in layout.written().filter(|it| it.1.is_integer() && !layout.is_count(it.0)) {
        if inquiry.verifier.limit(&Quantity::Value(id), AtMost).is_some() {
            continue;
        }
        let seen = Vec::from_iter(field.integers().sorted().dedup());
        let entries = statement
            .legend
            .iter()
            .filter_map(|it| Some((it.sentence, it.value.parse::<i128>().ok()?)));
        let near = Vec::from_iter(
            entries
                .clone()
                .filter(|it| inquiry.naming.concerns(&statement.sentences[it.0], id))
                .map(|it| it.1),
        );
        let is_explained =
            seen.len() > 1 && seen.iter().all(|value| entries.clone().any(|it| it.1 == *value));
        let is_few = seen.len() <= 4
            && field.seen.len() >= 4 * seen.len().max(2)
            && seen.iter().all(|it| it.abs() < 10);
        if is_explained && (is_few || seen.iter().all(|it| near.contains(it)))
            || is_few && field.is_grid()
        {
            inquiry.claim(
                Rule::Has(
                    vec![id],
                    Property::OneOf(
                        seen.iter().sorted_by_key(|it| it.abs()).map(i128::to_string).collect(),
                    ),
                ),
                Standing::Implied,
            );
        }
    }
}

/// With `is_validated`, something else refuses illegal inputs, so values may start as low as is usual.
pub(super) fn propose(inquiry: &mut Inquiry, is_validated: bool) {
    let layout = inquiry.layout;
    for (id, field) in layout.values() {
        let quantity = match field.kind {
            Kind::Word if field.tie.is_none() && inquiry.verifier.letters(id).is_some() => {
                Quantity::Length(id)
            }
            Kind::Word => continue,
            _ => Quantity::Value(id),
        };
        let (least, most) = seen_range(field);
        let has_most = inquiry.verifier.limit(&quantity, AtMost).is_some();
        let is_cases = layout.counts_cases(id)
            || layout.counts_lines(id)
                && layout.order[0] == id
                && inquiry.statement.specifies(Meaning::Cases);
        let mut bound = |side: Relation, limit: Term<Quantity>| {
            if inquiry.verifier.limit(&quantity, side).is_none() {
                inquiry.claim(
                    Rule::Compare(Term::Leaf(quantity.clone()), side, limit),
                    Standing::Implied,
                );
            }
        };
        let at_most = |term: Term<Quantity>, most| {
            if term.constant() > Some(most as f64) { Term::Whole(most) } else { term }
        };
        let is_even = field.kind == Kind::Word && field.seen.len() > 2 && least == most;
        bound(
            AtLeast,
            if has_most && !is_even || is_cases || is_validated {
                at_most(least, 1)
            } else {
                least
            },
        );
        bound(
            AtMost,
            if is_cases { most.with(Operator::Max, Term::Whole(USUAL_CASES)) } else { most },
        );
        // What follows from other bounds may be too much for an `int`.
        for (side, end) in [(AtLeast, i32::MIN), (AtMost, i32::MAX)] {
            let Some(Node::Parameter(_, scalar, _)) = layout.nodes.get(field.line) else { break };
            let limit = inquiry
                .verifier
                .limit(&quantity, side)
                .filter(|it| !compares(*it, side, end.into()));
            let end = if *scalar == Type::Int {
                Some(end.into())
            } else {
                limit.map(|it| (it as i128).clamp(-WIDEST, WIDEST))
            };
            if let Some(end) = end.filter(|_| limit.is_some() && field.is_integer()) {
                inquiry.claim(Rule::Compare(value(id), side, Term::Whole(end)), Standing::Implied);
            }
        }
        // The least value may be a guess, and the usual mistake is to start too low.
        if field.is_integer() && !is_cases {
            let floor =
                inquiry.verifier.limit(&quantity, AtLeast).map_or(i128::MAX, |it| it as i128);
            for least in (floor.saturating_add(1)..=3).take(2) {
                inquiry.claim(
                    Rule::Compare(value(id), AtLeast, Term::Whole(least)),
                    Standing::Possible,
                );
            }
            for rest in [0, 1].into_iter().filter(|_| field.seen.len() > 1) {
                inquiry.claim(Rule::Has(vec![id], Property::Step(2, rest)), Standing::Possible);
            }
        }
        let is_fixed = is_even && field.texts().all(|it| it.len() == 1);
        inquiry.unbounded.extend((!has_most && !is_cases && !is_fixed).then_some(id));
    }
}

fn seen_range(field: &Field) -> (Term<Quantity>, Term<Quantity>) {
    let term = |text: &str| match field.kind {
        Kind::Word => Term::Whole(text.chars().count() as i128),
        _ => text.parse().map_or_else(|_| Term::Fraction(text.parse().unwrap_or(0.0)), Term::Whole),
    };
    let order = |a: &Term<Quantity>, b: &Term<Quantity>| match (a, b) {
        (Term::Whole(a), Term::Whole(b)) => a.cmp(b),
        _ => a.constant().unwrap_or(0.0).total_cmp(&b.constant().unwrap_or(0.0)),
    };
    field
        .texts()
        .map(term)
        .minmax_by(order)
        .into_option()
        .unwrap_or((Term::Whole(1), Term::Whole(1)))
}
