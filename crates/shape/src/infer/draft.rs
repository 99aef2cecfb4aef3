//! A layout whose fields may still be renamed. It is kept as text with a mark for each field.

use lazy_regex::regex;
use std::collections::BTreeSet;

use banrye_core::Type;

use crate::syntax::Decimal;

pub(super) type FieldId = usize;

/// A word of a field with more different values than this is not taken from a list.
pub(super) const MOST_WORDS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Class {
    #[default]
    Integer,
    Decimal(u32),
    Word,
    Truth,
    /// A count that the input does not write.
    Hidden,
    /// An element's place in its list. Its mark stands for ` as i`, or for nothing.
    Position,
    /// The bare name of that position.
    Alias(FieldId),
    /// A parameter's type.
    Type(Option<Type>),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    pub name: String,
    pub class: Class,
    /// Which part of the input holds it, or which parameter.
    pub block: usize,
    /// The command that it follows.
    pub arm: Option<String>,
    /// For a word, the count that its length always equals, as text with marks.
    pub length: Option<String>,
    pub letters: BTreeSet<char>,
    /// The different words, unless there are many.
    pub words: Vec<String>,
    /// Whether it is a piece of a longer word, such as the hour of a time.
    pub is_piece: bool,
    /// For a position, whether the layout needs it.
    pub is_used: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub fields: Vec<Field>,
    pub layout: String,
    /// How many parts the input has.
    pub blocks: usize,
    /// How unlikely the layout is, roughly in bits.
    pub cost: f64,
}

pub(super) fn mark(id: FieldId) -> String {
    format!("\u{1}{id}\u{1}")
}

pub(super) fn quoted(text: &str) -> String {
    let escaped =
        text.chars().flat_map(|c| "\\\"“”{".contains(c).then_some('\\').into_iter().chain([c]));
    format!("\"{}\"", String::from_iter(escaped))
}

/// An alphabet as the shape language writes it. A dot comes first, and so is its plain letter.
pub(super) fn alphabet(letters: &BTreeSet<char>) -> String {
    let mut rest = letters.clone();
    let mut text = String::from_iter(rest.take(&'.'));
    for (name, range) in [("a-z", 'a'..='z'), ("A-Z", 'A'..='Z'), ("0-9", '0'..='9')] {
        if range.clone().all(|letter| rest.contains(&letter)) {
            rest.retain(|letter| !range.contains(letter));
            text += name;
        }
    }
    let hyphen = rest.take(&'-');
    text.extend(rest.into_iter().chain(hyphen));
    quoted(&text)
}

fn is_integer(token: &str) -> bool {
    token.parse::<i64>().is_ok_and(|value| value.to_string() == token)
}

impl Draft {
    pub fn add(&mut self, field: Field) -> FieldId {
        let name =
            if field.name.is_empty() { format!("_{}", self.fields.len()) } else { field.name };
        self.fields.push(Field { name, ..field });
        self.fields.len() - 1
    }

    /// Adds the field that these tokens are values of, or the fields of their form, and gives its text.
    pub fn add_tokens(&mut self, like: &Field, tokens: &[&str], is_word: bool) -> String {
        let places = |token: &&str| {
            Decimal::parse(token)
                .filter(|_| !token.contains(['e', 'E', '+']))
                .map(|number| number.places)
        };
        let places = tokens
            .iter()
            .map(places)
            .collect::<Option<Vec<_>>>()
            .and_then(|all| all.into_iter().max());
        let class = match places {
            _ if is_word => Class::Word,
            _ if tokens.iter().all(|token| is_integer(token)) => Class::Integer,
            Some(places @ 1..=9) => Class::Decimal(places),
            _ => Class::Word,
        };
        if class == Class::Word
            && !like.is_piece
            && let Some(form) = self.add_form(like, tokens)
        {
            return form;
        }
        let mut field = Field { class, ..like.clone() };
        if field.class == Class::Word {
            field.letters = tokens.iter().flat_map(|token| token.chars()).collect();
            for token in tokens {
                if field.words.len() <= MOST_WORDS && !field.words.iter().any(|word| word == token)
                {
                    field.words.push((*token).to_owned());
                }
            }
        } else {
            field.length = None;
        }
        mark(self.add(field))
    }

    /// Words such as `09:30` or `muzi frodo`, which all have the same marks between their pieces.
    fn add_form(&mut self, like: &Field, tokens: &[&str]) -> Option<String> {
        let marks = |token: &str| {
            Vec::from_iter(regex!("[ :/.,-]").find_iter(token).map(|mark| mark.as_str().to_owned()))
        };
        let split = tokens.iter().map(|token| Vec::from_iter(regex!("[ :/.,-]").split(token)));
        let (between, rows) = (marks(tokens.first()?), Vec::from_iter(split));
        let is_piece = |piece: &&str| !piece.is_empty() && piece.chars().all(char::is_alphanumeric);
        let is_numeric = rows.iter().flatten().all(|piece| piece.parse::<u32>().is_ok());
        if !(1..=7).contains(&between.len())
            || !tokens.iter().all(|token| marks(token) == between)
            || !rows.iter().flatten().all(is_piece)
            || !is_numeric
                && (tokens.len() < 3
                    || like.length.is_some() && between.iter().all(|mark| mark == "."))
        {
            return None;
        }
        let mut form = String::new();
        for (column, after) in between.iter().map(String::as_str).chain([""]).enumerate() {
            let pieces = Vec::from_iter(rows.iter().map(|row| row[column]));
            let like = Field { name: String::new(), length: None, is_piece: true, ..like.clone() };
            let width = pieces[0].len();
            form += &match pieces
                .iter()
                .all(|piece| piece.len() == width && piece.parse::<u32>().is_ok())
            {
                true if width > 1
                    && (is_numeric || pieces.iter().any(|piece| piece.starts_with('0'))) =>
                {
                    format!("{{{}:{width}}}{after}", mark(self.add(like)))
                }
                _ => format!("{{{}}}{after}", self.add_tokens(&like, &pieces, false)),
            };
        }
        Some(format!("\"{form}\""))
    }

    /// Text with its marks filled in. `spell` may give a field's text in place of its name.
    pub fn fill(&self, text: &str, spell: &dyn Fn(FieldId) -> Option<String>) -> String {
        let part = |(position, part): (usize, &str)| match part
            .parse()
            .ok()
            .filter(|&id| position % 2 == 1 && id < self.fields.len())
        {
            Some(id) => spell(id).unwrap_or_else(|| match self.fields[id].class {
                Class::Alias(position) => self.fields[position].name.clone(),
                _ => self.fields[id].name.clone(),
            }),
            None => part.to_owned(),
        };
        text.split('\u{1}').enumerate().map(part).collect()
    }

    /// The property that makes a field a word of these letters.
    pub fn letters(&self, id: FieldId, letters: &BTreeSet<char>) -> String {
        let Field { name, length, .. } = &self.fields[id];
        let length =
            length.as_ref().map_or(String::new(), |length| self.fill(length, &|_| None) + " ");
        format!("{name}: {length}letters {}", alphabet(letters))
    }
}
