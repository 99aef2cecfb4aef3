//! Which of a Kotlin file's expressions are surely an `Int`. Any one of those can stand for another.

use std::ops::Range;

use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;
use lazy_regex::regex;

/// The file's variables, in the order of the text.
pub(super) struct Ints<'a>(Vec<Variable<'a>>);

struct Variable<'a> {
    name: &'a str,
    visible: Range<usize>,
    /// How many subscripts lead to an `Int`, if that is known.
    rank: Option<usize>,
}

impl<'a> Ints<'a> {
    pub(super) fn of(root: Syntax<'a>) -> Self {
        let mut ints = Self(Vec::new());
        for declaration in root.all(&["variable_declaration", "parameter"]) {
            let variable = ints.declared(declaration);
            ints.0.extend(variable);
        }
        ints
    }

    fn declared(&self, declaration: Syntax<'a>) -> Option<Variable<'a>> {
        let parts = declaration.children();
        let owners =
            ["property_declaration", "for_statement", "function_declaration", "lambda_literal"];
        let owner = declaration.ancestors().find(|it| it.is(&owners))?;
        let is_one_of_several = declaration.is_within(&["multi_variable_declaration"]);
        let value =
            owner.children().into_iter().find(|it| it.range().start >= declaration.range().end);
        let (visible, rank) = match owner.kind() {
            "property_declaration" => {
                let rank =
                    value.and_then(|it| self.rank(it)?.checked_sub(is_one_of_several.into()));
                (owner.range().end..owner.parent()?.range().end, rank)
            }
            "for_statement" => {
                let rank = value.and_then(|it| self.rank(it)?.checked_sub(1));
                (value?.range().end..owner.range().end, rank.filter(|_| !is_one_of_several))
            }
            _ => (declaration.range().end..owner.range().end, None),
        };
        let stated = |kind: &Syntax| {
            ["Int", "IntArray", "Array<IntArray>"].iter().position(|&it| it == kind.text())
        };
        Some(Variable {
            name: parts.first()?.text(),
            visible,
            rank: parts.get(1).map_or(rank, stated),
        })
    }

    fn find(&self, name: &str, from: Syntax) -> Option<&Variable<'a>> {
        self.0.iter().rfind(|it| it.name == name && it.visible.contains(&from.range().start))
    }

    pub(super) fn is_int(&self, node: Syntax) -> bool {
        self.rank(node) == Some(0)
    }

    /// The `Int` variables that can be seen from a node, the latest first.
    pub(super) fn near(&self, node: Syntax) -> impl Iterator<Item = &'a str> {
        let is_seen = move |it: &&Variable| {
            self.find(it.name, node).is_some_and(|seen| std::ptr::eq(*it, seen))
        };
        self.0
            .iter()
            .rev()
            .filter(|it| it.rank == Some(0) && it.name != "_")
            .filter(is_seen)
            .map(|it| it.name)
    }

    fn rank(&self, node: Syntax) -> Option<usize> {
        let (text, parts) = (node.text(), node.children());
        let if_from_int = |rank| self.is_int(*parts.first()?).then_some(rank);
        match node.kind() {
            "identifier" if node.is_within(MEMBERS) && !node.is_first() => None,
            "identifier" => self.find(text, node)?.rank,
            "number_literal" => text.replace('_', "").parse::<i32>().ok().map(|_| 0),
            "parenthesized_expression" => self.rank(*parts.first()?),
            "index_expression" => self.rank(*parts.first()?)?.checked_sub(1),
            "binary_expression" if ["+", "-", "*", "/", "%"].contains(&node.operator()) => {
                if_from_int(0).filter(|_| parts.last().is_some_and(|&it| self.is_int(it)))
            }
            "range_expression" => if_from_int(1),
            "infix_expression" if ["until", "downTo"].contains(&parts.get(1)?.text()) => {
                if_from_int(1)
            }
            _ if !node.is(CALLS) && !node.is(MEMBERS) || text.contains("?.") => None,
            _ if regex!(r"\.(toInt\(\)|nextInt\(\)|size|length)$").is_match(text) => Some(0),
            _ if regex!(r"\.(map *\{ *it\.toInt\(\) *\}|toIntArray\(\)|indices)$")
                .is_match(text) =>
            {
                Some(1)
            }
            _ if node.is(CALLS) => {
                let callee = std::iter::successors(Some(node), |it| it.first_child())
                    .find(|it| !it.is(CALLS));
                (callee?.text() == "IntArray").then_some(1)
            }
            _ => None,
        }
    }
}
