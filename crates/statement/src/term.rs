//! Arithmetic over leaves of any kind: what a sentence speaks of, or the values of a layout.

use std::fmt;

pub(crate) use banrye_shape::Relation;
use itertools::Itertools;

/// A leaf that stands for several values multiplies the terms. More than this many are a misreading.
const MOST_READINGS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term<Leaf> {
    Whole(i128),
    Fraction(f64),
    Leaf(Leaf),
    Binary(Box<Self>, Operator, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

impl Operator {
    fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        }
    }

    /// Its sign, and how tightly it binds.
    fn written(self) -> (&'static str, u8) {
        match self {
            Self::Add => (" + ", 1),
            Self::Subtract => (" - ", 1),
            Self::Multiply => (" * ", 2),
            Self::Divide => (" / ", 2),
            Self::Power => ("^", 3),
            Self::Min => ("min", 4),
            Self::Max => ("max", 4),
        }
    }
}

/// Whether two estimates keep a relation.
pub(crate) fn compares(left: f64, relation: Relation, right: f64) -> bool {
    left.partial_cmp(&right).map_or(relation == Relation::Unequal, |order| relation.holds(order))
}

impl<Leaf: Clone> Term<Leaf> {
    /// Constants are worked out. One that is too large becomes the largest.
    pub fn with(self, operator: Operator, right: Self) -> Self {
        match (self, operator, right) {
            (Self::Whole(10), Operator::Power, Self::Whole(power @ -12..0)) => {
                Self::Fraction(10f64.powi(power as i32))
            }
            (Self::Whole(left), _, Self::Whole(right)) => {
                Self::Whole(operator.apply(left, right).unwrap_or(i128::MAX))
            }
            (Self::Fraction(left), Operator::Multiply, Self::Whole(right)) if right >= 1000 => {
                Self::Whole((left * right as f64).round() as i128)
            }
            (left, Operator::Multiply, Self::Whole(1)) => left,
            (Self::Whole(0), Operator::Subtract, Self::Fraction(right)) => Self::Fraction(-right),
            (left, _, right) => Self::Binary(left.into(), operator, right.into()),
        }
    }

    pub fn plus(self, offset: i128) -> Self {
        match offset {
            0 => self,
            1.. => self.with(Operator::Add, Self::Whole(offset)),
            _ => self.with(Operator::Subtract, Self::Whole(-offset)),
        }
    }

    pub fn negated(self) -> Self {
        Self::Whole(0).with(Operator::Subtract, self)
    }

    pub fn constant(&self) -> Option<f64> {
        match *self {
            Self::Whole(value) => Some(value as f64),
            Self::Fraction(value) => Some(value),
            _ => None,
        }
    }

    pub fn leaf(&self) -> Option<&Leaf> {
        if let Self::Leaf(leaf) = self { Some(leaf) } else { None }
    }

    pub fn leaves(&self) -> Vec<&Leaf> {
        match self {
            Self::Leaf(leaf) => vec![leaf],
            Self::Binary(left, _, right) => [left.leaves(), right.leaves()].concat(),
            _ => Vec::new(),
        }
    }

    pub fn value(&self, of: &impl Fn(&Leaf) -> Option<i128>) -> Option<i128> {
        match self {
            Self::Whole(value) => Some(*value),
            Self::Fraction(_) => None,
            Self::Leaf(leaf) => of(leaf),
            Self::Binary(left, operator, right) => {
                operator.apply(left.value(of)?, right.value(of)?)
            }
        }
    }

    /// Its value, roughly, with fractions too.
    pub fn estimate(&self, of: &impl Fn(&Leaf) -> Option<f64>) -> Option<f64> {
        let Self::Binary(left, operator, right) = self else {
            return self.constant().or_else(|| of(self.leaf()?));
        };
        let (left, right) = (left.estimate(of)?, right.estimate(of)?);
        Some(match operator {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide => (left / right).floor(),
            Operator::Power => left.powf(right),
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
        })
    }

    /// The term with each leaf replaced by another term.
    pub fn map<Other: Clone>(&self, of: &impl Fn(&Leaf) -> Term<Other>) -> Term<Other> {
        self.readings(&|leaf| vec![of(leaf)]).swap_remove(0)
    }

    /// The term with each leaf replaced, in every way. There is none if a leaf has no meaning.
    pub fn readings<Other: Clone>(
        &self,
        of: &impl Fn(&Leaf) -> Vec<Term<Other>>,
    ) -> Vec<Term<Other>> {
        match self {
            Self::Whole(value) => vec![Term::Whole(*value)],
            Self::Fraction(value) => vec![Term::Fraction(*value)],
            Self::Leaf(leaf) => of(leaf),
            Self::Binary(left, operator, right) => {
                let pairs = left.readings(of).into_iter().cartesian_product(right.readings(of));
                pairs.take(MOST_READINGS).map(|(left, right)| left.with(*operator, right)).collect()
            }
        }
    }
}

impl<Leaf: fmt::Display> Term<Leaf> {
    fn write(&self, out: &mut fmt::Formatter, tightness: u8) -> fmt::Result {
        match self {
            Self::Whole(value) => match power_of_ten(value.unsigned_abs()) {
                Some(power) => write!(out, "{}10^{power}", if *value < 0 { "-" } else { "" }),
                None => write!(out, "{value}"),
            },
            Self::Fraction(value) => write!(out, "{value}"),
            Self::Leaf(leaf) => write!(out, "{leaf}"),
            Self::Binary(left, operator, right) => match operator.written() {
                (name, 4) => write!(out, "{name}({left}, {right})"),
                (_, own) if own < tightness => write!(out, "({self})"),
                (sign, own) => {
                    left.write(out, own + u8::from(*operator == Operator::Power))?;
                    out.write_str(sign)?;
                    right.write(out, own + 1)
                }
            },
        }
    }
}

/// From a million on, zeros are hard to count.
fn power_of_ten(value: u128) -> Option<u32> {
    value.checked_ilog10().filter(|&power| power >= 6 && 10u128.pow(power) == value)
}

impl<Leaf: fmt::Display> fmt::Display for Term<Leaf> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(out, 0)
    }
}
