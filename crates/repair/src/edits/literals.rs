//! Edits to a number or a truth value that is written out, and to one that stands for infinity.

use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Grammar, Syntax};

use super::proposals::Change;
use super::wrappings::is_whole_value;
use super::{NAME, OPERATOR, Proposals, TOKEN};

/// Large enough for any contest's "infinity" of 32 bits, and small enough to be added to itself.
const INFINITY: i64 = 1_000_000_000;

pub(super) fn propose<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let is_signed = node.is(UNARIES)
        && node.operator() == "-"
        && node.first_child().is_some_and(|it| it.is(NUMBERS));
    let is_under_sign =
        node.parent().is_some_and(|outer| outer.is(UNARIES) && outer.operator() == "-");
    match node.text() {
        _ if is_signed || node.is(NUMBERS) && !is_under_sign || node.kind() == "preproc_arg" => {
            number(node, proposals)
        }
        word @ ("true" | "false" | "True" | "False")
            if !node.is_within(&["parenthesized_expression", "while_statement"]) =>
        {
            let pairs =
                [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
            pairs
                .iter()
                .filter(|pair| pair.0 == word)
                .for_each(|pair| proposals.replace(TOKEN, node, pair.1));
        }
        _ => {}
    }
    infinities(node, proposals);
    narrow_type(node, proposals);
}

fn number<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let digits = node.text().trim_end().trim_end_matches(['l', 'L', 'u', 'U', 'n']);
    let value = digits.replace(['_', '\'', ' '], "").parse::<i64>().ok();
    let Some(value) = value.filter(|it| it.unsigned_abs() < 1 << 59) else { return };
    let suffix = &node.text()[digits.len()..];
    let is_start = node.is_within(ASSIGNMENTS)
        || node.is_within(DECLARATORS)
        || node.is_within(&["list", "preproc_def"])
        || node.is_within(ARGUMENTS) && !node.ancestors().nth(1).is_some_and(Syntax::prints);
    let answers = proposals
        .hints
        .answers
        .iter()
        .filter_map(|word| word.parse().ok())
        .filter(|answer: &i64| *answer <= 0);
    let mut values = Vec::from_iter(
        [value + 1, value - 1]
            .into_iter()
            .chain([0, 1, -1, -value].into_iter().filter(|_| value.abs() < 10))
            .map(|it| (TOKEN, it)),
    );
    if value.abs() >= 10 {
        values.extend([
            (TOKEN, value * 10),
            (NAME, value * 2),
            (NAME, value / 10),
            (NAME, value + 2),
        ]);
        let others =
            proposals.nearby(node, NUMBERS).into_iter().filter_map(|it| it.text().parse().ok());
        let others = others.filter(|&other: &i64| other >= 10 && other != value).take(4);
        let is_alike = |other: &&i64| (value / 12..value * 12).contains(other);
        let given = proposals.hints.constants.iter().filter(is_alike).take(3).copied();
        values.extend(others.chain(given).map(|other| (NAME, other)));
    } else {
        values.extend([(NAME, value + 2), (NAME, value - 2)]);
    }
    values.extend(
        answers.take(1).chain([INFINITY, -INFINITY]).filter(|_| is_start).map(|it| (NAME, it)),
    );
    if let Some([given, right]) = &proposals.hints.difference
        && given == digits
    {
        values.extend(right.parse().map(|right| (OPERATOR, right)));
    }
    let is_size = node.ancestors().any(|outer| outer.is(&["array_declarator", "preproc_def"]));
    // A constant needs a build of its own for each value, so it gets few.
    let is_wide = !suffix.is_empty() || !proposals.grammar.is_typed();
    values.retain(|&(_, other)| {
        (is_wide || i32::try_from(other).is_ok()) && (!is_size || other > value)
    });
    for (cost, other) in values {
        let is_joined = other < 0
            && (node.is_within(BINARIES)
                && ["-", "**"].contains(&node.parent().map_or("", Syntax::operator))
                || node.is_within(MEMBERS));
        proposals.replace(
            cost,
            node,
            if is_joined { format!("({other}{suffix})") } else { format!("{other}{suffix}") },
        );
    }
}

/// A larger one for what is meant to be beyond any answer, and a smaller one for a type's greatest
/// value, which overflows when something is added to it.
fn infinities<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let is_fixed = |node: Syntax| {
        node.names()
            .all(|it| ["MAX_VALUE", "Integer", "Long", "INT_MAX", "LLONG_MAX", "int"].contains(&it))
    };
    let is_huge = |text: &str| {
        let digits = text.split(|c: char| !c.is_ascii_digit() && c != '_').map(str::len).max();
        digits >= Some(5)
            || digits > Some(0) && ["e", "**", "<<"].iter().any(|it| text.contains(it))
            || text.contains("MAX")
    };
    if node.text().len() > 40 || !is_huge(node.text()) {
        return;
    }
    let is_maximal = || {
        is_whole_value(node)
            || node
                .parent()
                .is_some_and(|it| !is_fixed(it) && it.is(BINARIES) || it.kind() == "list")
    };
    if node.all(TEXTS).next().is_some() || !(is_fixed(node) && is_maximal()) {
        return;
    }
    let texts: &[&str] = match proposals.grammar {
        Grammar::Python => &["10**18", "float(\"inf\")", "10**30"],
        Grammar::JavaScript => &["Infinity", "1e15"],
        Grammar::Java => &[
            "(long) 1e18",
            "(long) 4e18",
            "(long) 1e15",
            "(int) 1e9",
            "(int) 2e9",
            "Long.MAX_VALUE",
        ],
        _ => &["(long long) 1e18", "(long long) 4e18", "(int) 1e9", "(int) 2e9"],
    };
    let sign = if node.text().starts_with('-') { "-" } else { "" };
    if node.is(NUMBERS) || proposals.names.is_number(node) {
        texts.iter().for_each(|text| proposals.replace(TOKEN, node, format!("{sign}{text}")));
    }
}

/// A sum or a product that is kept in less than an `int`.
fn narrow_type(node: Syntax, proposals: &mut Proposals) {
    let is_narrow =
        |kind: &Syntax| ["char", "short", "byte"].iter().any(|it| kind.text().ends_with(it));
    if let Some(kind) = node.field("type").filter(|kind| node.is(DECLARATIONS) && is_narrow(kind))
        && node.text().contains(['+', '*'])
        && !node.text_of("declarator").starts_with('*')
    {
        proposals.add(
            TOKEN,
            node.line(),
            vec![Change::unswitched(Edit(kind.range(), "int".into()))],
        );
    }
}
