//! A node of a syntax tree together with its text. Nothing here recurses, so no file is too deep.

use std::iter;
use std::ops::Range;

use tree_sitter::Node;

/// A node, and the text that it is part of.
#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    node: Node<'a>,
    file: &'a str,
}

impl<'a> Syntax<'a> {
    pub(crate) fn new(node: Node<'a>, file: &'a str) -> Self {
        Self { node, file }
    }

    fn at(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    /// The grammar's name for it.
    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    /// Whether it is of one of these kinds.
    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    /// Its text.
    pub fn text(self) -> &'a str {
        &self.file[self.range()]
    }

    /// Its bytes in the file.
    pub fn range(self) -> Range<usize> {
        self.node.byte_range()
    }

    /// Its first line, from 1.
    pub fn line(self) -> usize {
        self.node.start_position().row + 1
    }

    /// Its last line, from 1.
    pub fn last_line(self) -> usize {
        self.node.end_position().row + 1
    }

    /// Whether only space stands before it on its line.
    pub fn starts_its_line(self) -> bool {
        self.file[..self.range().start].rsplit('\n').next() == Some(self.margin())
    }

    /// Whether the grammar could not read some of it. The compiler may still.
    pub fn has_error(self) -> bool {
        self.node.has_error()
    }

    /// The child that plays this part.
    pub fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|node| self.at(node))
    }

    /// A field's text; empty if there is no such field.
    pub fn text_of(self, name: &str) -> &'a str {
        self.field(name).map_or("", Self::text)
    }

    /// Its children, without punctuation, keywords and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let nodes = self.node.named_children(&mut cursor).map(|node| self.at(node));
        nodes.filter(|child| !child.kind().ends_with("comment")).collect()
    }

    /// Its keywords and punctuation.
    pub fn tokens(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let nodes = self.node.children(&mut cursor).filter(|node| !node.is_named());
        nodes.map(|node| self.at(node)).collect()
    }

    /// The space with which its first line begins.
    pub fn margin(self) -> &'a str {
        let line = self.file[..self.range().start].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_ascii_start().len()]
    }

    /// The first of its [`children`](Self::children).
    pub fn first_child(self) -> Option<Self> {
        self.children().first().copied()
    }

    /// The nodes round it, from the inside out.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.node.parent(), Node::parent).map(move |node| self.at(node))
    }

    /// Itself and all that is in it, keywords and punctuation too, in the order of the text.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        let (mut cursor, mut is_over) = (self.node.walk(), false);
        iter::from_fn(move || {
            let node = (!is_over).then(|| cursor.node())?;
            if !cursor.goto_first_child() {
                while !is_over && !cursor.goto_next_sibling() {
                    is_over = !cursor.goto_parent();
                }
            }
            Some(self.at(node))
        })
    }

    /// All nodes of these kinds in it.
    pub fn all(self, kinds: &[&str]) -> impl Iterator<Item = Self> {
        self.walk().filter(move |node| node.is(kinds))
    }

    /// Every name that it declares or uses.
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        let is_name =
            |node: &Self| node.node.child_count() == 0 && node.kind().ends_with("identifier");
        self.walk().filter(is_name).map(Self::text)
    }

    /// Whether it declares or uses one of these names.
    pub fn mentions(self, names: &[&str]) -> bool {
        self.names().any(|name| names.contains(&name))
    }
}
