//! Reads `info` and `edges` out of JSON, a table row or a few lines of code.
//!
//! The two arrays are read strictly. Round them stands only what those forms need: their names, a
//! few type names and keywords, punctuation, comments and balanced brackets.

use banrye_core::text::Scanner;
use banrye_core::{Message, ParseError, message};

use super::problem::MOST_NODES;
use super::tree::{Defect, Node, Tree};

const NAMES: [&str; 2] = ["info", "edges"];
const KEYWORDS: [&str; 16] = [
    "solution", "new", "int", "long", "vector", "std", "auto", "const", "let", "var", "final",
    "static", "print", "println", "console", "log",
];

pub(super) fn tree(text: &str) -> Result<(Tree, Vec<Message>), ParseError> {
    let scanner = Scanner::new(text, &NAMES)?;
    let mut reader = Reader { scanner, name: None, info: None, edges: None, notes: Vec::new() };
    reader.read()?;
    let Reader { scanner, info, edges, notes, .. } = reader;
    let missing = |name| scanner.error(message!("sheep-missing", name));
    let (info, edges) =
        (info.ok_or_else(|| missing("info"))?, edges.ok_or_else(|| missing("edges"))?);

    let nodes = info.len();
    if let Some(&(at, _)) = edges.as_flattened().iter().find(|&&(_, node)| node >= nodes as u64) {
        let cause = message!("sheep-no-such-node", node = scanner.token_at(at), last = nodes - 1);
        return Err(scanner.error_at(at, cause));
    }
    let wolf = info.iter().map(|&(_, animal)| animal == 1).collect();
    let pairs = edges.iter().map(|edge| edge.map(|(_, node)| node as Node)).collect();
    match Tree::new(wolf, pairs) {
        Ok(tree) => Ok((tree, notes)),
        Err(Defect::AtEdge(index, cause)) => Err(scanner.error_at(edges[index][0].0, cause)),
        Err(Defect::AtNode(node, cause)) => Err(scanner.error_at(info[node].0, cause)),
    }
}

/// A number and its offset in the text.
type Placed = (usize, u64);

struct Reader<'a> {
    scanner: Scanner<'a>,
    /// The name given to the next array.
    name: Option<&'static str>,
    info: Option<Vec<Placed>>,
    edges: Option<Vec<[Placed; 2]>>,
    notes: Vec<Message>,
}

impl Reader<'_> {
    fn read(&mut self) -> Result<(), ParseError> {
        loop {
            self.scanner.skip_comments();
            match self.scanner.peek() {
                None if self.scanner.depth() == 0 => return Ok(()),
                Some(
                    '=' | ':' | ';' | ',' | '.' | '<' | '>' | '|' | '"' | '\'' | '“' | '”' | '‘'
                    | '’' | '`',
                ) => {
                    self.scanner.at += self.scanner.peek().map_or(0, char::len_utf8);
                }
                Some('(') => drop(self.scanner.open()?),
                Some('{') if self.at_object() => drop(self.scanner.open()?),
                Some('[' | '{') => self.array()?,
                Some(c) if c.is_alphabetic() => self.word()?,
                Some(c) if c.is_ascii_digit() && self.is_complete() => self.last_column()?,
                _ if self.scanner.close() => {}
                _ => return Err(self.scanner.unexpected()),
            }
        }
    }

    fn is_complete(&self) -> bool {
        self.info.is_some() && self.edges.is_some()
    }

    /// Whether the brace at the cursor opens keys and values, and not an array.
    fn at_object(&self) -> bool {
        let mut ahead = self.scanner.clone();
        ahead.eat('{');
        ahead.skip_comments();
        let starts_key = |c: char| c.is_alphabetic() || "\"'“‘".contains(c);
        ahead.peek().is_some_and(starts_key) && ahead.word() != "new"
    }

    fn word(&mut self) -> Result<(), ParseError> {
        let at = self.scanner.at;
        let word = self.scanner.word().to_lowercase();
        if let Some(name) = NAMES.into_iter().find(|&name| name == word) {
            self.name = Some(name);
        } else if !KEYWORDS.contains(&word.as_str()) {
            let found = self.scanner.token_at(at);
            return Err(self.scanner.error_at(at, message!("sheep-unknown-word", found)));
        }
        skip_dimensions(&mut self.scanner, word == "int");
        Ok(())
    }

    fn array(&mut self) -> Result<(), ParseError> {
        let name = self.name.take().unwrap_or(if self.info.is_none() { "info" } else { "edges" });
        let start = self.scanner.at;
        match (name, &self.info, &self.edges) {
            ("info", None, _) => self.info = Some(list(&mut self.scanner, animal)?),
            ("edges", _, None) => self.edges = Some(list(&mut self.scanner, edge)?),
            _ => return Err(self.scanner.error(message!("sheep-second-array"))),
        }
        if self.info.as_ref().is_some_and(Vec::is_empty) {
            return Err(self.scanner.error_at(start, message!("sheep-no-nodes")));
        }
        Ok(())
    }

    /// The expected answer, at the end of a row copied from the table of examples.
    fn last_column(&mut self) -> Result<(), ParseError> {
        if !self.notes.is_empty() || self.scanner.depth() > 0 {
            return Err(self.scanner.unexpected());
        }
        let value = self.scanner.token_at(self.scanner.at);
        self.scanner.number()?;
        self.notes.push(message!("sheep-last-column", value));
        Ok(())
    }
}

/// Skips the `[]` and `[12]` of a declaration. Where an array could stand instead, they count as
/// dimensions only if an `=` follows.
fn skip_dimensions(scanner: &mut Scanner, after_type: bool) {
    let mut ahead = scanner.clone();
    let mut end = scanner.at;
    loop {
        ahead.skip_space();
        if !ahead.eat('[') {
            break;
        }
        ahead.take_while(|c| c.is_ascii_digit());
        if !ahead.eat(']') {
            return;
        }
        end = ahead.at;
    }
    if after_type || ahead.eat('=') {
        scanner.at = end;
    }
}

/// Reads a bracketed list with commas, and perhaps one at its end.
fn list<T>(
    scanner: &mut Scanner,
    item: fn(&mut Scanner) -> Result<T, ParseError>,
) -> Result<Vec<T>, ParseError> {
    if !scanner.open()? {
        return Err(scanner.unexpected());
    }
    let (mut items, mut separated) = (Vec::new(), true);
    loop {
        scanner.skip_comments();
        if scanner.close() {
            return Ok(items);
        } else if !separated {
            return Err(scanner.unexpected());
        } else if items.len() == MOST_NODES {
            return Err(scanner
                .error(message!("sheep-too-large", limit = MOST_NODES))
                .over_limit());
        }
        items.push(item(scanner)?);
        scanner.skip_comments();
        separated = scanner.eat(',');
    }
}

fn number(scanner: &mut Scanner) -> Result<Placed, ParseError> {
    Ok((scanner.at, scanner.number()?))
}

fn animal(scanner: &mut Scanner) -> Result<Placed, ParseError> {
    if scanner.rest().starts_with(['[', '{']) {
        return Err(scanner.error(message!("sheep-nested-info")));
    }
    match number(scanner)? {
        (at, 2..) => {
            Err(scanner.error_at(at, message!("sheep-bad-animal", found = scanner.token_at(at))))
        }
        animal => Ok(animal),
    }
}

fn edge(scanner: &mut Scanner) -> Result<[Placed; 2], ParseError> {
    let at = scanner.at;
    if scanner.rest().starts_with("new") {
        scanner.word();
        scanner.skip_comments();
        scanner.word();
        skip_dimensions(scanner, true);
        scanner.skip_comments();
    }
    let pair = if scanner.at_digit() { Vec::new() } else { list(scanner, number)? };
    pair.try_into().map_err(|_| scanner.error_at(at, message!("sheep-not-a-pair")))
}
