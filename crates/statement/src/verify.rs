//! The one judge of claims. It holds each against the samples with the checker that will later enforce
//! it, keeps those that hold, and knows what they leave unbounded.

use std::collections::BTreeSet;

use banrye_core::Type;
use banrye_shape::{Ruling, Sample, Trial};

use crate::claim::{Amount, Claim, Property, Quantity, Rule, Standing};
use crate::layout::{FieldId, Kind, Layout, Node, Origin};
use crate::term::{Operator, Relation, Term};

/// The widest bound that a shape takes, with room for arithmetic.
pub(crate) const WIDEST: i128 = 9 * 10_i128.pow(18);
/// No statement has more rules.
const MOST_CLAIMS: usize = 600;

pub(crate) struct Verifier<'a> {
    layout: &'a Layout,
    trial: Trial,
    /// The layout with the widest bounds.
    pub widest: String,
    pub claims: Vec<Claim>,
}

impl<'a> Verifier<'a> {
    /// `kinds` say what sort of value each word and decimal is. There is none if a shape's reader does
    /// not read the samples so.
    pub fn new(layout: &'a Layout, kinds: Vec<Claim>, samples: &[Sample]) -> Option<Self> {
        let mut rules = String::new();
        for (id, field) in layout.values() {
            let kind = kinds.iter().find(|it| it.rule.fields() == [id]).map(|it| &it.rule);
            rules.extend(kind.map(|rule| rule.text(layout) + "\n"));
            let name = &field.name;
            rules += &match (&field.kind, kind) {
                (Kind::Integer, _) if field.origin != Origin::Written => {
                    format!("0 <= {name} <= 10^9\n")
                }
                (Kind::Integer, _) => format!("-{WIDEST} <= {name} <= {WIDEST}\n"),
                (Kind::Decimal(places), _) => format!("-10^{0} <= {name} <= 10^{0}\n", 18 - places),
                (_, Some(Rule::Has(_, Property::Letters(_)))) if field.tie.is_none() => {
                    format!("length({name}) <= 10^9\n")
                }
                _ => String::new(),
            };
        }
        let mut wide = layout.clone();
        for node in &mut wide.nodes {
            if let Node::Parameter(_, scalar @ Type::Int, _) = node {
                *scalar = Type::Long;
            }
        }
        let with = |used: &[FieldId]| format!("{}\n{rules}", wide.text(used, false));
        let trial = Trial::new(&with(&layout.order), samples.iter().map(|it| it.input.as_str()))?;
        Some(Self { layout, trial, widest: with(&[]), claims: kinds })
    }

    pub fn judge(&self, rule: &Rule) -> Ruling {
        self.trial.judge(&rule.text(self.layout))
    }

    pub fn holds(&self, rule: &Rule) -> bool {
        self.judge(rule) == Ruling::Holds
    }

    /// Keeps a claim if every sample does. The same rule is kept once, with its best standing.
    pub fn admit(&mut self, claim: Claim) -> bool {
        if let Some(known) = self.claims.iter_mut().find(|it| it.rule == claim.rule) {
            known.standing = known.standing.min(claim.standing);
            known.sources.extend(claim.sources);
            return true;
        }
        let holds = self.claims.len() < MOST_CLAIMS && self.holds(&claim.rule);
        self.claims.extend(holds.then_some(claim));
        holds
    }

    /// The rules that inputs are made by.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.claims.iter().filter(|it| it.standing < Standing::Possible).map(|it| &it.rule)
    }

    pub fn properties(&self, id: FieldId) -> impl Iterator<Item = &Property> {
        self.rules().filter_map(move |rule| match rule {
            Rule::Has(ids, property) if ids.contains(&id) => Some(property),
            _ => None,
        })
    }

    pub fn letters(&self, id: FieldId) -> Option<&BTreeSet<char>> {
        self.properties(id)
            .find_map(|it| if let Property::Letters(letters) = it { Some(letters) } else { None })
    }

    /// What a quantity is at most (`AtMost`) or at least (`AtLeast`), by each rule that says so.
    pub fn bounds(&self, quantity: &Quantity, side: Relation) -> Vec<Amount> {
        let (strict, step) =
            if side == Relation::AtMost { (Relation::Less, -1) } else { (Relation::Greater, 1) };
        let mut bounds = Vec::new();
        for rule in self.rules() {
            match rule {
                Rule::Compare(left, relation, right) => {
                    for (own, relation, other) in
                        [(left, *relation, right), (right, relation.flipped(), left)]
                    {
                        let is_bound = own.leaf() == Some(quantity)
                            && [side, strict, Relation::Equal].contains(&relation);
                        let is_whole = relation == strict
                            && other.value(&|_| Some(1)).is_some()
                            && !matches!(
                                self.layout.fields[quantity.field()].kind,
                                Kind::Decimal(_)
                            );
                        bounds.extend(
                            is_bound.then(|| other.clone().plus(if is_whole { step } else { 0 })),
                        );
                    }
                }
                Rule::Has(ids, Property::OneOf(texts)) if Quantity::Value(ids[0]) == *quantity => {
                    let values = texts.iter().filter_map(|it| it.parse().ok());
                    bounds.extend(
                        if step < 0 { values.max() } else { values.min() }.map(Term::Whole),
                    );
                }
                _ => {}
            }
        }
        bounds
    }

    /// The tightest constant that follows for one side of a quantity.
    pub fn limit(&self, quantity: &Quantity, side: Relation) -> Option<f64> {
        self.limit_within(&Term::Leaf(quantity.clone()), side, &mut Vec::new())
    }

    /// `path` has the quantities whose limits are being looked for, since bounds may form a circle.
    fn limit_within(
        &self,
        amount: &Amount,
        side: Relation,
        path: &mut Vec<Quantity>,
    ) -> Option<f64> {
        let tighter = if side == Relation::AtMost { f64::min } else { f64::max };
        match amount {
            Term::Leaf(Quantity::Value(id))
                if let Some(tie) = self.layout.fields[*id]
                    .tie
                    .as_ref()
                    .filter(|_| self.layout.fields[*id].origin != Origin::Written) =>
            {
                self.limit_within(&tie.map(&|&id| Term::Leaf(Quantity::Value(id))), side, path)
            }
            Term::Leaf(Quantity::Greatest(id) | Quantity::Cell(id, _)) => {
                self.limit_within(&Term::Leaf(Quantity::Value(*id)), side, path)
            }
            Term::Leaf(quantity) if path.len() < 4 && !path.contains(quantity) => {
                path.push(quantity.clone());
                let bounds = self.bounds(quantity, side);
                let limit = bounds
                    .iter()
                    .filter_map(|it| self.limit_within(it, side, path))
                    .reduce(tighter);
                path.pop();
                limit
            }
            Term::Binary(left, operator, right) => {
                let is_against = matches!(operator, Operator::Subtract | Operator::Divide);
                let left = self.limit_within(left, side, path)?;
                let right =
                    self.limit_within(right, if is_against { side.flipped() } else { side }, path)?;
                Term::<()>::Binary(
                    Term::Fraction(left).into(),
                    *operator,
                    Term::Fraction(right).into(),
                )
                .estimate(&|()| None)
            }
            _ => amount.constant(),
        }
    }
}
