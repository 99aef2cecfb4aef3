//! How an input section brings in its symbols, line by line.

use std::collections::HashSet;

use super::Meaning::*;
use super::subject::{is_qualifier, phrase, phrase_before};
use super::{Lexeme, Meaning, Remark, Sentence, Subject, Symbol, Token, operand};
use crate::page::Part;
use crate::term::Term;

/// A statement with more symbols than this has others than the input's.
const MOST_SYMBOLS: usize = 40;

/// A symbol that may name a value of the input.
#[derive(Debug, Default)]
pub(crate) struct Introduction {
    /// `A` for all of `A_1, ..., A_N`, but `x1` for `x_1` where it stands beside `y_1`.
    pub key: String,
    pub is_series: bool,
    /// The passage that says that it is given.
    pub passage: Option<usize>,
    /// Whether it stands as an index of another.
    pub is_index: bool,
    /// `Line` if it counts lines somewhere, and else `Pieces` if it counts anything.
    pub counts: Option<Meaning>,
    /// What the words before it mean.
    pub traits: Vec<Meaning>,
}

impl Symbol {
    /// Its name with its indices, as one word.
    pub fn joined(&self) -> String {
        format!("{}{}", self.name, self.indices.concat())
    }
}

/// A passage starts where the input section turns to another line.
pub(super) fn mark_passages(sentences: &mut [Sentence]) {
    let (mut passage, mut is_told, mut is_plural) = (0, false, false);
    for sentence in sentences.iter_mut().filter(|it| it.part == Part::Input) {
        // A template has a line of symbols for each line of the input.
        let is_template =
            sentence.lexemes.iter().all(|it| it.symbol().is_some() || it.token == Token::Dots);
        let mut start = 0;
        for at in 0..sentence.lexemes.len() {
            let lexemes = &mut sentence.lexemes;
            let before = at.checked_sub(1).map(|at| &lexemes[at]);
            let is_each = before.is_some_and(|it| {
                it.is(Each)
                    || it.text == "한"
                    || it.is(Nth) && at > 1 && lexemes[at - 2].text == "i"
            });
            let turns = lexemes[at].is(Line) && !(is_each && is_plural)
                || lexemes[at].is(Then) && at == 0
                || is_template && at == 0;
            if turns && is_told {
                (passage, is_told, is_plural) = (passage + 1, false, false);
                lexemes[start..at].iter_mut().for_each(|it| it.passage = passage);
            }
            lexemes[at].passage = passage;
            is_plural |= lexemes[at].is(Line)
                && lexemes[at.saturating_sub(3)..at].iter().any(|it| it.symbol().is_some())
                || lexemes[at].is(From);
            let is_named = lexemes[at].symbol().is_some()
                && lexemes
                    .get(at + 1)
                    .is_none_or(|it| it.is_sign(',') || it.is_sign('(') || it.is(Topic));
            is_told |= lexemes[at].is(Given)
                && (!lexemes[at].text.is_ascii() || lexemes[at].text.starts_with('c'))
                || is_named;
            if lexemes[at].is(Clause)
                || lexemes[at].is_sign(',')
                || lexemes[at].is(Given)
                || is_named
            {
                start = at + 1;
            }
        }
    }
}

pub(super) fn introductions(sentences: &[Sentence], remarks: &[Remark]) -> Vec<Introduction> {
    let all = || sentences.iter().flat_map(|it| &it.lexemes).filter_map(Lexeme::symbol);
    let indices = HashSet::<&str>::from_iter(all().flat_map(|it| &it.indices).map(String::as_str));
    let series = series(sentences);
    let key = |symbol: &Symbol| {
        if series.contains(&symbol.name) { symbol.name.clone() } else { symbol.joined() }
    };
    let bounded =
        remarks.iter().flat_map(|it| it.about.leaves()).filter_map(|it| it.symbol.as_ref());
    let bounded = HashSet::<String>::from_iter(bounded.map(key));

    let mut found: Vec<Introduction> = Vec::new();
    let binding = || sentences.iter().filter(|it| it.is_binding() && !it.has(Example));
    // Those that are said to be given come first, and then any that has a bound.
    for is_first_round in [true, false] {
        for sentence in binding() {
            let lexemes = &sentence.lexemes;
            for (at, symbol) in
                lexemes.iter().enumerate().filter_map(|(at, it)| Some((at, it.symbol()?)))
            {
                let key = key(symbol);
                let is_wanted = if is_first_round {
                    sentence.part == Part::Input
                        && is_given(lexemes, at)
                        && (symbol.name.len() < 3 || bounded.contains(&key))
                } else {
                    bounded.contains(&key) || is_qualifier(lexemes, at)
                };
                if is_wanted && found.len() < MOST_SYMBOLS && found.iter().all(|it| it.key != key) {
                    let words = phrase(phrase_before(&lexemes[..=at])).pop().unwrap_or_default();
                    found.push(Introduction {
                        is_series: series.contains(&symbol.name),
                        passage: is_first_round.then_some(lexemes[at].passage),
                        is_index: indices.contains(key.as_str())
                            && matches!(key.as_str(), "i" | "j" | "k"),
                        counts: None,
                        traits: words.things,
                        key,
                    });
                }
            }
        }
    }
    for lexemes in binding().map(|it| &it.lexemes) {
        for (at, symbol) in
            lexemes.iter().enumerate().filter_map(|(at, it)| Some((at, it.symbol()?)))
        {
            if let Some(it) =
                found.iter_mut().find(|it| it.key == key(symbol) && it.counts != Some(Line))
            {
                it.counts = counted(&lexemes[at + 1..]).or(it.counts);
            }
        }
    }
    let last_indices =
        all().filter(|it| series.contains(&it.name)).flat_map(|it| it.indices.last());
    for index in last_indices {
        let counts = found.iter_mut().filter(|it| it.key == *index && !it.is_index);
        counts.for_each(|it| it.counts = it.counts.or(Some(Pieces)));
    }
    found
}

/// The names whose indices run: `A_i`, or `A_1, A_2, ..., A_N`.
fn series(sentences: &[Sentence]) -> HashSet<String> {
    let (mut running, mut numbered, mut dotted) = (HashSet::new(), HashSet::new(), HashSet::new());
    for sentence in sentences {
        let has_dots = sentence.lexemes.iter().any(|it| it.token == Token::Dots || it.is(From));
        for symbol in sentence.lexemes.iter().filter_map(Lexeme::symbol) {
            let Some(index) = symbol.indices.first() else { continue };
            let set = match index.as_str() {
                _ if has_dots
                    && (index == "1" || index == "0")
                    && sentence.lexemes.iter().filter_map(Lexeme::symbol).any(|it| {
                        it.name == symbol.name
                            && it.indices.first().is_some_and(|it| it.parse::<u8>().is_err())
                    }) =>
                {
                    &mut dotted
                }
                "2" if sentence.part == Part::Input && sentence.has(Given) => &mut numbered,
                _ if index.starts_with(['i', 'j', 'k']) => &mut running,
                _ => continue,
            };
            set.insert(symbol.name.clone());
        }
    }
    &(&running - &numbered) | &dotted
}

/// Whether a symbol stands as what a line holds, and not as a count or in a bound.
fn is_given(lexemes: &[Lexeme], at: usize) -> bool {
    let (before, next) = (lexemes[..at].last(), lexemes.get(at + 1));
    let is_operator = |it: &Lexeme| {
        matches!(
            it.token,
            Token::Sign('+' | '-' | '*' | '/' | '^' | '|') | Token::Word(After(_) | From | To)
        )
    };
    let is_sign = |it: &Lexeme| matches!(it.token, Token::Relation(_));
    let tells =
        lexemes.iter().any(|it| it.is(Given) || it.is(Line) || it.is(Consists) || it.is_sign(':'));
    let is_template = lexemes.iter().all(|it| it.symbol().is_some() || it.token == Token::Dots);
    let is_past_list = |it: &&Lexeme| it.symbol().is_none() && !it.is_sign(',');
    let ends = [lexemes[..at].iter().rfind(is_past_list), lexemes[at..].iter().find(is_past_list)];
    let depth = lexemes[..at]
        .iter()
        .map(|it| i32::from(it.is_sign('(')) - i32::from(it.is_sign(')')))
        .sum::<i32>();
    let is_compared = ends.into_iter().flatten().any(is_sign);
    let is_in_middle =
        before.is_some_and(is_sign) && next.is_some_and(|it| is_sign(it) || it.is_sign(','));
    // `정수 1 ≤ n ≤ 100이 주어진다`
    let is_bound =
        is_compared && (depth > 0 && !is_in_middle || !lexemes.iter().any(|it| it.is(Given)));
    (tells || is_template)
        && !is_bound
        && counted(&lexemes[at + 1..]).is_none()
        && !is_qualifier(lexemes, at)
        && !before.is_some_and(|it| {
            is_operator(it) && it.meaning().is_none()
                || matches!(it.token, Token::Number(_)) && lexemes[at].is_glued
        })
        && !ends[1].is_some_and(|it| it.is(Of) && !it.text.is_ascii())
        && !next.is_some_and(is_operator)
}

/// What a symbol counts, by the words after it.
fn counted(after: &[Lexeme]) -> Option<Meaning> {
    let is_offset =
        |it: &&Lexeme| matches!(it.token, Token::Sign('+' | '-' | ')') | Token::Number(_));
    let words = Vec::from_iter(after.iter().skip_while(is_offset).take(4));
    let is_link = |it: &&&Lexeme| it.is(Pieces) || it.is(Of) || it.is(Each) || it.is(Nth);
    match words.iter().find(|it| !is_link(it)) {
        Some(word) if word.is(Line) => Some(Line),
        _ if words.first()?.is(Pieces) || words[0].is(Letters) => Some(Pieces),
        Some(word)
            if word.text.is_ascii()
                && (word.is(Integer) || word.is(Separator) || word.is(Cases))
                && word.text.ends_with(['s', 'd']) =>
        {
            Some(Pieces)
        }
        _ => None,
    }
}

/// What the input section counts lines by (`N-1개의 줄`), or values (`2N개의 정수`), with which of the two.
pub(super) fn counts(sentences: &[Sentence]) -> Vec<(Term<Subject>, Meaning)> {
    let mut counts = Vec::new();
    for lexemes in sentences
        .iter()
        .filter(|it| it.part == Part::Input && !it.has(Example))
        .map(|it| &it.lexemes)
    {
        for at in (1..lexemes.len()).filter(|&at| lexemes[at].is(Pieces) || lexemes[at].is(Line)) {
            let is_ordinal = lexemes[at + 1..].first().is_some_and(|it| it.is(To) || it.is(From));
            let start = lexemes[..at]
                .iter()
                .rposition(|it| it.meaning().is_some() || it.token == Token::Noun)
                .map_or(0, |it| it + 1);
            let count = operand::ending(&lexemes[start..at])
                .filter(|it| it.0.constant().is_none() && !is_ordinal);
            let found = count.map(|it| it.0).zip(counted(&lexemes[at..]));
            counts.extend(found.filter(|it| !counts.contains(it)));
        }
    }
    counts
}
