//! The layout of a `solution()`'s arguments. Brackets show the nesting, so what is left to decide is
//! whether a row is a record or part of a grid.

use banrye_core::{Parameter, ParseError, Type};
use banrye_shape::Sample;
use itertools::Itertools;
use serde_json::Value;

use super::{Count, Field, FieldId, Item, Kind, Layout, Node, Origin, Seen};
use crate::term::{Relation, Term};
use crate::wording::{Cue, Meaning, Says, Statement, Subject};

/// A row with more values than this is no record.
const WIDEST_RECORD: usize = 7;
/// The places of two samples' values are so far apart, and so are those of two parameters.
const STRIDE: usize = 1 << 24;

/// A value, with its sample and its place.
type Placed<'a> = (usize, usize, &'a Value);

/// # Errors
///
/// If a sample is no call with these parameters. The error comes with its position.
pub(crate) fn of_arguments(
    parameters: &[Parameter],
    result: Option<&Type>,
    samples: &[Sample],
    statement: &Statement,
) -> Result<Layout, (usize, ParseError)> {
    let signature = banrye_shape::signature(parameters, result, samples)?;
    let mut calls = Vec::new();
    for (position, sample) in samples.iter().enumerate() {
        let texts = banrye_shape::arguments(&signature, &sample.input)
            .map_err(|error| (position, error))?;
        calls.push(Vec::from_iter(
            texts.iter().map(|it| serde_json::from_str(it).unwrap_or(Value::Null)),
        ));
    }
    let mut layout = Layout {
        result: Some(signature.result),
        declared: parameters.iter().positions(|it| it.kind.is_some()).collect(),
        ..Layout::default()
    };
    for (line, (name, kind)) in signature.parameters.iter().enumerate() {
        let (scalar, rank) = kind.innermost();
        // Lone values come first, so that the lists find them.
        let offset = if rank == 0 { line } else { (line + 1) * STRIDE };
        let values = calls.iter().enumerate().map(|(sample, call)| {
            (sample, sample * STRIDE * (parameters.len() + 1) + offset, &call[line])
        });
        let mut builder = Builder { layout: &mut layout, statement, name, scalar, line };
        let item = builder.item(&Vec::from_iter(values), rank, &[]);
        layout.nodes.push(Node::Parameter(name.clone(), scalar.clone(), item));
    }
    layout.split_forms(statement);
    Ok(layout)
}

struct Builder<'a> {
    layout: &'a mut Layout,
    statement: &'a Statement,
    name: &'a str,
    scalar: &'a Type,
    line: usize,
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Builder<'_> {
    fn field(
        &mut self,
        field: Field,
        values: &[Placed],
        text: impl Fn(&Value) -> String,
    ) -> FieldId {
        let seen = values.iter().map(|&(case, at, value)| Seen {
            text: text(value),
            at,
            case,
            follows_blank: false,
        });
        let id = self.layout.add(Field { line: self.line, seen: seen.collect(), ..field });
        self.layout.order.push(id);
        id
    }

    fn item(&mut self, values: &[Placed], rank: usize, counts: &[Count]) -> Item {
        if rank == 0 {
            return Item::Value(self.leaf(values, counts, self.name));
        } else if rank == 1 && self.is_record(values, counts.len()) {
            let column = |at: usize| {
                Vec::from_iter(values.iter().map(|&(sample, place, row)| (sample, place, &row[at])))
            };
            let columns = (0..items(values[0].2).len())
                .map(|at| Item::Value(self.leaf(&column(at), counts, "")));
            return Item::Record(columns.collect());
        }
        let is_even = is_even(values, |it| items(it).len());
        let origin = if is_even { Origin::Hidden } else { Origin::Each };
        let length = self.hidden(origin, values, counts, |it| items(it).len());
        let mut inner: Vec<Placed> = Vec::new();
        for &(sample, place, list) in values {
            let start = inner.last().map_or(0, |it| it.1).max(place);
            inner.extend(
                items(list).iter().zip(1..).map(|(item, number)| (sample, start + number, item)),
            );
        }
        let counts = [counts, &[Term::Leaf(length)]].concat();
        let item = if rank == 2 && is_triangle(values) {
            self.triangle(&inner, &counts)
        } else {
            self.item(&inner, rank - 1, &counts)
        }
        .into();
        if is_even { Item::Array(item, Term::Leaf(length)) } else { Item::Run(item, length) }
    }

    /// Each row is as long as its position.
    fn triangle(&mut self, rows: &[Placed], counts: &[Count]) -> Item {
        let position =
            Field { origin: Origin::Position, counts: counts.to_vec(), ..Field::default() };
        let position = Term::Leaf(self.field(position, rows, |it| items(it).len().to_string()));
        let cells = rows
            .iter()
            .flat_map(|&(sample, at, row)| items(row).iter().map(move |it| (sample, at, it)));
        let counts = [counts, std::slice::from_ref(&position)].concat();
        Item::Array(
            Item::Value(self.leaf(&Vec::from_iter(cells), &counts, self.name)).into(),
            position,
        )
    }

    fn hidden(
        &mut self,
        origin: Origin,
        values: &[Placed],
        counts: &[Count],
        length: fn(&Value) -> usize,
    ) -> FieldId {
        let (counts, values) = match origin {
            Origin::Each => (counts.to_vec(), values.to_vec()),
            _ => (Vec::new(), values.iter().copied().dedup_by(|a, b| a.0 == b.0).collect()),
        };
        self.field(Field { origin, counts, ..Field::default() }, &values, |it| {
            length(it).to_string()
        })
    }

    fn leaf(&mut self, values: &[Placed], counts: &[Count], name: &str) -> FieldId {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let letters = |value: &Value| value.as_str().map_or(0, |it| it.chars().count());
        let places =
            values.iter().filter_map(|it| Some(it.2.to_string().split_once('.')?.1.len() as u32));
        let kind = match self.scalar {
            Type::String => Kind::Word,
            Type::Boolean => Kind::Truth,
            Type::Double => Kind::Decimal(places.max().unwrap_or(1).clamp(1, 9)),
            _ => Kind::Integer,
        };
        let is_board = kind == Kind::Word
            && !counts.is_empty()
            && !name.is_empty()
            && is_even(values, letters)
            && values.iter().any(|it| letters(it.2) > 1)
            && !values.iter().any(|it| text(it.2).contains([':', ' ']))
            && !values
                .iter()
                .all(|it| self.statement.legend.iter().any(|entry| entry.value == text(it.2)))
            && (values.len() > 5 || self.statement.mentions(Meaning::Grid));
        let tie =
            is_board.then(|| Term::Leaf(self.hidden(Origin::Hidden, values, counts, letters)));
        let field = Field {
            name: name.to_owned(),
            kind,
            tie,
            row: self.line + 1,
            counts: counts.to_vec(),
            is_last: true,
            ..Field::default()
        };
        self.field(field, values, text)
    }

    /// Whether lists at this depth have a fixed number of values, each with a meaning of its own.
    fn is_record(&self, rows: &[Placed], depth: usize) -> bool {
        let Ok(width) = rows.iter().map(|it| items(it.2).len()).all_equal_value() else {
            return false;
        };
        let is_width = |it: &Subject| {
            let inward =
                it.symbol.as_ref().filter(|it| it.name == self.name).map(|it| it.indices.len());
            let inward = inward.map(|indices| {
                indices + usize::from(it.has(Meaning::Element) || it.has(Meaning::Columns))
            });
            inward == Some(depth) && (it.has(Meaning::Length) || it.has(Meaning::Size))
        };
        let stated =
            self.statement.remarks.iter().filter(|it| it.about.leaf().is_some_and(is_width));
        let is_fixed = stated
            .map(|it| it.says == Says::Compares(Relation::Equal, Term::Whole(width as i128)))
            .max();
        let is_listed = self.statement.tuples(self.name).iter().any(|it| it.len() == width);
        if !(2..=WIDEST_RECORD).contains(&width) || is_fixed == Some(false) {
            return false;
        } else if depth == 0 {
            return is_listed && rows.len() > 1 || is_fixed == Some(true) && width <= 4;
        }
        // A grid is often as wide as another parameter says.
        let mut numbers = self
            .layout
            .fields
            .iter()
            .filter(|it| it.origin == Origin::Written && it.is_integer() && !it.is_list());
        let is_told = width > 3 && numbers.any(|it| it.integers().all(|it| it == width as i128));
        let cells = rows.iter().flat_map(|it| items(it.2));
        let is_binary = width > 2 && cells.clone().all(|it| *it == 0 || *it == 1);
        let is_square = rows.chunk_by(|a, b| a.0 == b.0).all(|it| it.len() == width);
        let is_board =
            self.statement.mentions(Meaning::Grid) && !self.statement.gives(Cue::Connected);
        is_listed || !(is_binary || is_told || is_square && (width > 3 || is_board) || width > 4)
    }
}

/// Whether the values of each sample have one length.
fn is_even(values: &[Placed], length: fn(&Value) -> usize) -> bool {
    values.windows(2).all(|pair| pair[0].0 != pair[1].0 || length(pair[0].2) == length(pair[1].2))
}

fn is_triangle(lists: &[Placed]) -> bool {
    let grows =
        |list: &Placed| items(list.2).iter().zip(1..).all(|(row, at)| items(row).len() == at);
    lists.iter().all(grows) && lists.iter().any(|it| items(it.2).len() > 2)
}
