//! Edits to what is printed or looked up as text: a word, its case, and what parts two values.

use banrye_syntax::kinds::*;
use banrye_syntax::{Grammar, Syntax};

use super::{NAME, OPERATOR, Proposals, STRUCTURE, TOKEN};

const MOST_TEXTS: usize = 8;
const LONGEST_TEXT: usize = 30;
const SEPARATORS: [&str; 3] = ["", " ", "\\n"];

pub(super) fn propose<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    literal(node, proposals);
    if node.is(CALLS) && node.is_within(&["expression_statement"]) && node.prints() {
        printing(node, proposals);
    }
}

/// Other texts for one that is written out.
pub(super) fn literal<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let (own, hints) = (node.text(), proposals.hints);
    let is_alone = || node.is_within(&["expression_statement", "concatenated_string"]);
    if !node.is(TEXTS)
        || own.contains('\n')
        || is_alone()
        || node.ancestors().any(|it| it.is(TEXTS))
    {
        return;
    }
    let Some(start) = own.find(['"', '\'']).filter(|start| own.len() >= start + 2) else { return };
    let (open, inside, close) =
        (&own[..=start], &own[start + 1..own.len() - 1], &own[own.len() - 1..]);
    let is_letter = node.kind().starts_with("char");
    let fits = |text: &str| {
        !text.contains(['"', '\'', '$']) && (!is_letter || text.trim_start_matches('\\').len() == 1)
    };
    let mut texts = Vec::new();
    if let Some([given, right]) =
        hints.difference.as_ref().filter(|[it, _]| !it.is_empty() && is_word(it))
    {
        texts.extend(is_word(right).then(|| (OPERATOR, inside.replace(given, right))));
    }
    if inside.contains('%') || start > 0 {
        let spaced = [inside.replace(',', " "), format!("{inside} "), format!("{inside}\\n")];
        texts.extend(spaced.map(|text| (NAME, text)));
    } else if inside.len() < LONGEST_TEXT && !inside.contains('/') {
        let ending = if inside.ends_with("\\n") && inside.len() > 2 { "\\n" } else { "" };
        let answers =
            hints.answers.iter().filter(|it| is_word(it)).take(3).map(|it| format!("{it}{ending}"));
        // A key that is misspelt is one of the input's words.
        let inputs =
            hints.inputs.iter().filter(|it| is_word(it) && is_near(it, inside)).take(2).cloned();
        let others = proposals.nearby(node, &[node.kind()]).into_iter().map(Syntax::text);
        let others = others.filter_map(|it| it.strip_prefix(open)?.strip_suffix(close));
        let others = others
            .filter(|it| it.len() < LONGEST_TEXT && !it.contains(['%', '/']))
            .map(str::to_owned);
        let is_separator = !inside.replace("\\n", "").contains(char::is_alphanumeric);
        let separators = SEPARATORS.iter().filter(|_| is_separator).map(|&it| it.to_owned());
        for text in separators.chain(answers).chain(inputs).chain(neighbours(inside)).chain(others)
        {
            let is_new = texts.len() < MOST_TEXTS && texts.iter().all(|(_, known)| *known != text);
            texts.extend(is_new.then_some((TOKEN, text)));
        }
    }
    for (cost, text) in texts.into_iter().filter(|(_, text)| fits(text)) {
        proposals.replace(cost, node, format!("{open}{text}{close}"));
    }
}

fn is_word(text: &str) -> bool {
    text.len() < LONGEST_TEXT && text.chars().all(|c| c.is_alphanumeric() || "-#._!:*".contains(c))
}

/// Whether two words have most of their letters in common.
fn is_near(left: &str, right: &str) -> bool {
    let shared = left.to_lowercase().chars().filter(|&c| right.to_lowercase().contains(c)).count();
    left.len().abs_diff(right.len()) <= 3 && shared * 2 > left.len()
}

/// The letters or digits on either side of a lone one.
fn neighbours(text: &str) -> impl Iterator<Item = String> {
    let letter = text.parse::<char>().ok().filter(char::is_ascii_alphanumeric);
    let codes = letter.into_iter().flat_map(|c| [c as u8 + 1, c as u8 - 1]);
    codes.filter(u8::is_ascii_alphanumeric).map(|code| char::from(code).to_string())
}

/// A line's end that is missing or too many, and a list that is printed with its brackets.
fn printing<'a>(call: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let arguments = call.field("arguments").map(Syntax::children).unwrap_or_default();
    let (Some(callee), [only]) = (call.callee(), &arguments[..]) else { return };
    let text = only.text();
    match (proposals.grammar, callee.text()) {
        (Grammar::Java, "print") => {
            proposals.replace(OPERATOR, callee, "println");
            proposals.replace(STRUCTURE, *only, format!("{text} + \" \""));
        }
        (Grammar::Java, "println") => proposals.replace(OPERATOR, callee, "print"),
        (Grammar::Python, "print")
            if call.field("arguments").is_some_and(|it| it.is(ARGUMENTS)) =>
        {
            if only.kind() == "identifier" {
                proposals.replace(STRUCTURE, *only, format!("*{text}"));
            }
            proposals.replace(STRUCTURE, *only, format!("{text}, end=\"\""));
        }
        _ => {}
    }
}
