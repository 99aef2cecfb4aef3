//! What a phrase speaks of: `각 계단의 점수`, `A와 B의 길이`, `the length of S`.

use super::Meaning::{self, *};
use super::{Lexeme, Symbol, Token};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Subject {
    pub symbol: Option<Symbol>,
    /// The last is the head.
    pub nouns: Vec<String>,
    /// In the order in which they apply: `원소의 길이` is `Element` and then `Length`.
    pub measures: Vec<Meaning>,
    /// What its nouns mean, where they are known.
    pub things: Vec<Meaning>,
    /// The value whose occurrences it counts, as in `2의 개수`.
    pub counted: Option<String>,
}

impl Subject {
    pub fn has(&self, meaning: Meaning) -> bool {
        self.measures.contains(&meaning) || self.things.contains(&meaning)
    }

    /// Whether it leaves open whose measure it is.
    pub fn is_measure_only(&self) -> bool {
        self.symbol.is_none()
            && self.nouns.is_empty()
            && self.counted.is_none()
            && !self.measures.is_empty()
    }

    /// This measure of another's thing.
    pub fn of(&self, owner: &Self) -> Self {
        let inward =
            owner.measures.iter().copied().filter(|&it| it == Element && !self.has(Element));
        Self { measures: inward.chain(self.measures.iter().copied()).collect(), ..owner.clone() }
    }
}

/// Whether a symbol here only counts or numbers what follows it: `N개의`, `i번째`.
pub(super) fn is_qualifier(lexemes: &[Lexeme], at: usize) -> bool {
    lexemes
        .get(at + 1)
        .is_some_and(|next| next.is(Pieces) || next.is(Nth) || next.is(Line) || next.is(Letters))
}

/// The place of the bracket that closes the one at the start.
pub(super) fn closing(lexemes: &[Lexeme]) -> Option<usize> {
    let mut depth = 0;
    lexemes.first().filter(|it| it.is_sign('('))?;
    lexemes.iter().position(|it| {
        depth += i32::from(it.is_sign('(')) - i32::from(it.is_sign(')'));
        depth == 0
    })
}

/// The phrase that ends where the lexemes do. It starts after a verb, a particle or an open bracket.
pub(crate) fn phrase_before(lexemes: &[Lexeme]) -> &[Lexeme] {
    let mut depth = 0;
    let start = lexemes.iter().rposition(|it| {
        depth += i32::from(it.is_sign(')')) - i32::from(it.is_sign('('));
        let is_edge = matches!(
            it.token,
            Token::Relation(_)
                | Token::Sign(':' | ';')
                | Token::Word(Clause | Topic | After(_) | Line | Consists | Separator | Given | If)
        );
        // These particles also mark the subject of a clause within the phrase.
        depth < 0 || depth == 0 && is_edge && !matches!(it.text.as_str(), "이" | "가")
    });
    &lexemes[start.map_or(0, |edge| edge + 1)..]
}

/// One subject for each thing that a phrase lists.
pub(crate) fn phrase(lexemes: &[Lexeme]) -> Vec<Subject> {
    let (mut outside, mut asides, mut at) = (Vec::new(), Vec::new(), 0);
    while at < lexemes.len() {
        match closing(&lexemes[at..]) {
            Some(length) => {
                asides.push(&lexemes[at + 1..at + length]);
                at += length;
            }
            None => outside.push(lexemes[at].clone()),
        }
        at += 1;
    }
    let conjuncts = outside.split(|it| it.is(And) || it.is_sign(',') || it.token == Token::Dots);
    let mut subjects = Vec::from_iter(conjuncts.map(single).filter(|it| *it != Subject::default()));
    if let Some((last, others)) = subjects.split_last_mut() {
        let is_bare = |it: &&mut Subject| {
            it.measures.is_empty() && it.symbol.is_some() == last.symbol.is_some()
        };
        others.iter_mut().filter(is_bare).for_each(|it| it.measures.clone_from(&last.measures));
    }
    subjects.dedup();
    // `작업의 개수(progresses의 길이)`
    let is_plain = |aside: &[Lexeme]| {
        !aside.iter().any(|it| matches!(it.token, Token::Relation(_) | Token::Number(_)))
    };
    let explained = asides.into_iter().filter(|it| is_plain(it)).map(phrase);
    let mut named =
        explained.filter(|all| !all.is_empty() && all.iter().all(|it| it.symbol.is_some()));
    match subjects.iter().all(|it| it.symbol.is_none()) {
        true => named.next().unwrap_or(subjects),
        false => subjects,
    }
}

fn single(lexemes: &[Lexeme]) -> Subject {
    let mut subject = Subject::default();
    for (at, lexeme) in lexemes.iter().enumerate() {
        let before = at.checked_sub(1).map(|at| &lexemes[at]);
        let next = lexemes.get(at + 1);
        match &lexeme.token {
            Token::Symbol(symbol) if !is_qualifier(lexemes, at) => {
                // In `배열의 크기 N`, the measure is what the symbol names, and not taken of it.
                let mut earlier = lexemes[..at]
                    .iter()
                    .rev()
                    .skip_while(|it| it.is(Filler) || it.is(Each) || it.is(Text) || it.is(List));
                if !earlier.next().is_some_and(|it| it.text.ends_with("of")) {
                    subject.things.append(&mut subject.measures);
                }
                subject.symbol = Some(symbol.clone());
            }
            Token::Number(_) if next.is_some_and(|it| it.is(Of) || it.is(Amount)) => {
                subject.counted = Some(lexeme.text.clone());
            }
            Token::Quoted(text) if text.chars().count() == 1 => {
                subject.counted = Some(text.clone())
            }
            Token::Quoted(text) => subject.nouns.extend(text.split(' ').map(str::to_owned)),
            Token::Word(Integer)
                if lexeme.text == "수"
                    && before.is_some_and(|it| it.is(Of) || it.token == Token::Noun) =>
            {
                subject.measures.push(Amount);
            }
            Token::Word(meaning) if meaning.is_measure() => subject.measures.push(*meaning),
            Token::Word(meaning @ (Integer | Natural | Real | Digit | All | Each)) => {
                subject.things.push(*meaning)
            }
            Token::Word(Filler) if matches!(lexeme.text.as_str(), "값" | "value") => {
                subject.things.push(Integer)
            }
            Token::Word(meaning) if meaning.is_thing() => {
                subject.things.push(*meaning);
                subject.nouns.push(lexeme.text.to_lowercase());
            }
            Token::Noun => subject.nouns.push(lexeme.text.to_lowercase()),
            _ => {}
        }
    }
    subject
}
