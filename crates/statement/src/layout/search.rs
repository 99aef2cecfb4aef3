//! Finds the layouts that read every sample, the likeliest first.
//!
//! It is Dijkstra's search over layouts that read the start of each sample. A block of several lines
//! is guessed from its first round, and the other rounds are read when it is closed.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use banrye_shape::Sample;
use itertools::Itertools;

use super::lines::{Scope, patterns};
use super::read::{Cursor, rows};
use super::repeats::commands;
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
pub(super) struct State<'a> {
    cost: f64,
    pub nodes: Vec<Node>,
    pub cursors: Vec<Cursor<'a>>,
    pub scope: Scope,
    /// The blocks that are open, each with the state before it.
    pub open: Vec<(Repeat, State<'a>)>,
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
            None if state.open.is_empty() && fits_anything(&state.nodes, statement) => continue,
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

/// Any text at all is lines of anything until the end, so only a statement can say that it is.
fn fits_anything(nodes: &[Node], statement: &Statement) -> bool {
    let is_loose = |node: &Node| match node {
        Node::Line(items) => items.iter().any(|it| matches!(it, Item::Text(_) | Item::Run(..))),
        Node::Command(..) => !statement.mentions(Meaning::Command),
        _ => false,
    };
    let is_told = statement.specifies(Meaning::Line) || statement.specifies(Meaning::EndOfFile);
    let Some(Node::Repeat(last)) = nodes.last() else { return false };
    !is_told && last.until.as_deref() == Some("") && last.body.iter().any(is_loose)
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
            let is_square = |item: &Item| matches!(item, Item::Array(_, it) if *it == header.count);
            for (body, _, extra) in &mut bodies {
                let Node::Line(items) = body else { continue };
                if header.count.constant().is_none() && items.iter().any(is_square) {
                    *extra += 0.4;
                }
            }
            bodies.extend(
                commands(&header, &entered, statement)
                    .map(|cost| (Node::Command(scope.next, Vec::new()), 1, cost)),
            );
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
}

impl Scope {
    fn using(&self, count: &Count) -> Self {
        let used = self.used.iter().chain(count.leaves()).copied().collect();
        Self { used, ..self.clone() }
    }
}
