//! Small random changes to an input, for a search among its neighbours.
//!
//! What makes an input special is usually a relation between its values: two are equal, or one more
//! than a sum, or seven apart. So a value is mostly taken from other values, and a list grows by
//! carrying on as it ended.

use banrye_core::Rng;

use super::cuts::{Cut, counted_by};
use super::{Change, change, changed};
use crate::plan::{Plan, VariableId};
use crate::table::{FRESH, Table};

/// The most by which a value is moved "a little".
const STRIDE: i64 = 9;

/// A legal input that differs by one such change, unless the change does not apply.
pub(crate) fn nudged(plan: &Plan, table: &Table, rng: &mut Rng) -> Option<Table> {
    let nudge = match (rng.below(8), cell(plan.counts(), table, rng)) {
        (0, Some(count)) => grown(plan, count, rng.pick(&[1, 1, 0, -1])),
        (1, Some(count)) => grown(plan, count, rng.between(-STRIDE..=STRIDE)),
        (2, Some((count, element))) => {
            let length = usize::try_from(table.columns[count][element]).ok()?;
            let cut = Cut::new(count, element, rng.below(length.max(1)), 1);
            (length as i64 > plan.variables[count].least.max(0))
                .then(|| change(move |table| cut.apply(plan, table)))?
        }
        (3, _) => shifted(plan, table, rng)?,
        _ => moved(plan, table, rng)?,
    };
    changed(plan, table, nudge).filter(|nudged| nudged != table)
}

/// One value of one of these variables.
fn cell(
    ids: impl Iterator<Item = VariableId>,
    table: &Table,
    rng: &mut Rng,
) -> Option<(VariableId, usize)> {
    let ids = Vec::from_iter(ids.filter(|&id| !table.columns[id].is_empty()));
    let id = *ids.get(rng.below(ids.len().max(1)))?;
    Some((id, rng.below(table.columns[id].len())))
}

/// One more of what a count counts: a copy of the last, with `step` added to its numbers.
fn grown(plan: &Plan, (count, element): (VariableId, usize), step: i64) -> Change<'_> {
    change(move |table| {
        if table.columns[count][element] >= plan.variables[count].most {
            return;
        }
        table.columns[count][element] += 1;
        for axis in counted_by(plan, count) {
            let owners = table.span(plan, (plan.variables[count].axis, element), plan.parent(axis));
            table.regroup(plan, axis, |owner, list| {
                let last = list.clone().next_back().unwrap_or(FRESH);
                list.chain(owners.contains(&owner).then_some(last))
            });
            let within = |&id: &VariableId| {
                plan.variables[id].is_number() && plan.encloses(axis, plan.variables[id].axis)
            };
            for (owner, id) in
                owners.flat_map(|it| plan.values().filter(within).map(move |id| (it, id)))
            {
                let added = (axis, table.list(axis, owner).end - 1);
                let span = table.span(plan, added, plan.variables[id].axis);
                table.columns[id][span].iter_mut().for_each(|it| *it = it.saturating_add(step));
            }
        }
    })
}

/// All of a variable's values by the same step, so that their differences stay.
fn shifted<'a>(plan: &'a Plan, table: &Table, rng: &mut Rng) -> Option<Change<'a>> {
    let (id, _) = cell(plan.values().filter(|&id| plan.variables[id].is_number()), table, rng)?;
    let step = rng.between(-STRIDE..=STRIDE);
    Some(change(move |table| {
        table.columns[id].iter_mut().for_each(|value| *value = value.saturating_add(step));
    }))
}

/// One value moved a little or a lot, or two values swapped.
fn moved<'a>(plan: &'a Plan, table: &Table, rng: &mut Rng) -> Option<Change<'a>> {
    let (id, at) = cell(plan.values(), table, rng)?;
    let (column, domain) = (&table.columns[id], table.domain(plan, id, at)?);
    let (own, other) = (column[at], rng.below(column.len()));
    let akin = || {
        plan.order.iter().copied().filter(|&it| plan.variables[it].kind == plan.variables[id].kind)
    };
    let [first, second] = [cell(akin(), table, rng)?, cell(akin(), table, rng)?]
        .map(|(id, at)| table.columns[id][at]);
    let (base, stride) = match rng.below(10) {
        0 => return Some(change(move |table| table.columns[id].swap(at, other))),
        1 => (domain.any_between(i64::MIN, i64::MAX, rng), 0),
        2 | 3 => (own, 2),
        4 => (column[other], 1),
        5 => (column[other], STRIDE),
        6 => (first, 1),
        7 => {
            let results = [i64::saturating_add, i64::saturating_sub, i64::saturating_mul];
            (rng.pick(&results)(first, second), 1)
        }
        8 => (domain.at(rng.pick(&[0, u64::MAX])), STRIDE),
        _ => {
            (round_number(domain.at(u64::MAX), rng) * rng.pick(&[1, domain.at(0).signum() | 1]), 1)
        }
    };
    let value = domain.moved(base, rng.between(-stride..=stride));
    Some(change(move |table| table.columns[id][at] = value))
}

/// A power of two or of ten, up to `most`. Types and formats change there.
fn round_number(most: i64, rng: &mut Rng) -> i64 {
    let limit = 1 << rng.pick(&[31, 31, 32, 53]);
    if limit <= most && rng.percent(70) {
        return limit;
    }
    let base: i64 = rng.pick(&[2, 10]);
    base.pow(rng.within(0..=most.max(1).ilog(base) as usize) as u32)
}
