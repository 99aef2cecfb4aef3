//! Rules that a learner can choose from when the statement does not allow an input. Every sample keeps
//! them, and each has words that need no knowledge of shapes.

use banrye_core::{Message, message};
use banrye_shape::{Ruling, Trial};
use itertools::Itertools;

use crate::claim::{Property, Quantity, Rule, Trait, spelt};
use crate::layout::Layout;
use crate::term::{Relation, Term};

/// A rule that the statement may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Its name in commands, which does not depend on what the values are called: `distinct-2`.
    pub id: String,
    /// Its line in a shape.
    pub rule: String,
    /// The same in words.
    pub words: Message,
}

impl Offer {
    /// Whether an input of a shape breaks it.
    pub fn is_broken_by(&self, shape: &str, input: &str) -> bool {
        Trial::new(shape, [input])
            .is_some_and(|trial| matches!(trial.judge(&self.rule), Ruling::Broken(..)))
    }

    pub(crate) fn new(rule: &Rule, layout: &Layout) -> Option<Self> {
        let names = rule
            .fields()
            .iter()
            .take(if matches!(rule, Rule::Has(..)) { usize::MAX } else { 1 })
            .map(|&id| &layout.fields[id].name)
            .join(", ");
        let words = match rule {
            Rule::Compare(Term::Leaf(Quantity::Count(_, value)), relation, Term::Whole(times)) => {
                let (value, times) = (value.as_str(), *times as usize);
                match relation {
                    Relation::Equal => message!("offer-exactly", names, value, times),
                    _ => message!("offer-present", names, value),
                }
            }
            Rule::Compare(Term::Leaf(Quantity::Cell(_, place)), Relation::Equal, value) => {
                corner(names, place, spelt(value, layout))
            }
            Rule::Letter(Quantity::Cell(_, place), Relation::Equal, letter) => {
                corner(names, place, letter.to_string())
            }
            Rule::Letter(_, _, letter) => {
                message!("offer-not-first", names, value = letter.to_string())
            }
            Rule::Compare(left, relation, right) => {
                let sign = [("<=", "≤"), (">=", "≥"), ("!=", "≠")]
                    .into_iter()
                    .find(|it| it.0 == relation.sign())
                    .map_or(relation.sign(), |it| it.1);
                message!(
                    "offer-always",
                    rule = format!("{} {sign} {}", spelt(left, layout), spelt(right, layout))
                )
            }
            Rule::Has(_, property) => match property {
                Property::Distinct => message!("offer-distinct", names),
                Property::EachDistinct => message!("offer-each-distinct", names),
                Property::Sorted(Relation::AtMost | Relation::Less) => {
                    message!("offer-ascending", names)
                }
                Property::Sorted(_) => message!("offer-descending", names),
                Property::Among(pool) => {
                    message!("offer-among", names, pool = layout.fields[*pool].name.as_str())
                }
                Property::TakenFrom(pool) => {
                    message!("offer-taken-from", names, pool = layout.fields[*pool].name.as_str())
                }
                Property::Step(2, 1) => message!("offer-odd", names),
                Property::Step(2, _) => message!("offer-even", names),
                Property::Balanced => message!("offer-balanced", names),
                Property::Trimmed => message!("offer-trimmed", names),
                Property::Symmetric => message!("offer-symmetric", names),
                Property::Diagonal(value) => {
                    message!("offer-diagonal", names, value = value.as_str())
                }
                Property::Border(value) => message!("offer-border", names, value = value.as_str()),
                Property::Path(values) => message!("offer-path", names, value = values.join(", ")),
                Property::Graph(graph) => match graph.traits.last()? {
                    Trait::Tree => message!("offer-tree"),
                    Trait::Rooted => message!("offer-rooted", names),
                    Trait::Binary => message!("offer-binary"),
                    Trait::Connected => message!("offer-connected"),
                    Trait::Acyclic => message!("offer-acyclic"),
                    Trait::NoLoops => message!("offer-no-loops"),
                    Trait::NoRepeats => message!("offer-no-repeats"),
                    Trait::Directed => return None,
                },
                _ => return None,
            },
        };
        let places = rule
            .fields()
            .into_iter()
            .map(|id| layout.values().position(|it| it.0 == id).map_or(0, |at| at + 1));
        let kind = match rule {
            Rule::Compare(Term::Leaf(Quantity::Count(_, value)), ..) => {
                value.bytes().map(|it| format!("{it:x}")).join("")
            }
            Rule::Compare(Term::Leaf(Quantity::Value(_)), relation, right) => {
                let what = match right {
                    Term::Whole(bound) => bound.to_string(),
                    Term::Leaf(Quantity::Sum(_)) => "sum".into(),
                    Term::Leaf(Quantity::Greatest(_)) => "max".into(),
                    _ => String::new(),
                };
                format!("{relation:?}{what}").to_lowercase()
            }
            Rule::Has(_, Property::Among(pool) | Property::TakenFrom(pool)) => {
                (pool + 1).to_string()
            }
            _ => String::new(),
        };
        let parts = [words.id.trim_start_matches("offer-").to_owned(), kind]
            .into_iter()
            .filter(|it| !it.is_empty() && it != "always");
        Some(Self {
            id: parts.chain(places.map(|it| it.to_string())).join("-"),
            rule: rule.text(layout),
            words,
        })
    }
}

fn corner(names: String, place: &[i8], value: String) -> Message {
    if place[0] == 0 {
        message!("offer-first-cell", names, value)
    } else {
        message!("offer-last-cell", names, value)
    }
}
