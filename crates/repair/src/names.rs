//! What a name or an expression means where it stands: which variable, whether a number, whether it
//! is written to. It only has to be right often enough that a compiler seldom refuses an edit.

use banrye_syntax::Grammar;
use std::collections::HashSet;

use crate::bindings::{Name, bound, declared, is_numeric_type};
use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

pub(crate) struct Names<'a> {
    all: Vec<Name<'a>>,
    grammar: Grammar,
    /// The functions that return a number, and those that take a reference.
    numeric_functions: HashSet<&'a str>,
    referring_functions: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub(crate) fn of(root: Syntax<'a>, grammar: Grammar) -> Self {
        let functions = || {
            root.all(FUNCTIONS).filter_map(|function| {
                let header = function.field("declarator").or(function.field("name"))?;
                Some((header.names().next()?, function.text_of("type"), header.text()))
            })
        };
        let numeric = functions().filter(|(_, result, _)| is_numeric_type(result)).map(|it| it.0);
        let referring = functions().filter(|(.., header)| header.contains('&')).map(|it| it.0);
        Self {
            all: if grammar.is_typed() { declared(root, grammar) } else { bound(root, grammar) },
            grammar,
            numeric_functions: numeric
                .chain(["size", "length", "abs", "min", "max", "strlen", "nextInt", "parseInt"])
                .collect(),
            referring_functions: referring.chain(["swap", "tie", "getline"]).collect(),
        }
    }

    /// The declaration that a use of a name refers to.
    pub(crate) fn find(&self, node: Syntax) -> Option<&Name<'a>> {
        let is_member = node.is_within(MEMBERS) && !node.is_first();
        // What a call returns may be any pair, as that of `insert` is.
        let owner = node.parent().and_then(Syntax::first_child).and_then(Syntax::callee);
        if is_member
            && owner.is_some_and(|callee| {
                !["front", "back", "top", "peek", "poll", "get"].contains(&callee.text())
            })
        {
            return None;
        }
        let same = self
            .all
            .iter()
            .filter(|name| name.text == node.text() && name.is_seen(node, is_member));
        same.min_by_key(|name| name.visible.len())
    }

    /// The other names that could stand where `node` does, the nearest declarations first.
    pub(crate) fn rivals(&self, node: Syntax) -> Vec<&Name<'a>> {
        let Some(own) = self.find(node) else { return Vec::new() };
        let is_member = node.is_within(MEMBERS) && !node.is_first();
        let mut seen: Vec<&Name> =
            self.all.iter().filter(|name| name.is_seen(node, is_member)).collect();
        seen.sort_by_key(|name| name.visible.len());
        let mut distinct = HashSet::from([own.text]);
        seen.retain(|name| {
            distinct.insert(name.text)
                && name.kind == own.kind
                && (!is_member || name.visible == own.visible)
        });
        // In Python, assigning to a name from further out would make it a local of this function.
        seen.retain(|name| {
            self.grammar != Grammar::Python || !self.is_target(node) || name.visible == own.visible
        });
        seen.sort_by_key(|name| name.at.abs_diff(own.at));
        seen
    }

    /// Whether an expression is a number. Without types, anything may be but a known container.
    pub(crate) fn is_number(&self, node: Syntax) -> bool {
        if self.grammar.is_typed() {
            return self.numeric_rank(node) == Some(0);
        }
        match node.kind() {
            "identifier" => self.find(node).is_some_and(|name| !name.is_array),
            _ => !node.is(TEXTS) && !node.is(&["list", "array", "tuple"]),
        }
    }

    fn numeric_rank(&self, node: Syntax) -> Option<usize> {
        let parts = node.children();
        let number_if = |is_number: bool| is_number.then_some(0);
        match node.kind() {
            "identifier" | "field_identifier" => {
                self.find(node).map_or(number_if(node.text() == "length"), |name| name.numeric_rank)
            }
            "parenthesized_expression" | "update_expression" => self.numeric_rank(*parts.first()?),
            "cast_expression" => number_if(is_numeric_type(node.text_of("type"))),
            _ if node.is(NUMBERS) => Some(0),
            _ if node.is(SUBSCRIPTS) => self.numeric_rank(*parts.first()?)?.checked_sub(1),
            _ if node.is(MEMBERS) => self.numeric_rank(*parts.last()?),
            _ if node.is(CALLS) => {
                number_if(self.numeric_functions.contains(node.callee()?.text()))
            }
            _ if node.is(UNARIES) || node.is(BINARIES) => number_if(
                ["+", "-", "*", "/", "%"].contains(&node.operator())
                    && parts.iter().all(|&part| self.is_number(part)),
            ),
            _ => None,
        }
    }

    /// Whether an expression is written to, so that a mere value could not stand there.
    pub(crate) fn is_target(&self, node: Syntax) -> bool {
        let Some(parent) = node.parent() else { return false };
        let is_native = self.grammar.is_native();
        match parent.kind() {
            "update_expression" | "pointer_expression" | "delete_statement" => true,
            "pattern_list" | "tuple_pattern" | "list_pattern" | "array_pattern" => true,
            "for_statement" | "for_in_clause" | "for_in_statement" => node.is_field(&["left"]),
            "parenthesized_expression" => self.is_target(parent),
            "init_declarator" => parent.text_of("declarator").starts_with('&'),
            "binary_expression" => {
                is_native && parent.operator() == ">>" && !self.is_number(parent.children()[0])
            }
            "argument_list" => {
                let callee = parent.parent().and_then(Syntax::callee);
                is_native
                    && callee.is_some_and(|callee| self.referring_functions.contains(callee.text()))
            }
            _ if parent.is(MEMBERS) && !node.is_first() => self.is_target(parent),
            _ if parent.is(SUBSCRIPTS) && node.is_first() => is_native && self.is_target(parent),
            _ => parent.is(ASSIGNMENTS) && node.is_first(),
        }
    }
}
