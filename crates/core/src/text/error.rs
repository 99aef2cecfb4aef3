//! An error with its place in the text.

use super::is_newline;
use crate::Message;

/// Characters of the line that are kept on each side of the place.
const CONTEXT: usize = 40;

/// Why an input cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} at line {line}, column {column}", cause.id)]
pub struct ParseError {
    /// The cause.
    pub cause: Message,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The line before the place, cut short if it is long.
    pub before: String,
    /// The line from the place on, cut short if it is long.
    pub after: String,
    /// Whether a size limit was passed. If so, every longer text that starts alike fails too.
    pub over_limit: bool,
}

impl ParseError {
    /// An error at a byte offset.
    ///
    /// # Panics
    ///
    /// If `offset` is not a character boundary of `text`.
    pub fn new(text: &str, offset: usize, cause: Message) -> Self {
        let (head, tail) = text.split_at(offset);
        let breaks = head.matches(is_newline).count() - head.matches("\r\n").count();
        let before = head.rsplit(is_newline).next().unwrap_or_default();
        let after = tail.split(is_newline).next().unwrap_or_default();
        let start = before.char_indices().rev().nth(CONTEXT).map(|(start, _)| start);
        let end = after.char_indices().nth(CONTEXT).map(|(end, _)| end);
        Self {
            cause,
            line: breaks + 1,
            column: before.chars().count() + 1,
            before: start.map_or(before.to_owned(), |start| format!("...{}", &before[start..])),
            after: end.map_or(after.to_owned(), |end| format!("{}...", &after[..end])),
            over_limit: false,
        }
    }

    /// Marks it as the passing of a size limit.
    #[must_use]
    pub fn over_limit(mut self) -> Self {
        self.over_limit = true;
        self
    }
}
