//! Edits to what is written out: a number, a text, a truth value, and the width of a type.

use crate::proposals::{NAME, OPERATOR, Proposals, TOKEN};
use banrye_syntax::Edit;
use banrye_syntax::Grammar;
use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

/// Large enough for any contest's "infinity", and small enough to be added to itself.
const INFINITY: i64 = 1_000_000_000;
const MOST_TEXTS: usize = 8;

pub(crate) fn propose(node: Syntax, proposals: &mut Proposals) {
    let is_signed = node.is(UNARIES)
        && node.operator() == "-"
        && node.first_child().is_some_and(|it| it.is(NUMBERS));
    let is_under_sign =
        node.parent().is_some_and(|outer| outer.is(UNARIES) && outer.operator() == "-");
    match node.text() {
        _ if is_signed || node.is(NUMBERS) && !is_under_sign || node.kind() == "preproc_arg" => {
            number(node, proposals)
        }
        _ if node.is(TEXTS) => text(node, proposals),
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
    widen(node, proposals);
}

fn number(node: Syntax, proposals: &mut Proposals) {
    let digits = node.text().trim_end().trim_end_matches(['l', 'L', 'u', 'U', 'n']);
    let Ok(value) = digits.replace(['_', '\'', ' '], "").parse::<i32>().map(i64::from) else {
        return;
    };
    let suffix = &node.text()[digits.len()..];
    let is_start = node.is_within(ASSIGNMENTS)
        || node.is_within(DECLARATORS)
        || node.is_within(&["list", "preproc_def"])
        || node.is_within(ARGUMENTS);
    let answers = proposals
        .words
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
        let others = proposals.root.all(NUMBERS).filter_map(|other| other.text().parse().ok());
        values.extend(others.filter(|&other: &i64| other >= 10).take(4).map(|other| (NAME, other)));
    } else {
        values.extend([(NAME, value + 2), (NAME, value - 2)]);
    }
    values.extend(
        answers.take(1).chain([INFINITY, -INFINITY]).filter(|_| is_start).map(|it| (NAME, it)),
    );
    let is_size = node.ancestors().any(|outer| outer.is(&["array_declarator", "preproc_def"]));
    // A constant needs a build of its own for each value, so it gets few.
    values.retain(|&(_, other)| i32::try_from(other).is_ok() && (!is_size || other > value));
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

fn text(node: Syntax, proposals: &mut Proposals) {
    let (own, root) = (node.text(), proposals.root);
    let is_plain = |text: &str| {
        text.starts_with(['"', '\'']) && !text.contains(['%', '\n', '/']) && text.len() < 30
    };
    if !is_plain(own)
        || node.is_within(&["expression_statement", "concatenated_string"])
        || node.ancestors().any(|it| it.is(TEXTS))
    {
        return;
    }
    let (quote, is_letter) = (&own[..1], node.kind().starts_with("char"));
    let inside = &own[1..own.len().max(2) - 1];
    let ending = if inside.ends_with("\\n") { "\\n" } else { "" };
    let is_word = |word: &&&str| {
        word.chars().all(|c| c.is_alphanumeric() || "-#.".contains(c))
            && (!is_letter || word.len() == 1)
    };
    let answers = proposals
        .words
        .iter()
        .filter(is_word)
        .take(2)
        .map(|word| format!("{quote}{word}{ending}{quote}"));
    let kinds = [node.kind()];
    let others = root
        .all(&kinds)
        .map(Syntax::text)
        .filter(|other| is_plain(other) && !other.contains('.') || other.len() == 3);
    let mut texts: Vec<String> = Vec::new();
    let neighbours = inside
        .parse::<char>()
        .ok()
        .filter(char::is_ascii_alphanumeric)
        .into_iter()
        .flat_map(|c| [c as u8 + 1, c as u8 - 1]);
    let neighbours = neighbours
        .filter(u8::is_ascii_alphanumeric)
        .map(|c| format!("{quote}{}{quote}", c as char));
    for other in answers.chain(others.map(str::to_owned)).chain(neighbours) {
        if !texts.contains(&other) && texts.len() < MOST_TEXTS {
            texts.push(other);
        }
    }
    texts.into_iter().for_each(|other| proposals.replace(TOKEN, node, other));
}

/// A 32-bit product, or a 32-bit variable that things are added to.
fn widen(node: Syntax, proposals: &mut Proposals) {
    let wide = match proposals.grammar {
        Grammar::Java => "long",
        Grammar::C | Grammar::Cpp => "long long",
        _ => return,
    };
    if node.is(BINARIES)
        && node.operator() == "*"
        && node.parent().is_none_or(|it| it.operator() != "*")
        && proposals.names.is_number(node)
    {
        proposals.add(
            TOKEN,
            node.line(),
            &[],
            vec![Edit::insert(node.range().start, format!("({wide}) "))],
        );
    }
    let Some(kind) = node.field("type").filter(|_| node.is(DECLARATIONS) && !node.is_within(LOOPS))
    else {
        return;
    };
    let is_narrow = ["char", "short", "byte"].iter().any(|it| kind.text().ends_with(it));
    if is_narrow && node.text().contains(['+', '*']) && !node.text_of("declarator").starts_with('*')
    {
        proposals.add(TOKEN, node.line(), &[node], vec![Edit(kind.range(), "int".to_owned())]);
    }
    let is_declared = |target: Syntax| {
        target.names().next().is_some_and(|name| {
            node.children()[1..].iter().any(|it| it.names().next() == Some(name))
        })
    };
    let mut changed = proposals
        .root
        .all(ASSIGNMENTS)
        .filter(|it| it.text().contains(['+', '*']) || it.text().contains("max"));
    if changed.any(|it| it.first_child().is_some_and(is_declared)) || node.text().contains('*') {
        let ints = node.walk().filter(|it| {
            it.text() == "int"
                && it.kind().ends_with("type")
                && (it.range().end <= kind.range().end
                    || it.is_field(&["type"]) && !it.is_within(&["cast_expression"]))
        });
        let changes = Vec::from_iter(ints.map(|it| Edit(it.range(), wide.to_owned())));
        if !changes.is_empty() {
            proposals.add(OPERATOR, node.line(), &[], changes);
        }
    }
}
