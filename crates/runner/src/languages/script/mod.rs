//! What Python and JavaScript share: a file is statements, which run from the top when it is loaded.
//!
//! The two grammars name their nodes so alike that one reading serves both.

mod skipping;

use std::collections::HashSet;

use banrye_core::{Parameter, Type};

pub(super) use self::skipping::skip_test_calls;
use crate::Declaration;
use banrye_syntax::Syntax;

const CALLS: [&str; 2] = ["call", "call_expression"];
const FUNCTIONS: [&str; 7] = [
    "function_definition",
    "lambda",
    "function_declaration",
    "function_expression",
    "generator_function_declaration",
    "generator_function",
    "arrow_function",
];
const CLASSES: [&str; 2] = ["class_definition", "class_declaration"];
const BINDINGS: [&str; 3] = ["assignment", "assignment_expression", "variable_declarator"];

/// A top-level statement.
#[derive(Clone, Copy)]
struct Statement<'a> {
    whole: Syntax<'a>,
    /// What it gives a name to, as a function or an assignment does, and that name.
    binding: Option<(&'a str, Syntax<'a>)>,
}

impl<'a> Statement<'a> {
    fn new(whole: Syntax<'a>) -> Self {
        let mut inner = whole.field("definition").or(whole.field("declaration")).unwrap_or(whole);
        if inner.is(&["expression_statement", "lexical_declaration", "variable_declaration"]) {
            inner = inner.first_child().unwrap_or(inner);
        }
        let binding = if inner.is(&FUNCTIONS) || inner.is(&CLASSES) {
            Some((inner.text_of("name"), inner))
        } else {
            let name = target(inner).and_then(|target| target.names().last());
            name.zip(inner.field("right").or(inner.field("value"))).filter(|_| inner.is(&BINDINGS))
        };
        Self { whole, binding }
    }

    /// The name of the function or class that it defines, whose body does not run yet.
    fn definition(self) -> Option<&'a str> {
        let (name, value) = self.binding?;
        (name == "solution" || value.is(&FUNCTIONS) || value.is(&CLASSES)).then_some(name)
    }

    /// Whether it runs only when the file is the main program, which a judge's `solution` is not.
    fn is_guarded(self) -> bool {
        let is_guard =
            |test: Syntax| test.mentions(&["__name__"]) || test.text().contains("require.main");
        self.whole.field("condition").is_some_and(is_guard)
    }

    /// Whether it only calls `solution`, or prints or asserts with it.
    fn is_bare_test(self) -> bool {
        let call = self.whole.first_child().filter(|_| self.whole.kind() == "expression_statement");
        let callee = call.filter(|call| call.is(&CALLS)).and_then(|call| call.names().next());
        (self.whole.kind() == "assert_statement"
            || callee
                .is_some_and(|name| ["solution", "print", "console", "assert"].contains(&name)))
            && callees(self.whole).any(|name| name == "solution")
    }
}

fn target(node: Syntax<'_>) -> Option<Syntax<'_>> {
    node.field("left").or(node.field("name")).or(node.field("argument"))
}

fn callees(node: Syntax<'_>) -> impl Iterator<Item = &str> {
    node.all(&CALLS).map(|call| call.text_of("function"))
}

fn statements(root: Syntax<'_>) -> Vec<Statement<'_>> {
    root.children().into_iter().map(Statement::new).collect()
}

/// The statements that call `solution` as they run, by themselves or through other functions.
fn test_calls<'a>(statements: &[Statement<'a>]) -> Vec<Statement<'a>> {
    let callees: Vec<HashSet<_>> =
        statements.iter().map(|each| callees(each.whole).collect()).collect();
    let (mut reached, mut pending, mut calls) =
        (HashSet::from(["solution"]), vec!["solution"], Vec::new());
    while let Some(function) = pending.pop() {
        for (statement, _) in
            statements.iter().zip(&callees).filter(|(_, of)| of.contains(function))
        {
            match statement.definition() {
                Some(name) => pending.extend(reached.insert(name).then_some(name)),
                None => calls.push(*statement),
            }
        }
    }
    calls.sort_by_key(|call| call.whole.range().start);
    calls.dedup_by_key(|call| call.whole.range().start);
    calls
}

/// `reads_input` says whether a node touches standard input, and `kind` what a type annotation means.
pub(super) fn declaration(
    root: Syntax,
    reads_input: fn(Syntax) -> bool,
    kind: fn(Syntax) -> Option<Type>,
) -> Option<Declaration> {
    let statements = statements(root);
    let (_, value) =
        statements.iter().rfind(|each| each.definition() == Some("solution"))?.binding?;
    let function = value.all(&FUNCTIONS).find(|function| !function.children().is_empty())?;
    let listed = function.field("parameters").map(Syntax::children).unwrap_or_default();
    let parameters: Vec<_> = (listed.into_iter().chain(function.field("parameter")))
        .filter_map(|parameter| {
            let name = parameter.names().next()?.to_owned();
            Some(Parameter { name, kind: parameter.field("type").and_then(kind) })
        })
        .collect();

    // `read = sys.stdin.readline` is a habit, and reads nothing unless it is called.
    let is_called = |name| root.all(&CALLS).any(|call| call.text_of("function") == name);
    let reads =
        statements.iter().filter(|each| each.whole.walk().any(reads_input)).any(|each| match each
            .binding
        {
            Some((name, value)) if value.is(&["lambda", "attribute"]) => is_called(name),
            _ => !each.whole.kind().starts_with("import"),
        });
    // A callback names `solution` without calling it.
    let is_used = statements
        .iter()
        .any(|each| each.definition().is_none() && each.whole.mentions(&["solution"]));
    let has_main =
        (reads || parameters.is_empty()) && (is_used || !test_calls(&statements).is_empty());
    Some(Declaration { parameters, result: function.field("return_type").and_then(kind), has_main })
}
