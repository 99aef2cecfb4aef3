//! Tries small numbers outright in the place of large ones.
//!
//! Halving finds a threshold. But a fault that needs a multiple of 7, or two numbers that are one
//! apart, has no failing number near half of a failing one, and many among the first few.

use banrye_core::Rng;

use super::values::{map, ranks};
use super::{Change, Editor, change};
use crate::plan::{Kind, VariableId};

/// So many values next to the plain one are small.
const SMALL: i64 = 16;
/// Only so many large values are each tried alone.
const MOST_ALONE: usize = 6;
/// How often all large values are drawn afresh, from ever wider ranges.
const REDRAWS: u64 = 48;

impl<'a> Editor<'a> {
    pub(super) fn fresh_starts(self) -> impl Iterator<Item = Change<'a>> {
        let companies = self.companies().into_iter().filter(move |ids| {
            let is_large =
                |&id: &VariableId| self.table.columns[id].iter().any(|&it| self.is_large(id, it));
            ids.iter().any(is_large) && self.all_of(ids).nth(1).is_some()
        });
        self.alone().chain(companies.flat_map(move |ids| self.together(ids)))
    }

    fn is_large(self, id: VariableId, value: i64) -> bool {
        let variable = &self.plan.variables[id];
        variable.kind == Kind::Integer
            && variable.set.is_empty()
            && value.abs_diff(variable.plain) > SMALL as u64
    }

    /// One large value becomes each small one, and then its own last digits.
    fn alone(self) -> impl Iterator<Item = Change<'a>> {
        let large =
            self.cells().filter(move |&(id, at)| self.is_large(id, self.table.columns[id][at]));
        large.take(MOST_ALONE).flat_map(move |(id, at)| {
            let (plain, value) = (self.plan.variables[id].plain, self.table.columns[id][at]);
            let side = if value > plain { 1 } else { -1 };
            let small = (3..=SMALL).map(move |step| plain.saturating_add(side * step));
            let ends = (2..value.unsigned_abs().max(1).ilog10())
                .map(move |digits| value % 10i64.pow(digits));
            small.chain(ends).map(move |value| change(move |table| table.columns[id][at] = value))
        })
    }

    /// All at once: slid down with their differences, scaled with their ratios, or drawn afresh in
    /// their order.
    fn together(self, ids: Vec<VariableId>) -> Vec<Change<'a>> {
        let mut changes = Vec::new();
        let mut add = |to: Box<dyn Fn(i64) -> i64 + 'a>| {
            let ids = ids.clone();
            let to = move |id, value| if self.is_large(id, value) { to(value) } else { value };
            changes.push(change(move |table| map(table, &ids, to)));
        };
        let large = Vec::from_iter(ids.iter().flat_map(|&id| {
            self.table.columns[id].iter().copied().filter(move |&value| self.is_large(id, value))
        }));
        let least = large.iter().copied().min_by_key(|value| value.unsigned_abs()).unwrap_or(0);
        for start in 1..=SMALL {
            add(Box::new(move |value| {
                value.saturating_sub(least).saturating_add(start * least.signum())
            }));
        }
        let common = large.iter().fold(0, |common, &value| divisor(common, value.unsigned_abs()));
        let common = i64::try_from(common).unwrap_or(1).max(1);
        add(Box::new(move |value| value / common));
        for share in [4, 16, 128] {
            add(Box::new(move |value| value - value / share));
        }
        for turn in 0..REDRAWS {
            let mut rng = Rng::new(turn, 0);
            let widest = 4 << (turn / 8);
            let mut drawn =
                Vec::from_iter(large.iter().map(|_| rng.between(2..=widest + large.len() as i64)));
            drawn.sort_unstable();
            let rank = ranks(large.iter().map(|value| value.saturating_abs()).collect());
            add(Box::new(move |value| {
                drawn[rank(value.saturating_abs()) as usize] * value.signum()
            }));
        }
        changes
    }
}

/// The greatest common one.
fn divisor(left: u64, right: u64) -> u64 {
    if right == 0 { left } else { divisor(right, left % right) }
}
