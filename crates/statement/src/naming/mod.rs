//! Joins a layout to the statement: the names of its fields, and the words that describe them.

mod code;
mod passages;
mod symbols;

pub(crate) use code::{Read, reads};
use lazy_regex::regex_is_match;
use symbols::Names;

use crate::layout::{FieldId, Item, Kind, Layout, Node, Origin};
use crate::wording::{Lexeme, Statement, Subject, Symbol};

/// A program may read carelessly, so it counts for less than the statement.
const WEIGHT_OF_STATEMENT: f64 = 0.65;
const WEIGHT_OF_CODE: f64 = 0.55;

pub(crate) struct Naming {
    pub layout: Layout,
    /// The statement's symbols, each with a field that it names.
    pub names: Names,
    /// For each field, the phrases that describe it.
    pub phrases: Vec<Vec<Subject>>,
    /// For each passage of the input section, the line of the layout that it is about.
    pub lines: Vec<usize>,
    /// The higher, the likelier.
    pub score: f64,
}

impl Naming {
    /// `programs` has each one's reads, the more trusted first. Only `namers` of them lend their names.
    pub fn new(
        layout: Layout,
        statement: &Statement,
        programs: &[Vec<Read>],
        namers: usize,
    ) -> Self {
        let (fixed, phrases) = fixed_names(&layout, statement);
        let arms = if layout.result.is_none() { fixed.len() } else { 0 };
        let (names, fit) = symbols::bind(&layout, statement, fixed);
        let aligned = Vec::from_iter(programs.iter().map(|reads| code::align(reads, &layout)));
        let witnessed = aligned.iter().map(|it| it.0).fold(0.0, f64::max);
        let score = WEIGHT_OF_STATEMENT * (fit + 3.6 * arms as f64) + WEIGHT_OF_CODE * witnessed
            - layout.cost;
        let mut naming = Self { layout, names, phrases, lines: Vec::new(), score };
        naming.follow_passages(statement);
        naming.score += naming.fit_of_passages(statement) + naming.fit_of_counts(statement);
        let borrowed = aligned
            .iter()
            .take(namers)
            .flat_map(|it| &it.1)
            .map(|(id, read)| (read.name.clone(), *id));
        naming.christen(borrowed.collect());
        naming
    }

    /// The fields that a symbol names: `x_i` names both `x1` and `x2`.
    pub fn named(&self, symbol: &Symbol) -> Vec<FieldId> {
        let with = |is_key: &dyn Fn(&str) -> bool| {
            Vec::from_iter(self.names.iter().filter(|it| is_key(&it.0)).map(|it| it.1))
        };
        let is_general = symbol.indices.iter().all(|it| matches!(it.as_str(), "i" | "j" | "k"));
        let tries: [&dyn Fn(&str) -> bool; 4] = [
            &|key| key == symbol.joined(),
            &|key| key == symbol.name,
            &|key| {
                is_general
                    && key.len() == symbol.name.len() + 1
                    && key.starts_with(&symbol.name)
                    && key.ends_with(|c: char| c.is_ascii_digit())
            },
            &|key| {
                key.eq_ignore_ascii_case(&symbol.name)
                    || key.len() > 3 && key.strip_suffix('s') == Some(&symbol.name)
            },
        ];
        tries.into_iter().map(with).find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// Each field gets the statement's name for it, or else a program's, or else a plain one.
    fn christen(&mut self, borrowed: Names) {
        let is_telling = |name: &str| {
            !regex_is_match!(r"(?i)^(?:_.*|te?mp.*|in(?:put)?.*|line|st|str|data|row|s|i|j)$", name)
        };
        let borrowed = borrowed.into_iter().filter(|it| is_telling(&it.0));
        let wanted = Vec::from_iter(self.names.iter().cloned().chain(borrowed));
        let parameters = self.layout.nodes.iter().filter_map(|it| {
            if let Node::Parameter(name, ..) = it { Some(name.clone()) } else { None }
        });
        let parameters = Vec::from_iter(parameters);
        let give = |layout: &mut Layout, id: FieldId, name: &str| {
            let is_free = layout.fields.iter().all(|it| it.name != name)
                && !parameters.iter().any(|it| it == name);
            if layout.fields[id].name.is_empty()
                && is_free
                && regex_is_match!(r"^[A-Za-z][A-Za-z0-9_]*$", name)
            {
                name.clone_into(&mut layout.fields[id].name);
            }
        };
        wanted.iter().for_each(|(name, id)| give(&mut self.layout, *id, name));
        for id in self.layout.order.clone() {
            let (layout, field) = (&self.layout, &self.layout.fields[id]);
            let is_in_row = layout.written().any(|(other, it)| other != id && it.row == field.row);
            let usual = match field.origin {
                _ if matches!(field.kind, Kind::Form(_)) => continue,
                _ if field.kind == Kind::Selector => "CD",
                Origin::Position => "ijk",
                _ if layout.counts_cases(id) => "T",
                _ if layout.is_count(id) => "NMKLQ",
                _ if field.is_grid() => "GH",
                _ if field.kind == Kind::Word => "SPW",
                _ if field.is_list() && !is_in_row => "ABCDE",
                _ => "abcdefgh",
            };
            let numbered =
                (2..=layout.fields.len() + 2).map(|number| format!("{}{number}", &usual[..1]));
            for name in Vec::from_iter(usual.chars().map(String::from).chain(numbered)) {
                give(&mut self.layout, id, &name);
            }
        }
    }
}

/// The names that need no search: those of parameters and their records, and those after a command.
fn fixed_names(layout: &Layout, statement: &Statement) -> (Names, Vec<Vec<Subject>>) {
    let (mut names, mut phrases) = (Names::new(), vec![Vec::new(); layout.fields.len()]);
    for (line, node) in layout.nodes.iter().enumerate() {
        let Node::Parameter(name, ..) = node else { continue };
        let own = layout.order.iter().filter(|&&id| {
            layout.fields[id].line == line && layout.fields[id].origin == Origin::Written
        });
        let (parts, columns): (Vec<_>, Vec<_>) =
            own.copied().partition(|&id| layout.form_of(id).is_some());
        names.extend(columns.iter().map(|&id| (name.clone(), id)));
        for ids in [columns, parts].into_iter().filter(|it| it.len() > 1) {
            for (number, tuple) in
                statement.tuples(name).into_iter().filter(|it| it.len() == ids.len()).enumerate()
            {
                for (subject, &id) in tuple.into_iter().zip(&ids) {
                    let key = subject
                        .symbol
                        .as_ref()
                        .map(Symbol::joined)
                        .filter(|it| number == 0 && !statement.parameters.contains(it));
                    names.extend(key.map(|key| (key, id)));
                    phrases[id].push(subject);
                }
            }
        }
    }
    for repeat in layout.repeats() {
        let [Node::Command(_, arms)] = &repeat.body[..] else { continue };
        for (word, items) in arms {
            let is_form = |it: &&[Lexeme]| {
                it[0].text.eq_ignore_ascii_case(word)
                    && it[1..].iter().all(|it| it.symbol().is_some())
            };
            let mut windows =
                statement.sentences.iter().flat_map(|it| it.lexemes.windows(items.len() + 1));
            let symbols =
                windows.find(is_form).into_iter().flatten().skip(1).filter_map(Lexeme::symbol);
            for (symbol, item) in symbols.zip(items) {
                names.extend(if let Item::Value(id) = item {
                    Some((symbol.joined(), *id))
                } else {
                    None
                });
            }
        }
    }
    (names, phrases)
}
