//! Whether the cases so far were many and varied enough for further ones to be worth only a little time.

use std::collections::HashSet;

use itertools::Itertools;

use super::EVIDENCE_CASES;
use crate::ledger::{Ledger, Purpose};
use crate::rare::LONGEST_KEPT;

/// So many short inputs must differ, and so many of those must have another answer than the commonest.
const DIFFERENT_INPUTS: usize = 200;
const OTHER_ANSWERS: usize = 60;

pub(super) fn is_enough(ledger: &Ledger) -> bool {
    let random = ledger.cases().filter(|case| case.purpose == Purpose::Random);
    if random.clone().count() < EVIDENCE_CASES {
        return false;
    }
    let short =
        random.map(|case| &case.observed).filter(|it| it.input.text().len() <= LONGEST_KEPT);
    let mut distinct = HashSet::new();
    let answers = short.filter(|it| distinct.insert(it.key)).counts_by(|it| gist(&it.expected));
    let commonest = answers.into_values().max().unwrap_or(0);
    distinct.len() >= DIFFERENT_INPUTS && distinct.len() - commonest >= OTHER_ANSWERS
}

/// `NO NO` and `NO NO NO` are one answer.
fn gist(answer: &str) -> Vec<&str> {
    answer
        .split(['\n', ' ', ',', '[', ']'])
        .filter(|part| !part.is_empty())
        .dedup()
        .take(8)
        .collect()
}
