//! Lengths of a `solution()`'s lists that equal another length or a parameter. These belong to the
//! layout, so they are settled before anything else is claimed.

use crate::claim::{Amount, Quantity};
use crate::layout::{Count, FieldId, Origin};
use crate::naming::Naming;
use crate::term::{Relation, Term};
use crate::wording::{Meaning, Says, Statement, Subject};

fn count(amount: &Amount) -> Option<Count> {
    amount
        .readings(&|it| {
            if let Quantity::Value(id) = it { vec![Term::Leaf(*id)] } else { Vec::new() }
        })
        .pop()
}

pub(crate) fn tie_lengths(naming: &mut Naming, statement: &Statement) {
    let mut bounded: Vec<(FieldId, Option<f64>)> = Vec::new();
    for remark in
        statement.remarks.iter().filter(|it| statement.sentences[it.sentence].is_binding())
    {
        let Says::Compares(relation, other) = &remark.says else { continue };
        let counts = |term: &Term<Subject>| {
            Vec::from_iter(
                term.readings(&|it| naming.quantities(it, statement)).iter().filter_map(count),
            )
        };
        let (lefts, rights) = (counts(&remark.about), counts(other));
        for left in &lefts {
            if matches!(relation, Relation::AtMost | Relation::Less) {
                bounded.extend(left.leaf().map(|&id| (id, other.constant())));
            }
            // `info의 길이 = n` gives a name, and says no more.
            let alias = other
                .leaf()
                .and_then(|it| it.symbol.as_ref())
                .filter(|it| !statement.parameters.contains(&it.name) && it.indices.is_empty());
            let is_new = |key: &str| {
                naming.names.iter().all(|it| {
                    it.0 != key
                        || naming.layout.fields[it.1].origin != Origin::Written
                            && !statement.is_alias_of_two(key)
                })
            };
            match (relation, left.leaf(), alias) {
                (Relation::Equal, Some(&id), Some(alias)) if is_new(&alias.name) => {
                    naming.rename(id, &alias.name)
                }
                (Relation::Equal, ..) => {
                    rights.iter().any(|right| naming.tie(left, right) || naming.tie(right, left));
                }
                _ => {}
            }
        }
    }
    let is_square = statement.mentions(Meaning::Square);
    let says_same =
        statement.sentences.iter().any(|it| it.has(Meaning::Same) && it.has(Meaning::Length));
    let most = |id: FieldId| bounded.iter().find(|it| it.0 == id).map(|it| it.1);
    for id in Vec::from_iter(
        naming.layout.values().filter(|it| it.1.origin == Origin::Hidden).map(|it| it.0),
    ) {
        let own = naming.layout.fields[id].clone();
        let is_of_records =
            naming.layout.rows().iter().any(|row| naming.layout.fields[row[0]].line == own.line);
        let others = naming.layout.values().filter(|(other, it)| {
            it.is_integer() && !it.is_list() && (it.origin == Origin::Written || *other < id)
        });
        for (other, is_same_list, is_written) in Vec::from_iter(
            others.map(|it| (it.0, it.1.line == own.line, it.1.origin == Origin::Written)),
        ) {
            let is_alone = most(id).is_none() && naming.names.iter().all(|it| it.1 != id);
            let is_likely = match is_same_list {
                true => {
                    is_square || is_alone && own.integers().any(|it| it > 2) && own.seen.len() > 1
                }
                false if is_written => {
                    is_alone
                        && (own.seen.len() > 1
                            || own.integers().any(|it| it > 2)
                                && (!is_of_records || statement.mentions(Meaning::Tree)))
                        || most(id).is_some() && most(id) == most(other) && own.seen.len() > 1
                }
                false => is_alone || most(id) == most(other) && (says_same || own.seen.len() > 1),
            };
            let offsets = if is_alone && !is_same_list { &[0, -1][..] } else { &[0] };
            if is_likely
                && offsets
                    .iter()
                    .any(|&offset| naming.tie(&Term::Leaf(id), &Term::Leaf(other).plus(offset)))
            {
                break;
            }
        }
    }
}

impl Statement {
    /// Whether several lengths are said to equal a symbol.
    fn is_alias_of_two(&self, key: &str) -> bool {
        let is_alias = |says: &Says| match says {
            Says::Compares(Relation::Equal, Term::Leaf(it)) => {
                it.symbol.as_ref().is_some_and(|it| it.name == key)
            }
            _ => false,
        };
        self.remarks
            .iter()
            .filter(|it| {
                is_alias(&it.says) && it.about.leaf().is_some_and(|it| it.symbol.is_some())
            })
            .count()
            > 1
    }
}

impl Naming {
    /// Gives a hidden length the statement's name for it.
    fn rename(&mut self, id: FieldId, name: &str) {
        let fields = &mut self.layout.fields;
        if fields[id].origin != Origin::Written {
            let old = std::mem::replace(&mut fields[id].name, name.to_owned());
            fields
                .iter_mut()
                .enumerate()
                .filter(|it| it.0 != id && it.1.name == name)
                .for_each(|it| it.1.name.clone_from(&old));
        }
        self.names.retain(|it| it.0 != name);
        self.names.push((name.to_owned(), id));
    }

    /// Makes a hidden length stand for a count, if the samples agree.
    fn tie(&mut self, length: &Count, count: &Count) -> bool {
        let fields = &self.layout.fields;
        let Some(&id) = length
            .leaf()
            .filter(|&&id| fields[id].origin == Origin::Hidden && fields[id].tie.is_none())
        else {
            return false;
        };
        // A shape reads a hidden length where it first stands alone.
        let is_known = |other: &FieldId| {
            !fields[*other].is_list()
                && fields[*other].is_integer()
                && (fields[*other].origin == Origin::Written || *other < id)
        };
        let holds = count.leaves().into_iter().all(is_known)
            && self.layout.keeps(length, Relation::Equal, count);
        if holds {
            self.layout.fields[id].tie = Some(count.clone());
        }
        holds
    }
}
