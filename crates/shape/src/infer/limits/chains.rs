//! Reads inequalities. The hard part is a comma: in `1 ≤ a, b ≤ N, a ≠ b` the first joins two
//! subjects, and the second ends a chain.

use super::notation::{TERM, symbols_in};
use super::{Statement, pattern};
use crate::syntax::Relation;
use lazy_regex::regex;

fn is_constant(term: &str) -> bool {
    symbols_in(term).next().is_none()
}

fn terms(list: &str) -> Vec<String> {
    pattern!("{TERM}").find_iter(list).map(|term| term.as_str().to_owned()).collect()
}

impl Statement {
    pub(super) fn read_chains(&mut self) {
        let text = self.current().text.clone();
        let signs = Vec::from_iter(
            regex!("'[^' ]*'|->|[≤≥≠<>=]")
                .find_iter(&text)
                .filter(|sign| sign.as_str().chars().count() == 1),
        );
        let Some(first) = signs.first() else { return };
        let (mut lefts, mut links) = (self.before_sign(&text[..first.start()]), 0);
        for (position, sign) in signs.iter().enumerate() {
            let next = signs.get(position + 1);
            let between = &text[sign.end()..next.map_or(text.len(), |next| next.start())];
            // A list of subjects follows the constant that opens a chain.
            let opens = links == 0 && lefts.iter().all(|left| is_constant(left));
            let (rights, goes_on) = self.after_sign(between, opens, next.is_some());
            let relation = match sign.as_str() {
                "≤" => Relation::AtMost,
                "≥" => Relation::AtLeast,
                "<" => Relation::Less,
                ">" => Relation::Greater,
                "≠" => Relation::Unequal,
                _ => Relation::Equal,
            };
            for left in &lefts {
                rights.iter().for_each(|right| self.add(left, relation, right, false));
            }
            (lefts, links) = match next {
                Some(_) if !goes_on => (self.before_sign(between), 0),
                // In `1 ≤ length = n ≤ 9` both names have both bounds.
                _ if relation == Relation::Equal => ([lefts, rights].concat(), links + 1),
                _ => (rights, links + 1),
            };
        }
    }

    /// The terms that a chain starts with.
    fn before_sign(&mut self, text: &str) -> Vec<String> {
        let text = text.trim_end_matches([' ', '(']);
        let Some(list) = pattern!("{TERM}(?: ?, ?{TERM})*$").find(text) else {
            return self.subjects(text.rsplit(['(', ',', ':']).next().unwrap_or(text));
        };
        let mut terms = terms(list.as_str());
        // A list that fills the gap between two signs starts with the end of the last chain.
        let is_gap = list.start() <= 1 && text.starts_with(' ')
            || text.len() == list.len() && self.has_chain();
        let bound = terms.iter().rposition(|term| is_constant(term)).or(is_gap.then_some(0));
        terms.split_off(bound.map_or(0, |bound| (bound + 1).min(terms.len() - 1)))
    }

    fn has_chain(&self) -> bool {
        self.limits.last().is_some_and(|limit| limit.sentence + 1 == self.sentences.len())
    }

    /// The terms after a sign, and whether they are also what stands before the next.
    fn after_sign(&mut self, text: &str, opens: bool, has_next: bool) -> (Vec<String>, bool) {
        let text = text.trim();
        let list = pattern!("^{TERM}(?: ?(?:,|와|과) ?{TERM})*")
            .find(text)
            .map_or("", |list| list.as_str());
        let mut terms = terms(list);
        let are_subjects = opens && !terms.iter().any(|term| is_constant(term));
        if has_next && list == text && (terms.len() == 1 || are_subjects) {
            return (terms, true);
        }
        let is_phrase = text.chars().count() <= 40
            && !text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        if has_next
            && opens
            && is_phrase
            && text.matches('(').count() == text.matches(')').count()
            && list != text
        {
            return (self.subjects(text), true);
        } else if terms.is_empty() && is_phrase {
            return (self.subjects(text.split([')', ',']).next().unwrap_or(text)), false);
        }
        terms.truncate(if are_subjects && !has_next { terms.len() } else { 1 });
        (terms, false)
    }
}
