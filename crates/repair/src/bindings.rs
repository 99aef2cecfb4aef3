//! The variables of a file: where each can be seen, and enough of its type to tell which could stand
//! in for which. Python and JavaScript state no types, so there a name is known by how it is used.

use banrye_syntax::Grammar;
use std::collections::HashSet;
use std::ops::Range;

use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

const NUMERIC: [&str; 14] = [
    "int", "long", "short", "double", "float", "ll", "lld", "ull", "size_t", "unsigned", "int64_t",
    "auto", "Integer", "Long",
];
const SEQUENCES: [&str; 3] = ["vector", "deque", "array"];
const SCOPES: &[&str] = &["class_body", "field_declaration_list", "catch_clause"];
const COMPREHENSIONS: &[&str] = &[
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
];
const PARAMETERS: &[&str] = &["parameter_declaration", "formal_parameter"];
const BINDERS: &[&str] =
    &["assignment", "for_statement", "for_in_clause", "for_in_statement", "variable_declarator"];
/// The functions of Python and JavaScript that return no number.
const OTHER_FUNCTIONS: &str = "list set dict tuple sorted reversed map zip range enumerate deque str input \
    readline split strip rstrip join format print append filter slice toString trim Array fill";

#[derive(Clone)]
pub(crate) struct Name<'a> {
    pub(crate) text: &'a str,
    /// Where it is declared.
    pub(crate) at: usize,
    pub(crate) visible: Range<usize>,
    /// Equal for names that can stand in for each other.
    pub(crate) kind: String,
    /// How many subscripts lead to a number, if any number of them does.
    pub(crate) numeric_rank: Option<usize>,
    pub(crate) is_array: bool,
    /// Whether a compiler would mind an assignment that comes or goes.
    pub(crate) is_guarded: bool,
    /// Whether Java may refuse to read it, since it is declared with no value.
    pub(crate) is_unset: bool,
    /// Whether it is reached through a dot.
    pub(crate) is_member: bool,
}

impl Name<'_> {
    pub(crate) fn is_seen(&self, from: Syntax, through_dot: bool) -> bool {
        if through_dot { self.is_member } else { self.visible.contains(&from.range().start) }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty() && *word != "std")
}

pub(crate) fn is_numeric_type(text: &str) -> bool {
    !text.is_empty()
        && !text.contains(['[', '*'])
        && words(text).all(|word| NUMERIC.contains(&word) && word != "auto")
}

/// Whether an expression of Python or JavaScript plainly gives a text or a container.
pub(crate) fn is_no_number(node: Syntax) -> bool {
    let is_other =
        |callee: Syntax| OTHER_FUNCTIONS.split_whitespace().any(|it| it == callee.text());
    node.is(TEXTS)
        || node.is(COMPREHENSIONS)
        || node.is(&["list", "array", "tuple", "set", "dictionary", "object", "new_expression"])
        || node.callee().is_some_and(is_other)
        || node.is(BINARIES)
            && node.first_child().is_some_and(|first| !first.is(BINARIES) && is_no_number(first))
}

fn scope(node: Syntax, kinds: &[&[&str]]) -> Range<usize> {
    let around = node.ancestors().find(|outer| kinds.iter().any(|kinds| outer.is(kinds)));
    around.map_or(0..usize::MAX, Syntax::range)
}

/// The variables of C, C++ and Java.
pub(crate) fn declared(root: Syntax<'_>, grammar: Grammar) -> Vec<Name<'_>> {
    let is_loop = |node: &Syntax| node.is(&["enhanced_for_statement", "for_range_loop"]);
    // Java lets a lambda use only a local variable that is never assigned again.
    let lambdas = root.all(&["lambda_expression"]).filter(|_| grammar == Grammar::Java);
    let captured = HashSet::<&str>::from_iter(lambdas.flat_map(Syntax::names));
    let mut names = Vec::new();
    for declaration in
        root.walk().filter(|node| node.is(DECLARATIONS) || node.is(PARAMETERS) || is_loop(node))
    {
        let Some(kind) = declaration.field("type") else { continue };
        let before = &declaration.text()[..kind.range().start - declaration.range().start];
        let is_constant = words(before).any(|word| ["const", "constexpr", "final"].contains(&word));
        let parts = declaration
            .children()
            .into_iter()
            .filter(|part| part.range().start >= kind.range().end);
        let parts = parts.filter(|part| {
            part.kind().ends_with("declarator") || part.kind().ends_with("identifier")
        });
        for declarator in parts.take(if is_loop(&declaration) { 1 } else { usize::MAX }) {
            let shape = declarator
                .field("declarator")
                .filter(|_| declarator.is(DECLARATORS))
                .unwrap_or(declarator);
            let shape_text = shape.text().split('=').next().unwrap_or_default();
            let is_binding = shape.all(&["structured_binding_declarator"]).next().is_some();
            let brackets = if is_binding {
                0
            } else {
                [kind.text(), shape_text].concat().matches(['[', '*']).count()
            };
            let rank =
                brackets + words(kind.text()).filter(|word| SEQUENCES.contains(word)).count();
            let is_numeric =
                words(kind.text()).all(|word| NUMERIC.contains(&word) || SEQUENCES.contains(&word));
            let base = if is_binding { "int".to_owned() } else { words(kind.text()).collect() };
            let visible = match scope(declaration, &[BLOCKS, LOOPS, FUNCTIONS, SCOPES]) {
                _ if is_loop(&declaration) => declaration.field("body").map_or(0..0, Syntax::range),
                class if declaration.kind() == "field_declaration" => class,
                around => declarator.range().end..around.end,
            };
            let is_unset = declaration.kind() == "local_variable_declaration"
                && declarator.field("value").is_none();
            let is_prototype = shape.kind() == "function_declarator" && rank == 0
                || declaration.is(PARAMETERS)
                    && declaration.ancestors().nth(2).is_some_and(|it| it.is(DECLARATIONS));
            let name = |text| Name {
                text,
                at: declarator.range().start,
                visible: visible.clone(),
                // Two values of an unstated type are seldom of one type.
                kind: if ["auto", "var"].contains(&&*base) {
                    format!("{}", declarator.range().start)
                } else {
                    format!("{base} {rank} {brackets}")
                },
                numeric_rank: (is_numeric && base != "auto").then_some(rank),
                is_array: brackets > 0 && grammar.is_native(),
                is_guarded: is_constant
                    || is_unset
                    || captured.contains(text)
                        && declaration.kind() != "field_declaration"
                        && rank == 0,
                is_unset,
                is_member: declaration.kind() == "field_declaration",
            };
            names.extend(
                shape
                    .names()
                    .take(if is_binding { usize::MAX } else { 1 })
                    .filter(|_| !is_prototype)
                    .map(name),
            );
        }
    }
    let plain = |text, at, visible| Name {
        text,
        at,
        is_member: visible == (0..0),
        is_guarded: visible != (0..0),
        is_unset: false,
        visible,
        kind: "int 0 0".to_owned(),
        numeric_rank: Some(0),
        is_array: false,
    };
    let macros =
        root.all(&["preproc_def"]).filter(|it| it.text_of("value").trim().parse::<i32>().is_ok());
    names.extend(
        macros.map(|it| plain(it.text_of("name"), it.range().start, it.range().end..usize::MAX)),
    );
    // A pair's two halves are numbers unless some pair holds another thing.
    let mut pairs = root
        .all(&["template_type"])
        .filter(|it| ["pair", "map", "unordered_map"].contains(&it.text_of("name")));
    if grammar == Grammar::Cpp
        && pairs.all(|pair| words(pair.text_of("arguments")).all(|word| word == "int"))
    {
        names.extend(["first", "second"].map(|half| plain(half, 0, 0..0)));
    }
    names
}

/// The variables of Python and JavaScript.
pub(crate) fn bound(root: Syntax<'_>, grammar: Grammar) -> Vec<Name<'_>> {
    let is_opened = |node: &Syntax| {
        let is_measured =
            node.ancestors().nth(1).is_some_and(|call| call.text_of("function") == "len");
        (node.is_within(SUBSCRIPTS) || node.is_within(MEMBERS)) && node.is_first() || is_measured
    };
    let is_filled = |node: &Syntax| {
        let binder = node
            .parent()
            .filter(|it| it.is(&["assignment", "variable_declarator"]) && node.is_first());
        binder.and_then(|it| it.children().pop()).is_some_and(is_no_number)
    };
    let containers = root.all(&["identifier"]).filter(|it| is_opened(it) || is_filled(it));
    let containers = HashSet::<&str>::from_iter(containers.map(Syntax::text));
    let called: HashSet<&str> = root.all(CALLS).map(|call| call.text_of("function")).collect();
    let targets =
        root.all(BINDERS).filter_map(|binder| binder.field("left").or(binder.field("name")));
    let lists =
        root.all(FUNCTIONS).filter_map(|it| it.field("parameters").or(it.field("parameter")));
    let uses = targets.chain(lists).flat_map(|target| target.all(&["identifier"]));
    let is_part = |node: &Syntax| {
        node.ancestors()
            .take_while(|it| !it.is(BINDERS) && !it.is(FUNCTIONS))
            .any(|it| it.is(SUBSCRIPTS) || it.is(MEMBERS))
    };
    let is_global = |node: Syntax| {
        let function = node.ancestors().find(|outer| outer.is(FUNCTIONS)).into_iter();
        function
            .flat_map(|it| it.all(&["global_statement", "nonlocal_statement"]))
            .any(|it| it.mentions(&[node.text()]))
    };
    let scopes: &[&[&str]] = if grammar == Grammar::Python {
        &[FUNCTIONS, COMPREHENSIONS]
    } else {
        &[FUNCTIONS, BLOCKS, LOOPS]
    };
    let name = |node: Syntax<'_>, text| {
        let is_array = containers.contains(text);
        let visible = if is_global(node) { 0..usize::MAX } else { scope(node, scopes) };
        let (at, kind) = (node.range().start, is_array.to_string());
        Name {
            text,
            at,
            visible,
            kind,
            numeric_rank: None,
            is_array,
            is_guarded: false,
            is_unset: false,
            is_member: false,
        }
    };
    uses.filter(|node| !is_part(node) && !called.contains(node.text()))
        .map(|node| name(node, node.text()))
        .collect()
}
