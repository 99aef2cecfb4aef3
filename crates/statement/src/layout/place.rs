//! Walks a layout's tree, and tells each field where it stands.

use super::{Count, Field, FieldId, Item, Kind, Layout, Node, Origin};
use crate::term::Term;

pub(super) fn place_fields(layout: &mut Layout, nodes: &[Node]) {
    Placer { layout, line: 0, rows: 0, positions: Vec::new() }.nodes(nodes, &[]);
}

struct Placer<'a> {
    layout: &'a mut Layout,
    line: usize,
    rows: usize,
    /// Those of the lists that it is in.
    positions: Vec<FieldId>,
}

impl Placer<'_> {
    fn place(&mut self, id: FieldId, origin: Origin, counts: &[Count], row: usize) -> &mut Field {
        self.layout.order.push(id);
        let field = &mut self.layout.fields[id];
        field.positions.clone_from(&self.positions);
        (field.origin, field.counts, field.line, field.row) =
            (origin, counts.to_vec(), self.line, row);
        field
    }

    fn nodes(&mut self, nodes: &[Node], counts: &[Count]) {
        for node in nodes {
            match node {
                Node::Repeat(repeat) => {
                    if repeat.until.is_some() {
                        self.place(*repeat.count.leaves()[0], Origin::Hidden, counts, 0);
                    }
                    let inner =
                        [counts, &Vec::from_iter((!repeat.is_cases).then(|| repeat.count.clone()))]
                            .concat();
                    self.place(repeat.position, Origin::Position, &inner, 0);
                    let depth = self.positions.len();
                    self.positions.extend((!repeat.is_cases).then_some(repeat.position));
                    self.nodes(&repeat.body, &inner);
                    self.positions.truncate(depth);
                    continue;
                }
                Node::Line(items) => self.row(items, counts, true),
                Node::Command(id, arms) => {
                    self.place(*id, Origin::Written, counts, 0).kind = Kind::Selector;
                    arms.iter().for_each(|arm| self.row(&arm.1, counts, true));
                }
                Node::Parameter(..) => {}
            }
            self.line += 1;
        }
    }

    fn row(&mut self, items: &[Item], counts: &[Count], ends_line: bool) {
        self.rows += 1;
        let row = self.rows;
        for (at, item) in items.iter().enumerate() {
            match item {
                Item::Value(id) | Item::Text(id) => {
                    self.place(*id, Origin::Written, counts, row).is_last =
                        ends_line && at + 1 == items.len();
                }
                Item::Literal(_) => {}
                Item::Record(items) => self.row(items, counts, false),
                Item::Array(inner, count) => {
                    let counts = [counts, std::slice::from_ref(count)].concat();
                    let depth = self.positions.len();
                    if let Item::Value(_) = **inner {
                        let position = self.layout.add(Field::default());
                        self.place(position, Origin::Position, &counts, 0);
                        self.positions.push(position);
                    }
                    self.row(std::slice::from_ref(inner), &counts, false);
                    self.positions.truncate(depth);
                }
                Item::Run(inner, length) => {
                    self.place(*length, Origin::Each, counts, 0);
                    self.row(
                        std::slice::from_ref(inner),
                        &[counts, &[Term::Leaf(*length)]].concat(),
                        false,
                    );
                }
            }
        }
    }
}
