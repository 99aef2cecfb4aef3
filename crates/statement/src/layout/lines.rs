//! The ways in which one line may be laid out, and the counts that may repeat it. Each has a cost:
//! how rare it is in statements.

use itertools::Itertools;

use super::read::{Cursor, Row};
use super::repeats::states_amount;
use super::{Count, FieldId, Item};
use crate::term::{Operator, Term};
use crate::wording::{Cue, Statement};

/// A line with more values than this is an array.
const WIDEST_RECORD: usize = 10;
/// Only so many of the latest numbers are tried as counts.
const NEAREST: usize = 7;

/// The numbers that can count something here.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub numbers: Vec<FieldId>,
    /// Those that count something already.
    pub used: Vec<FieldId>,
    /// The next field that is free.
    pub next: FieldId,
}

impl Scope {
    pub fn counts(&self) -> Vec<(Count, f64)> {
        use Operator::{Add, Multiply, Power};
        let near = &self.numbers[self.numbers.len().saturating_sub(NEAREST)..];
        let mut counts = Vec::new();
        for (rank, id) in near.iter().enumerate() {
            let cost = 0.05 * rank as f64 + if self.used.contains(id) { 0.4 } else { 0.0 };
            let (one, two) = (|| Term::Leaf(*id), || Term::Whole(2));
            let doubled = || two().with(Multiply, one());
            let forms = [
                (one(), 0.0),
                (one().plus(-1), 1.3),
                (one().plus(1), 2.3),
                (doubled(), 2.2),
                (one().plus(-2), 3.3),
                (doubled().plus(-1), 3.3),
                (doubled().plus(1), 3.5),
                (one().with(Multiply, one()), 3.0),
                (two().with(Power, one()), 3.3),
                (two().with(Power, one()).plus(-1), 3.6),
            ];
            counts.extend(forms.map(|(count, extra)| (count, cost + extra)));
        }
        for (first, second) in near.iter().take(4).tuple_combinations() {
            let both = |operator| Term::Leaf(*first).with(operator, Term::Leaf(*second));
            counts.extend([(both(Add), 2.6), (both(Multiply), 2.8)]);
        }
        counts
    }
}

/// A line's items, how many fields they take, and their cost.
pub(super) struct Pattern {
    pub items: Vec<Item>,
    pub fields: usize,
    pub cost: f64,
}

pub(super) fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok() && word.ends_with(|c: char| c.is_ascii_digit())
}

/// The patterns that would read the row at a cursor. `position` numbers the line, if it is repeated.
pub(super) fn patterns(
    cursor: &Cursor,
    scope: &Scope,
    position: Option<FieldId>,
    statement: &Statement,
) -> Vec<Pattern> {
    let Some(Row { words, .. }) = cursor.rest.first() else { return Vec::new() };
    let values =
        |from: usize, count: usize| (from..from + count).map(|at| Item::Value(scope.next + at));
    let (width, texts) = (words.len(), words.iter().filter(|it| !is_number(it)).count());
    let mut patterns = Vec::new();
    let mut add = |items: Vec<Item>, fields, cost| patterns.push(Pattern { items, fields, cost });
    if width <= WIDEST_RECORD {
        add(
            values(0, width).collect(),
            width,
            1.0 + 0.35 * width as f64 + 0.8 * texts.saturating_sub(2) as f64,
        );
    }
    let mut cursor = cursor.clone();
    let mut inner = scope.clone();
    for lead in 0..=width.min(3) {
        let mut counts = inner.counts();
        counts.extend(position.map(|id| (Term::Leaf(id), 1.5)));
        counts.extend((width - lead > 3 && lead < 2).then_some((
            Term::Whole((width - lead) as i128),
            if states_amount(statement, width - lead) { 0.8 } else { 1.8 } + lead as f64,
        )));
        counts.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut room = 5;
        for (count, cost) in counts {
            let Some(length) = cursor.count(&count).filter(|_| room > 0) else { continue };
            let shapes = [(1, 0), (1, 1), (2, 0), (3, 0), (2, 1)];
            let Some((record, tail)) = shapes.into_iter().find(|(record, tail)| {
                length.checked_mul(*record) == (width - lead).checked_sub(*tail)
            }) else {
                continue;
            };
            room -= 1;
            // Values stand before an array mostly to say how long it is.
            let is_led =
                count.leaves().iter().any(|&&it| it >= scope.next) || count.constant().is_some();
            let cost = cost
                + if lead > 0 && !is_led { 1.3 } else { 0.0 }
                + if lead > 0 && length < 2 { 0.8 } else { 0.0 };
            let element = if record == 1 {
                Item::Value(scope.next + lead)
            } else {
                Item::Record(values(lead, record).collect())
            };
            let items = values(0, lead)
                .chain([Item::Array(element.into(), count)])
                .chain(values(lead + record, tail));
            add(
                items.collect(),
                lead + record + tail,
                1.4 + cost + 0.45 * lead as f64 + 1.2 * (record - 1 + tail) as f64,
            );
        }
        if lead < width.min(2) {
            let run = || {
                values(0, lead).chain([Item::Run(
                    Item::Value(scope.next + lead).into(),
                    scope.next + lead + 1,
                )])
            };
            let repeated = if position.is_some() { 1.5 } else { 0.0 };
            add(run().collect(), lead + 2, 5.0 + repeated + lead as f64 + texts.min(1) as f64);
            if let Some(last @ (&"0" | &"-1")) = words.last() {
                add(
                    run().chain([Item::Literal((*last).to_owned())]).collect(),
                    lead + 2,
                    3.8 + 0.5 * lead as f64,
                );
            }
            let cost = match (texts, statement.gives(Cue::Spaces)) {
                (0, _) => 9.0,
                (_, true) if width > 1 => 1.5,
                (_, true) => 2.0,
                (_, false) => 4.2,
            };
            add(
                values(0, lead).chain([Item::Text(scope.next + lead)]).collect(),
                lead + 1,
                cost + 1.5 * lead as f64,
            );
        }
        cursor.set(scope.next + lead, words.get(lead).and_then(|it| it.parse().ok()));
        inner.numbers.push(scope.next + lead);
    }
    patterns
}
