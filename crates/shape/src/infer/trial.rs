//! The samples, read by a layout with the widest bounds, so that any rule can be tried on them with
//! the checker that will later enforce it.

use std::borrow::Cow;

use banrye_core::{ParseError, Type};

use super::Sample;
use super::draft::{Class, Draft, FieldId};
use crate::check::breach_of;
use crate::plan::{AxisId, Expr, Plan, Role, Test, Variable, VariableId};
use crate::syntax::Relation;
use crate::table::Table;

/// A bound past this is the draft's own, and was not stated.
const UNBOUNDED: i64 = i64::MAX - (1 << 32);

pub(super) struct Trial {
    pub draft: Draft,
    pub text: String,
    pub plan: Plan,
    pub tables: Vec<Table>,
}

pub(super) enum Verdict {
    Holds,
    /// The sample's position, and the values that break the rule.
    Broken(usize, String),
    /// It is not a rule for this layout.
    Senseless,
}

fn widest(draft: &Draft) -> String {
    let spell = |id: FieldId| match &draft.fields[id].class {
        Class::Position => Some(format!(" as {}", draft.fields[id].name)),
        Class::Type(Some(kind)) if *kind != Type::Int => Some(kind.to_string()),
        Class::Type(_) => Some(Type::Long.to_string()),
        _ => None,
    };
    let mut text = draft.fill(&draft.layout, &spell) + "\n";
    for (id, field) in draft.fields.iter().enumerate() {
        let (name, most) = (&field.name, i64::MAX);
        text += &match field.class {
            Class::Integer | Class::Hidden => format!("-{most} - 1 <= {name} <= {most}\n"),
            Class::Decimal(places) => {
                let most = most / 10i64.pow(places);
                format!("{name}: {places} decimals\n-{most} <= {name} <= {most}\n")
            }
            Class::Word if field.length.is_some() => draft.letters(id, &field.letters) + "\n",
            Class::Word => {
                format!("{}\nlength({name}) <= {most}\n", draft.letters(id, &field.letters))
            }
            _ => String::new(),
        };
    }
    text
}

impl Trial {
    /// The error is for the sample at its position. There is none if the draft itself is at fault.
    pub fn new(draft: Draft, samples: &[Sample]) -> Result<Self, Option<(usize, ParseError)>> {
        let text = widest(&draft);
        let plan = crate::shape::plan(&text).map_err(|_| None)?;
        let mut tables = Vec::new();
        for (position, sample) in samples.iter().enumerate() {
            let (table, _) =
                crate::read::read(&plan, &sample.input).map_err(|error| Some((position, error)))?;
            if crate::check::breaches(&plan, &table).next().is_some() {
                return Err(None);
            }
            tables.push(table);
        }
        Ok(Self { draft, text, plan, tables })
    }

    /// The fields that the input writes.
    pub fn written(&self) -> impl Iterator<Item = FieldId> + Clone + use<> {
        let is_written = |id: &FieldId| {
            matches!(self.draft.fields[*id].class, Class::Integer | Class::Decimal(_) | Class::Word)
        };
        Vec::from_iter((0..self.draft.fields.len()).filter(is_written)).into_iter()
    }

    pub fn name(&self, field: FieldId) -> &str {
        &self.draft.fields[field].name
    }

    pub fn id(&self, field: FieldId) -> VariableId {
        self.plan
            .variables
            .iter()
            .position(|variable| variable.name == self.name(field))
            .unwrap_or(0)
    }

    pub fn variable(&self, field: FieldId) -> &Variable {
        &self.plan.variables[self.id(field)]
    }

    /// The axis on which the field has one number or word in each element.
    pub fn items(&self, field: FieldId) -> AxisId {
        self.plan.items(self.id(field))
    }

    /// Whether a case holds more than one of it.
    pub fn is_list(&self, field: FieldId) -> bool {
        self.plan.axes[self.items(field)].role != Role::Cases
    }

    pub fn is_integer(&self, field: FieldId) -> bool {
        self.draft.fields[field].class == Class::Integer
    }

    pub fn is_word(&self, field: FieldId) -> bool {
        self.draft.fields[field].class == Class::Word
    }

    pub fn values(&self, id: VariableId) -> impl Iterator<Item = i64> + Clone {
        self.tables.iter().flat_map(move |table| table.columns[id].iter().copied())
    }

    /// The least and the greatest value in the samples.
    pub fn seen(&self, id: VariableId) -> Option<(i64, i64)> {
        self.values(id).min().zip(self.values(id).max())
    }

    /// The lengths of the axis's lists in the samples.
    pub fn lengths(&self, axis: AxisId) -> impl Iterator<Item = usize> {
        self.tables.iter().flat_map(move |table| table.lists(axis).map(|list| list.len()))
    }

    /// Whether two numbers always stand in a relation; none if they do not pair up.
    pub fn relates(&self, left: FieldId, relation: Relation, right: FieldId) -> Option<bool> {
        let test =
            Test::new(Expr::Variable(self.id(left)), relation, Expr::Variable(self.id(right)));
        let axis = test.axis(&self.plan)?;
        Some(
            self.tables.iter().all(|table| {
                (0..table.len(axis)).all(|at| table.holds(&self.plan, &test, (axis, at)))
            }),
        )
    }

    pub fn judge(&self, rule: &str) -> Verdict {
        let Some(plan) = crate::compile::for_checking(&format!("{}{rule}", self.text)) else {
            return Verdict::Senseless;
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
                return Verdict::Broken(position, breach.values(&plan, &table));
            }
        }
        Verdict::Holds
    }

    pub fn holds(&self, rule: &str) -> bool {
        matches!(self.judge(rule), Verdict::Holds)
    }

    /// The constant bounds that some rules put on each variable.
    pub fn bounds(&self, rules: &str) -> Vec<[Option<i64>; 2]> {
        let plan = crate::shape::plan(&format!("{}{rules}", self.text));
        let of = |variable: &Variable| {
            let is_stated = |bound: &i64| bound.saturating_abs() < UNBOUNDED;
            [variable.least, variable.most].map(|bound| Some(bound).filter(is_stated))
        };
        plan.as_ref().unwrap_or(&self.plan).variables.iter().map(of).collect()
    }
}
