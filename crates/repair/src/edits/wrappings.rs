//! Edits that put something round a value, or take it away: `abs`, `max(0, …)`, a remainder, a cast,
//! or other brackets.

use banrye_syntax::kinds::*;
use banrye_syntax::{Grammar, Syntax};

use super::writing::{Binding, extreme, is_opened, library_call, operand, placed};
use super::{NAME, Proposals, STRUCTURE};

/// A program may be as right without a call of one of these.
const DISPENSABLE: [&str; 9] =
    ["abs", "min", "max", "int", "round", "ceil", "floor", "sorted", "set"];
const MOST_MODULI: usize = 2;

pub(super) fn propose<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    regroup(node, proposals);
    for text in unwrapped(node, proposals).into_iter().chain(wrapped(node, proposals)) {
        proposals.replace(STRUCTURE, node, text);
    }
}

/// Whether it is all of what is stored, returned, handed on, chosen or used as an index.
pub(super) fn is_whole_value(node: Syntax) -> bool {
    let is_index =
        node.ancestors().take(2).any(|it| it.index().is_some_and(|it| it.range() == node.range()));
    super::omissions::is_stored(node)
        || is_index
        || node.is_within(ARGUMENTS)
        || node.is_within(&["return_statement", "expression_list"])
        || node.is_within(TERNARIES) && !super::clauses::is_test(node)
}

fn unwrapped(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let is_dispensable = node.callee().is_some_and(|it| DISPENSABLE.contains(&it.text()));
    let arguments = node.field("arguments").filter(|it| is_dispensable && it.is(ARGUMENTS));
    let arguments = arguments.map(Syntax::children).unwrap_or_default().into_iter();
    let values = arguments.filter(|&it| proposals.names.is_number(it) && !it.is(NUMBERS));
    values.map(|value| placed(node, Binding::of(value), value.text())).collect()
}

fn wrapped(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let (names, grammar, text) = (&proposals.names, proposals.grammar, node.text());
    let is_difference = node.is(BINARIES) && ["-", "%"].contains(&node.operator());
    let is_whole = is_whole_value(node);
    let is_worked_out = !node.is(NUMBERS) && !node.reads_input() && !is_opened(node);
    let is_term = node.is_within(BINARIES)
        && node.kind() == "identifier"
        && node.parent().is_some_and(|it| ["-", "%"].contains(&it.operator()));
    if !((is_whole || is_difference || is_term) && is_worked_out && names.is_number(node))
        || names.is_target(node)
    {
        return Vec::new();
    }
    let mut texts = Vec::from_iter(extreme(node, grammar, "max", "0"));
    texts.extend(match grammar.is_native() {
        true => extreme(node, grammar, "max", &format!("-{}", operand(node, Binding::Tight))),
        false => Some(library_call(grammar, "abs", text)),
    });
    if !is_whole {
        return texts;
    }
    texts.push(format!("-{}", operand(node, Binding::Tight)));
    match grammar {
        Grammar::Python => texts.push(format!("int({text})")),
        Grammar::JavaScript if text.contains('/') => texts.push(format!("Math.floor({text})")),
        Grammar::Java if node.is_within(ARGUMENTS) => {
            texts.push(format!("(long) {}", operand(node, Binding::Tight)));
        }
        _ => {}
    }
    for modulus in moduli(proposals) {
        texts.push(format!("{} % {modulus}", operand(node, Binding::Product)));
        if grammar != Grammar::Python && text.contains('-') {
            texts.push(format!("({} + {modulus}) % {modulus}", operand(node, Binding::Sum)));
        }
    }
    texts
}

/// What the file takes remainders by, and what the problem does.
pub(super) fn moduli(proposals: &Proposals) -> Vec<String> {
    let mut moduli = Vec::from_iter(proposals.names.moduli.iter().map(|&it| it.to_owned()));
    if moduli.is_empty() {
        let odd = proposals
            .hints
            .constants
            .iter()
            .filter(|&&it| it > 1000 && it < 1 << 31 && it % 10 != 0);
        moduli.extend(odd.map(i64::to_string));
    }
    moduli.truncate(MOST_MODULI);
    moduli
}

/// `(a + b) * c` for `a + b * c` and the reverse, and so with `&&` and `||`.
fn regroup<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let is_logic = |node: Syntax| matches!(Binding::of(node), Binding::Or | Binding::And);
    let is_alike = |inner: Syntax| {
        inner.is(BINARIES)
            && match is_logic(node) {
                true => is_logic(inner),
                false => proposals.names.is_number(inner) && proposals.names.is_number(node),
            }
    };
    let ([left, right], true) = (&node.children()[..], node.is(BINARIES)) else { return };
    let (sign, mut texts) = (node.operator(), Vec::new());
    let is_idle =
        |inner: Syntax| inner.operator() == sign && !["-", "/", "//", "%"].contains(&sign);
    let within =
        |side: Syntax<'a>| side.first_child().filter(|_| side.kind() == "parenthesized_expression");
    let (first, second) = (left.text(), right.text());
    if let [a, b] = left.children()[..]
        && is_alike(*left)
        && !is_idle(*left)
    {
        texts.push(format!("{} {} ({} {sign} {second})", a.text(), left.operator(), b.text()));
    }
    if let [a, b] = right.children()[..]
        && is_alike(*right)
        && !is_idle(*right)
    {
        texts.push(format!("({first} {sign} {}) {} {}", a.text(), right.operator(), b.text()));
    }
    let opened = |side| within(side).filter(|&inner| is_alike(inner) && !is_idle(inner));
    texts.extend(opened(*left).map(|inner| format!("{} {sign} {second}", inner.text())));
    texts.extend(opened(*right).map(|inner| format!("{first} {sign} {}", inner.text())));
    texts.into_iter().for_each(|text| proposals.replace(NAME, node, text));
}
