//! A layout in the language of shapes.

use itertools::Itertools;

use super::{Count, FieldId, Item, Kind, Layout, Node, Origin, Piece, Repeat};
use crate::term::Term;

/// A text between the quotes of a shape.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "\\\"")
}

impl Layout {
    /// A count in names. A hidden length that is tied to another value stands as that value.
    pub fn spelt(&self, count: &Count) -> Term<String> {
        count.map(&|&id| match &self.fields[id] {
            field if field.origin == Origin::Written => Term::Leaf(field.name.clone()),
            field => field.tie.as_ref().map_or(Term::Leaf(field.name.clone()), |it| self.spelt(it)),
        })
    }

    /// `used` are the fields that rules speak of: a position is named only if it is needed.
    pub fn text(&self, used: &[FieldId], keeps_blanks: bool) -> String {
        let writer = Writer { layout: self, used, keeps_blanks };
        match &self.result {
            Some(result) => format!(
                "solution({}) -> {result}\n",
                self.nodes.iter().flat_map(|it| writer.lines(it)).join(", ")
            ),
            None => self.nodes.iter().flat_map(|it| writer.lines(it)).map(|it| it + "\n").collect(),
        }
    }

    /// Whether the samples have empty lines in some places, and not after every line.
    pub fn has_blanks(&self) -> bool {
        let starts = self.written().unique_by(|it| it.1.line).flat_map(|it| &it.1.seen);
        let (after, others): (Vec<_>, Vec<_>) = starts.partition(|it| it.follows_blank);
        let samples = self.written().next().map_or(0, |it| it.1.seen.len());
        !after.is_empty() && (others.len() > samples || after.len() == samples)
    }
}

struct Writer<'a> {
    layout: &'a Layout,
    used: &'a [FieldId],
    keeps_blanks: bool,
}

impl Writer<'_> {
    fn lines(&self, node: &Node) -> Vec<String> {
        let row = |items: &[Item]| items.iter().map(|it| self.item(it)).join(" ");
        match node {
            Node::Line(items) => vec![row(items)],
            Node::Command(_, arms) => {
                let arm = |(word, items): &(String, Vec<Item>)| match word
                    .chars()
                    .all(char::is_alphanumeric)
                {
                    true => format!("{word} {}", row(items)),
                    false => format!("\"{}\" {}", escaped(word), row(items)),
                };
                arms.iter().map(|it| arm(it).trim_end().to_owned()).collect()
            }
            Node::Repeat(repeat) => self.repeat(repeat),
            Node::Parameter(name, scalar, item) => {
                vec![format!("{name}: {scalar}{}", self.argument(item))]
            }
        }
        .into_iter()
        .enumerate()
        .flat_map(|(at, line)| {
            [(at == 0 && self.follows_blank(node, 0)).then(|| "\"\"".to_owned()), Some(line)]
        })
        .flatten()
        .collect()
    }

    /// Whether an empty line stands before the node, but for the first rounds of the repeat round it.
    fn follows_blank(&self, node: &Node, skipped: usize) -> bool {
        let first = |items: &[Item]| match items.first() {
            Some(Item::Value(id) | Item::Text(id)) => Some(*id),
            Some(Item::Array(inner, _)) if let Item::Value(id) = **inner => Some(id),
            _ => None,
        };
        let (id, times) = match node {
            Node::Line(items) => (first(items), None),
            Node::Repeat(Repeat { body, position, is_cases: false, .. })
                if let [Node::Line(items)] = &body[..] =>
            {
                (first(items), Some(*position))
            }
            _ => (None, None),
        };
        let Some(field) = id.map(|id| &self.layout.fields[id]).filter(|_| self.keeps_blanks) else {
            return false;
        };
        let rounds = times.map(|it| self.layout.fields[it].texts().filter(|it| *it == "1").count());
        let lines = rounds.unwrap_or_else(|| {
            if field.is_list() { field.cases().count() } else { field.seen.len() }
        });
        lines > skipped
            && field.seen.iter().filter(|it| it.follows_blank).count() == lines - skipped
    }

    fn repeat(&self, repeat: &Repeat) -> Vec<String> {
        let position = &self.layout.fields[repeat.position];
        let unit = match repeat.body[..] {
            [Node::Command(..)] => "commands",
            _ if repeat.is_cases => "cases",
            _ => "lines",
        };
        let mut header = format!("{} {unit}", self.layout.spelt(&repeat.count));
        if let [Node::Command(word, _)] = repeat.body[..]
            && self.used.contains(&word)
        {
            header += &format!(" {}", self.layout.fields[word].name);
        }
        if self.used.contains(&repeat.position) || self.layout.is_count(repeat.position) {
            header += &format!(" as {}", position.name);
        }
        header += &match repeat.until.as_deref() {
            None => ":".to_owned(),
            Some("") => " until end:".to_owned(),
            Some(line) => format!(" until \"{}\":", escaped(line)),
        };
        let is_short = unit == "lines" && matches!(repeat.body[..], [Node::Line(_)]);
        let inner = Writer { keeps_blanks: self.keeps_blanks && !is_short, ..*self };
        let mut body = Vec::from_iter(repeat.body.iter().flat_map(|it| inner.lines(it)));
        if is_short {
            return vec![format!("{header} {}", body[0])];
        }
        let firsts = position.texts().filter(|it| *it == "1").count();
        body.extend(inner.follows_blank(&repeat.body[0], firsts).then(|| "\"\"".to_owned()));
        [header].into_iter().chain(body.into_iter().map(|line| format!("    {line}"))).collect()
    }

    fn item(&self, item: &Item) -> String {
        match item {
            Item::Value(id) | Item::Text(id) => self.value(*id),
            Item::Literal(text) => format!("\"{}\"", escaped(text)),
            Item::Record(items) => format!("({})", items.iter().map(|it| self.item(it)).join(" ")),
            Item::Array(inner, _) | Item::Run(inner, _) => self.item(inner) + &self.brackets(item),
        }
    }

    fn brackets(&self, item: &Item) -> String {
        match item {
            Item::Array(inner, count) => {
                let fields = &self.layout.fields;
                let position = match &**inner {
                    Item::Value(id) => {
                        fields[*id].positions.last().filter(|it| self.used.contains(it))
                    }
                    Item::Array(_, width) => {
                        width.leaf().filter(|&&it| fields[it].origin == Origin::Position)
                    }
                    _ => None,
                };
                let name = position.map(|&it| format!(" as {}", self.layout.fields[it].name));
                format!("[{}{}]", self.layout.spelt(count), name.unwrap_or_default())
            }
            Item::Run(_, length) => format!("[each {}]", self.layout.fields[*length].name),
            _ => String::new(),
        }
    }

    fn value(&self, id: FieldId) -> String {
        let Kind::Form(pieces) = &self.layout.fields[id].kind else {
            return self.layout.fields[id].name.clone();
        };
        let piece = |piece: &Piece| match piece {
            Piece::Text(text) => escaped(text).replace('{', r"\{"),
            Piece::Field(id, 0) => format!("{{{}}}", self.layout.fields[*id].name),
            Piece::Field(id, width) => format!("{{{}:{width}}}", self.layout.fields[*id].name),
        };
        format!("\"{}\"", pieces.iter().map(piece).join(""))
    }

    /// What follows a parameter's type.
    fn argument(&self, item: &Item) -> String {
        match item {
            Item::Array(inner, _) | Item::Run(inner, _) => {
                self.brackets(item) + &self.argument(inner)
            }
            Item::Record(items) => format!("[{}]", items.iter().map(|it| self.item(it)).join(", ")),
            Item::Value(id) if matches!(self.layout.fields[*id].kind, Kind::Form(_)) => {
                format!(" {}", self.value(*id))
            }
            _ => String::new(),
        }
    }
}
