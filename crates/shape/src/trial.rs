//! Inputs that have been read once, so that any number of further rules can be tried on them with
//! the checker that would later enforce those rules.

use std::borrow::Cow;

use crate::check::breach_of;
use crate::plan::Plan;
use crate::table::Table;
use crate::{compile, read, shape};

/// Some inputs of a shape, on which rules are tried.
///
/// ```
/// use banrye_shape::{Ruling, Trial};
///
/// let trial = Trial::new("N\nA[N]\n0 <= N, A <= 9", ["2\n1 5", "3\n4 4 7"]).unwrap();
/// assert_eq!(trial.judge("A: sorted"), Ruling::Holds);
/// assert_eq!(trial.judge("A <= 5"), Ruling::Broken(1, "A = 7".into()));
/// assert_eq!(trial.judge("B <= 5"), Ruling::Senseless);
/// ```
pub struct Trial {
    text: String,
    plan: Plan,
    tables: Vec<Table>,
}

/// What the inputs make of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// They all keep it.
    Holds,
    /// The position of the first that breaks it, and the values that do.
    Broken(usize, String),
    /// It is no rule for this shape.
    Senseless,
}

impl Trial {
    /// There is none if `text` is no shape, or an input has another layout.
    pub fn new<'a>(text: &str, inputs: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let plan = shape::plan(text).ok()?;
        let tables = inputs.into_iter().map(|input| Some(read::read(&plan, input).ok()?.0));
        Some(Self { tables: tables.collect::<Option<_>>()?, text: format!("{text}\n"), plan })
    }

    /// Tries one more line of a shape. It must not change what kind of value a name is.
    pub fn judge(&self, rule: &str) -> Ruling {
        let plan = compile::for_checking(&format!("{}{rule}", self.text));
        let Some(plan) = plan.filter(|plan| self.is_extended_by(plan)) else {
            return Ruling::Senseless;
        };
        for (position, table) in self.tables.iter().enumerate() {
            let mut table = Cow::Borrowed(table);
            for total in self.plan.variables.len()..plan.variables.len() {
                let length = table.len(plan.variables[total].axis);
                table.to_mut().columns.push(vec![0; length]);
                table.to_mut().tally(&plan, total);
            }
            let mut added = self.plan.rules.len()..plan.rules.len();
            if let Some(breach) = added.find_map(|rule| breach_of(&plan, &table, rule)) {
                return Ruling::Broken(position, breach.values(&plan, &table));
            }
        }
        Ruling::Holds
    }

    /// Whether the tables mean the same under a plan.
    fn is_extended_by(&self, plan: &Plan) -> bool {
        let mut pairs = self.plan.variables.iter().zip(&plan.variables);
        plan.axes.len() == self.plan.axes.len()
            && plan.variables.len() >= self.plan.variables.len()
            && pairs.all(|(old, new)| old.kind == new.kind && old.axis == new.axis)
    }
}
