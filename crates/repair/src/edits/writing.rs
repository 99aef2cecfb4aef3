//! Writes new code as a person would: in the file's language, with just the brackets that it needs,
//! and with no step that does nothing.

use banrye_syntax::kinds::*;
use banrye_syntax::{Grammar, Syntax};

/// How tightly an operator binds. The languages disagree about those on bits, which so count as
/// the loosest within others and as the tightest round them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Binding {
    Loose,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Tight,
}

impl Binding {
    pub(super) fn of(node: Syntax) -> Self {
        match node.operator() {
            _ if node.is(TERNARIES) || node.is(ASSIGNMENTS) || node.is(FUNCTIONS) => Self::Loose,
            "not" if node.is(UNARIES) => Self::And,
            _ if !node.is(BINARIES) => Self::Tight,
            "or" | "||" => Self::Or,
            "and" | "&&" => Self::And,
            "+" | "-" => Self::Sum,
            "*" | "/" | "//" | "%" => Self::Product,
            "**" => Self::Tight,
            "&" | "|" | "^" | "<<" | ">>" | ">>>" | "??" => Self::Loose,
            _ => Self::Comparison,
        }
    }
}

/// A node's text as the first operand of an operator that binds so.
pub(super) fn operand(node: Syntax, binding: Binding) -> String {
    bracketed(node.text(), Binding::of(node) < binding)
}

/// A text that binds so, fit to stand in the place of `node`.
pub(super) fn placed(node: Syntax, binding: Binding, text: &str) -> String {
    let is_held_tighter = node.parent().is_some_and(|parent| match Binding::of(parent) {
        Binding::Loose if parent.is(BINARIES) => true,
        Binding::Loose => parent.is(TERNARIES) && binding == Binding::Loose,
        held if parent.is(BINARIES) => held > binding || held == binding && !node.is_first(),
        _ => parent.is(UNARIES) || parent.kind() == "cast_expression" || is_opened(node),
    });
    bracketed(text, is_held_tighter && binding != Binding::Tight)
}

fn bracketed(text: &str, is_needed: bool) -> String {
    if is_needed { format!("({text})") } else { text.to_owned() }
}

/// Whether it is indexed, called or asked for a member, or is such a member.
pub(super) fn is_opened(node: Syntax) -> bool {
    node.is_within(MEMBERS)
        || node.is_within(CALLS)
        || node.is_first() && node.is_within(SUBSCRIPTS)
}

/// `and` and `or`.
pub(super) fn joiners(grammar: Grammar) -> [(Binding, &'static str); 2] {
    let [and, or] = if grammar == Grammar::Python { ["and", "or"] } else { ["&&", "||"] };
    [(Binding::And, and), (Binding::Or, or)]
}

/// `min` or `max` in the place of `node`. C has neither, and C++ wants two values of one type.
pub(super) fn extreme(
    node: Syntax,
    grammar: Grammar,
    function: &str,
    other: &str,
) -> Option<String> {
    if !grammar.is_native() {
        return Some(library_call(grammar, function, &format!("{other}, {}", node.text())));
    }
    let (own, sign) = (operand(node, Binding::Sum), if function == "min" { '<' } else { '>' });
    let text = format!("{own} {sign} {other} ? {own} : {other}");
    node.is_repeatable().then(|| placed(node, Binding::Loose, &text))
}

pub(super) fn library_call(grammar: Grammar, function: &str, arguments: &str) -> String {
    let owner = if matches!(grammar, Grammar::Java | Grammar::JavaScript) { "Math." } else { "" };
    format!("{owner}{function}({arguments})")
}

/// A statement, with the mark that ends one.
pub(super) fn statement(grammar: Grammar, text: &str) -> String {
    if grammar == Grammar::Python { text.to_owned() } else { format!("{text};") }
}

/// A whole statement, to be run only if `test` holds.
pub(super) fn guarded(grammar: Grammar, test: &str, statement: &str) -> String {
    match grammar {
        Grammar::Python => format!("if {test}: {statement}"),
        _ => format!("if ({test}) {statement}"),
    }
}

/// Whether `text` in the place of `node` makes something like `len * 1` or `k > k`. Another edit
/// says the same plainly, by leaving that part out.
pub(super) fn is_pointless(node: Syntax, text: &str) -> bool {
    let Some(parent) = node.parent() else { return false };
    let shown =
        |part: Syntax<'_>| if part.range() == node.range() { text } else { part.text() }.to_owned();
    let ([left, right], Some(sign)) = (&parent.children()[..], parent.tokens().first().copied())
    else {
        return false;
    };
    let [left, sign, right] = [*left, sign, *right].map(shown);
    if parent.is(ARGUMENTS) {
        let callee = parent.parent().and_then(Syntax::callee);
        return left == right && callee.is_some_and(|it| ["min", "max"].contains(&it.text()));
    }
    let [first, second] =
        [&left, &right].map(|it| it.trim_end_matches(['l', 'L']).parse::<i64>().ok());
    let is_unit = |value: Option<i64>| matches!(value, Some(0 | 1));
    let is_below_two = second.is_some_and(|it| it < 2);
    (parent.is(BINARIES) || parent.is(ASSIGNMENTS))
        && match sign.as_str() {
            "+" | "+=" => first == Some(0) || second.is_some_and(|it| it <= 0),
            "-" | "-=" => first == Some(0) || second.is_some_and(|it| it <= 0) || left == right,
            "*" | "*=" => is_unit(first) || is_unit(second),
            "/" | "//" | "%" | "/=" | "//=" | "%=" => {
                first == Some(0) || is_below_two || left == right
            }
            "**" => is_unit(first) || is_unit(second),
            "<" | ">=" if second == Some(0) && (left.contains('%') || left.contains("abs(")) => {
                true
            }
            "<<" | ">>" => first == Some(0) || second == Some(0),
            _ => left == right || first.is_some() && second.is_some(),
        }
}
