//! What the statement says of the values that it names.

use banrye_core::{Type, message};
use banrye_shape::Ruling;
use itertools::Itertools;

use super::Inquiry;
use crate::claim::{Amount, Claim, Property, Quantity, Rule, Standing};
use crate::layout::{Kind, Node, Origin};
use crate::page::Part;
use crate::term::{Relation, Term};
use crate::verify::WIDEST;
use crate::wording::{Meaning, Remark, Says, Subject};

pub(super) fn propose(inquiry: &mut Inquiry) {
    let statement = inquiry.statement;
    // The story's bounds, and those of the easier tests, only stand in for missing ones.
    let rounds: [fn(Part) -> bool; 3] = [
        |it| matches!(it, Part::Input | Part::Limits),
        |it| it == Part::Story,
        |it| it == Part::Easier,
    ];
    for (round, is_in_round) in rounds.into_iter().enumerate() {
        let remarks = statement
            .remarks
            .iter()
            .filter(|it| is_in_round(statement.sentences[it.sentence].part));
        let remarks = remarks
            .filter(|it| round == 0 || it.about.leaves().iter().all(|it| it.symbol.is_some()));
        let mut claims = Vec::new();
        for remark in remarks.sorted_by_key(|it| matches!(it.says, Says::StartsAt(_))) {
            let quantities = |it: &Subject| inquiry.naming.quantities(it, statement);
            for about in remark.about.readings(&quantities) {
                let is_named = remark.about.leaves().iter().all(|it| it.symbol.is_some());
                let standing =
                    if round == 0 && is_named { Standing::Stated } else { Standing::Implied };
                let wanted = inquiry.claims_of(remark, &about, standing).into_iter();
                claims.extend(
                    wanted
                        .filter(|it| round == 0 || inquiry.fills_a_gap(&it.rule))
                        .map(|it| (remark, it)),
                );
            }
        }
        for (remark, claim) in claims {
            let is_needed =
                !matches!(remark.says, Says::StartsAt(_)) || inquiry.fills_a_gap(&claim.rule);
            if is_needed && !inquiry.verifier.admit(claim.clone()) && round == 0 {
                inquiry.note_contradiction(remark, &claim.rule);
            }
        }
    }
}

impl Inquiry<'_> {
    /// What a remark claims, if it is about this amount.
    pub(super) fn claims_of(
        &self,
        remark: &Remark,
        about: &Amount,
        standing: Standing,
    ) -> Vec<Claim> {
        let id = match about {
            Term::Leaf(Quantity::Value(id)) => Some(*id),
            _ => None,
        };
        let is_magnitude = id.is_some()
            && remark.about.leaf().is_some_and(|it| it.measures.contains(&Meaning::Magnitude));
        let compare = |relation, other| Rule::Compare(about.clone(), relation, other);
        let rules = match &remark.says {
            Says::Compares(relation, other) => {
                let is_own = |it: &Subject| self.naming.quantities(it, self.statement);
                // `A_1 < A_2`, `A_i ≠ A_j`
                let symbols =
                    [&remark.about, other].map(|it| it.leaf().and_then(|it| it.symbol.as_ref()));
                if let [Some(first), Some(second)] = symbols
                    && let [id] = self.naming.named(first)[..]
                    && self.naming.named(second) == [id]
                    && first != second
                {
                    let property = if *relation == Relation::Unequal {
                        Property::Distinct
                    } else {
                        Property::Sorted(*relation)
                    };
                    let sources = vec![(remark.sentence, Some(remark.at))];
                    return Vec::from_iter((*relation != Relation::Equal).then(|| Claim {
                        rule: Rule::Has(vec![id], property),
                        standing: Standing::Implied,
                        sources,
                    }));
                }
                let others = other
                    .readings(&is_own)
                    .into_iter()
                    .filter(|it| it != about)
                    .map(|it| self.within_reach(about, it));
                let sides = |other: Amount| match relation {
                    Relation::AtMost | Relation::Less if is_magnitude => vec![
                        compare(*relation, other.clone()),
                        compare(relation.flipped(), other.negated()),
                    ],
                    _ if is_magnitude => Vec::new(),
                    _ => vec![compare(*relation, other)],
                };
                others.flat_map(sides).collect()
            }
            Says::StartsAt(1) if id.is_some_and(|id| !self.layout.fields[id].is_integer()) => {
                vec![compare(Relation::Greater, Term::Whole(0))]
            }
            Says::StartsAt(least) => vec![compare(Relation::AtLeast, Term::Whole(*least))],
            Says::Step(step, rest) => {
                Vec::from_iter(id.map(|id| Rule::Has(vec![id], Property::Step(*step, *rest))))
            }
            Says::OneOf(values) => Vec::from_iter(id.map(|id| {
                Rule::Has(vec![id], Property::OneOf(values.iter().map(i128::to_string).collect()))
            })),
        };
        let is_cut = remark.says.constant().is_some_and(|it| it.abs() > WIDEST as f64);
        let standing = if is_cut { Standing::Implied } else { standing };
        rules
            .into_iter()
            .filter(|it| !it.fields().is_empty())
            .map(|rule| Claim { rule, standing, sources: vec![(remark.sentence, Some(remark.at))] })
            .collect()
    }

    /// A bound beyond its type becomes the widest that the type has.
    fn within_reach(&self, about: &Amount, bound: Amount) -> Amount {
        let places = match about.leaf().map(|it| &self.layout.fields[it.field()].kind) {
            Some(Kind::Decimal(places)) => places + 1,
            _ => 0,
        };
        let parameter =
            about.leaf().and_then(|it| self.layout.nodes.get(self.layout.fields[it.field()].line));
        let is_int = matches!(
            (about.leaf(), parameter),
            (Some(Quantity::Value(_)), Some(Node::Parameter(_, Type::Int, _)))
        );
        let widest = if is_int { i32::MAX.into() } else { WIDEST / 10_i128.pow(places) };
        if let Term::Whole(bound) = bound {
            Term::Whole(bound.clamp(-widest, widest))
        } else {
            bound
        }
    }

    /// Whether a rule bounds a side that has no limit yet, or is no bound.
    pub(super) fn fills_a_gap(&self, rule: &Rule) -> bool {
        let Rule::Compare(Term::Leaf(quantity), relation, other) = rule else { return true };
        match relation {
            _ if other.constant().is_none() => *relation != Relation::Equal,
            Relation::Less | Relation::AtMost => {
                self.verifier.limit(quantity, Relation::AtMost).is_none()
            }
            Relation::Greater | Relation::AtLeast => {
                self.verifier.limit(quantity, Relation::AtLeast).is_none()
            }
            _ => false,
        }
    }

    /// Whether a remark is about a counter such as `i`, or only gives a second name, and so binds no input.
    pub(super) fn is_idle(&self, remark: &Remark) -> bool {
        let is_counter = |it: &Subject| {
            it.symbol.as_ref().is_some_and(|it| {
                matches!(it.name.as_str(), "i" | "j") && self.naming.named(it).is_empty()
            })
        };
        let is_fixed = |it: &Subject| {
            self.naming.quantities(it, self.statement).iter().any(|it| it.constant().is_some())
        };
        remark.about.leaves().into_iter().any(|it| is_counter(it) || is_fixed(it))
    }

    /// Only a plain number or length can be so surely named that a broken limit is the samples' fault.
    fn note_contradiction(&mut self, remark: &Remark, rule: &Rule) {
        let Rule::Compare(Term::Leaf(quantity), relation, Term::Whole(_)) = rule else { return };
        let field = &self.layout.fields[quantity.field()];
        let is_sure = remark.about.leaf().is_some_and(|it| it.symbol.is_some())
            && (self.layout.result.is_some()
                || !field.is_list() && field.origin == Origin::Written)
            && !matches!(relation, Relation::Equal | Relation::Unequal);
        if let Ruling::Broken(sample, values) = self.verifier.judge(rule)
            && is_sure
        {
            let (sample, rule) = (
                self.samples[sample].name.as_str(),
                self.statement.sentences[remark.sentence].text.as_str(),
            );
            self.contradiction.get_or_insert(message!("infer-contradiction", sample, values, rule));
        }
    }
}
