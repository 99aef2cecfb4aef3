//! Edits that supply a missing statement: a way out, an `else`, a sort, a guard, or one that the
//! function has elsewhere.

use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Grammar, Syntax};

use super::clauses::tests;
use super::proposals::Change;
use super::statements::{is_movable, is_plain, removal};
use super::writing::{guarded, statement};
use super::{ADDITION, INVENTION, Proposals, STRUCTURE};
use crate::sites::Place;

const MOST_NAMES: usize = 4;
const MOST_BORROWED: usize = 8;
const MOST_PRINTS: usize = 2;

pub(super) fn propose_plain<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let grammar = proposals.grammar;
    if node.kind() == "expression_statement" && ends_a_branch(node) {
        let mut exits = jumps(node, proposals);
        if node.prints() {
            exits.extend(way_out(node, grammar));
        }
        exits.iter().for_each(|exit| insert(STRUCTURE, node, Place::After, exit, proposals));
    }
    if node.kind() == "if_statement" && !node.is_within(&["else_clause"]) && lacks_else(node) {
        let prints = proposals.nearby(node, &["expression_statement"]).into_iter();
        let prints = prints
            .filter(|it| it.prints() && it.names().all(|name| !proposals.names.is_variable(name)));
        let mut bodies = Vec::from_iter(prints.take(MOST_PRINTS).map(|it| it.text().to_owned()));
        bodies.extend(print_of_answer(node, proposals));
        let breaks = jumps(node, proposals).into_iter().filter(|it| it.starts_with("break"));
        bodies.extend(breaks);
        for body in bodies {
            let margin = node.margin();
            let text = match grammar {
                Grammar::Python => format!("\n{margin}else:\n{margin}    {body}"),
                _ => format!("\n{margin}else {body}"),
            };
            let change = proposals.change(node, Edit::insert(node.range().end, text));
            proposals.add(STRUCTURE, node.last_line(), vec![change]);
        }
    }
}

pub(super) fn propose_bold<'a>(node: Syntax<'a>, proposals: &mut Proposals<'a>) {
    let grammar = proposals.grammar;
    if !node.is_statement() {
        return;
    }
    let is_last = node
        .parent()
        .and_then(|it| it.children().pop())
        .is_some_and(|it| it.range() == node.range());
    for place in [Place::Before].into_iter().chain(is_last.then_some(Place::After)) {
        borrow(node, place, proposals);
    }
    let sequences = proposals.names.sequences_near(node, 2).into_iter();
    for name in sequences.filter(|_| node.is(LOOPS)) {
        let sort = match grammar {
            Grammar::Python => format!("{name}.sort()"),
            Grammar::JavaScript => format!("{name}.sort((a, b) => a - b);"),
            Grammar::Java => format!("java.util.Arrays.sort({name});"),
            _ => continue,
        };
        insert(ADDITION, node, Place::Before, &sort, proposals);
    }

    let opens_a_block =
        node.parent().and_then(Syntax::first_child).is_some_and(|it| it.range() == node.range());
    let mut exits = if opens_a_block { jumps(node, proposals) } else { Vec::new() };
    exits.extend(constant_returns(node, proposals).into_iter().filter(|_| opens_a_block));
    let may_be_guarded = is_plain(node, proposals) && node.starts_its_line() && !node.reads_input();
    for test in tests(node, MOST_NAMES, proposals) {
        if may_be_guarded && node.is_within(ROWS) {
            proposals.replace(INVENTION, node, guarded(grammar, &test, node.text()));
        }
        for exit in &exits {
            insert(INVENTION, node, Place::Before, &guarded(grammar, &test, exit), proposals);
        }
    }
}

fn insert(cost: u8, node: Syntax, place: Place, text: &str, proposals: &mut Proposals) {
    if let Some(change) = Change::beside(node, place, text, proposals.grammar) {
        proposals.add(cost, node.line(), vec![change]);
    }
}

/// Copies or moves here a statement that stands nearby.
fn borrow<'a>(node: Syntax<'a>, place: Place, proposals: &mut Proposals<'a>) {
    let names = &proposals.names;
    let is_at_home = |other: Syntax| {
        let mut variables = other.all(&["identifier"]).filter_map(|name| names.find(name));
        variables.all(|name| name.is_seen(node, false))
    };
    let others = proposals.nearby(node, &["expression_statement"]).into_iter();
    let others = others
        .filter(|&it| it.range() != node.range() && is_movable(it, proposals) && is_at_home(it));
    for other in Vec::from_iter(others.filter(|it| !it.reads_input()).take(MOST_BORROWED)) {
        let Some(arrival) = Change::beside(node, place, other.text(), proposals.grammar) else {
            return;
        };
        let departure = removal(other, proposals);
        proposals.add(ADDITION, node.line(), vec![arrival.clone()]);
        proposals.add(ADDITION, node.line().min(other.line()), vec![arrival, departure]);
    }
}

/// Whether it is the last thing that an `if` or an `else` does.
fn ends_a_branch(node: Syntax) -> bool {
    let block =
        node.parent().filter(|it| it.is_within(&["if_statement", "elif_clause", "else_clause"]));
    block.and_then(|it| it.children().pop()).is_some_and(|last| last.range() == node.range())
}

fn lacks_else(node: Syntax) -> bool {
    let ends = std::iter::successors(Some(node), |link| {
        let last = link
            .children()
            .pop()
            .filter(|it| it.is(&["else_clause"]) || it.is_field(&["alternative"]))?;
        let is_else = last.kind() == "else_clause";
        if is_else { last.children().pop() } else { Some(last) }
    });
    ends.last().is_some_and(|last| last.is(&["if_statement", "elif_clause"]))
}

/// The `if`'s own print of a text, with the right answer in the place of that.
fn print_of_answer(node: Syntax, proposals: &Proposals) -> Option<String> {
    let print = node.all(&["expression_statement"]).find(|it| it.prints())?;
    let answer =
        proposals.hints.answers.first().filter(|it| it.chars().all(char::is_alphanumeric))?;
    Some(print.text().replacen(print.all(TEXTS).next()?.text(), &format!("\"{answer}\""), 1))
}

/// `break` and `continue`, where it is in a loop. Java would miss a `return` after an endless one.
fn jumps(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let is_endless =
        |it: Syntax| it.is(&["while_statement", "for_statement"]) && it.condition().is_none();
    let around =
        node.enclosing_loop().filter(|&it| !(proposals.grammar == Grammar::Java && is_endless(it)));
    around
        .iter()
        .flat_map(|_| ["break", "continue"])
        .map(|it| statement(proposals.grammar, it))
        .collect()
}

/// What ends the program once its answer is printed.
fn way_out(node: Syntax, grammar: Grammar) -> Option<String> {
    let function = node.ancestors().find(|it| it.is(FUNCTIONS));
    let text = match (grammar, function.map(|it| it.text_of("type"))) {
        (Grammar::Python, None) => "exit()",
        (Grammar::JavaScript, None) => "process.exit()",
        (_, Some("" | "void")) => "return",
        (Grammar::C | Grammar::Cpp, Some("int")) => "return 0",
        _ => return None,
    };
    Some(statement(grammar, text))
}

/// The function's own returns of a fixed value.
fn constant_returns(node: Syntax, proposals: &Proposals) -> Vec<String> {
    let owner = |node: Syntax| node.ancestors().find(|it| it.is(FUNCTIONS)).map(Syntax::range);
    let returns = proposals.nearby(node, &["return_statement"]).into_iter();
    let constant = returns.filter(|&it| it.names().next().is_none() && owner(it) == owner(node));
    let mut texts = Vec::from_iter(constant.map(|it| it.text().to_owned()));
    texts.dedup();
    texts.truncate(2);
    texts
}
