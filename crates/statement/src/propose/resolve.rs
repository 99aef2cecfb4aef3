//! From what a sentence speaks of to the quantities of a layout.

use crate::claim::{Amount, Quantity, value};
use crate::layout::{Count, FieldId, Kind, Node, Origin};
use crate::naming::Naming;
use crate::term::{Operator, Term};
use crate::wording::Meaning::{
    self, Columns, Element, Greatest, Length, Magnitude, Rows, Size, Sum,
};
use crate::wording::{Statement, Subject, Symbol};

pub(super) fn amount(count: &Count) -> Amount {
    count.map(&|&id| value(id))
}

/// How alike two lists of nouns are: 2 if their heads are, and up to 2 more for the others.
pub(super) fn likeness(own: &[String], other: &[String]) -> f64 {
    let is_alike = |a: &String, b: &String| {
        a == b || a.len().min(b.len()) > 3 && (a.ends_with(b) || b.ends_with(a))
    };
    let is_there = |noun: &String| other.iter().any(|it| is_alike(noun, it));
    let Some((head, rest)) = own.split_last() else { return 0.0 };
    let head = if other.last().is_some_and(|it| is_alike(head, it)) {
        2.0
    } else {
        f64::from(u8::from(is_there(head)))
    };
    head + (0.7 * rest.iter().filter(|it| is_there(it)).count() as f64).min(2.0)
}

impl Naming {
    /// Every meaning of a subject that has a symbol, counts a value, or repeats a field's description.
    pub fn quantities(&self, subject: &Subject, statement: &Statement) -> Vec<Amount> {
        let Some(symbol) = &subject.symbol else {
            let is_same = |it: &Subject| {
                !it.nouns.is_empty()
                    && it.nouns == subject.nouns
                    && it.has(Meaning::Amount) == subject.has(Meaning::Amount)
            };
            let described =
                self.layout.written().filter(|it| self.phrases[it.0].iter().any(is_same));
            let ids = Vec::from_iter(described.map(|it| it.0));
            let counted = self.counted(subject, statement);
            return match ids[..] {
                [id] if counted.is_empty() => {
                    Vec::from_iter(self.measured(id, &[], &subject.measures))
                }
                _ => counted,
            };
        };
        let mut ids = self.named(symbol);
        // `edges[i][0]` is a record's first column.
        let column = symbol
            .indices
            .last()
            .and_then(|it| it.parse::<usize>().ok())
            .filter(|_| self.layout.result.is_some());
        let mut indices = &symbol.indices[..];
        if let Some(&id) = column.and_then(|it| ids.get(it)).filter(|_| ids.len() > 1) {
            (ids, indices) = (vec![id], &indices[..indices.len() - 1]);
        }
        if self.names.iter().any(|it| it.0 == symbol.joined()) {
            indices = &[];
        }
        let mut amounts = Vec::from_iter(
            ids.iter().filter_map(|&id| self.measured(id, indices, &subject.measures)),
        );
        amounts.dedup();
        if ids.is_empty() { Vec::from_iter(self.product(symbol)) } else { amounts }
    }

    /// `NM`
    fn product(&self, symbol: &Symbol) -> Option<Amount> {
        let factor =
            |letter: char| Some(value(self.names.iter().find(|it| it.0 == letter.to_string())?.1));
        let factors: Vec<_> = symbol.name.chars().map(factor).collect::<Option<_>>()?;
        factors.into_iter().reduce(|all, one| all.with(Operator::Multiply, one))
    }

    /// `2의 개수`, or `빈 칸의 개수` where a legend says what an empty cell is.
    fn counted(&self, subject: &Subject, statement: &Statement) -> Vec<Amount> {
        let explained =
            statement.legend.iter().find(|it| likeness(&subject.nouns, &it.nouns) >= 2.0);
        let Some(text) = subject.counted.as_ref().or(explained.map(|it| &it.value)) else {
            return Vec::new();
        };
        let is_described = self
            .phrases
            .iter()
            .flatten()
            .any(|it| it.has(Meaning::Amount) && likeness(&subject.nouns, &it.nouns) >= 2.0);
        let grids = self
            .layout
            .written()
            .filter(|it| it.1.is_grid() && subject.has(Meaning::Amount) && !is_described);
        grids.map(|it| Term::Leaf(Quantity::Count(it.0, text.clone()))).collect()
    }

    pub(super) fn measured(
        &self,
        id: FieldId,
        indices: &[String],
        measures: &[Meaning],
    ) -> Option<Amount> {
        let field = &self.layout.fields[id];
        let has = |meaning| measures.contains(&meaning);
        let is_word = field.kind == Kind::Word;
        let elements = measures.iter().filter(|&&it| it == Element).count();
        let depth = if has(Rows) {
            0
        } else if has(Columns) {
            1
        } else {
            indices.len() + elements
        };
        let is_extent = has(Length)
            || has(Rows)
            || has(Columns)
            || has(Meaning::Amount)
            || has(Size) && depth == 0
            || has(Magnitude) && is_word;
        // In `A의 원소의 개수`, the elements are what is counted.
        let depth = depth
            - usize::from(has(Meaning::Amount) && elements > 0 && !has(Rows) && !has(Columns));
        let is_named_list = match self.layout.nodes.get(field.line) {
            Some(Node::Parameter(name, ..)) => {
                self.names.iter().any(|it| it.0 == *name && it.1 == id)
            }
            _ => false,
        };
        let is_whole_list = is_named_list
            || !is_word && self.layout.written().all(|it| it.0 == id || it.1.row != field.row);
        Some(match indices.first().map(|it| it.parse::<i8>()) {
            _ if has(Sum) && !is_word && !has(Length) => Term::Leaf(Quantity::Sum(id)),
            _ if has(Sum) => return None,
            _ if has(Greatest) && field.is_list() => Term::Leaf(Quantity::Greatest(id)),
            _ if is_extent && is_whole_list && depth < field.counts.len() => {
                amount(&field.counts[depth])
            }
            _ if is_extent && is_word => {
                field.tie.as_ref().map_or(Term::Leaf(Quantity::Length(id)), amount)
            }
            _ if is_extent && is_named_list && (field.is_list() || has(Length)) => return None,
            _ if is_word || !matches!(field.kind, Kind::Integer | Kind::Decimal(_)) => return None,
            // `N2` has lost its superscript.
            Some(Ok(power @ 2..=3)) if !field.is_list() && field.origin == Origin::Written => {
                value(id).with(Operator::Power, Term::Whole(power.into()))
            }
            Some(Ok(index))
                if field.counts.len() == 1
                    && (index == 0 || index == 1 && self.layout.result.is_none()) =>
            {
                Term::Leaf(Quantity::Cell(id, vec![0]))
            }
            Some(Ok(_)) if field.is_list() && self.layout.result.is_some() => return None,
            _ if indices.len() == 2 && indices[0] == indices[1]
                || indices.iter().any(|it| it == "ii" || it.contains(['+', '-'])) =>
            {
                return None;
            }
            _ => value(id),
        })
    }
}
