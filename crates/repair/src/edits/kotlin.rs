//! The edits for Kotlin. Its compiler takes seconds to refuse one, so each keeps the type of what it
//! replaces, whatever that type is.

use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

use super::expressions::others;
use super::writing::{Binding, placed};
use super::{OPERATOR, Proposals, STRUCTURE, TOKEN, texts};

const ALIKE: [&[&str]; 9] = [
    &["<", "<=", ">", ">="],
    &["==", "!="],
    &["&&", "||"],
    &["/", "%"],
    &["true", "false"],
    &["minOf", "maxOf"],
    &["min", "max"],
    &["first", "last"],
    &["removeFirst", "removeLast"],
];
/// These are alike beside a number.
const ARITHMETIC: [&[&str]; 3] =
    [&["+", "-", "*"], &["+=", "-="], &["==", "!=", "<", "<=", ">", ">="]];

pub(super) fn propose<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let parts = node.children();
    let is_whole = |part: &Syntax| part.text().parse::<i32>().is_ok();
    texts::literal(node, proposals);
    match (node.kind(), &parts[..]) {
        ("binary_expression" | "assignment", [left, right]) => {
            let Some(sign) = node.field("operator") else { return };
            // A letter and a number can be added, and not multiplied.
            let is_safe = |rival: &&str| *rival != "*" && sign.text() != "*";
            let numeric =
                others(&ARITHMETIC, sign.text()).filter(|_| is_whole(right)).filter(is_safe);
            others(&ALIKE, sign.text())
                .chain(numeric)
                .for_each(|it| proposals.replace(OPERATOR, sign, it));
            if ["&&", "||"].contains(&sign.text()) {
                [left, right].iter().for_each(|part| proposals.replace(TOKEN, node, part.text()));
            } else if ["+", "-"].contains(&sign.text()) && is_whole(right) {
                proposals.replace(TOKEN, node, left.text());
            }
        }
        ("identifier", _) => {
            let is_called = node.ancestors().take(2).any(|it| {
                it.is(CALLS) && it.first_child().is_some_and(|f| f.range().end == node.range().end)
            });
            if is_called || ["true", "false"].contains(&node.text()) {
                others(&ALIKE, node.text())
                    .for_each(|rival| proposals.replace(OPERATOR, node, rival));
            }
        }
        ("number_literal", _) => {
            let digits = node.text().trim_end_matches('L');
            let Ok(value) = digits.replace('_', "").parse::<i32>().map(i64::from) else { return };
            let suffix = &node.text()[digits.len()..];
            for other in
                [value + 1, value - 1, 0, 1].into_iter().filter(|it| (0..1 << 31).contains(it))
            {
                proposals.replace(TOKEN, node, format!("{other}{suffix}"));
            }
        }
        ("range_expression", [from, to]) if node.is_within(LOOPS) => {
            proposals.replace(OPERATOR, node, format!("{} until {}", from.text(), to.text()));
            [*from, *to].into_iter().for_each(|end| one_more_or_less(end, proposals));
        }
        ("infix_expression", [from, word, to]) if ["until", "downTo"].contains(&word.text()) => {
            if word.text() == "until" && node.is_within(LOOPS) {
                proposals.replace(OPERATOR, node, format!("{}..{}", from.text(), to.text()));
            }
            [*from, *to].into_iter().for_each(|end| one_more_or_less(end, proposals));
        }
        ("index_expression", [inner, second]) if inner.kind() == "index_expression" => {
            inner.index().into_iter().for_each(|first| proposals.exchange(first, *second));
        }
        _ => {}
    }
    if node.kind() == "assignment" && node.operator() != "=" && node.is_within(ROWS) {
        proposals.replace(STRUCTURE, node, "");
    }
}

fn one_more_or_less<'a>(end: Syntax<'a>, proposals: &mut Proposals<'a>) {
    for change in ["+ 1", "- 1"].into_iter().filter(|_| !end.is(NUMBERS) && !end.is(BINARIES)) {
        proposals.replace(
            STRUCTURE,
            end,
            placed(end, Binding::Sum, &format!("{} {change}", end.text())),
        );
    }
}
