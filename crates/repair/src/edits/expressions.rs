//! Edits within an expression: another operator, name or function, one more or less, another order.

use banrye_syntax::kinds::*;
use banrye_syntax::{Grammar, Syntax};

use super::writing::{Binding, is_opened, operand, placed};
use super::{NAME, OPERATOR, Proposals, STRUCTURE, TOKEN};
use crate::bindings::Name;

const MOST_RIVALS: usize = 14;
const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];
/// Any of a group may be written for any other. These need no particular type.
const OPERATORS: [&[&str]; 7] = [
    &["==", "!="],
    &["===", "!=="],
    &["&&", "||"],
    &["and", "or"],
    &["in", "not in"],
    &["is", "is not"],
    &["++", "--"],
];
/// These are tried on numbers alone.
const ARITHMETIC: [&[&str]; 7] = [
    &["+", "-", "*"],
    &["*", "/", "%"],
    &["=", "+=", "-="],
    &["+=", "*="],
    &["/=", "%=", "*="],
    &["<<", ">>"],
    &["&", "|", "^"],
];
const DIVISIONS: [&str; 4] = ["//", "/", "%", "*"];
const FUNCTIONS_ALIKE: [&[&str]; 17] = [
    &["min", "max"],
    &["floor", "ceil", "round"],
    &["any", "all"],
    &["some", "every"],
    &["bisect_left", "bisect_right"],
    &["lower_bound", "upper_bound"],
    &["front", "back"],
    &["pop_front", "pop_back"],
    &["min_element", "max_element"],
    &["poll", "peek"],
    &["pollFirst", "pollLast", "peekFirst", "peekLast"],
    &["addFirst", "addLast"],
    &["offerFirst", "offerLast"],
    &["indexOf", "lastIndexOf"],
    &["next", "nextLine"],
    &["MAX_VALUE", "MIN_VALUE"],
    &["INT_MAX", "INT_MIN"],
];
/// A compiler may refuse these, so they are tried only where there is none.
const METHODS_ALIKE: [&[&str]; 8] = [
    &["pop", "popleft"],
    &["pop", "shift"],
    &["append", "appendleft"],
    &["push", "unshift"],
    &["sum", "len"],
    &["find", "rfind"],
    &["upper", "lower"],
    &["sorted", "list", "set"],
];

pub(super) fn propose<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    if node.is(BINARIES) || node.is(ASSIGNMENTS) || node.kind() == "update_expression" {
        operators(node, proposals);
    }
    if node.kind().ends_with("identifier") {
        names(node, proposals);
    }
    one_part(node, proposals);
    one_more_or_less(node, proposals);
    orders(node, proposals);
    range_start(node, proposals);
    if let Some(test) = node.condition().filter(|test| !test.is(UNARIES) && !test.is(BINARIES)) {
        let not = if proposals.grammar == Grammar::Python { "not " } else { "!" };
        proposals.replace(STRUCTURE, test, format!("{not}{}", operand(test, Binding::Tight)));
    }
}

pub(super) fn others<'a>(
    groups: &'a [&'a [&'a str]],
    own: &'a str,
) -> impl Iterator<Item = &'a str> {
    groups.iter().filter(move |group| group.contains(&own)).flat_map(|group| group.iter().copied())
}

fn operators<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let (parts, grammar) = (node.children(), proposals.grammar);
    let numbers = parts.iter().filter(|&&part| proposals.names.is_number(part)).count();
    let has_text = parts.iter().any(|part| part.is(TEXTS));
    // Python takes `a += 1` for no declaration, and `a = b += 1` for no statement.
    let is_fixed = node.is(ASSIGNMENTS)
        && (node.is_within(ASSIGNMENTS)
            || node.reads_input() && node.operator() == "="
            || parts.iter().any(|it| {
                it.is(ASSIGNMENTS) || it.kind().contains("pattern") || it.kind() == "type"
            })
            || parts
                .first()
                .and_then(|&it| proposals.names.find(it))
                .is_some_and(|name| name.is_guarded));
    for token in node.tokens().into_iter().filter(|_| !is_fixed) {
        let own = token.text();
        let mut rivals = Vec::from_iter(others(&OPERATORS, own));
        if ORDERINGS.contains(&own)
            || numbers > 0 && !has_text && ["==", "!=", "===", "!=="].contains(&own)
        {
            rivals.extend(ORDERINGS.iter().chain(&["==", "!="]));
        }
        if numbers == parts.len() {
            // Beside another operator, the result could bind so differently as to change its type.
            let is_loose = |rival: &&str| {
                !(grammar.is_typed() && node.is_within(BINARIES) && ["&", "|", "^"].contains(rival))
            };
            rivals.extend(others(&ARITHMETIC, own).filter(is_loose));
            rivals.extend(
                DIVISIONS.iter().filter(|_| grammar == Grammar::Python && DIVISIONS.contains(&own)),
            );
        }
        rivals.into_iter().for_each(|rival| proposals.replace(OPERATOR, token, rival));
    }
}

fn names<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let is_library = node
        .parent()
        .is_some_and(|it| it.is(MEMBERS) || it.is(CALLS) || it.kind() == "qualified_identifier");
    if is_library || node.text().starts_with("INT_") {
        let loose = others(&METHODS_ALIKE, node.text()).filter(|_| !proposals.grammar.is_typed());
        // C has no `min` unless the file defines it.
        let is_there =
            |name: &&str| proposals.grammar != Grammar::C || proposals.root.mentions(&[name]);
        let rivals =
            Vec::from_iter(others(&FUNCTIONS_ALIKE, node.text()).chain(loose).filter(is_there));
        rivals.into_iter().for_each(|rival| proposals.replace(OPERATOR, node, rival));
    }
    if !is_use(node) {
        return;
    }
    let names = &proposals.names;
    let is_target = names.is_target(node);
    // A C array that is handed on whole must keep its very dimensions.
    let is_stuck = names.find(node).is_none_or(|own| {
        is_target && own.is_guarded
            || own.is_array && proposals.grammar.is_native() && !node.is_within(SUBSCRIPTS)
    });
    let is_barred = |name: &Name| name.is_unset || name.is_guarded && is_target;
    let rivals = names.rivals(node).into_iter().filter(|rival| !is_stuck && !is_barred(rival));
    for rival in Vec::from_iter(rivals.take(MOST_RIVALS).map(|rival| rival.text)) {
        proposals.replace(NAME, node, rival);
    }
}

/// Whether a name is used here, and not introduced or called.
fn is_use(node: Syntax) -> bool {
    let is_introduced =
        node.is_field(&["name", "declarator", "function", "parameter", "parameters", "label"])
            || node.is_within(&[
                "structured_binding_declarator",
                "reference_declarator",
                "array_pattern",
                "inferred_parameters",
                "qualified_identifier",
            ])
            || node.is_within(DECLARATIONS)
            || node.is_field(&["left"])
                && node.is_within(&["for_statement", "for_in_clause", "for_in_statement"]);
    !is_introduced && !node.kind().contains("type") && !node.kind().contains("shorthand")
}

/// Leaves one side of an operation, or the operand of a sign or a negation.
fn one_part<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let parts = node.children();
    let is_logical = ["&&", "||", "and", "or"].contains(&node.operator());
    let is_arithmetic = ["+", "-", "*", "/", "//", "%"].contains(&node.operator());
    let fits = node.is(UNARIES) && !parts.iter().any(|part| part.is(NUMBERS))
        || node.is(BINARIES)
            && (is_logical
                || is_arithmetic && parts.iter().all(|&it| proposals.names.is_number(it)));
    let fits = fits && node.all(ASSIGNMENTS).next().is_none();
    for part in parts.into_iter().filter(|part| fits && !part.is(NUMBERS)) {
        proposals.replace(TOKEN, node, part.text());
    }
}

/// A whole sum gets the change at its end, and not in each of its terms.
fn one_more_or_less<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let is_value = node.kind() == "identifier" && is_use(node)
        || [SUBSCRIPTS, MEMBERS, CALLS].iter().any(|kinds| node.is(kinds))
        || node.is(BINARIES) && Binding::of(node) >= Binding::Sum;
    if !is_value || is_opened(node) || node.is_within(&["expression_statement"]) {
        return;
    }
    let names = &proposals.names;
    let is_term =
        node.parent().is_some_and(|it| Binding::of(it) == Binding::Sum && names.is_number(it));
    let is_tested =
        node.parent().is_some_and(|it| ["not", "!", "in", "not in"].contains(&it.operator()));
    // There the number itself is changed.
    let has_number =
        Binding::of(node) == Binding::Sum && node.children().iter().any(|it| it.text() == "1");
    if is_term
        || is_tested
        || has_number
        || super::clauses::is_test(node)
        || !names.is_number(node)
        || names.is_target(node)
    {
        return;
    }
    // A value can often be put right where it is read, though it is used wrongly further on.
    let cost = STRUCTURE + u8::from(node.reads_input());
    for change in ["+ 1", "- 1"] {
        proposals.replace(
            cost,
            node,
            placed(node, Binding::Sum, &format!("{} {change}", node.text())),
        );
    }
}

/// Python's `range` starts at 0 unless it is told otherwise.
fn range_start<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let arguments = node.field("arguments").filter(|_| node.text_of("function") == "range");
    if let Some(arguments) = arguments
        && let [end] = arguments.children()[..]
    {
        proposals.replace(TOKEN, arguments, format!("(1, {})", end.text()));
        proposals.replace(NAME, arguments, format!("(1, {} + 1)", operand(end, Binding::Sum)));
    }
}

/// Two indices, arguments, elements or operands in each other's places.
fn orders<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let (parts, is_typed) = (node.children(), proposals.grammar.is_typed());
    let inner = parts.first().and_then(|inner| inner.index());
    let is_list = node.is(ARGUMENTS) && !node.is_within(DECLARATORS)
        || node.is(BRACE_LISTS)
        || node.is(&[
            "tuple",
            "list",
            "array",
            "expression_list",
            "pattern_list",
            "tuple_pattern",
            "array_pattern",
            "array_creation_expression",
        ]);
    let pairs = match (inner, node.index()) {
        (Some(first), Some(second)) => vec![[first, second]],
        _ if is_list && parts.len() <= 8 => {
            let inside = |part: &Syntax<'_>| part.kind() == "dimensions_expr";
            let parts =
                Vec::from_iter(parts.iter().filter_map(|part| {
                    if inside(part) { part.first_child() } else { Some(*part) }
                }));
            Vec::from_iter(
                (0..parts.len())
                    .flat_map(|last| (0..last).map(move |first| [first, last]))
                    .map(|pair| pair.map(|it| parts[it])),
            )
        }
        // `cin >> n >> m`
        _ if node.is(BINARIES) && node.operator() == ">>" && parts[0].operator() == ">>" => {
            vec![[parts[0].children()[1], parts[1]]]
        }
        _ if node.is(BINARIES)
            && parts.len() == 2
            && ["-", "/", "//", "%", "+"].contains(&node.operator()) =>
        {
            Vec::from_iter((node.operator() != "+" || !is_typed).then(|| [parts[0], parts[1]]))
        }
        _ => Vec::new(),
    };
    for [first, second] in pairs {
        let names = &proposals.names;
        let kind = |node: Syntax| {
            let node = if node.kind() == "pointer_expression" {
                node.first_child().unwrap_or(node)
            } else {
                node
            };
            let stated =
                names.find(node).filter(|name| !name.is_array).map(|name| name.kind.clone());
            stated.or_else(|| {
                (names.is_number(node) && !names.is_target(node)).then(|| "int 0 0".to_owned())
            })
        };
        let is_positional = [first, second].iter().all(|it| {
            !it.is(&["keyword_argument", "list_splat", "dictionary_splat", "rest_pattern"])
        });
        if is_positional && (!is_typed || kind(first).is_some() && kind(first) == kind(second)) {
            proposals.exchange(first, second);
        }
    }
}
