//! The parts of a file that a run may come to. A contest program often carries its author's whole
//! library, and edits to that would crowd out the others.

use std::collections::HashSet;

use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

/// Nothing deeper is edited, which also bounds the recursion over what is.
const DEEPEST: usize = 60;
const CLASSES: &[&str] = &["class_definition", "class_declaration"];
/// A runtime or a library calls these, though the file may never name them.
const CALLED_UNNAMED: &str = "main Main solution Solution run call constructor compareTo compare \
    equals hashCode toString iterator hasNext next apply accept test close";
/// Where nothing is a value that a run computes.
const UNTOUCHED: &[&str] = &[
    "import_statement",
    "import_from_statement",
    "import_declaration",
    "package_declaration",
    "preproc_include",
    "using_declaration",
    "global_statement",
    "nonlocal_statement",
    "parameters",
    "formal_parameters",
    "parameter_list",
    "lambda_parameters",
    "template_argument_list",
    "annotation",
    "marker_annotation",
    "decorator",
    "type",
    "lambda_capture_specifier",
    "field_initializer_list",
    "method_reference",
    "sizeof_expression",
    "import",
    "package_header",
    "ERROR",
];

/// The nodes that compute something. A function's test calls and its `main` never run.
pub(crate) fn computing(root: Syntax<'_>, is_function: bool) -> Vec<Syntax<'_>> {
    descend(root, |node| is_function && is_test(node))
}

/// Those of them that are in no function or class which nothing names.
pub(crate) fn live(root: Syntax<'_>, is_function: bool) -> Vec<Syntax<'_>> {
    let mut named = HashSet::<&str>::from_iter(CALLED_UNNAMED.split_whitespace());
    let (mut opened, mut waiting) = (vec![root], Vec::new());
    while let Some(definition) = opened.pop() {
        let mut pending = definition.children();
        while let Some(node) = pending.pop() {
            match (defined_name(node), node.children()) {
                (Some(name), _) => waiting.push((name, node)),
                (_, parts) if parts.is_empty() => drop(named.insert(node.text())),
                (_, parts) => pending.extend(parts),
            }
        }
        opened.extend(waiting.extract_if(.., |(name, _)| named.contains(name)).map(|it| it.1));
    }
    let dead = HashSet::<_>::from_iter(waiting.iter().map(|(_, node)| node.range()));
    descend(root, |node| dead.contains(&node.range()) || is_function && is_test(node))
}

fn descend<'a>(root: Syntax<'a>, is_left_out: impl Fn(Syntax) -> bool) -> Vec<Syntax<'a>> {
    let (mut nodes, mut pending) = (Vec::new(), vec![(root, 0)]);
    while let Some((node, depth)) = pending.pop() {
        if depth < DEEPEST && !node.is(UNTOUCHED) && !is_plumbing(node) && !is_left_out(node) {
            nodes.push(node);
            pending.extend(node.children().into_iter().rev().map(|child| (child, depth + 1)));
        }
    }
    nodes
}

/// A call that names a module or a file. Another name there mends nothing, and costs the warm process.
fn is_plumbing(node: Syntax) -> bool {
    node.callee().is_some_and(|it| ["require", "readFileSync", "open"].contains(&it.text()))
}

/// The name of a function or a class that runs only where that name is used. C's are all taken to
/// run, as a macro may name them.
fn defined_name(node: Syntax<'_>) -> Option<&str> {
    let name = node.field("name").filter(|_| node.is(FUNCTIONS) || node.is(CLASSES))?.text();
    let is_entry =
        || node.is(CLASSES) && node.all(FUNCTIONS).any(|it| it.text_of("name") == "main");
    let is_implicit = name.starts_with("__")
        || node.kind() == "function_expression"
        || node
            .first_child()
            .is_some_and(|it| it.kind() == "modifiers" && it.text().contains("operator"));
    (!is_implicit && !is_entry()).then_some(name)
}

fn is_test(node: Syntax) -> bool {
    let header = node.field("declarator").or(node.field("name")).filter(|_| node.is(FUNCTIONS));
    let is_call = node.kind().ends_with("statement") && node.is_within(&["module", "program"]);
    header.is_some_and(|it| it.names().next() == Some("main"))
        || is_call && node.text().contains("solution(")
}
