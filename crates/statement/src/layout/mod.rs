//! Where an input's values stand, and what the samples have in each place.

mod arguments;
mod forms;
mod lines;
mod place;
mod read;
mod repeats;
mod search;
mod settle;
mod text;

pub(crate) use arguments::of_arguments;
use banrye_core::Type;
use itertools::Itertools;
pub(crate) use search::of_lines;
pub(crate) use text::escaped;

use crate::term::{Relation, Term, compares};

/// A position in [`Layout::fields`].
pub(crate) type FieldId = usize;
pub(crate) type Count = Term<FieldId>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Node {
    Line(Vec<Item>),
    /// A line whose first word selects the rest.
    Command(FieldId, Vec<(String, Vec<Item>)>),
    Repeat(Repeat),
    /// One of `solution()`'s, with the type of its innermost values.
    Parameter(String, Type, Item),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Repeat {
    pub count: Count,
    /// The line that ends it. It is empty for the end of the input.
    pub until: Option<String>,
    pub position: FieldId,
    pub is_cases: bool,
    pub body: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    Value(FieldId),
    /// The rest of the line.
    Text(FieldId),
    Literal(String),
    Record(Vec<Item>),
    Array(Box<Item>, Count),
    /// An array whose length nothing states, with the field of that length.
    Run(Box<Item>, FieldId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Written,
    /// A length that is not written.
    Hidden,
    /// The same, where each row has its own.
    Each,
    /// The number of a line among those that are repeated, from 1.
    Position,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Kind {
    #[default]
    Integer,
    Decimal(u32),
    Word,
    Truth,
    /// The word that selects a command.
    Selector,
    /// A word that is made of other fields.
    Form(Vec<Piece>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Text(String),
    /// With the width that zeros fill it to, or 0.
    Field(FieldId, usize),
}

/// A value in a sample.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seen {
    pub text: String,
    /// Its place among all values of all samples.
    pub at: usize,
    /// The number of its case, counted through all samples.
    pub case: usize,
    pub follows_blank: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Field {
    pub name: String,
    pub origin: Origin,
    pub kind: Kind,
    /// The number of its line in the layout, or of its parameter.
    pub line: usize,
    /// The fields of one row have the same number, and are written equally often.
    pub row: usize,
    /// The lengths of the lists round it within its case, the outermost first.
    pub counts: Vec<Count>,
    /// The position in each of those lists, where the layout can name it.
    pub positions: Vec<FieldId>,
    /// What a word's length equals, or what a hidden length does.
    pub tie: Option<Count>,
    /// Whether it ends its line, and so may hold spaces.
    pub is_last: bool,
    pub seen: Vec<Seen>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub nodes: Vec<Node>,
    pub fields: Vec<Field>,
    /// The fields as an input has them.
    pub order: Vec<FieldId>,
    /// What `solution()` returns, unless this is a whole program's input.
    pub result: Option<Type>,
    /// The parameters whose types a source states.
    pub declared: Vec<usize>,
    /// How unlikely it is before the statement is heard.
    pub cost: f64,
}

impl Field {
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.seen.iter().map(|it| it.text.as_str())
    }

    pub fn integers(&self) -> impl Iterator<Item = i128> + Clone {
        self.texts().filter_map(|text| text.parse().ok())
    }

    pub fn is_integer(&self) -> bool {
        self.kind == Kind::Integer
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Integer | Kind::Decimal(_))
    }

    /// Whether a case has several of it.
    pub fn is_list(&self) -> bool {
        !self.counts.is_empty()
    }

    /// Whether its numbers or its letters form rows of one length.
    pub fn is_grid(&self) -> bool {
        self.counts.len() + usize::from(self.kind == Kind::Word && self.tie.is_some()) >= 2
    }

    /// Its values, case by case.
    pub fn cases(&self) -> impl Iterator<Item = &[Seen]> {
        self.seen.chunk_by(|a, b| a.case == b.case)
    }

    /// The number that it had last, at a place in the samples. A word stands for its length.
    fn amount_at(&self, at: usize) -> Option<f64> {
        let text = &self.seen[..self.seen.partition_point(|it| it.at <= at)].last()?.text;
        if self.is_number() { text.parse().ok() } else { Some(text.chars().count() as f64) }
    }
}

impl Layout {
    /// The fields that a rule can be about, in the input's order.
    pub fn values(&self) -> impl Iterator<Item = (FieldId, &Field)> + Clone {
        let all = self.order.iter().map(|&id| (id, &self.fields[id]));
        all.filter(|(_, it)| match it.origin {
            Origin::Written => matches!(it.kind, Kind::Integer | Kind::Decimal(_) | Kind::Word),
            Origin::Hidden | Origin::Each => it.tie.is_none(),
            Origin::Position => false,
        })
    }

    /// Those of them that stand in the input.
    pub fn written(&self) -> impl Iterator<Item = (FieldId, &Field)> + Clone {
        self.values().filter(|it| it.1.origin == Origin::Written)
    }

    /// Every repeat, outer ones first.
    pub fn repeats(&self) -> Vec<&Repeat> {
        fn within(nodes: &[Node]) -> Vec<&Repeat> {
            let repeats = nodes
                .iter()
                .filter_map(|it| if let Node::Repeat(it) = it { Some(it) } else { None });
            repeats.flat_map(|it| [vec![it], within(&it.body)].concat()).collect()
        }
        within(&self.nodes)
    }

    pub fn counts_lines(&self, id: FieldId) -> bool {
        self.repeats().iter().any(|it| it.count.leaves().contains(&&id))
    }

    pub fn counts_cases(&self, id: FieldId) -> bool {
        self.repeats()
            .iter()
            .any(|it| (it.is_cases || it.until.is_some()) && it.count.leaves().contains(&&id))
    }

    /// Whether the length of a list or of a word depends on it.
    pub fn is_count(&self, id: FieldId) -> bool {
        let mut counts = self.fields.iter().flat_map(|it| it.counts.iter().chain(&it.tie));
        counts.any(|it| it.leaves().contains(&&id)) || self.counts_lines(id)
    }

    /// Whether a comparison holds wherever its last field is written. A word stands for its length.
    /// This is a quick guide for choosing among readings; the verifier has the last word.
    pub fn keeps(&self, left: &Count, relation: Relation, right: &Count) -> bool {
        let ids = [left.leaves(), right.leaves()].concat();
        let last = ids
            .into_iter()
            .map(|&id| &self.fields[id])
            .max_by_key(|it| it.seen.last().map(|it| it.at));
        last.into_iter().flat_map(|it| &it.seen).all(|seen| {
            let of = |id: &FieldId| self.fields[*id].amount_at(seen.at);
            left.estimate(&of)
                .zip(right.estimate(&of))
                .is_none_or(|(left, right)| compares(left, relation, right))
        })
    }

    /// The integers of a row, where it has several, in the input's order.
    pub fn rows(&self) -> Vec<Vec<FieldId>> {
        let integers = self.written().filter(|it| it.1.is_integer());
        let rows = integers.chunk_by(|it| it.1.row);
        rows.into_iter()
            .map(|(_, row)| Vec::from_iter(row.map(|it| it.0)))
            .filter(|it| it.len() > 1)
            .collect()
    }

    fn add(&mut self, field: Field) -> FieldId {
        self.fields.push(field);
        self.fields.len() - 1
    }
}
