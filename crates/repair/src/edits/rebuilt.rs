//! Edits that build an expression anew from the names in scope and the problem's constants.

use banrye_syntax::kinds::*;
use banrye_syntax::{Grammar, Syntax};

use super::wrappings::is_whole_value;
use super::writing::{Binding, extreme, is_opened, operand, placed};
use super::{ADDITION, INVENTION, Proposals};

const MOST_NAMES: usize = 6;
const MOST_PAIRED: usize = 4;
const MOST_SEQUENCES: usize = 3;
const MOST_CONSTANTS: usize = 4;

pub(super) fn propose<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let (names, grammar) = (&proposals.names, proposals.grammar);
    let is_whole = is_whole_value(node) || node.parent().is_some_and(Syntax::is_comparison);
    let is_operand = node.is_within(BINARIES) && !super::clauses::is_test(node);
    if !((is_whole || is_operand) && names.is_number(node))
        || names.is_target(node)
        || is_opened(node)
        || node.reads_input()
    {
        return;
    }
    let scalars = names.numbers_near(node, MOST_NAMES);
    let sequences = names.sequences_near(node, MOST_SEQUENCES);
    let mut terms = Vec::from_iter(scalars.iter().map(|&name| name.to_owned()));
    terms.extend(sequences.iter().filter_map(|name| length(name, grammar)));
    let constants = constants(node, proposals);

    let mut near = Vec::from_iter(terms.iter().chain(&constants).cloned());
    near.extend(["0", "1"].map(str::to_owned));
    near.extend(
        node.index()
            .filter(|&it| names.is_number(it))
            .map(|it| placed(node, Binding::of(it), it.text())),
    );
    let indices =
        scalars.iter().take(2).copied().chain(node.is(&["identifier"]).then(|| node.text()));
    near.extend(
        indices.flat_map(|index| sequences.iter().map(move |name| format!("{name}[{index}]"))),
    );

    let sum = |left: &str, sign, right: &str| {
        placed(node, Binding::Sum, &format!("{left} {sign} {right}"))
    };
    near.extend(terms.iter().flat_map(|term| ['+', '-'].map(|sign| sum(term, sign, "1"))));
    let mut far = Vec::new();
    if is_whole {
        let own = operand(node, Binding::Sum);
        for term in terms.iter().filter(|&term| *term != own && own != "0") {
            near.extend(['+', '-'].map(|sign| sum(&own, sign, term)));
            near.extend(["min", "max"].iter().filter_map(|it| extreme(node, grammar, it, term)));
            far.push(sum(term, '-', &operand(node, Binding::Product)));
            far.extend(
                [('+', "- 1"), ('-', "+ 1")]
                    .map(|(sign, one)| sum(&own, sign, &format!("{term} {one}"))),
            );
            far.extend(
                ["*", "%"].map(|sign| format!("{} {sign} {term}", operand(node, Binding::Product))),
            );
        }
        let paired = &scalars[..scalars.len().min(MOST_PAIRED)];
        for (place, first) in paired.iter().enumerate() {
            for second in &paired[place + 1..] {
                far.extend([
                    sum(first, '+', second),
                    sum(first, '-', second),
                    sum(second, '-', first),
                ]);
                far.push(format!("{first} * {second}"));
            }
        }
    }
    near.into_iter().for_each(|text| proposals.replace(ADDITION, node, text));
    far.into_iter().for_each(|text| proposals.replace(INVENTION, node, text));
}

fn length(name: &str, grammar: Grammar) -> Option<String> {
    match grammar {
        Grammar::Python => Some(format!("len({name})")),
        Grammar::Java | Grammar::JavaScript => Some(format!("{name}.length")),
        _ => None,
    }
}

/// The numbers that are written nearest, and the problem's own.
fn constants(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let written =
        proposals.nearby(node, NUMBERS).into_iter().filter_map(|it| it.text().parse().ok());
    let mut values = Vec::new();
    for source in [Vec::from_iter(written), proposals.hints.constants.clone()] {
        let most = values.len() + MOST_CONSTANTS;
        for value in source.into_iter().filter(|value: &i64| (2..1 << 31).contains(value)) {
            values.extend((values.len() < most && !values.contains(&value)).then_some(value));
        }
    }
    values.iter().map(i64::to_string).collect()
}
