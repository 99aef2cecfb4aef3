//! How far a shape's inputs go, so that a report can say how much of that a check has seen.

use crate::plan::{Origin, Plan, Role, VariableId};
use crate::{Instance, Shape};

impl Shape {
    /// About how many inputs there are, or `usize::MAX` if that is more. Rules that tie values
    /// together are left out, so it may be several times too large.
    pub(crate) fn variety(&self) -> usize {
        let plan = self.plan();
        let bounds = |id| plan.bounds(id);
        let choices = plan.variables.iter().filter(|it| it.origin == Origin::Written).map(|it| {
            let values = match it.set.len() {
                0 => (it.most as f64 - it.least as f64) / it.step.map_or(1, |it| it.0) as f64 + 1.0,
                listed => listed as f64,
            };
            let axes = plan.axes[it.axis].path[1..].iter().map(|&axis| &plan.axes[axis]);
            let lengths = axes.map(|axis| axis.count.interval(plan, &bounds).1.max(1) as f64);
            values.powf(lengths.product())
        });
        choices.product::<f64>() as usize
    }

    /// Whether the rules allow a count that is larger than any that is generated.
    pub(crate) fn is_capped(&self) -> bool {
        let (plan, largest) = (self.plan(), crate::draw::largest_size(self.plan()) as i64);
        plan.counts().any(|id| plan.variables[id].most > largest)
    }
}

impl Instance {
    /// The names that make up its size, each with its greatest magnitude: the counts, or the numbers
    /// of an input that has no counts.
    pub(crate) fn dimensions(&self) -> Vec<(&str, u64)> {
        let size = |id: VariableId| {
            let (variable, column) = (&self.plan.variables[id], &self.table.columns[id]);
            let greatest =
                column.iter().map(|value| (value / variable.unit()).unsigned_abs()).max();
            Some((variable.name.as_str(), greatest?))
        };
        sizing(&self.plan).into_iter().filter_map(size).collect()
    }
}

fn sizing(plan: &Plan) -> Vec<VariableId> {
    let counts_cases = |id: VariableId| {
        plan.axes.iter().any(|axis| axis.role == Role::Cases && axis.count.mentions(id))
    };
    let has_lists = plan.counts().any(|id| !counts_cases(id));
    let numbers = plan.values().filter(|&id| !has_lists && plan.variables[id].is_number());
    let mut ids = Vec::from_iter(plan.counts().chain(numbers));
    ids.sort_unstable();
    ids.dedup();
    ids
}
