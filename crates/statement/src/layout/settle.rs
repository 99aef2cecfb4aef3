//! From a tree that reads the samples to layouts: what kind of value each field is, and which words
//! are as long as a number says.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::place::place_fields;
use super::read::{Cursor, Record, Row};
use super::{Count, Field, FieldId, Item, Kind, Layout, Node, Origin};
use crate::term::{Relation, Term};
use crate::wording::{Meaning, Statement};

/// There are none if some sample does not fit, and two where digits may be a number or a row.
pub(super) fn layouts(
    mut nodes: Vec<Node>,
    fields: usize,
    cost: f64,
    samples: &[Vec<Row>],
    statement: &Statement,
) -> Vec<Layout> {
    mark_cases(&mut nodes, statement);
    let mut layout = Layout { cost, ..Layout::default() };
    let Some(mut seen) =
        list_commands(&mut nodes, fields, samples).and_then(|()| read(&nodes, samples))
    else {
        return Vec::new();
    };
    // A field that no sample reaches still has its number, and new fields come after it.
    seen.resize(seen.len().max(fields), Vec::new());
    layout.fields = seen.into_iter().map(|seen| Field { seen, ..Field::default() }).collect();
    place_fields(&mut layout, &nodes);
    layout.nodes = nodes;
    if layout.written().any(|it| it.1.seen.is_empty()) {
        return Vec::new();
    }
    for id in layout.order.clone() {
        layout.settle_kind(id);
    }
    let is_mixed = |it: &Field| {
        it.kind == Kind::Word
            && it.texts().map(|it| it.len() < 3 && it.parse::<i64>().is_ok()).dedup().count() > 1
    };
    layout.cost += 1.5 * layout.written().filter(|it| is_mixed(it.1)).count() as f64;

    for field in
        layout.fields.iter_mut().filter(|it| it.origin == Origin::Written && it.is_integer())
    {
        let is_binary = field.texts().all(|it| it.chars().all(|c| "01".contains(c)));
        // Powers of ten are written with the same digits.
        if is_binary
            && field.texts().any(|it| it.len() > 3 && it.matches('1').count() > 1)
            && field.texts().map(str::len).sum::<usize>() > 7
        {
            field.kind = Kind::Word;
        }
    }
    if is_measured_in_letters(statement) && layout.written().all(|it| it.1.kind != Kind::Word) {
        let digits = layout
            .written()
            .filter(|it| !layout.is_count(it.0) && it.1.integers().all(|it| it >= 0))
            .max_by_key(|it| it.1.integers().max());
        if let Some((id, _)) = digits.filter(|it| it.1.is_integer() && !it.1.is_grid()) {
            layout.fields[id].kind = Kind::Word;
        }
    }

    let mut as_rows = layout.clone();
    for id in layout.order.clone() {
        let Some((length, gain)) = layout.length_of(id) else { continue };
        let is_word = layout.fields[id].kind == Kind::Word;
        let is_binary = layout.fields[id]
            .texts()
            .all(|it| it.len() > 2 && it.chars().all(|c| "01".contains(c)));
        let doubt = if is_word || is_binary {
            0.0
        } else if statement.mentions(Meaning::Grid) || statement.specifies(Meaning::Digit) {
            1.0
        } else {
            2.6
        };
        for it in [Some(&mut as_rows), is_word.then_some(&mut layout)].into_iter().flatten() {
            (it.fields[id].kind, it.fields[id].tie) = (Kind::Word, Some(length.clone()));
            it.cost += doubt - gain;
        }
    }
    let differs = as_rows.fields.iter().zip(&layout.fields).any(|(a, b)| a.kind != b.kind);
    let mut layouts =
        Vec::from_iter([Some(layout), differs.then_some(as_rows)].into_iter().flatten());
    layouts.iter_mut().for_each(|it| it.split_forms(statement));
    layouts
}

/// Whether the statement bounds the length of a string or a number, so that digits are letters.
fn is_measured_in_letters(statement: &Statement) -> bool {
    let bounded =
        statement.remarks.iter().filter(|it| statement.sentences[it.sentence].is_binding());
    bounded.filter_map(|it| it.about.leaf()).any(|it| {
        let is_written = it.has(Meaning::Text)
            || it.nouns.is_empty()
                && (it.has(Meaning::Integer)
                    || it.has(Meaning::Digit)
                    || statement.specifies(Meaning::Letters));
        it.measures == [Meaning::Length] && is_written
    })
}

/// A repeat is of cases if it is all of the input but its count.
fn mark_cases(nodes: &mut [Node], statement: &Statement) {
    let (is_counted, last) = match nodes {
        [Node::Line(items), last] => (items.len() == 1, last),
        [last] => (true, last),
        _ => return,
    };
    if let Node::Repeat(repeat) = last {
        let is_block = repeat.body.len() > 1 || matches!(repeat.body[0], Node::Repeat(_));
        let is_said =
            statement.specifies(Meaning::Cases) || statement.specifies(Meaning::EndOfFile);
        repeat.is_cases =
            is_counted && (is_block || is_said && matches!(repeat.body[0], Node::Line(_)));
    }
}

fn read(nodes: &[Node], samples: &[Vec<Row>]) -> Option<Vec<Vec<super::Seen>>> {
    let mut record = Some(Record::default());
    for rows in samples {
        let mut cursor = Cursor::new(rows);
        record.iter_mut().for_each(|it| it.case += 1);
        nodes.iter().try_for_each(|node| cursor.read(node, &mut record))?;
        cursor.rest.is_empty().then_some(())?;
    }
    record.map(|it| it.seen)
}

/// Gives each command's word its own fields.
fn list_commands(nodes: &mut [Node], fields: usize, samples: &[Vec<Row>]) -> Option<()> {
    fn commands(nodes: &mut [Node]) -> Vec<&mut Node> {
        let inner = nodes.iter_mut().map(|node| match node {
            Node::Repeat(repeat) => commands(&mut repeat.body),
            Node::Command(..) => vec![node],
            _ => Vec::new(),
        });
        inner.flatten().collect()
    }
    if commands(nodes).is_empty() {
        return Some(());
    }
    let mut as_texts = nodes.to_vec();
    for node in commands(&mut as_texts) {
        if let Node::Command(id, _) = node {
            *node = Node::Line(vec![Item::Text(*id)]);
        }
    }
    let seen = read(&as_texts, samples)?;
    let mut free = fields..;
    for node in commands(nodes) {
        let Node::Command(id, arms) = node else { continue };
        let lines = seen
            .get(*id)?
            .iter()
            .map(|it| (it.text.split(' ').next().unwrap_or_default(), it.text.split(' ').count()));
        for (word, width) in BTreeMap::from_iter(lines) {
            arms.push((word.to_owned(), free.by_ref().take(width - 1).map(Item::Value).collect()));
        }
    }
    Some(())
}

impl Layout {
    /// A field is the plainest kind of value that all its texts are.
    pub(super) fn settle_kind(&mut self, id: FieldId) {
        let field = &mut self.fields[id];
        let places = |text: &str| {
            let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
            let is_plain = whole
                .parse::<i64>()
                .is_ok_and(|it| it.to_string() == whole && it.unsigned_abs() <= 9 * 10_u64.pow(18))
                || whole == "-0";
            let is_fraction = fraction.len() <= 9
                && whole.len() + fraction.len() < 18
                && fraction.bytes().all(|it| it.is_ascii_digit());
            (is_plain && !text.ends_with('.') && (fraction.is_empty() || is_fraction))
                .then_some(fraction.len() as u32)
        };
        if field.kind == Kind::Integer {
            let most = field.texts().try_fold(0, |most, text| Some(places(text)?.max(most)));
            field.kind = match most {
                Some(0) => Kind::Integer,
                Some(places) => Kind::Decimal(places),
                None => Kind::Word,
            };
        }
    }

    /// The number that a field's texts are always as long as, and how unlikely that is by chance.
    fn length_of(&self, id: FieldId) -> Option<(Count, f64)> {
        let field = &self.fields[id];
        let lengths = Vec::from_iter(field.texts().map(|it| it.chars().count()));
        (field.origin == Origin::Written
            && field.kind != Kind::Selector
            && lengths.iter().any(|&it| it > 1))
        .then_some(())?;
        (field.kind == Kind::Word
            || field.texts().all(|it| it.bytes().all(|it| it.is_ascii_digit())))
        .then_some(())?;
        let mut as_word = self.clone();
        as_word.fields[id].kind = Kind::Word;
        let earlier = self.written().take_while(|it| it.0 != id);
        let numbers = earlier.filter(|(_, it)| {
            it.is_integer()
                && (field.counts.starts_with(&it.counts)
                    && (!it.is_list() || it.row == field.row || it.line + 1 == field.line))
        });
        // A number that counts nothing yet is the likelier one.
        let mut candidates = numbers.map(|it| it.0).sorted_by_key(|&it| self.counts_lines(it));
        let found = candidates.find(|&it| {
            !self.counts_cases(it)
                && as_word.keeps(&Term::Leaf(id), Relation::Equal, &Term::Leaf(it))
        });
        let evidence = lengths.iter().map(|&it| if it > 3 { 1.0 } else { 0.4 }).sum::<f64>();
        let is_board = field.is_list()
            && lengths.len() > 2
            && lengths.iter().all_equal()
            && (field.counts[0].constant() == Some(lengths[0] as f64)
                || field.kind == Kind::Word
                    && lengths.len() > 4
                    && lengths[0] > 3
                    && self.written().all(|it| it.0 == id || it.1.line != field.line));
        match found {
            Some(number) => Some((
                Term::Leaf(number),
                evidence.min(2.0) + if self.is_count(number) { 0.0 } else { 0.3 },
            )),
            None => is_board.then(|| (Term::Whole(lengths[0] as i128), 0.5)),
        }
    }
}
