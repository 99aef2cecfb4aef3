//! The letters and the values that a statement lists.

use std::collections::BTreeSet;

use super::Meaning::*;
use super::subject::phrase;
use super::{Lexeme, Sentence, Token};
use crate::page::Part;

/// The letters that one clause allows.
pub(crate) struct Alphabet {
    pub sentence: usize,
    pub letters: BTreeSet<char>,
    /// Whether it says "letters" and leaves their case open.
    pub is_caseless: bool,
}

/// What a value stands for, as in `0은 빈 칸`.
pub(crate) struct Legend {
    pub sentence: usize,
    pub value: String,
    pub nouns: Vec<String>,
}

pub(super) fn alphabets(sentences: &[Sentence]) -> Vec<Alphabet> {
    let mut alphabets = Vec::new();
    for (sentence, it) in
        sentences.iter().enumerate().filter(|it| it.1.part != Part::Output && !it.1.has(Example))
    {
        let clauses = it.lexemes.split(|it| it.is(Clause));
        for lexemes in clauses.chain([&it.lexemes[..]]) {
            let has = |meaning| lexemes.iter().any(|it| it.is(meaning));
            let listed =
                BTreeSet::from_iter((0..lexemes.len()).filter_map(|at| letter(lexemes, at)));
            let has_both = lexemes.iter().any(|it| it.text == "대소문자" || it.text == "대");
            let is_caseless = has(Alphabet) && !has(Lower) && !has(Upper) && !has_both;
            let classes = [
                ('a'..='z', has(Lower) || has_both || is_caseless),
                ('A'..='Z', has(Upper) || has_both || is_caseless),
                ('0'..='9', has(Digit) && !has(Not)),
                (' '..=' ', has(Space) && !has(Separator) && !has(Not)),
            ];
            let classes =
                BTreeSet::from_iter(classes.into_iter().filter(|it| it.1).flat_map(|it| it.0));
            let mut add = |letters: BTreeSet<char>, is_caseless| {
                alphabets.extend((letters.len() > 1).then_some(Alphabet {
                    sentence,
                    letters,
                    is_caseless,
                }));
            };
            if has(Consists) || has(OneOf) || has(Or) {
                add(listed.clone(), false);
            }
            if classes.len() > 1 {
                add(
                    &classes
                        | &BTreeSet::from_iter(
                            listed.into_iter().filter(|it| !it.is_alphanumeric()),
                        ),
                    is_caseless,
                );
            }
        }
    }
    alphabets
}

/// A letter in quotes, or a bare one in a list.
fn letter(lexemes: &[Lexeme], at: usize) -> Option<char> {
    let is_joint = |it: &Lexeme| it.is_sign(',') || it.is(And) || it.is(Or);
    let text = match &lexemes[at].token {
        Token::Quoted(text) => text,
        Token::Symbol(_) | Token::Number(_)
            if lexemes.get(at + 1).is_some_and(is_joint)
                || lexemes[..at].last().is_some_and(is_joint)
                    && !lexemes.get(at + 1).is_some_and(|it| it.is(Topic)) =>
        {
            &lexemes[at].text
        }
        _ => return None,
    };
    text.parse().ok()
}

pub(super) fn legend(sentences: &[Sentence]) -> Vec<Legend> {
    let mut entries = Vec::new();
    for (sentence, it) in sentences.iter().enumerate().filter(|it| it.1.part != Part::Output) {
        for (at, pair) in it.lexemes.windows(2).enumerate() {
            let is_explained = pair[1].is(Topic)
                || pair[1].is(If)
                || pair[1].is_sign(':')
                || pair[1].is(Means)
                || pair[1].is(Filler) && pair[1].is_glued && (it.has(Means) || it.has(If));
            let sign =
                if it.lexemes[..at].last().is_some_and(|it| it.is_sign('-')) { "-" } else { "" };
            let value = match &pair[0].token {
                Token::Number(_) if is_explained => format!("{sign}{}", pair[0].text),
                Token::Quoted(text) => text.clone(),
                Token::Symbol(_) if is_explained && pair[0].text.len() == 1 => pair[0].text.clone(),
                _ => continue,
            };
            let rest = it.lexemes[at + 2..].split(|it| it.is_sign(',') || it.is(Clause)).next();
            let nouns = phrase(rest.unwrap_or_default()).into_iter().flat_map(|it| it.nouns);
            entries.push(Legend { sentence, value, nouns: nouns.collect() });
        }
    }
    entries
}
