//! What a name or an expression means where it stands: which variable, whether a number, whether it
//! is written to. It only has to be right often enough that a compiler seldom refuses an edit.

use banrye_syntax::Grammar;
use std::collections::{HashMap, HashSet};

use crate::bindings::{Name, bound, declared, is_no_number, is_numeric_type};
use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

/// Those of the libraries that return a number.
const NUMERIC_FUNCTIONS: &str = "size length abs min max pow strlen nextInt nextLong parseInt parseLong indexOf getAsLong getAsInt sum round";

pub(crate) struct Names<'a> {
    all: Vec<Name<'a>>,
    grammar: Grammar,
    /// The functions that return a number, and those that take a reference.
    numeric_functions: HashSet<&'a str>,
    referring_functions: HashSet<&'a str>,
    /// Where each word is written.
    mentions: HashMap<&'a str, Vec<usize>>,
    /// The names and large numbers that the file takes remainders by.
    pub(crate) moduli: Vec<&'a str>,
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
        let mut mentions: HashMap<_, Vec<_>> = HashMap::new();
        root.all(&["identifier"])
            .for_each(|it| mentions.entry(it.text()).or_default().push(it.range().start));
        let divisors = root
            .all(BINARIES)
            .filter(|it| it.operator() == "%")
            .filter_map(|it| it.children().pop());
        let large = divisors.filter(|it| it.is(NUMBERS) && it.text().len() > 3).map(Syntax::text);
        let named = ["MOD", "mod"].into_iter().filter(|name| mentions.contains_key(name));
        let mut moduli = Vec::from_iter(named.chain(large));
        moduli.dedup();
        Self {
            mentions,
            moduli,
            all: if grammar.is_typed() { declared(root, grammar) } else { bound(root, grammar) },
            grammar,
            numeric_functions: numeric.chain(NUMERIC_FUNCTIONS.split_whitespace()).collect(),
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
            "parenthesized_expression" => node.first_child().is_some_and(|it| self.is_number(it)),
            "float" | "conditional_expression" | "ternary_expression" | "update_expression" => {
                !node.is(TERNARIES) || node.all(TEXTS).next().is_none()
            }
            _ if node.is(CALLS) => !is_no_number(node),
            _ if node.is(BINARIES) || node.is(UNARIES) => {
                !["and", "or", "not", "&&", "||", "!", "in", "not in", "is", "is not"]
                    .contains(&node.operator())
                    && !node.is_comparison()
                    && !node.children().into_iter().any(is_no_number)
            }
            _ => {
                node.is(NUMBERS)
                    || node.is(MEMBERS)
                    || node.index().is_some_and(|it| it.kind() != "slice")
            }
        }
    }

    /// Whether any variable of the file has this name.
    pub(crate) fn is_variable(&self, text: &str) -> bool {
        self.all.iter().any(|name| name.text == text)
    }

    /// The variables that have a value where `node` stands, those that are written nearest first.
    pub(crate) fn near(&self, node: Syntax) -> Vec<&Name<'a>> {
        let (start, function) = (node.range().start, node.ancestors().find(|it| it.is(FUNCTIONS)));
        let is_set = |name: &Name| {
            name.at < start || function.is_some_and(|it| !it.range().contains(&name.at))
        };
        let mut seen = Vec::from_iter(
            self.all.iter().filter(|it| it.is_seen(node, false) && is_set(it) && !it.is_unset),
        );
        seen.sort_by_key(|name| name.visible.len());
        let mut distinct = HashSet::from(["_"]);
        seen.retain(|name| distinct.insert(name.text));
        let distance =
            |&at: &usize| if node.range().contains(&at) { 0 } else { at.abs_diff(start) };
        seen.sort_by_cached_key(|name| {
            self.mentions.get(name.text).into_iter().flatten().map(distance).min()
        });
        seen
    }

    /// The nearest of those that hold one number.
    pub(crate) fn numbers_near(&self, node: Syntax, most: usize) -> Vec<&'a str> {
        self.near_of_rank(node, 0, most)
    }

    /// The nearest of those that hold a list, of numbers where that can be told.
    pub(crate) fn sequences_near(&self, node: Syntax, most: usize) -> Vec<&'a str> {
        self.near_of_rank(node, 1, most)
    }

    fn near_of_rank(&self, node: Syntax, rank: usize, most: usize) -> Vec<&'a str> {
        let has_rank = |name: &&Name| match self.grammar.is_typed() {
            true => name.numeric_rank == Some(rank),
            false => name.is_array == (rank > 0),
        };
        self.near(node).into_iter().filter(has_rank).map(|name| name.text).take(most).collect()
    }

    fn numeric_rank(&self, node: Syntax) -> Option<usize> {
        let parts = node.children();
        let number_if = |is_number: bool| is_number.then_some(0);
        match node.kind() {
            "identifier" | "field_identifier" => self.find(node).map_or(
                number_if(["length", "MAX_VALUE", "MIN_VALUE", "INT_MAX"].contains(&node.text())),
                |name| name.numeric_rank,
            ),
            "parenthesized_expression" | "update_expression" => self.numeric_rank(*parts.first()?),
            "cast_expression" => number_if(is_numeric_type(node.text_of("type"))),
            _ if node.is(NUMBERS) || node.kind().ends_with("floating_point_literal") => Some(0),
            _ if node.is(TERNARIES) => {
                number_if(parts[1..].iter().all(|&part| self.is_number(part)))
            }
            _ if node.is(SUBSCRIPTS) => self.numeric_rank(*parts.first()?)?.checked_sub(1),
            _ if node.is(MEMBERS) => self.numeric_rank(*parts.last()?),
            _ if node.is(CALLS) => {
                number_if(self.numeric_functions.contains(node.callee()?.text()))
            }
            _ if node.is(UNARIES) || node.is(BINARIES) => number_if(
                ["+", "-", "*", "/", "%", "<<"].contains(&node.operator())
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
