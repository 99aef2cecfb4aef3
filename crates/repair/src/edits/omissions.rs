//! Edits that add what is often forgotten: a copy, a comparator, a tie-break, the best so far. Also
//! those that put in a value's place what the file has elsewhere.

use banrye_syntax::kinds::*;
use banrye_syntax::{Grammar, Syntax};

use super::writing::extreme;
use super::{Proposals, STRUCTURE};
use crate::exact::wants_fraction;

const MOST_BORROWED: usize = 8;

pub(super) fn propose<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let kinds = [copies, orderings, precisions, equalities, accumulations, starts, borrowed_tests];
    for text in Vec::from_iter(kinds.iter().flat_map(|kind| kind(node, proposals))) {
        proposals.replace(STRUCTURE, node, text);
    }
}

/// Whether a value is given to a variable here.
pub(super) fn is_stored(node: Syntax) -> bool {
    (node.is_within(ASSIGNMENTS) || node.is_within(DECLARATORS))
        && node.is_field(&["right", "value"])
}

/// A list that is kept or gone through while it changes.
fn copies(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let is_handed_on = is_stored(node)
        || node.is_within(LOOPS) && node.is_field(&["right"])
        || node.is_within(ARGUMENTS) && !proposals.grammar.is_typed();
    let found = proposals.names.find(node).filter(|_| is_handed_on && node.kind() == "identifier");
    let Some(name) = found else { return Vec::new() };
    let forms: &[&str] = match proposals.grammar {
        Grammar::Python if name.is_array || !node.is_within(ARGUMENTS) => {
            &["@[:]", "[row[:] for row in @]", "sorted(@)"]
        }
        Grammar::JavaScript if name.is_array || !node.is_within(ARGUMENTS) => {
            &["[...@]", "@.map((row) => [...row])"]
        }
        Grammar::Java if name.numeric_rank > Some(0) => &["@.clone()"],
        _ => &[],
    };
    forms.iter().map(|form| form.replace('@', node.text())).collect()
}

/// JavaScript sorts numbers as text, a key may leave ties open, and a read line keeps its end.
fn orderings(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let text = node.text();
    match proposals.grammar {
        Grammar::JavaScript if node.is(CALLS) && text.ends_with(".sort()") => {
            let call = &text[..text.len() - 1];
            ["a - b", "b - a"].map(|order| format!("{call}(a, b) => {order})")).to_vec()
        }
        Grammar::JavaScript if node.is(CALLS) && text.ends_with(".toString()") => {
            vec![format!("{text}.trim()")]
        }
        Grammar::Python
            if node.is(CALLS) && (text == "input()" || text.ends_with("readline()")) =>
        {
            vec![format!("{text}.strip()")]
        }
        Grammar::Python if node.is_within(&["lambda"]) && node.is_field(&["body"]) => {
            let item = node.parent().map_or("", |lambda| lambda.text_of("parameters"));
            let ties = ["@", "-@[0]", "-@[1]"].map(|tie| tie.replace('@', item));
            ties.iter()
                .filter(|_| !item.is_empty() && !item.contains([',', '=', '*']))
                .map(|tie| format!("({text}, {tie})"))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// A division of integers whose result is then rounded, or kept as a `double`.
fn precisions(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let is_cut = proposals.grammar.is_typed() && wants_fraction(node);
    Vec::from_iter(is_cut.then(|| format!("(double) {}", node.text())))
}

/// A value that should only replace a worse one.
fn accumulations(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let names = &proposals.names;
    let assignment = node.parent().filter(|it| it.is(ASSIGNMENTS) && it.operator() == "=");
    let is_number = |it: &Syntax| !it.kind().contains("pattern") && names.is_number(*it);
    let target = assignment.and_then(Syntax::first_child).filter(is_number);
    let Some(target) = target.filter(|_| is_stored(node) && is_number(&node)) else {
        return Vec::new();
    };
    let is_unset = names.find(target).is_some_and(|name| name.is_unset || name.is_guarded);
    let has_best = target.is_repeatable() && !node.reads_input() && !is_unset && !node.is(NUMBERS);
    let best =
        ["min", "max"].map(|function| extreme(node, proposals.grammar, function, target.text()));
    best.into_iter().flatten().filter(|_| has_best).collect()
}

/// A count that should start at the beginning, or a fixed index that should move with its loop.
fn starts(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let is_range = node.parent().and_then(Syntax::parent).and_then(Syntax::callee);
    let is_start = is_stored(node) || is_range.is_some_and(|callee| callee.text() == "range");
    let is_index =
        node.ancestors().take(2).any(|it| it.index().is_some_and(|it| it.range() == node.range()));
    if is_start && node.kind() == "identifier" && proposals.names.is_number(node) {
        return vec!["0".to_owned(), "1".to_owned()];
    }
    let counter = |around: Syntax<'_>| {
        let name = around.all(&["identifier"]).next()?;
        let is_own = around.is(&["for_statement"]) && name.range().end < node.range().start;
        let is_counted = around.text().contains(&format!("[{}]", name.text()));
        (is_own && is_counted).then(|| name.text().to_owned())
    };
    let counters = node.ancestors().filter(|_| is_index && node.is(NUMBERS)).filter_map(counter);
    counters.take(2).flat_map(|i| [format!("{i} - 1"), format!("{i} + 1"), i]).collect()
}

/// Java's `==` asks whether two texts or boxed numbers are the same object.
fn equalities(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let is_plain = |it: &Syntax| {
        proposals.names.is_number(*it) || it.is(&["null_literal", "character_literal"])
    };
    let not = match node.operator() {
        _ if proposals.grammar != Grammar::Java || !node.is(BINARIES) => return Vec::new(),
        "==" => "",
        "!=" => "!",
        _ => return Vec::new(),
    };
    match node.children()[..] {
        [left, right] if ![left, right].iter().any(is_plain) => {
            vec![format!("{not}java.util.Objects.equals({}, {})", left.text(), right.text())]
        }
        _ => Vec::new(),
    }
}

fn borrowed_tests(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let is_akin = |other: &Syntax| other.names().any(|name| node.mentions(&[name]));
    let others = if node.is_comparison() { nearby_tests(node, proposals) } else { Vec::new() };
    others.into_iter().filter(is_akin).take(MOST_BORROWED).map(|it| it.text().to_owned()).collect()
}

/// The other comparisons of the same function, nearest first, whose names can be seen from `node`.
pub(super) fn nearby_tests<'a>(node: Syntax, proposals: &Proposals<'a>) -> Vec<Syntax<'a>> {
    let is_seen = |name| proposals.names.find(name).is_none_or(|it| it.is_seen(node, false));
    let is_other = |it: &Syntax| !it.text().contains('\n') && !node.text().contains(it.text());
    let others = proposals.nearby(node, BINARIES).into_iter().filter(|it| it.is_comparison());
    let others = others.filter(is_other).take(2 * MOST_BORROWED);
    others.filter(|it| !it.reads_input() && it.all(&["identifier"]).all(is_seen)).collect()
}
