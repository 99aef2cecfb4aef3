//! Reads standard input word by word, as `scanf` does. Line ends matter only where nothing else
//! shows an end: for text with spaces, a row of unstated length, and a sentinel.

use banrye_core::text::{Scanner, is_blank, is_newline};
use banrye_core::{Message, ParseError, message};

use super::Builder;
use crate::plan::{AxisId, Kind, Node, Plan, VariableId};
use crate::table::Table;

type Read = Result<(), ParseError>;

struct Reader<'a> {
    builder: Builder<'a>,
    scanner: Scanner<'a>,
    /// Whether nothing has been read yet for the line of the layout.
    is_fresh: bool,
}

pub(super) fn read(plan: &Plan, mut scanner: Scanner) -> Result<Table, ParseError> {
    scanner.eat('\u{feff}');
    let builder = Builder::new(plan, scanner.rest().len());
    let mut reader = Reader { builder, scanner, is_fresh: true };
    reader.lines(&plan.layout)?;
    let Reader { builder, mut scanner, .. } = reader;
    scanner.skip_blank();
    match scanner.peek() {
        Some(_) => {
            Err(scanner.error(message!("shape-left-over", found = scanner.token_at(scanner.at))))
        }
        None => Ok(builder.finish()),
    }
}

impl<'a> Reader<'a> {
    fn placed<T>(&self, result: Result<T, Message>) -> Result<T, ParseError> {
        result.map_err(|cause| self.scanner.error(cause))
    }

    fn open(&mut self, axis: AxisId) -> Read {
        let opened = self.builder.open(axis);
        self.placed(opened)
    }

    fn lines(&mut self, nodes: &[Node]) -> Read {
        for node in nodes {
            self.is_fresh = true;
            let Node::Repeat { axis, until, body } = node else {
                self.item(node, 0)?;
                continue;
            };
            let count =
                if until.is_none() { self.placed(self.builder.count(*axis))? } else { None };
            for _ in 0..count.unwrap_or(usize::MAX) {
                if until.as_ref().map_or(Ok(false), |sentinel| self.ends(sentinel))? {
                    break;
                }
                self.open(*axis)?;
                self.lines(body)?;
            }
            self.builder.close(*axis);
        }
        Ok(())
    }

    /// Reads the sentinel if it is the next line.
    fn ends(&mut self, sentinel: &str) -> Result<bool, ParseError> {
        let mut ahead = self.scanner.clone();
        ahead.skip_blank();
        if ahead.peek().is_none() && !sentinel.is_empty() {
            return Err(ahead.error(message!("shape-no-sentinel", sentinel)));
        }
        let is_next = sentinel.split_whitespace().all(|word| {
            ahead.skip_space();
            ahead.take_while(|c| !is_blank(c)) == word
        });
        ahead.skip_space();
        let ends = is_next && ahead.at_line_end();
        if ends {
            self.scanner = ahead;
        }
        Ok(ends)
    }

    /// `after` is how many items follow it on its line.
    fn item(&mut self, node: &Node, after: usize) -> Read {
        match node {
            Node::Value(id) => self.value(*id).map(drop),
            Node::Form(pieces) => {
                self.scanner.skip_blank();
                let text = self.scanner.rest();
                let rest = self.builder.form(pieces, text);
                self.scanner.at += text.len() - self.placed(rest)?.len();
                self.is_fresh = false;
                match self.scanner.peek().is_none_or(is_blank) {
                    true => Ok(()),
                    false => Err(self.scanner.unexpected()),
                }
            }
            Node::Record(items) => self.items(items),
            Node::Repeat { axis, body, .. } => {
                let count = match self.placed(self.builder.count(*axis))? {
                    Some(count) => count,
                    None => {
                        let width =
                            if let Node::Record(items) = &body[0] { items.len() } else { 1 };
                        self.words_left().saturating_sub(after).div_ceil(width)
                    }
                };
                for _ in 0..count {
                    self.open(*axis)?;
                    self.item(&body[0], 0)?;
                }
                self.builder.close(*axis);
                Ok(())
            }
            Node::Select { word, arms } => {
                let at = self.value(*word)?;
                let Some((arm, items)) = arms.get(*self.builder.last(*word) as usize) else {
                    let cause = message!("shape-no-command", found = self.scanner.token_at(at));
                    return Err(self.scanner.error_at(at, cause));
                };
                self.open(*arm)?;
                self.items(items)
            }
        }
    }

    fn items(&mut self, items: &[Node]) -> Read {
        (0..items.len()).rev().zip(items).try_for_each(|(after, item)| self.item(item, after))
    }

    /// Moves to the start of the next line with something on it, if the layout starts a line here.
    fn start_line(&mut self) {
        let blanks = self.scanner.clone().take_while(is_blank);
        if std::mem::take(&mut self.is_fresh) {
            self.scanner.at += blanks.rfind(is_newline).map_or(0, |newline| newline + 1);
        } else {
            self.scanner.eat(' ');
        }
    }

    fn words_left(&mut self) -> usize {
        self.start_line();
        let line = self.scanner.clone().take_while(|c| !is_newline(c));
        line.split(is_blank).filter(|word| !word.is_empty()).count()
    }

    /// Gives the offset of what it read.
    fn value(&mut self, id: VariableId) -> Result<usize, ParseError> {
        let variable = &self.builder.plan.variables[id];
        let is_line = variable.has_spaces();
        if is_line {
            self.start_line()
        } else {
            self.scanner.skip_blank()
        }
        let at = self.scanner.at;
        let mut token =
            self.scanner.take_while(|c| !if is_line { is_newline(c) } else { is_blank(c) });
        if is_line && (variable.kind != Kind::Letter || self.builder.plan.is_trimmed(id)) {
            token = token.trim_matches(is_blank);
        }
        self.is_fresh = false;
        let read = match token.trim_matches(is_blank) {
            "" => Err(message!("shape-ends-early", name = variable.name.as_str())),
            _ => self.builder.value(id, token),
        };
        read.map(|()| at).map_err(|cause| self.scanner.error_at(at, cause))
    }
}
