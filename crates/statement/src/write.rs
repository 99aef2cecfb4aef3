//! The claims that hold, as the text of a shape.

use banrye_core::Type;
use itertools::Itertools;

use crate::claim::{Amount, Claim, Property, Quantity, Rule, Standing, spelt};
use crate::layout::{Layout, Node};
use crate::term::{Relation, Term};

/// The layout, then what is stated, then what is assumed.
pub(crate) fn shape(layout: &Layout, claims: &[&Claim], keeps_blanks: bool) -> String {
    let used = Vec::from_iter(claims.iter().flat_map(|it| it.rule.fields()));
    let (stated, assumed): (Vec<&Claim>, Vec<&Claim>) =
        claims.iter().partition(|it| it.standing == Standing::Stated);
    let assumed = assumed.iter().filter(|it| !is_restated(it, claims)).map(|it| &it.rule);
    let blocks = [
        narrowed(layout, claims).text(&used, keeps_blanks),
        lines(layout, stated.iter().map(|it| &it.rule)).into_iter().map(|it| it + "\n").collect(),
        lines(layout, assumed).into_iter().map(|it| format!("assume {it}\n")).collect(),
    ];
    blocks.into_iter().filter(|it| !it.is_empty()).join("\n")
}

/// Each claim about a graph holds the earlier ones.
pub(crate) fn is_restated(claim: &Claim, all: &[&Claim]) -> bool {
    let traits = |it: &Claim| match &it.rule {
        Rule::Has(ends, Property::Graph(graph)) => Some((ends.clone(), graph.traits.len())),
        _ => None,
    };
    traits(claim).is_some_and(|own| {
        all.iter().filter_map(|it| traits(it)).any(|other| other.0 == own.0 && other.1 > own.1)
    })
}

/// A parameter of no stated type is an `int` unless a bound needs more.
fn narrowed(layout: &Layout, claims: &[&Claim]) -> Layout {
    let mut layout = layout.clone();
    for (line, node) in layout.nodes.iter_mut().enumerate() {
        let is_wide = |claim: &&Claim| match &claim.rule {
            Rule::Compare(Term::Leaf(Quantity::Value(id)), _, bound)
                if layout.fields[*id].line == line =>
            {
                bound.constant().is_some_and(|it| it.abs() > f64::from(i32::MAX))
            }
            _ => false,
        };
        if let Node::Parameter(_, scalar @ Type::Long, _) = node
            && !layout.declared.contains(&line)
            && !claims.iter().any(is_wide)
        {
            *scalar = Type::Int;
        }
    }
    layout
}

/// A lower and an upper bound of the same thing share a line, and the rules follow the layout's order.
pub(crate) fn lines<'a>(layout: &Layout, rules: impl Iterator<Item = &'a Rule>) -> Vec<String> {
    let place = |rule: &Rule| {
        rule.fields().first().and_then(|id| layout.order.iter().position(|it| it == id))
    };
    let mut rules = Vec::from_iter(rules.sorted_by_key(|it| {
        (place(it), !matches!(it, Rule::Has(_, Property::Letters(_) | Property::Decimals(_))))
    }));
    let key = |rule: &Rule| side(rule).map(|(about, is_lower)| (spelt(about, layout), is_lower));
    let limit = |rule: &Rule| match rule {
        Rule::Compare(_, _, bound) => key(rule).zip(bound.constant()),
        _ => None,
    };
    let is_idle = |rule: &Rule, all: &[&Rule]| match (rule, limit(rule)) {
        (_, Some((own, bound))) => {
            let mut rivals = all.iter().filter_map(|it| limit(it)).filter(|it| it.0 == own);
            rivals.any(|(_, other)| if own.1 { other > bound } else { other < bound })
        }
        (Rule::Compare(left, _, right), _) => spelt(left, layout) == spelt(right, layout),
        _ => false,
    };
    let all = rules.clone();
    rules.retain(|it| !is_idle(it, &all));
    let mut lines = Vec::new();
    while !rules.is_empty() {
        let rule = rules.remove(0);
        let Some((about, is_lower)) = side(rule) else {
            lines.push(rule.text(layout));
            continue;
        };
        let other = rules
            .iter()
            .position(|it| key(it) == Some((spelt(about, layout), !is_lower)))
            .map(|at| rules.remove(at));
        let (lower, upper) = if is_lower { (Some(rule), other) } else { (other, Some(rule)) };
        let left = lower.map(|it| {
            if let Rule::Compare(_, relation, bound) = it {
                format!("{} {} ", spelt(bound, layout), relation.flipped().sign())
            } else {
                String::new()
            }
        });
        lines.push(
            left.unwrap_or_default()
                + &upper.map_or_else(|| spelt(about, layout), |it| it.text(layout)),
        );
    }
    lines.into_iter().unique().collect()
}

/// What a bound is on, and whether it is a lower one.
fn side(rule: &Rule) -> Option<(&Amount, bool)> {
    match rule {
        Rule::Compare(about, Relation::AtLeast | Relation::Greater, _) => Some((about, true)),
        Rule::Compare(about, Relation::AtMost | Relation::Less, _) => Some((about, false)),
        _ => None,
    }
}
