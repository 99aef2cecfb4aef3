//! Edits to whole statements: drop one, move one into or out of a block, or change its keyword.

use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Grammar, Syntax};

use super::proposals::Change;
use super::{NAME, Proposals, STRUCTURE};
use crate::sites::Place;

pub(super) fn propose<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    keywords(node, proposals);
    let is_lone_if = node.kind() == "if_statement"
        && node.field("alternative").is_none()
        && node.is_within(ROWS);
    if is_movable(node, proposals) || is_lone_if {
        let change = removal(node, proposals);
        proposals.add(STRUCTURE, node.line(), vec![change]);
    }
    if node.is(ROWS) {
        let statements = node.children();
        for (index, &statement) in statements.iter().enumerate() {
            let next = statements.get(index + 1).copied();
            if let Some(next) =
                next.filter(|&next| is_plain(next, proposals) && is_plain(statement, proposals))
            {
                carry(statement, (next, Place::After), proposals);
            }
            if statement.is_compound() {
                moves(statement, &statements[..index], next, proposals);
            }
        }
    }
}

fn keywords<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let start = node.range().start;
    let is_in_loop = node.is(SIMPLE_STATEMENTS) && node.enclosing_loop().is_some();
    let is_python = proposals.grammar == Grammar::Python;
    let mut rename = |cost, old: &str, new: &str, site: Syntax<'a>| {
        let change = proposals.change(site, Edit(start..start + old.len(), new.to_owned()));
        proposals.add(cost, node.line(), vec![change]);
    };
    match node.kind() {
        "break_statement" if is_in_loop => rename(STRUCTURE, "break", "continue", node),
        "continue_statement" if is_in_loop => rename(NAME, "continue", "break", node),
        "return_statement" if is_in_loop && node.first_child().is_none() => {
            ["continue", "break"].iter().for_each(|new| rename(NAME, "return", new, node));
        }
        "if_statement" if node.field("alternative").is_none() => rename(NAME, "if", "while", node),
        "while_statement"
            if node.all(&["break_statement", "continue_statement"]).next().is_none()
                && node.condition().is_some() =>
        {
            rename(NAME, "while", "if", node);
        }
        "elif_clause" => rename(NAME, "elif", "if", node.parent().unwrap_or(node)),
        _ => {}
    }
    let is_chained = node.kind() == "if_statement"
        && (node.is_within(&["else_clause"]) || node.is_field(&["alternative"]));
    if !is_chained || is_python {
        return;
    }
    let first =
        node.ancestors().find(|outer| outer.kind() == "if_statement" && outer.is_within(BLOCKS));
    let word = node
        .parent()
        .and_then(|outer| outer.tokens().into_iter().find(|token| token.text() == "else"));
    if let (Some(first), Some(word)) = (first, word) {
        let has_return =
            proposals.grammar == Grammar::Java && first.all(&["return_statement"]).next().is_some();
        if !has_return {
            let change = proposals.change(first, Edit(word.range(), String::new()));
            proposals.add(NAME, node.line(), vec![change]);
        }
    }
}

/// A statement that no compiler would miss.
pub(super) fn is_movable(node: Syntax, proposals: &Proposals) -> bool {
    if !node.is(SIMPLE_STATEMENTS) {
        return false;
    }
    let is_guard = node.ancestors().find(|outer| !outer.is(BLOCKS)).is_some_and(|outer| {
        outer.kind() == "if_statement" && outer.field("alternative").is_none()
    });
    let assigned = node.first_child().filter(|it| it.is(ASSIGNMENTS)).and_then(Syntax::first_child);
    let name = assigned.and_then(|it| {
        proposals.names.find(if it.is(MEMBERS) { it.children().pop()? } else { it })
    });
    let is_needed = name.is_some_and(|name| name.is_guarded)
        || node.kind() != "expression_statement" && !is_guard;
    !is_needed && !node.text().contains('\n') && !node.is_within(&["for_statement"])
}

/// One that is movable, and after which the next one runs.
pub(super) fn is_plain(node: Syntax, proposals: &Proposals) -> bool {
    node.kind() == "expression_statement" && is_movable(node, proposals)
}

pub(super) fn removal<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) -> Change {
    let nothing = match proposals.grammar {
        Grammar::Python if node.parent().is_some_and(|block| block.children().len() == 1) => "pass",
        _ if !node.is_within(ROWS) => ";",
        _ => "",
    };
    proposals.change(node, Edit(node.range(), nothing.to_owned()))
}

fn carry<'a>(node: Syntax<'a>, (other, place): (Syntax, Place), proposals: &mut Proposals<'a>) {
    if let Some(arrival) = Change::beside(other, place, node.text(), proposals.grammar) {
        let departure = removal(node, proposals);
        proposals.add(STRUCTURE, node.line(), vec![departure, arrival]);
    }
}

/// Moves a statement across either edge of a loop's or an `if`'s body, in either direction.
fn moves<'a>(
    compound: Syntax<'a>,
    earlier: &[Syntax<'a>],
    next: Option<Syntax<'a>>,
    proposals: &mut Proposals<'a>,
) {
    let body =
        compound.field("body").or(compound.field("consequence")).filter(|body| body.is(BLOCKS));
    let inside = body.map(Syntax::children).unwrap_or_default();
    let (Some(&first), Some(&last)) = (inside.first(), inside.last()) else { return };
    // Outside, the names that the block itself declares are gone.
    let stays_sound = |node: Syntax, proposals: &Proposals| {
        let declared = node.all(&["identifier"]).filter_map(|name| proposals.names.find(name));
        !proposals.grammar.is_typed()
            || declared.into_iter().all(|name| !compound.range().contains(&name.at))
    };
    for (node, place) in [(first, Place::Before), (last, Place::After)] {
        let may_leave = is_plain(node, proposals)
            || proposals.grammar == Grammar::Python
                && node.kind() == "return_statement"
                && !node.text().contains('\n');
        if may_leave && stays_sound(node, proposals) {
            carry(node, (compound, place), proposals);
        }
    }
    let arrivals = earlier.iter().rev().take(3).map(|&node| (node, (first, Place::Before)));
    for (node, arrival) in arrivals.chain(next.map(|node| (node, (last, Place::After)))) {
        if is_plain(node, proposals) {
            carry(node, arrival, proposals);
        }
    }
    let declarations =
        earlier.iter().rev().take(6).filter(|it| it.is(DECLARATIONS) && compound.is(LOOPS));
    declarations.for_each(|&declaration| restart(declaration, (compound, first), proposals));
}

/// Gives a variable its first value again each time round a loop.
fn restart(declaration: Syntax, (compound, first): (Syntax, Syntax), proposals: &mut Proposals) {
    for declarator in declaration.children().into_iter().filter(|it| it.is(DECLARATORS)) {
        let name = declarator.field("name").or(declarator.field("declarator"));
        let (Some(name), Some(value)) = (name, declarator.field("value")) else { continue };
        let is_constant = declaration
            .text()
            .split_whitespace()
            .take(2)
            .any(|it| ["final", "const"].contains(&it));
        let is_again =
            name.kind() == "identifier" && !value.is(BRACE_LISTS) && !value.is(ARGUMENTS);
        let text = format!("{} = {};", name.text(), value.text());
        if is_again
            && !is_constant
            && compound.mentions(&[name.text()])
            && !value.reads_input()
            && let Some(change) = Change::beside(first, Place::Before, &text, proposals.grammar)
        {
            proposals.add(STRUCTURE, declaration.line(), vec![change]);
        }
    }
}
