//! Edits to a test that lacks a clause, or is the wrong one. The new clause compares the names in
//! scope, or is one that the function has elsewhere.

use banrye_syntax::kinds::*;
use banrye_syntax::{Grammar, Syntax};

use super::omissions::nearby_tests;
use super::writing::{Binding, joiners, operand, placed};
use super::{ADDITION, INVENTION, Proposals};

const MOST_NAMES: usize = 5;
const MOST_ALIKE: usize = 12;
const MOST_BORROWED: usize = 4;
const RELATIONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
/// Most special cases are at the least values.
const EDGES: [&str; 8] = ["!= 0", "== 0", "> 0", ">= 0", "< 0", "!= 1", "== 1", "> 1"];

pub(super) fn propose<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let is_counted = node.is_within(&["for_statement"]);
    if !is_test(node) || is_counted || node.parent().is_some_and(is_test) && !node.is_comparison() {
        return;
    }
    let is_whole = !node.parent().is_some_and(is_logical);
    let own = comparisons(node).flat_map(|it| renamed(it, node, proposals)).take(MOST_ALIKE);
    let own = Vec::from_iter(own.filter(|_| is_whole));
    let (near, far) = (tests(node, MOST_NAMES, proposals), rare_tests(node, proposals));
    let costed = own.iter().chain(&near).map(|it| (ADDITION, it));
    for (cost, clause) in costed.chain(far.iter().map(|it| (INVENTION, it))) {
        if node.text().contains(clause) {
            continue;
        }
        for (binding, word) in joiners(proposals.grammar).into_iter().filter(|_| is_whole) {
            let text = format!("{} {word} {clause}", operand(node, binding));
            proposals.replace(cost, node, placed(node, binding, &text));
            // A guard for an index has to come first.
            if binding == Binding::And && cost == ADDITION && node.all(SUBSCRIPTS).next().is_some()
            {
                let text = format!("{clause} {word} {}", operand(node, binding));
                proposals.replace(cost, node, placed(node, binding, &text));
            }
        }
        if !is_logical(node) {
            proposals.replace(INVENTION, node, placed(node, Binding::Comparison, clause));
        }
    }
}

fn is_logical(node: Syntax) -> bool {
    node.is(BINARIES) && matches!(Binding::of(node), Binding::And | Binding::Or)
}

/// Whether it is true or false.
pub(super) fn is_test(node: Syntax) -> bool {
    let is_condition =
        |owner: Syntax| owner.condition().is_some_and(|it| it.range() == node.range());
    is_logical(node)
        || node.is(BINARIES) && Binding::of(node) == Binding::Comparison
        || node.is_within(BINARIES) && node.parent().is_some_and(is_logical)
        || node.ancestors().take(2).any(is_condition)
}

/// The likeliest tests that could be made where `node` stands, with so many of the nearest names.
pub(super) fn tests(node: Syntax, most: usize, proposals: &Proposals) -> Vec<String> {
    let mut tests = comparisons_of(&proposals.names.numbers_near(node, most));
    let borrowed = nearby_tests(node, proposals).into_iter().take(MOST_BORROWED);
    tests.extend(borrowed.map(|it| it.text().to_owned()));
    tests
}

/// Each of these numbers against the least values, and against each other one.
pub(super) fn comparisons_of(names: &[&str]) -> Vec<String> {
    let mut tests =
        Vec::from_iter(names.iter().flat_map(|name| EDGES.map(|edge| format!("{name} {edge}"))));
    for (place, first) in names.iter().enumerate() {
        for second in &names[place + 1..] {
            tests.extend(RELATIONS.map(|relation| format!("{first} {relation} {second}")));
        }
    }
    tests
}

/// Tests for the last place, for a multiple, and for the counterexample's own word.
fn rare_tests(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let names = proposals.names.numbers_near(node, MOST_NAMES);
    let written =
        proposals.nearby(node, NUMBERS).into_iter().filter_map(|it| it.text().parse().ok());
    let given = proposals.hints.constants.iter().copied();
    let mut constants = Vec::from_iter(written.take(4).chain(given.take(3)).chain([2]));
    constants.retain(|value: &i64| (2..1 << 31).contains(value));
    let mut sides = Vec::new();
    for name in &names {
        let others = names.iter().take(3).filter(|&other| other != name);
        sides.extend(others.map(|other| (name.to_string(), format!("{other} - 1"))));
        sides.extend(constants.iter().map(|value| (name.to_string(), value.to_string())));
        sides.extend(constants.iter().map(|value| (format!("{name} % {value}"), "0".to_owned())));
    }
    if !proposals.grammar.is_typed() {
        let words = proposals
            .hints
            .inputs
            .iter()
            .filter(|it| it.len() <= 3 && it.chars().all(char::is_alphabetic));
        let texts = proposals.names.sequences_near(node, 2);
        sides.extend(
            words.take(1).flat_map(|word| {
                texts.iter().map(move |it| (it.to_string(), format!("\"{word}\"")))
            }),
        );
    }
    let signs =
        if proposals.grammar == Grammar::JavaScript { ["===", "!=="] } else { ["==", "!="] };
    sides
        .iter()
        .flat_map(|(left, right)| signs.map(|sign| format!("{left} {sign} {right}")))
        .collect()
}

/// The variables that are read here and hold one number.
fn numbers<'a>(within: Syntax<'a>, proposals: &Proposals) -> impl Iterator<Item = Syntax<'a>> {
    let names = &proposals.names;
    within
        .all(&["identifier"])
        .filter(|&it| !super::writing::is_opened(it) && names.is_number(it) && !names.is_target(it))
}

/// The comparisons that can be made a second time without changing anything.
fn comparisons(test: Syntax) -> impl Iterator<Item = Syntax> {
    test.all(BINARIES).filter(|it| it.is_comparison() && it.is_repeatable())
}

/// A comparison with each of its variables replaced by each other one of the test.
fn renamed(comparison: Syntax, test: Syntax, proposals: &Proposals) -> Vec<String> {
    let (text, start) = (comparison.text(), comparison.range().start);
    let with_each = |old: Syntax| {
        let (before, after) =
            (&text[..old.range().start - start], &text[old.range().end - start..]);
        let others = numbers(test, proposals).filter(|name| !comparison.mentions(&[name.text()]));
        Vec::from_iter(others.map(|name| format!("{before}{}{after}", name.text())))
    };
    numbers(comparison, proposals).flat_map(with_each).collect()
}
