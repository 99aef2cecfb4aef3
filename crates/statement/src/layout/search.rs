//! Finds the layouts that read every sample, the likeliest first.
//!
//! It is Dijkstra's search over layouts that read the start of each sample. A block of several lines
//! is guessed from its first round, and the other rounds are read when it is closed.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use banrye_shape::Sample;
use itertools::Itertools;

use super::lines::{Scope, is_number, patterns};
use super::read::{Cursor, Row, rows};
use super::{Count, Item, Layout, Node, Repeat, settle};
use crate::term::Term;
use crate::wording::{Meaning, Statement};

const MOST_LAYOUTS: usize = 40;
const MOST_STEPS: usize = 700;
/// So many layouts are followed from one place in the samples.
const MOST_AT_ONE_PLACE: usize = 14;
/// No statement makes up for this much more cost.
const WIDEST_GAP: f64 = 7.0;
/// The search reads only the smallest samples, up to so many rows. Its results are held against all.
const MOST_ROWS: usize = 1500;

#[derive(Clone)]
struct State<'a> {
    cost: f64,
    nodes: Vec<Node>,
    cursors: Vec<Cursor<'a>>,
    scope: Scope,
    /// The blocks that are open, each with the state before it.
    open: Vec<(Repeat, State<'a>)>,
}

/// # Errors
///
/// The sample and the line beyond which no layout came.
pub(crate) fn of_lines(
    samples: &[Sample],
    statement: &Statement,
) -> Result<Vec<Layout>, (usize, usize)> {
    let all = Vec::from_iter(samples.iter().map(|it| rows(&it.input)));
    let mut total = 0;
    let smallest = all.iter().enumerate().sorted_by_key(|it| it.1.len()).take_while(|(_, rows)| {
        let is_first = total == 0;
        total += rows.len();
        is_first || total <= MOST_ROWS
    });
    let (numbers, cursors): (Vec<_>, _) =
        smallest.take(12).map(|(number, rows)| (number, Cursor::new(rows))).unzip();
    let mut states = vec![Some(State {
        cost: 0.0,
        nodes: Vec::new(),
        cursors,
        scope: Scope::default(),
        open: Vec::new(),
    })];
    let (mut queue, mut visits) = (BinaryHeap::from([Reverse((0, 0))]), HashMap::new());
    let (mut layouts, mut farthest) = (Vec::<Layout>::new(), (usize::MAX, (0, 1)));
    let mut steps = 0;
    while let Some(state) = queue.pop().and_then(|Reverse((_, at))| states[at].take()) {
        let is_far = layouts.first().is_some_and(|best| state.cost > best.cost + WIDEST_GAP);
        if is_far || layouts.len() >= MOST_LAYOUTS || steps == MOST_STEPS {
            break;
        }
        let left = Vec::from_iter(state.cursors.iter().map(|it| it.rest.len()));
        match state
            .cursors
            .iter()
            .zip(&numbers)
            .find_map(|(it, &number)| Some((number, it.rest.first()?.number)))
        {
            None if state.open.is_empty() => {
                layouts.extend(settle::layouts(
                    state.nodes,
                    state.scope.next,
                    state.cost,
                    &all,
                    statement,
                ));
                continue;
            }
            Some(place) => farthest = farthest.min((left.iter().sum(), place)),
            None => {}
        }
        let visited: &mut usize = visits.entry((state.open.len(), left)).or_default();
        *visited += 1;
        // Many layouts read a block's first round, and closing it is what tells them apart.
        let is_followed = *visited <= MOST_AT_ONE_PLACE;
        steps += usize::from(is_followed);
        let others = if is_followed { state.successors(statement) } else { Vec::new() };
        for next in state.closed().into_iter().chain(others) {
            // What is unfinished costs at least one more line.
            let rest = if next.cursors.iter().all(|it| it.rest.is_empty()) { 0.0 } else { 1.35 };
            queue.push(Reverse((((next.cost + rest) * 100.0) as u64, states.len())));
            states.push(Some(next));
        }
    }
    if layouts.is_empty() { Err(farthest.1) } else { Ok(layouts) }
}

impl State<'_> {
    fn successors(&self, statement: &Statement) -> Vec<Self> {
        let mut next = Vec::new();
        let mut tried = Vec::new();
        for pattern in
            self.cursors.iter().take(4).flat_map(|it| patterns(it, &self.scope, None, statement))
        {
            let node = Node::Line(pattern.items);
            if !tried.contains(&node) {
                next.extend(self.after(node.clone(), pattern.fields, pattern.cost));
                tried.push(node);
            }
        }
        let mut known = HashMap::new();
        for (header, cost) in self.headers(statement) {
            // A header takes one field for its position, and one for a count that is not written.
            let scope = Scope { next: self.scope.next + 2, ..self.scope.clone() };
            let is_entered =
                |it: &&Cursor| header.until.is_some() || it.count(&header.count) > Some(0);
            let entered = Vec::from_iter(self.cursors.iter().filter(is_entered).map(|it| {
                let mut cursor = it.clone();
                cursor.set(header.position, Some(1));
                cursor
            }));
            let starts = Vec::from_iter(entered.iter().map(|it| it.rest.as_ptr()));
            let lines = known.entry(starts).or_insert_with(|| {
                let mut lines = Vec::new();
                for it in entered
                    .iter()
                    .take(3)
                    .flat_map(|it| patterns(it, &scope, Some(header.position), statement))
                {
                    let line = (Node::Line(it.items), it.fields, it.cost);
                    lines.extend((!lines.contains(&line)).then_some(line));
                }
                lines
            });
            let mut bodies = lines.clone();
            // A count that counts the rows is less likely to count their values too.
            for (_, _, extra) in bodies.iter_mut().filter(|it| matches!(&it.0, Node::Line(items) if items.iter().any(|it| matches!(it, Item::Array(_, count) if *count == header.count && count.constant().is_none())))) {
                *extra += 0.4;
            }
            bodies.extend(
                commands(&header, &entered, statement)
                    .map(|cost| (Node::Command(scope.next, Vec::new()), 1, cost)),
            );
            // Any text at all is lines of anything until the end, so only a statement can say that it is.
            let is_loose = |it: &Node| matches!(it, Node::Line(items) if items.iter().any(|it| matches!(it, Item::Text(_) | Item::Run(..))));
            let is_told =
                statement.specifies(Meaning::Line) || statement.specifies(Meaning::EndOfFile);
            bodies.retain(|it| is_told || header.until.as_deref() != Some("") || !is_loose(&it.0));
            for (body, fields, extra) in bodies {
                let node = Node::Repeat(Repeat { body: vec![body], ..header.clone() });
                next.extend(self.after(node, fields + 2, 0.5 + cost + extra));
            }
            let is_plain = !matches!(header.count, Term::Binary(..));
            if is_plain && self.open.len() < 2 && entered.len() == self.cursors.len() {
                let is_expected = self.open.is_empty() && statement.specifies(Meaning::Cases);
                let cost = self.cost + cost + if is_expected { 0.2 } else { 1.6 };
                let before = Self { open: Vec::new(), ..self.clone() };
                let open = Vec::from_iter(self.open.iter().cloned().chain([(header, before)]));
                next.push(Self {
                    cost,
                    nodes: Vec::new(),
                    cursors: entered,
                    scope: scope.using(&open[open.len() - 1].0.count),
                    open,
                });
            }
        }
        next
    }

    /// The state after one more node, if every sample has it here.
    fn after(&self, node: Node, fields: usize, cost: f64) -> Option<Self> {
        let read = |cursor: &Cursor<'_>| cursor.clone().read(&node, &mut None);
        self.cursors.iter().try_for_each(read)?;
        let mut next = self.clone();
        next.cursors.iter_mut().try_for_each(|it| it.read(&node, &mut None))?;
        (next.cursors.iter().zip(&self.cursors).any(|(new, old)| new.rest.len() < old.rest.len()))
            .then_some(())?;
        match &node {
            Node::Repeat(repeat) => next.scope = next.scope.using(&repeat.count),
            Node::Line(items) => {
                for item in items {
                    match item {
                        Item::Value(id) => next.scope.numbers.push(*id),
                        Item::Array(_, count) => next.scope = next.scope.using(count),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        next.scope.next += fields;
        next.cost += cost;
        next.nodes.push(node);
        Some(next)
    }

    /// The state after the innermost block ends here.
    fn closed(&self) -> Option<Self> {
        let ((header, before), outer) = self.open.split_last()?;
        let is_block = self.nodes.len() > 1 || matches!(self.nodes[..], [Node::Repeat(_)]);
        let node = is_block
            .then(|| Node::Repeat(Repeat { body: self.nodes.clone(), ..header.clone() }))?;
        let after =
            before.after(node, self.scope.next - before.scope.next, self.cost - before.cost)?;
        Some(Self { open: outer.to_vec(), ..after })
    }

    /// The ways to say how often what follows is repeated.
    fn headers(&self, statement: &Statement) -> Vec<(Repeat, f64)> {
        let position = self.scope.next;
        let header =
            |count, until| Repeat { count, until, position, is_cases: false, body: Vec::new() };
        let mut counts = self.scope.counts();
        let is_spanning = |count: &Count| matches!(count, Term::Binary(nodes, ..) if nodes.leaf().is_some() && *count == nodes.clone().plus(-1));
        counts
            .iter_mut()
            .filter(|it| is_spanning(&it.0) && statement.mentions(Meaning::Tree))
            .for_each(|it| it.1 -= 1.1);
        let Some(rest) = self.cursors.iter().map(|it| it.rest).find(|it| !it.is_empty()) else {
            return Vec::new();
        };
        let alike = rest.iter().take_while(|it| it.words.len() == rest[0].words.len()).count();
        let blocks =
            [10, 3].into_iter().filter(|it| self.nodes.is_empty() && states_amount(statement, *it));
        for count in [alike, rest.len()].into_iter().chain(blocks).unique().filter(|&it| it > 2) {
            counts.push((
                Term::Whole(count as i128),
                if states_amount(statement, count) {
                    1.2
                } else if statement.specifies(Meaning::EndOfFile) {
                    5.5
                } else {
                    4.0
                },
            ));
        }
        counts.retain(|(count, _)| {
            self.cursors
                .iter()
                .all(|it| it.count(count).is_some_and(|count| count <= it.rest.len()))
        });
        // Of counts that the samples cannot tell apart, only the plainest few are followed.
        counts.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut equals = HashMap::new();
        counts.retain(|(count, _)| {
            let seen: &mut usize = equals
                .entry(Vec::from_iter(self.cursors.iter().map(|it| it.count(count))))
                .or_default();
            *seen += 1;
            *seen <= 3 || count.constant().is_some()
        });
        let mut headers =
            Vec::from_iter(counts.into_iter().map(|(count, cost)| (header(count, None), cost)));

        let mut until =
            |line: String, cost| headers.push((header(Term::Leaf(position + 1), Some(line)), cost));
        let is_announced =
            statement.specifies(Meaning::Ending) || statement.specifies(Meaning::EndOfFile);
        let lines = rest[1..].iter().find(|it| is_sentinel(it)).into_iter().chain(rest[1..].last());
        for row in lines.dedup_by(|a, b| a.words == b.words) {
            until(
                row.words.join(" "),
                if is_sentinel(row) || is_quoted(row, statement) { 3.0 } else { 6.5 }
                    - if is_announced { 2.2 } else { 0.0 }
                    + 2.0 * self.open.len() as f64,
            );
        }
        if self.open.is_empty() {
            until(
                String::new(),
                if statement.specifies(Meaning::EndOfFile) {
                    2.5
                } else if self.nodes.is_empty()
                    && statement.specifies(Meaning::Each)
                    && !statement.specifies(Meaning::Then)
                    && !statement.specifies(Meaning::From)
                {
                    3.8
                } else {
                    7.0
                },
            );
        }
        headers
    }
}

impl Scope {
    fn using(&self, count: &Count) -> Self {
        let used = self.used.iter().chain(count.leaves()).copied().collect();
        Self { used, ..self.clone() }
    }
}

/// Whether the input section has this number.
pub(super) fn states_amount(statement: &Statement, amount: usize) -> bool {
    const WORDS: [&str; 8] = ["세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
    let word = amount.checked_sub(3).and_then(|at| WORDS.get(at));
    let mut pairs = statement
        .sentences
        .iter()
        .filter(|it| it.is_binding())
        .flat_map(|it| it.lexemes.windows(2));
    pairs.any(|pair| {
        let is_unit =
            [Meaning::Line, Meaning::Pieces, Meaning::Nth].iter().any(|&it| pair[1].is(it));
        is_unit
            && (pair[0].text == amount.to_string()
                || word.is_some_and(|word| {
                    pair[0].text == *word && (amount > 4 || !pair[1].is(Meaning::Nth))
                }))
    })
}

/// Whether the input section has this line in a sentence about the end.
fn is_quoted(row: &Row, statement: &Statement) -> bool {
    let ends = statement
        .sentences
        .iter()
        .filter(|it| it.is_binding() && (it.has(Meaning::Ending) || it.has(Meaning::Last)));
    let line = row.words.join(" ");
    line.len() > 2 && ends.into_iter().any(|it| it.text.contains(&line))
}

fn is_sentinel(row: &Row) -> bool {
    let is_mark = |word: &&str| {
        matches!(word.to_lowercase().as_str(), "0" | "-1" | "end" | "0.0" | "-1.0" | "eoi")
            || word.chars().all_equal() && !word.contains(char::is_alphanumeric)
    };
    row.words.iter().all(is_mark)
}

/// The cost of reading these lines as commands, if their first words are few and fix their widths.
fn commands(header: &Repeat, cursors: &[Cursor], statement: &Statement) -> Option<f64> {
    let rows = cursors.iter().flat_map(|it| {
        &it.rest[..it
            .count(&header.count)
            .unwrap_or(it.rest.len().saturating_sub(1))
            .min(it.rest.len())]
    });
    let arms =
        Vec::from_iter(rows.clone().map(|it| (it.words[0], it.words.len())).unique().take(13));
    let is_selector = |word: &str| word.parse::<u8>().map_or(!is_number(word), |it| it < 10);
    (arms.len() < 13
        && arms.iter().map(|it| it.0).all_unique()
        && arms.iter().all(|it| is_selector(it.0)))
    .then_some(())?;
    let is_length = |arm: &(&str, usize)| arm.0.parse() == Ok(arm.1 - 1);
    (!arms.iter().all(is_length)).then_some(())?;
    let is_named =
        |word: &str| is_number(word) || statement.sentences.iter().any(|it| it.text.contains(word));
    let is_expected = statement.mentions(Meaning::Command)
        && (statement.sentences.len() < 6 || arms.iter().all(|it| is_named(it.0)));
    match (arms.iter().map(|it| it.1).all_equal(), is_expected) {
        (false, true) => Some(2.2),
        (false, false) => Some(3.8 + if arms.len() == rows.count() { 3.0 } else { 0.0 }),
        (true, _) => (is_expected && arms.len() > 1 && arms.len() < 5 && arms[0].1 > 1)
            .then(|| 0.35 * arms[0].1 as f64 + if is_number(arms[0].0) { 2.0 } else { 0.5 }),
    }
}
