//! The tiniest inputs, in order.
//!
//! Settling makes one choice for each value. An input is named by how far each choice departs from
//! the simplest, and those names are searched breadth first.

use std::collections::VecDeque;

use banrye_core::Rng;
use rustc_hash::FxHashSet;

use crate::domain::Domain;
use crate::legalise::legalise;
use crate::plan::{Origin, Plan, Variable};
use crate::table::Table;

const MOST_TRIES: usize = 6000;
const MOST_CHOICES: usize = 48;

/// Legal tables with no count above `size`, each once.
pub(crate) fn tables(plan: &Plan, size: usize) -> Vec<Table> {
    // Each entry lists, in ascending order, the choices that are moved on by one.
    let mut queue = VecDeque::from([Vec::<usize>::new()]);
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    let reach = if plan.counts().next().is_some() { u64::MAX } else { size as u64 };
    for _ in 0..MOST_TRIES {
        let Some(moves) = queue.pop_front() else { break };
        let (mut choices, mut is_past_the_end) = (0, false);
        let table = legalise(plan, Table::new(plan), &mut Rng::new(0, 0), |table, id, _| {
            let variable = &plan.variables[id];
            for element in (0..table.columns[id].len())
                .filter(|_| !matches!(variable.origin, Origin::Total(..)))
            {
                let Some(domain) =
                    table.domain(plan, id, element).filter(|domain| domain.last() > 0)
                else {
                    continue;
                };
                let rank = moves.iter().filter(|&&choice| choice == choices).count();
                let value = choose(variable, domain, size, rank).filter(|value| {
                    rank == 0
                        || !variable.is_number()
                        || (value / variable.unit()).unsigned_abs() <= reach
                });
                is_past_the_end |= value.is_none();
                (table.columns[id][element], choices) = (value.unwrap_or(0), choices + 1);
            }
        });
        if !is_past_the_end && choices <= MOST_CHOICES {
            found.extend(table.ok().filter(|table| seen.insert(table.clone())));
            let later = (moves.last().copied().unwrap_or(0)..choices)
                .take(MOST_TRIES.saturating_sub(queue.len()));
            queue.extend(later.map(|choice| [&moves[..], &[choice]].concat()));
        }
    }
    found
}

/// Counts go down from the size. Other values go outwards from the plain one.
fn choose(variable: &Variable, domain: Domain, size: usize, rank: usize) -> Option<i64> {
    if variable.is_count {
        return domain.index(size as i64).checked_sub(rank as u64).map(|index| domain.at(index));
    }
    let centre = domain.index(variable.plain);
    let sides = (1..=rank as u64)
        .flat_map(|places| [centre.checked_add(places), centre.checked_sub(places)]);
    let mut outwards =
        [centre].into_iter().chain(sides.flatten().filter(|&index| index <= domain.last()));
    outwards.nth(rank).map(|index| domain.at(index))
}
