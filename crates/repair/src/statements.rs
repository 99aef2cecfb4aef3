//! Edits to whole statements: drop one, move one into or out of a block, or change its keyword.

use crate::proposals::{NAME, OPERATOR, Proposals, STRUCTURE};
use banrye_syntax::Edit;
use banrye_syntax::Grammar;
use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

pub(crate) fn propose(node: Syntax, proposals: &mut Proposals) {
    keywords(node, proposals);
    if is_movable(node, proposals) {
        proposals.add(STRUCTURE, node.line(), &[node], vec![removal(node, proposals)]);
    }
    if node.is(BLOCKS) || node.is(&["module", "program"]) {
        let statements = node.children();
        for (index, &statement) in statements.iter().enumerate() {
            let next = statements.get(index + 1).copied();
            if let Some(next) =
                next.filter(|&next| is_movable(next, proposals) && is_movable(statement, proposals))
            {
                let changes = vec![
                    Edit(statement.range(), next.text().into()),
                    Edit(next.range(), statement.text().into()),
                ];
                proposals.add(STRUCTURE, statement.line(), &[statement, next], changes);
            }
            if statement.is_compound() {
                moves(statement, &statements[..index], next, proposals);
            }
        }
    }
}

fn keywords(node: Syntax, proposals: &mut Proposals) {
    let start = node.range().start;
    let owner = node
        .ancestors()
        .find(|outer| outer.is(LOOPS) || outer.is(FUNCTIONS) || outer.kind().starts_with("switch"));
    let is_in_loop = owner.is_some_and(|owner| owner.is(LOOPS))
        && node.ancestors().all(|it| it.kind() != "else_clause" || !it.is_within(LOOPS));
    let is_python = proposals.grammar == Grammar::Python;
    let mut rename = |cost, old: &str, new: &str, site: Syntax| {
        proposals.add(
            cost,
            node.line(),
            &[site],
            vec![Edit(start..start + old.len(), new.to_owned())],
        );
    };
    match node.kind() {
        "break_statement" if is_in_loop => rename(OPERATOR, "break", "continue", node),
        "continue_statement" if is_in_loop => rename(OPERATOR, "continue", "break", node),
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
    let first =
        node.ancestors().find(|outer| outer.kind() == "if_statement" && outer.is_within(BLOCKS));
    let word = node
        .parent()
        .and_then(|outer| outer.tokens().into_iter().find(|token| token.text() == "else"));
    if let (true, Some(first), Some(word)) = (is_chained && !is_python, first, word) {
        let has_return =
            proposals.grammar == Grammar::Java && first.all(&["return_statement"]).next().is_some();
        if !has_return {
            proposals.add(NAME, node.line(), &[first], vec![Edit(word.range(), String::new())]);
        }
    }
}

/// A statement that no compiler would miss.
fn is_movable(node: Syntax, proposals: &Proposals) -> bool {
    let is_guard = node.ancestors().find(|outer| !outer.is(BLOCKS)).is_some_and(|outer| {
        outer.kind() == "if_statement" && outer.field("alternative").is_none()
    });
    let assigned = node.first_child().filter(|it| it.is(ASSIGNMENTS)).and_then(Syntax::first_child);
    let name = assigned.and_then(|it| {
        proposals.names.find(if it.is(MEMBERS) { it.children().pop()? } else { it })
    });
    let is_needed = name.is_some_and(|name| name.is_guarded)
        || node.kind() != "expression_statement" && !is_guard;
    node.is(SIMPLE_STATEMENTS)
        && !is_needed
        && !node.text().contains('\n')
        && !node.is_within(&["for_statement"])
}

fn removal(node: Syntax, proposals: &Proposals) -> Edit {
    let is_alone = !node.is_within(BLOCKS) && !node.is_within(&["module", "program"]);
    let nothing = match proposals.grammar {
        Grammar::Python if node.parent().is_some_and(|block| block.children().len() == 1) => "pass",
        _ if is_alone => ";",
        _ => "",
    };
    Edit(node.range(), nothing.to_owned())
}

/// Moves a statement across either edge of a loop's or an `if`'s body, in either direction.
fn moves(compound: Syntax, earlier: &[Syntax], next: Option<Syntax>, proposals: &mut Proposals) {
    let body =
        compound.field("body").or(compound.field("consequence")).filter(|body| body.is(BLOCKS));
    let inside = body.map(Syntax::children).unwrap_or_default();
    let (Some(&first), Some(&last)) = (inside.first(), inside.last()) else { return };
    if first.line() == compound.line() && proposals.grammar == Grammar::Python {
        return;
    }
    let before = |place: Syntax, text: &str| {
        Edit::insert(place.range().start, format!("{text}\n{}", place.margin()))
    };
    let after = |place: Syntax, text: &str| {
        Edit::insert(place.range().end, format!("\n{}{text}", place.margin()))
    };
    let ends_flow =
        |node: Syntax| node.is(SIMPLE_STATEMENTS) && node.kind() != "expression_statement";
    let is_plain =
        |node: Syntax, proposals: &Proposals| is_movable(node, proposals) && !ends_flow(node);
    // Outside, the names that the block itself declares are gone.
    let stays_sound = |node: Syntax, proposals: &Proposals| {
        let declared = node.all(&["identifier"]).filter_map(|name| proposals.names.find(name));
        !proposals.grammar.is_typed()
            || declared.into_iter().all(|name| !compound.range().contains(&name.at))
    };
    let is_endless = compound.is(&["while_statement", "for_statement"])
        && compound.condition().is_none()
        && proposals.grammar == Grammar::Java;
    for (node, arrival) in
        [(first, before(compound, first.text())), (last, after(compound, last.text()))]
    {
        let may_leave = is_plain(node, proposals)
            || proposals.grammar == Grammar::Python
                && node.kind() == "return_statement"
                && !node.text().contains('\n');
        if may_leave && stays_sound(node, proposals) && !is_endless {
            proposals.add(
                STRUCTURE,
                node.line(),
                &[compound],
                vec![removal(node, proposals), arrival],
            );
        }
    }
    let arrivals = earlier.iter().rev().take(3).map(|&node| (node, before(first, node.text())));
    let arrivals = arrivals
        .chain(next.filter(|_| !ends_flow(last)).map(|node| (node, after(last, node.text()))));
    for (node, arrival) in Vec::from_iter(arrivals) {
        if is_plain(node, proposals) {
            proposals.add(
                STRUCTURE,
                node.line(),
                &[node, compound],
                vec![removal(node, proposals), arrival],
            );
        }
    }
    // A variable that should start afresh each time round.
    for declaration in
        earlier.iter().rev().take(6).filter(|it| it.is(DECLARATIONS) && compound.is(LOOPS))
    {
        let is_changed = |name: &str| compound.names().any(|used| used == name);
        let declarators = declaration
            .children()
            .into_iter()
            .filter(|it| it.is(DECLARATORS) && it.names().next().is_some_and(is_changed));
        let is_value = |it: &Syntax| {
            it.field("value").is_some_and(|value| !value.is(BRACE_LISTS))
                && !declaration.text().starts_with("final")
        };
        let texts = match proposals.grammar {
            Grammar::Java => Vec::from_iter(
                declarators
                    .filter(is_value)
                    .map(|it| format!("{} = {};", it.text_of("name"), it.text_of("value"))),
            ),
            _ if declaration.names().any(is_changed) => vec![declaration.text().to_owned()],
            _ => Vec::new(),
        };
        let is_reread = |text: &str| {
            text.contains('\n')
                || ["next", "read", "System.in"].iter().any(|word| text.contains(word))
        };
        for text in texts.into_iter().filter(|text| !is_reread(text)) {
            proposals.add(STRUCTURE, declaration.line(), &[compound], vec![before(first, &text)]);
        }
    }
}
