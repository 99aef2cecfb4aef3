//! A learner's text with its syntax tree, and changes to it that leave every line where it was.

use std::ops::Range;

use tree_sitter::{Parser, Tree};

use crate::{Grammar, Syntax};

/// A text that has been read.
pub struct Source {
    /// The text.
    pub text: String,
    tree: Tree,
}

/// A part of the text, and what stands in its place.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Edit(pub Range<usize>, pub String);

impl Edit {
    /// The text after the edits. One that lies inside another is dropped.
    pub fn apply(source: &str, edits: impl IntoIterator<Item = Self>) -> String {
        let mut edits: Vec<_> = edits.into_iter().collect();
        edits.sort_by_key(|edit| (edit.0.start, !edit.0.is_empty()));
        let (mut text, mut copied) = (String::new(), 0);
        for Edit(range, replacement) in edits {
            if range.start >= copied {
                text.extend([&source[copied..range.start], &replacement]);
                copied = range.end;
            }
        }
        text + &source[copied..]
    }

    /// Overwrites a node with spaces, so that columns stay as they were too.
    pub fn blank(node: Syntax) -> Self {
        Self::blank_until(node, node.range().end)
    }

    /// The same, up to the byte `end`.
    pub fn blank_until(node: Syntax, end: usize) -> Self {
        let text = &node.text()[..end - node.range().start];
        let spaces = text.chars().map(|each| if each == '\n' { each } else { ' ' });
        Self(node.range().start..end, spaces.collect())
    }

    /// Keeps only a node's line ends, between `open` and `close`.
    pub fn hollow(node: Syntax, open: &str, close: &str) -> Self {
        let line_ends: String = node.text().matches('\n').collect();
        Self(node.range(), format!("{open}{line_ends}{close}"))
    }

    /// Puts a text before the byte `offset`.
    pub fn insert(offset: usize, text: String) -> Self {
        Self(offset..offset, text)
    }
}

impl Source {
    /// Reads a text. What the grammar does not allow becomes nodes with errors.
    pub fn new(text: String, grammar: Grammar) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&grammar.table()).expect("the grammars are built for this tree-sitter");
        let tree = parser.parse(&text, None).expect("a parser with a language gives a tree");
        Self { text, tree }
    }

    /// The whole file.
    pub fn root(&self) -> Syntax<'_> {
        Syntax::new(self.tree.root_node(), &self.text)
    }

    /// Whether the name may be defined. Macros and broken code get the benefit of the doubt.
    pub fn may_define(&self, name: &str) -> bool {
        let root = self.root();
        let in_macro = || root.all(&["preproc_arg"]).any(|body| body.text().contains(name));
        let is_call = |node: Syntax| node.is(&["call", "call_expression", "method_invocation"]);
        let is_named = |node: &Syntax| node.kind().ends_with("identifier") && node.text() == name;
        // A test call that is left behind defines nothing.
        let mut mentions = root.walk().filter(is_named);
        mentions.any(|node| !node.ancestors().next().is_some_and(is_call))
            || in_macro()
            || root.has_error() && self.text.contains(name)
    }

    /// The text after the edits.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> String {
        Edit::apply(&self.text, edits)
    }
}
