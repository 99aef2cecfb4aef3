//! One side of a comparison: `2 * 10^5`, `N(N-1)/2`, `|S|`, `info의 길이 - 1`.

use super::Meaning::*;
use super::subject::{closing, is_qualifier, phrase};
use super::{Lexeme, Meaning, Subject, Token};
use crate::term::{Operator, Term};

/// No operand has more lexemes.
const LONGEST: usize = 32;

pub(super) type Operand = Term<Subject>;

/// The longest operand at the start, and its length.
pub(super) fn starting(lexemes: &[Lexeme]) -> Option<(Operand, usize)> {
    let mut parser = Parser { lexemes: &lexemes[..lexemes.len().min(LONGEST)], at: 0 };
    let term = parser.sum()?;
    // What follows would change its value in a way that is not known here.
    let is_cut = parser.peek().is_some_and(|it| {
        it.is_glued && matches!(it.token, Token::Sign('!' | '%' | '^' | '*' | '/'))
    });
    (!is_cut).then_some((term, parser.at))
}

/// The longest operand at the end, and where it starts.
pub(super) fn ending(lexemes: &[Lexeme]) -> Option<(Operand, usize)> {
    let (term, start) =
        (lexemes.len().saturating_sub(LONGEST)..lexemes.len()).find_map(|start| {
            let (term, length) = starting(&lexemes[start..])?;
            (start + length == lexemes.len()).then_some((term, start))
        })?;
    let is_cut = lexemes[..start]
        .last()
        .is_some_and(|it| matches!(it.token, Token::Sign('^' | '*' | '/' | '+' | '∑' | '√')));
    (!is_cut).then_some((term, start))
}

struct Parser<'a> {
    lexemes: &'a [Lexeme],
    at: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<&'a Lexeme> {
        self.lexemes.get(self.at)
    }

    fn eat(&mut self, sign: char) -> Option<()> {
        self.peek().filter(|it| it.is_sign(sign)).map(|_| self.at += 1)
    }

    /// Stays where it was if the step fails.
    fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let result = step(self);
        self.at = if result.is_some() { self.at } else { start };
        result
    }

    fn sum(&mut self) -> Option<Operand> {
        let mut term = self.product()?;
        loop {
            // After a noun, a minus is the sign of the next number.
            let is_noun =
                term.leaf().is_some_and(|it| it.symbol.is_none() && it.measures.is_empty());
            let next = self.attempt(|it| {
                let plus = it.eat('+').map(|()| Operator::Add);
                let operator = plus.or_else(|| it.eat('-').map(|()| Operator::Subtract))?;
                Some((operator, it.product()?)).filter(|_| !is_noun)
            });
            let Some((operator, right)) = next else { return Some(term) };
            term = term.with(operator, right);
        }
    }

    fn product(&mut self) -> Option<Operand> {
        let mut term = self.power()?;
        while let Some((operator, right)) = self.attempt(|it| it.factor(&term)) {
            term = term.with(operator, right);
        }
        Some(term)
    }

    fn factor(&mut self, left: &Operand) -> Option<(Operator, Operand)> {
        let next = self.peek()?;
        let is_cross =
            next.text == "x" && self.lexemes.get(self.at + 1).is_some_and(|it| !it.is_glued);
        if next.is_sign('*') || next.is_sign('/') || is_cross {
            self.at += 1;
            return Some((
                if next.is_sign('/') { Operator::Divide } else { Operator::Multiply },
                self.power()?,
            ));
        }
        // `2N`, but not `40kg`
        let is_small = left.constant().is_some_and(|it| it <= 10.0);
        let is_letter = next.symbol().is_some_and(|it| it.name.len() == 1) && is_small;
        let is_group = next.is_sign('(') && left.leaf().is_none_or(|it| it.symbol.is_some());
        let right = (next.is_glued && (is_letter || is_group)).then(|| self.power())??;
        let is_arithmetic =
            right.leaves().iter().all(|it| it.symbol.is_some()) && right.constant().is_none();
        (is_arithmetic && (is_letter || right.leaf().is_none()))
            .then_some((Operator::Multiply, right))
    }

    fn power(&mut self) -> Option<Operand> {
        if self.eat('-').is_some() {
            return Some(self.power()?.negated());
        }
        let base = self.atom()?;
        let exponent = self.attempt(|it| it.eat('^').and_then(|()| it.power()));
        Some(exponent.into_iter().fold(base, |base, it| base.with(Operator::Power, it)))
    }

    fn atom(&mut self) -> Option<Operand> {
        let first = self.peek()?;
        let operator = [("min", Operator::Min), ("max", Operator::Max)]
            .into_iter()
            .find(|it| first.text.eq_ignore_ascii_case(it.0));
        if let Token::Number(number) = &first.token {
            self.at += 1;
            // `1000(10^3)` says it twice.
            self.attempt(|it| {
                it.group('(', ')').filter(|again| again.constant() == number.constant())
            });
            return number.readings(&|()| Vec::new()).pop();
        } else if let Some((_, operator)) = operator {
            self.at += 1;
            let left = self.group('(', ',')?;
            let right = self.sum()?;
            return self.eat(')').map(|()| left.with(operator, right));
        } else if first.is_sign('|') {
            let mut subject = self.group('|', '|')?.leaf()?.clone();
            subject.measures.push(Magnitude);
            return Some(Term::Leaf(subject));
        }
        match first.token {
            Token::Sign('(') => self.group('(', ')'),
            Token::Sign('{') => self.group('{', '}'),
            _ => self.named(),
        }
    }

    fn group(&mut self, open: char, close: char) -> Option<Operand> {
        self.eat(open)?;
        let term = self.sum()?;
        self.eat(close).map(|()| term)
    }

    /// A phrase with at most one symbol.
    fn named(&mut self) -> Option<Operand> {
        let (start, mut end, mut has_symbol) = (self.at, self.at, false);
        let mut is_open = true;
        while let Some(lexeme) = self.peek() {
            let aside = closing(&self.lexemes[self.at..]).filter(|&length| {
                let inner = &self.lexemes[self.at + 1..self.at + length];
                inner.iter().all(|it| {
                    !matches!(
                        it.token,
                        Token::Relation(_) | Token::Number(_) | Token::Sign('+' | '-' | '*')
                    )
                })
            });
            let is_measure = lexeme.meaning().is_some_and(Meaning::is_measure);
            let is_part = match lexeme.token {
                Token::Symbol(_) if is_qualifier(self.lexemes, self.at) && self.at == start => {
                    has_symbol = true;
                    true
                }
                Token::Symbol(_) => !std::mem::replace(&mut has_symbol, true),
                Token::Quoted(_) => !has_symbol,
                Token::Word(Of | Each | All) => self.at > start || !lexeme.is(Of),
                Token::Word(Filler) => lexeme.text == "값",
                Token::Sign('(') => aside.is_some(),
                _ => is_measure || lexeme.is(List) || lexeme.is_noun() && is_open,
            };
            if !is_part {
                break;
            }
            // A noun straight after a symbol starts something else.
            is_open = lexeme.symbol().is_none();
            self.at += aside.unwrap_or(0) + 1;
            end = if lexeme.is(Of) { end } else { self.at };
        }
        self.at = end;
        phrase(&self.lexemes[start..end]).pop().map(Term::Leaf)
    }
}
