//! A total is legalised like any variable, and then its list is changed to add up to it.

use std::ops::Range;

use super::Legaliser;
use crate::domain::last_good;
use crate::plan::{Origin, Total, VariableId};
use crate::table::saturate;

impl Legaliser<'_> {
    pub(super) fn meet(&mut self, id: VariableId, total: &Total, source: VariableId) {
        let plan = self.plan;
        let wanted = self.table.columns[id].clone();
        self.table.tally(plan, id);
        if wanted == self.table.columns[id] {
            return;
        }
        let pinned = self.pinned(source);
        for (element, wanted) in wanted.into_iter().enumerate() {
            let span = self.table.span(
                plan,
                (plan.variables[id].axis, element),
                plan.variables[source].axis,
            );
            let excess = i128::from(self.table.columns[id][element]) - i128::from(wanted);
            match total {
                _ if excess == 0 || span.is_empty() => {}
                Total::Count(values) => {
                    self.recount(source, span.filter(|&at| !pinned[at]).collect(), values, excess)
                }
                Total::Sum => self.resum(source, span, wanted),
                Total::Min | Total::Max => {
                    let chosen = span.start + self.rng.below(span.len());
                    for at in span {
                        let value = &mut self.table.columns[source][at];
                        let is_beyond =
                            if *total == Total::Max { *value > wanted } else { *value < wanted };
                        if is_beyond || at == chosen {
                            *value = wanted;
                        }
                    }
                }
            }
        }
    }

    fn recount(&mut self, source: VariableId, mut cells: Vec<usize>, values: &[i64], excess: i128) {
        let (variable, column) = (&self.plan.variables[source], &mut self.table.columns[source]);
        let is_counted = |value: i64| {
            self.plan.variables.iter().any(|other| {
                matches!(&other.origin, Origin::Total(Total::Count(counted), of) if *of == source && counted.contains(&value))
            })
        };
        cells.retain(|&at| values.contains(&column[at]) == (excess > 0));
        self.rng.shuffle(&mut cells);
        // What another count needs is the last to be overwritten.
        cells.sort_by_cached_key(|&at| (variable.is_rare(column[at]), is_counted(column[at])));
        let mut others = [variable.plain]
            .into_iter()
            .chain(variable.common.iter().copied())
            .chain([variable.least, variable.most]);
        let filler = others.find(|value| !values.contains(value)).unwrap_or(variable.plain);
        for at in cells.into_iter().take(excess.unsigned_abs().try_into().unwrap_or(usize::MAX)) {
            column[at] = if excess > 0 { filler } else { self.rng.pick(values) };
        }
    }

    /// Lowers a ceiling until the sum fits, then gives what is missing to the first values.
    fn resum(&mut self, source: VariableId, span: Range<usize>, wanted: i64) {
        let variable = &self.plan.variables[source];
        let domains = span.clone().map(|at| self.table.domain(self.plan, source, at));
        let Some(domains) = domains.collect::<Option<Vec<_>>>() else { return };
        let values = &mut self.table.columns[source][span];
        let under = |ceiling: i64| -> i128 {
            let lowered = values
                .iter()
                .zip(&domains)
                .map(|(&value, domain)| domain.nearest(value.min(ceiling)));
            lowered.map(i128::from).sum()
        };
        let ceiling =
            last_good(variable.least, variable.most, |ceiling| under(ceiling) <= wanted.into());
        let mut missing = i128::from(wanted) - under(ceiling);
        for (value, domain) in values.iter_mut().zip(domains) {
            let lowered = i128::from(domain.nearest(ceiling.min(*value)));
            *value = domain.nearest(saturate(lowered + missing));
            missing -= i128::from(*value) - lowered;
        }
    }
}
