//! Reads a sample line by line. Unlike a shape's reader, it insists on the line ends: they are the
//! evidence.

use super::{Count, FieldId, Item, Node, Repeat, Seen};

/// A line of a sample that is not empty.
pub(super) struct Row<'a> {
    /// From 1.
    pub number: usize,
    pub words: Vec<&'a str>,
    follows_blank: bool,
}

pub(super) fn rows(input: &str) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    for (text, number) in input.trim_start_matches('\u{feff}').lines().zip(1..) {
        let words = Vec::from_iter(text.split_whitespace());
        let follows_blank = rows.last().is_some_and(|last| last.number + 1 < number);
        rows.extend((!words.is_empty()).then_some(Row { number, words, follows_blank }));
    }
    rows
}

/// A place in a sample, with the last number that each field had.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    pub rest: &'a [Row<'a>],
    numbers: Vec<Option<i128>>,
}

/// What has been read, field by field.
#[derive(Default)]
pub(super) struct Record {
    pub seen: Vec<Vec<Seen>>,
    pub case: usize,
    values: usize,
    follows_blank: bool,
}

impl Record {
    fn note(&mut self, id: FieldId, text: &str) {
        self.seen.resize(self.seen.len().max(id + 1), Vec::new());
        self.values += 1;
        let follows_blank = std::mem::take(&mut self.follows_blank);
        self.seen[id].push(Seen {
            text: text.to_owned(),
            at: self.values,
            case: self.case,
            follows_blank,
        });
    }
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a [Row<'a>]) -> Self {
        Self { rest, numbers: Vec::new() }
    }

    pub fn count(&self, count: &Count) -> Option<usize> {
        count.value(&|&id| *self.numbers.get(id)?)?.try_into().ok()
    }

    pub fn set(&mut self, id: FieldId, number: Option<i128>) {
        self.numbers.resize(self.numbers.len().max(id + 1), None);
        self.numbers[id] = number;
    }

    /// Gives nothing if the sample has something else here.
    pub fn read(&mut self, node: &Node, record: &mut Option<Record>) -> Option<()> {
        let items = match node {
            Node::Repeat(repeat) => return self.repeat(repeat, record),
            Node::Line(items) if self.is_empty(items) => {
                return Some(());
            }
            Node::Line(items) => items,
            Node::Command(_, arms) => {
                let word = self.rest.first()?.words[0];
                // While a layout is searched for, its commands are not listed yet.
                let Some((_, items)) = arms.iter().find(|arm| arm.0 == word) else {
                    self.rest = &self.rest[1..];
                    return arms.is_empty().then_some(());
                };
                items
            }
            Node::Parameter(..) => return None,
        };
        let (row, rest) = self.rest.split_first()?;
        let mut words = &row.words[..];
        record.iter_mut().for_each(|it| it.follows_blank = row.follows_blank);
        if let Node::Command(id, _) = node {
            self.item(&Item::Value(*id), &mut words, 0, record)?;
        }
        for (at, item) in items.iter().enumerate() {
            self.item(item, &mut words, items.len() - at - 1, record)?;
        }
        self.rest = rest;
        words.is_empty().then_some(())
    }

    /// An array of no values leaves no line to read.
    fn is_empty(&self, items: &[Item]) -> bool {
        matches!(items, [Item::Array(_, count)] if self.count(count) == Some(0))
    }

    fn repeat(&mut self, repeat: &Repeat, record: &mut Option<Record>) -> Option<()> {
        let count = match repeat.until {
            Some(_) => usize::MAX,
            None => self.count(&repeat.count).filter(|&count| count <= self.rest.len())?,
        };
        let mut done = 0;
        while done < count {
            let next = self.rest.first().map_or(String::new(), |row| row.words.join(" "));
            if repeat.until.as_ref() == Some(&next) {
                self.rest = self.rest.get(1..).unwrap_or_default();
                record
                    .iter_mut()
                    .for_each(|it| it.note(*repeat.count.leaves()[0], &done.to_string()));
                return (done > 0).then_some(());
            }
            done += 1;
            self.set(repeat.position, Some(done as i128));
            if let Some(record) = record {
                record.case += usize::from(repeat.is_cases);
                record.note(repeat.position, &done.to_string());
            }
            let left = self.rest.len();
            repeat.body.iter().try_for_each(|node| self.read(node, record))?;
            (self.rest.len() < left).then_some(())?;
        }
        Some(())
    }

    /// `after` is how many items follow it on its line.
    fn item(
        &mut self,
        item: &Item,
        words: &mut &[&str],
        after: usize,
        record: &mut Option<Record>,
    ) -> Option<()> {
        match item {
            Item::Value(id) => {
                let word = words.split_off_first()?;
                self.set(*id, word.parse().ok());
                record.iter_mut().for_each(|it| it.note(*id, word));
            }
            Item::Text(id) => {
                let text = std::mem::take(words).join(" ");
                record.iter_mut().for_each(|it| it.note(*id, &text));
                (!text.is_empty()).then_some(())?;
            }
            Item::Literal(text) => (words.split_off_first()? == text).then_some(())?,
            Item::Record(items) => {
                items.iter().try_for_each(|it| self.item(it, words, 0, record))?
            }
            Item::Array(inner, count) => {
                (0..self.count(count)?).try_for_each(|_| self.item(inner, words, 0, record))?;
            }
            Item::Run(inner, length) => {
                let count = words.len().checked_sub(after)?;
                record.iter_mut().for_each(|it| it.note(*length, &count.to_string()));
                (0..count).try_for_each(|_| self.item(inner, words, 0, record))?;
            }
        }
        Some(())
    }
}
