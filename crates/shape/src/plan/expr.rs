//! Arithmetic on an input's values. It saturates at 128 bits, so no bound can overflow.

use super::{AxisId, Plan, ROOT, VariableId};
use crate::syntax::{Operator, Relation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expr {
    Constant(i128),
    Variable(VariableId),
    /// An element's place in its list, from 1.
    Position(AxisId),
    /// 1 if the variable has this value, and else 0.
    Is(VariableId, i64),
    /// One value of a list or a grid. The indices are for its innermost axes.
    Cell(VariableId, Vec<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Test {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
}

/// The least and the greatest value.
pub(crate) type Interval = (i128, i128);

impl Operator {
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        Some(match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.checked_div(right)?,
            Self::Remainder => left.checked_rem_euclid(right)?,
            Self::Power if right < 0 => return None,
            Self::Power => left.saturating_pow(right.min(128 + right % 2) as u32),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Distance => left.saturating_sub(right).saturating_abs(),
        })
    }

    /// Bounds that are safe, though not always tight.
    fn over(self, left: Interval, right: Interval) -> Interval {
        let reach = |(least, most): Interval| least.saturating_abs().max(most.saturating_abs());
        match self {
            Self::Remainder => (0, reach(right).saturating_sub(1)),
            Self::Distance => (0, reach(Self::Subtract.over(left, right))),
            Self::Divide if right.0 <= 0 => (-reach(left), reach(left)),
            Self::Power if left.0 < 1 => {
                let most = self.apply(reach(left), right.1).unwrap_or(1).max(1);
                (if left.0 < 0 { -most } else { 0 }, most)
            }
            _ => {
                let corners = [left.0, left.1].map(|left| [right.0, right.1].map(|to| (left, to)));
                let values = corners.as_flattened().iter();
                let values = values.map(|&(left, right)| self.apply(left, right).unwrap_or(0));
                values.fold((i128::MAX, i128::MIN), |all, one| (all.0.min(one), all.1.max(one)))
            }
        }
    }
}

impl Relation {
    /// Its sign in a shape.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::Unequal => "!=",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        }
    }

    /// Whether two sides that stand in this order keep it.
    pub fn holds(self, order: std::cmp::Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }

    /// The same relation, read from right to left.
    pub fn flipped(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
            same => same,
        }
    }
}

impl Expr {
    pub fn with(self, operator: Operator, other: Self) -> Self {
        if let (Self::Constant(left), Self::Constant(right)) = (&self, &other)
            && let Some(value) = operator.apply(*left, *right)
        {
            return Self::Constant(value);
        }
        Self::Binary(Box::new(self), operator, Box::new(other))
    }

    pub fn plus(self, amount: i128) -> Self {
        if amount == 0 { self } else { self.with(Operator::Add, Self::Constant(amount)) }
    }

    /// Itself and everything in it.
    pub fn parts(&self) -> Vec<&Self> {
        let (mut parts, mut next) = (vec![self], 0);
        while let Some(&part) = parts.get(next) {
            match part {
                Self::Binary(left, _, right) => parts.extend([&**left, &**right]),
                Self::Cell(_, indices) => parts.extend(indices),
                _ => {}
            }
            next += 1;
        }
        parts
    }

    pub fn variables(&self) -> impl Iterator<Item = VariableId> {
        self.parts().into_iter().filter_map(|part| match *part {
            Self::Variable(id) | Self::Is(id, _) | Self::Cell(id, _) => Some(id),
            _ => None,
        })
    }

    pub fn mentions(&self, variable: VariableId) -> bool {
        self.variables().any(|id| id == variable)
    }

    /// The axis for each element of which it has one value; none if its parts lie side by side.
    pub fn axis(&self, plan: &Plan) -> Option<AxisId> {
        deepest(plan, self.parts())
    }

    /// The variable and the amount, if it is a variable plus or minus a constant.
    pub fn as_offset(&self) -> Option<(VariableId, i128)> {
        match self {
            Self::Variable(id) => Some((*id, 0)),
            Self::Binary(left, operator @ (Operator::Add | Operator::Subtract), right) => {
                let ((id, offset), Self::Constant(amount)) = (left.as_offset()?, &**right) else {
                    return None;
                };
                Some((id, operator.apply(offset, *amount)?))
            }
            _ => None,
        }
    }

    pub fn replace(&self, variable: VariableId, value: i128) -> Self {
        match self {
            Self::Variable(id) if *id == variable => Self::Constant(value),
            Self::Binary(left, operator, right) => {
                left.replace(variable, value).with(*operator, right.replace(variable, value))
            }
            other => other.clone(),
        }
    }

    /// Bounds on its value, from bounds on each variable's.
    pub fn interval(&self, plan: &Plan, of: &impl Fn(VariableId) -> Interval) -> Interval {
        match self {
            Self::Constant(value) => (*value, *value),
            Self::Variable(id) | Self::Cell(id, _) => of(*id),
            Self::Position(axis) => (1, plan.axes[*axis].count.interval(plan, of).1.max(1)),
            Self::Is(..) => (0, 1),
            Self::Binary(left, operator, right) => {
                operator.over(left.interval(plan, of), right.interval(plan, of))
            }
        }
    }
}

fn deepest<'a>(plan: &Plan, parts: impl IntoIterator<Item = &'a Expr>) -> Option<AxisId> {
    parts.into_iter().try_fold(ROOT, |deepest, part| {
        let axis = match part {
            Expr::Variable(id) | Expr::Is(id, _) => plan.variables[*id].axis,
            Expr::Position(axis) => *axis,
            Expr::Cell(id, indices) => {
                indices.iter().fold(plan.variables[*id].axis, |axis, _| plan.parent(axis))
            }
            _ => ROOT,
        };
        let inner = if plan.depth(axis) > plan.depth(deepest) { axis } else { deepest };
        (plan.encloses(axis, inner) && plan.encloses(deepest, inner)).then_some(inner)
    })
}

impl Test {
    pub fn new(left: Expr, relation: Relation, right: Expr) -> Self {
        Self { left, relation, right }
    }

    pub fn flipped(&self) -> Self {
        Self::new(self.right.clone(), self.relation.flipped(), self.left.clone())
    }

    pub fn variables(&self) -> impl Iterator<Item = VariableId> {
        self.left.variables().chain(self.right.variables())
    }

    pub fn axis(&self, plan: &Plan) -> Option<AxisId> {
        deepest(plan, self.left.parts().into_iter().chain(self.right.parts()))
    }

    /// The least and the most that it lets the left side be.
    pub fn bounds(&self) -> (Option<Expr>, Option<Expr>) {
        let right = |amount| Some(self.right.clone().plus(amount));
        match self.relation {
            Relation::Less => (None, right(-1)),
            Relation::AtMost => (None, right(0)),
            Relation::Equal => (right(0), right(0)),
            Relation::Unequal => (None, None),
            Relation::AtLeast => (right(0), None),
            Relation::Greater => (right(1), None),
        }
    }
}
