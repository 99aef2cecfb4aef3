//! Edits that make 32 bits 64. A type cannot be chosen at run time, so each needs a build of its own,
//! and those nearest to the overflow come first.

use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Grammar, Syntax};

use super::proposals::Change;
use super::{NAME, OPERATOR, Proposals, TOKEN};

/// What reads an `int` in Java, and what reads a `long`.
const READERS: [(&str, &str); 2] =
    [("nextInt", "nextLong"), ("Integer.parseInt", "Long.parseLong")];

/// `line` is where a number was seen to overflow.
pub(super) fn propose(line: Option<usize>, proposals: &mut Proposals) {
    let wide = match proposals.grammar {
        Grammar::Java => "long",
        Grammar::C | Grammar::Cpp => "long long",
        _ => return,
    };
    let is_there = |node: &Syntax| line.is_none_or(|line| node.line() == line);
    let there = Vec::from_iter(proposals.nodes.iter().copied().filter(is_there));
    // The variables that grow there, or else are used there.
    let declared = |node: Syntax| Some(proposals.names.find(node.all(&["identifier"]).next()?)?.at);
    let grown = there.iter().filter(|it| {
        it.is(ASSIGNMENTS) && (it.text().contains(['+', '-', '*']) || it.text().contains("max"))
    });
    let grown = Vec::from_iter(grown.filter_map(|&it| declared(it)));
    let used = there.iter().filter(|it| line.is_some() && it.kind() == "identifier");
    let used = Vec::from_iter(used.filter_map(|&it| declared(it)));

    let mut found = Vec::new();
    for &node in proposals.nodes.iter().filter(|it| it.is(DECLARATIONS) && !it.is_within(LOOPS)) {
        let holds = |places: &[usize]| places.iter().any(|place| node.range().contains(place));
        let is_computed = is_there(&node) && node.text().contains(['+', '*']);
        if holds(&grown) || is_computed || holds(&used) {
            let cost = if holds(&grown) || is_computed { OPERATOR } else { NAME };
            found.push((cost, node.line(), widened(node, wide)));
        }
    }
    for &node in there.iter().filter(|&&it| it.is(BINARIES) && proposals.names.is_number(it)) {
        let is_wanted =
            node.operator() == "*" || line.is_some() && ["+", "<<"].contains(&node.operator());
        let Some(first) = node.first_child().filter(|it| is_wanted && !it.is(BINARIES)) else {
            continue;
        };
        let suffix = if proposals.grammar == Grammar::Java { "L" } else { "LL" };
        let cast = match first.text().parse::<i32>() {
            Ok(_) => Edit::insert(first.range().end, suffix.to_owned()),
            Err(_) => Edit::insert(first.range().start, format!("({wide}) ")),
        };
        // A product is often kept in a variable that is too narrow as well.
        let declaration = node.ancestors().find(|it| it.is(DECLARATIONS));
        let both = declaration.map(|it| widened(it, wide)).filter(|edits| !edits.is_empty());
        found.extend(both.map(|edits| (TOKEN, node.line(), [edits, vec![cast.clone()]].concat())));
        found.push((TOKEN, node.line(), vec![cast]));
    }
    for (cost, line, edits) in found.into_iter().filter(|(.., edits)| !edits.is_empty()) {
        proposals.add(cost, line, edits.into_iter().map(Change::unswitched).collect());
    }
}

/// Each `int` of a declaration made wide, with what reads it.
fn widened(declaration: Syntax, wide: &str) -> Vec<Edit> {
    let end = declaration.field("type").map_or(0, |kind| kind.range().end);
    let ints = declaration.walk().filter(|it| {
        it.text() == "int"
            && it.kind().ends_with("type")
            && (it.range().end <= end
                || it.is_field(&["type"]) && !it.is_within(&["cast_expression"]))
    });
    let mut edits = Vec::from_iter(ints.map(|it| Edit(it.range(), wide.to_owned())));
    let start = declaration.range().start;
    for (narrow, reader) in
        READERS.into_iter().filter(|_| end > 0 && declaration.text_of("type") == "int")
    {
        let is_own = |&(at, _): &(usize, &str)| {
            narrow.contains('.') || declaration.text()[..at].ends_with('.')
        };
        let calls = declaration.text().match_indices(narrow).filter(is_own);
        edits.extend(
            calls.map(|(at, _)| Edit(start + at..start + at + narrow.len(), reader.to_owned())),
        );
    }
    edits
}
