//! What a proposer says of the input: a rule, how far it is to be trusted, and where it came from.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::layout::{FieldId, Layout, escaped};
use crate::term::{Relation, Term};

/// A number that an input has.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Quantity {
    Value(FieldId),
    Length(FieldId),
    Sum(FieldId),
    Greatest(FieldId),
    /// How often a value is in a list or a word.
    Count(FieldId, String),
    /// One value, by its indices from 0, or from the end.
    Cell(FieldId, Vec<i8>),
}

pub(crate) type Amount = Term<Quantity>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rule {
    Compare(Amount, Relation, Amount),
    /// A cell of a word or a grid is, or is not, a letter.
    Letter(Quantity, Relation, char),
    Has(Vec<FieldId>, Property),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Property {
    Letters(BTreeSet<char>),
    Decimals(u32),
    OneOf(Vec<String>),
    /// The modulus and the remainder.
    Step(i128, i128),
    Distinct,
    /// Within each row or word.
    EachDistinct,
    Sorted(Relation),
    Among(FieldId),
    TakenFrom(FieldId),
    Balanced,
    Trimmed,
    Symmetric,
    Diagonal(String),
    Border(String),
    Path(Vec<String>),
    Graph(Graph),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    pub first: Amount,
    pub last: Amount,
    pub traits: Vec<Trait>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trait {
    Tree,
    /// Edges go from parent to child, below the first node.
    Rooted,
    Binary,
    Directed,
    Connected,
    Acyclic,
    NoLoops,
    NoRepeats,
}

/// How far a claim is to be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// The statement says so, and an input that breaks it is illegal.
    Stated,
    /// The statement seems to say so, or says nothing and some bound is needed. Every input that is
    /// made keeps it, but none that is given is refused for it.
    Implied,
    /// The samples keep it, and there is reason to think that all inputs do. A wider search drops it.
    Assumed,
    /// The samples keep it, perhaps by chance. It is only offered to the learner.
    Possible,
}

#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub rule: Rule,
    pub standing: Standing,
    /// The sentences that it accounts for, each at one lexeme or as a whole. Without any, it comes
    /// from the samples.
    pub sources: Vec<(usize, Option<usize>)>,
}

impl Quantity {
    pub fn field(&self) -> FieldId {
        match self {
            Self::Value(id)
            | Self::Length(id)
            | Self::Sum(id)
            | Self::Greatest(id)
            | Self::Count(id, _)
            | Self::Cell(id, _) => *id,
        }
    }

    fn spelt(&self, layout: &Layout) -> Term<String> {
        let name = &layout.fields[self.field()].name;
        Term::Leaf(match self {
            Self::Value(id) => return layout.spelt(&Term::Leaf(*id)),
            Self::Length(_) => format!("length({name})"),
            Self::Sum(_) => format!("sum({name})"),
            Self::Greatest(_) => format!("max({name})"),
            Self::Count(id, value) => format!("count({name}, {})", constant(layout, *id, value)),
            Self::Cell(_, indices) => format!("{name}[{}]", indices.iter().join("][")),
        })
    }
}

pub(crate) fn value(id: FieldId) -> Amount {
    Term::Leaf(Quantity::Value(id))
}

pub(crate) fn spelt(amount: &Amount, layout: &Layout) -> String {
    amount.map(&|it| it.spelt(layout)).to_string()
}

fn constant(layout: &Layout, id: FieldId, text: &str) -> String {
    if layout.fields[id].is_number() { text.to_owned() } else { format!("\"{}\"", escaped(text)) }
}

/// Runs of letters become ranges. A hyphen stands last, where it is itself.
fn alphabet(letters: &BTreeSet<char>) -> String {
    let mut ordered = Vec::from_iter(letters.iter().copied());
    ordered.sort_by_key(|&c| (c == '-', !matches!(c, '.' | 'a'..='z'), !c.is_alphanumeric()));
    let runs = ordered
        .chunk_by(|&a, &b| a.is_alphanumeric() && b.is_alphanumeric() && b as u32 == a as u32 + 1);
    escaped(
        &runs
            .map(|run| {
                if let [first, _, _, .., last] = run {
                    format!("{first}-{last}")
                } else {
                    String::from_iter(run)
                }
            })
            .join(""),
    )
}

impl Rule {
    pub fn fields(&self) -> Vec<FieldId> {
        match self {
            Self::Compare(left, _, right) => {
                left.leaves().into_iter().chain(right.leaves()).map(Quantity::field).collect()
            }
            Self::Letter(cell, ..) => vec![cell.field()],
            Self::Has(ids, _) => ids.clone(),
        }
    }

    /// Whether it is more than a kind of value or a plain bound.
    pub fn is_intricate(&self) -> bool {
        match self {
            Self::Compare(
                Term::Leaf(Quantity::Value(_) | Quantity::Length(_)),
                relation,
                bound,
            ) => *relation == Relation::Unequal || bound.leaves().len() > 1,
            Self::Has(_, property) => !matches!(
                property,
                Property::Letters(_) | Property::Decimals(_) | Property::OneOf(_)
            ),
            _ => true,
        }
    }

    /// Its line in a shape.
    pub fn text(&self, layout: &Layout) -> String {
        let (ids, property) = match self {
            Self::Compare(left, relation, right) => {
                return format!(
                    "{} {} {}",
                    spelt(left, layout),
                    relation.sign(),
                    spelt(right, layout)
                );
            }
            Self::Letter(cell, relation, letter) => {
                return format!(
                    "{} {} {}",
                    cell.spelt(layout),
                    relation.sign(),
                    constant(layout, cell.field(), &letter.to_string())
                );
            }
            Self::Has(ids, property) => (ids, property),
        };
        let names = ids.iter().map(|&id| &layout.fields[id].name).join(" ");
        let constants =
            |texts: &[String]| texts.iter().map(|it| constant(layout, ids[0], it)).join(" ");
        let words = match property {
            Property::Letters(letters) => {
                let length =
                    layout.fields[ids[0]].tie.as_ref().map(|it| format!("{} ", layout.spelt(it)));
                format!("{}letters \"{}\"", length.unwrap_or_default(), alphabet(letters))
            }
            Property::Decimals(places) => format!("{places} decimals"),
            Property::OneOf(texts) => format!("one of {}", constants(texts)),
            Property::Step(2, 1) => "odd".into(),
            Property::Step(2, _) => "even".into(),
            Property::Step(step, _) => format!("multiple of {step}"),
            Property::Distinct => "distinct".into(),
            Property::EachDistinct => return format!("each {names}: distinct"),
            Property::Sorted(Relation::Less) => "increasing".into(),
            Property::Sorted(Relation::Greater) => "decreasing".into(),
            Property::Sorted(Relation::AtLeast) => "sorted descending".into(),
            Property::Sorted(_) => "sorted".into(),
            Property::Among(pool) => format!("in {}", layout.fields[*pool].name),
            Property::TakenFrom(pool) => format!("taken from {}", layout.fields[*pool].name),
            Property::Balanced => "balanced".into(),
            Property::Trimmed => "trimmed".into(),
            Property::Symmetric => "symmetric".into(),
            Property::Diagonal(text) => format!("diagonal {}", constant(layout, ids[0], text)),
            Property::Border(text) => format!("border {}", constant(layout, ids[0], text)),
            Property::Path(texts) => format!("path through {}", constants(texts)),
            Property::Graph(graph) => graph.text(layout),
        };
        format!("{names}: {words}")
    }
}

impl Graph {
    fn text(&self, layout: &Layout) -> String {
        let (first, last) = (spelt(&self.first, layout), spelt(&self.last, layout));
        let is_tree = self.traits.contains(&Trait::Tree);
        let word = |it: &Trait| match it {
            Trait::Rooted => Some(format!("root {first}")),
            Trait::Binary => Some("at most 2 children".into()),
            _ if is_tree => None,
            Trait::Directed => Some("directed".into()),
            Trait::Connected => Some("connected".into()),
            Trait::Acyclic => Some("acyclic".into()),
            Trait::NoLoops => Some("no loops".into()),
            Trait::NoRepeats => Some("no repeats".into()),
            Trait::Tree => None,
        };
        let head = format!("{} on {first}..{last}", if is_tree { "tree" } else { "graph" });
        [head].into_iter().chain(self.traits.iter().filter_map(word)).join(", ")
    }
}
