//! The arguments of a `solution()` as people paste them: JSON, a row of the table of examples,
//! assignments in any of the five languages, or a call.
//!
//! Values are read strictly. Between them stand only names, type words and punctuation.

use banrye_core::text::{Scanner, is_newline};
use banrye_core::{ParseError, Type, message};

const KEYWORDS: [&str; 23] = [
    "solution", "new", "int", "long", "double", "float", "bool", "boolean", "char", "string",
    "vector", "std", "auto", "const", "let", "var", "final", "static", "print", "println",
    "console", "log", "result",
];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[derive(Clone, Debug)]
pub(crate) struct Literal {
    /// The byte offset.
    pub at: usize,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    /// A number or a truth value.
    Bare(String),
    Quoted(String),
    List(Vec<Literal>),
}

/// The arguments in the parameters' order.
pub(crate) struct Arguments {
    pub values: Vec<Literal>,
    /// The last column of a row of examples.
    pub answer: Option<Literal>,
}

impl Literal {
    /// What it holds, if it is a list.
    pub fn items(&self) -> &[Self] {
        if let Content::List(items) = &self.content { items } else { &[] }
    }

    /// Its text, unless it is a list.
    pub fn token(&self) -> Option<&str> {
        match &self.content {
            Content::Bare(token) | Content::Quoted(token) => Some(token),
            Content::List(_) => None,
        }
    }

    /// How deep its lists go.
    pub fn rank(&self) -> usize {
        match &self.content {
            Content::List(items) => 1 + items.iter().map(Self::rank).max().unwrap_or(0),
            _ => 0,
        }
    }
}

/// The narrowest type of all these values, but with `long` for any integer.
pub(crate) fn type_of<'a>(values: impl Iterator<Item = &'a Literal>) -> Type {
    let mut level = Vec::from_iter(values);
    let rank = level.iter().map(|literal| literal.rank()).max().unwrap_or(0);
    (0..rank).for_each(|_| level = level.iter().flat_map(|literal| literal.items()).collect());
    let any =
        |wanted: fn(&str) -> bool| level.iter().filter_map(|literal| literal.token()).any(wanted);
    let scalar = if level.iter().any(|literal| matches!(literal.content, Content::Quoted(_))) {
        Type::String
    } else if any(is_truth) {
        Type::Boolean
    } else if any(|token| token.parse::<i64>().is_err()) {
        Type::Double
    } else {
        Type::Long
    };
    scalar.nested(rank)
}

/// `first_rank` is the first parameter's, which tells `[[1,2]]` from an array round `[1,2]`.
pub(crate) fn arguments(
    mut scanner: Scanner,
    names: &[&str],
    first_rank: Option<usize>,
) -> Result<Arguments, ParseError> {
    let mut found = values(&mut scanner, names)?;
    if let [(None, whole @ Literal { content: Content::List(items), .. })] = &found[..]
        && items.len() == names.len()
        && (names.len() > 1 || first_rank.is_some_and(|rank| whole.rank() > rank))
    {
        found = items.iter().map(|item| (None, item.clone())).collect();
    }
    let mut slots = vec![None; names.len() + 1];
    found.sort_by_key(|(name, _)| name.is_none());
    for (name, literal) in found {
        match name.or_else(|| slots.iter().position(Option::is_none)) {
            Some(slot) if slots[slot].is_none() => slots[slot] = Some(literal),
            _ => return Err(scanner.error_at(literal.at, message!("shape-extra-argument"))),
        }
    }
    let answer = slots.pop().flatten();
    let given = slots.into_iter().zip(names).map(|(slot, name)| {
        slot.ok_or_else(|| scanner.error(message!("shape-no-argument", name = *name)))
    });
    Ok(Arguments { values: given.collect::<Result<_, _>>()?, answer })
}

/// Every value, with the position of the name that stood before it.
fn values(
    scanner: &mut Scanner,
    names: &[&str],
) -> Result<Vec<(Option<usize>, Literal)>, ParseError> {
    let (mut found, mut name, mut names_in_a_row) = (Vec::new(), None, 0);
    let position = |word: &str| {
        let exact = names.iter().position(|name| *name == word);
        exact.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(word)))
    };
    loop {
        scanner.skip_blank();
        let (at, mut ahead) = (scanner.at, scanner.clone());
        match scanner.peek() {
            None if scanner.depth() == 0 => return Ok(found),
            Some(mark) if "=:;,.<>|`*".contains(mark) => scanner.at += 1,
            Some('(') => drop(scanner.open()?),
            Some('{') if opens_object(scanner) => drop(scanner.open()?),
            Some(c) if (c.is_alphabetic() || c == '_') && !is_truth(ahead.word()) => {
                let word = scanner.word();
                let is_keyword = KEYWORDS.iter().any(|known| word.eq_ignore_ascii_case(known));
                if position(word).is_none() && !is_keyword {
                    return Err(unknown(scanner, at, word, names));
                }
                // Names in a row are the heading of a table, and name no value.
                name = position(word).or(name);
                names_in_a_row += usize::from(position(word).is_some());
                skip_dimensions(scanner, position(word).is_none() && word != "solution");
            }
            _ if scanner.close() => {}
            _ => match (literal(scanner)?, is_key(scanner)) {
                (Literal { content: Content::Quoted(key), .. }, true) => {
                    name = Some(position(&key).ok_or_else(|| unknown(scanner, at, &key, names))?);
                }
                (literal, _) => {
                    let is_heading = std::mem::take(&mut names_in_a_row) > 1;
                    found.push((name.take().filter(|_| !is_heading), literal));
                }
            },
        }
    }
}

fn unknown(scanner: &Scanner, at: usize, word: &str, names: &[&str]) -> ParseError {
    let found: String = word.chars().take(24).collect();
    scanner.error_at(at, message!("shape-unknown-word", found, names = names.join(", ")))
}

fn is_truth(word: &str) -> bool {
    word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")
}

fn is_key(scanner: &Scanner) -> bool {
    scanner.rest().trim_start().starts_with(':')
}

/// Whether the brace at the cursor opens keys and values, and not an array.
fn opens_object(scanner: &Scanner) -> bool {
    let mut ahead = scanner.clone();
    ahead.eat('{');
    ahead.skip_blank();
    (!ahead.word().is_empty() || matches!(quoted(&mut ahead), Ok(Some(_)))) && is_key(&ahead)
}

/// Skips the `[]` and `[12]` of a declaration. Where an array could stand instead, they count as
/// dimensions only if an `=` follows.
fn skip_dimensions(scanner: &mut Scanner, after_type: bool) {
    let mut ahead = scanner.clone();
    let brackets = ahead.take_while(|c| c.is_ascii_digit() || "[] ".contains(c));
    if brackets.trim().ends_with(']') && (after_type || ahead.eat('=')) {
        scanner.at += brackets.len();
    }
}

/// One value and nothing else, such as a sample's answer.
pub(crate) fn lone(text: &str) -> Option<Literal> {
    let mut scanner = Scanner::whole(text.trim());
    literal(&mut scanner).ok().filter(|_| scanner.peek().is_none())
}

fn literal(scanner: &mut Scanner) -> Result<Literal, ParseError> {
    if scanner.rest().starts_with("new ") {
        scanner.take_while(|c| c.is_ascii_alphabetic() || "[] ".contains(c));
    }
    let at = scanner.at;
    let content = if scanner.open()? {
        Content::List(list(scanner)?)
    } else if let Some(text) = quoted(scanner)? {
        Content::Quoted(text)
    } else {
        let token = scanner.take_while(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
        if !is_truth(token)
            && !token.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
        {
            scanner.at = at;
            return Err(scanner.unexpected());
        }
        Content::Bare(token.to_ascii_lowercase().trim_end_matches('l').to_owned())
    };
    Ok(Literal { at, content })
}

/// The rest of a bracketed list with commas, and perhaps one at its end.
fn list(scanner: &mut Scanner) -> Result<Vec<Literal>, ParseError> {
    let (mut items, mut separated) = (Vec::new(), true);
    loop {
        scanner.skip_blank();
        if scanner.close() {
            return Ok(items);
        } else if !separated {
            return Err(scanner.unexpected());
        }
        items.push(literal(scanner)?);
        scanner.skip_blank();
        separated = scanner.eat(',');
    }
}

fn quoted(scanner: &mut Scanner) -> Result<Option<String>, ParseError> {
    let at = scanner.at;
    let Some(&(_, closer)) = QUOTES.iter().find(|(opener, _)| scanner.eat(*opener)) else {
        return Ok(None);
    };
    let mut json = String::from('"');
    loop {
        json += &scanner
            .take_while(|c| c != closer && c != '\\' && !is_newline(c))
            .replace('"', "\\\"");
        if !scanner.eat('\\') {
            break;
        }
        let Some(escaped) = scanner.peek() else { break };
        scanner.eat(escaped);
        json.extend((escaped != '\'').then_some('\\').into_iter().chain([escaped]));
    }
    let text = serde_json::from_str(&(json + "\"")).ok().filter(|_| scanner.eat(closer));
    text.map(Some).ok_or_else(|| scanner.error_at(at, message!("shape-bad-string")))
}
