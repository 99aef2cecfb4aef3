//! One input of a shape, as the judge and a solver see it.

use std::fmt;
use std::sync::Arc;

use banrye_core::{Literal, Message, Picture, Rng, Value};

use crate::check::{breach_of, breaches};
use crate::plan::{Origin, Plan, ROOT, Role, Variable, VariableId};
use crate::table::Table;
use crate::{facts, picture, shrink, write};

/// One input of a [`Shape`](crate::Shape), legal or not.
///
/// The accessors take the names in the shape, and panic on any other name. A letter is its code
/// point, a listed word is its position in the list, and a decimal is in units of its last place.
#[derive(Clone)]
pub struct Instance {
    pub(crate) plan: Arc<Plan>,
    pub(crate) table: Table,
}

/// One way to simplify an instance, not yet carried out. It gives `None` if it does not apply.
pub type Shrink<'a> = Box<dyn FnOnce() -> Option<Instance> + 'a>;

impl Instance {
    fn id(&self, name: &str) -> VariableId {
        let position = self.plan.variables.iter().position(|variable| variable.name == name);
        position.unwrap_or_else(|| panic!("the shape has no {name}"))
    }

    fn with(&self, table: Table) -> Self {
        Self { plan: self.plan.clone(), table }
    }

    /// The first value of a name. Panics if it has none.
    pub fn integer(&self, name: &str) -> i64 {
        self.list(name)[0]
    }

    /// All the values of a name, in the input's order.
    pub fn list(&self, name: &str) -> &[i64] {
        &self.table.columns[self.id(name)]
    }

    /// The values of a name, row by row or word by word.
    pub fn grid(&self, name: &str) -> Vec<&[i64]> {
        let id = self.id(name);
        let rows = self.table.lists(self.plan.variables[id].axis);
        rows.map(|row| &self.table.columns[id][row]).collect()
    }

    /// All the values of a name, as they are written.
    pub fn words(&self, name: &str) -> Vec<String> {
        let id = self.id(name);
        let items = 0..self.table.len(self.plan.items(id));
        items.map(|item| write::value(&self.plan, &self.table, id, item)).collect()
    }

    /// The values of names that share their lines, line by line.
    pub fn records<const WIDTH: usize>(&self, names: [&str; WIDTH]) -> Vec<[i64; WIDTH]> {
        let columns = names.map(|name| self.list(name));
        let rows = columns.iter().map(|column| column.len()).min().unwrap_or(0);
        (0..rows).map(|row| columns.map(|column| column[row])).collect()
    }

    /// Each case as an input of its own; just this input if the shape has no cases.
    pub fn cases(&self) -> Vec<Self> {
        let plan = &*self.plan;
        let mut outermost = plan.axes[ROOT].children.iter().copied();
        let Some(axis) = outermost.find(|&axis| plan.axes[axis].role == Role::Cases) else {
            return vec![self.clone()];
        };
        let case = |case: usize| {
            let mut table = self.table.only(plan, axis, case);
            if let Some((count, 0)) = plan.axes[axis].count.as_offset() {
                table.columns[count][0] = 1;
            }
            plan.order.iter().for_each(|&id| table.tally(plan, id));
            self.with(table)
        };
        (0..self.table.len(axis)).map(case).collect()
    }

    /// What to try when shrinking, boldest first. Whatever an edit gives is legal and lighter.
    pub fn shrinks(&self) -> Box<dyn Iterator<Item = Shrink<'_>> + '_> {
        let bulk = (self.size(), self.weight());
        Box::new(shrink::changes(&self.plan, &self.table).map(move |change| {
            Box::new(move || {
                let simpler = self.with(shrink::changed(&self.plan, &self.table, change)?);
                ((simpler.size(), simpler.weight()) < bulk).then_some(simpler)
            }) as Shrink
        }))
    }

    /// This input with one small random change. Whatever it gives is legal.
    pub fn nudge(&self, rng: &mut Rng) -> Option<Self> {
        shrink::nudged(&self.plan, &self.table, rng).map(|table| self.with(table))
    }

    /// This input with a literal as a value of each name that may have it. All are legal.
    pub fn holding(&self, literal: &Literal, rng: &mut Rng) -> Vec<Self> {
        let tables = shrink::holding(&self.plan, &self.table, literal, rng);
        tables.into_iter().map(|table| self.with(table)).collect()
    }

    /// The lines that start with `assume` and that it does not keep, without that word.
    pub fn unmet_assumptions(&self) -> Vec<&str> {
        let assumed = self.plan.rules.iter().enumerate().filter(|(_, rule)| rule.is_assumed);
        let unmet = assumed.filter(|(at, _)| breach_of(&self.plan, &self.table, *at).is_some());
        let mut lines = Vec::from_iter(unmet.map(|(_, rule)| rule.text.as_str()));
        lines.dedup();
        lines
    }

    /// The measures by which failing inputs may differ from passing ones.
    pub fn facts(&self) -> Vec<u64> {
        let measures = facts::measures(&self.plan).into_iter();
        measures.map(|measure| measure.take(&self.plan, &self.table)).collect()
    }

    /// The grid or the graph in it.
    pub fn picture(&self) -> Option<Picture> {
        picture::picture(&self.plan, &self.table)
    }
}

/// How far a value is from plain. Past 32 bits it keeps only the leading ones, so sums cannot overflow.
fn cost(variable: &Variable, value: i64) -> usize {
    if value == variable.plain {
        return 0;
    } else if !variable.set.is_empty() {
        return 1 + variable.set.partition_point(|&other| other < value);
    }
    let distance = value.abs_diff(variable.plain);
    let dropped = 32u32.saturating_sub(distance.leading_zeros());
    let rounded = (u64::from(dropped) << 31) + (distance >> dropped);
    (2 * rounded + u64::from(value < variable.plain)) as usize
}

impl Value for Instance {
    fn text(&self) -> String {
        let Some(signature) = &self.plan.signature else {
            return write::lines(&self.plan, &self.table);
        };
        let named = signature.parameters.iter().zip(write::arguments(&self.plan, &self.table));
        let pairs = Vec::from_iter(named.map(|((name, _), value)| format!("\"{name}\":{value}")));
        format!("{{{}}}\n", pairs.join(","))
    }

    fn arguments(&self) -> Option<String> {
        self.plan.signature.as_ref()?;
        Some(format!("[{}]", write::arguments(&self.plan, &self.table).join(",")))
    }

    fn size(&self) -> usize {
        let Self { plan, table } = self;
        if plan.counts().next().is_some() {
            let largest = plan.counts().flat_map(|id| &table.columns[id]).max();
            return largest.map_or(0, |&count| count.max(0) as usize);
        }
        let numbers = plan.values().filter(|&id| plan.variables[id].is_number());
        let wholes = numbers.flat_map(|id| {
            table.columns[id].iter().map(move |value| value / plan.variables[id].unit())
        });
        wholes.map(i64::saturating_abs).max().unwrap_or(0) as usize
    }

    /// How many values there are, and how far they are from plain.
    fn weight(&self) -> [usize; 2] {
        let columns = self.plan.variables.iter().zip(&self.table.columns);
        let written = columns.filter(|(variable, _)| variable.origin == Origin::Written);
        let hidden =
            self.plan.counts().filter(|&id| self.plan.variables[id].origin == Origin::Hidden);
        let lengths =
            hidden.flat_map(|id| &self.table.columns[id]).map(|&length| length.max(0) as usize);
        written.fold([0, lengths.sum()], |[values, costs], (variable, column)| {
            let each = column.iter().map(|&value| cost(variable, value));
            [values + column.len(), each.fold(costs, usize::saturating_add)]
        })
    }

    fn violations(&self) -> Vec<Message> {
        let mut messages = Vec::new();
        for breach in breaches(&self.plan, &self.table).filter(|it| !it.is_assumed(&self.plan)) {
            let message = breach.message(&self.plan, &self.table);
            messages.extend((!messages.contains(&message)).then_some(message));
        }
        messages
    }
}

impl fmt::Debug for Instance {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(formatter)
    }
}
