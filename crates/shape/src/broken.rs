//! A broken rule in words, for a reader who has never seen the shape.

use banrye_core::{Message, message};

use crate::plan::{Demand, Expr, Kind, Origin, Plan, Test, Total, VariableId};
use crate::syntax::{Membership, Relation};
use crate::table::{Place, Table, saturate};
use crate::write;

/// The allowed values are listed only if there are no more than this.
const MOST_LISTED: usize = 12;

/// `None` for a rule that is best said as the shape writes it.
pub(crate) fn in_words(
    plan: &Plan,
    table: &Table,
    demand: &Demand,
    place: Option<Place>,
) -> Option<Message> {
    let names = |ids: &[VariableId]| {
        Vec::from_iter(ids.iter().map(|&id| plan.variables[id].name.as_str())).join(", ")
    };
    let values = |id: VariableId, values: &[i64]| {
        let kind = &plan.variables[id].kind;
        Vec::from_iter(values.iter().map(|&value| write::scalar(kind, value))).join(", ")
    };
    let item = |ids: &[VariableId]| {
        let (axis, element) = place?;
        let each = ids.iter().map(|&id| match plan.items(id) == axis {
            true => write::value(plan, table, id, element),
            false => values(id, &table.columns[id][element..=element]),
        });
        Some(Vec::from_iter(each).join(" "))
    };
    let name = names(&demand.variables());
    Some(match demand {
        Demand::Test(test, _) => Terms { plan, table, place: place? }.comparison(test)?,
        Demand::Member(id) => {
            let (variable, found) = (&plan.variables[*id], item(&[*id])?);
            match variable.step {
                Some((2, 1)) => message!("breach-odd", name, found),
                Some((step, 0)) => message!("breach-multiple", name, found, step),
                _ if variable.set.len() > MOST_LISTED => message!("breach-unlisted", name, found),
                _ => message!("breach-one-of", name, found, allowed = values(*id, &variable.set)),
            }
        }
        Demand::Distinct(key) => message!("breach-distinct", name, found = item(&key.variables)?),
        Demand::Sorted(key, relation) => {
            let id = match relation {
                Relation::Less => "breach-increasing",
                Relation::Greater => "breach-decreasing",
                Relation::AtLeast => "breach-descending",
                _ => "breach-ascending",
            };
            message!(id, name, found = item(&key.variables)?)
        }
        Demand::Among { key, pool, membership } => {
            let id = match membership {
                Membership::In => "breach-in",
                Membership::NotIn => "breach-not-in",
                Membership::TakenFrom => "breach-taken-from",
            };
            let (name, pool) = (names(&key.variables), names(&pool.variables));
            message!(id, name, pool, found = item(&key.variables)?)
        }
        Demand::Balanced(_) => message!("breach-balanced", name),
        Demand::Trimmed(_) => message!("breach-trimmed", name),
        Demand::Visible(_) => message!("breach-visible", name),
        Demand::Symmetric(_) => message!("breach-symmetric", name),
        Demand::Border(id, value) => {
            message!("breach-border", name, value = values(*id, &[*value]))
        }
        Demand::Diagonal(id, value) => {
            message!("breach-diagonal", name, value = values(*id, &[*value]))
        }
        Demand::Region(id, open) => message!("breach-region", name, value = values(*id, open)),
        Demand::Path(id, open) => message!("breach-path", name, value = values(*id, open)),
        Demand::Unlike(_) => message!("breach-false-end"),
        Demand::Graph(graph) => {
            message!(crate::check::graph_flaw(plan, table, graph, place?.1)?, name)
        }
    })
}

/// The sides of a comparison, at the place where it fails.
#[derive(Clone, Copy)]
struct Terms<'a> {
    plan: &'a Plan,
    table: &'a Table,
    place: Place,
}

impl Terms<'_> {
    fn comparison(self, test: &Test) -> Option<Message> {
        let is_reversed = matches!(test.left, Expr::Constant(_));
        let Test { left, relation, right } =
            if is_reversed { test.flipped() } else { test.clone() };
        let kind =
            left.variables().next().map_or(&Kind::Integer, |id| &self.plan.variables[id].kind);
        let value = |side| {
            Some(write::scalar(kind, saturate(self.table.eval(self.plan, side, self.place)?)))
        };
        let bound = match right {
            Expr::Constant(_) => message!("breach-term", term = value(&right)?),
            _ => message!("breach-term-valued", term = self.term(&right)?, value = value(&right)?),
        };
        let id = match relation {
            Relation::Less => "breach-less",
            Relation::AtMost => "breach-at-most",
            Relation::Equal => "breach-equal",
            Relation::Unequal => "breach-unequal",
            Relation::AtLeast => "breach-at-least",
            Relation::Greater => "breach-greater",
        };
        Some(message!(id, subject = self.term(&left)?, found = value(&left)?, bound))
    }

    fn term(self, expr: &Expr) -> Option<Message> {
        let name_of = |id: VariableId| self.plan.variables[id].name.as_str();
        let id = match expr {
            Expr::Variable(id) => *id,
            Expr::Cell(id, indices) => return self.cell(*id, indices),
            _ => return Some(message!("breach-term", term = self.formula(expr)?)),
        };
        let (variable, name) = (&self.plan.variables[id], name_of(id));
        let measured = name.strip_prefix("length(").and_then(|rest| rest.strip_suffix(')'));
        Some(match (&variable.origin, measured) {
            (Origin::Total(Total::Count(values), of), _) => {
                let kind = &self.plan.variables[*of].kind;
                let value = Vec::from_iter(values.iter().map(|&it| write::scalar(kind, it)));
                message!("shape-fact-copies", name = name_of(*of), value = value.join("/"))
            }
            (Origin::Total(Total::Sum, of), _) => message!("shape-fact-sum", name = name_of(*of)),
            (Origin::Total(Total::Min, of), _) => message!("shape-fact-least", name = name_of(*of)),
            (Origin::Total(_, of), _) => message!("shape-fact-greatest", name = name_of(*of)),
            (_, Some(name)) => message!("breach-term-length", name),
            _ => message!("breach-term", term = name),
        })
    }

    /// People count rows and items from 1, and from the start.
    fn cell(self, id: VariableId, indices: &[Expr]) -> Option<Message> {
        let Self { plan, table, place } = self;
        let (variable, at) = (&plan.variables[id], table.cell(plan, id, indices, place)?);
        let position = |axis| {
            let counted = table.eval(plan, &Expr::Position(axis), (variable.axis, at));
            counted.map(saturate)
        };
        let (name, column) = (variable.name.as_str(), position(variable.axis)?);
        Some(match indices.len() {
            1 => message!("breach-term-item", name, position = column),
            _ => message!(
                "breach-term-cell",
                name,
                row = position(plan.parent(variable.axis))?,
                column
            ),
        })
    }

    fn formula(self, expr: &Expr) -> Option<String> {
        let operand = |part: &Expr| match part {
            Expr::Binary(..) => self.formula(part).map(|text| format!("({text})")),
            _ => self.formula(part),
        };
        Some(match expr {
            Expr::Constant(value) => value.to_string(),
            // A decimal's constants are in units of its last place.
            Expr::Variable(id) if self.plan.variables[*id].kind == Kind::Integer => {
                self.plan.variables[*id].name.clone()
            }
            Expr::Binary(left, operator, right) => {
                let (a, b) = (operand(left)?, operand(right)?);
                operator.written(&a, &b)
            }
            _ => return None,
        })
    }
}
