//! Edits to a test that lacks a clause: a guard for the first place, one more pair to compare, or a
//! test that the function has elsewhere.

use crate::omissions::nearby_tests;
use crate::proposals::{CLAUSE, Proposals};
use banrye_syntax::Grammar;
use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

const MOST_NAMES: usize = 4;
const MOST_ALIKE: usize = 12;
const MOST_BORROWED: usize = 4;

pub(crate) fn propose(node: Syntax, proposals: &mut Proposals) {
    let Some(test) = node.condition().filter(|_| node.kind() != "for_statement") else { return };
    let [and, or] = if proposals.grammar == Grammar::Python { ["and", "or"] } else { ["&&", "||"] };
    let mut names = Vec::new();
    for name in numbers(test, proposals).map(Syntax::text) {
        names.extend((!names.contains(&name) && names.len() < MOST_NAMES).then_some(name));
    }
    let guards = names.iter().flat_map(|name| [0, 1].map(|first| format!("{name} != {first}")));
    let alike = comparisons(test).flat_map(|comparison| renamed(comparison, &names, proposals));
    let borrowed = nearby_tests(test, proposals).into_iter().take(MOST_BORROWED);
    let clauses = alike.take(MOST_ALIKE).chain(borrowed.map(|it| it.text().to_owned()));
    let own = test.text();
    let joined = clauses.flat_map(|it| [and, or].map(|word| format!("({own}) {word} {it}")));
    let guarded = guards.map(|guard| format!("{guard} {and} ({own})"));
    for text in Vec::from_iter(guarded.chain(joined)) {
        proposals.replace(CLAUSE, test, text);
    }
}

/// The variables that are read here and hold one number.
fn numbers<'a>(within: Syntax<'a>, proposals: &Proposals) -> impl Iterator<Item = Syntax<'a>> {
    let names = &proposals.names;
    within.all(&["identifier"]).filter(|&it| {
        !it.is_within(MEMBERS)
            && !(it.is_first() && (it.is_within(SUBSCRIPTS) || it.is_within(CALLS)))
            && names.is_number(it)
            && !names.is_target(it)
    })
}

/// The comparisons that can be made a second time without changing anything.
fn comparisons(test: Syntax) -> impl Iterator<Item = Syntax> {
    test.all(BINARIES).filter(|it| it.is_comparison() && it.is_repeatable())
}

/// A comparison with each of its variables replaced by each other of `names`.
fn renamed(comparison: Syntax, names: &[&str], proposals: &Proposals) -> Vec<String> {
    let (text, start) = (comparison.text(), comparison.range().start);
    let with_each = |old: Syntax| {
        let (before, after) =
            (&text[..old.range().start - start], &text[old.range().end - start..]);
        let others = names.iter().filter(|name| !comparison.mentions(&[name]));
        Vec::from_iter(others.map(|name| format!("{before}{name}{after}")))
    };
    numbers(comparison, proposals).flat_map(with_each).collect()
}
