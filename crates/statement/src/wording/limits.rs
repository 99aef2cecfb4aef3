//! Limits in words: `N은 100 이하의 자연수`, `at most 50 letters`, `0 또는 1`.

use std::ops::Range;

use super::Meaning::*;
use super::operand::{Operand, ending, starting};
use super::subject::{is_qualifier, phrase, phrase_before};
use super::{Lexeme, Meaning, Remark, Says, Subject, Token};
use crate::term::{Relation, Term};

/// What some lexemes say, of something that is yet to be found.
struct Limit {
    says: Vec<Says>,
    span: Range<usize>,
    /// The measure that its unit implies.
    unit: Option<Meaning>,
}

/// `spoken_of` is what the sentences before were about, and is brought up to date.
pub(super) fn remarks(
    lexemes: &[Lexeme],
    sentence: usize,
    spoken_of: &mut Vec<Subject>,
) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for at in 0..lexemes.len() {
        let Some(limit) = limit(lexemes, at).filter(|it| !is_condition(lexemes, it)) else {
            continue;
        };
        for mut subject in subjects(lexemes, &limit, spoken_of) {
            if subject.measures.iter().all(|&it| it == Element) {
                subject.measures.extend(limit.unit);
            }
            let about = Term::Leaf(subject);
            remarks.extend(limit.says.iter().map(|says| Remark {
                about: about.clone(),
                says: says.clone(),
                sentence,
                at,
            }));
        }
    }
    let first = lexemes.iter().find_map(Lexeme::symbol);
    if let Some(symbol) = first {
        *spoken_of = vec![Subject { symbol: Some(symbol.clone()), ..Subject::default() }];
    }
    remarks
}

fn limit(lexemes: &[Lexeme], at: usize) -> Option<Limit> {
    let (before, after) = (&lexemes[..at], &lexemes[at + 1..]);
    let word = |says| Some(Limit { says: vec![says], span: at..at + 1, unit: None });
    let range = |(low, start, _): (Operand, usize, _), high: Operand, end: usize| {
        let follows = lexemes[end..]
            .iter()
            .find(|it| !it.is(To) && !it.is(Filler) && !it.is(Nth) && !it.is(Pieces) && !it.is(Of));
        let is_range = low.constant().is_some()
            && !follows.is_some_and(|it| it.is(Line))
            && !before.last()?.is(Nth);
        let says =
            vec![Says::Compares(Relation::AtLeast, low), Says::Compares(Relation::AtMost, high)];
        is_range.then(|| Limit { says, span: start..end, unit: lexemes.get(end).and_then(unit) })
    };
    match lexemes[at].token {
        Token::Word(After(relation)) => {
            let (bound, start, unit) = amount_before(before)?;
            let is_times = before.last()?.is(Nth);
            (!is_times).then(|| Limit {
                says: vec![Says::Compares(relation, bound)],
                span: start..at + 1,
                unit,
            })
        }
        Token::Word(Before(relation)) => {
            let (bound, length) = starting(after).filter(|it| is_arithmetic(&it.0))?;
            let next = after.get(length);
            let says = vec![Says::Compares(relation, bound)];
            (!next.is_some_and(|it| it.is(Nth))).then(|| Limit {
                says,
                span: at..at + 1 + length,
                unit: next.and_then(unit),
            })
        }
        Token::Sign('~') | Token::Dots | Token::Word(From | To | And) => {
            let (high, length) = starting(after).filter(|it| is_arithmetic(&it.0))?;
            let (low, end) = (amount_before(before)?, at + 1 + length);
            let mut near =
                before[..low.1].iter().rev().take(1).chain(lexemes[end..].iter().take(2));
            let needs_between = lexemes[at].is(And) || lexemes[at].token == Token::Dots;
            (!needs_between || near.any(|it| it.is(Between))).then(|| range(low, high, end))?
        }
        Token::Sign('[') if before.last().is_some_and(|it| it.is_sign('∈') || it.is(Between)) => {
            let (low, first) = starting(after)?;
            let (high, second) = starting(after.get(first + 1..)?)?;
            after.get(first + 1 + second).filter(|it| it.is_sign(']'))?;
            range((low, at - 1, None), high, at + first + second + 3)
        }
        Token::Word(Natural) => {
            let is_zero = |pair: &[Lexeme]| {
                pair.iter().any(|it| it.text == "0" || it.text == "zero")
                    && pair.iter().any(|it| it.is(Or))
            };
            word(Says::StartsAt((!lexemes.windows(2).any(is_zero)).into()))
        }
        Token::Word(Unsigned) => word(Says::StartsAt(0)),
        Token::Word(Odd) => word(Says::Step(2, 1)),
        Token::Word(Even) => word(Says::Step(2, 0)),
        Token::Word(Multiple) => {
            let step = ending(before).or_else(|| starting(after))?.0.value(&|_| None)?;
            (step > 0).then(|| word(Says::Step(step, 0)))?
        }
        Token::Word(Or | OneOf) => choices(lexemes, at),
        _ => None,
    }
}

fn is_arithmetic(operand: &Operand) -> bool {
    operand.leaves().iter().all(|it| it.symbol.is_some())
}

fn unit(lexeme: &Lexeme) -> Option<Meaning> {
    match lexeme.meaning() {
        Some(Letters) => Some(Length),
        Some(Pieces) => Some(Amount),
        _ => (lexeme.text == "자").then_some(Length),
    }
}

/// The bound at the end, without its unit and its particle. It comes with its start and that unit.
fn amount_before(lexemes: &[Lexeme]) -> Option<(Operand, usize, Option<Meaning>)> {
    let mut rest = lexemes;
    while let Some((last, before)) = rest.split_last()
        && (last.is(Filler) && last.is_glued || last.is(Nth))
    {
        rest = before;
    }
    let mut measure = None;
    if let [.., amount, last] = rest
        && (unit(last).is_some()
            || matches!(amount.token, Token::Number(_))
                && (last.is_noun()
                    || last.symbol().is_some_and(|it| it.name.len() > 1 || it.name == "m")
                    || last.is_sign('%')))
    {
        (measure, rest) = (unit(last), &rest[..rest.len() - 1]);
    }
    ending(rest).map(|(bound, start)| (bound, start, measure))
}

/// `0 또는 1`, `1, 2, 3 중 하나`
fn choices(lexemes: &[Lexeme], at: usize) -> Option<Limit> {
    let is_listed = |it: &&Lexeme| {
        matches!(it.token, Token::Number(_) | Token::Sign(',' | '-') | Token::Word(Or))
    };
    let start = at - lexemes[..at].iter().rev().take_while(is_listed).count();
    let end = at + 1 + lexemes[at + 1..].iter().take_while(is_listed).count();
    let items = lexemes[start..end].split(|it| it.is_sign(',') || it.is(Or) || it.is(OneOf));
    let values = Vec::from_iter(items.filter_map(|item| starting(item)?.0.value(&|_| None)));
    (values.len() > 1).then(|| Limit {
        says: vec![Says::OneOf(values)],
        span: start..end,
        unit: None,
    })
}

/// Whether it stands in the `if` of its sentence, or says what the input may be or is not.
fn is_condition(lexemes: &[Lexeme], limit: &Limit) -> bool {
    let clause =
        lexemes[limit.span.end..].iter().take_while(|it| !it.is(Clause) && !it.is_sign(')'));
    let supposes = |it: &Lexeme| {
        it.is(If) || it.is(Not) || it.is(May) && !matches!(limit.says[0], Says::Compares(..))
    };
    let mut before = lexemes[..limit.span.start].iter().rev().take_while(|it| !it.is(Clause));
    clause.take_while(|it| !it.is(Topic) || it.text == "이").any(supposes)
        || before.any(|it| it.is(If) && it.text.is_ascii())
}

/// What a limit is about: what it describes, as in `100 이하의 자연수 N`, or else the topic before it.
fn subjects(lexemes: &[Lexeme], limit: &Limit, spoken_of: &[Subject]) -> Vec<Subject> {
    let before = &lexemes[..limit.span.start];
    let mut topics = topics(before);
    let described = described(lexemes, limit.span.end);
    let is_named = described.iter().any(|it| it.symbol.is_some());
    let last_symbol = || {
        let at = (0..before.len())
            .rfind(|&at| before[at].symbol().is_some() && !is_qualifier(lexemes, at))?;
        let end = at
            + 1
            + before[at + 1..]
                .iter()
                .take_while(|it| it.is(Of) || it.meaning().is_some_and(Meaning::is_measure))
                .count();
        Some(phrase(phrase_before(&before[..end])))
            .filter(|all| all.iter().all(|it| it.symbol.is_some()))
    };
    // `길이 1 이상`
    let measure = before.last().filter(|it| it.meaning().is_some_and(Meaning::is_measure));
    topics.extend(measure.map(|it| (before.len(), phrase(std::slice::from_ref(it)))));
    let is_beside = before.last().is_some_and(|it| it.is_sign('(') || it.is_sign('∈'))
        || lexemes[limit.span.start].is_sign('∈');
    match topics.pop() {
        Some((_, topic)) if topic.iter().all(Subject::is_measure_only) => {
            let outer = topics
                .into_iter()
                .map(|it| it.1)
                .rfind(|all| !all.iter().all(Subject::is_measure_only));
            let owners = is_named.then_some(described).or(outer).or_else(last_symbol);
            let owners = owners.unwrap_or_else(|| spoken_of.to_vec());
            let owned = Vec::from_iter(owners.iter().map(|owner| topic[0].of(owner)));
            if owned.is_empty() { topic } else { owned }
        }
        _ if is_beside && let Some(mut listed) = last_symbol() => {
            // In `n과 숫자 d(0~9)`, the brackets are about d alone.
            listed.split_off(
                listed
                    .iter()
                    .rposition(|it| !it.nouns.is_empty() || !it.things.is_empty())
                    .unwrap_or(0),
            )
        }
        Some((at, topic))
            if !is_named
                || !before[at..].iter().any(|it| it.is(Clause) || it.is(Given) || it.is(Line))
                    && topic.iter().any(|it| it.symbol.is_some()) =>
        {
            topic
        }
        _ if is_named => described,
        _ => match last_symbol() {
            Some(subjects)
                if !before
                    .iter()
                    .rev()
                    .take_while(|it| it.symbol().is_none())
                    .any(|it| it.is(Line) || it.is(Given)) =>
            {
                subjects
            }
            _ => described,
        },
    }
}

/// Each topic with its place. One that is only the subject of an inner clause is passed over.
fn topics(lexemes: &[Lexeme]) -> Vec<(usize, Vec<Subject>)> {
    let mut topics: Vec<(usize, Vec<Subject>)> = Vec::new();
    for at in (0..lexemes.len()).filter(|&at| lexemes[at].is(Topic) || lexemes[at].is_sign(':')) {
        let is_weak = matches!(lexemes[at].text.as_str(), "이" | "가");
        let words = phrase_before(&lexemes[..at]);
        let subjects = phrase(words);
        let is_inner = is_weak
            && !topics.is_empty()
            && at + 1 < lexemes.len()
            && subjects.iter().all(|it| it.symbol.is_none() && it.measures.is_empty());
        let is_closed = lexemes[at..]
            .iter()
            .filter_map(|it| [')', '('].into_iter().find(|&sign| it.is_sign(sign)))
            .next()
            == Some(')');
        if !subjects.is_empty() && !is_inner && !is_closed {
            topics.push((at, subjects));
        }
    }
    topics
}

/// The phrase that follows a limit and any others like it.
fn described(lexemes: &[Lexeme], from: usize) -> Vec<Subject> {
    let is_edge = |it: &Lexeme| {
        matches!(
            it.token,
            Token::Relation(_)
                | Token::Sign('(' | ')' | '.')
                | Token::Word(Topic | Given | Line | Means | Consists)
        )
    };
    let rest = &lexemes[from..];
    let rest = &rest[..rest.iter().position(is_edge).unwrap_or(rest.len())];
    let rest = &rest[rest
        .iter()
        .rposition(|it| matches!(it.token, Token::Word(After(_))))
        .map_or(0, |last| last + 1)..];
    let rest = &rest[..rest.iter().position(|it| it.is(Clause)).unwrap_or(rest.len())];
    let mut subjects = phrase(rest);
    let is_named = subjects.first().is_some_and(|it| it.symbol.is_some());
    let bare = subjects
        .iter()
        .skip(1)
        .take_while(|it| is_named && it.symbol.is_some() && it.nouns.is_empty())
        .count();
    subjects.resize(bare + 1, Subject::default());
    subjects
}
