//! Comparisons in signs: `1 ≤ a, b ≤ N, a ≠ b`.

use itertools::Itertools;

use super::operand::{Operand, ending, starting};
use super::{Lexeme, Meaning, Remark, Says, Token};
use crate::term::Relation;

pub(super) fn remarks(lexemes: &[Lexeme], sentence: usize) -> Vec<Remark> {
    let signs = lexemes.iter().enumerate().filter_map(|(at, it)| match it.token {
        Token::Relation(relation) => Some((at, relation)),
        _ => None,
    });
    let signs = Vec::from_iter(signs);
    let (mut remarks, mut carried, mut from) = (Vec::new(), None::<Vec<Operand>>, 0);
    // What `a = b` makes interchangeable within a chain.
    let mut equals: Vec<Operand> = Vec::new();
    for (number, &(at, relation)) in signs.iter().enumerate() {
        let until = signs.get(number + 1).map_or(lexemes.len(), |next| next.0);
        let is_first = carried.is_none();
        let left = carried.take().unwrap_or_else(|| opening(&lexemes[from..at]));
        let (mut right, length) = list(&lexemes[at + 1..until]);
        let reaches_next = at + 1 + length == until && until < lexemes.len();
        let is_middle = right.iter().all(|it| it.constant().is_none())
            && is_first
            && left.iter().all(|it| it.leaf().is_none());
        from = at + 1;
        if reaches_next && (right.len() == 1 || is_middle) {
            carried = Some(right.clone());
        } else {
            let is_whole =
                is_middle && lexemes.get(at + 1 + length).is_none_or(|it| it.is_sign(')'));
            right.truncate(if is_whole { right.len() } else { 1 });
            from += starting(&lexemes[from..until]).map_or(0, |it| it.1);
        }
        if is_first {
            equals.clear();
        }
        if is_supposed(lexemes, at, relation) {
            continue;
        }
        let lefts = left.iter().chain(&equals);
        for (left, right) in lefts.cartesian_product(&right) {
            let (about, relation, other) = match left.constant().is_some()
                || left.leaf().is_none() && right.leaf().is_some()
            {
                true => (right, relation.flipped(), left),
                false => (left, relation, right),
            };
            let says = Says::Compares(relation, other.clone());
            remarks.extend(about.constant().is_none().then(|| Remark {
                about: about.clone(),
                says,
                sentence,
                at,
            }));
        }
        match relation {
            Relation::Equal => equals.extend(left),
            _ => equals.clear(),
        }
    }
    remarks
}

/// Operands with commas between them, and the length of them all.
fn list(lexemes: &[Lexeme]) -> (Vec<Operand>, usize) {
    let (mut operands, mut at, mut end) = (Vec::new(), 0, 0);
    loop {
        if lexemes.get(at).is_some_and(|it| it.token == Token::Dots) {
            at += 1;
        } else if let Some((operand, length)) = starting(&lexemes[at..]) {
            operands.push(operand);
            at += length;
        } else {
            return (operands, end);
        }
        end = at;
        if !lexemes.get(at).is_some_and(|it| it.is_sign(',')) {
            return (operands, end);
        }
        at += 1;
    }
}

/// What stands before a chain's first sign: an operand, a list of symbols, or as in `N(≤ 100)`.
fn opening(lexemes: &[Lexeme]) -> Vec<Operand> {
    let mut rest = lexemes.split_last().filter(|it| it.0.is_sign('(')).map_or(lexemes, |it| it.1);
    let mut operands = Vec::new();
    while let Some((operand, start)) = ending(rest) {
        let is_symbol = operand.leaf().is_some_and(|it| it.symbol.is_some());
        if is_symbol || operands.is_empty() {
            operands.insert(0, operand);
        }
        match rest[..start].split_last() {
            Some((last, before)) if last.is_sign(',') && is_symbol => rest = before,
            _ => break,
        }
    }
    operands
}

/// Whether the sign is part of a condition or of an explanation, and so binds no input.
fn is_supposed(lexemes: &[Lexeme], at: usize, relation: Relation) -> bool {
    let is_edge = |it: &&Lexeme| it.is(Meaning::Clause) || it.is_sign(';');
    let mut depth = 0;
    let after = lexemes[at..].iter().take_while(|it| {
        depth += i32::from(it.is_sign('(')) - i32::from(it.is_sign(')'));
        depth >= 0 && !is_edge(it)
    });
    let after = Vec::from_iter(after);
    let mut before = lexemes[..at].iter().rev().take_while(|it| !it.is_sign('(') && !is_edge(it));
    let is_explained = relation == Relation::Equal
        && after.iter().any(|it| it.is(Meaning::Topic) || it.is(Meaning::Means));
    let is_promised = lexemes.iter().any(|it| it.is(Meaning::Promise) && it.text.ends_with('만'));
    let is_condition = after.iter().any(|it| it.is(Meaning::If))
        || before.any(|it| it.is(Meaning::If) && !matches!(it.text.as_str(), "경우" | "때"));
    is_explained || is_condition && !is_promised
}
