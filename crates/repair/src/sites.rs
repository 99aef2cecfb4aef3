//! Where in a program a choice can be made at run time: round a statement, or in a value's place.

use banrye_syntax::Grammar;
use std::cmp::Reverse;
use std::ops::Range;

use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

/// Their contents must be known when the program is compiled.
const CONSTANT: &[&str] =
    &["array_declarator", "enumerator", "switch_label", "preproc_def", "bitfield_clause"];

#[derive(Clone)]
pub(crate) struct Site {
    pub(crate) range: Range<usize>,
    pub(crate) is_statement: bool,
    pub(crate) is_test: bool,
    /// The space with which its line begins.
    pub(crate) margin: String,
    /// The tests within it. A copy of it counts its steps there, in case the copy never ends.
    pub(crate) conditions: Vec<Range<usize>>,
}

impl Site {
    pub(crate) fn order(&self) -> (usize, Reverse<usize>, bool) {
        (self.range.start, Reverse(self.range.end), !self.is_statement)
    }
}

/// The innermost site that holds a node.
pub(crate) fn around(node: Syntax, grammar: Grammar) -> Option<Site> {
    for outer in [node].into_iter().chain(node.ancestors()) {
        let is_case = outer.is_field(&["value"]) && outer.is_within(&["case_statement"]);
        if outer.is(CONSTANT)
            || is_case
            || outer.is(FUNCTIONS) && grammar.is_typed() && outer.kind() != "lambda_expression"
        {
            return None;
        } else if is_value(outer) {
            let site = Site {
                range: outer.range(),
                is_statement: false,
                is_test: is_test(outer),
                margin: String::new(),
                conditions: Vec::new(),
            };
            return may_vary(outer, grammar).then_some(site);
        } else if is_statement(outer, grammar) {
            let conditions =
                outer.walk().filter_map(Syntax::condition).map(Syntax::range).collect();
            return Some(Site {
                range: outer.range(),
                is_statement: true,
                is_test: false,
                margin: outer.margin().to_owned(),
                conditions,
            });
        } else if outer.is(DECLARATIONS) && !outer.is_within(LOOPS) {
            return None;
        }
    }
    None
}

fn is_test(node: Syntax) -> bool {
    node.ancestors()
        .take(2)
        .any(|owner| owner.condition().is_some_and(|test| test.range() == node.range()))
}

/// A test, what a loop goes through, or what a declaration gives its variable.
fn is_value(node: Syntax) -> bool {
    let is_list = |node: Syntax| node.is(BRACE_LISTS) || node.is(ARGUMENTS);
    let initialiser =
        [node].into_iter().chain(node.ancestors().take_while(|&outer| is_list(outer))).last();
    is_test(node)
        || node.is_within(LOOPS) && node.is_field(&["right", "value"]) && !node.is(BRACE_LISTS)
        || !is_list(node)
            && initialiser.is_some_and(|it| it.is_within(DECLARATORS) && it.is_field(&["value"]))
}

fn may_vary(value: Syntax, grammar: Grammar) -> bool {
    let declarator = value
        .ancestors()
        .take_while(|outer| !outer.kind().ends_with("statement"))
        .find(|it| it.is(DECLARATORS));
    let Some((declarator, declaration)) = declarator.and_then(|it| Some((it, it.parent()?))) else {
        return true;
    };
    let says = |word| declaration.text().split_whitespace().take(3).any(|said| said == word);
    let is_scalar = declarator.field("declarator").is_some_and(|it| it.kind() == "identifier");
    let is_global = declaration.is_within(&["translation_unit"]);
    match grammar {
        Grammar::C => !is_global && !says("static") && !value.is(TEXTS),
        // A constant number may be the length of an array.
        Grammar::Cpp => {
            !(says("constexpr")
                || says("const") && is_scalar && is_global
                || value.is(&["string_literal", "lambda_expression"]))
        }
        Grammar::Java => {
            !(value.is(NUMBERS)
                && ["char", "byte", "short"]
                    .iter()
                    .any(|it| declaration.text_of("type").starts_with(it)))
        }
        _ => true,
    }
}

fn is_statement(node: Syntax, grammar: Grammar) -> bool {
    let is_header = node.is_within(LOOPS) && !node.is_field(&["body"]);
    let shares_its_line =
        grammar == Grammar::Python && node.parent().is_some_and(|block| block.operator() == ";");
    (node.is(SIMPLE_STATEMENTS) || node.is_compound())
        && !is_header
        && !shares_its_line
        && !node.is_within(&["labeled_statement", "switch_rule", "translation_unit"])
}
