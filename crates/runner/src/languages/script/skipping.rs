//! A test call of `solution` at the top level would leave its results in the globals, so it is
//! skipped, or else named with the global that it may spoil.

use std::collections::HashSet;

use super::{BINDINGS, Statement, statements, target, test_calls};
use crate::Remark;
use banrye_syntax::Edit;
use banrye_syntax::Syntax;

const CHANGES: [&str; 5] = [
    "assignment",
    "augmented_assignment",
    "assignment_expression",
    "augmented_assignment_expression",
    "update_expression",
];
const MUTATORS: [&str; 14] = [
    "add",
    "append",
    "appendleft",
    "clear",
    "delete",
    "extend",
    "insert",
    "pop",
    "push",
    "remove",
    "set",
    "shift",
    "unshift",
    "update",
];

/// Skips the bare test calls, or all, by leaving `brackets` in their place. It remarks on the first
/// that is skipped, and the first that is kept.
pub(crate) fn skip_test_calls(
    root: Syntax,
    all: bool,
    brackets: [&str; 2],
) -> (Vec<Edit>, Vec<Remark>) {
    let statements = statements(root);
    let calls = test_calls(&statements).into_iter().filter(|call| !call.is_guarded());
    let (mut skipped, kept): (Vec<_>, Vec<_>) = calls.partition(|call| all || call.is_bare_test());
    let remarks = [
        skipped.first().map(|call| Remark::TestCall(call.whole.line())),
        kept.first().map(|call| {
            let global = changed_global(&statements).map(str::to_owned);
            Remark::KeptTestCall { line: call.whole.line(), global }
        }),
    ];
    if all {
        skipped = with_dependents(&statements, &skipped);
    }
    let edits = skipped.iter().map(|call| Edit::hollow(call.whole, brackets[0], brackets[1]));
    (edits.collect(), remarks.into_iter().flatten().collect())
}

/// The calls, and the later statements that would miss a name which only those define.
fn with_dependents<'a>(statements: &[Statement<'a>], calls: &[Statement]) -> Vec<Statement<'a>> {
    let (mut defined, mut missing) = (HashSet::<&str>::new(), HashSet::<&str>::new());
    let mut skipped = Vec::new();
    for &statement in statements.iter().filter(|statement| statement.definition().is_none()) {
        let whole = statement.whole;
        let targets = whole.all(&BINDINGS).chain(whole.all(&["for_statement"])).filter_map(target);
        let bound: HashSet<_> = targets.flat_map(Syntax::names).collect();
        let needs = statement.binding.map_or(whole, |(_, value)| value);
        if calls.iter().any(|call| call.whole.range() == whole.range())
            || needs.names().any(|name| missing.contains(name))
        {
            missing.extend(bound.difference(&defined));
            skipped.push(statement);
        } else {
            missing.retain(|name| !bound.contains(name));
            defined.extend(bound);
        }
    }
    skipped
}

/// The first global that a function assigns to, or changes in place.
fn changed_global<'a>(statements: &[Statement<'a>]) -> Option<&'a str> {
    let (functions, others): (Vec<&Statement>, Vec<_>) =
        statements.iter().partition(|statement| statement.definition().is_some());
    let targets = others.iter().flat_map(|other| other.whole.all(&BINDINGS)).filter_map(target);
    let globals: HashSet<_> = targets.flat_map(Syntax::names).collect();
    functions.iter().find_map(|function| {
        let function = function.whole;
        // In Python a plain assignment makes a local, and in JavaScript a declaration does.
        let locals = function.all(&["assignment", "variable_declarator"]).filter_map(target);
        let locals = locals.filter(|local| !local.is(&["subscript", "attribute"]));
        let parameters = function.all(&["parameters", "formal_parameters"]);
        let locals: HashSet<_> = locals.chain(parameters).flat_map(Syntax::names).collect();
        let mut changed = function.walk().filter_map(changed_name);
        let declared = function.all(&["global_statement"]).flat_map(Syntax::names).next();
        declared.or_else(|| changed.find(|name| globals.contains(name) && !locals.contains(name)))
    })
}

fn changed_name(node: Syntax<'_>) -> Option<&str> {
    let mutates =
        |callee: &Syntax| callee.names().last().is_some_and(|name| MUTATORS.contains(&name));
    let changed =
        if node.is(&CHANGES) { target(node) } else { node.field("function").filter(mutates) };
    changed?.names().next()
}
