//! The text of a shape as a tree. Each line is one statement, and indentation makes blocks.
//!
//! Names stay slices of the text, so a later stage can still say where one was written.

mod gloss;
mod statement;
mod term;

use banrye_core::text::{is_blank, is_newline};
use banrye_core::{Message, Type, message};
pub use gloss::glosses;
use statement::Statement;
pub use term::Relation;
pub(crate) use term::{Decimal, Operator, Term};

pub(crate) const DEEPEST_NESTING: usize = 8;

/// What is wrong with a shape, and the address of the text where it is.
#[derive(Debug)]
pub(crate) struct Fault {
    pub address: usize,
    /// Without a cause, what stands there is simply not expected.
    pub cause: Option<Message>,
}

impl Fault {
    pub fn new(at: &str, cause: Message) -> Self {
        Self { address: at.as_ptr().addr(), cause: Some(cause) }
    }

    pub fn too_deep(at: &str) -> Self {
        Self::new(at, message!("shape-nesting", limit = DEEPEST_NESTING))
    }
}

#[derive(Default)]
pub(crate) struct Document<'a> {
    pub blocks: Vec<Block<'a>>,
    pub function: Option<Function<'a>>,
    pub clauses: Vec<Clause<'a>>,
    pub tolerance: Option<f64>,
}

pub(crate) enum Block<'a> {
    Line(Vec<Item<'a>>),
    Repeat(Header<'a>, Vec<Block<'a>>),
    /// Each command's word, and what follows it.
    Commands(Header<'a>, Vec<(String, Vec<Item<'a>>)>),
}

pub(crate) struct Header<'a> {
    pub count: Count<'a>,
    pub unit: Unit<'a>,
    /// The line that ends the repeat. It is empty for the end of the input.
    pub until: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit<'a> {
    Lines,
    Cases,
    /// With a name for the commands' first words.
    Commands(Option<&'a str>),
}

pub(crate) struct Count<'a> {
    pub text: &'a str,
    pub term: Term<'a>,
    /// Whether each row has a count of its own.
    pub each: bool,
    /// The name of the position, from 1.
    pub index: Option<&'a str>,
}

pub(crate) enum Item<'a> {
    Name(&'a str),
    Form(Vec<Part<'a>>),
    Record(Vec<Item<'a>>),
    Array(Box<Item<'a>>, Count<'a>),
}

pub(crate) enum Part<'a> {
    Text(String),
    /// A name, and the digits that zeros fill it to.
    Field(&'a str, usize),
}

pub(crate) struct Function<'a> {
    pub text: &'a str,
    pub parameters: Vec<(&'a str, Type, Item<'a>)>,
    pub result: Type,
}

pub(crate) struct Clause<'a> {
    pub text: &'a str,
    pub claim: Claim<'a>,
    /// Whether it starts with `assume`.
    pub is_assumed: bool,
}

pub(crate) enum Claim<'a> {
    /// `1 <= a, b < N`: every term of a list is held against every term of the next.
    Chain(Vec<Term<'a>>, Vec<(Relation, Vec<Term<'a>>)>),
    Properties {
        each: bool,
        names: Vec<&'a str>,
        properties: Vec<Property<'a>>,
    },
}

pub(crate) enum Property<'a> {
    Letters(Option<Count<'a>>, String),
    Decimals(u32),
    OneOf(Vec<Term<'a>>),
    /// The modulus and the remainder.
    Step(i64, i64),
    Distinct,
    Sorted(Relation),
    Permutation(Term<'a>, Term<'a>),
    Among(Membership, Vec<&'a str>),
    /// So many of a form, and what stands between them.
    Parts(Count<'a>, Vec<Part<'a>>, String),
    /// Each form, with its text between the quotes.
    Either(Vec<(Vec<Part<'a>>, &'a str)>),
    Balanced,
    Trimmed,
    Symmetric,
    Border(Term<'a>),
    Diagonal(Term<'a>),
    Region(Vec<Term<'a>>),
    Path(Vec<Term<'a>>),
    Graph {
        tree: bool,
        first: Term<'a>,
        last: Term<'a>,
    },
    Connected,
    Directed,
    Acyclic,
    NoLoops,
    NoRepeats,
    Root(Term<'a>),
    Children(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Membership {
    In,
    NotIn,
    /// In, and no more often than it is there.
    TakenFrom,
}

type Lines<'a> = std::iter::Peekable<std::vec::IntoIter<(usize, &'a str)>>;

/// The lines that say something, each with its number and its indent.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    let lines = text.split("\r\n").flat_map(|it| it.split(is_newline)).zip(1..);
    let lines = lines.map(|(line, number)| {
        (number, line.chars().take_while(|&c| is_blank(c)).count(), line.trim_matches(is_blank))
    });
    lines.filter(|(.., line)| !line.is_empty() && !line.starts_with('#'))
}

pub(crate) fn parse(text: &str) -> Result<Document<'_>, Fault> {
    let lines = numbered_lines(text).map(|(_, indent, line)| (indent, line));
    let mut document = Document::default();
    document.blocks = document.block(&mut Vec::from_iter(lines).into_iter().peekable(), 0, 0)?;
    Ok(document)
}

impl<'a> Document<'a> {
    /// Takes the lines that are indented by at least `margin`.
    fn block(
        &mut self,
        lines: &mut Lines<'a>,
        margin: usize,
        depth: usize,
    ) -> Result<Vec<Block<'a>>, Fault> {
        let mut blocks = Vec::new();
        while let Some((indent, line)) = lines.next_if(|&(indent, _)| indent >= margin) {
            match statement::parse(line)? {
                Statement::Line(items) => blocks.push(Block::Line(items)),
                Statement::Clause(clause) => self.clauses.push(clause),
                Statement::Tolerance(tolerance) => self.tolerance = Some(tolerance),
                Statement::Function(_) if self.function.is_some() => {
                    return Err(Fault::new(line, message!("shape-two-layouts")));
                }
                Statement::Function(function) => self.function = Some(function),
                Statement::Header(..) if depth == DEEPEST_NESTING => {
                    return Err(Fault::too_deep(line));
                }
                Statement::Header(header, items) if !items.is_empty() => {
                    blocks.push(Block::Repeat(header, vec![Block::Line(items)]));
                }
                Statement::Header(header, _) => {
                    let block = self.body(header, lines, indent + 1, depth + 1)?;
                    blocks.push(block.ok_or_else(|| Fault::new(line, message!("shape-no-body")))?);
                }
            }
        }
        Ok(blocks)
    }

    fn body(
        &mut self,
        header: Header<'a>,
        lines: &mut Lines<'a>,
        margin: usize,
        depth: usize,
    ) -> Result<Option<Block<'a>>, Fault> {
        if !matches!(header.unit, Unit::Commands(_)) {
            let body = self.block(lines, margin, depth)?;
            return Ok((!body.is_empty()).then_some(Block::Repeat(header, body)));
        }
        let mut arms = Vec::new();
        while let Some((_, line)) = lines.next_if(|&(indent, _)| indent >= margin) {
            let (word, items) = statement::command(line)?;
            if arms.iter().any(|(known, _)| *known == word) {
                return Err(Fault::new(line, message!("shape-repeated-name", name = word)));
            }
            arms.push((word, items));
        }
        Ok((!arms.is_empty()).then_some(Block::Commands(header, arms)))
    }
}
