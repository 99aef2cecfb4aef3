//! What each word is made of. A word is free to be any string of its letters only where the statement
//! or its plainness says so; otherwise it stays one of the samples' own.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::claim::{Claim, Property, Rule, Standing};
use crate::layout::{Field, FieldId, Kind};
use crate::naming::Naming;
use crate::wording::{Alphabet, Meaning, Statement};

/// So few words, each seen twice on average, are all that there are.
const FEW: usize = 8;

/// A claim for each word and each decimal, and the words of which nothing is known but the samples.
pub(crate) fn kinds(naming: &Naming, statement: &Statement) -> (Vec<Claim>, Vec<FieldId>) {
    let (mut claims, mut unbounded) = (Vec::new(), Vec::new());
    for (id, field) in naming.layout.written() {
        let (property, standing, sentence) = match field.kind {
            Kind::Decimal(places) => (Property::Decimals(places), Standing::Stated, None),
            Kind::Word if let Some(claim) = like_its_pool(naming, &claims, field) => {
                (claim, Standing::Implied, None)
            }
            Kind::Word => {
                let (property, standing, sentence, is_known) = word(naming, statement, id, field);
                unbounded.extend((!is_known).then_some(id));
                (property, standing, sentence)
            }
            _ => continue,
        };
        claims.push(Claim {
            rule: Rule::Has(vec![id], property),
            standing,
            sources: Vec::from_iter(sentence.map(|it| (it, None))),
        });
    }
    (claims, unbounded)
}

/// Words that all come from an earlier list are made of what that list is.
fn like_its_pool(naming: &Naming, claims: &[Claim], field: &Field) -> Option<Property> {
    claims.iter().find_map(|claim| {
        let Rule::Has(ids, property @ (Property::Letters(_) | Property::OneOf(_))) = &claim.rule
        else {
            return None;
        };
        let pool = &naming.layout.fields[ids[0]];
        let known = BTreeSet::from_iter(pool.texts());
        let is_pool =
            pool.is_list() && pool.tie.is_none() && field.tie.is_none() && pool.line < field.line;
        (is_pool && field.texts().all(|it| it.len() > 1 && known.contains(it)))
            .then(|| property.clone())
    })
}

fn word(
    naming: &Naming,
    statement: &Statement,
    id: FieldId,
    field: &Field,
) -> (Property, Standing, Option<usize>, bool) {
    let seen = BTreeSet::from_iter(field.texts().flat_map(str::chars));
    let texts = Vec::from_iter(field.texts().unique().map(str::to_owned));
    let length: usize = field.texts().map(str::len).sum();
    let is_listed = |text: &String| {
        let mut words =
            statement.sentences.iter().filter(|it| it.is_binding()).flat_map(|it| &it.lexemes);
        statement.legend.iter().any(|it| it.value == *text)
            || text.len() > 1 && words.any(|it| it.text == *text)
    };
    let is_quoted =
        texts.iter().all(is_listed) && (texts.len() > 1 || !statement.mentions(Meaning::Example));
    let is_few = texts.len() <= FEW && field.seen.len() >= 2 * texts.len();
    let is_single = field.texts().all(|it| it.chars().count() == 1);
    let can_list = field.tie.is_none() && texts.iter().all(|it| !it.is_empty() && it.trim() == it);

    let suits = |it: &&Alphabet| {
        it.letters.is_superset(&seen) && (field.is_last || !it.letters.contains(&' '))
    };
    let distance = |it: &&Alphabet| {
        let sentence = &statement.sentences[it.sentence];
        (!sentence.is_binding(), !naming.concerns(sentence, id), it.letters.len())
    };
    let stated = statement.alphabets.iter().filter(suits).min_by_key(distance);
    // A map of a few signs has nothing to do with the letters that names are said to have.
    let is_map = seen.len() <= 4 && length >= 6 * seen.len().max(2);
    match stated.filter(|it| {
        it.letters.len() <= 2 * seen.len() + 2
            || !is_map
            || !distance(it).0 && !distance(it).1 && field.tie.is_none()
    }) {
        _ if can_list
            && is_quoted
            && (is_few || !is_single)
            && stated.is_none_or(|it| {
                distance(&it).1
                    || texts.iter().all(|it| it.len() > 1) && naming.layout.result.is_some()
            }) =>
        {
            (Property::OneOf(texts), Standing::Implied, None, true)
        }
        Some(alphabet) if !(can_list && is_few && (distance(&alphabet).1 || texts.len() == 1)) => {
            let has_case = |c: &char| {
                !alphabet.is_caseless
                    || !c.is_alphabetic()
                    || seen
                        .iter()
                        .any(|it| it.is_alphabetic() && it.is_uppercase() == c.is_uppercase())
            };
            let letters = BTreeSet::from_iter(alphabet.letters.iter().copied().filter(has_case));
            let is_formula = letters.iter().any(|c| "+*/=".contains(*c))
                && letters.iter().any(char::is_ascii_alphanumeric)
                && letters.len() > 10
                && field.tie.is_none();
            let is_sure = distance(&alphabet).0 == distance(&alphabet).1
                && !distance(&alphabet).0
                && letters.len() == alphabet.letters.len()
                && naming.layout.written().filter(|it| it.1.kind == Kind::Word).count() == 1;
            match is_formula && can_list {
                true => (Property::OneOf(texts), Standing::Implied, None, false),
                false => (
                    Property::Letters(letters),
                    if is_sure { Standing::Stated } else { Standing::Implied },
                    Some(alphabet.sentence),
                    true,
                ),
            }
        }
        _ if can_list && (is_few || is_single) => {
            (Property::OneOf(texts), Standing::Implied, None, is_few)
        }
        _ => {
            let is_all = |class: fn(&char) -> bool| seen.iter().all(class);
            // A statement that says nothing of a word's length has a list of words in mind.
            let is_measured = statement.specifies(Meaning::Length)
                || statement.specifies(Meaning::Letters)
                || statement.specifies(Meaning::Text);
            let is_one_class = is_all(char::is_ascii_lowercase) || is_all(char::is_ascii_uppercase);
            let is_plain = field.tie.is_some()
                || is_one_class && is_measured
                || is_all(char::is_ascii_digit)
                || is_map;
            match is_plain && seen.iter().any(|it| *it != ' ') || !can_list {
                true => (
                    Property::Letters(
                        seen.iter()
                            .copied()
                            .chain(seen.iter().all(|it| *it == ' ').then_some('a'))
                            .collect(),
                    ),
                    Standing::Implied,
                    None,
                    true,
                ),
                false => (Property::OneOf(texts), Standing::Implied, None, false),
            }
        }
    }
}
