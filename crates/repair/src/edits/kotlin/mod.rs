//! The edits for Kotlin. Its compiler takes seconds to refuse one, so each keeps the type of what it
//! replaces, whatever that type is.

mod ints;

use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

use self::ints::Ints;
use super::clauses::comparisons_of;
use super::expressions::others;
use super::writing::{Binding, joiners, operand, placed};
use super::{ADDITION, NAME, OPERATOR, Proposals, STRUCTURE, TOKEN, repeats, texts};

const MOST_RIVALS: usize = 6;
const MOST_NAMES: usize = 4;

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
const OF_INTS: [&[&str]; 2] = [&["+", "-", "*"], &["*", "/", "%"]];
/// These are alike beside a number.
const ARITHMETIC: [&[&str]; 3] =
    [&["+", "-", "*"], &["+=", "-="], &["==", "!=", "<", "<=", ">", ">="]];

pub(super) fn propose_plain(proposals: &mut Proposals) {
    let ints = Ints::of(proposals.root);
    for &node in proposals.nodes {
        of_any_type(node, proposals);
        of_ints(node, &ints, proposals);
    }
    repeats::propose(proposals);
}

/// One more clause for each test on these lines.
pub(super) fn propose_bold(lines: &[usize], proposals: &mut Proposals) {
    let (ints, nodes) = (Ints::of(proposals.root), proposals.nodes);
    for test in nodes.iter().filter_map(|it| it.condition()).filter(|it| lines.contains(&it.line()))
    {
        let mut names = Vec::from_iter(ints.near(test));
        names.sort_by_key(|name| !test.mentions(&[name]));
        names.truncate(MOST_NAMES);
        for clause in comparisons_of(&names).into_iter().filter(|it| !test.text().contains(it)) {
            for (binding, word) in joiners(proposals.grammar) {
                proposals.replace(
                    ADDITION,
                    test,
                    format!("{} {word} {clause}", operand(test, binding)),
                );
            }
        }
    }
}

/// Another name or operator, one more or less, a wrapping, or the two sides exchanged.
fn of_ints<'a>(node: Syntax<'a>, ints: &Ints<'a>, proposals: &mut Proposals<'a>) {
    let is_written = node.is_within(ASSIGNMENTS) && node.is_first()
        || node.is_within(&["variable_declaration", "parameter"])
        || node.parent().is_some_and(|it| ["++", "--"].contains(&it.operator()));
    if is_written || !ints.is_int(node) {
        return;
    }
    match (node.kind(), &node.children()[..]) {
        ("identifier", _) => {
            ints.near(node)
                .take(MOST_RIVALS)
                .for_each(|rival| proposals.replace(NAME, node, rival));
        }
        ("binary_expression", &[left, right]) => {
            let (own, sign) = (node.operator(), node.tokens()[0]);
            others(&OF_INTS, own).for_each(|rival| proposals.replace(OPERATOR, sign, rival));
            if ["-", "/", "%"].contains(&own) && !left.is(BINARIES) {
                let exchanged = format!("{} {own} {}", right.text(), left.text());
                proposals.replace(NAME, node, exchanged);
            }
            for wrapping in ["Math.abs(", "maxOf(0, "].into_iter().filter(|_| own == "-") {
                proposals.replace(STRUCTURE, node, format!("{wrapping}{})", node.text()));
            }
        }
        _ => {}
    }
    let is_whole = node.is_within(&["value_argument", "property_declaration", "return_expression"])
        || node.is_within(ASSIGNMENTS)
        || node.is_within(SUBSCRIPTS);
    if is_whole && !node.reads_input() {
        one_more_or_less(node, proposals);
    }
}

fn of_any_type<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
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
    let is_update = node.kind() == "assignment" && node.operator() != "=";
    if (is_update || node.is(CALLS) && node.prints()) && node.is_within(ROWS) {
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
