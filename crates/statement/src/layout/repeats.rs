//! The ways in which lines may be repeated: by a count, up to a last line or the end, or as commands.
//! Each has a cost: how rare it is in statements.

use std::collections::HashMap;

use itertools::Itertools;

use super::lines::is_number;
use super::read::{Cursor, Row};
use super::search::State;
use super::{Count, Repeat};
use crate::term::Term;
use crate::wording::{Meaning, Statement};

impl State<'_> {
    /// The ways to say how often what follows is repeated.
    pub(super) fn headers(&self, statement: &Statement) -> Vec<(Repeat, f64)> {
        let position = self.scope.next;
        let header =
            |count, until| Repeat { count, until, position, is_cases: false, body: Vec::new() };
        let mut counts = self.scope.counts();
        let is_spanning =
            |count: &Count| self.scope.numbers.iter().any(|&id| *count == Term::Leaf(id).plus(-1));
        counts
            .iter_mut()
            .filter(|it| is_spanning(&it.0) && statement.mentions(Meaning::Tree))
            .for_each(|it| it.1 -= 1.1);
        let Some(rest) = self.cursors.iter().map(|it| it.rest).find(|it| !it.is_empty()) else {
            return Vec::new();
        };
        let alike = rest.iter().take_while(|it| it.words.len() == rest[0].words.len()).count();
        let blocks =
            [10, 3].into_iter().filter(|it| self.nodes.is_empty() && states_amount(statement, *it));
        for count in [alike, rest.len()].into_iter().chain(blocks).unique().filter(|&it| it > 2) {
            counts.push((
                Term::Whole(count as i128),
                if states_amount(statement, count) {
                    1.2
                } else if statement.specifies(Meaning::EndOfFile) {
                    5.5
                } else {
                    4.0
                },
            ));
        }
        counts.retain(|(count, _)| {
            self.cursors
                .iter()
                .all(|it| it.count(count).is_some_and(|count| count <= it.rest.len()))
        });
        // Of counts that the samples cannot tell apart, only the plainest few are followed.
        counts.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut equals = HashMap::new();
        counts.retain(|(count, _)| {
            let seen: &mut usize = equals
                .entry(Vec::from_iter(self.cursors.iter().map(|it| it.count(count))))
                .or_default();
            *seen += 1;
            *seen <= 3 || count.constant().is_some()
        });
        let mut headers =
            Vec::from_iter(counts.into_iter().map(|(count, cost)| (header(count, None), cost)));

        let mut until =
            |line: String, cost| headers.push((header(Term::Leaf(position + 1), Some(line)), cost));
        let is_announced =
            statement.specifies(Meaning::Ending) || statement.specifies(Meaning::EndOfFile);
        let lines = rest[1..].iter().find(|it| is_sentinel(it)).into_iter().chain(rest[1..].last());
        for row in lines.dedup_by(|a, b| a.words == b.words) {
            until(
                row.words.join(" "),
                if is_sentinel(row) || is_quoted(row, statement) { 3.0 } else { 6.5 }
                    - if is_announced { 2.2 } else { 0.0 }
                    + 2.0 * self.open.len() as f64,
            );
        }
        if self.open.is_empty() {
            until(
                String::new(),
                if statement.specifies(Meaning::EndOfFile) {
                    2.5
                } else if self.nodes.is_empty()
                    && statement.specifies(Meaning::Each)
                    && !statement.specifies(Meaning::Then)
                    && !statement.specifies(Meaning::From)
                {
                    3.8
                } else {
                    7.0
                },
            );
        }
        headers
    }
}

/// Whether the input section has this number.
pub(super) fn states_amount(statement: &Statement, amount: usize) -> bool {
    const WORDS: [&str; 8] = ["세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
    let word = amount.checked_sub(3).and_then(|at| WORDS.get(at));
    let mut pairs = statement
        .sentences
        .iter()
        .filter(|it| it.is_binding())
        .flat_map(|it| it.lexemes.windows(2));
    pairs.any(|pair| {
        let is_unit =
            [Meaning::Line, Meaning::Pieces, Meaning::Nth].iter().any(|&it| pair[1].is(it));
        is_unit
            && (pair[0].text == amount.to_string()
                || word.is_some_and(|word| {
                    pair[0].text == *word && (amount > 4 || !pair[1].is(Meaning::Nth))
                }))
    })
}

/// Whether the input section has this line in a sentence about the end.
fn is_quoted(row: &Row, statement: &Statement) -> bool {
    let ends = statement
        .sentences
        .iter()
        .filter(|it| it.is_binding() && (it.has(Meaning::Ending) || it.has(Meaning::Last)));
    let line = row.words.join(" ");
    line.len() > 2 && ends.into_iter().any(|it| it.text.contains(&line))
}

fn is_sentinel(row: &Row) -> bool {
    let is_mark = |word: &&str| {
        matches!(word.to_lowercase().as_str(), "0" | "-1" | "end" | "0.0" | "-1.0" | "eoi")
            || word.chars().all_equal() && !word.contains(char::is_alphanumeric)
    };
    row.words.iter().all(is_mark)
}

/// The cost of reading these lines as commands, if their first words are few and fix their widths.
pub(super) fn commands(header: &Repeat, cursors: &[Cursor], statement: &Statement) -> Option<f64> {
    let rows = cursors.iter().flat_map(|it| {
        &it.rest[..it
            .count(&header.count)
            .unwrap_or(it.rest.len().saturating_sub(1))
            .min(it.rest.len())]
    });
    let arms =
        Vec::from_iter(rows.clone().map(|it| (it.words[0], it.words.len())).unique().take(13));
    let is_selector = |word: &str| word.parse::<u8>().map_or(!is_number(word), |it| it < 10);
    (arms.len() < 13
        && arms.iter().map(|it| it.0).all_unique()
        && arms.iter().all(|it| is_selector(it.0)))
    .then_some(())?;
    let is_length = |arm: &(&str, usize)| arm.0.parse() == Ok(arm.1 - 1);
    (!arms.iter().all(is_length)).then_some(())?;
    let is_named =
        |word: &str| is_number(word) || statement.sentences.iter().any(|it| it.text.contains(word));
    let is_expected = statement.mentions(Meaning::Command)
        && (statement.sentences.len() < 6 || arms.iter().all(|it| is_named(it.0)));
    match (arms.iter().map(|it| it.1).all_equal(), is_expected) {
        (false, true) => Some(2.2),
        (false, false) => Some(3.8 + if arms.len() == rows.count() { 3.0 } else { 0.0 }),
        (true, _) => (is_expected && arms.len() > 1 && arms.len() < 5 && arms[0].1 > 1)
            .then(|| 0.35 * arms[0].1 as f64 + if is_number(arms[0].0) { 2.0 } else { 0.5 }),
    }
}
